//! Random keys, clicks, pastes, resizes and late reports. `BACKTRAIL_EVENTS` sets how many.
//! The seed fixes the input; when the workers' reports fall between it is up to their threads.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::tui::builtin;
use crate::tui::dialog::{Ask, Dialog, Prompt};
use crate::tui::keymap::{self, Command, KeyPattern};
use crate::tui::theme::{DARK, Depth, Theme};

const EVENTS_A_RUN: usize = 250;

#[derive(Clone, Debug)]
enum Poke {
    Key(KeyEvent),
    /// With its place as a share of the window.
    Mouse(MouseEventKind, Index, Index),
    Paste(String),
    Resize(u16, u16, Theme),
    /// Hear the workers, however long ago they spoke.
    Late,
}

fn key() -> impl Strategy<Value = KeyEvent> {
    // A test must not read the real clipboard.
    let bound: Vec<_> = keymap::keys_in(&keys::all_contexts())
        .filter(|it| it.0 != KeyPattern::Unbound && it.1 != Command::Paste)
        .collect();
    (select(bound), any::<u8>()).prop_map(|((key, _), pick)| match key {
        KeyPattern::Range(low, high) => {
            KeyCode::Char((low as u8 + pick % (high as u8 - low as u8 + 1)).into()).into()
        }
        _ => key.event().unwrap_or(KeyCode::Char(pick.into()).into()),
    })
}

fn poke() -> impl Strategy<Value = Poke> {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
    let buttons = vec![
        Down(MouseButton::Left),
        Down(MouseButton::Right),
        Drag(MouseButton::Left),
        ScrollUp,
        ScrollDown,
    ];
    let known =
        [TYPO, REGIONS, AGAINST_SCAN, THREE_SOLUTIONS[0], "1", "3", "64", "2 4 1 3", "\x1b[2J", ""];
    let boards = prop_oneof![any_small_puzzle(), any_queens(30)]
        .prop_map(|puzzle| crate::format::line(&puzzle));
    let several = Just(format!("{TYPO}\nnonsense\n{THREE_ANSWERS}"));
    let text = prop_oneof![select(known.map(String::from).to_vec()), boards, several, "\\PC{0,90}"];
    let theme = (
        select(vec![Depth::None, Depth::Named, Depth::True]),
        any::<bool>(),
        proptest::option::of((3..14u16, 6..28u16)),
    )
        .prop_map(|(depth, is_ascii, pixels)| {
            Theme::new(DARK, false, depth, is_ascii).with_pixels(pixels.map(Into::into))
        });
    let size = prop_oneof![20 => (36..130u16, 14..52u16), 1 => (0..=500u16, 0..=200u16)];
    prop_oneof![
        60 => key().prop_map(Poke::Key),
        1 => any::<char>().prop_map(|symbol| Poke::Key(KeyCode::Char(symbol).into())),
        12 => (select(buttons), any::<Index>(), any::<Index>()).prop_map(|(kind, x, y)| Poke::Mouse(kind, x, y)),
        2 => text.prop_map(Poke::Paste),
        4 => (size, theme).prop_map(|((width, height), theme)| Poke::Resize(width, height, theme)),
        20 => Just(Poke::Late),
    ]
}

fn runs() -> u32 {
    let events = std::env::var("BACKTRAIL_EVENTS").map_or(10_000, |events| events.parse().unwrap());
    (events / EVENTS_A_RUN) as u32
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(runs()) })]

    #[test]
    fn nothing_panics_and_undo_returns_to_the_start(pokes in prop::collection::vec(poke(), EVENTS_A_RUN)) {
        let mut app = Headless::new(Saved::default(), 80, 24, Duration::from_millis(5));
        let folder = tempfile::tempdir().unwrap();
        for poke in pokes {
            // Whatever gets typed at a prompt, no file outside the scratch folder is touched.
            if let Some(Dialog::Prompt(Prompt { ask: Ask::FileToOpen | Ask::FileToWrite(_) | Ask::FigureFile(..), input, .. })) = &mut app.app.workspace_mut().shared.dialog {
                *input = folder.path().join("puzzle.txt").display().to_string().into();
            }
            if let Some(Dialog::Commands(palette)) = &mut app.app.workspace_mut().shared.dialog {
                palette.choices.retain(|it| it.command != Command::Paste);
            }
            let area = app.frame.area;
            match poke {
                Poke::Key(key) => app.send(Event::Input(Input::Key(key))),
                Poke::Mouse(kind, x, y) => {
                    let [column, row] = [(x, area.width), (y, area.height)].map(|(at, of)| at.index(usize::from(of) + 1) as u16);
                    app.send(Event::Input(Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })))
                }
                Poke::Paste(text) => app.paste(&text),
                Poke::Resize(width, height, theme) => {
                    app.theme = theme;
                    app.resize(width, height)
                }
                Poke::Late => app.send(Event::Reported)}
            .wait_while_busy();
            let is_printable = app.draw().content.iter().all(|cell| !cell.symbol().contains(char::is_control));
            prop_assert!(is_printable);
        }
        for kind in Kind::ALL {
            app.app.turn_to(kind);
            (0..5).for_each(|_| _ = app.press(KeyCode::Esc));
            app.type_keys(&"u".repeat(EVENTS_A_RUN));
            prop_assert_eq!(app.app.document().puzzle(), &builtin::opening(kind));
        }
    }
}
