//! Every approach on every workload.

fn main() {
    test_helpers::bench::<secret_map::Spec>();
}
