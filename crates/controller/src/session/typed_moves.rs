//! Typed moves. All are played or none, and among several a refusal gives the number of its move.

use bondesjakk_core::{NotationError, parse_cells};
use swamp_game::{UnreadCause, UnreadMove, Vocabulary};
use table::{Act, Branching, MoveError, Reading};

use super::mode::ModeKind;
use super::user::User;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl User<'_> {
    pub fn type_moves(&mut self, text: &str) -> Result<(), Refusal> {
        let game = self.0.shown().game();
        let Some(setup) = game.setup() else {
            return self.type_race_moves(text, &Vocabulary::default());
        };
        if self.mode() == ModeKind::Edit {
            return self.type_edits(text, setup.size());
        }
        let act = game.read_typed(text, self.reading()).map_err(|error| unreadable(error, text))?;
        let Act::Five(steps) = &act else { return self.make(&act) };

        // Reading adds steps that nobody typed: in a study the opening's choices between the
        // marks, and in Taraguchi the choice of ten offers.
        let squares = parse_cells(text, setup.size()).ok();
        let is_marks_alone = squares.is_some() && self.reading() != Reading::AsPlayer;
        let has_declaration = text.to_lowercase().contains("declare");
        let was_typed = |step: &&club::Move| match step {
            _ if is_marks_alone => step.cell().is_some(),
            club::Move::Declare(_) => has_declaration,
            _ => true,
        };
        let is_alone = squares.map_or(steps.len(), |squares| squares.len()) == 1;
        self.make_typed(&act, |index| {
            (!is_alone).then(|| steps[..index].iter().filter(was_typed).count() + 1)
        })
    }

    pub fn type_race_moves(&mut self, text: &str, vocabulary: &Vocabulary) -> Result<(), Refusal> {
        let race = self.0.shown().game().race().ok_or(Refusal::WrongGame(Intent::Move))?;
        let moves = swamp_game::read_typed(text, race.position().view().board(), vocabulary)
            .map_err(unread_race_move)?;
        let is_alone = moves.len() == 1;
        self.make_typed(&Act::Swamp(moves), |index| (!is_alone).then_some(index + 1))
    }

    fn type_edits(&mut self, text: &str, size: bondesjakk_core::BoardSize) -> Result<(), Refusal> {
        let example = self.0.shown().game().example_move();
        let cells = parse_cells(text, size)
            .map_err(|error| unreadable(MoveError::Notation { error, example }, text))?;
        let off_board = cells.iter().position(|&cell| !size.contains(cell));
        let number = off_board.filter(|_| cells.len() > 1).map(|index| index + 1);
        self.0.edit(|editor| editor.toggle(&cells)).map_err(|why| why.of_typed_move(number))
    }

    /// `number_of` gives the number to report for the step with an index.
    fn make_typed(
        &mut self,
        act: &Act,
        number_of: impl FnOnce(usize) -> Option<usize>,
    ) -> Result<(), Refusal> {
        if self.mode().asks_for_moves() {
            return self.make(act);
        }
        let seat = self.seat_to_make(act)?;
        self.0.submit(seat, act).map_err(|why| {
            let is_about_a_step =
                matches!(why, Refusal::Move(_) | Refusal::ComputersTurn | Refusal::NotYourTurn);
            let index = is_about_a_step.then(|| self.first_refused_step(seat, act)).flatten();
            why.of_typed_move(index.and_then(number_of))
        })
    }

    fn first_refused_step(&self, seat: usize, act: &Act) -> Option<usize> {
        let allowed = self.0.seats_allowed_for(seat, act).ok()?;
        let is_taken_up_to = |&last: &usize| {
            let beginning = match act {
                Act::Five(steps) => Act::Five(steps[..=last].to_vec()),
                Act::Swamp(steps) => Act::Swamp(steps[..=last].to_vec()),
            };
            self.0.shown().rehearse(&beginning, &allowed, Branching::Aside).is_ok()
        };
        let indices: Vec<_> = (0..Intent::of(act).len()).collect();
        indices.get(indices.partition_point(is_taken_up_to)).copied()
    }
}

fn unreadable(error: MoveError, text: &str) -> Refusal {
    let number = match &error {
        MoveError::Notation { error: NotationError { number, text: quoted }, .. } => {
            let rest = text.replacen(quoted, "", 1);
            (*number > 1 || !rest.trim().is_empty()).then_some(*number)
        }
        _ => None,
    };
    Refusal::from(error).of_typed_move(number)
}

fn unread_race_move(UnreadMove { number, is_alone, cause }: UnreadMove) -> Refusal {
    let why = match cause {
        UnreadCause::Words(words) => MoveError::RaceNotation(words).into(),
        UnreadCause::NoArea(place, colour) => Refusal::NoArea(place, colour),
    };
    why.of_typed_move((!is_alone).then_some(number))
}
