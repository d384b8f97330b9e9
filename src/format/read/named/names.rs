//! What the name of a column or a member says that it holds.

const PUZZLES: [&str; 9] =
    ["puzzle", "board", "grid", "quiz", "mission", "given", "clues", "region", "marks"];
const SOLUTIONS: [&str; 3] = ["solution", "answer", "solved"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Puzzle,
    Solution,
    /// A number that could be taken for a cell.
    Id,
    Other,
}

/// `name` is in small letters.
pub fn holds(name: &str) -> Holds {
    let is_among = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_label = ["id", "url", "name", "colors", "colours", "size", "type", "count", "number"]
        .iter()
        .any(|end| name.ends_with(end));
    match name {
        "id" | "index" | "idx" | "unnamed: 0" => Holds::Id,
        _ if name.ends_with("_id") => Holds::Id,
        _ if is_among(&SOLUTIONS) => Holds::Solution,
        _ if is_among(&PUZZLES) && (!is_label || name.ends_with("grid")) => Holds::Puzzle,
        _ => Holds::Other,
    }
}
