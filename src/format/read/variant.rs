//! Knowing the puzzles that have other rules, so that none is solved as if it were plain.

use super::entry::{RULE_FLAGS, Wanted};
use crate::format::text::quoted;
use crate::puzzle::{Kind, Queens};

pub const KILLER: &str = "killer";
pub const JIGSAW: &str = "jigsaw";
pub const DIAGONAL: &str = "diagonal";

/// Names that mean nothing else, without their spaces and hyphens.
const SURE: [(&str, &str); 20] = [
    ("sumdoku", KILLER),
    ("killercage", KILLER),
    ("nonomino", JIGSAW),
    ("sudokux", DIAGONAL),
    ("xsudoku", DIAGONAL),
    ("windoku", "windoku"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("kropki", "kropki"),
    ("renban", "renban"),
    ("germanwhisper", "whispers"),
    ("disjointgroup", "disjoint-groups"),
    ("greaterthan", "greater-than"),
    ("evenodd", "even-odd"),
    ("oddeven", "even-odd"),
    ("littlekiller", "little killer"),
    ("extraregion", "extra-region"),
    ("knightsmove", "anti-knight"),
    ("kingsmove", "anti-king"),
];

/// Everyday words, which name a variant only beside "sudoku" or by themselves.
const PLAIN: [(&str, &str); 19] = [
    ("killer", KILLER),
    ("cage", KILLER),
    ("jigsaw", JIGSAW),
    ("irregular", JIGSAW),
    ("squiggly", JIGSAW),
    ("diagonal", DIAGONAL),
    ("hyper", "windoku"),
    ("samurai", "samurai"),
    ("thermo", "thermo"),
    ("thermometer", "thermo"),
    ("sandwich", "sandwich"),
    ("arrow", "arrow"),
    ("colour", "disjoint-groups"),
    ("color", "disjoint-groups"),
    ("consecutive", "consecutive"),
    ("palindrome", "palindrome"),
    ("whisper", "whispers"),
    ("skyscraper", "skyscraper"),
    ("xv", "XV"),
];
/// These are techniques, or too common, to raise a doubt.
const ONLY_BESIDE_SUDOKU: [&str; 3] = ["colour", "color", "skyscraper"];
const FILLERS: &str =
    "a the no daily puzzle puzzles grid easy medium hard expert type variant rules";

/// How plainly some words name a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Outright(&'static str),
    InDoubt(&'static str),
}

impl Naming {
    pub fn name(self) -> &'static str {
        let (Self::Outright(name) | Self::InDoubt(name)) = self;
        name
    }

    /// A refusal, or a note.
    pub fn verdict(self) -> Result<String, String> {
        match self {
            Self::Outright(name) => Err(refusal(name)),
            Self::InDoubt(name) => Ok(format!(
                "the title may mean {name} sudoku, but this was read with the plain rules"
            )),
        }
    }
}

pub fn refusal(name: &str) -> String {
    let cure = match RULE_FLAGS.iter().find(|flag| name.replace('-', "").starts_with(flag.0)) {
        Some((flag, _)) => format!("give --rule {flag}"),
        None => "give it as an f-puzzles link or in ISS notation".into(),
    };
    format!(
        "{name} sudoku is a variant, and only its clues could be read here: {cure} (if it has the plain rules, remove what names the variant)"
    )
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The number of stars that a title gives: `2 stars`, `stars: 2`, `2★`.
pub fn stars_in(text: &str) -> Option<u8> {
    let text = text.to_ascii_lowercase().replace('★', " star");
    let count = |word: &str| {
        word.parse()
            .ok()
            .or((1..).zip(["one", "two", "three", "four"]).find(|it| it.1 == word).map(|it| it.0))
    };
    // "Puzzle 3 Star Battle" gives none.
    words(&text.replace("star battle", "battle")).windows(2).find_map(|pair| match *pair {
        [number, "star" | "stars"] | ["stars", number] => {
            count(number).filter(|stars| (1..=Queens::MOST_STARS).contains(stars))
        }
        _ => None,
    })
}

/// The variant that a title, a comment or the path of a link names.
pub fn named_in(text: &str, kind: Kind) -> Option<Naming> {
    if kind == Kind::Queens || !text.contains(char::is_alphabetic) {
        return None;
    }
    let text = text.to_ascii_lowercase();
    // What follows is the setter's name.
    let words: Vec<_> =
        words(&text).into_iter().take_while(|&word| word != "by").take(200).collect();

    // A plain puzzle's clues often have a diagonal symmetry.
    let is_about_clues = || ["symmetr", "pattern", "mirror"].iter().any(|word| text.contains(word));
    let word = |index: usize| words.get(index).copied().unwrap_or_default();
    let naming = |index: usize| {
        let (own, next) = (word(index), word(index + 1));
        // X-Wing is a technique, and "Sudoku X-Wing" a plain puzzle that needs it.
        let is_technique =
            || ["wing", "chain", "cycle"].iter().any(|it| word(index + 2).starts_with(it));
        let is_sure = |name: &str| {
            name.as_bytes()[0] == own.as_bytes()[0]
                && (own.starts_with(name)
                    || name
                        .strip_prefix(own)
                        .is_some_and(|rest| rest == next.trim_end_matches('s'))
                        && !is_technique())
        };
        if let Some((_, name)) = SURE.iter().find(|(name, _)| is_sure(name)) {
            return Some(Naming::Outright(name));
        }
        let (stem, joined) = own.strip_suffix("sudoku").map_or((own, false), |stem| (stem, true));
        let singular = stem.trim_end_matches('s');
        let &(stem, name) = PLAIN.iter().find(|it| it.0 == singular || it.0 == stem)?;
        let is_filler = |it: &&str| {
            *it == own
                || it.starts_with(|c: char| c.is_ascii_digit())
                || FILLERS.split(' ').any(|filler| filler == *it)
        };
        match joined
            || [word(index.wrapping_sub(1)), next].iter().any(|it| it.starts_with("sudoku"))
        {
            _ if name == DIAGONAL && is_about_clues() => None,
            true if next.starts_with("sudoku") || joined || stem != "skyscraper" => {
                Some(Naming::Outright(name))
            }
            _ if ONLY_BESIDE_SUDOKU.contains(&stem) => None,
            _ if words.iter().all(is_filler) => Some(Naming::Outright(name)),
            _ => Some(Naming::InDoubt(name)),
        }
    };
    let namings: Vec<_> =
        (0..words.len()).filter(|&at| word(at).len() < 24).filter_map(naming).collect();
    namings.iter().find(|it| matches!(it, Naming::Outright(_))).or(namings.first()).copied()
}

/// A note or a refusal, if a field of JSON, CSV or XML says that there are other rules.
pub fn of_field(name: &str, value: &str, wanted: Wanted) -> Option<Result<String, String>> {
    // The user has said what the rules are.
    let kind = Some(wanted.kind)
        .filter(|_| wanted.options.rules == 0 && wanted.options.stars.is_none())?;
    let bare = value.trim_matches(|c: char| c.is_whitespace() || "[]{}\"".contains(c));
    let mentioned = |text| named_in(text, kind).map(Naming::name);
    let is_plain = |word: &&str| {
        "classic standard normal plain row rows column columns box boxes sudoku true"
            .split(' ')
            .any(|it| it.eq_ignore_ascii_case(word))
    };
    let variant = match name {
        _ if matches!(bare, "false" | "0" | "no" | "none" | "null")
            || bare.is_empty() && name != "cage" =>
        {
            None
        }
        "name" | "title" | "description" | "comment" => {
            return named_in(value, kind).map(Naming::verdict);
        }
        "stars" | "starcount" | "star_count" | "starsperline" if kind == Kind::Queens => {
            return (bare != "1").then(|| {
                Err("this board has several stars: give their number with --stars".into())
            });
        }
        _ if kind == Kind::Queens => None,
        "regions" if value.len() >= 16 => Some(JIGSAW),
        "type" | "variant" if bare.eq_ignore_ascii_case("x") => Some(DIAGONAL),
        "constraints" | "rules" | "variants" | "variant"
            if mentioned(value).is_none() && (name != "rules" || value.starts_with(['[', '{'])) =>
        {
            let unknown = words(bare).into_iter().find(|word| !is_plain(word))?;
            return Some(Err(format!(
                "this puzzle has a rule that is not supported: {}",
                quoted(unknown)
            )));
        }
        "constraints" | "rules" | "ruleset" | "variants" | "variant" | "type" | "kind" | "mode" => {
            mentioned(value)
        }
        _ if value.starts_with(['[', '{']) || !bare.contains(['.', ' ']) => {
            mentioned(name.strip_prefix("is").unwrap_or(name)).or(mentioned(name))
        }
        _ => None,
    };
    variant.map(|name| Err(refusal(name)))
}

/// The variant of the grid above, if this line starts the list of its cages or regions.
pub fn appended(text: &str) -> Option<&'static str> {
    let first = text.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty())?;
    let names = [("cage", KILLER), ("cages", KILLER), ("regions", JIGSAW)];
    names.into_iter().find(|it| it.0.eq_ignore_ascii_case(first)).map(|it| it.1)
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
