//! A lesson: searches, and the steps in them that are worth a look, as plain text. The tour is one, and
//! so is the place that is kept between starts.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::keymap::Panel;
use crate::budget::Budget;
use crate::file::{open_ordinary, plainly};
use crate::format::{self, ReadOptions, printable};
use crate::puzzle::words::grouped;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, words};
use crate::search::{Chosen, Search, Settings, Strategy, Values};

const MOST_BYTES: u64 = 1 << 20;
const MOST_SEARCHES: usize = 200;
/// For replaying a file's searches, to check its steps and choices. Later ones go unchecked.
const CHECKING: Duration = Duration::from_secs(2);
const KEYS: [&str; 11] = [
    "puzzle", "strategy", "values", "seed", "sideways", "choose", "at", "step", "title", "panel",
    "note",
];

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub parts: Vec<Part>,
}

/// One search, and its bookmarks.
#[derive(Clone, Debug)]
pub struct Part {
    pub puzzle: Puzzle,
    pub strategy: Strategy,
    pub settings: Settings,
    pub choices: Vec<Chosen>,
    /// The step at which it was left.
    pub at: u64,
    pub bookmarks: Vec<(u64, Bookmark)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub title: String,
    pub note: String,
    pub panel: Option<Panel>,
}

impl Part {
    pub fn of(search: &Search, bookmarks: &BTreeMap<u64, Bookmark>) -> Option<Self> {
        Some(Self {
            puzzle: search.puzzle().clone(),
            strategy: search.strategy()?,
            settings: search.settings(),
            choices: search.choices().into(),
            at: search.steps(),
            bookmarks: bookmarks.clone().into_iter().collect(),
        })
    }

    pub fn new(puzzle: Puzzle) -> Self {
        let (settings, choices, at, bookmarks) = Default::default();
        Self { strategy: Strategy::opening(&puzzle), puzzle, settings, choices, at, bookmarks }
    }

    pub fn has_work(&self) -> bool {
        !self.bookmarks.is_empty() || !self.choices.is_empty()
    }

    pub fn is_same_search(&self, other: &Self) -> bool {
        (&self.puzzle, self.strategy, self.settings, &self.choices)
            == (&other.puzzle, other.strategy, other.settings, &other.choices)
    }

    /// The search at step 0.
    pub fn start(&self) -> Option<Search> {
        let mut search = Search::with(&self.puzzle, self.strategy, self.settings).ok()?;
        search.set_choices(self.choices.clone());
        Some(search)
    }

    fn text(&self) -> String {
        let Self { puzzle, strategy, settings: Settings { values, seed, sideways }, at, .. } = self;
        let mut lines = vec![
            format!("puzzle: {} {}", puzzle.kind(), format::line(puzzle)),
            format!("strategy: {strategy}"),
        ];
        lines.extend((*values != Values::default()).then(|| format!("values: {}", values.name())));
        lines.extend((*seed != 0).then(|| format!("seed: {seed}")));
        lines.extend((*sideways != 0).then(|| format!("sideways: {sideways}")));
        lines.extend(
            self.choices.iter().map(|it| format!("choose: {} {}", it.step, puzzle.name(it.option))),
        );
        lines.push(format!("at: {at}"));
        for (step, Bookmark { title, note, panel }) in &self.bookmarks {
            lines.push(format!("\nstep: {step}"));
            let fields =
                [("title", &**title), ("panel", panel.map_or("", Panel::name)), ("note", note)];
            lines.extend(
                fields
                    .iter()
                    .filter(|it| !it.1.is_empty())
                    .map(|(key, text)| format!("{key}: {}", printable(text))),
            );
        }
        lines.join("\n") + "\n"
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let bookmark = self.bookmarks.last_mut().map(|it| &mut it.1);
        match (key, bookmark) {
            ("at", _) => self.at = number(text)?,
            ("step", _) => self.bookmarks.push((number(text)?, Bookmark::default())),
            ("title" | "note" | "panel", None) => {
                return Err(format!("a {key} needs a step before it"));
            }
            ("title", Some(bookmark)) => bookmark.title = printable(text),
            ("note", Some(bookmark)) => {
                bookmark.note += if bookmark.note.is_empty() { "" } else { " " };
                bookmark.note += &printable(text);
            }
            ("panel", Some(bookmark)) => {
                bookmark.panel = Some(named(&Panel::ALL, Panel::name, text)?)
            }
            (_, Some(_)) => {
                return Err(format!("{key} belongs before the first step of its puzzle"));
            }
            ("strategy", _) => {
                self.strategy = Strategy::parse(text)?;
                self.strategy.check(&self.puzzle).map_err(|error| error.to_string())?
            }
            ("values", _) => self.settings.values = named(&Values::ALL, Values::name, text)?,
            ("seed", _) => self.settings.seed = number(text)?,
            ("sideways", _) => {
                self.settings.sideways = number(text)?.try_into().map_err(|_| "that is too many")?
            }
            _ => {
                let (step, name) = text
                    .split_once(char::is_whitespace)
                    .ok_or("expected a step and an option, such as 12 r3c4=5")?;
                let chosen = Chosen { step: number(step)?, option: self.option(name.trim())? };
                if chosen.step <= self.choices.last().map_or(0, |last| last.step) {
                    return Err("choices go in the order of their steps, from 1".into());
                }
                self.choices.push(chosen);
            }
        }
        Ok(())
    }

    fn option(&self, name: &str) -> Result<Placement, String> {
        let cell = Cell::named(&name.split('=').next().unwrap_or_default().to_lowercase());
        let options = cell.filter(|it| it.is_within(self.puzzle.size())).into_iter();
        let mut options = options
            .flat_map(|cell| (1..=self.puzzle.max_value()).map(move |it| Placement::new(cell, it)));
        let example = self.puzzle.name(Placement::new(Cell::new(0, 1), 1));
        let found = options.find(|&it| self.puzzle.name(it).eq_ignore_ascii_case(name));
        found.ok_or(format!(
            "{} is no option on this board: expected one such as {example}",
            printable(name)
        ))
    }

    /// The first step that the search never reaches, or choice that it can't make: its key, its
    /// number as written, and the reason.
    fn fault(&self, budget: &Budget) -> Option<(&'static str, u64, String)> {
        budget.check().ok()?;
        let choices = self.choices.iter().map(|it| (it.step - 1, "choose", Some(it.option)));
        let steps =
            self.bookmarks.iter().map(|it| (it.0, "step", None)).chain([(self.at, "at", None)]);
        let (mut stops, mut search) = (Vec::from_iter(choices.chain(steps)), self.start()?);
        stops.sort_by_key(|it| it.0);
        for (step, key, option) in stops {
            let fault = |why| Some((key, step + u64::from(option.is_some()), why));
            while search.steps() < step {
                budget.check().ok()?;
                if search.advance((step - search.steps()).min(1 << 12)) == 0 {
                    return fault(format!("the search ends at step {}", grouped(search.steps())));
                }
            }
            if let Some((option, Err(why))) = option.map(|it| (it, search.try_out(it))) {
                return fault(format!("at that step {}", why.explain(&self.puzzle, option)));
            }
        }
        None
    }
}

impl Lesson {
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lesson"))
    }

    pub fn text(&self) -> String {
        self.parts.iter().map(Part::text).collect::<Vec<_>>().join("\n")
    }

    pub fn tour() -> Self {
        Self::parse(include_str!("../../assets/tour.lesson"), None).expect("the tour is sound")
    }

    pub fn open(path: &Path, budget: &Budget) -> Result<Self, String> {
        let mut bytes = Vec::new();
        let read =
            open_ordinary(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| plainly(&error))? as u64 > MOST_BYTES {
            return Err("a lesson has at most 1 MiB".into());
        }
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if let Some(line) = text.lines().position(|it| is_damaged && it.contains('\u{fffd}')) {
            return Err(format!("line {}: it is not UTF-8; save the file as that", line + 1));
        }
        Self::parse(&text, Some(&budget.within(CHECKING)))
    }

    /// With a budget, its searches are replayed to check them.
    pub fn parse(text: &str, checking: Option<&Budget>) -> Result<Self, String> {
        // `numbered` finds the line of a fault again, by its part, key and step.
        let (mut parts, mut numbered) = (Vec::<Part>::new(), Vec::new());
        let lines = (1..).zip(text.lines().map(str::trim));
        for (line, text) in lines.filter(|it| !it.1.is_empty() && !it.1.starts_with('#')) {
            let (key, text) = text.split_once(':').unwrap_or((text, ""));
            let (key, text) = (named(&KEYS, |it| it, key.trim()), text.trim());
            let taken = key.and_then(|key| {
                let first = text.split_whitespace().next().and_then(|it| number(it).ok());
                numbered.extend(first.map(|step| ((parts.len(), key, step), line)));
                let count = parts.len();
                match (key, parts.last_mut()) {
                    ("puzzle", _) if count == MOST_SEARCHES => {
                        Err(format!("a lesson has at most {MOST_SEARCHES} puzzles"))
                    }
                    ("puzzle", _) => puzzle(text).map(|puzzle| parts.push(Part::new(puzzle))),
                    (_, Some(part)) => part.set(key, text),
                    (_, None) => {
                        Err("a lesson starts with its puzzle, such as “puzzle: queens 8”".into())
                    }
                }
            });
            taken.map_err(|why| format!("line {line}: {why}"))?;
        }
        for (index, part) in (1..).zip(&parts) {
            if let Some((key, step, why)) = checking.and_then(|budget| part.fault(budget)) {
                let line =
                    numbered.iter().find(|it| it.0 == (index, key, step)).map_or(1, |it| it.1);
                return Err(format!("line {line}: {why}"));
            }
        }
        if parts.is_empty() { Err("it holds no puzzle".into()) } else { Ok(Self { parts }) }
    }

    /// Each bookmark in turn. A search that has none is shown where it was left.
    pub fn scenes(&self) -> Vec<(&Part, u64, Bookmark)> {
        let of_part = |part| {
            let Part { bookmarks, at, .. }: &Part = part;
            let stops = if bookmarks.is_empty() {
                vec![(*at, Bookmark::default())]
            } else {
                bookmarks.clone()
            };
            stops.into_iter().map(move |(step, bookmark)| (part, step, bookmark))
        };
        self.parts.iter().flat_map(of_part).collect()
    }
}

fn puzzle(text: &str) -> Result<Puzzle, String> {
    let (kind, text) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let kind = named(&Kind::ALL, Kind::name, kind)?;
    let entries: Vec<_> =
        format::read(text.trim().as_bytes(), kind, ReadOptions::default()).take(2).collect();
    match <[_; 1]>::try_from(entries) {
        Ok([entry]) => entry.map(|it| it.puzzle).map_err(|error| format!("in the puzzle, {error}")),
        Err(_) => Err(format!("expected one puzzle after “{kind}”")),
    }
}

fn number(text: &str) -> Result<u64, String> {
    text.replace(',', "")
        .parse()
        .map_err(|_| format!("expected a whole number, not “{}”", short(text)))
}

fn named<T: Copy>(all: &[T], name: impl Fn(T) -> &'static str, text: &str) -> Result<T, String> {
    let found = all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        format!("expected {}, not “{}”", words::one_of(all.iter().copied().map(&name)), short(text))
    })
}

fn short(text: &str) -> String {
    super::widgets::figures::shortened(&printable(text), 30)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(text: &str) -> Result<Lesson, String> {
        Lesson::parse(text, Some(&Budget::unlimited()))
    }

    #[test]
    fn the_tour_is_sound_and_is_written_as_it_is_read() {
        let tour = checked(include_str!("../../assets/tour.lesson")).unwrap();
        let texts = |lesson: &Lesson| lesson.parts.iter().map(Part::text).collect::<String>();
        assert_eq!(tour.scenes().len(), 9);
        assert_eq!(texts(&checked(&texts(&tour)).unwrap()), texts(&tour));
    }

    #[test]
    fn a_mistake_gets_its_line_and_its_cause() {
        let cases = [
            ("stpe: 3", "line 3: expected puzzle, strategy"),
            ("step: three", "line 3: expected a whole number"),
            ("step: 79", "line 3: the search ends at step 78"),
            ("note: early", "line 3: a note needs a step"),
            ("step: 1\nstrategy: arc", "line 4: strategy belongs before"),
            ("step: 1\npanel: tre", "line 4: expected log, tree"),
            ("choose: 1 r9c1", "line 3: r9c1 is no option"),
            ("choose: 1 r2c2\nchoose: 2 r2c3", "line 4: at that step nothing more can go"),
            ("puzzle: sudoku 123", "line 3: "),
        ];
        for (lines, cause) in cases {
            let error = checked(&format!("# For Monday\r\nPuzzle: queens 4\n{lines}")).unwrap_err();
            assert!(error.starts_with(cause), "{error}");
        }
        assert!(checked("step: 1").unwrap_err().starts_with("line 1: a lesson starts"));
    }

    #[test]
    fn a_note_stays_text() {
        let mut part = checked("puzzle: queens 4\nstep: 1\nnote: a\x1b[2J\nnote: b: c")
            .unwrap()
            .parts
            .remove(0);
        assert!(
            !part.bookmarks[0].1.note.contains('\x1b')
                && part.bookmarks[0].1.note.ends_with(" b: c")
        );
        part.bookmarks[0].1.note = "one\nstep: 2".into();
        assert_eq!(checked(&part.text()).unwrap().scenes().len(), 1);
    }
}
