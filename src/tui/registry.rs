//! The list of screens. A new one needs a row here, and its folder in `screens`.

/// Hands the list to the macro `$reader`. Each row has the screen's name, its folder and type
/// there, and its tab. Saved boards name a screen by its folder.
macro_rules! with_screens {
    ($reader:ident) => {
        $reader! {
            Edit: edit::EditScreen, Tab::Own;
            Rules: rules::RulesScreen, Tab::Under(ScreenId::Edit);
            Diagnosis: diagnosis::DiagnosisScreen, Tab::Under(ScreenId::Edit);
            Answer: answer::AnswerScreen, Tab::Under(ScreenId::Edit);
            Search: search::SearchScreen, Tab::Own;
            Race: race::RaceScreen, Tab::Under(ScreenId::Search);
            Compare: compare::CompareScreen, Tab::Under(ScreenId::Search);
            Solutions: solutions::SolutionsScreen, Tab::Own;
            Play: play::PlayScreen, Tab::Own;
            Path: path::PathScreen, Tab::InPlaceOf(ScreenId::Solutions);
            Shelf: shelf::ShelfScreen, Tab::Own;
        }
    };
}
pub(super) use with_screens;

/// How a screen shows in the top row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Own,
    /// It lights the tab of another.
    Under(ScreenId),
    /// While it is open, its tab replaces that of another.
    InPlaceOf(ScreenId),
}

macro_rules! screen_ids {
    ($($id:ident: $folder:ident::$screen:ident, $tab:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ScreenId {
            $($id),*
        }

        impl ScreenId {
            pub const ALL: &[Self] = &[$(Self::$id),*];

            pub fn name(self) -> &'static str {
                [$(stringify!($folder)),*][self as usize]
            }

            pub fn tab(self) -> Tab {
                [$($tab),*][self as usize]
            }
        }
    };
}
with_screens!(screen_ids);
