use super::outcome::{Failure, Outcome};
#[derive(clap::Args)]
pub struct CompletionsArgs {}
pub fn completions(_: CompletionsArgs) -> Outcome {
    Err(Failure::Usage("this command is not built yet".into()))
}
pub fn manpage() -> Outcome {
    Err(Failure::Usage("this command is not built yet".into()))
}
