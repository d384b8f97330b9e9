//! One solution of a plain queens board of any size, without a search.

/// Each row's column, from 0, in one solution of `n` queens. There is none for 2 or 3, and no
/// board of size 0.
pub fn place_queens(n: usize) -> Option<Vec<u32>> {
    let n = u32::try_from(n).ok().filter(|n| !matches!(n, 0 | 2 | 3))?;
    // Two staircases of knight's moves. For two remainders they would share a diagonal, and a few
    // queens at their ends change places.
    let mut first: Vec<_> = (1..n).step_by(2).collect();
    let mut second: Vec<_> = (0..n).step_by(2).collect();
    match n % 6 {
        2 => {
            second.swap(0, 1);
            second[2..].rotate_left(1);
        }
        3 => {
            first.rotate_left(1);
            second.rotate_left(2);
        }
        _ => {}
    }
    first.append(&mut second);
    Some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_queens_attack() {
        for n in (4..200).chain([1, 999_998, 999_999, 1_000_000]) {
            let columns = place_queens(n).unwrap();
            assert_eq!(columns.len(), n);
            let mut held = [vec![false; n], vec![false; 2 * n], vec![false; 2 * n]];
            for (row, col) in columns.into_iter().map(|col| col as usize).enumerate() {
                for (lines, line) in held.iter_mut().zip([col, row + col, n + row - col]) {
                    assert!(!std::mem::replace(&mut lines[line], true), "{n} queens, row {row}");
                }
            }
        }
    }

    #[test]
    fn the_smallest_boards_have_none() {
        assert_eq!([0, 2, 3].map(place_queens), [None, None, None]);
    }
}
