//! The card for a finished game. It stands beside the board, so the winning row stays in view.

use coach::Rating;
use coach::farm::{Animal, Mood};
use controller::{Intent, PlayCommand};
use egui::accesskit::Live;
use egui::*;
use store::{LadderGame, Victory};
use table::{Control, Game, Handicap, Player, Table};

use crate::action::Page;
use crate::art::animals::portrait;
use crate::art::svg::{Drawing, drawing};
use crate::item::Item;
use crate::outcome::Outcome;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, Weight, big_button};

/// `rating` is the one that the game gave, if it did.
pub fn show(ui: &mut Ui, scene: &Scene, outcome: Outcome, rating: Option<Rating>) {
    let (texts, colours) = (scene.texts, palette(ui.visuals()));
    let (fill, picture, kind_word) = match outcome {
        Outcome::PersonWon => {
            (colours.gold_wash, Some(drawing!("icons/cup")), Some(texts.result_won()))
        }
        Outcome::PeopleLost => {
            (colours.sky_wash, Some(drawing!("icons/thumbs-up")), Some(texts.result_lost()))
        }
        Outcome::Draw => (colours.accent_wash, None, Some(texts.result_draw())),
        Outcome::ComputersOnly => (colours.accent_wash, None, None),
    };
    let rated = rating.map(|rating| texts.rated(rating.points.to_string()));
    let spoken = [kind_word.clone(), rated.clone()].into_iter().flatten().collect::<Vec<_>>();
    widgets::announce(ui, "result", ui.max_rect(), &spoken.join(" "), Live::Polite);
    Frame::new().fill(fill).corner_radius(12).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        headline(ui, scene, picture, kind_word);
        buttons(ui, scene, outcome);
        // It comes a moment after the result, and must not move the buttons.
        if let Some(rated) = rated {
            ui.add(Label::new(RichText::new(rated).small()).wrap());
        }
    });
}

fn headline(ui: &mut Ui, scene: &Scene, picture: Option<Drawing>, kind_word: Option<String>) {
    let status = scene.texts.status_for(scene.table(), scene.controller.own_seat());
    let side = if ui.available_width() < 220.0 { 36.0 } else { 56.0 };
    ui.horizontal_top(|ui| {
        if let Some(picture) = picture {
            let (_, rect) = ui.allocate_space(Vec2::splat(side));
            picture.paint(ui, rect);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let size = if status.chars().count() > 16 { 17.0 } else { 22.0 };
            ui.add(Label::new(RichText::new(status).font(theme::bold(size))).wrap());
            if let Some(kind_word) = kind_word {
                ui.add(Label::new(kind_word).wrap());
            }
        });
    });
}

/// A win leads on to the next game, and a loss to what can be learnt from it.
fn buttons(ui: &mut Ui, scene: &Scene, outcome: Outcome) {
    let can_review = Intent::Review.exists_in(scene.table().kind());
    let review = |ui: &mut Ui, label: String, weight| {
        Item::Coach(Page::Review)
            .show(ui, scene, |ui, _| big_button(ui, drawing!("icons/magnifier"), &label, weight))
    };
    if can_review && outcome == Outcome::PeopleLost {
        review(ui, scene.texts.result_review(), Weight::Leading);
        next_game(ui, scene, Weight::Plain);
    } else {
        next_game(ui, scene, Weight::Leading);
        if can_review {
            review(ui, scene.texts.review_title(), Weight::Plain);
        }
    }
}

/// Whether the card offers an animal, and so has no room for a rematch.
pub fn offers_animal(scene: &Scene) -> bool {
    next_opponent(scene).is_some()
}

fn next_opponent(scene: &Scene) -> Option<(LadderGame, Animal)> {
    let game =
        LadderGame::of(scene.table()).filter(|_| scene.controller.online().status().is_none())?;
    let score = game.score(scene.table().ending()?, Victory::Alone);
    Some((game, scene.progress().ladder().opponent_after(game.animal, score)))
}

fn next_game(ui: &mut Ui, scene: &Scene, weight: Weight) {
    let Some((game, animal)) = next_opponent(scene) else {
        return Item::Rematch
            .show(ui, scene, |ui, label| big_button(ui, drawing!("icons/again"), &label, weight));
    };
    let (texts, name) = (scene.texts, scene.texts.animal(animal));
    let label =
        if animal == game.animal { texts.ladder_again(name) } else { texts.ladder_play(name) };
    if big_button(ui, portrait(animal, Mood::Calm), &label, weight).clicked() {
        scene.send(PlayCommand::New(table_against(scene.table(), game, animal).into()));
    }
}

/// On the same board and with the same handicap, the person first. The score runs on only against the same animal.
fn table_against(table: &Table, game: LadderGame, animal: Animal) -> Table {
    let wins = |seat| if animal == game.animal { table.wins(seat) } else { 0 };
    let person = Player { wins: wins(game.seat), ..table.players()[game.seat].clone() };
    let opponent = Player {
        control: Control::Computer(animal.level()),
        wins: wins(1 - game.seat),
        ..Player::new(table.players()[1 - game.seat].number, "")
    };
    let board = Game::five(table.game().setup().unwrap_or_default());
    let even =
        Table::new(board, [person, opponent]).with_rules(table.rules(), table.time_control());
    let Some(handicap) = table.handicap() else { return even };
    let seat = usize::from(handicap.seat != game.seat);
    even.clone().with_handicap(Handicap { seat, ..handicap }).unwrap_or(even)
}
