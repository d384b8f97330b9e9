//! How hard a whole puzzle is.

use super::ladder::Ladder;
use super::pencil_marks::PencilMarks;
use super::{Difficulty, Path, Rating, Technique, contradiction, direct, singles};
use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::puzzle::{Kind, Puzzle};

/// How hard a puzzle is: by its hardest step, when each step is the easiest that there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// The rating of that step.
    pub rating: Rating,
    /// The band of the rating.
    pub difficulty: Difficulty,
    /// The technique of that step.
    pub hardest: Technique,
}

/// The rating, the difficulty and the hardest technique. `None` unless there is exactly one solution.
pub fn assess(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Assessment>, Stopped> {
    let hardest = Path::of(puzzle, budget)?.map(|path| path.hardest());
    Ok(hardest.map(|(rating, hardest)| Assessment {
        rating,
        difficulty: rating.difficulty(),
        hardest,
    }))
}

/// The difficulty that [`assess`] gives, sooner: it stops at the first expert step.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Difficulty>, Stopped> {
    if !is_unique(puzzle, budget)? {
        return Ok(None);
    }
    Ok(rate_up_to(puzzle, Difficulty::Hard, budget)?.or(Some(Difficulty::Expert)))
}

/// The difficulty of a puzzle that is known to have one solution. `None` as soon as it is above
/// `ceiling`, for an expert Star Battle, and for any puzzle that only a search solves.
///
/// It takes the steps of a [`Path`], but places singles without wording them. The order of easy
/// steps does not change what they reach together, so the harder steps are the same.
pub fn rate_up_to(
    puzzle: &Puzzle,
    ceiling: Difficulty,
    budget: &Budget,
) -> Result<Option<Difficulty>, Stopped> {
    if puzzle.stars() > 1 {
        let path = Path::up_to(puzzle, *Difficulty::Hard.ratings().end(), budget)?;
        return Ok(path.map(|it| it.hardest().0.difficulty()).filter(|&it| it <= ceiling));
    }
    // Singles solve most of the grids that the generator asks about, and the model is quickest at them.
    let filled =
        (puzzle.kind() == Kind::Sudoku).then(|| singles::filled_by_singles(puzzle)).flatten();
    if filled.as_ref().is_some_and(|it| it.givens().count() == it.full_count()) {
        return Ok(Some(Difficulty::Easy));
    }
    let Some(mut marks) = PencilMarks::new(filled.as_ref().unwrap_or(puzzle)) else {
        return Ok(None);
    };
    let most = *ceiling.min(Difficulty::Hard).ratings().end();
    let mut reached = Difficulty::Easy;
    loop {
        singles::place_all(&mut marks);
        budget.check()?;
        if marks.is_solved() {
            return Ok(Some(reached));
        }
        let beyond_singles = Technique::Rule.rating()..=most;
        let easiest =
            Ladder::new(&marks).easiest(beyond_singles, || is_unique(puzzle, budget), budget)?;
        let limit = easiest.as_ref().map_or(Rating::MOST, |it| it.rating);
        let joins_steps = reached == Difficulty::Easy && puzzle.kind() == Kind::Sudoku;
        let joined = joins_steps.then(|| direct::find(&marks, limit)).flatten();
        if let Some(step) = joined.or(easiest).filter(|it| it.rating <= most) {
            reached = reached.max(step.rating.difficulty());
            marks.apply(&step.place, &step.remove);
        } else if ceiling == Difficulty::Expert && contradiction::sweep(&mut marks, budget)? {
            reached = Difficulty::Expert;
        } else {
            return Ok(None);
        }
    }
}
