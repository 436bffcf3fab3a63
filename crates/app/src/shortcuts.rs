//! Every action that has a name: its label, its keys and when it can be used. The menus, the
//! keyboard and the list under Help all read this one table.

use controller::{Command, Setting};
use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::action::{Action, CameraMove};
use crate::dialogs::HelpPage;
use crate::scene::Scene;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    New,
    Open,
    SaveAs,
    Save,
    Quit,
    Redo,
    Undo,
    ToStart,
    ToEnd,
    TypeMove,
    Rematch,
    Resign,
    Hint,
    MoveNow,
    Pause,
    Players,
    SwapSides,
    EndTurn,
    Explore,
    Camera(CameraMove),
    MoveNumbers,
    Help(HelpPage),
}

/// Those with Shift come before their plain twins, which egui would match as well.
pub const WITH_KEYS: &[Item] = &[
    Item::New,
    Item::Open,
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
    Item::Camera(CameraMove::ZoomIn),
    Item::Camera(CameraMove::ZoomOut),
    Item::Camera(CameraMove::WholeBoard),
    Item::Camera(CameraMove::FitMarks),
    Item::Camera(CameraMove::LastMove),
    Item::MoveNumbers,
    Item::Help(HelpPage::Rules),
    Item::Quit,
];

impl Item {
    pub fn label(self, scene: &Scene) -> String {
        let texts = scene.texts;
        match self {
            Self::New => texts.menu_new(),
            Self::Open => texts.menu_open(),
            Self::Save => texts.action_save(),
            Self::SaveAs => texts.menu_save_as(),
            Self::Quit => texts.menu_quit(),
            Self::Undo => texts.action_undo(),
            Self::Redo => texts.action_redo(),
            Self::ToStart => texts.menu_to_start(),
            Self::ToEnd => texts.menu_to_end(),
            Self::TypeMove => texts.action_type_move(),
            Self::Rematch => texts.action_rematch(),
            Self::Resign => texts.action_resign(),
            Self::Hint => texts.action_hint(),
            Self::MoveNow if scene.controller.is_paused() => texts.action_go_on(),
            Self::MoveNow => texts.action_move_now(),
            Self::Pause => texts.action_pause(),
            Self::Players => texts.menu_players(),
            Self::SwapSides => texts.action_swap_sides(),
            Self::EndTurn => texts.action_end_turn(),
            Self::Explore => texts.action_explore(),
            Self::Camera(CameraMove::ZoomIn) => texts.action_zoom_in(),
            Self::Camera(CameraMove::ZoomOut) => texts.action_zoom_out(),
            Self::Camera(CameraMove::WholeBoard) => texts.action_whole_board(),
            Self::Camera(CameraMove::FitMarks) => texts.action_fit_marks(),
            Self::Camera(CameraMove::LastMove) => texts.action_last_move(),
            Self::MoveNumbers => texts.menu_move_numbers(),
            Self::Help(page) => page.title(texts),
        }
    }

    /// The platform's usual keys first.
    fn keys(self, os: OperatingSystem) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::New => vec![command(Key::N)],
            Self::Open => vec![command(Key::O)],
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
            Self::Help(HelpPage::Rules) => vec![plain(Key::F1)],
            Self::Hint => vec![command(Key::I)],
            Self::MoveNow => vec![command(Key::G)],
            Self::Pause => vec![command(Key::P)],
            Self::Players => vec![command(Key::K)],
            Self::EndTurn => vec![command(Key::E), command(Key::Enter)],
            Self::Explore => vec![command(Key::B)],
            Self::Resign | Self::SwapSides | Self::Help(_) => vec![],
        }
    }

    pub fn keys_text(self, ctx: &Context) -> String {
        let text = self.keys(ctx.os()).first().map(|keys| ctx.format_shortcut(keys));
        // egui spells these two out, in English.
        text.unwrap_or_default().replace("Plus", "+").replace("Minus", "−")
    }

    pub fn is_enabled(self, scene: &Scene) -> bool {
        let (game, table) = (scene.game(), scene.table());
        match self {
            Self::Resign | Self::Camera(_) | Self::MoveNumbers if game.as_five().is_none() => false,
            Self::EndTurn | Self::Explore if game.as_swamp().is_none() => false,
            Self::EndTurn => table.is_persons_turn() && game.ply() > 0,
            Self::Hint => table.is_persons_turn(),
            Self::MoveNow => table.is_computers_turn(),
            Self::Pause => table.is_computers_turn() && !scene.controller.is_paused(),
            Self::Undo | Self::ToStart => game.ply() > 0,
            Self::Redo | Self::ToEnd => game.ply() < game.line_len(),
            Self::Rematch => game.ending().is_some(),
            Self::TypeMove => game.ending().is_none(),
            Self::Resign => game.ending().is_none() && game.ply() > 0,
            Self::Camera(CameraMove::FitMarks | CameraMove::LastMove) => game.ply() > 0,
            _ => true,
        }
    }

    pub fn action(self, scene: &Scene) -> Action {
        match self {
            Self::New => Action::NewGame,
            Self::Open => Command::Open(None).into(),
            Self::Save => Command::Save.into(),
            Self::SaveAs => Command::SaveAs(None).into(),
            Self::Quit => Command::Quit.into(),
            Self::Undo => Command::Undo.into(),
            Self::Redo => Command::Redo.into(),
            Self::ToStart => Command::GoTo(0).into(),
            Self::ToEnd => Command::GoTo(usize::MAX).into(),
            Self::TypeMove => Action::TypeMove,
            Self::Rematch => Command::Rematch.into(),
            Self::Resign => Command::Resign.into(),
            Self::Hint => Command::Hint.into(),
            Self::MoveNow => Command::MoveNow.into(),
            Self::Pause => Command::Pause.into(),
            Self::Players => Action::Players,
            Self::SwapSides => Command::SwapSides.into(),
            Self::EndTurn => Command::Race(vec![swamp_game::Move::EndTurn]).into(),
            Self::Explore => Action::Explore,
            Self::Camera(movement) => Action::Camera(movement),
            Self::MoveNumbers => {
                Command::Set(Setting::MoveNumbers(!scene.settings().move_numbers)).into()
            }
            Self::Help(page) => Action::Help(page),
        }
    }

    /// Shows the item as whatever `widget` makes of its label.
    pub fn show(
        self,
        ui: &mut egui::Ui,
        scene: &Scene,
        widget: impl FnOnce(&mut egui::Ui, String) -> egui::Response,
    ) {
        if ui
            .add_enabled_ui(self.is_enabled(scene), |ui| widget(ui, self.label(scene)))
            .inner
            .clicked()
        {
            scene.send(self.action(scene));
        }
    }
}

pub fn listen(ctx: &Context, scene: &Scene) {
    let (os, typing) = (ctx.os(), crate::side_panel::is_typing(ctx));
    for &item in WITH_KEYS {
        if typing && matches!(item, Item::Undo | Item::Redo | Item::ToStart | Item::ToEnd) {
            continue;
        }
        for keys in item.keys(os) {
            let presses = ctx
                .input_mut(|input| input.count_and_consume_key(keys.modifiers, keys.logical_key));
            if item.is_enabled(scene) {
                (0..presses).for_each(|_| scene.send(item.action(scene)));
            }
        }
    }
}
