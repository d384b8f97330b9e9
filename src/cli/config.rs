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
    ["strategy", "inference", "order", "retreat", "values", "panel", "theme", "ascii", "graphics"];
const MOST_TOLD: usize = 3;
const MOST_BYTES: u64 = 64 << 10;

#[derive(Default)]
pub struct Config {
    pub defaults: Opening,
    pub keys: Vec<(KeyPattern, Command)>,
    /// The first few mistakes. The lines without one still apply.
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
        let mistake = |error: &toml::de::Error| {
            let at = error.span().map_or(1, line);
            let why = match text.lines().nth(at - 1).unwrap_or_default() {
                typed if typed.contains(['“', '”', '‘', '’']) => {
                    "its quotes must be straight, as in \"light\""
                }
                _ if error.message().contains("unquoted key") => {
                    "write a key as Ctrl-N, and put a sign in quotes"
                }
                _ => error.message(),
            };
            (at, why.to_owned())
        };
        let mut mistakes: Vec<_> = errors.iter().map(mistake).collect();
        let mut config = Self::default();
        let (tables, mut settings): (Vec<_>, Vec<_>) = table
            .get_ref()
            .iter()
            .partition(|it| it.0.get_ref() == "keys" && it.1.get_ref().is_table());
        // Each switch is checked against those already set. Some orders need an inference, so
        // `SETTINGS` has inference first.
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
        let told = mistakes
            .iter()
            .take(MOST_TOLD)
            .map(|(at, why)| format!("line {at}: {}", why.trim_end_matches('.')));
        let more = (mistakes.len() > MOST_TOLD)
            .then(|| format!("and {} more", mistakes.len() - MOST_TOLD));
        let told = Vec::from_iter(told.chain(more)).join("; ");
        config.complaint = (!told.is_empty()).then(|| printable(&format!("config.toml, {told}.")));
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
        if key.parse::<KeyPattern>().is_err() && Command::named(key).is_some() {
            return Err(format!("the key comes first, as in F2 = \"{key}\""));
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
    fn switches_are_checked_together() {
        assert_eq!(Config::parse("order = 'fewest'\ninference = 'forward'").complaint, None);
        assert!(Config::parse("order = 'fewest'").complaint.is_some());
    }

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
            ("keys = { undo = \"F2\" }", "the key comes first"),
            ("theme = “light”", "straight"),
        ];
        for (line, cause) in cases {
            let config = Config::parse(&format!("# Mine\r\n{line}\r\nstrategy = \"sets\"\r\n"));
            let complaint = config.complaint.unwrap_or_default();
            assert!(complaint.contains("line 2:") && complaint.contains(cause), "{complaint}");
            assert_eq!(config.defaults.strategy.unwrap().to_string(), "sets");
        }
    }
}
