use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static RACE: Context = Context::new("Race", &[
    bind(&[(Char(' '), Do::RunOrPause)], "run, pause"),
    bind(SPEEDS, "faster, slower"),
    bind(ENDS, "start again, run to the finish"),
    bind(&[(Range('1', '9'), Do::Type('1'))], "put a strategy in or take it out"),
    bind(&[(Char('s'), Do::Strategy)], "put any strategy or mix in, or take it out"),
    bind(&[(Char('d'), Do::Part)], "where two first differ, and the cost; again for the next two"),
    bind(&[(Char('R'), Do::Go(ScreenId::Search)), (Code(Enter), Do::Go(ScreenId::Search))], "back to the search"),
    bind(&[(Char('G'), Do::Go(ScreenId::Compare))], "compare how their costs grow"),
]).with_footer(&[
    (&[Do::RunOrPause], "run"),
    (&[Do::Speed(Forward), Do::Speed(Back)], "speed"),
    (&[Do::Extreme(Forward)], "finish"),
    (&[Do::Strategy], "runners"),
    (&[Do::Part], "where they part"),
    (&[Do::Extreme(Back)], "again"),
    (&[Do::Escape], "back"),
]);
