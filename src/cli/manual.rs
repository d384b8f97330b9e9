//! `backtrail completions` and `backtrail manpage`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::outcome::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  backtrail completions bash > ~/.local/share/bash-completion/completions/backtrail
  backtrail completions fish > ~/.config/fish/completions/backtrail.fish";

const INPUT: &str = "INPUT is a file, the puzzle's text itself, or for queens a size. With -, or \
    when left out and piped, it is standard input. Its format is found from its content. It may \
    hold many puzzles: results come one for each, in input order. Results go to standard output, \
    and all else to standard error.";

const STATUSES: [(&str, &str); 3] = [
    ("0", "Done. A count of 0 is an answer."),
    (
        "1",
        "The answer is no: a puzzle, an answer or a program is not right, or an order was not met.",
    ),
    ("2", "Bad usage, or input that could not be read. The rest of a batch is still done."),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn completions(args: CompletionsArgs, mut command: Command) -> Outcome {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "backtrail", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

/// One page for everything, since a binary alone installs no others to refer to.
pub fn manpage(command: Command) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let out = &mut io::stdout().lock();
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    Roff::new()
        .control("SH", ["INPUT"])
        .text([roman(INPUT)])
        .control("SH", ["COMMANDS"])
        .to_writer(out)?;
    for subcommand in command.get_subcommands() {
        describe(subcommand, out)?;
    }
    let mut end = Roff::new();
    end.control("SH", ["EXIT STATUS"]);
    for (status, meaning) in STATUSES {
        end.control("TP", []).text([bold(status)]).text([roman(meaning)]);
    }
    end.control("SH", ["ENVIRONMENT"]).control("TP", []).text([bold("NO_COLOR")]);
    end.text([roman("If set and not empty, nothing is shown in colour.")]);
    end.control("TP", []).text([bold("FORCE_COLOR")]);
    end.text([roman("2 raises the number of colours to 256, and 3 to true colour.")]);
    end.control("TP", []).text([bold("XDG_CONFIG_HOME")]);
    end.text([roman("The folder that holds backtrail/config.toml.")]);
    end.control("TP", []).text([bold("TERM, COLORTERM, LC_ALL, LC_CTYPE, LANG")]);
    end.text([roman("Say how many colours the terminal has, and whether it has Unicode.")])
        .to_writer(out)?;
    man.render_version_section(out)?;
    Ok(Status::Done)
}

fn describe(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    Roff::new().control("SS", [command.get_name()]).to_writer(out)?;
    // What would be sections of the command's own page are paragraphs here.
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    let mut verbatim = Roff::new();
    verbatim.control("PP", []).control("nf", []).text([roman(examples.to_string())]);
    verbatim.control("fi", []).to_writer(out)
}
