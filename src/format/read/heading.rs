//! What the comments and titles above a puzzle say about it.

use super::cells::sudoku;
use super::entry::Stated;
use super::naming::{self, Naming};
use crate::format::caption::Caption;
use crate::format::text::has_digit;
use crate::puzzle::Kind;

#[derive(Default)]
pub struct Heading {
    pub caption: Caption,
    /// A box shape or an alphabet holds for the next puzzle only. A variant's name lasts until a
    /// heading with no number in it. A heading such as "Classic" ends that and the stars.
    pub stated: Stated,
    /// Whether a puzzle has taken the caption, and no line has been added since.
    pub is_spent: bool,
    /// The last line that looked like a header of an `.sdk` file.
    header: Option<(char, String)>,
}

impl Heading {
    pub fn add(&mut self, text: &str, kind: Kind) {
        let has_number = has_digit(text);
        if std::mem::take(&mut self.is_spent) {
            self.header = None;
            if naming::is_plain(text) {
                self.stated = Stated::default();
            } else if !(has_number && self.stated.naming.is_outright()) {
                self.stated.naming = Naming::NONE;
            }
        }
        let after = |name: &str| {
            let mut words = text.split([' ', ',', ':', '=']).filter(|word| !word.is_empty());
            words.find(|word| word.eq_ignore_ascii_case(name)).and(words.next())
        };
        let mut stated = stated_by(text, kind);
        if has_number || text.contains('-') {
            stated.shape = after("box").and_then(|word| sudoku::box_shape(word).ok());
            stated.alphabet = after("alphabet").and_then(sudoku::alphabet);
        }
        self.stated = stated.or(self.stated);
        if self.add_header(text) {
            return;
        }

        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"=".contains(c));
        if let Some((label, rest)) = text.split_once(": ") {
            self.caption.offer(&label.to_ascii_lowercase(), rest);
        }
        let is_label = stated.shape.is_some()
            || is_report(text)
            || text.matches([',', ';', '\t']).count() > usize::from(text.contains(' '));
        if !is_label && text.contains(char::is_alphanumeric) {
            self.caption.title = None;
            self.caption.offer("title", text);
        }
    }

    /// Takes a line such as `#A Ruud`, if it follows another. One alone may be a title.
    fn add_header(&mut self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix(|c| "ABCDHLNSU".contains(c)) else { return false };
        if rest.starts_with(char::is_lowercase) && !rest.starts_with("http") {
            return false;
        }
        let own = (char::from(text.as_bytes()[0]), rest.to_owned());
        let Some(above) = self.header.replace(own.clone()) else { return false };
        self.caption.title.take_if(|title| title.starts_with(above.0) && title.ends_with(&above.1));
        for (tag, text) in [above, own] {
            match tag {
                'A' => self.caption.offer("author", &text),
                'D' => self.caption.offer("title", &text),
                _ => {}
            }
        }
        true
    }

    /// Ends the heading, and returns any words for the one puzzle that it stands above.
    #[inline]
    pub fn spend(&mut self) -> Option<Caption> {
        (self.stated.shape, self.stated.alphabet) = (None, None);
        (!std::mem::replace(&mut self.is_spent, true)).then(|| std::mem::take(&mut self.caption))
    }
}

/// What any words beside a puzzle may say of it.
pub fn stated_by(text: &str, kind: Kind) -> Stated {
    let stars = (kind == Kind::Queens).then(|| naming::stars_in(text)).flatten();
    Stated { stars, naming: Naming::of(text, kind), ..Stated::default() }
}

/// The text of a comment line.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark =
        ["#", "//", "/*", "%", "$", "; ", ";;"].into_iter().find(|mark| line.starts_with(mark))?;
    // Cells may be kept apart by semicolons, and a blocked square may be a hash.
    let is_record = || line.split(['\t', ',', ';']).nth(1).is_some_and(|it| it.len() > 80);
    let is_row = match mark {
        "#" if line[1..].starts_with(|c: char| c.is_ascii_digit()) => is_record(),
        "#" => line.contains('.') && line.chars().all(|c| "#.Q/|, \t".contains(c)),
        "; " | ";;" => !line.contains(|c: char| c.is_alphabetic()) || line.matches(';').count() > 2,
        _ => false,
    };
    (!is_row).then(|| line.trim_start_matches(|c| mark.contains(c)))
}

/// The name in a line such as `[Puzzle]`, in small letters.
pub fn section(line: &str) -> Option<String> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name =
        name.len() > 3 && name.chars().all(|c| c.is_ascii_alphabetic() || "/ ".contains(c));
    let is_row = name.split(' ').all(|word| word.len() < 2);
    (is_name && !is_row).then(|| name.to_ascii_lowercase())
}

/// Whether it is what a solver says of a puzzle, such as `Number of Givens: 25` or `3. Round: 1`.
pub fn is_report(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
    let is_verdict =
        ["Puzzle is ", "Puzzle has ", "There are "].iter().any(|it| line.starts_with(it));
    let is_label = |name: &str| name.chars().all(|c| c.is_alphabetic() || " /".contains(c));
    is_verdict && line.ends_with('.')
        || line.ends_with(" seconds.")
        || line.split_once(": ").is_some_and(|(name, _)| is_label(name))
}

/// Whether it is a section of pencil marks or colours, which no reader takes.
pub fn is_notes(name: &str) -> bool {
    ["pencilmarks", "pencil marks", "colours", "colors", "candidates", "notes"].contains(&name)
}

/// Whether a line has words in it, and nothing that could be a puzzle or a row of one.
pub fn is_prose(line: &str) -> bool {
    let has_word = line.split(|c: char| !c.is_lowercase()).any(|run| run.len() > 2);
    has_word && !may_be_puzzle(line) && line.matches(|c: char| ".0".contains(c)).count() < 9
}

/// Whether a line that no reader took has a word that could be a damaged puzzle, or a piece of one:
/// a run of digits and one sort of blank, or a long one with no words in it, as links are packed.
pub fn may_be_puzzle(line: &str) -> bool {
    let is_damaged = |word: &str| {
        let count = |is: fn(&u8) -> bool| word.bytes().filter(is).count();
        let (digits, length) = (count(u8::is_ascii_digit), word.len());
        let others = word.bytes().filter(|it| !it.is_ascii_digit()).take(8);
        let blanks = others.map(|it| word.bytes().filter(|&c| c == it).count()).max().unwrap_or(0);
        let is_cells =
            (length == 16 || length > 30) && digits > 1 && 8 * (digits + blanks) >= 7 * length;
        let has_words = word.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > 3);
        let is_packed = length >= if word.contains("://") { 120 } else { 32 }
            && 10 * count(u8::is_ascii) > 9 * length
            && count(u8::is_ascii_alphanumeric) > 2
            && (!has_words || 4 * count(u8::is_ascii_uppercase) >= length);
        (is_cells || is_packed) && !is_hash(word)
    };
    let words = line.split(|c: char| c.is_whitespace() || "\"=,;".contains(c));
    // A title may have a ruled line round it.
    words.map(|word| word.trim_matches(['-', '*', '~'])).any(|it| it.len() > 15 && is_damaged(it))
}

pub fn is_hash(field: &str) -> bool {
    let digits = || field.bytes().filter(|&byte| byte != b'-');
    matches!(digits().count(), 32 | 40 | 56 | 64 | 128)
        && digits().all(|byte| byte.is_ascii_hexdigit())
        && digits().filter(u8::is_ascii_alphabetic).count() > 2
        && digits().any(|byte| matches!(byte, b'1'..=b'9'))
}
