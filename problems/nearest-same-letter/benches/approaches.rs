//! Every approach on every workload.

fn main() {
    test_helpers::bench::<nearest_same_letter::Spec>();
}
