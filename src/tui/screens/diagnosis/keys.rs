use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static DIAGNOSIS: Context = Context::new("Diagnosis", &[
    bind(UP_DOWN, "preview a suggestion"),
    bind(PAGES, "a page up, down"),
    bind(ENTER, "apply it"),
    bind(DELETE, "on a sound puzzle, remove the clue that is not needed"),
    bind(UNDO, "undo, redo"),
    bind(&[(Char('a'), Do::Go(ScreenId::Answer))], "check my answer"),
]).with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "preview"),
    (&[Do::Accept], "apply"),
    (&[Do::History(Back)], "undo"),
    (&[Do::Go(ScreenId::Solutions)], "solutions"),
    (&[Do::Escape], "edit"),
]);
