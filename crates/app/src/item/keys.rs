//! Each item's keys.

use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::list::Item;
use crate::action::{CameraMove, HelpPage, Page};

/// Those with Shift come before their plain twins, which egui would match as well.
pub const WITH_KEYS: &[Item] = &[
    Item::Home,
    Item::Friends,
    Item::New,
    Item::Open,
    Item::MyGames,
    Item::People,
    Item::SaveAs,
    Item::Save,
    Item::Redo,
    Item::Undo,
    Item::ToStart,
    Item::ToEnd,
    Item::TypeMove,
    Item::Rematch,
    Item::Hint,
    Item::MoveNow,
    Item::Pause,
    Item::Players,
    Item::EndTurn,
    Item::Explore,
    Item::CopyMoves,
    Item::Paste,
    Item::Coach(Page::Review),
    Item::PreviousMistake,
    Item::NextMistake,
    Item::Coach(Page::Analysis),
    Item::Solve,
    Item::NextVariation,
    Item::Coach(Page::Library),
    Item::Coach(Page::Guess),
    Item::Threats,
    Item::Learn,
    Item::Camera(CameraMove::ZoomIn),
    Item::Camera(CameraMove::ZoomOut),
    Item::Camera(CameraMove::WholeBoard),
    Item::Camera(CameraMove::FitMarks),
    Item::Camera(CameraMove::LastMove),
    Item::MoveNumbers,
    Item::Mute,
    Item::Help(HelpPage::Rules),
    Item::Quit,
];

impl Item {
    /// The platform's usual keys first.
    pub fn keys(self, os: OperatingSystem) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            // macOS hides the app on Cmd+H.
            Self::Home => vec![shifted(Key::H)],
            Self::New => vec![command(Key::N)],
            Self::Friends => vec![shifted(Key::N)],
            Self::Open => vec![command(Key::O)],
            Self::MyGames => vec![plain(Key::F3)],
            Self::People => vec![plain(Key::F2)],
            Self::Save => vec![command(Key::S)],
            Self::SaveAs => vec![shifted(Key::S)],
            Self::Quit => vec![command(Key::Q), command(Key::W)],
            Self::Undo => vec![command(Key::Z)],
            Self::Redo if os == OperatingSystem::Windows => vec![command(Key::Y), shifted(Key::Z)],
            Self::Redo => vec![shifted(Key::Z), command(Key::Y)],
            Self::ToStart => vec![plain(Key::Home)],
            Self::ToEnd => vec![plain(Key::End)],
            Self::TypeMove => vec![command(Key::T)],
            Self::Rematch => vec![command(Key::R)],
            Self::Camera(CameraMove::ZoomIn) => vec![command(Key::Plus), command(Key::Equals)],
            Self::Camera(CameraMove::ZoomOut) => vec![command(Key::Minus)],
            Self::Camera(CameraMove::WholeBoard) => vec![command(Key::Num0)],
            Self::Camera(CameraMove::FitMarks) => vec![command(Key::F)],
            Self::Camera(CameraMove::LastMove) => vec![command(Key::L)],
            Self::MoveNumbers => vec![command(Key::Num1)],
            Self::Mute => vec![shifted(Key::M)],
            Self::Help(HelpPage::Rules) => vec![plain(Key::F1)],
            Self::Hint => vec![command(Key::I)],
            Self::MoveNow => vec![command(Key::G)],
            Self::Pause => vec![command(Key::P)],
            Self::Players => vec![command(Key::K)],
            Self::EndTurn => vec![command(Key::E), command(Key::Enter)],
            Self::Explore => vec![command(Key::B)],
            Self::Coach(Page::Review) => vec![plain(Key::F5)],
            Self::Coach(Page::Analysis) => vec![plain(Key::F6)],
            Self::Learn => vec![plain(Key::F4)],
            Self::Coach(Page::Library) => vec![command(Key::D)],
            Self::Coach(Page::Guess) => vec![command(Key::U)],
            Self::Solve => vec![command(Key::J)],
            Self::PreviousMistake => vec![plain(Key::F7)],
            Self::NextMistake => vec![plain(Key::F8)],
            Self::NextVariation => vec![plain(Key::F9)],
            Self::Threats => vec![command(Key::Num2)],
            Self::CopyMoves => vec![command(Key::C)],
            Self::Paste => vec![command(Key::V)],
            Self::Board
            | Self::Roll
            | Self::PlayOn
            | Self::Practise
            | Self::Replay
            | Self::Resign
            | Self::RestoreLine
            | Self::Merge
            | Self::UndoMerge
            | Self::Pass
            | Self::OfferDraw
            | Self::AcceptDraw
            | Self::DeclineDraw
            | Self::SwapSides
            | Self::Turn
            | Self::Mirror
            | Self::Details
            | Self::Help(_)
            | Self::Coach(_)
            | Self::Export(_)
            | Self::Teaching(_)
            | Self::CopySgf => vec![],
        }
    }

    pub fn keys_text(self, ctx: &Context) -> String {
        let text = self.keys(ctx.os()).first().map(|keys| ctx.format_shortcut(keys));
        // egui spells these two out, in English.
        text.unwrap_or_default().replace("Plus", "+").replace("Minus", "−")
    }
}
