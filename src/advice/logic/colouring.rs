//! Simple colouring. Where a unit has two places for a value, exactly one holds it. Such pairs
//! link up into a chain of two colours, and all of one colour hold the value.

use super::pencil_marks::{Need, PencilMarks};
use super::{Deduction, Focus, Rating, Technique};
use crate::puzzle::{Cell, Placement, words};

/// The cells of each colour, in reading order.
type Chain = [Vec<Cell>; 2];

/// The shortest chain that rules something out.
pub fn find(marks: &PencilMarks) -> Option<Deduction> {
    (1..=marks.puzzle.max_value())
        .flat_map(|value| chains(marks, value).into_iter().map(move |chain| (value, chain)))
        .filter_map(|(value, chain)| deduce(marks, value, &chain))
        .min_by_key(|deduction| deduction.pattern.len())
}

fn chains(marks: &PencilMarks, value: u8) -> Vec<Chain> {
    let mut coloured = vec![false; marks.puzzle.size() * marks.puzzle.size()];
    let mut chains = Vec::new();
    for start in marks.cells_with(value) {
        let mut chain = Chain::default();
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
            if std::mem::replace(&mut coloured[cell.index(marks.puzzle.size())], true) {
                continue;
            }
            chain[colour].push(cell);
            for unit in marks.rules.units_of(cell) {
                if marks.option_count(Need::Unit(unit, value)) == 2 {
                    waiting.extend(marks.places(unit, value).map(|other| (other, 1 - colour)));
                }
            }
        }
        if !chain[1].is_empty() {
            chain.iter_mut().for_each(|colour| colour.sort_unstable());
            chains.push(chain);
        }
    }
    chains
}

fn deduce(marks: &PencilMarks, value: u8, chain: &Chain) -> Option<Deduction> {
    let (ruled_out, reason) = clash(marks, chain).or_else(|| trap(marks, value, chain))?;
    let symbol = marks.puzzle.symbol(value);
    let [one, other] = chain.each_ref().map(words::all_of);
    let why = format!("Linked pairs put {symbol} either in {one} or in {other}, and {reason}.");
    let focus = Focus::on_value(marks, value);
    let rating = Rating::of_one_value((chain[0].len() + chain[1].len()).div_ceil(2));
    let [remove, pattern] = [ruled_out, chain.concat()]
        .map(|cells| cells.into_iter().map(|cell| Placement::new(cell, value)).collect());
    Some(Deduction {
        rating,
        ..Deduction::removing(Technique::SimpleColouring, remove, focus, pattern, why)
    })
}

/// A colour that has two cells in one unit is the false one.
fn clash(marks: &PencilMarks, chain: &Chain) -> Option<(Vec<Cell>, String)> {
    chain.iter().find_map(|colour| {
        let mut pairs = colour.iter().flat_map(|&a| colour.iter().map(move |&b| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| marks.rules.are_peers(a, b))?;
        Some((colour.clone(), format!("{a} and {b} cannot both have it")))
    })
}

/// A cell outside the chain that sees both colours loses the value either way.
fn trap(marks: &PencilMarks, value: u8, chain: &Chain) -> Option<(Vec<Cell>, String)> {
    let sees = |cell, colour: &[Cell]| colour.iter().any(|&at| marks.rules.are_peers(cell, at));
    let trapped: Vec<_> = (marks.cells_with(value))
        .filter(|&cell| chain.iter().all(|colour| sees(cell, colour)))
        .collect();
    (!trapped.is_empty()).then(|| {
        let reason = format!("both ways rule it out of {}", words::all_of(&trapped));
        (trapped, reason)
    })
}
