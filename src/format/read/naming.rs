//! The variants that words name, so that none is solved as if it were plain.

use crate::format::text::{has_digit, is_among, quoted, row_and_column};
use crate::puzzle::RuleKind::{self, *};
use crate::puzzle::{Kind, Puzzle, Queens, low_bits, ones};

/// The rules that can be added by name.
pub const RULE_FLAGS: [(&str, &[RuleKind]); 6] = [
    ("diagonal", &[RisingDiagonal, FallingDiagonal]),
    ("antiknight", &[AntiKnight]),
    ("antiking", &[AntiKing]),
    ("nonconsecutive", &[NonConsecutive]),
    ("disjoint", &[Disjoint]),
    ("windoku", &[Windoku]),
];

/// A variant's name; the words that mean nothing else, without spaces and hyphens; the everyday
/// words that mean it beside "sudoku" or alone; and the rules of which it must have one.
type Names = (&'static str, &'static [&'static str], &'static [&'static str], &'static [RuleKind]);

#[rustfmt::skip]
const VARIANTS: [Names; 23] = [
    ("killer", &["sumdoku", "killercage"], &["killer", "cage"], &[Cage, Sum, LittleKiller]),
    ("jigsaw", &["nonomino", "noboxes"], &["jigsaw", "irregular", "squiggly"], &[NoBoxes]),
    ("diagonal", &["sudokux", "xsudoku"], &["diagonal"], &[RisingDiagonal, FallingDiagonal, LittleKiller]),
    ("windoku", &["windoku"], &["hyper"], &[Windoku, Region]),
    ("anti-knight", &["antiknight", "knightsmove"], &[], &[AntiKnight]),
    ("anti-king", &["antiking", "kingsmove"], &[], &[AntiKing]),
    ("non-consecutive", &["nonconsecutive", "notconsecutive", "anticonsecutive"], &[], &[NonConsecutive, AllWhiteDots]),
    ("disjoint-groups", &["disjointgroup", "disjointset"], &["colour", "color"], &[Disjoint, Region]),
    ("kropki", &["kropki"], &[], &[WhiteDot, BlackDot, AllWhiteDots]),
    ("strict kropki", &["strictkropki"], &[], &[AllWhiteDots]),
    ("consecutive", &[], &["consecutive"], &[WhiteDot, Renban, NonConsecutive, AllWhiteDots]),
    ("renban", &["renban"], &[], &[Renban]),
    ("whispers", &["germanwhisper"], &["whisper"], &[Whisper]),
    ("greater-than", &["greaterthan"], &[], &[Greater, Thermometer]),
    ("even-odd", &["evenodd", "oddeven"], &[], &[Odd, Even, Candidates]),
    ("extra-region", &["extraregion"], &[], &[Region, Windoku]),
    ("samurai", &[], &["samurai"], &[]),
    ("thermo", &[], &["thermo", "thermometer"], &[Thermometer, SlowThermometer]),
    ("sandwich", &[], &["sandwich"], &[Sandwich]),
    ("arrow", &[], &["arrow"], &[Arrow, DoubleArrow]),
    ("palindrome", &[], &["palindrome"], &[Palindrome]),
    ("skyscraper", &[], &["skyscraper"], &[Skyscraper]),
    ("XV", &["strictxv"], &["xv"], &[Xv, AllXv]),
];
/// Unless "sudoku" stands beside them, these are techniques or everyday words.
const ONLY_BESIDE_SUDOKU: [&str; 3] = ["colour", "color", "skyscraper"];
const RATINGS: &str = "difficulty rating rate rated give gave gets deserves out review";
const PLAIN_RULES: &str =
    "classic standard normal plain row rows column columns box boxes sudoku true";
const FILLERS: &str =
    "a the no daily puzzle puzzles grid easy medium hard expert type variant rules";

/// The variants that some words name, surely or perhaps. There is a bit for each of [`VARIANTS`],
/// then one for Star Battle, and one for rules about cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    outright: u32,
    in_doubt: u32,
}

impl Naming {
    pub const NONE: Self = Self { outright: 0, in_doubt: 0 };
    const KILLER: Self = Self::outright(0);
    const JIGSAW: Self = Self::outright(1);
    const DIAGONAL: Self = Self::outright(2);
    pub const STAR_BATTLE: Self = Self::outright(VARIANTS.len());
    /// Rules about certain cells, in no notation that we read.
    const CELLS: Self = Self::outright(VARIANTS.len() + 1);

    const fn outright(place: usize) -> Self {
        Self { outright: 1 << place, in_doubt: 0 }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { outright: self.outright | other.outright, in_doubt: self.in_doubt | other.in_doubt }
    }

    pub fn is_outright(self) -> bool {
        self.outright != 0
    }

    fn doubted(self) -> Self {
        Self { outright: 0, in_doubt: self.outright }
    }

    /// Takes each doubtful name as meant, as it is in a field that lists rules.
    pub fn firmly(self) -> Self {
        Self { outright: self.outright | self.in_doubt, in_doubt: 0 }
    }

    /// What a title, a comment or the path of a link names.
    pub fn of(text: &str, kind: Kind) -> Self {
        if !text.contains(char::is_alphabetic) {
            return Self::NONE;
        }
        let mut text = text.to_ascii_lowercase();
        text.retain(|c| c != '\'');
        if kind == Kind::Queens {
            let letters = text.replace(|c: char| !c.is_ascii_alphabetic(), "");
            let is_named = ["starbattle", "twonottouch"].iter().any(|it| letters.contains(it));
            return if is_named { Self::STAR_BATTLE } else { Self::NONE };
        }
        // What follows "by" is the setter's name.
        let words: Vec<_> = words(&text).take_while(|&word| word != "by").take(200).collect();
        let places =
            (0..words.len()).filter(|&at| (2..24).contains(&words[at].len()) || words[at] == "x");
        let mut naming =
            places.filter_map(|at| Self::of_word(&words, at)).fold(Self::NONE, Self::and);
        // A plain puzzle's clues often have a diagonal symmetry.
        let is_symmetry =
            || ["symmetr", "pattern", "mirror"].iter().any(|word| text.contains(word));
        if naming != Self::NONE && text.contains("diagonal") && is_symmetry() {
            naming.outright &= !Self::DIAGONAL.outright;
            naming.in_doubt &= !Self::DIAGONAL.outright;
        }
        naming
    }

    fn of_word(words: &[&str], at: usize) -> Option<Self> {
        let word = |at: usize| words.get(at).copied().unwrap_or_default();
        let (own, next) = (word(at), word(at + 1));
        // X-Wing is a technique, and "Sudoku X-Wing" a plain puzzle that needs it.
        let is_technique =
            || ["wing", "chain", "cycle"].iter().any(|it| word(at + 2).starts_with(it));
        let ends_name =
            |rest: &str| (rest == next || rest == next.trim_end_matches('s')) && !is_technique();
        let is_sure = |name: &&str| {
            name.as_bytes()[0] == own.as_bytes()[0]
                && (own.starts_with(name) || name.strip_prefix(own).is_some_and(ends_name))
        };
        if let Some(place) = VARIANTS.iter().position(|it| it.1.iter().any(is_sure)) {
            return Some(Self::outright(place));
        }
        let stem = own.strip_suffix("sudoku").unwrap_or(own).trim_end_matches('s');
        let named = Self::outright(VARIANTS.iter().position(|it| it.2.contains(&stem))?);
        let is_filler = |it: &&str| {
            *it == own || it.starts_with(|c: char| c.is_ascii_digit()) || is_among(it, FILLERS)
        };
        let is_beside_sudoku = own.ends_with("sudoku")
            || next.starts_with("sudoku")
            || word(at.wrapping_sub(1)).starts_with("sudoku") && stem != "skyscraper";
        match is_beside_sudoku {
            false if ONLY_BESIDE_SUDOKU.contains(&stem) => None,
            false if !words.iter().all(is_filler) => Some(named.doubted()),
            _ => Some(named),
        }
    }

    /// What a line says of the grid above it, if it starts a list of cages or regions, or is a rule
    /// about some cells, such as `cage 15: r1c1 r1c2` or `r1c1 < r1c2`. Any other line that names
    /// several cells, or a cell and a value, raises a doubt.
    pub fn of_appendix(text: &str, kind: Kind) -> Self {
        let is_cell = |word: &&str| {
            row_and_column(word)
                .is_some_and(|(row, col)| row.parse::<u8>().is_ok() && col.len() < 3)
        };
        let is_rule = |word: &&str| {
            let mut names = RuleKind::ALL.iter().flat_map(|kind| kind.name().split([' ', '-']));
            names.any(|it| it.eq_ignore_ascii_case(word))
                || is_among(word, "total v quad ratio difference")
                || Self::of(word, kind) != Self::NONE
        };
        let (cells, others): (Vec<_>, Vec<_>) = words(text)
            .filter(|word| word.starts_with(char::is_alphabetic))
            .take(if has_digit(text) { 100 } else { 1 })
            .partition(is_cell);
        // Forums write their entries and deductions with these.
        let is_deduction = || {
            ["=>", "<>", "("].iter().any(|sign| text.contains(sign))
                || text.contains('=') && !text.contains('+') && others.is_empty()
        };
        let is_terse = others.len() <= 3 && others.iter().all(is_rule) && cells.len() < 30;
        let is_cell_rule = is_terse && cells.len() > usize::from(others.is_empty());
        match &*others.first().unwrap_or(&"").to_ascii_lowercase() {
            _ if kind == Kind::Queens => Self::NONE,
            _ if is_cell_rule && !is_deduction() => Self::CELLS,
            "cage" | "cages" if cells.is_empty() => Self::KILLER,
            "regions" if cells.is_empty() => Self::JIGSAW,
            _ if cells.len() > 1 || cells.len() == 1 && others.is_empty() => Self::CELLS.doubted(),
            _ => Self::NONE,
        }
    }

    /// What a field of JSON, CSV or XML names. Fails on a rule that we don't know.
    pub fn of_field(name: &str, value: &str, kind: Kind) -> Result<Self, String> {
        let bare = value.trim_matches(|c: char| c.is_whitespace() || "[]{}\"".contains(c));
        let mentioned = |text| Self::of(text, kind).firmly();
        let is_list = value.starts_with(['[', '{']);
        let is_unset = matches!(bare, "false" | "0" | "no" | "none" | "null");
        let lists_rules =
            matches!(name, "constraints" | "variants" | "variant") || name == "rules" && is_list;
        Ok(match name {
            _ if is_unset || bare.is_empty() && name != "cage" => Self::NONE,
            "name" | "title" | "description" | "comment" => Self::of(value, kind),
            _ if kind == Kind::Queens && STAR_FIELDS.contains(&name) => Self::STAR_BATTLE,
            "regions" if value.len() >= 16 && kind == Kind::Sudoku => Self::JIGSAW,
            "type" | "variant" if bare.eq_ignore_ascii_case("x") => Self::DIAGONAL,
            _ if lists_rules && kind == Kind::Sudoku && mentioned(value) == Self::NONE => {
                let unknown = words(bare).find(|word| !is_among(word, PLAIN_RULES));
                return unknown.map_or(Ok(Self::NONE), |word| Err(unsupported(word)));
            }
            "constraints" | "rules" | "ruleset" | "variants" | "variant" | "type" | "kind"
            | "mode" | "genre" => mentioned(value),
            _ if is_list || !bare.contains(['.', ' ']) => {
                mentioned(name).and(name.strip_prefix("is").map_or(Self::NONE, mentioned))
            }
            _ => Self::NONE,
        })
    }

    /// A refusal or a note, if `grid` lacks a rule that is named. Where the name may be no more
    /// than a title, `is_strict` is false.
    pub fn check(self, grid: &Puzzle, is_strict: bool) -> Result<Option<String>, String> {
        const OTHER_NOTATION: &str = "give it as an f-puzzles link or in ISS notation";

        let has = |kind: &RuleKind| grid.constraints().iter().any(|rule| rule.kind == *kind);
        let lacking = |places: u32| {
            let named = ones(u64::from(places) & low_bits(VARIANTS.len())).map(|at| VARIANTS[at]);
            named.filter(|variant| !variant.3.iter().any(has)).last().map(|variant| variant.0)
        };
        if self.outright & Self::CELLS.outright != 0 {
            return Err(format!(
                "a line near this sudoku gives rules about some cells, in a notation that is not known: {OTHER_NOTATION} (if it is no rule, start it with #)"
            ));
        }
        if let Some(name) = lacking(self.outright).filter(|_| is_strict) {
            let flag = RULE_FLAGS.iter().find(|flag| name.replace('-', "").starts_with(flag.0));
            let cure = flag.map_or(OTHER_NOTATION.into(), |flag| format!("give --rule {}", flag.0));
            return Err(format!(
                "{name} sudoku is a variant, and its rule could not be read here: {cure} (if it has no such rule, remove what names it)"
            ));
        }
        let doubt =
            lacking(self.outright).or(lacking(self.in_doubt).filter(|_| !grid.is_variant()));
        let note = doubt.map(|name| {
            format!("the title may mean {name} sudoku, but this was read without that rule")
        });
        let has_cells = self.in_doubt & Self::CELLS.outright != 0;
        Ok(note.or(has_cells.then(|| "left out the lines that speak of some of its cells".into())))
    }
}

/// The fields that give the number of stars.
pub const STAR_FIELDS: [&str; 4] = ["stars", "starcount", "star_count", "starsperline"];

pub fn unsupported(rule: &str) -> String {
    format!("this puzzle has a rule that is not supported: {}", quoted(rule))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a title names the puzzle without further rules.
pub fn is_plain(title: &str) -> bool {
    words(title).any(|word| is_among(word, "classic plain standard normal usual queens"))
}

/// The number of stars that a title gives: `2 stars`, `stars: 2`, `2★`. A rating is none.
pub fn stars_in(text: &str) -> Option<u8> {
    // "Puzzle 3 Star Battle" gives none.
    let text = Some(text).filter(|it| it.contains(['r', 'R', '★']))?.to_ascii_lowercase();
    let text = text.replace("star battle", "battle").replace('★', " star ");
    let spelt = |word| (1..).zip(["one", "two", "three", "four"]).find(|it| it.1 == word);
    let count = |pair: &[_]| match *pair {
        [number, "star" | "stars"] | ["stars", number] => {
            let stars = str::parse(number).ok().or(spelt(number).map(|it| it.0));
            stars.filter(|stars| (1..=Queens::MOST_STARS).contains(stars))
        }
        _ => None,
    };
    let clauses = text.split([',', ';', '|', '(', ')']).map(|it| words(it).collect::<Vec<_>>());
    let is_rating = |clause: &[&str]| clause.iter().any(|word| is_among(word, RATINGS));
    clauses.filter(|it| !is_rating(it)).find_map(|clause| clause.windows(2).find_map(count))
}
