//! A rule along a line, as an automaton that is unrolled over its cells: each way to keep the rule is
//! a path through layers of states, with a value on each edge.
use std::collections::BTreeMap;

use super::store::Store;
use crate::model::choice::Variable;
use crate::puzzle::Memory;

#[derive(Clone, Debug)]
pub struct Automaton {
    pub cells: Vec<Variable>,
    /// For each cell, the edges that its values stand on: from a state, to a state, and the values.
    layers: Vec<Vec<(u32, u32, u32)>>,
    /// State 0 is the start, and all that end well are state 1.
    states: usize,
}

impl Automaton {
    pub fn new(
        cells: Vec<Variable>,
        size: usize,
        step: impl Fn(Memory, usize, usize) -> Option<Memory>,
        accepts: impl Fn(Memory) -> bool,
    ) -> Self {
        let mut levels = vec![vec![Memory::default()]];
        for place in 0..cells.len() {
            let next = |&memory: &Memory| {
                (1..=size).filter_map(|value| step(memory, place, value)).collect::<Vec<_>>()
            };
            let mut level: Vec<_> = levels[place].iter().flat_map(next).collect();
            level.sort_unstable();
            level.dedup();
            levels.push(level);
        }
        // From the end, memories with the same ways on become one state, and those with none go.
        let ends = levels.pop().unwrap_or_default().into_iter().filter(|&memory| accepts(memory));
        let mut later: BTreeMap<_, _> = ends.map(|memory| (memory, 1)).collect();
        let (mut layers, mut states) = (vec![Vec::new(); cells.len()], 2);
        for (place, level) in levels.into_iter().enumerate().rev() {
            let (mut known, mut numbers) = (BTreeMap::new(), BTreeMap::new());
            for memory in level {
                let mut ways = BTreeMap::<u32, u32>::new();
                for value in 1..=size {
                    step(memory, place, value)
                        .and_then(|next| later.get(&next))
                        .into_iter()
                        .for_each(|&to| *ways.entry(to).or_default() |= 1 << value);
                }
                if !ways.is_empty() {
                    let number = *known.entry(ways).or_insert_with_key(|ways| {
                        let from = if place == 0 { 0 } else { states };
                        layers[place].extend(ways.iter().map(|(&to, &values)| (from, to, values)));
                        states += 1;
                        from
                    });
                    numbers.insert(memory, number);
                }
            }
            later = numbers;
        }
        Self { cells, layers, states: states as usize }
    }

    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        // Bit 0 is for a state that the start reaches, and bit 1 for one that also reaches the end.
        let mut marks = smallvec::SmallVec::<[u8; 512]>::from_elem(0, self.states);
        let marks = &mut marks[..];
        marks[0] = 1;
        for (&cell, edges) in self.cells.iter().zip(&self.layers) {
            let held = store.get(cell);
            edges.iter().for_each(|&(from, to, values)| {
                marks[to as usize] |= marks[from as usize] & u8::from(values & held != 0)
            });
        }
        marks[1] *= 3;
        for (&cell, edges) in self.cells.iter().zip(&self.layers).rev() {
            let (held, mut kept) = (store.get(cell), 0);
            for &(from, to, values) in edges {
                let is_live =
                    marks[from as usize] & marks[to as usize] >> 1 & u8::from(values & held != 0);
                marks[from as usize] |= is_live << 1;
                kept |= values * u32::from(is_live);
            }
            store.keep(cell, kept);
        }
        Some(())
    }
}
