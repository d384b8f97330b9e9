//! The choice among the readings of some rows.

use crate::format::read::ReadError;
use crate::format::read::entry::{Found, Wanted};
use crate::format::read::sequel::Form;

/// One way to account for all the tokens.
#[derive(Clone, Default)]
pub struct Reading {
    /// What tells it from the others: `the grid at B2`.
    pub name: String,
    /// Its boards. One that has the right shape but a wrong character is an error.
    pub items: Vec<Found>,
    /// Why it could as well be a damaged board, and so is not to be taken unasked.
    pub doubt: Option<String>,
    pub form: Form,
}

impl Reading {
    pub fn of(name: &str, items: Vec<Found>) -> Self {
        Self { name: name.into(), items, ..Self::default() }
    }

    fn faults(&self) -> usize {
        self.items.iter().filter(|item| item.is_err()).count()
    }

    fn boards(&self) -> impl Iterator<Item = &crate::puzzle::Puzzle> {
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
            let names: Vec<_> = sound
                .iter()
                .zip(1..)
                .take(9)
                .map(|(it, number)| format!("({number}) {}", it.name))
                .collect();
            format!(
                "this can be read in {} ways: {}; give --reading with the number of one",
                sound.len(),
                names.join(", ")
            )
        }
    };
    let firsts =
        sound.into_iter().filter_map(|it| Some((it.name, it.items.into_iter().next()?.ok()?)));
    Some(Reading::of("", vec![Err(ReadError::at(line, problem).with_readings(firsts.collect()))]))
}
