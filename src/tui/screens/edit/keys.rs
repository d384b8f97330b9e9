use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static EDIT: Context = Context::new("Edit", &[
    bind(MOVES, "move"),
    bind(BACKSPACE, "go back one cell and clear it"),
    bind(DELETE, "clear the cell"),
    bind(ENDS, "first cell, last cell"),
    bind(&[(Char('>'), Do::Shift(Forward)), (Char('<'), Do::Shift(Back)), (Code(Insert), Do::Shift(Forward))], "insert, delete a cell, shifting the rest"),
    bind(UNDO, "undo, redo"),
    bind(SIZES, "larger, smaller board"),
    bind(&[(Char('n'), Do::New)], "new: empty, built in or generated"),
    bind(&[(Char('t'), Do::Title)], "give it a title"),
    bind(&[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
    bind(&[(Char('a'), Do::Go(ScreenId::Answer))], "check my answer"),
    bind(&[(Char('r'), Do::Rules)], "sudoku: add cages, lines and other rules; queens: paint regions"),
    bind(&[(Char('f'), Do::FillMarks)], "show what fits in some solution, and the clues not needed"),
    bind(&[(Char('m'), Do::Symmetry)], "mirror the cursor: the next symmetry, or none"),
    bind(&[(Char('g'), Do::Finish)], "generate the rest, so that it has one solution"),
    bind(&[(Char('!'), Do::Recast)], "turn a clue into a player's entry, and play"),
    bind(LINKS, "next, previous doubtful cell of a picture"),
    bind(ENTER, "watch the search; while typing into an empty row, go to the next"),
]).with_footer(&[
    (&[Do::Accept], "search"),
    (&[Do::Go(ScreenId::Solutions)], "solutions"),
    (&[Do::Go(ScreenId::Play)], "play"),
    (&[Do::Go(ScreenId::Answer)], "answer"),
    (&[Do::Go(ScreenId::Diagnosis)], "diagnose"),
    (&[Do::New], "new"),
]);

#[rustfmt::skip]
pub static PAINTING: Context = Context::new("Painting regions", &[
    bind(&[(Range('a', 'z'), Do::Type('a')), (Range('A', 'Z'), Do::Type('A')), (Range('0', '9'), Do::Type('0'))], "paint that region and advance; or drag one out with the mouse"),
    bind(&[(Char('.'), Do::Blank), (Char(' '), Do::Blank)], "clear the square and advance"),
    bind(&[(Ctrl('u'), Do::History(Back))], "undo"),
    bind(&[(Code(Esc), Do::Rules)], "stop painting"),
]).taking_text().with_footer(&[
    (&[Do::Type('a')], "paint"),
    (&[Do::Blank], "clear"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Size(Forward), Do::Size(Back)], "size"),
    (&[Do::Rules], "done"),
]);
