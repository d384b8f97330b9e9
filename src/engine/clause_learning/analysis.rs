//! From a conflict to the clause that prevents it.

use super::activity::Activity;
use super::clauses::Clauses;
use super::trail::{Conflict, Literal, Reason, Trail};

/// How far back the reasons of a literal are followed to show that it is redundant.
const MAX_DEPTH: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Unseen,
    /// In the clause, or implied by what is.
    Covered,
    NotImplied,
}

#[derive(Clone)]
pub struct Analysis {
    learnt: Vec<Literal>,
    /// By variable.
    standings: Vec<Standing>,
    /// The variables that are not `Unseen`.
    touched: Vec<usize>,
    /// By level, whether the clause has a literal there.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            learnt: Vec::new(),
            standings: vec![Standing::Unseen; variables],
            touched: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// The latest clause. Its first literal is the only one of the conflict's level, and its second
    /// is of the next highest.
    pub fn learnt(&self) -> &[Literal] {
        &self.learnt
    }

    /// Learns a clause, and returns the number of levels that it spans.
    pub fn run(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> u32 {
        self.resolve(conflict, trail, clauses);
        self.touched.iter().for_each(|&variable| activity.bump(variable));
        let glue = self.minimise(trail, clauses);
        let highest = (1..self.learnt.len()).max_by_key(|&place| trail.level(self.learnt[place]));
        if let Some(place) = highest {
            self.learnt.swap(1, place);
        }
        self.touched.drain(..).for_each(|variable| self.standings[variable] = Standing::Unseen);
        glue
    }

    #[inline]
    fn mark(&mut self, literal: Literal, standing: Standing) {
        self.standings[literal.variable()] = standing;
        self.touched.push(literal.variable());
    }

    /// Replaces literals of the latest level by their causes until only one is left.
    fn resolve(&mut self, (broken, mut reason): Conflict, trail: &Trail, clauses: &mut Clauses) {
        self.learnt.clear();
        self.learnt.push(broken);
        let mut unresolved = self.take_in(&[broken], trail);
        for &literal in trail.literals.iter().rev() {
            if !matches!(reason, Reason::Decision) {
                clauses.note_use(reason);
                unresolved += self.take_in(clauses.causes(&reason), trail);
                reason = Reason::Decision;
            }
            if self.standings[literal.variable()] == Standing::Covered {
                unresolved -= 1;
                if unresolved == 0 {
                    self.learnt[0] = !literal;
                    return;
                }
                reason = trail.reasons[literal.variable()];
            }
        }
    }

    /// Adds those of earlier levels to the clause, and returns how many are of the latest.
    #[inline]
    fn take_in(&mut self, causes: &[Literal], trail: &Trail) -> usize {
        let mut latest = 0;
        for &cause in causes {
            if self.standings[cause.variable()] == Standing::Unseen && trail.level(cause) > 0 {
                self.mark(cause, Standing::Covered);
                if trail.level(cause) as usize == trail.starts.len() {
                    latest += 1;
                } else {
                    self.learnt.push(cause);
                }
            }
        }
        latest
    }

    /// Drops the literals that the others imply, and returns the number of levels.
    fn minimise(&mut self, trail: &Trail, clauses: &Clauses) -> u32 {
        self.levels.clear();
        self.levels.resize(trail.starts.len() + 1, false);
        self.learnt.iter().for_each(|&literal| self.levels[trail.level(literal) as usize] = true);
        let mut learnt = std::mem::take(&mut self.learnt);
        let first = learnt[0];
        learnt.retain(|&literal| literal == first || !self.is_implied(literal, trail, clauses, 0));
        self.learnt = learnt;
        self.levels.iter().map(|&present| u32::from(present)).sum()
    }

    fn is_implied(
        &mut self,
        literal: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: usize,
    ) -> bool {
        let causes = clauses.causes(&trail.reasons[literal.variable()]);
        !causes.is_empty()
            && depth < MAX_DEPTH
            && causes.iter().all(|&cause| match self.standings[cause.variable()] {
                Standing::Covered => true,
                Standing::NotImplied => false,
                Standing::Unseen if trail.level(cause) == 0 => true,
                Standing::Unseen => {
                    let implied = self.levels[trail.level(cause) as usize]
                        && self.is_implied(cause, trail, clauses, depth + 1);
                    self.mark(
                        cause,
                        if implied { Standing::Covered } else { Standing::NotImplied },
                    );
                    implied
                }
            })
    }
}
