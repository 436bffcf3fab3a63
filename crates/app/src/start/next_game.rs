//! The game that follows one against an animal.

use coach::farm::Animal;
use controller::PlayCommand;
use store::{LadderGame, Victory};
use table::{Control, Ending, Game, Handicap, Player, Table};

use crate::scene::Scene;

#[derive(Clone, Copy)]
pub struct NextGame {
    played: LadderGame,
    pub animal: Animal,
}

impl NextGame {
    /// None unless the open game counts on the ladder.
    pub fn after(scene: &Scene, ending: Ending) -> Option<Self> {
        let is_local = scene.controller.online().status().is_none();
        let played = LadderGame::of(scene.controller.game_table()).filter(|_| is_local)?;
        let score = played.score(ending, Victory::Alone);
        Some(Self {
            played,
            animal: scene.progress().ladder().opponent_after(played.animal, score),
        })
    }

    /// The game against the next opponent, if the player had a head start in their latest game against an animal.
    pub fn with_same_head_start(scene: &Scene) -> Option<Self> {
        let table = scene.controller.game_table();
        let played = LadderGame::of(table)?;
        let person = &table.players()[played.seat];
        let had_head_start = table.handicap()?.seat == played.seat;
        (had_head_start && !scene.controller.is_other_profile(person))
            .then(|| Self { played, animal: scene.progress().ladder().next_opponent() })
    }

    pub fn label(self, scene: &Scene) -> String {
        let (texts, name) = (scene.texts, scene.texts.animal(self.animal));
        if self.animal == self.played.animal {
            texts.ladder_again(name)
        } else {
            texts.ladder_play(name)
        }
    }

    pub fn begin(self, scene: &Scene) {
        scene.send(PlayCommand::New(
            table_against(scene.controller.game_table(), self.played, self.animal).into(),
        ));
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
