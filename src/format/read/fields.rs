//! Cutting a line of a table into its fields.

use std::io::{Cursor, SeekFrom};

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The delimiter of a line. Beside tabs or semicolons, a comma may be a decimal point.
pub fn delimiter(line: &str) -> Option<char> {
    let counts = DELIMITERS
        .map(|it| (line.bytes().filter(|&byte| char::from(byte) == it).count().min(3), it));
    counts.into_iter().rev().max_by_key(|it| it.0).filter(|it| it.0 > 0).map(|it| it.1)
}

/// Whether a field has what any way of writing a board has: a blank, or a symbol twice running.
pub fn may_be_board(field: &str) -> bool {
    let is_word = |c: char| c.is_alphabetic() || c == ' ';
    field.len() > 30
        || field.contains(['/', '\n', '['])
        || field.len() > 15 && !field.chars().all(is_word) && !field.contains(' ')
}

/// Keeps its parser, which is slow to make.
#[derive(Default)]
pub struct Splitter {
    parser: Option<(char, csv::Reader<Cursor<Vec<u8>>>)>,
    record: csv::StringRecord,
}

impl Splitter {
    pub fn split(&mut self, text: &str, delimiter: char) -> impl Iterator<Item = &str> {
        self.parser.take_if(|parser| parser.0 != delimiter);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            (
                delimiter,
                builder
                    .delimiter(delimiter as u8)
                    .has_headers(false)
                    .flexible(true)
                    .from_reader(Cursor::default()),
            )
        });
        parser.get_mut().get_mut().clear();
        parser.get_mut().get_mut().extend(text.as_bytes());
        let read = parser
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| parser.read_record(&mut self.record));
        self.record.iter().filter(move |_| matches!(read, Ok(true)))
    }
}
