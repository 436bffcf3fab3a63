//! A game from a paper score sheet, which has the marks in order but not the opening's choices.
//!
//! Every way through the opening rule is tried. If just one fits what the sheet says, its swaps,
//! declaration and offers become moves. If several fit, none of them does.

use bondesjakk_core::{self as board, Cell, Mark, NotationError, Setup, parse_cells};
use game_record::{PlayError, Position as _};

use crate::moves::Move;
use crate::position::{Game, Position};
use crate::refusal::ClubRefusal;
use crate::rules::{Opening, Rules};
use crate::stage::Stage;
use crate::typed::{read_plain, read_typed};

/// The place of the offered move among the marks.
const FIFTH: usize = 4;

/// What a score sheet says about the play.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The board, and what wins.
    pub setup: Setup,
    /// The opening rule.
    pub opening: Opening,
    /// The squares in order, and any passes. Or else every step, as [`read_typed`] takes them.
    pub moves: String,
    /// The squares that were offered as the fifth move, with or without the one that was kept.
    pub offers: String,
    /// The side that the player who placed the first mark had in the end.
    pub opener: Option<Mark>,
    /// A resignation, a loss on time or a draw. The moves may have ended the game so already.
    pub ending: Option<Move>,
}

/// The game that a sheet tells of.
#[derive(Debug, Clone)]
pub struct SheetGame {
    /// At its end. Where the choices are unknown, the opening rule is waived; and if it is not known
    /// who began either, the game has none, so that its first seat is simply X.
    pub game: Game,
    /// Whether the record has all the opening's choices.
    pub has_choices: bool,
    /// The offers that the sheet has and the record lacks.
    pub unrecorded_offers: Vec<Cell>,
}

/// What is wrong with a sheet.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SheetError {
    #[error("the opening rule does not fit the board or the rule")]
    UnfitOpening,
    #[error("the sheet has no moves")]
    NoMoves,
    #[error("the sheet has too many moves")]
    TooLong,
    #[error(transparent)]
    Unreadable(NotationError),
    /// The number counts the moves on the board, from 1.
    #[error("move {number} is refused: {why}")]
    Refused { number: usize, played: Move, why: ClubRefusal },
    #[error("an offer is not a square")]
    UnreadableOffer(NotationError),
    /// The count includes the move that was kept.
    #[error("the opening rule does not allow {0} offers")]
    OfferCount(usize),
    #[error("there are offers, but no fifth move")]
    NoFifthMove,
    #[error("the moves have other offers")]
    OtherOffers,
    #[error("the first player cannot have ended with that side")]
    OtherOpener,
    /// With the winner that the moves give.
    #[error("the moves give another result")]
    OtherResult(Option<Mark>),
}

impl Sheet {
    /// Checks every move against the rules. A forbidden move loses if it is the last.
    pub fn read(&self) -> Result<SheetGame, SheetError> {
        let start = self.start()?;
        let mut read = match read_plain(&self.moves, self.setup.size()) {
            Ok(Some(marks)) if marks.is_empty() => Err(SheetError::NoMoves),
            Ok(Some(marks)) => self.game_of_marks(start, &marks),
            Ok(None) => self.game_of_steps(start),
            Err(error) => Err(SheetError::Unreadable(error)),
        }?;
        self.end(&mut read.game)?;
        Ok(read)
    }

    /// The moves on the board, whether the rules allow them or not. None if they cannot be read.
    pub fn board_moves(&self) -> Option<Vec<Move>> {
        read_plain(&self.moves, self.setup.size()).ok()?.or_else(|| {
            let steps = read_typed(&self.moves, &self.start().ok()?).ok()?;
            Some(on_board(&steps))
        })
    }

    fn start(&self) -> Result<Position, SheetError> {
        Position::new(board::Position::new(self.setup), Rules::from(self.opening))
            .map_err(|_| SheetError::UnfitOpening)
    }

    fn game_of_steps(&self, start: Position) -> Result<SheetGame, SheetError> {
        let steps = read_typed(&self.moves, &start).map_err(SheetError::Unreadable)?;
        let mut game = Game::new(start);
        play_all(&mut game, &steps)?;
        let marks = on_board(&steps);
        if !self.offers_with(&marks)?.iter().all(|&cell| steps.contains(&Move::Offer(cell))) {
            return Err(SheetError::OtherOffers);
        }
        if self.opener.is_some_and(|side| game.position().side_of(0) != side) {
            return Err(SheetError::OtherOpener);
        }
        Ok(SheetGame { game, has_choices: true, unrecorded_offers: Vec::new() })
    }

    fn game_of_marks(&self, start: Position, marks: &[Move]) -> Result<SheetGame, SheetError> {
        let offers = self.offers_with(marks)?;
        let mut search = WaySearch {
            marks,
            offers: &offers,
            opener: self.opener,
            ways: Vec::new(),
            error: None,
        };
        search.go_on(&start, &[]);
        let (start, steps, has_choices) = match (&search.ways[..], self.opener) {
            ([], _) => return Err(search.error.unwrap_or(SheetError::OtherOpener)),
            ([Some(way)], _) => {
                let placed = on_board(way).len();
                (start, [way, &marks[placed..]].concat(), true)
            }
            (_, Some(side)) => {
                let (before, after) = marks.split_at(marks_before_choice(&start, marks));
                (start, [before, &[Move::Waive { swap: side == Mark::O }], after].concat(), false)
            }
            (_, None) => (Position::from(start.board().clone()), marks.to_vec(), false),
        };
        let mut game = Game::new(start);
        play_all(&mut game, &steps)?;
        let unrecorded_offers = if has_choices { Vec::new() } else { offers };
        Ok(SheetGame { game, has_choices, unrecorded_offers })
    }

    /// The offers, the fifth of the marks among them. Empty if the sheet has none.
    fn offers_with(&self, marks: &[Move]) -> Result<Vec<Cell>, SheetError> {
        let mut offers =
            parse_cells(&self.offers, self.setup.size()).map_err(SheetError::UnreadableOffer)?;
        if offers.is_empty() {
            return Ok(offers);
        }
        let kept = marks.get(FIFTH).and_then(|played| played.cell());
        let kept = kept.ok_or(SheetError::NoFifthMove)?;
        if !offers.contains(&kept) {
            offers.push(kept);
        }
        match self.opening.offers() {
            Some(allowed) if allowed.contains(&offers.len()) => Ok(offers),
            _ => Err(SheetError::OfferCount(offers.len())),
        }
    }

    fn end(&self, game: &mut Game) -> Result<(), SheetError> {
        let Some(ending) = self.ending else { return Ok(()) };
        let Some(outcome) = game.position().board().outcome() else {
            return play_all(game, &[ending]);
        };
        let stated_winner = match ending {
            Move::Resign(loser) | Move::Timeout(loser) => Some(loser.opponent()),
            _ => None,
        };
        match outcome.winner() {
            winner if winner == stated_winner => Ok(()),
            winner => Err(SheetError::OtherResult(winner)),
        }
    }
}

fn on_board(steps: &[Move]) -> Vec<Move> {
    steps.iter().copied().filter(|step| step.on_board().is_some()).collect()
}

fn play_all(game: &mut Game, steps: &[Move]) -> Result<(), SheetError> {
    for (index, &step) in steps.iter().enumerate() {
        let position = game.position();
        let number = position.board_moves() + 1;
        let is_foul = |cell| {
            let check = position.board().check(cell);
            index + 1 == steps.len() && matches!(check, Err(board::SquareRefusal::Forbidden(_)))
        };
        let played = match step {
            Move::Place(cell) if is_foul(cell) => Move::Foul(cell),
            other => other,
        };
        game.play(played).map_err(|error| match error {
            PlayError::Refused(why) => SheetError::Refused { number, played, why },
            PlayError::Full(_) => SheetError::TooLong,
        })?;
    }
    Ok(())
}

fn marks_before_choice(start: &Position, marks: &[Move]) -> usize {
    let mut position = start.clone();
    marks.iter().take_while(|&&mark| position.play(mark).is_ok()).count()
}

/// Finds the ways through an opening that fit a sheet. No opening has more than a few dozen.
struct WaySearch<'a> {
    marks: &'a [Move],
    offers: &'a [Cell],
    opener: Option<Mark>,
    /// The steps of each. None for one that has offers which the sheet does not tell.
    ways: Vec<Option<Vec<Move>>>,
    /// The first refusal on the way that came furthest.
    error: Option<SheetError>,
}

impl WaySearch<'_> {
    /// `way` has led to `position`.
    fn go_on(&mut self, position: &Position, way: &[Move]) {
        let next_mark = self.marks.get(position.board_moves()).copied();
        let fits_opener = self.opener.is_none_or(|side| position.side_of(0) == side);
        let is_choice = matches!(position.stage(), Some(Stage::ChooseSide { .. }));
        // A game that ends at a choice has a swap there only if the sheet needs one.
        let is_at_end = next_mark.is_none() && (fits_opener || !is_choice);
        let Some(stage) = position.stage().filter(|_| !is_at_end) else {
            self.ways.extend(fits_opener.then(|| Some(way.to_vec())));
            return;
        };
        let takes = Mark::ALL.map(Move::Take);
        let steps: Vec<_> = match stage {
            Stage::Place { .. } => Vec::from_iter(next_mark),
            Stage::ChooseSide { or: Some(ten @ Move::Declare(_)) } if !self.offers.is_empty() => {
                vec![ten]
            }
            Stage::ChooseSide { or } => takes.into_iter().chain(or).collect(),
            // The number is unknown. Two ways are enough to say so.
            Stage::Declare { .. } if self.offers.is_empty() => {
                vec![Move::Declare(1), Move::Declare(2)]
            }
            Stage::Declare { .. } => vec![Move::Declare(self.offers.len() as u8)],
            Stage::Offer { .. } if self.offers.is_empty() => {
                self.ways.extend(fits_opener.then_some(None));
                return;
            }
            Stage::Offer { .. } => {
                Vec::from_iter(self.offers.get(position.offers().len()).copied().map(Move::Offer))
            }
            Stage::Keep => Vec::from_iter(next_mark.and_then(Move::cell).map(Move::Keep)),
        };
        for played in steps {
            let mut after = position.clone();
            match after.play(played) {
                Ok(()) => self.go_on(&after, &[way, &[played]].concat()),
                Err(why) => self.refuse(position.board_moves() + 1, played, why),
            }
        }
    }

    fn refuse(&mut self, number: usize, played: Move, why: ClubRefusal) {
        if !matches!(self.error, Some(SheetError::Refused { number: known, .. }) if known >= number)
        {
            self.error = Some(SheetError::Refused { number, played, why });
        }
    }
}
