//! The unfinished games, with those that wait for this player first.

use coach::farm::{Character, Mood};
use controller::{GamePage, LibraryCommand, Listing, OwnGame};
use egui::accesskit::Role;
use egui::*;
use store::{GameFilter, News, Whose};
use table::{Control, Player, Table, only_person};

use crate::action::Action;
use crate::art::animals::portrait;
use crate::art::game_picture;
use crate::art::svg::Paint;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const NARROWEST_CARD: f32 = 240.0;
const PICTURE: f32 = 76.0;
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct CarryOn {
    /// What the store was last asked to list.
    asked: Option<Listing>,
}

impl CarryOn {
    /// A list that nobody sees would be read again after every move.
    pub fn close(self) -> Option<Action> {
        self.asked.map(|_| LibraryCommand::List(None).into())
    }

    /// Whether the store has answered.
    pub fn is_known(&self, scene: &Scene) -> bool {
        !scene.is_behind_dialog && (page(scene).is_some() || !scene.controller.is_busy())
    }

    /// Gives the button of a game that a friend is connected to, or else of the first that waits for this player.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Response> {
        // My games asks for a list of its own, and ends it when it closes.
        if scene.is_behind_dialog {
            self.asked = None;
        } else if self.asked.replace(listing(scene)) != Some(listing(scene)) {
            scene.send(LibraryCommand::List(self.asked));
        }
        let page = page(scene).filter(|page| !page.games.is_empty())?;
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        // Every game with a friend is shown, since each may wait for a move.
        let is_with_friend =
            |game: &OwnGame| game.summary.shared.is_some() || game.summary.news.is_some();
        let shared = page.games.iter().filter(|game| is_with_friend(game)).count();
        let shown = columns.max(2).max(shared.next_multiple_of(columns));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.y = 2.0;
            ui.label(RichText::new(scene.texts.home_carry_on()).font(theme::bold(17.0)));
            if page.count as usize > shown
                && ui.button(scene.texts.home_more_games(page.count)).clicked()
            {
                scene.send(Action::MyGames);
            }
        });
        let mut first = None;
        let mut games: Vec<_> = page.games.iter().collect();
        games.sort_by_key(|game| !is_live(scene, game));
        let mut room_for_local = shown - shared;
        games.retain(|game| {
            let has_room = room_for_local > 0;
            room_for_local -= usize::from(has_room && !is_with_friend(game));
            has_room || is_with_friend(game)
        });
        for row in games.chunks(columns) {
            ui.columns(columns, |places| {
                for (ui, game) in places.iter_mut().zip(row) {
                    let button = card(ui, scene, game);
                    if is_live(scene, game) {
                        first = Some(button);
                    } else if game.is_own_turn {
                        first.get_or_insert(button);
                    }
                }
            });
        }
        ui.add_space(4.0);
        first
    }
}

fn is_live(scene: &Scene, game: &OwnGame) -> bool {
    scene.controller.is_playing_online() && scene.controller.is_open_game(game.summary.key)
}

fn listing(scene: &Scene) -> Listing {
    let chosen = scene.controller.profiles().chosen();
    let whose = chosen.map_or(Whose::Guest, |person| Whose::Person(person.id));
    Listing { whose, filter: GameFilter::UnderWay, page: 0 }
}

fn page<'a>(scene: &Scene<'a>) -> Option<&'a GamePage> {
    scene.controller.game_page().filter(|page| page.listing == listing(scene))
}

fn card(ui: &mut Ui, scene: &Scene, game: &OwnGame) -> Response {
    let (texts, colours) = (scene.texts, palette(ui.visuals()));
    let status = match &game.table {
        _ if game.summary.news == Some(News::Left) => texts.news_left(),
        _ if game.is_own_turn => texts.status_your_turn(),
        _ if game.summary.is_move_on_its_way => texts.delivery_on_its_way(),
        Ok(_) if game.summary.is_set_up => texts.my_games_set_up(),
        Ok(table) => texts.status(table),
        Err(error) => texts.store_error(error),
    };
    let (pairing, date) = (pairing(scene, &game.summary.players), footnote(scene, game));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PICTURE + 2.0 * MARGIN));
    let button = ui.interact(rect, Id::unique(("carry on", game.summary.key.0)), Sense::click());
    let label = format!("{status}: {pairing}, {date}");
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::paint_card(
        ui,
        rect,
        game.is_own_turn || game.summary.news.is_some() || button.hovered(),
    );

    let picture = Rect::from_min_size(rect.min + Vec2::splat(MARGIN), Vec2::splat(PICTURE));
    if let Ok(table) = &game.table {
        paint_game(ui, scene, picture, table);
    }
    let room = rect.width() - PICTURE - 3.5 * MARGIN;
    let ink = if game.is_own_turn { colours.accent } else { colours.text };
    let lines = [
        (
            status,
            theme::bold(if game.is_own_turn { 18.0 } else { 14.0 }),
            ink,
            if game.summary.news.is_some() && !game.is_own_turn { 2 } else { 1 },
        ),
        (pairing, FontId::proportional(13.0), colours.text, 2),
        (date, FontId::proportional(12.0), colours.weak_text, 2),
    ];
    let lines = lines.map(|(text, font, ink, most_rows)| {
        let mut job = text::LayoutJob::simple(text, font, ink, room);
        job.wrap.max_rows = most_rows;
        ui.painter().layout_job(job)
    });
    let height: f32 = lines.iter().map(|line| line.size().y + 2.0).sum();
    let mut at = pos2(picture.right() + 1.5 * MARGIN, rect.center().y - height / 2.0);
    let is_cut = lines.iter().any(|line| line.elided);
    for line in lines {
        let step = line.size().y + 2.0;
        ui.painter().galley(at, line, Color32::PLACEHOLDER);
        at.y += step;
    }
    if button.clicked() {
        scene.send(LibraryCommand::Open(game.summary.key));
    }
    let button = if is_cut { button.on_hover_text(label) } else { button };
    button.on_hover_cursor(CursorIcon::PointingHand)
}

/// What is new in the game, or why nothing can be. Otherwise its date.
fn footnote(scene: &Scene, game: &OwnGame) -> String {
    let (controller, summary) = (scene.controller, &game.summary);
    let is_open_here = controller.is_open_game(summary.key) && controller.online().is_open();
    let is_offline = summary.shared.is_some()
        && !is_open_here
        && !controller.delivers_in_background(summary.key);
    match summary.news {
        Some(News::Chat) => scene.texts.news_chat(),
        _ if is_offline => scene.texts.delivery_open_to_connect(),
        Some(News::Left | News::Ended) | None => scene.texts.date(summary.time),
    }
}

fn pairing(scene: &Scene, players: &[Player]) -> String {
    let mut players = players.to_vec();
    if let Some(seat) = only_person(&players)
        && players[seat].name.is_empty()
    {
        players[seat].name = scene.texts.player_you();
    }
    scene.texts.pairing_of(&players)
}

/// With the face of the animal that plays, for a child who cannot read its name.
fn paint_game(ui: &Ui, scene: &Scene, rect: Rect, table: &Table) {
    game_picture::paint(ui, rect, table.game(), scene.settings().look);
    let character = table.players().iter().find_map(|player| match player.control {
        Control::Computer(level) => Some(Character::at_level(level)),
        Control::Person | Control::Program(_) => None,
    });
    if let Some(character) = character {
        let corner = rect.right_bottom() - Vec2::splat(12.0);
        portrait(character, Mood::Calm)
            .paint(ui, Rect::from_center_size(corner, Vec2::splat(36.0)));
    }
}
