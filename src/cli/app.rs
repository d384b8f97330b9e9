use super::outcome::{Failure, Outcome};
#[derive(clap::Args)]
pub struct Args {}
#[derive(clap::Args)]
pub struct Look {}
pub fn run(_: crate::Kind, _: Args, _: Look) -> Outcome {
    Err(Failure::Usage("this command is not built yet".into()))
}
pub fn resume(_: Look) -> Outcome {
    Err(Failure::Usage("this command is not built yet".into()))
}
