//! Every action that has a name: its label, its keys and when it can be used. The menus, the
//! keyboard and the list under Help all read this one table.

mod targets;

use bondesjakk_core::NodeId;
use bondesjakk_formats::Export;
use controller::{
    Command, FileCommand, GoCommand, Intent, ModeKind, PlayCommand, Setting, StudyCommand,
};
use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, Modifiers};
use table::GameKind;
use targets::{mistake_from, next_variation};

use crate::action::{Action, CameraMove, HelpPage, Page, Screen};
use crate::scene::Scene;
use crate::widgets;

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
    EndTurn,
    Explore,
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
    CopyMoves,
    CopySgf,
    Paste,
    Camera(CameraMove),
    MoveNumbers,
    Mute,
    Help(HelpPage),
}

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
            Self::Explore => texts.action_explore(),
            Self::Coach(Page::Review) => texts.action_review(),
            Self::Coach(Page::Analysis | Page::Variations) => texts.action_analysis(),
            Self::Coach(Page::Library) => texts.explorer_title(),
            Self::Coach(Page::Guess) => texts.action_guess(),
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
            | Self::Resign
            | Self::RestoreLine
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
            | Self::CopySgf => vec![],
        }
    }

    pub fn keys_text(self, ctx: &Context) -> String {
        let text = self.keys(ctx.os()).first().map(|keys| ctx.format_shortcut(keys));
        // egui spells these two out, in English.
        text.unwrap_or_default().replace("Plus", "+").replace("Minus", "−")
    }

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
            Self::EndTurn => &[Intent::EndTurn],
            Self::Coach(Page::Review) => &[Intent::Review],
            Self::Coach(Page::Analysis) | Self::Solve | Self::Details => &[Intent::Study],
            Self::Coach(Page::Guess) => &[Intent::Guess],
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
            || matches!(self, Coach(Page::Library | Page::Editor))
    }

    /// The conditions that are the window's own.
    fn suits_the_window(self, scene: &Scene) -> bool {
        let game = scene.game();
        let is_over = scene.table().ending().is_some();
        match self {
            Self::Learn | Self::Coach(_) | Self::Threats | Self::Explore
                if scene.controller.is_playing_online() =>
            {
                false
            }
            Self::Board => scene.screen != Screen::Table,
            Self::EndTurn => !scene.hides_position && !scene.is_rolling,
            Self::Undo | Self::Redo | Self::ToStart | Self::ToEnd | Self::Hint => {
                !scene.hides_position
            }
            Self::TypeMove => {
                !is_over
                    && !scene.settings().simple_view
                    && !scene.hides_position
                    && scene.controller.mode() == ModeKind::Play
            }
            Self::MyGames | Self::People => scene.controller.has_lasting_store(),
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
            Self::Explore => game.kind() == GameKind::Swamp,
            Self::Camera(CameraMove::FitMarks) => game.kind() == GameKind::Five && game.has_moves(),
            Self::Camera(CameraMove::LastMove) => game.kind() == GameKind::Five && game.step() > 0,
            Self::Camera(_) | Self::MoveNumbers | Self::Threats => game.kind() == GameKind::Five,
            _ => true,
        }
    }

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
            Self::Explore => Action::Explore,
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
