//! What the monkey does next.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bondesjakk_core::{BoardSize, Cell, Mark, Rule, Setup};
use bondesjakk_formats::Export;
use club::{Fouls, Move, Rules};
use controller::*;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use swamp_board::Players;
use table::*;

pub struct Monkey {
    pub rng: ChaCha8Rng,
    pub home: PathBuf,
}

impl Monkey {
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    pub fn deed(&mut self, controller: &Controller, is_asked: bool) -> Command {
        if is_asked && self.rng.random_bool(0.9) {
            return Command::Answer(self.answer());
        }
        let game = controller.table().game();
        let stage = game.club_game().and_then(|game| game.position().stage());
        let leaves_mode = controller.mode() != ModeKind::Play && self.rng.random_bool(0.08);
        match self.rng.random_range(0..100) {
            _ if leaves_mode => Command::Mode(ModeCommand::BackToGame),
            0..50 if stage.is_some() => Command::Play(PlayCommand::Step(self.opening_step(game))),
            50..58 => self.club_command(game),
            58..61 => Command::Mode(self.mode_command()),
            61 => Command::Study(self.study_command()),
            _ => self.command(controller),
        }
    }

    fn opening_step(&mut self, game: &Game) -> Move {
        let position = game.club_game().unwrap().position();
        let centre = position.board().setup().size().centre();
        let reach = position.board().board().len() as i32;
        let [x, y] = [centre.x, centre.y].map(|at| at + self.rng.random_range(-reach..=reach));
        match position.stage().unwrap() {
            club::Stage::ChooseSide { or } => {
                self.pick(&[Move::Take(Mark::X), Move::Take(Mark::O), or.unwrap_or(Move::Pass)])
            }
            club::Stage::Declare { .. } => Move::Declare(self.pick(&[0, 1, 2, 3, 9])),
            club::Stage::Keep => Move::Keep(self.pick(position.offers())),
            _ => position.move_at(Cell::new(x, y)),
        }
    }

    fn club_command(&mut self, game: &Game) -> Command {
        let node =
            game.club_game().and_then(|game| game.record().positions().choose(&mut self.rng));
        let step = self.rng.random_range(0..game.line_len() + 2);
        let side = self.pick(&Mark::ALL);
        let odd = self.pick(&[
            Move::Timeout(side),
            Move::Resign(side),
            Move::Waive { swap: true },
            Move::SwitchTurn,
            Move::Draw,
        ]);
        self.pick(&[
            Command::Play(PlayCommand::Step(Move::Pass)),
            Command::Play(PlayCommand::Step(Move::DeclineDraw)),
            Command::Play(PlayCommand::Step(odd)),
            Command::Play(PlayCommand::Draw),
            Command::Go(GoCommand::ToStep(step)),
            node.map_or(GoCommand::Redo, GoCommand::ToNode).into(),
        ])
    }

    fn mode_command(&mut self) -> ModeCommand {
        let mark = self.pick(&Mark::ALL);
        let task = self.pick(coach::learn::Group::Defend.tasks());
        self.pick(&[
            ModeCommand::Practise(task.into()),
            ModeCommand::Edit,
            ModeCommand::BackToGame,
            ModeCommand::Pen(mark),
            ModeCommand::FirstToMove(mark),
            ModeCommand::ClearBoard,
            ModeCommand::PlayFromHere,
            ModeCommand::Explore,
            ModeCommand::ExploreOpening(club::NamedOpening::ALL[3]),
            ModeCommand::StudyExplored,
            ModeCommand::Guess(mark),
            ModeCommand::Drill(mark),
            ModeCommand::NextDrillLine,
        ])
    }

    fn study_command(&mut self) -> StudyCommand {
        let (rule, text) = (self.pick(&Rule::ALL), self.pick(&["", "A", "a]:\\ \"b"]));
        let details = Details::from([("event".into(), text.into())]);
        self.pick(&[
            StudyCommand::SetRule(rule),
            StudyCommand::Turn(club::Turn::CLOCKWISE),
            StudyCommand::Sign(Some(game_record::Sign::Good)),
            StudyCommand::Label(Cell::new(2, 2), text.into()),
            StudyCommand::Describe { names: [text.into(), "Ola".into()], details },
        ])
    }

    fn command(&mut self, controller: &Controller) -> Command {
        let table = controller.table();
        match self.rng.random_range(0..200) {
            0..100 => self.any_move(table),
            100..108 => Command::Go(GoCommand::Undo),
            108..114 => Command::Go(GoCommand::Redo),
            114..117 => Command::Go(GoCommand::ToMove(
                self.rng.random_range(0..table.game().line_len() + 2),
            )),
            117..123 => Command::Play(PlayCommand::New(self.table().into())),
            123..127 => {
                Command::File(FileCommand::Open(self.rng.random_bool(0.8).then(|| self.file())))
            }
            127..131 => {
                Command::File(FileCommand::SaveAs(self.rng.random_bool(0.8).then(|| self.file())))
            }
            131..135 => Command::Set(Setting::Language(self.pick(&["en", "nb", "nn", "?"]).into())),
            135..139 => Command::Play(PlayCommand::Seat(self.players(table.game().seats()))),
            139..141 => GoCommand::ToReviewed(self.rng.random_range(0..9)).into(),
            141..163 => Command::Study(self.study()),
            163..166 => Command::Play(PlayCommand::Type(
                self.pick(&[
                    "a1 b2",
                    "c3 c3",
                    "pass pass",
                    "draw draw",
                    "end",
                    "start-c5",
                    "",
                    "ø",
                    "99999999999,1",
                ])
                .into(),
            )),
            166 => Command::File(FileCommand::Paste(
                self.pick(&["h8 i9", "(;AB[aa]AW[bb]PL[W];W[cc](;B[dd]C[x])(;B[ee]))", "("]).into(),
            )),
            167..169 => Command::File(FileCommand::Export(self.pick(&[
                Export::Sgf,
                Export::Psq,
                Export::Moves,
                Export::Svg,
            ]))),
            169 => Command::File(FileCommand::Copy(self.pick(&[Export::Sgf, Export::Moves]))),
            170..172 => Command::Answer(self.answer()),
            172..180 => Command::Play(PlayCommand::MoveNow),
            _ => self.pick(&[
                Command::File(FileCommand::Save),
                Command::Play(PlayCommand::Resign),
                Command::Play(PlayCommand::Hint),
                Command::Play(PlayCommand::Pause),
                Command::Play(PlayCommand::SwapSides),
                Command::Play(PlayCommand::Rematch),
                Command::Quit,
                Command::Study(StudyCommand::End),
            ]),
        }
    }

    pub fn any_move(&mut self, table: &Table) -> Command {
        match table.game() {
            Game::Five(game) => {
                let Cell { x, y } = game.position().board().setup().size().centre();
                Command::Play(PlayCommand::Place(Cell::new(
                    x + self.rng.random_range(-2..=3),
                    y + self.rng.random_range(-2..=2),
                )))
            }
            Game::Swamp { game, .. } => {
                let view = game.position().view();
                match view.steps().choose(&mut self.rng) {
                    _ if view.start(0).is_none() => Command::Play(PlayCommand::Type(
                        self.pick(&["start-c5", "start-a1", "start-c3"]).into(),
                    )),
                    _ if view.is_over() => PlayCommand::PlayOn.into(),
                    Some(step) if self.rng.random_bool(0.9) => {
                        Command::Play(PlayCommand::Race(vec![swamp_game::Move::Step(step)]))
                    }
                    _ => Command::Play(PlayCommand::Race(vec![swamp_game::Move::EndTurn])),
                }
            }
        }
    }

    fn study(&mut self) -> StudyCommand {
        let comment = self.pick(&["", " ", "Prøv \"dette\"\r\n]\\"]);
        let ply = self.rng.random_range(0..9);
        self.pick(&[
            StudyCommand::Begin,
            StudyCommand::End,
            StudyCommand::Review,
            StudyCommand::Analyse((ply < 3).then_some(AnalysisTool::Lines)),
            StudyCommand::TryAgain,
            StudyCommand::Promote,
            StudyCommand::DeleteLine,
            StudyCommand::RestoreLine,
            StudyCommand::Comment(comment.into()),
        ])
    }

    pub fn table(&mut self) -> Table {
        let size = BoardSize::square(self.pick(&[3, 4, 6, 9, 15, 1_000_000, 0]))
            .unwrap_or(BoardSize::UNBOUNDED);
        let game = match Setup::new(size, self.pick(&Rule::ALL), self.pick(&[3, 3, 4, 5, 5, 6])) {
            _ if self.rng.random_bool(0.25) => {
                Game::five(Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap())
            }
            Ok(setup) if self.rng.random_bool(0.9) => Game::five(setup),
            _ if self.rng.random_bool(0.3) => Game::five(Setup::default()),
            _ => Game::swamp_with_rules(
                self.rng.random(),
                self.pick(&Players::ALL),
                self.rng.random(),
                self.pick(&swamp_game::RaceRules::ALL),
            ),
        };
        let clock =
            TimeControl { initial: Duration::from_secs(36_000), increment: Duration::from_secs(2) };
        let players = self.players(game.seats());
        let rules =
            Rules::new(self.pick(club::Opening::ALL), self.pick(&[Fouls::Refused, Fouls::Lose]));
        let table = Table::new(game, players).with_rules(rules, self.pick(&[None, Some(clock)]));
        self.perhaps_with_handicap(table)
    }

    pub fn perhaps_with_handicap(&mut self, table: Table) -> Table {
        let handicap = Handicap {
            seat: self.rng.random_range(0..2),
            marks: self.pick(&[0, 0, 1, 2, 3, 4]),
            help: self.rng.random(),
        };
        let given = table.clone().with_handicap(handicap).ok();
        given.filter(|_| self.rng.random_bool(0.5)).unwrap_or(table)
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

    pub fn file(&mut self) -> PathBuf {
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
