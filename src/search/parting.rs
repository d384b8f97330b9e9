//! Where two searches of one puzzle first do different things to the board, and what that costs each.

use std::time::Duration;

use super::{Action, Search, Step, Tally};
use crate::budget::{Budget, Stopped};
use crate::puzzle::words::{counted, grouped};

#[derive(Clone, Debug)]
pub struct Parting {
    pub sides: [Side; 2],
    /// Whether they part at all. If not, each stands at its end, or where time ran out.
    is_found: bool,
    /// The changes to the board that they had in common.
    pub shared: u64,
}

#[derive(Clone, Debug)]
pub struct Side {
    /// Just after its own step.
    pub search: Search,
    /// `None` if it ends instead.
    pub step: Option<Step>,
    /// For a placement, the counters when it is taken back, or else when time ran out.
    pub sequel: Option<Result<Tally, Tally>>,
}

/// The next step that changes the board.
fn next_change(search: &mut Search, budget: &Budget) -> Result<Option<Step>, Stopped> {
    let is_change = |step: &Step| {
        matches!(step.action, Action::Place(_) | Action::Backtrack(_) | Action::Move(..))
    };
    for step in search {
        if step.number.is_multiple_of(1024) {
            budget.check()?;
        }
        if is_change(&step) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

impl Parting {
    /// Both searches must stand at step 0. `patience` is the time for finding where they part, and
    /// again for following each from there.
    pub fn of(mut searches: [Search; 2], patience: Duration, budget: &Budget) -> Self {
        let (mut shared, finding) = (0, budget.within(patience));
        let steps = loop {
            match searches.each_mut().map(|search| next_change(search, &finding)) {
                [Ok(Some(a)), Ok(Some(b))] if a.action == b.action => shared += 1,
                [Ok(a), Ok(b)] if a.or(b).is_some() => break [a, b],
                _ => break [None; 2],
            }
        };
        let ([a, b], is_found) = (searches, steps != [None; 2]);
        let side = |search, step| Side::new(search, step, &budget.within(patience));
        Self { sides: [side(a, steps[0]), side(b, steps[1])], is_found, shared }
    }

    pub fn headline(&self) -> String {
        let [a, b] = self.sides.each_ref().map(|side| side.search.name());
        let shared = counted(self.shared as usize, "change");
        let is_over = self.sides.iter().all(|side| side.search.clone().next().is_none());
        match (self.is_found, self.shared) {
            (true, 0) => format!("{a} and {b} part at once."),
            (true, _) => format!("{a} and {b} part after the same {shared} to the board."),
            (false, _) if is_over => {
                format!("{a} and {b} never part: they make the same {shared} to the board.")
            }
            (false, _) => {
                format!("{a} and {b} have not parted after the same {shared} to the board.")
            }
        }
    }
}

impl Side {
    fn new(search: Search, step: Option<Step>, budget: &Budget) -> Self {
        let is_branch = search.properties().backtracks
            && matches!(step.map(|it| it.action), Some(Action::Place(_)));
        let sequel = is_branch.then(|| {
            let mut ahead = search.clone();
            while ahead.depth() >= search.depth() {
                let is_spent = ahead.steps().is_multiple_of(1024) && budget.is_spent();
                if is_spent || ahead.advance(1) == 0 {
                    return Err(ahead.tally());
                }
            }
            Ok(ahead.tally())
        });
        Self { search, step, sequel }
    }

    /// What it does, and what that goes on to cost.
    pub fn story(&self) -> [String; 2] {
        let (puzzle, then) = (self.search.puzzle(), self.search.tally());
        let deed = match self.step.map(|step| step.action) {
            Some(Action::Place(at)) => format!("places {}", puzzle.name(at)),
            Some(Action::Backtrack(at)) => format!("takes back {}", puzzle.name(at)),
            Some(Action::Move(to, from)) => format!("moves from {from} to {}", to.cell),
            _ => {
                return [
                    format!("It has taken {}.", counted(then.steps as usize, "step")),
                    String::new(),
                ];
            }
        };
        let cost = match self.sequel {
            Some(sequel @ (Ok(end) | Err(end))) => {
                let placements =
                    counted((end.placements - then.placements) as usize, "more placement");
                let probes = grouped(end.probes - then.probes);
                let found = match end.solutions - then.solutions {
                    0 => "no solution".into(),
                    found => counted(found as usize, "solution"),
                };
                match sequel.is_ok() {
                    true => format!(
                        "Until it is taken back, that costs {placements} and {probes} probes, for {found}."
                    ),
                    false => format!(
                        "It is still on the board after {placements} and {probes} probes, with {found}."
                    ),
                }
            }
            None if self.search.properties().backtracks => "It spends nothing more there.".into(),
            None => "It takes nothing back, so no part of its cost belongs to that alone.".into(),
        };
        [format!("Step {} {deed}.", grouped(then.steps)), cost]
    }
}
