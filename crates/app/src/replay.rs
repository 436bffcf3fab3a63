//! A game of five-in-a-row that plays through its line by itself, in a study.

use std::time::Duration;

use controller::{Controller, GoCommand, ModeKind, StudyCommand};
use egui::*;
use locale::args;

use crate::action::{Action, Teaching};
use crate::art::icons::{ON, TO_START};
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, BACK, Glyph, move_time};

const PLAY: Glyph = &[&[[-0.6, -0.9], [0.9, 0.0], [-0.6, 0.9], [-0.6, -0.9]]];
const PAUSE: Glyph = &[&[[-0.5, -0.9], [-0.5, 0.9]], &[[0.5, -0.9], [0.5, 0.9]]];

pub struct Replay {
    /// The mode that the user came from, while the page is open.
    came_from: Option<ModeKind>,
    is_playing: bool,
    move_time: Duration,
    /// The number of moves on the board, and since when it has been so.
    shown: Option<(usize, f64)>,
    /// The number of moves in the line, with the revision of the table that it was counted at.
    line_moves: Option<(u64, usize)>,
}

impl Default for Replay {
    fn default() -> Self {
        let move_time = move_time::USUAL;
        Self { came_from: None, is_playing: false, move_time, shown: None, line_moves: None }
    }
}

impl Replay {
    /// It begins at the position that is shown, or at the start if no move follows.
    pub fn open(&mut self, controller: &Controller) -> Vec<Action> {
        self.came_from.get_or_insert(controller.mode());
        let rewind = self.play(controller);
        [StudyCommand::Begin.into()].into_iter().chain(rewind).collect()
    }

    /// Gives the way back to where the user came from.
    pub fn close(&mut self) -> Option<Action> {
        (self.came_from.take()? != ModeKind::Study).then_some(Action::Coach(None))
    }

    pub fn move_time(&self) -> Duration {
        self.move_time
    }

    /// Gives the way to the start, if no move follows.
    fn play(&mut self, controller: &Controller) -> Option<Action> {
        (self.is_playing, self.shown) = (true, None);
        let is_at_end = controller.table().game().board_moves() >= self.line_moves(controller);
        is_at_end.then(|| GoCommand::ToMove(0).into())
    }

    fn line_moves(&mut self, controller: &Controller) -> usize {
        let revision = controller.revision();
        if let Some((_, moves)) = self.line_moves.filter(|&(counted, _)| counted == revision) {
            return moves;
        }
        let moves = controller.table().game().club_game().map_or(0, |game| {
            (0..game.line_len()).filter_map(|step| game.move_at(step)?.on_board()).count()
        });
        self.line_moves.insert((revision, moves)).1
    }

    /// Shows the page if it is open, and says whether it is.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        self.came_from.take_if(|_| !scene.controller.is_studying());
        if self.came_from.is_none() {
            return false;
        }
        let texts = scene.texts;
        let (number, moves) = (scene.game().board_moves(), self.line_moves(scene.controller));
        self.keep_playing(ui, scene, number, moves);
        if widgets::header(ui, texts.action_replay(), texts.autoplay_leave()).clicked() {
            scene.send(Action::Teaching(Teaching::EndReplay));
        }
        let about = [Some(texts.pairing(scene.table())), texts.occasion(scene.table())];
        widgets::note(ui, about.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        widgets::section(ui, texts.autoplay_move(args::AutoplayMove { moves, number }));
        self.slider(ui, scene, number, moves);
        self.buttons(ui, scene);
        move_time::choose(ui, texts, &mut self.move_time);
        ui.add_space(4.0);
        Item::Teaching(Teaching::Gif).show(ui, scene, |ui, _| ui.button(texts.autoplay_export()));
        ui.add_space(4.0);
        widgets::comment(ui, scene.game().comment().unwrap_or_default(), 200.0);
        true
    }

    fn keep_playing(&mut self, ui: &Ui, scene: &Scene, number: usize, moves: usize) {
        self.is_playing &= number < moves;
        if !self.is_playing || scene.is_behind_dialog {
            self.shown = None;
            return;
        }
        let now = ui.input(|input| input.time);
        self.shown.take_if(|(shown, _)| *shown != number);
        let (_, since) = *self.shown.get_or_insert((number, now));
        match self.move_time.as_secs_f64() - (now - since) {
            ..=0.0 => scene.send(GoCommand::ToMove(number + 1)),
            left => ui.ctx().request_repaint_after(Duration::from_secs_f64(left)),
        }
    }

    fn slider(&mut self, ui: &mut Ui, scene: &Scene, mut number: usize, moves: usize) {
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = Slider::new(&mut number, 0..=moves).show_value(false).trailing_fill(true);
        if ui.add(slider).accessible_name(scene.texts.autoplay_position()).changed() {
            self.is_playing = false;
            scene.send(GoCommand::ToMove(number));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        widgets::wrapped_row(ui, |ui| {
            for (item, glyph) in [(Item::ToStart, TO_START), (Item::Undo, BACK), (Item::Redo, ON)] {
                item.show_icon(ui, scene, glyph);
            }
            // One button for both, so that it keeps the keyboard.
            let (glyph, label) = match self.is_playing {
                true => (PAUSE, scene.texts.action_pause()),
                false => (PLAY, scene.texts.autoplay_play()),
            };
            if widgets::glyph_button(ui, glyph, label).clicked() {
                if self.is_playing {
                    self.is_playing = false;
                } else if let Some(rewind) = self.play(scene.controller) {
                    scene.send(rewind);
                }
                ui.ctx().request_repaint();
            }
        });
    }
}
