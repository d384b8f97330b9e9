//! Knowing the kinds of sudoku that have other rules, so that none is solved as if it were plain.

pub const KILLER: &str = "killer";
pub const JIGSAW: &str = "jigsaw";
pub const DIAGONAL: &str = "diagonal";

/// The start of a word, and the variant that it gives away.
const WORDS: [(&str, &str); 29] = [
    ("killer", KILLER),
    ("cages", KILLER),
    ("sumdoku", KILLER),
    ("jigsaw", JIGSAW),
    ("irregular", JIGSAW),
    ("squiggly", JIGSAW),
    ("nonomino", JIGSAW),
    ("diagonal", DIAGONAL),
    ("sudokux", DIAGONAL),
    ("xsudoku", DIAGONAL),
    ("windoku", "windoku"),
    ("hypersudoku", "windoku"),
    ("samurai", "samurai"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("thermo", "thermo"),
    ("kropki", "kropki"),
    ("sandwich", "sandwich"),
    ("arrowsudoku", "arrow"),
    ("greaterthan", "greater-than"),
    ("evenodd", "even-odd"),
    ("oddeven", "even-odd"),
    ("disjointgroups", "disjoint-groups"),
    ("coloursudoku", "disjoint-groups"),
    ("colorsudoku", "disjoint-groups"),
    ("consecutivesudoku", "consecutive"),
    ("renban", "renban"),
    ("germanwhispers", "whispers"),
];

pub fn refusal(name: &str) -> String {
    format!(
        "{name} sudoku is a variant that is not supported: only plain rules are (if this puzzle has them, remove what names the variant)"
    )
}

/// The variant that a title, a comment or a link names.
pub fn named_in(text: &str) -> Option<&'static str> {
    let text = text.to_ascii_lowercase();
    // A plain puzzle's clues often have a diagonal symmetry.
    let is_about_clues = ["symmetr", "pattern", "mirror"].iter().any(|word| text.contains(word));
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (0..words.len()).find_map(|index| {
        let (word, next) = (words[index], words.get(index + 1).copied().unwrap_or_default());
        // X-Wing is a technique, and "Sudoku X-Wing" a plain puzzle that needs it.
        let is_technique = words.get(index + 2).is_some_and(|after| {
            ["wing", "chain", "cycle"].iter().any(|name| after.starts_with(name))
        });
        let is_named = |start: &str| {
            word.starts_with(start) || !is_technique && start.strip_prefix(word) == Some(next)
        };
        let name = WORDS.iter().find(|(start, _)| is_named(start))?.1;
        (name != DIAGONAL || !is_about_clues).then_some(name)
    })
}

/// The variant that a JSON member, or an XML attribute or element, gives away.
pub fn of_field(name: &str, value: &str) -> Option<&'static str> {
    match name {
        _ if matches!(value.trim(), "false" | "0" | "no") => None,
        "cage" => Some(KILLER),
        _ if value.is_empty() => None,
        "arrows" => Some("arrow"),
        "regions" if value.len() >= 16 => Some(JIGSAW),
        "type" | "variant" if value.eq_ignore_ascii_case("x") => Some(DIAGONAL),
        "type" | "variant" | "kind" | "mode" | "name" | "title" | "description" | "rules" => {
            named_in(value)
        }
        _ => named_in(name).filter(|_| !value.contains(['.', ' '])),
    }
}

/// The variant of the grid above, if this line starts the list of its cages or regions.
pub fn appended(text: &str) -> Option<&'static str> {
    let first = text.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty())?;
    match first.to_ascii_lowercase().as_str() {
        "cage" | "cages" => Some(KILLER),
        "regions" => Some(JIGSAW),
        _ => None,
    }
}

/// Whether a grid is a map of regions: each value as often as in a solution, but side by side.
#[inline]
pub fn is_region_map(values: &[u8]) -> bool {
    // Every puzzle ends here, in a few vector instructions.
    if values.iter().fold(u8::MAX, |least, &value| least.min(value)) == 0 {
        return false;
    }
    let size = values.len().isqrt();
    let count = |value| values.iter().filter(|&&other| other == value).count();
    2 * values.windows(2).filter(|pair| pair[0] == pair[1]).count() >= values.len() - size
        && values.iter().all(|&value| count(value) == size)
}
