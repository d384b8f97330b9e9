//! `config.toml`: the app's defaults, and the user's own keys.

use std::io::{self, Read};
use std::ops::Range;
use std::path::PathBuf;

use clap::{CommandFactory, Parser};
use etcetera::BaseStrategy;
use toml::de::{DeTable, DeValue};

use super::opening::Opening;
use super::outcome::Failure;
use crate::file::plainly;
use crate::format::printable;
use crate::puzzle::words;
use crate::tui::{Command, KeyPattern};

/// Each is read as the flag of its name.
const SETTINGS: [&str; 9] =
    ["strategy", "order", "inference", "retreat", "values", "panel", "theme", "ascii", "graphics"];
const MOST_BYTES: u64 = 64 << 10;

#[derive(Default)]
pub struct Config {
    pub defaults: Opening,
    pub keys: Vec<(KeyPattern, Command)>,
    /// The first mistake, and how many follow. The rest of the file holds all the same.
    pub complaint: Option<String>,
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    opening: Opening,
}

fn path() -> Option<PathBuf> {
    let named =
        std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let native = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.config_dir());
    Some(named.or_else(native)?.join("backtrail").join("config.toml"))
}

impl Config {
    pub fn of_user() -> Self {
        let Some(path) = path().filter(|it| it.is_file()) else { return Self::default() };
        let mut bytes = Vec::new();
        let read = std::fs::File::open(&path).and_then(|file| {
            match file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 {
                ..=MOST_BYTES => Ok(()),
                _ => Err(io::Error::other("it is larger than the limit of 64 KiB")),
            }
        });
        match read {
            Ok(()) => Self::parse(&encoding_rs::UTF_8.decode(&bytes).0),
            Err(error) => {
                let complaint = format!("Can't read {}: {}.", path.display(), plainly(&error));
                Self { complaint: Some(printable(&complaint)), ..Self::default() }
            }
        }
    }

    fn parse(text: &str) -> Self {
        let line = |span: Range<usize>| {
            1 + text.bytes().take(span.start).filter(|&it| it == b'\n').count()
        };
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut mistakes: Vec<_> =
            errors.iter().map(|it| (it.span().map_or(1, line), it.message().to_owned())).collect();
        let mut config = Self::default();
        let (tables, mut settings): (Vec<_>, Vec<_>) = table
            .get_ref()
            .iter()
            .partition(|it| it.0.get_ref() == "keys" && it.1.get_ref().is_table());
        // A switch is checked against the strategy.
        settings.sort_by_key(|it| SETTINGS.iter().position(|name| name == it.0.get_ref()));
        let bindings = tables.iter().filter_map(|it| it.1.get_ref().as_table()).flatten();
        for ((name, value), is_key) in
            settings.into_iter().map(|it| (it, false)).chain(bindings.map(|it| (it, true)))
        {
            let (at, name, value) = (line(name.span()), name.get_ref(), value.get_ref());
            if mistakes.iter().all(|it| it.0 != at) {
                let taken = if is_key { config.bind(name, value) } else { config.set(name, value) };
                mistakes.extend(taken.err().map(|why| (at, why)));
            }
        }
        mistakes.sort_by_key(|it| it.0);
        mistakes.dedup_by_key(|it| it.0);
        config.complaint = mistakes.split_first().map(|((at, why), rest)| {
            let others = match rest {
                [] => String::new(),
                [only] => format!(" Line {} has a mistake too.", only.0),
                [next, ..] => {
                    format!(" {} more lines have mistakes, from line {}.", rest.len(), next.0)
                }
            };
            printable(&format!("config.toml, line {at}: {}.{others}", why.trim_end_matches('.')))
        });
        config
    }

    fn set(&mut self, name: &str, value: &DeValue) -> Result<(), String> {
        let flag = match (name, value) {
            _ if !SETTINGS.contains(&name) => {
                return Err(format!(
                    "there is no setting {name}, but only {}, and the table [keys]",
                    SETTINGS.join(", ")
                ));
            }
            ("ascii", DeValue::Boolean(false)) => return Ok(()),
            ("ascii", DeValue::Boolean(true)) => "--ascii".into(),
            ("ascii", _) => return Err("ascii is true or false, without quotes".into()),
            (_, DeValue::String(value)) => format!("--{name}={value}"),
            _ => return Err(format!("{name} takes a name in quotes")),
        };
        let flags = Flags::try_parse_from(["", &flag]).map_err(|_| {
            let command = Flags::command();
            let known = command
                .get_arguments()
                .filter(|it| it.get_long() == Some(name))
                .flat_map(|it| it.get_possible_values());
            format!(
                "{name} is {}",
                words::one_of(
                    known.filter(|it| !it.is_hide_set()).map(|it| it.get_name().to_owned())
                )
            )
        })?;
        let defaults = flags.opening.or(self.defaults);
        if let Err(Failure::Usage(why)) = defaults.switches.on_any(defaults.strategy) {
            return Err(why);
        }
        self.defaults = defaults;
        Ok(())
    }

    fn bind(&mut self, key: &str, value: &DeValue) -> Result<(), String> {
        if SETTINGS.contains(&key) {
            return Err(format!("{key} is a setting, so it belongs above [keys]"));
        }
        let pattern = key.parse().map_err(|why| format!("{key} can't be bound: {why}"))?;
        let name = value.as_str().ok_or(format!("{key} takes a command's name in quotes"))?;
        let command = Command::named(name)
            .ok_or(format!("there is no command {name}; Ctrl-P shows their names"))?;
        if self.keys.iter().any(|it| it.0 == pattern) {
            return Err(format!("{pattern} is bound twice"));
        }
        self.keys.push((pattern, command));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_line_and_the_rest_holds() {
        let cases = [
            ("colour = 1", "no setting colour"),
            ("theme = \"blue\"", "dark, light or mono"),
            ("theme = light", "quot"),
            ("ascii = \"yes\"", "true or false"),
            ("step = \"4\"", "no setting step"),
            ("keys = { Hyper-X = \"help\" }", "can't be bound"),
            ("keys = { ctrl-c = \"help\" }", "always quits"),
            ("keys = { x = \"hlep\" }", "no command hlep"),
        ];
        for (line, cause) in cases {
            let config = Config::parse(&format!("# Mine\r\n{line}\r\nstrategy = \"sets\"\r\n"));
            let complaint = config.complaint.unwrap_or_default();
            assert!(complaint.contains("line 2:") && complaint.contains(cause), "{complaint}");
            assert_eq!(config.defaults.strategy.unwrap().to_string(), "sets");
        }
    }
}
