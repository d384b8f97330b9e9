use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static SHELF: Context = Context::new("Shelf", &[
    bind(UP_DOWN, "choose"),
    bind(PAGES, "a page up, down"),
    bind(ENDS, "the first, the last"),
    bind(ENTER, "open it, with its progress"),
    bind(&[(Char('/'), Do::Filter), (Char('f'), Do::Filter)], "filter"),
    bind(&[(Char('x'), Do::Clear), (Code(Delete), Do::Clear)], "delete it from the shelf"),
    bind(&[(Char('u'), Do::History(Back))], "bring back what was deleted"),
    bind(&[(Code(Left), Do::Column(Back)), (Code(Right), Do::Column(Forward))], "the shelf, or the file last opened"),
]).with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "choose"),
    (&[Do::Accept], "open"),
    (&[Do::Filter], "filter"),
    (&[Do::Clear], "delete"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Column(Back), Do::Column(Forward)], "shelf or file"),
    (&[Do::Escape], "back"),
]);

#[rustfmt::skip]
pub static FILTERING: Context = Context::new("Filtering the shelf", &[
    bind(&[(Text, Do::Type(' ')), (Code(Backspace), Do::Backspace)], "part of a title or an author, 9x9, a rating, sudoku, queens, new, begun or solved"),
    bind(&[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward))], "choose"),
    bind(&[(Code(Enter), Do::Accept), (Code(Delete), Do::Clear)], "open it, delete it"),
    bind(&[(Ctrl('u'), Do::History(Back))], "bring back what was deleted"),
]).taking_text().with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "choose"),
    (&[Do::Accept], "open"),
    (&[Do::Clear], "delete"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Escape], "show all"),
]);
