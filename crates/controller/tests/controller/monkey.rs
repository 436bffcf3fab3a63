//! Random commands of every kind. After each, the autosaved game must be the one on screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bondesjakk_core::{BoardSize, Cell, Mark, Rule, Setup};
use bondesjakk_formats::Export;
use controller::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use swamp_board::Players;

use crate::window::Window;

const COMMANDS_EACH: usize = 25_000;

#[test]
fn monkey_1() {
    run(1);
}

#[test]
fn monkey_2() {
    run(2);
}

#[test]
fn monkey_3() {
    run(3);
}

#[test]
fn monkey_4() {
    run(4);
}

fn run(seed: u64) {
    // In memory where possible, since every change is synced.
    let home = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let mut window = Window::open(home.path());
    let mut monkey = Monkey { rng: ChaCha8Rng::seed_from_u64(seed), home: home.path().into() };
    window.play("h8");
    window.controller.flush();
    let slot = home.path().join("autosave").read_dir().unwrap().next().unwrap().unwrap();
    let (mut text, mut saved) = (Vec::new(), String::new());
    let (mut endings, mut races, mut thoughts) = (0, 0, 0);

    for step in 0..COMMANDS_EACH {
        let command = monkey.command(&window);
        let sent = command.clone();
        window.send(command);
        let ply = window.ply();
        if window.controller.is_thinking() && monkey.rng.random_bool(0.3) {
            std::thread::sleep(Duration::from_millis(1));
        }
        window.controller.poll(&mut window.ui);
        thoughts += usize::from(window.ply() > ply);
        endings += usize::from(window.ui.events.contains(&Event::Ended));
        races += usize::from(window.ui.events.iter().any(|event| matches!(event, Event::Raced(_))));

        assert!(window.controller.flush());
        let now = std::fs::read(slot.path().join("game.bondesjakk")).unwrap();
        if now != text {
            let table = save::decode(&now).unwrap_or_else(|error| {
                panic!("{error:?} after {sent:?}\n{}", String::from_utf8_lossy(&now))
            });
            (saved, text) = (on_screen(&table), now);
        }
        assert_eq!(saved, on_screen(window.controller.table()), "step {step}: {sent:?}");
    }
    assert!(endings > 50 && races > 500 && thoughts > 20, "{endings} {races} {thoughts}");
}

/// All that a view shows, read without the file code. A running clock is left out.
fn on_screen(table: &Table) -> String {
    let game = table.game();
    let position = match game {
        AnyGame::Five(game) => {
            let (position, record) = (game.position(), game.record());
            let marks = Mark::ALL.map(|mark| position.cells_of(mark));
            let lines: [Vec<_>; 2] = [game.history().collect(), record.main_line().collect()];
            format!("{:?}", (position.setup(), marks, record.len(), lines))
        }
        AnyGame::Swamp { game, number } => {
            let steps: Vec<_> = game.position().view().steps().collect();
            let lines: [Vec<_>; 2] =
                [game.history().collect(), game.record().main_line().collect()];
            format!("{:?}", (number, steps, game.record().len(), lines))
        }
    };
    let players = table.players().iter().enumerate();
    let players: Vec<_> = players
        .map(|(seat, player)| (&player.name, player.number, &player.control, table.wins(seat)))
        .collect();
    let club = (table.opening(), table.stage(), table.time_control());
    format!(
        "{position} {:?}",
        (players, club, table.seat_to_act(), table.draws(), game.ending(), game.comment())
    )
}

struct Monkey {
    rng: ChaCha8Rng,
    home: PathBuf,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    fn command(&mut self, window: &Window) -> Command {
        let table = window.controller.table();
        if !window.ui.questions.is_empty() && self.rng.random_bool(0.9) {
            return Command::Answer(self.answer());
        }
        match self.rng.random_range(0..200) {
            0..100 => self.any_move(table),
            100..108 => Command::Undo,
            108..114 => Command::Redo,
            114..117 => Command::GoTo(self.rng.random_range(0..table.game().line_len() + 2)),
            117..123 => Command::New(self.table().into()),
            123..127 => Command::Open(self.rng.random_bool(0.8).then(|| self.file())),
            127..131 => Command::SaveAs(self.rng.random_bool(0.8).then(|| self.file())),
            131..135 => Command::Set(Setting::Language(self.pick(&["en", "nb", "nn", "?"]).into())),
            135..139 => Command::Seat(self.players(table.game().seats())),
            139..145 => Command::Decide(self.pick(&[
                Decision::PlaceTwo,
                Decision::Take(Mark::X),
                Decision::Take(Mark::O),
            ])),
            145..163 => Command::Study(self.study(table)),
            163..166 => Command::Type(
                self.pick(&["a1 b2", "c3 c3", "end", "start-c5", "", "ø", "99999999999,1"]).into(),
            ),
            166 => Command::Paste(
                self.pick(&["h8 i9", "(;AB[aa]AW[bb]PL[W];W[cc](;B[dd]C[x])(;B[ee]))", "("]).into(),
            ),
            167 => Command::Practise(
                Exercise { puzzle: self.pick(coach::Puzzle::bundled()), lesson: None }.into(),
            ),
            168 => {
                Command::Export(self.pick(&[Export::Sgf, Export::Psq, Export::Moves, Export::Svg]))
            }
            169 => Command::Copy(self.pick(&[Export::Sgf, Export::Moves])),
            170..172 => Command::Answer(self.answer()),
            172..180 => Command::MoveNow,
            _ => self.pick(&[
                Command::Save,
                Command::Resign,
                Command::Hint,
                Command::Pause,
                Command::SwapSides,
                Command::Rematch,
                Command::Quit,
                Command::Study(Study::End),
            ]),
        }
    }

    fn any_move(&mut self, table: &Table) -> Command {
        match table.game() {
            AnyGame::Five(game) => {
                let Cell { x, y } = game.position().setup().size().centre();
                Command::Place(Cell::new(
                    x + self.rng.random_range(-2..=3),
                    y + self.rng.random_range(-2..=2),
                ))
            }
            AnyGame::Swamp { game, .. } => {
                let view = game.position().view();
                match view.steps().choose(&mut self.rng) {
                    _ if view.start(0).is_none() => {
                        Command::Type(self.pick(&["start-c5", "start-a1", "start-c3"]).into())
                    }
                    Some(step) if self.rng.random_bool(0.9) => {
                        Command::Race(vec![swamp_game::Move::Step(step)])
                    }
                    _ => Command::Race(vec![swamp_game::Move::EndTurn]),
                }
            }
        }
    }

    fn study(&mut self, table: &Table) -> Study {
        let node = table.game().as_five().and_then(|game| {
            let parent = game.record().parent(game.current()).unwrap_or(game.current());
            game.record().children(parent).choose(&mut self.rng)
        });
        let (comment, ply) =
            (self.pick(&["", " ", "Prøv \"dette\"\r\n]\\"]), self.rng.random_range(0..9));
        self.pick(&[
            Study::Begin,
            Study::End,
            Study::Review,
            Study::Analyse(ply < 3),
            node.map_or(Study::End, Study::GoTo),
            Study::GoToReviewed(ply),
            Study::TryAgain,
            Study::Promote,
            Study::Delete,
            Study::Comment(comment.into()),
        ])
    }

    fn table(&mut self) -> Table {
        let size = BoardSize::square(self.pick(&[3, 4, 6, 9, 15, 1_000_000, 0]))
            .unwrap_or(BoardSize::UNBOUNDED);
        let game = match Setup::new(size, self.pick(&Rule::ALL), self.pick(&[3, 3, 4, 5, 5, 6])) {
            Ok(setup) if self.rng.random_bool(0.9) => AnyGame::five(setup),
            _ if self.rng.random_bool(0.3) => AnyGame::five(Setup::default()),
            _ => AnyGame::swamp(
                self.rng.random(),
                self.pick(&[Players::Two, Players::Three]),
                self.rng.random(),
            ),
        };
        let clock =
            TimeControl { initial: Duration::from_secs(60), increment: Duration::from_secs(2) };
        let players = self.players(game.seats());
        Table::new(game, players)
            .with_club_rules(self.pick(&Opening::ALL), self.pick(&[None, Some(clock)]))
    }

    fn players(&mut self, seats: usize) -> Vec<Player> {
        let player = |number| Player {
            control: if self.rng.random_bool(0.75) {
                Control::Person
            } else {
                Control::Computer(self.rng.random_range(1..=4))
            },
            ..Player::new(number, self.pick(&["", "Bjørn \"B\" Åsen", "../x"]))
        };
        (1..=seats as u8).map(player).collect()
    }

    fn file(&mut self) -> PathBuf {
        let name =
            self.pick(&["a.bondesjakk", "b.bondesjakk", "blå bok", "a.sgf", "gone/c.bondesjakk"]);
        self.home.join(Path::new(name))
    }

    fn answer(&mut self) -> Answer {
        let file = Answer::File { path: self.file(), may_replace: self.rng.random() };
        self.pick(&[
            Answer::Yes,
            Answer::No,
            Answer::No,
            Answer::No,
            Answer::Cancel,
            Answer::Game(0),
            file.clone(),
            file,
        ])
    }
}
