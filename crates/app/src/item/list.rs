use bondesjakk_formats::Export;

use super::teaching;
use crate::action::{CameraMove, HelpPage, Page, Teaching};
use crate::scene::Scene;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Home,
    /// Leaves Home or the map, for whatever lies on the table.
    Board,
    Friends,
    New,
    Open,
    MyGames,
    People,
    SaveAs,
    Save,
    Quit,
    Redo,
    Undo,
    RestoreLine,
    Merge,
    UndoMerge,
    ToStart,
    ToEnd,
    TypeMove,
    Rematch,
    Resign,
    Pass,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Hint,
    MoveNow,
    Pause,
    Players,
    SwapSides,
    Roll,
    EndTurn,
    PlayOn,
    Explore,
    Practise,
    Replay,
    Learn,
    Coach(Page),
    Solve,
    NextMistake,
    PreviousMistake,
    NextVariation,
    Turn,
    Mirror,
    Details,
    Threats,
    Export(Export),
    Teaching(Teaching),
    CopyMoves,
    CopySgf,
    Paste,
    Camera(CameraMove),
    MoveNumbers,
    Mute,
    Help(HelpPage),
}

impl Item {
    pub fn label(self, scene: &Scene) -> String {
        let texts = scene.texts;
        match self {
            Self::Home => texts.home_title(),
            Self::Board => texts.home_to_board(),
            Self::New => texts.menu_new(),
            Self::Friends => texts.friends_menu(),
            Self::Open => texts.menu_open(),
            Self::MyGames => texts.menu_my_games(),
            Self::People => texts.menu_people(),
            Self::Save => texts.action_save(),
            Self::SaveAs => texts.menu_save_as(),
            Self::Quit => texts.menu_quit(),
            Self::Undo => texts.action_undo(),
            Self::Redo => texts.action_redo(),
            Self::RestoreLine => texts.action_restore_line(),
            Self::Merge => texts.action_merge(),
            Self::UndoMerge => texts.action_undo_merge(),
            Self::ToStart => texts.menu_to_start(),
            Self::ToEnd => texts.menu_to_end(),
            Self::TypeMove => texts.action_type_move(),
            Self::Rematch => texts.action_rematch(),
            Self::Resign => texts.action_resign(),
            Self::Pass => texts.action_pass(),
            Self::OfferDraw => texts.action_offer_draw(),
            Self::AcceptDraw => texts.action_accept_draw(),
            Self::DeclineDraw => texts.action_decline_draw(),
            Self::Hint => texts.action_hint(),
            Self::MoveNow if scene.controller.is_paused() => texts.action_go_on(),
            Self::MoveNow => texts.action_move_now(),
            Self::Pause => texts.action_pause(),
            Self::Players => texts.menu_players(),
            Self::SwapSides => texts.action_swap_sides(),
            Self::EndTurn => texts.action_end_turn(),
            Self::Roll => texts.action_roll(),
            Self::PlayOn => texts.action_play_on(next_place(scene)),
            Self::Practise => texts.action_practise(),
            Self::Replay => texts.action_replay(),
            Self::Explore => texts.action_explore(),
            Self::Coach(Page::Review) => texts.action_review(),
            Self::Coach(Page::Analysis | Page::Variations) => texts.action_analysis(),
            Self::Coach(Page::ReviewByChosenEngine) => {
                let program = scene.settings().analysis_program();
                program.map_or_else(
                    || texts.action_review(),
                    |path| texts.action_review_by(locale::file_name(path)),
                )
            }
            Self::Coach(Page::Library) => texts.explorer_title(),
            Self::Coach(Page::Guess) => texts.action_guess(),
            Self::Coach(Page::Drill) => texts.action_drill(),
            Self::Turn => texts.action_turn(),
            Self::Mirror => texts.action_mirror(),
            Self::Details => texts.action_details(),
            Self::Coach(Page::Editor) => texts.action_edit(),
            Self::Learn => texts.action_learn(),
            Self::Solve => texts.action_solve(),
            Self::NextMistake => texts.action_next_mistake(),
            Self::PreviousMistake => texts.action_previous_mistake(),
            Self::NextVariation => texts.action_next_variation(),
            Self::Threats => texts.menu_threats(),
            Self::Export(format) => texts.export_format(format),
            Self::Teaching(what) => teaching::label(what, texts),
            Self::CopyMoves => texts.menu_copy_moves(),
            Self::CopySgf => texts.menu_copy_sgf(),
            Self::Paste => texts.menu_paste(),
            Self::Camera(CameraMove::ZoomIn) => texts.action_zoom_in(),
            Self::Camera(CameraMove::ZoomOut) => texts.action_zoom_out(),
            Self::Camera(CameraMove::WholeBoard) => texts.action_whole_board(),
            Self::Camera(CameraMove::FitMarks) => texts.action_fit_marks(),
            Self::Camera(CameraMove::LastMove) => texts.action_last_move(),
            Self::MoveNumbers => texts.menu_move_numbers(),
            Self::Mute => texts.action_mute(),
            Self::Help(page) => page.title(texts),
        }
    }
}

/// The place in Swamp that there would be to play on for.
fn next_place(scene: &Scene) -> usize {
    let view = scene.game().race_view().filter(|view| view.can_play_on());
    view.map_or(2, |view| view.finishers().count() + 1)
}
