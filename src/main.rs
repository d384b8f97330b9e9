use std::process::ExitCode;

fn main() -> color_eyre::Result<ExitCode> {
    backtrail::internal::main()
}
