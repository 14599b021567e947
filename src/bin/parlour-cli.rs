//! Parlour in a terminal.

fn main() -> std::process::ExitCode {
    parlour::run_terminal()
}
