//! Every approach on every workload.

fn main() {
    test_helpers::bench::<NEW_NAME::Spec>();
}
