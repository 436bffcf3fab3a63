//! Searching the comments of the whole tree.

use std::sync::mpsc::{self, Receiver};

use bondesjakk_core::NodeId;
use club::Game;
use controller::GoCommand;
use egui::*;
use game_record::{Cancelled, WalkProgress};

use super::line_name::{TWO_LINES, line_name};
use crate::scene::Scene;
use crate::widgets;

const MOST_LISTED: usize = 100;
const MOST_CHARS: usize = 100;

#[derive(Default)]
pub struct CommentSearch {
    text: String,
    /// Whether the findings are for this text and this tree.
    is_current: bool,
    wants_focus: bool,
    found: Option<Found>,
    under_way: Option<Search>,
}

#[derive(Default)]
struct Found {
    /// Each with the line of its comment that has the first word.
    first: Vec<(NodeId, String)>,
    count: usize,
}

struct Search {
    answer: Receiver<Found>,
    progress: WalkProgress,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl CommentSearch {
    /// The tree or a comment has changed.
    pub fn outdate(&mut self) {
        (self.is_current, self.under_way) = (false, None);
    }

    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, height: f32) {
        let texts = scene.texts;
        let field = widgets::text_field(&mut self.text).hint_text(texts.search_comments());
        let field = field.char_limit(MOST_CHARS).desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name(texts.search_comments());
        // A click on the tab would take the focus away again in its own frame.
        if !ui.input(|input| input.pointer.any_click()) && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.changed() {
            self.outdate();
        }
        self.keep_going(ui.ctx(), game);
        let Some(found) = &self.found else { return };
        let mut count = texts.search_found(found.count);
        if found.count > found.first.len() {
            count = format!("{count}. {}", texts.search_first(found.first.len()));
        }
        widgets::note(ui, count);
        ScrollArea::vertical().id_salt("found comments").max_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (id, words) in found.first.iter().filter(|(id, _)| game.record().contains(*id)) {
                let line = line_name(scene, game, *id, TWO_LINES);
                if widgets::two_line_row(ui, words, &line, *id == game.current()).clicked() {
                    scene.send(GoCommand::ToNode(*id));
                }
            }
        });
    }

    fn keep_going(&mut self, ctx: &Context, game: &Game) {
        if !std::mem::replace(&mut self.is_current, true) {
            let words = library::search_words(&self.text);
            self.found.take_if(|_| words.is_empty());
            self.under_way = (!words.is_empty()).then(|| start(ctx.clone(), game.clone(), words));
        }
        if let Some(Ok(found)) = self.under_way.as_ref().map(|search| search.answer.try_recv()) {
            (self.found, self.under_way) = (Some(found), None);
        }
    }
}

fn start(ctx: Context, game: Game, words: Vec<String>) -> Search {
    let ((sender, answer), progress) = (mpsc::channel(), WalkProgress::default());
    let search = Search { answer, progress: progress.clone() };
    // With no thread to be had, nothing is listed.
    let _ = std::thread::Builder::new().spawn(move || {
        if find(&game, &words, &progress).is_ok_and(|found| sender.send(found).is_ok()) {
            ctx.request_repaint();
        }
    });
    search
}

fn find(game: &Game, words: &[String], progress: &WalkProgress) -> Result<Found, Cancelled> {
    let (record, mut found) = (game.record(), Found::default());
    let has = |text: &str, words: &[String]| {
        let key = library::search_key(text);
        words.iter().all(|word| key.contains(word))
    };
    for (done, id) in record.positions().enumerate() {
        progress.step(done, record.len())?;
        let Some(comment) = record.comment(id).filter(|comment| has(comment, words)) else {
            continue;
        };
        found.count += 1;
        if found.first.len() < MOST_LISTED {
            let line = comment.lines().find(|line| has(line, &words[..1])).unwrap_or(comment);
            found.first.push((
                id,
                locale::one_line(&line.chars().take(2 * MOST_CHARS).collect::<String>()),
            ));
        }
    }
    Ok(found)
}
