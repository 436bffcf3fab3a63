//! What must hold after every command.

use std::collections::{BTreeMap, HashMap};

use bondesjakk_core::Mark;
use controller::*;
use table::*;

#[derive(Default)]
pub struct Heard {
    pub events: Vec<Event>,
    pub is_refused: bool,
    pub is_asked: bool,
}

impl Ui for Heard {
    fn tell(&mut self, event: Event, _: &Table) {
        self.is_refused |= matches!(event, Event::Refused(_));
        assert!(
            !matches!(event, Event::Problem(Problem::StoreFault(_) | Problem::StoreNotice(_))),
            "{event:?}"
        );
        self.events.push(event);
    }

    fn ask(&mut self, question: Question) {
        assert!(
            !matches!(question, Question::SaveFirst | Question::SaveUnstored { .. }),
            "the store has every game"
        );
        self.is_asked = true;
    }
}

/// All that a view can see. A running clock is left out.
#[derive(Debug, Clone, PartialEq)]
struct Sight {
    game: String,
    shown: String,
    mode: ModeKind,
    revision: u64,
    is_unsaved: bool,
    is_paused: bool,
    is_playing_online: bool,
}

/// How often each kind of thing has happened. An invariant that is never put to the test proves nothing.
#[derive(Default)]
pub struct Coverage(pub BTreeMap<&'static str, usize>);

impl Coverage {
    pub fn count(&mut self, what: &'static str, happened: bool) {
        *self.0.entry(what).or_default() += usize::from(happened);
    }
}

pub struct Invariants {
    before: Sight,
    /// By the moves to a position: the numbers of the winner and of the player to act.
    verdicts: HashMap<String, (Option<u8>, Option<u8>)>,
    /// The moves to where a study began, unless it has rearranged the tree since.
    study_began: Option<String>,
    line_before: String,
}

impl Invariants {
    pub fn new(controller: &Controller) -> Self {
        Self {
            before: sight(controller),
            verdicts: HashMap::new(),
            study_began: None,
            line_before: history(controller.game_table()),
        }
    }

    /// Takes note of what has happened to the window since its own last command.
    pub fn catch_up(&mut self, controller: &Controller) {
        let now = sight(controller);
        if now != self.before {
            *self = Self::new(controller);
        }
    }

    pub fn shown(&self) -> &str {
        &self.before.shown
    }

    /// `deed` is none for the computer's move.
    pub fn check(
        &mut self,
        controller: &Controller,
        heard: &Heard,
        deed: Option<&Command>,
        coverage: &mut Coverage,
        context: &str,
    ) {
        let now = sight(controller);
        if heard.is_refused {
            assert!(deed.is_some(), "the computer was refused, after {context}");
            assert_eq!(now, self.before, "a refusal changed something, at {context}");
        }
        let goes_back = matches!(deed, Some(Command::Mode(ModeCommand::BackToGame)));
        let is_about_store = matches!(deed, Some(Command::Library(_) | Command::Online(_)));
        // A lesson puts a shared game aside, so that the game does not wait beneath it.
        let is_put_aside = matches!(deed, Some(Command::Mode(ModeCommand::Practise(_))))
            && self.before.is_playing_online
            && !now.is_playing_online;
        if is_put_aside {
            assert!(!controller.shared_games().is_empty(), "a lesson cost a game, at {context}");
        }
        // Such a command may also rename a player, or open a game and cover it at once.
        let is_other_game = is_about_store
            || is_put_aside
            || (heard.events.contains(&Event::Started) && !covers_game(now.mode) && !goes_back);
        let is_reshaped =
            matches!(deed, Some(Command::Study(StudyCommand::Turn(_) | StudyCommand::SetRule(_))));
        self.check_verdict(
            controller.game_table(),
            is_other_game
                || is_reshaped
                || heard
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Changed(Change::Seated(_)))),
            context,
        );
        self.check_modes(controller, &now, is_other_game, deed, coverage, context);

        check_handicap(controller, coverage, context);

        let position = controller.table().game().club_game().map(|game| game.position());
        coverage.count("computer moves", deed.is_none());
        coverage.count("refusals", heard.is_refused);
        coverage.count("endings", heard.events.iter().any(Event::ends_game));
        coverage.count(
            "races",
            heard
                .events
                .iter()
                .any(|event| matches!(event.move_summary(), Some(MoveSummary::Raced(_)))),
        );
        coverage.count("swapped", position.is_some_and(|position| position.seat_of(Mark::X) == 1));
        coverage.count("offers", position.is_some_and(|position| !position.offers().is_empty()));
        self.before = now;
        self.line_before = history(controller.game_table());
    }

    fn check_verdict(&mut self, table: &Table, has_other_players: bool, context: &str) {
        if has_other_players {
            self.verdicts.clear();
        }
        let winner = match table.ending() {
            Some(Ending::Winner(seat)) => Some(table.players()[seat].number),
            _ => None,
        };
        let verdict = (winner, table.player_to_move().map(|player| player.number));
        let known = *self.verdicts.entry(history(table)).or_insert(verdict);
        assert_eq!(verdict, known, "a node has another winner or seat to act, at {context}");
    }

    fn check_modes(
        &mut self,
        controller: &Controller,
        now: &Sight,
        is_other_game: bool,
        deed: Option<&Command>,
        coverage: &mut Coverage,
        context: &str,
    ) {
        let was = self.before.mode;
        let was_covered = covers_game(was);
        let is_covered = covers_game(now.mode);
        let takes_line_along = matches!(deed, Some(Command::Mode(ModeCommand::StudyExplored)));
        if !is_other_game
            && !takes_line_along
            && (was_covered || (is_covered && was == ModeKind::Play))
        {
            assert_eq!(now.game, self.before.game, "the game beneath has changed, at {context}");
            assert!(self.before.is_unsaved || !now.is_unsaved, "{context}");
        }
        coverage.count("games uncovered", was_covered && !is_covered && !is_other_game);

        let goes_back =
            was == ModeKind::Study && matches!(deed, Some(Command::Mode(ModeCommand::BackToGame)));
        if let (true, Some(line)) = (goes_back, &self.study_began) {
            assert_eq!(
                history(controller.game_table()),
                *line,
                "a study ended elsewhere, at {context}"
            );
        }
        coverage.count("studies left", goes_back && self.study_began.is_some());
        if is_other_game {
            self.study_began = None;
        } else if was != ModeKind::Study && now.mode == ModeKind::Study {
            self.study_began = Some(self.line_before.clone());
        } else if matches!(
            deed,
            Some(Command::Study(
                StudyCommand::Promote
                    | StudyCommand::DeleteLine
                    | StudyCommand::Turn(_)
                    | StudyCommand::SetRule(_)
            ))
        ) {
            self.study_began = None;
        }
    }
}

/// The marks at the start are the holder's, and the other player gets no help.
fn check_handicap(controller: &Controller, coverage: &mut Coverage, context: &str) {
    let table = controller.game_table();
    coverage.count("extra marks", !table.extra_marks().is_empty());
    let Some((handicap, game)) = table.handicap().zip(table.game().club_game()) else { return };
    let start = game.start();
    let own_marks = start.board().cells_of(start.side_of(handicap.seat)).len();
    assert_eq!(
        [own_marks, start.board().board().len()],
        [usize::from(handicap.marks); 2],
        "{context}"
    );
    let is_others_turn = table.helped_seat().is_some_and(|seat| table.seat_to_act() != Some(seat));
    if is_others_turn && controller.mode() == ModeKind::Play {
        coverage.count("turns without help", true);
        assert!(!controller.permits(Intent::Hint) && !controller.shows_threats(), "{context}");
    }
}

fn covers_game(mode: ModeKind) -> bool {
    !matches!(mode, ModeKind::Play | ModeKind::Study)
}

fn sight(controller: &Controller) -> Sight {
    Sight {
        game: describe(controller.game_table()),
        shown: describe(controller.table()),
        mode: controller.mode(),
        revision: controller.revision(),
        is_unsaved: controller.has_unsaved_changes(),
        is_paused: controller.is_paused(),
        is_playing_online: controller.is_playing_online(),
    }
}

fn history(table: &Table) -> String {
    match table.game() {
        Game::Five(game) => format!("{:?}", Vec::from_iter(game.history())),
        Game::Swamp { game, .. } => format!("{:?}", Vec::from_iter(game.history())),
    }
}

/// A table, read without the file code.
pub fn describe(table: &Table) -> String {
    let position = match table.game() {
        Game::Five(game) => {
            let board = game.position().board();
            let marks = Mark::ALL.map(|mark| board.cells_of(mark));
            let tree = tree_of(table);
            format!("{:?}", (board.setup(), marks, board.to_move(), game.position().stage(), tree))
        }
        Game::Swamp { game, number } => {
            let steps: Vec<_> = game.position().view().steps().collect();
            let main_line: Vec<_> = game.record().main_line().collect();
            format!("{:?}", (number, steps, game.record().len(), main_line))
        }
    };
    let players = table.players().iter().enumerate();
    let players: Vec<_> = players
        .map(|(seat, player)| (&player.name, player.number, &player.control, table.wins(seat)))
        .collect();
    let state = (table.seat_to_act(), table.seat_offered_draw(), table.draws(), table.ending());
    let rest = (
        players,
        table.rules(),
        table.time_control(),
        table.handicap(),
        state,
        table.game().comment(),
        table.details(),
    );
    format!("{position} {} {rest:?}", history(table))
}

/// Every move with its notes, depth first.
pub fn tree_of(table: &Table) -> String {
    fn walk<M: Copy + PartialEq + std::fmt::Debug>(
        record: &game_record::Record<M>,
        id: game_record::NodeId,
    ) -> String {
        let children: String = record.children(id).map(|child| walk(record, child)).collect();
        format!(
            "({:?} {:?} {:?}{children})",
            record.played(id),
            record.comment(id),
            record.labels(id)
        )
    }
    match table.game() {
        Game::Five(game) => walk(game.record(), game_record::NodeId::START),
        Game::Swamp { game, .. } => walk(game.record(), game_record::NodeId::START),
    }
}
