//! The `slowmate` program.

fn main() -> std::process::ExitCode {
    slowmate::cli::run()
}
