use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static PLAY: Context = Context::new("Play", &[
    bind(&[(Shift(Left), Do::SelectColumn(Back)), (Shift(Down), Do::SelectRow(Forward)), (Shift(Up), Do::SelectRow(Back)), (Shift(Right), Do::SelectColumn(Forward))], "choose several cells"),
    bind(MOVES, "move"),
    bind(&[(Char('0'), Do::Type('0')), (Char('.'), Do::Clear), (Code(Backspace), Do::Clear), (Code(Delete), Do::Clear)], "clear the cell"),
    bind(UNDO, "undo, redo"),
    bind(&[(Char('i'), Do::Hint)], "hint: where, then why, then the move"),
    bind(&[(Char(';'), Do::OtherHints)], "list the other steps on offer; again for the next"),
    bind(&[(Char('!'), Do::Recast)], "turn a clue into an entry, or an entry into a clue"),
    bind(LINKS, "walk a hint's chain on, back"),
    bind(&[(Char('c'), Do::Check)], "check; again to show the mistakes"),
    bind(&[(Char('r'), Do::Rewind)], "rewind to the last solvable position"),
    bind(&[(Char('f'), Do::FillMarks)], "fill in pencil marks, or crosses"),
    bind(&[(Char('b'), Do::Colour)], "brush: the next of four colours, or none"),
    bind(&[(Char('t'), Do::Timer)], "timer on, off"),
    bind(&[(Char('a'), Do::Go(ScreenId::Answer))], "take these entries to Check my answer"),
    bind(&[(Char('n'), Do::New)], "a new puzzle"),
    bind(&[(Code(Enter), Do::Go(ScreenId::Search))], "search from here"),
]).with_footer(&[
    (&[Do::Hint], "hint"),
    (&[Do::Link(Back), Do::Link(Forward)], "link"),
    (&[Do::OtherHints], "others"),
    (&[Do::Check], "check"),
    (&[Do::Pencil], "pencil"),
    (&[Do::Queen], "queen"),
    (&[Do::Block], "cross"),
    (&[Do::FillMarks], "fill marks"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Escape], "edit"),
    (&[Do::New], "new"),
    (&[Do::Go(ScreenId::Search)], "search from here"),
]);

#[rustfmt::skip]
pub static SUDOKU: Context = Context::new("Playing sudoku", &[
    bind(VALUES, "enter a value, or a pencil mark"),
    bind(&[(Char('m'), Do::Pencil)], "pencil mode on, off"),
    bind(&[(Char('+'), Do::Value(Forward)), (Char('-'), Do::Value(Back))], "light the next, previous value"),
    bind(&[(Char(' '), Do::Select)], "add this cell to the chosen ones, or take it out; or drag"),
]).only_for(Kind::Sudoku);

#[rustfmt::skip]
pub static QUEENS: Context = Context::new("Playing queens", &[
    bind(&[(Char(' '), Do::Queen)], "put or remove a queen"),
    bind(&[(Char('x'), Do::Block)], "cross a square out, or uncross it; or drag"),
]).only_for(Kind::Queens);
