//! From a conflict to the clause that prevents it.

use super::activity::Activity;
use super::assignment::{Antecedent, Assignment, Conflict, Literal};
use super::clauses::Clauses;

/// How far back the antecedents of a literal are followed to show that it is redundant.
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
    /// By atom.
    standings: Vec<Standing>,
    /// The atoms that are not `Unseen`.
    touched: Vec<usize>,
    /// By level, whether the clause has a literal there.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(atoms: usize) -> Self {
        Self {
            learnt: Vec::new(),
            standings: vec![Standing::Unseen; atoms],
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
        assignment: &Assignment,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> u32 {
        self.resolve(conflict, assignment, clauses);
        self.touched.iter().for_each(|&atom| activity.bump(atom));
        let glue = self.minimise(assignment, clauses);
        let highest =
            (1..self.learnt.len()).max_by_key(|&place| assignment.level(self.learnt[place]));
        if let Some(place) = highest {
            self.learnt.swap(1, place);
        }
        self.touched.drain(..).for_each(|atom| self.standings[atom] = Standing::Unseen);
        glue
    }

    #[inline]
    fn mark(&mut self, literal: Literal, standing: Standing) {
        self.standings[literal.atom()] = standing;
        self.touched.push(literal.atom());
    }

    /// Replaces literals of the latest level by their causes until only one is left.
    fn resolve(
        &mut self,
        (broken, mut antecedent): Conflict,
        assignment: &Assignment,
        clauses: &mut Clauses,
    ) {
        self.learnt.clear();
        self.learnt.push(broken);
        let mut unresolved = self.take_in(&[broken], assignment);
        for &literal in assignment.literals.iter().rev() {
            if !matches!(antecedent, Antecedent::Decision) {
                clauses.note_use(antecedent);
                unresolved += self.take_in(clauses.causes(&antecedent), assignment);
                antecedent = Antecedent::Decision;
            }
            if self.standings[literal.atom()] == Standing::Covered {
                unresolved -= 1;
                if unresolved == 0 {
                    self.learnt[0] = !literal;
                    return;
                }
                antecedent = assignment.antecedents[literal.atom()];
            }
        }
    }

    /// Adds those of earlier levels to the clause, and returns how many are of the latest.
    #[inline]
    fn take_in(&mut self, causes: &[Literal], assignment: &Assignment) -> usize {
        let mut latest = 0;
        for &cause in causes {
            if self.standings[cause.atom()] == Standing::Unseen && assignment.level(cause) > 0 {
                self.mark(cause, Standing::Covered);
                if assignment.level(cause) as usize == assignment.starts.len() {
                    latest += 1;
                } else {
                    self.learnt.push(cause);
                }
            }
        }
        latest
    }

    /// Drops the literals that the others imply, and returns the number of levels.
    fn minimise(&mut self, assignment: &Assignment, clauses: &Clauses) -> u32 {
        self.levels.clear();
        self.levels.resize(assignment.starts.len() + 1, false);
        self.learnt
            .iter()
            .for_each(|&literal| self.levels[assignment.level(literal) as usize] = true);
        let mut learnt = std::mem::take(&mut self.learnt);
        let first = learnt[0];
        learnt.retain(|&literal| {
            literal == first || !self.is_implied(literal, assignment, clauses, 0)
        });
        self.learnt = learnt;
        self.levels.iter().map(|&present| u32::from(present)).sum()
    }

    fn is_implied(
        &mut self,
        literal: Literal,
        assignment: &Assignment,
        clauses: &Clauses,
        depth: usize,
    ) -> bool {
        let causes = clauses.causes(&assignment.antecedents[literal.atom()]);
        !causes.is_empty()
            && depth < MAX_DEPTH
            && causes.iter().all(|&cause| match self.standings[cause.atom()] {
                Standing::Covered => true,
                Standing::NotImplied => false,
                Standing::Unseen if assignment.level(cause) == 0 => true,
                Standing::Unseen => {
                    let implied = self.levels[assignment.level(cause) as usize]
                        && self.is_implied(cause, assignment, clauses, depth + 1);
                    self.mark(
                        cause,
                        if implied { Standing::Covered } else { Standing::NotImplied },
                    );
                    implied
                }
            })
    }
}
