//! Every approach on every case, and the other checks that all problems share.

fn main() -> std::process::ExitCode {
    test_helpers::test::<stored_second::Spec>()
}
