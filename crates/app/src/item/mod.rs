//! Every action that has a name: its label, its keys and when it can be used. The menus, the
//! keyboard and the list under Help all read this one table.

mod camera_buttons;
mod conditions;
mod keys;
mod list;
mod targets;
mod teaching;

use bondesjakk_core::NodeId;
use bondesjakk_formats::Export;
pub use camera_buttons::CAMERA_BUTTONS;
use controller::{Command, FileCommand, GoCommand, PlayCommand, Setting, StudyCommand};
pub use keys::WITH_KEYS;
pub use list::Item;
use targets::{mistake_from, next_variation};

use crate::action::{Action, Screen, SwampPage};
use crate::scene::Scene;
use crate::widgets;

impl Item {
    pub fn action(self, scene: &Scene) -> Action {
        match self {
            Self::Home => Action::Show(Screen::Home),
            Self::Board => Action::Show(Screen::Table),
            Self::New => Action::NewGame,
            Self::Friends => Action::Friends,
            Self::Open => FileCommand::Open(None).into(),
            Self::MyGames => Action::MyGames,
            Self::People => Action::People,
            Self::Save => FileCommand::Save.into(),
            Self::SaveAs => FileCommand::SaveAs(None).into(),
            Self::Quit => Command::Quit.into(),
            Self::Undo => GoCommand::Undo.into(),
            Self::Redo => GoCommand::Redo.into(),
            Self::RestoreLine => StudyCommand::RestoreLine.into(),
            Self::Merge => FileCommand::Merge(None).into(),
            Self::UndoMerge => StudyCommand::UndoMerge.into(),
            Self::ToStart => GoCommand::ToStep(0).into(),
            Self::ToEnd => GoCommand::ToStep(usize::MAX).into(),
            Self::TypeMove => Action::TypeMove,
            Self::Rematch => PlayCommand::Rematch.into(),
            Self::Resign => Action::Resign,
            Self::Pass => PlayCommand::Step(club::Move::Pass).into(),
            Self::OfferDraw | Self::AcceptDraw => PlayCommand::Draw.into(),
            Self::DeclineDraw => PlayCommand::Step(club::Move::DeclineDraw).into(),
            Self::Hint => PlayCommand::Hint.into(),
            Self::MoveNow => PlayCommand::MoveNow.into(),
            Self::Pause => PlayCommand::Pause.into(),
            Self::Players => Action::Players,
            Self::SwapSides => PlayCommand::SwapSides.into(),
            Self::EndTurn => PlayCommand::Race(vec![swamp_game::Move::EndTurn]).into(),
            Self::Roll => PlayCommand::Roll.into(),
            Self::PlayOn => PlayCommand::PlayOn.into(),
            Self::Explore => Action::Swamp(SwampPage::Explore),
            Self::Practise => Action::Swamp(SwampPage::Practice),
            Self::Replay => Action::Swamp(SwampPage::Replay),
            Self::Learn => Action::Show(Screen::Learn),
            Self::Coach(page) => Action::Coach(Some(page)),
            Self::Solve => Action::Solve,
            Self::Turn => StudyCommand::Turn(club::Turn::CLOCKWISE).into(),
            Self::Mirror => StudyCommand::Turn(club::Turn::MIRROR).into(),
            Self::Details => Action::Details,
            Self::NextMistake | Self::PreviousMistake => {
                let number = mistake_from(scene.controller, self == Self::NextMistake);
                GoCommand::ToReviewed(number.unwrap_or(0)).into()
            }
            Self::NextVariation => {
                let next = scene.game().club_game().and_then(next_variation);
                GoCommand::ToNode(next.unwrap_or(NodeId::START)).into()
            }
            Self::Threats => Setting::Threats(!scene.settings().threats).into(),
            Self::Export(format) => FileCommand::Export(format).into(),
            Self::Teaching(what) => Action::Teaching(what),
            Self::CopyMoves => FileCommand::Copy(Export::Moves).into(),
            Self::CopySgf => FileCommand::Copy(Export::Sgf).into(),
            Self::Paste => Action::Paste,
            Self::Camera(movement) => Action::Camera(movement),
            Self::MoveNumbers => Setting::MoveNumbers(!scene.settings().move_numbers).into(),
            Self::Mute => Setting::Muted(!scene.settings().is_muted()).into(),
            Self::Help(page) => Action::Help(page),
        }
    }

    pub fn show_icon(self, ui: &mut egui::Ui, scene: &Scene, glyph: widgets::Glyph) {
        if ui.layout().main_wrap && ui.available_size_before_wrap().x < widgets::ICON_SIZE {
            ui.end_row();
        }
        let shown = ui.add_enabled_ui(self.is_enabled(scene), |ui| {
            widgets::icon_button(ui, glyph, self.label(scene))
        });
        if shown.inner.clicked() {
            scene.send(self.action(scene));
        }
    }

    /// Shows the item as whatever `widget` makes of its label.
    pub fn show(
        self,
        ui: &mut egui::Ui,
        scene: &Scene,
        widget: impl FnOnce(&mut egui::Ui, String) -> egui::Response,
    ) {
        if widgets::enabled_if(ui, self.is_enabled(scene), self.label(scene), widget).clicked() {
            scene.send(self.action(scene));
        }
    }
}
