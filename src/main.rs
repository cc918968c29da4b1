//! The `muster` program.

fn main() -> std::process::ExitCode {
    muster_roll::run()
}
