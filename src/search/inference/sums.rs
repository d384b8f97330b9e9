//! Why a cage, or another sum of cells that differ, strikes a value out.

use crate::model::{Choice, Distinct, Variable, can_match};
use crate::puzzle::{Cell, Puzzle, ones, words};
use crate::search::phrases::MOST_LISTED;

pub struct Sum<'a> {
    pub puzzle: &'a Puzzle,
    pub total: i32,
    /// Whether the sentence has given the sum already.
    pub is_stated: bool,
}

impl Sum<'_> {
    /// `14 in three cells`.
    fn name(&self, cells: usize) -> String {
        let number =
            ["two", "three", "four", "five", "six", "seven", "eight", "nine"].get(cells - 2);
        let number = number.map_or(cells.to_string(), |&it| it.into());
        if self.is_stated { "that".into() } else { format!("{} in {number} cells", self.total) }
    }

    pub fn of_pair(&self, value: u8, other: Cell) -> String {
        let (name, puzzle) = (self.name(2), self.puzzle);
        match u8::try_from(self.total - i32::from(value)) {
            Ok(rest) if rest == value => format!("{name} cannot be {rest}+{rest}"),
            Ok(rest @ 1..) if rest <= puzzle.max_value() => {
                format!("{name} would need {} in {other}", puzzle.noun(rest))
            }
            _ => format!("no way to make {name} has {}", puzzle.noun(value)),
        }
    }

    /// Explains the strike from the combinations that `before` still allows. `left` is what the cell kept.
    pub fn of_cage(
        &self,
        cage: &Distinct,
        before: &[u64],
        choice: Choice,
        left: u64,
    ) -> Option<String> {
        if cage.cells.len() < 2 {
            return (!self.is_stated).then(|| format!("its sum of one cell is {}", self.total));
        }
        let (name, puzzle, mut sets) =
            (self.name(cage.cells.len()), self.puzzle, cage.sets.as_ref()?.as_flattened().to_vec());
        sets.sort_unstable_by_key(|set| !set.reverse_bits());
        sets.dedup();
        let count = sets.len();
        sets.retain(|&set| {
            let domains: Vec<_> =
                cage.cells.iter().map(|&it| before[usize::from(it)] & u64::from(set)).collect();
            !domains.contains(&0) && can_match(&domains)
        });
        let ways = sets
            .iter()
            .map(|&set| ones(set.into()).map(|it| it.to_string()).collect::<Vec<_>>().join("+"));
        let verb = if sets.len() == count { "is" } else { "can now only be" };
        let listed =
            (sets.len() <= MOST_LISTED).then(|| format!("{name} {verb} {}", words::one_of(ways)));
        let needing = |value: u8, sequel: &str| {
            let all = listed.clone().unwrap_or(format!("{name} needs {}", puzzle.noun(value)));
            sets.iter()
                .all(|set| set >> value & 1 == 1)
                .then(|| format!("{all}, and its {} {sequel}", puzzle.symbol(value)))
        };
        let value = choice.option() as u8;
        let holder = cage.cells.iter().find(|&&it| before[usize::from(it)] == choice.bit());
        if sets.is_empty() {
            Some(format!("no way is left to make {name}"))
        } else if !cage.cells.contains(&(choice.variable() as Variable)) {
            needing(value, "will see this cell")
        } else if let Some(&holder) = holder {
            Some(format!(
                "{}, in the same sum, can only be {}",
                Cell::at(holder.into(), puzzle.size()),
                puzzle.symbol(value)
            ))
        } else if sets.iter().all(|set| set >> value & 1 == 0) {
            Some(listed.unwrap_or(format!("no way left to make {name} has {}", puzzle.noun(value))))
        } else {
            needing(left.trailing_zeros() as u8, "has no other place")
        }
    }
}
