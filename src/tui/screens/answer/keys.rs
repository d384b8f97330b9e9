use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static ANSWER: Context = Context::new("Check my answer", &[
    bind(MOVES, "move; type the answer as in Edit, or paste it"),
    bind(BACKSPACE, "go back one cell and clear it"),
    bind(DELETE, "clear the cell"),
    bind(UNDO, "undo, redo"),
    bind(&[(Char('a'), Do::OtherAnswer), (Code(Enter), Do::OtherAnswer)], "the other answer: yours or the book's"),
    bind(&[(Char('n'), Do::New)], "start this answer afresh"),
    bind(&[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
]).with_footer(&[
    (&[Do::OtherAnswer], "other answer"),
    (&[Do::New], "start afresh"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Go(ScreenId::Diagnosis)], "diagnose"),
    (&[Do::Escape], "edit"),
]);
