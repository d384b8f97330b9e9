//! Clauses, each watched at two of its literals.

use std::ops::Range;

use super::assignment::{Antecedent, Assignment, ClauseId, Conflict, Literal};

/// Learnt clauses that span at most this many levels are kept for good.
const LASTING_GLUE: u32 = 2;

#[derive(Clone, Copy)]
struct Header {
    start: u32,
    end: u32,
    /// How many levels it spanned when learnt; 0 for a rule of the puzzle.
    glue: u32,
    /// Whether it has explained a conflict since the last thinning.
    used: bool,
}

impl Header {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of its literals. While that holds, the clause need not be read.
    blocker: Literal,
}

/// The first two literals of a clause are the watched ones. When it forces one, that is the first.
#[derive(Clone)]
pub struct Clauses {
    headers: Vec<Header>,
    literals: Vec<Literal>,
    /// By literal.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(atoms: usize) -> Self {
        Self { headers: Vec::new(), literals: Vec::new(), watches: vec![Vec::new(); 2 * atoms] }
    }

    /// Adds a clause of at least two literals.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> ClauseId {
        let clause = ClauseId(self.headers.len() as u32);
        let start = self.literals.len() as u32;
        self.literals.extend_from_slice(literals);
        self.headers.push(Header { start, end: self.literals.len() as u32, glue, used: false });
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// The false literals that make up `antecedent`.
    #[inline]
    pub fn causes<'a>(&'a self, antecedent: &'a Antecedent) -> &'a [Literal] {
        match antecedent {
            Antecedent::Decision => &[],
            Antecedent::Rival(literal) => std::slice::from_ref(literal),
            Antecedent::Clause(clause) => {
                &self.literals[self.headers[clause.0 as usize].range()][1..]
            }
        }
    }

    #[inline]
    pub fn note_use(&mut self, antecedent: Antecedent) {
        if let Antecedent::Clause(clause) = antecedent {
            self.headers[clause.0 as usize].used = true;
        }
    }

    /// Visits the clauses that watch `falsified`, and puts what they force on the assignment.
    #[inline]
    pub fn propagate(
        &mut self,
        falsified: Literal,
        assignment: &mut Assignment,
    ) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut outcome = Ok(());
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if assignment.holds(watch.blocker) {
                continue;
            }
            let literals = &mut self.literals[self.headers[watch.clause.0 as usize].range()];
            let ([first, second], rest) = literals.split_first_chunk_mut().expect("two literals");
            (*first, *second) = (Literal(first.0 ^ second.0 ^ falsified.0), falsified);
            watch.blocker = *first;
            if assignment.holds(*first) {
                continue;
            }
            if let Some(open) = rest.iter_mut().find(|literal| !assignment.holds(!**literal)) {
                if assignment.holds(*open) {
                    watch.blocker = *open;
                    continue;
                }
                std::mem::swap(second, open);
                next -= 1;
                self.watches[second.index()].push(watches.swap_remove(next));
            } else if assignment.holds(!*first) {
                outcome = Err((*first, Antecedent::Clause(watch.clause)));
                break;
            } else {
                assignment.push(*first, Antecedent::Clause(watch.clause));
            }
        }
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// Forgets the less useful half of the learnt clauses, and all that `assignment` settles. That
    /// must hold no decision, and have had all its consequences drawn.
    pub fn thin(&mut self, assignment: &Assignment) {
        let mut headers = std::mem::take(&mut self.headers);
        let literals = std::mem::take(&mut self.literals);
        self.watches.iter_mut().for_each(Vec::clear);
        let lasting = headers.iter().filter(|header| header.glue <= LASTING_GLUE).count();
        headers.sort_by_key(|header| {
            (header.glue > LASTING_GLUE, !header.used, header.glue, header.range().len())
        });
        headers.truncate(lasting.midpoint(headers.len()));
        let mut open = Vec::new();
        for header in headers {
            let clause = &literals[header.range()];
            if !clause.iter().any(|&literal| assignment.holds(literal)) {
                open.clear();
                open.extend(clause.iter().filter(|&&literal| !assignment.holds(!literal)));
                self.add(&open, header.glue);
            }
        }
    }
}
