//! When each item can be used.

use controller::{Intent, ModeKind};
use table::GameKind;

use super::list::Item;
use super::targets::{mistake_from, next_variation};
use super::teaching;
use crate::action::{CameraMove, Page, Screen};
use crate::scene::Scene;

impl Item {
    /// What the controller must permit.
    fn intents(self) -> &'static [Intent] {
        match self {
            Self::Save | Self::SaveAs => &[Intent::Save],
            Self::Undo => &[Intent::Undo],
            Self::Redo => &[Intent::Redo],
            Self::RestoreLine => &[Intent::RestoreLine],
            Self::ToStart => &[Intent::Browse, Intent::Undo],
            Self::ToEnd => &[Intent::Browse, Intent::Redo],
            Self::NextMistake | Self::PreviousMistake | Self::NextVariation => &[Intent::Browse],
            Self::Rematch => &[Intent::Rematch],
            Self::Resign => &[Intent::Resign],
            Self::Pass => &[Intent::Pass],
            Self::OfferDraw => &[Intent::OfferDraw],
            Self::AcceptDraw | Self::DeclineDraw => &[Intent::AnswerDraw],
            Self::Hint => &[Intent::Hint],
            Self::MoveNow => &[Intent::MoveNow],
            Self::Pause => &[Intent::Pause],
            Self::Players | Self::SwapSides => &[Intent::ChangePlayers],
            Self::Roll => &[Intent::Roll],
            Self::PlayOn => &[Intent::PlayOn],
            Self::EndTurn => &[Intent::EndTurn],
            Self::Coach(Page::Review | Page::ReviewByChosenEngine) => &[Intent::Review],
            Self::Coach(Page::Analysis) | Self::Solve | Self::Details => &[Intent::Study],
            Self::Merge | Self::UndoMerge => &[Intent::Study],
            Self::Coach(Page::Guess | Page::Drill) => &[Intent::Guess],
            Self::Coach(Page::Editor) => &[Intent::Edit],
            Self::Export(_) | Self::CopyMoves | Self::CopySgf => &[Intent::Export],
            _ => &[],
        }
    }

    pub fn is_enabled(self, scene: &Scene) -> bool {
        self.intents().iter().all(|&intent| scene.controller.permits(intent))
            && (scene.screen == Screen::Table || self.works_without_board())
            && self.suits_the_window(scene)
    }

    /// Nothing else may touch a game that is out of sight.
    fn works_without_board(self) -> bool {
        use Item::*;
        let leaves_the_game = matches!(self, New | Friends | Open | Paste | Home | Board | Learn);
        leaves_the_game
            || matches!(self, MyGames | People | Quit | Mute | Help(_) | AcceptDraw | DeclineDraw)
            || matches!(self, Coach(Page::Library | Page::Editor) | Teaching(_))
    }

    /// The conditions that are the window's own.
    fn suits_the_window(self, scene: &Scene) -> bool {
        let game = scene.game();
        let is_over = scene.table().ending().is_some();
        match self {
            Self::Learn if scene.controller.online().is_alone_at_table() => true,
            Self::Learn | Self::Coach(_) | Self::Threats | Self::Explore
                if scene.controller.is_playing_online() =>
            {
                false
            }
            Self::Teaching(what) => teaching::is_enabled(what, scene),
            Self::Board => scene.screen != Screen::Table,
            Self::EndTurn => !scene.hides_position && !scene.is_rolling,
            Self::Undo | Self::Redo | Self::ToStart | Self::ToEnd | Self::Hint | Self::Roll => {
                !scene.hides_position
            }
            Self::TypeMove => {
                !is_over
                    && !scene.settings().simple_view
                    && !scene.hides_position
                    && matches!(scene.controller.mode(), ModeKind::Play | ModeKind::Study)
            }
            Self::MyGames | Self::People => scene.controller.has_lasting_store(),
            Self::UndoMerge => scene.controller.has_just_merged(),
            Self::Rematch => is_over,
            Self::Solve => !is_over,
            Self::Learn | Self::Coach(Page::Library) => scene.controller.mode() != ModeKind::Edit,
            Self::Turn | Self::Mirror => {
                scene.controller.permits(Intent::Study)
                    || scene.controller.mode() == ModeKind::Explore
            }
            Self::NextMistake | Self::PreviousMistake => {
                mistake_from(scene.controller, self == Self::NextMistake).is_some()
            }
            Self::NextVariation => game.club_game().and_then(next_variation).is_some(),
            Self::Explore | Self::Practise => game.kind() == GameKind::Swamp,
            Self::Replay => game.kind() == GameKind::Swamp && is_over,
            Self::Camera(CameraMove::FitMarks) => game.kind() == GameKind::Five && game.has_moves(),
            Self::Camera(CameraMove::LastMove) => game.kind() == GameKind::Five && game.step() > 0,
            Self::MoveNumbers | Self::Threats => game.kind() == GameKind::Five,
            _ => true,
        }
    }
}
