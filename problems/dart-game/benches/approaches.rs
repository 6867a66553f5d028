//! Every approach on every workload.

fn main() {
    test_helpers::bench::<dart_game::Spec>();
}
