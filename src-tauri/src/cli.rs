//! The command line is built from this package, so that an installer and `cargo install` carry it.

fn main() -> std::process::ExitCode {
    tagalong_corpus::isolate_readers();
    tagalong_commands::main()
}
