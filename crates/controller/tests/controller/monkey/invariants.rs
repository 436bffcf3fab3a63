//! What must hold after every command.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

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
        self.events.push(event);
    }

    fn ask(&mut self, _: Question) {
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
    rated_games: u32,
}

pub struct Invariants {
    autosave: PathBuf,
    /// The autosave's bytes, and the game that they hold.
    stored: (Vec<u8>, String),
    before: Sight,
    /// By the moves to a position: the numbers of the winner and of the player to act.
    verdicts: HashMap<String, (Option<u8>, Option<u8>)>,
    /// The moves to where a study began, unless it has rearranged the tree since.
    study_began: Option<String>,
    line_before: String,
    was_rated: bool,
    counts: BTreeMap<&'static str, usize>,
}

impl Invariants {
    pub fn new(autosave: PathBuf, controller: &Controller) -> Self {
        Self {
            autosave,
            stored: Default::default(),
            before: sight(controller),
            verdicts: HashMap::new(),
            study_began: None,
            line_before: history(controller.game_table()),
            was_rated: false,
            counts: BTreeMap::new(),
        }
    }

    pub fn shown(&self) -> &str {
        &self.before.shown
    }

    pub fn computer_moves(&self) -> usize {
        self.counts.get("computer moves").copied().unwrap_or(0)
    }

    /// `deed` is none for the computer's move.
    pub fn check(
        &mut self,
        controller: &Controller,
        heard: &Heard,
        deed: Option<&Command>,
        context: &str,
    ) {
        let now = sight(controller);
        if heard.is_refused {
            assert!(deed.is_some(), "the computer was refused, after {context}");
            assert_eq!(now, self.before, "a refusal changed something, at {context}");
        }
        let goes_back = matches!(deed, Some(Command::Mode(ModeCommand::BackToGame)));
        let is_other_game =
            heard.events.contains(&Event::Started) && !covers_game(now.mode) && !goes_back;
        let is_reshaped =
            matches!(deed, Some(Command::Study(StudyCommand::Turn(_) | StudyCommand::SetRule(_))));
        self.check_verdict(
            controller.game_table(),
            is_other_game || is_reshaped || heard.events.contains(&Event::Seated),
            context,
        );
        self.check_modes(controller, &now, is_other_game, deed, context);
        self.check_rating(&now, is_other_game, context);
        self.check_autosave(controller, &now, context);

        let position = controller.table().game().club_game().map(|game| game.position());
        self.count("computer moves", deed.is_none());
        self.count("refusals", heard.is_refused);
        self.count("endings", heard.events.contains(&Event::Ended));
        self.count("races", heard.events.iter().any(|event| matches!(event, Event::Raced(_))));
        self.count("swapped", position.is_some_and(|position| position.seat_of(Mark::X) == 1));
        self.count("offers", position.is_some_and(|position| !position.offers().is_empty()));
        self.before = now;
        self.line_before = history(controller.game_table());
    }

    /// An invariant that is never put to the test proves nothing.
    pub fn check_coverage(&self) {
        for (what, &count) in &self.counts {
            assert!(count >= 20, "too few {what}: {:?}", self.counts);
        }
    }

    fn count(&mut self, what: &'static str, happened: bool) {
        *self.counts.entry(what).or_default() += usize::from(happened);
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
        self.count("games uncovered", was_covered && !is_covered && !is_other_game);

        let goes_back =
            was == ModeKind::Study && matches!(deed, Some(Command::Mode(ModeCommand::BackToGame)));
        if let (true, Some(line)) = (goes_back, &self.study_began) {
            assert_eq!(
                history(controller.game_table()),
                *line,
                "a study ended elsewhere, at {context}"
            );
        }
        self.count("studies left", goes_back && self.study_began.is_some());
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

    fn check_rating(&mut self, now: &Sight, is_other_game: bool, context: &str) {
        if now.rated_games > self.before.rated_games {
            assert!(
                !self.was_rated && now.mode == ModeKind::Play,
                "rated twice, or out of play, at {context}"
            );
            self.was_rated = true;
        }
        self.was_rated &= !is_other_game;
    }

    fn check_autosave(&mut self, controller: &Controller, now: &Sight, context: &str) {
        assert!(controller.flush());
        let bytes = std::fs::read(&self.autosave).unwrap();
        if bytes != self.stored.0 {
            let text = String::from_utf8_lossy(&bytes);
            let table = save_file::decode(&bytes)
                .unwrap_or_else(|error| panic!("{error:?} at {context}\n{text}"));
            self.stored = (bytes, describe(&table));
        }
        assert_eq!(self.stored.1, now.game, "the autosave differs, at {context}");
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
        rated_games: controller.settings().progress.rating().games,
    }
}

fn history(table: &Table) -> String {
    match table.game() {
        Game::Five(game) => format!("{:?}", Vec::from_iter(game.history())),
        Game::Swamp { game, .. } => format!("{:?}", Vec::from_iter(game.history())),
    }
}

/// A table, read without the file code.
fn describe(table: &Table) -> String {
    let position = match table.game() {
        Game::Five(game) => {
            let board = game.position().board();
            let marks = Mark::ALL.map(|mark| board.cells_of(mark));
            let tree: Vec<_> =
                game.record().positions().map(|id| game.record().played(id)).collect();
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
        state,
        table.game().comment(),
        table.details(),
    );
    format!("{position} {} {rest:?}", history(table))
}
