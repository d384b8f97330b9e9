//! `genetic`: a population of boards, in which the better ones have more children. Each new board is
//! brought on show a row at a time.

use super::rows::Rows;
use super::{NO_MOVE, Walker, at_random, clashing, start};
use crate::puzzle::{Placement, Puzzle};
use crate::random::Random;
use crate::search::definition::{Definition, Manner};
use crate::search::workings::{Breeding, Individual};
use crate::search::{Action, Tally, Workings};

pub const GENETIC: Definition = Definition {
    name: "genetic",
    textbook: "a genetic algorithm",
    motto: ["breeds better boards"; 2],
    summary: ["Cuts and joins good boards, with a mutation now and then."; 2],
    manner: Manner::Moving,
    mix: None,
    start: [
        None,
        Some(|puzzle, settings| {
            let (rows, breeding) = (Rows::new(puzzle), Breeding::default());
            start(
                puzzle,
                settings,
                Genetic { rows, parents: Vec::new(), children: Vec::new(), breeding },
            )
        }),
    ],
};

pub const POPULATION: usize = 30;
const MOST_GENERATIONS: u32 = 200;
/// A parent is the best of so many, drawn at random.
const TOURNAMENT: usize = 3;
const MUTATION_CHANCE: f64 = 0.8;

#[derive(Clone, Debug)]
struct Genetic {
    rows: Rows,
    parents: Vec<Individual>,
    children: Vec<Individual>,
    breeding: Breeding,
}

impl Genetic {
    fn column(&self, index: usize, random: &mut Random) -> Option<u8> {
        random.choice(self.rows.free(index)).map(|col| col as u8)
    }

    fn parent(&self, random: &mut Random) -> Option<Individual> {
        let drawn = (0..TOURNAMENT).map(|_| &self.parents[random.below(POPULATION)]);
        drawn.min_by_key(|it| it.conflicts).cloned()
    }

    /// Makes the next board, unless the last generation is complete.
    fn breed(&mut self, random: &mut Random, tally: &mut Tally) -> Option<()> {
        let mut generation = self.breeding.generation.max(1);
        if self.children.len() == POPULATION {
            generation = Some(generation + 1).filter(|&it| it <= MOST_GENERATIONS)?;
            self.parents = std::mem::take(&mut self.children);
        }
        let (count, number) = (self.rows.count(), self.children.len() + 1);
        let mut new = Breeding { generation, number, ..Breeding::default() };
        if generation == 1 {
            new.child.columns =
                (0..count).map(|index| self.column(index, random)).collect::<Option<_>>()?;
        } else {
            let parents = [self.parent(random)?, self.parent(random)?];
            new.cut = 1 + random.below(count - 1);
            new.child.columns =
                [&parents[0].columns[..new.cut], &parents[1].columns[new.cut..]].concat();
            if random.fraction() < MUTATION_CHANCE {
                let index = random.below(count);
                let col = self.column(index, random)?;
                new.mutated =
                    (std::mem::replace(&mut new.child.columns[index], col) != col).then_some(index);
            }
            new.parents = Some(parents);
        }
        let mut trial = self.rows.clone();
        for (index, &col) in new.child.columns.iter().enumerate() {
            _ = if trial.is_full() {
                trial.shift(index, col.into())
            } else {
                trial.place(col.into())
            };
        }
        new.child.conflicts = trial.conflicts;
        tally.probes += count as u64;
        self.children.push(new.child.clone());
        self.breeding = new;
        Some(())
    }

    /// The first row in which the board is not yet the child.
    fn pending(&self) -> Option<(usize, usize)> {
        let mut wanted =
            self.breeding.child.columns.iter().map(|&col| usize::from(col)).enumerate();
        wanted.find(|(index, col)| self.rows.columns.get(*index) != Some(col))
    }
}

impl Walker for Genetic {
    fn act(&mut self, random: &mut Random, tally: &mut Tally) -> Option<Action> {
        loop {
            match self.pending() {
                Some((index, col)) if self.rows.is_full() => {
                    return Some(self.rows.shift(index, col));
                }
                Some((_, col)) => return Some(self.rows.place(col)),
                None if self.rows.is_full() && self.rows.conflicts == 0 => {
                    return Some(Action::Solution);
                }
                None => {
                    // A search that gives up must stay as its last step left it.
                    let mut next = self.clone();
                    while next.pending().is_none() {
                        next.breed(random, tally)?;
                    }
                    *self = next;
                }
            }
        }
    }

    fn placements(&self) -> Vec<Placement> {
        self.rows.placements()
    }

    /// Those of the best board that is alive.
    fn conflicts(&self) -> u32 {
        self.parents.iter().chain(&self.children).map(|it| it.conflicts).min().unwrap_or(0)
    }

    fn sentences(&self, puzzle: &Puzzle, action: Action) -> [String; 2] {
        let Breeding { generation, number, cut, mutated, .. } = self.breeding;
        let index = (0..self.rows.columns.len()).position(|at| {
            Some(self.rows.cell(at, 0).row()) == action.placement().map(|it| it.cell.row())
        });
        let first = match action {
            Action::Move(to, _) if generation == 1 => format!(
                "Board {number} of the first {POPULATION} has a queen in {}, at random.",
                to.cell
            ),
            Action::Move(to, _) => {
                let source = match index < Some(cut) {
                    _ if index == mutated => "by a mutation",
                    true => "from its first parent",
                    false => "from its second parent",
                };
                format!(
                    "Child {number} of generation {generation} has a queen in {}, {source}.",
                    to.cell
                )
            }
            _ => at_random(puzzle, action),
        };
        let is_whole = self.pending().is_none();
        [
            first,
            if is_whole {
                format!("That completes it. {}", clashing(self.rows.conflicts))
            } else {
                String::new()
            },
        ]
    }

    fn workings(&self) -> Workings {
        let mut population: Vec<_> = self.parents.iter().map(|it| it.conflicts).collect();
        population.sort_unstable();
        Workings {
            breeding: Some(Breeding { population, ..self.breeding.clone() }),
            ..Workings::default()
        }
    }

    fn why_it_gave_up(&self, _: Tally) -> String {
        let has_choice = (0..self.rows.count()).any(|index| self.rows.free(index).len() > 1);
        if self.rows.is_full() && has_choice {
            format!("It gives up, after {MOST_GENERATIONS} generations.")
        } else {
            NO_MOVE.into()
        }
    }
}
