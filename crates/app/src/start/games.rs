//! The games that a picture starts.

use bondesjakk_core::Setup;
use coach::farm::Character;
use swamp_board::Players;
use table::{Control, Game, Player, Table};

use crate::action::{Action, Screen};
use crate::scene::Scene;

/// The board that is shown. With none in sight, it is the one last chosen for five in a row.
fn board(scene: &Scene) -> Setup {
    if scene.screen == Screen::Table {
        return scene.game().setup().unwrap_or_default();
    }
    let chosen =
        scene.settings().last_new_games().into_iter().find_map(|table| table.game().setup());
    chosen.filter(|setup| setup.length() == 5).unwrap_or_default()
}

pub fn begin_five(scene: &Scene, opponent: Control) {
    begin(scene, Game::five(board(scene)), &[opponent]);
}

/// On a new board, with a seat for each of the others.
pub fn begin_race(scene: &Scene, others: &[Control]) {
    let Some(players) = Players::new(others.len() + 1) else { return };
    let rules = scene.settings().race_rules();
    begin(
        scene,
        Game::swamp_with_rules(Game::any_board_number(), players, rand::random(), rules),
        others,
    );
}

pub fn begin_against(scene: &Scene, opponent: impl Into<Character>) {
    begin_five(scene, Control::Computer(opponent.into().level()));
}

/// Whoever is at the window moves first.
fn begin(scene: &Scene, game: Game, others: &[Control]) {
    let name = scene.controller.profiles().chosen().map_or("", |person| &person.name);
    let other = |(control, number): (&Control, u8)| Player {
        control: control.clone(),
        ..Player::new(number, "")
    };
    let players = [Player::new(1, name)].into_iter().chain(others.iter().zip(2..).map(other));
    scene.send(Action::Begin(Table::new(game, players).into()));
}
