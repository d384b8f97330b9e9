//! A dead end that propagation cannot see: some cells of a unit with too few values between them.

/// Whether some row, column or box cannot give each of its cells a value of its own.
#[cold]
pub fn is_crowded(candidates: &[u16; 81]) -> bool {
    let units: [fn(usize, usize) -> usize; 3] = [
        |row, place| 9 * row + place,
        |col, place| 9 * place + col,
        |block, place| 9 * (block / 3 * 3 + place / 3) + block % 3 * 3 + place % 3,
    ];
    units.iter().any(|cell| {
        (0..9).any(|unit| !can_fill(std::array::from_fn(|place| candidates[cell(unit, place)])))
    })
}

fn can_fill(candidates: [u16; 9]) -> bool {
    let mut matching = Matching { candidates, holders: [0; 9], held: 0 };
    (0..9).all(|cell| matching.serve(cell, &mut 0))
}

/// Values given out to the cells of one unit.
struct Matching {
    candidates: [u16; 9],
    /// For each value in `held`, the cell that has it.
    holders: [usize; 9],
    held: u16,
}

impl Matching {
    /// Finds the cell a value not yet `tried`, moving the value's holder on to another if need be.
    fn serve(&mut self, cell: usize, tried: &mut u16) -> bool {
        loop {
            let untried = self.candidates[cell] & !*tried;
            if untried == 0 {
                return false;
            }
            let free = untried & !self.held;
            let value = if free == 0 { untried } else { free }.trailing_zeros() as usize;
            *tried |= 1 << value;
            if free != 0 || self.serve(self.holders[value], tried) {
                self.holders[value] = cell;
                self.held |= 1 << value;
                return true;
            }
        }
    }
}
