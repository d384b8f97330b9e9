//! The choice among the readings of some rows.

use crate::format::read::entry::{Found, ReadError, Wanted};
use crate::format::read::sequel::Syntax;
use crate::puzzle::Puzzle;

/// One way to account for all the tokens.
#[derive(Clone, Default)]
pub struct Reading {
    /// What tells it from the others: `the 9x9 grid from row 2, column 2`.
    pub name: String,
    /// Its boards. One that has the right shape but a wrong character is an error.
    pub items: Vec<Found>,
    /// Why it could as well be a damaged board, and so is not to be taken unasked.
    pub doubt: Option<String>,
    pub syntax: Syntax,
}

impl Reading {
    pub fn of(syntax: Syntax, items: Vec<Found>) -> Self {
        Self { syntax, items, ..Self::default() }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    fn faults(&self) -> usize {
        self.items.iter().filter(|item| item.is_err()).count()
    }

    fn boards(&self) -> impl Iterator<Item = &Puzzle> {
        self.items.iter().flatten().map(|entry| &entry.puzzle)
    }
}

/// The one sound reading; a refusal if there are several; or else the nearest miss.
pub fn choose(readings: Vec<Reading>, line: usize, wanted: Wanted) -> Option<Reading> {
    let (mut sound, mut misses) = (Vec::<Reading>::new(), Vec::new());
    for reading in readings {
        if reading.faults() > 0 {
            misses.push(reading);
        } else if let Some(same) = sound.iter_mut().find(|it| it.boards().eq(reading.boards())) {
            same.doubt.take_if(|_| reading.doubt.is_none());
        } else {
            sound.push(reading);
        }
    }
    let problem = match (&sound[..], wanted.options.reading) {
        ([], _) => return misses.into_iter().min_by_key(Reading::faults),
        ([Reading { doubt: None, .. }], _) => return sound.pop(),
        (_, Some(number)) if (1..=sound.len()).contains(&number) => {
            return Some(sound.swap_remove(number - 1));
        }
        ([Reading { doubt: Some(doubt), name, .. }], _) => {
            format!("{doubt}; to read it as {name}, give --reading 1")
        }
        _ => {
            let names = (1..=9).zip(&sound).map(|(number, it)| format!("({number}) {}", it.name));
            let (count, names) = (sound.len(), names.collect::<Vec<_>>().join(", "));
            format!(
                "this can be read in {count} ways: {names}; give --reading with the number of one"
            )
        }
    };
    let first = |it: Reading| Some((it.name, it.items.into_iter().next()?.ok()?));
    let error = ReadError::among(sound.into_iter().filter_map(first).collect(), line, problem);
    Some(Reading::of(Syntax::Other, vec![Err(error)]))
}
