//! Which atom to decide next: the one most involved in recent conflicts.

/// How much each conflict outweighs the one before.
const GROWTH: f64 = 1.04;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

/// A binary max-heap of atoms by score.
#[derive(Clone)]
pub struct Activity {
    scores: Vec<f64>,
    heap: Vec<u32>,
    /// By atom, its place in `heap`.
    places: Vec<u32>,
    bump: f64,
}

impl Activity {
    pub fn new(scores: Vec<f64>) -> Self {
        let atoms = scores.len();
        let mut activity =
            Self { scores, heap: Vec::new(), places: vec![ABSENT; atoms], bump: 1.0 };
        (0..atoms).for_each(|atom| activity.insert(atom));
        activity
    }

    #[inline]
    pub fn insert(&mut self, atom: usize) {
        if self.places[atom] == ABSENT {
            self.heap.push(atom as u32);
            self.rise(atom, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()? as usize;
        let best = self.heap.first().map_or(last, |&best| best as usize);
        if best != last {
            self.sink(last);
        }
        self.places[best] = ABSENT;
        Some(best)
    }

    #[inline]
    pub fn bump(&mut self, atom: usize) {
        self.scores[atom] += self.bump;
        if self.places[atom] != ABSENT {
            self.rise(atom, self.places[atom] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.bump *= GROWTH;
        if self.bump > RESCALE_AT {
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_AT);
            self.bump /= RESCALE_AT;
        }
    }

    #[inline]
    fn score_at(&self, place: usize) -> f64 {
        self.scores[self.heap[place] as usize]
    }

    #[inline]
    fn put(&mut self, atom: usize, place: usize) {
        self.heap[place] = atom as u32;
        self.places[atom] = place as u32;
    }

    #[inline]
    fn rise(&mut self, atom: usize, mut place: usize) {
        while place > 0 && self.score_at((place - 1) / 2) < self.scores[atom] {
            self.put(self.heap[(place - 1) / 2] as usize, place);
            place = (place - 1) / 2;
        }
        self.put(atom, place);
    }

    /// Lets `atom` down from the top.
    fn sink(&mut self, atom: usize) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
            let child = if self.score_at(right) > self.score_at(left) { right } else { left };
            if self.score_at(child) <= self.scores[atom] {
                break;
            }
            self.put(self.heap[child] as usize, place);
            place = child;
        }
        self.put(atom, place);
    }
}
