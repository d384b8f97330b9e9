use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static SOLUTIONS: Context = Context::new("Solutions", &[
    bind(PAGES, "ten back, on"),
    bind(ENDS, "the first, the last"),
    bind(&[(Char('g'), Do::GoTo)], "go to a solution by its number"),
    bind(ENTER, "show where the search finds it"),
    bind(&[(Shift(Left), Do::Column(Back)), (Shift(Right), Do::Column(Forward)), (Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward)), (Char('<'), Do::Column(Back)), (Char('>'), Do::Column(Forward))], "move the cursor"),
    bind(STEPS, "flip to the previous, next solution"),
    bind(&[(Char(' '), Do::Narrow(true)), (Char('x'), Do::Narrow(false))], "pin, forbid what is at the cursor; or click again, right click"),
    bind(DELETE, "let this cell go"),
    bind(UNDO, "undo, redo that"),
    bind(&[(Char('c'), Do::Finish)], "make the pins clues"),
    bind(&[(Char('s'), Do::Shares)], "the share of the solutions that has each option"),
    bind(&[(Char('r'), Do::Random)], "a random solution"),
    bind(&[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
]).with_footer(&[
    (&[Do::Step(Back), Do::Step(Forward)], "flip"),
    (&[Do::Narrow(true)], "pin"),
    (&[Do::Narrow(false)], "forbid"),
    (&[Do::Shares], "shares"),
    (&[Do::Random], "random"),
    (&[Do::Distinct], "distinct"),
    (&[Do::GoTo], "go to"),
    (&[Do::Accept], "find in the search"),
    (&[Do::Escape], "edit"),
    (&[Do::Write], "write"),
    (&[Do::Copy], "copy"),
]);

#[rustfmt::skip]
pub static QUEENS: Context = Context::new("Solutions", &[
    bind(&[(Char('f'), Do::Distinct)], "queens: all, or distinct up to symmetry"),
]).only_for(Kind::Queens);

#[rustfmt::skip]
pub static SUDOKU: Context = Context::new("Solutions", &[
    bind(VALUES, "sudoku: pin this value"),
    bind(&[(Char('-'), Do::Negate)], "sudoku: forbid the value typed next"),
]).only_for(Kind::Sudoku);
