//! A struck option or a dead end, taken back link by link to the guesses that caused it.

use super::proof::Proof;
use super::record::{DeadEnd, Note, Record};
use crate::model::{Choice, Layout};
use crate::puzzle::{Cell, Placement, Puzzle};
use crate::search::clause::{Fact, statement};
use crate::search::workings::{Inquiry, Link, Why};

/// Past this many links, only guesses are added.
const MOST_LINKS: usize = 400;

impl Why {
    /// The steps have shown the `record` as far as step `now`.
    pub fn new(
        puzzle: &Puzzle,
        record: &Record,
        dead_end: Option<&DeadEnd>,
        now: u64,
        inquiry: Inquiry,
    ) -> Self {
        let mut proof = Proof::new(record);
        let facts = subjects(puzzle, &proof, now, inquiry.cell);
        let dead_end = dead_end.filter(|_| inquiry.cell.is_none());
        let of = facts.len() + usize::from(dead_end.is_some());
        let Some(turn) = inquiry.turn.checked_rem(of) else { return Self::default() };
        let mut why = Self { nth: turn + 1, of, ..Self::default() };
        match (dead_end.filter(|_| turn == 0), facts.get((turn + facts.len()).wrapping_sub(of))) {
            (Some(dead_end), _) => {
                let because = record.dead_end_in_words(puzzle, dead_end);
                why.links.push(Link {
                    fact: "dead end".into(),
                    cell: None,
                    because,
                    step: now,
                    is_guess: false,
                });
                proof.add_dead_end(dead_end);
            }
            (None, Some(&fact)) if proof.place(fact).is_none() => {
                why.links.push(from_clues(puzzle, record, fact))
            }
            (None, fact) => fact.into_iter().for_each(|&fact| proof.add(fact)),
        }
        // What follows from the clues alone is left out of the way to a guess.
        let assumed = record.settled();
        let mut has_assumed = false;
        while let Some((fact, place)) = proof.take().filter(|it| it.1 >= assumed || !has_assumed) {
            let is_root = !proof.expand(fact, place);
            let is_guess = is_root && fact.holds;
            has_assumed |= is_root;
            why.guesses.splice(..0, is_guess.then(|| record.placement(fact.choice)));
            if is_root && !is_guess {
                // It has been searched only under the guesses that stood then.
                why.rests_on_search = true;
                for &(guess, _) in
                    record.notes.iter().filter(|it| it.0 < place && matches!(it.1, Note::Guess))
                {
                    proof.add(Fact { choice: kept(record, guess), holds: true });
                }
            }
            if why.links.len() < MOST_LINKS || is_guess {
                why.add(link(puzzle, &proof, fact, place, is_guess));
            }
        }
        why
    }

    /// Values that a cell lost together share a link.
    fn add(&mut self, link: Link) {
        let value = link.fact.split_once('≠').map(|parts| parts.1);
        let is_alike = |last: &&mut Link| {
            (last.cell, &last.because) == (link.cell, &link.because) && last.fact.contains('≠')
        };
        match (self.links.last_mut().filter(is_alike), value) {
            (Some(last), Some(value)) => {
                last.fact = last.fact.replacen('≠', &format!("≠{value},"), 1)
            }
            _ => self.links.push(link),
        }
    }
}

fn step_of(proof: &Proof, fact: Fact) -> u64 {
    let Some(place) = proof.place(fact) else { return 0 };
    let gone = proof.record.trail.strikes[place].gone;
    let options = match fact.holds {
        true if proof.is_choosing(place) => 1 << gone.trailing_zeros(),
        true => gone,
        false => fact.choice.bit(),
    };
    proof.record.step_of(place, options)
}

/// What can be asked about, the latest first.
fn subjects(puzzle: &Puzzle, proof: &Proof, now: u64, cell: Option<Cell>) -> Vec<Fact> {
    let (record, layout) = (proof.record, proof.record.model.layout);
    let Some(cell) = cell else {
        let strikes = record.trail.strikes.iter().enumerate();
        let pruned =
            strikes.filter(|it| !matches!(record.note(it.0), Some(Note::Guess | Note::Only(_))));
        let gone =
            pruned.flat_map(|(_, it)| Choice::each(it.variable.into(), it.gone & record.visible()));
        let mut facts: Vec<_> = gone.map(|choice| Fact { choice, holds: false }).collect();
        facts.truncate(facts.partition_point(|&fact| step_of(proof, fact) <= now));
        facts.reverse();
        return facts;
    };
    let choices = (1..=puzzle.max_value())
        .filter(|_| puzzle.is_open(cell))
        .map(|value| layout.choice(Placement::new(cell, value)));
    let is_so = |&fact: &Fact| match proof.place(fact) {
        Some(_) => step_of(proof, fact) <= now,
        None => !fact.holds && !fact.choice.is_in(&record.trail.start),
    };
    let mut facts: Vec<_> = choices
        .flat_map(|choice| [true, false].map(|holds| Fact { choice, holds }))
        .filter(is_so)
        .collect();
    facts.sort_by_key(|&fact| std::cmp::Reverse((step_of(proof, fact), fact.holds)));
    facts
}

/// The link for an option that the clues ruled out before the first step.
fn from_clues(puzzle: &Puzzle, record: &Record, fact: Fact) -> Link {
    let option = record.placement(fact.choice);
    let clue = puzzle
        .givens()
        .find(|it| it.value == option.value && puzzle.rules().are_peers(it.cell, option.cell));
    let because = clue.map_or("by the clues".into(), |it| {
        format!("by the {} given at {}", puzzle.piece(it.value), it.cell)
    });
    Link {
        fact: statement(puzzle, option, false),
        cell: Some(option.cell),
        because,
        step: 0,
        is_guess: false,
    }
}

/// What a choosing strike left.
fn kept(record: &Record, place: usize) -> Choice {
    let strike = record.trail.strikes[place];
    Choice::new(strike.variable.into(), strike.left.ilog2() as usize)
}

fn link(puzzle: &Puzzle, proof: &Proof, fact: Fact, place: usize, is_guess: bool) -> Link {
    let (record, at) = (proof.record, proof.record.placement(fact.choice));
    let because = match record.model.layout {
        _ if is_guess => "a guess".into(),
        Layout::Rows(_) if fact.holds && !proof.is_choosing(place) => {
            "the last square of its row".into()
        }
        _ if fact.holds && !proof.is_choosing(place) => "its last option".into(),
        _ if !fact.holds && proof.is_choosing(place) => {
            format!("by {}", puzzle.name(record.placement(kept(record, place))))
        }
        _ => record.because(puzzle, fact.choice, place, &|_| true),
    };
    Link {
        fact: statement(puzzle, at, fact.holds),
        cell: Some(at.cell),
        because,
        step: step_of(proof, fact),
        is_guess,
    }
}
