use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static SOLUTIONS: Context = Context::new("Solutions", &[
    bind(STEPS, "flip"),
    bind(PAGES, "ten back, on"),
    bind(ENDS, "the first, the last"),
    bind(&[(Char('g'), Do::GoTo)], "go to a solution by its number"),
    bind(ENTER, "show where the search finds it"),
    bind(&[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward)), (Char('<'), Do::Column(Back)), (Char('>'), Do::Column(Forward))], "scroll a large board"),
    bind(&[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
]).with_footer(&[
    (&[Do::Step(Back), Do::Step(Forward)], "flip"),
    (&[Do::GoTo], "go to"),
    (&[Do::Distinct], "distinct"),
    (&[Do::Accept], "find in the search"),
    (&[Do::Escape], "edit"),
    (&[Do::Write], "write"),
    (&[Do::Copy], "copy"),
]);

#[rustfmt::skip]
pub static QUEENS: Context = Context::new("Solutions", &[
    bind(&[(Char('f'), Do::Distinct)], "queens: all, or distinct up to symmetry"),
]).only_for(Kind::Queens);
