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
    /// None unless the game that is shown counts on the ladder.
    pub fn after(scene: &Scene, ending: Ending) -> Option<Self> {
        let is_local = scene.controller.online().status().is_none();
        let played = LadderGame::of(scene.table()).filter(|_| is_local)?;
        let score = played.score(ending, Victory::Alone);
        Some(Self {
            played,
            animal: scene.progress().ladder().opponent_after(played.animal, score),
        })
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
        scene.send(PlayCommand::New(table_against(scene.table(), self.played, self.animal).into()));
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
