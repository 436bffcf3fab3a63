use bondesjakk_core::{self as board, Cell, Foul, Mark, Outcome, Rule};

use crate::moves::Move;
use crate::named_opening::NamedOpening;
use crate::refusal::ClubRefusal;
use crate::rules::{Fouls, Opening, Rules, UnfitRules};
use crate::script::{self, Script};
use crate::stage::Stage;
use crate::symmetry::are_alike;

/// A game under club rules, with its record.
pub type Game = game_record::Game<Position>;

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// This side made a winning row.
    Row(Mark),
    /// X took this forbidden square.
    Foul(Cell, Foul),
    /// This side gave up.
    Resignation(Mark),
    /// This side's clock ran out.
    Time(Mark),
    /// A draw: no square is left to play.
    FullBoard,
    /// A draw: both sides passed.
    Passes,
    /// A draw that the players agreed on.
    Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum DrawTalk {
    Silent,
    OfferedBy(usize),
    DeclinedTo(usize),
}

/// What the moves have settled, beside the marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Terms {
    /// What is left of the opening.
    script: Script,
    seat_of_x: usize,
    offers_due: u8,
    passes_running: u8,
    draw_talk: DrawTalk,
    agreed: bool,
}

/// A board, and how far the two seats have come with the opening, passes and a draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    board: board::Position,
    rules: Rules,
    terms: Terms,
    /// The terms before each step that changed them, with the number of that step.
    earlier_terms: Vec<(usize, Terms)>,
    offers: Vec<Cell>,
    /// The first three moves on the board, for the opening's name.
    first_moves: Vec<Move>,
    steps: usize,
    board_moves: usize,
    has_extra_marks: bool,
}

impl Position {
    /// The start of a game from `board`, with X in seat 0.
    pub fn new(board: board::Position, rules: Rules) -> Result<Self, UnfitRules> {
        let is_empty = board.board().is_empty() && board.to_move() == Mark::X;
        let opening_fits =
            rules.opening == Opening::Free || (is_empty && rules.opening.fits(board.setup()));
        let fouls_fit = rules.fouls == Fouls::Refused || board.setup().rule() == Rule::Renju;
        if !opening_fits || !fouls_fit {
            return Err(UnfitRules);
        }
        let mut position = Self { rules, ..Self::from(board) };
        position.terms.script = script::of(rules.opening);
        Ok(position)
    }

    /// Says whether the marks at the start are a handicap's, and not a position that somebody has set up.
    pub fn with_extra_marks(self, has_extra_marks: bool) -> Self {
        Self { has_extra_marks, ..self }
    }

    /// Whether the game began with a handicap's marks.
    pub fn has_extra_marks(&self) -> bool {
        self.has_extra_marks
    }

    /// The marks and the side to move.
    pub fn board(&self) -> &board::Position {
        &self.board
    }

    /// The opening and what a foul does.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many of the steps so far were [moves on the board](Move::on_board).
    pub fn board_moves(&self) -> usize {
        self.board_moves
    }

    /// The seat, 0 or 1, that holds a side.
    pub fn seat_of(&self, side: Mark) -> usize {
        (self.terms.seat_of_x + side.index()) % 2
    }

    /// The side that a seat holds.
    pub fn side_of(&self, seat: usize) -> Mark {
        if seat == self.terms.seat_of_x { Mark::X } else { Mark::O }
    }

    /// Whose turn it is. In an opening that is not always the one whose mark comes next.
    pub fn seat_to_act(&self) -> Option<usize> {
        if self.board.outcome().is_some() {
            return None;
        }
        let side = self.terms.script.first().map_or(self.board.to_move(), |step| step.side);
        Some(self.seat_of(side))
    }

    /// The seat that has been offered a draw.
    pub fn seat_offered_draw(&self) -> Option<usize> {
        match self.terms.draw_talk {
            DrawTalk::OfferedBy(seat) if self.board.outcome().is_none() => Some(1 - seat),
            _ => None,
        }
    }

    /// The seat that has the right to make a move; none if only a study or a clock can make it.
    pub fn seat_entitled_to(&self, played: Move) -> Option<usize> {
        match played {
            Move::Resign(side) | Move::OfferDraw(side) => Some(self.seat_of(side)),
            Move::Draw | Move::DeclineDraw => self.seat_offered_draw(),
            Move::Foul(_) if self.rules.fouls == Fouls::Refused => None,
            Move::Timeout(_) | Move::Waive { .. } => None,
            Move::Add(..) | Move::Remove(..) | Move::SwitchTurn => None,
            _ => self.seat_to_act(),
        }
    }

    /// What the opening asks for; none once it or the game is over.
    pub fn stage(&self) -> Option<Stage> {
        if self.board.outcome().is_some() {
            return None;
        }
        Some(match self.terms.script.first()?.stage {
            Stage::Offer { .. } => Stage::Offer { left: self.offers_left() },
            stage => stage,
        })
    }

    /// How many fifth moves X is to offer, as far as that is settled.
    pub fn offers_due(&self) -> u8 {
        self.terms.offers_due
    }

    /// The fifth moves that are on offer.
    pub fn offers(&self) -> &[Cell] {
        match self.stage() {
            Some(Stage::Offer { .. } | Stage::Keep) => &self.offers,
            _ => &[],
        }
    }

    /// Whether the last move was a pass, so that another ends the game.
    pub fn follows_pass(&self) -> bool {
        self.terms.passes_running == 1
    }

    /// The name of a renju game's first three marks.
    pub fn opening_name(&self) -> Option<NamedOpening> {
        let setup = self.board.setup();
        let [Move::Place(first), Move::Place(second), Move::Place(third)] = self.first_moves[..]
        else {
            return None;
        };
        if setup.rule() != Rule::Renju {
            return None;
        }
        NamedOpening::of([first, second, third], setup.size().centre())
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        Some(match self.board.outcome()? {
            Outcome::Won(mark, _) => Ending::Row(mark),
            Outcome::Fouled(cell, foul) => Ending::Foul(cell, foul),
            Outcome::Resigned(mark) => Ending::Resignation(mark),
            Outcome::OutOfTime(mark) => Ending::Time(mark),
            _ if self.terms.agreed => Ending::Agreement,
            _ if self.terms.passes_running == 2 => Ending::Passes,
            Outcome::Draw => Ending::FullBoard,
        })
    }

    /// What choosing a square means here: a mark, an offer, keeping one, or a foul.
    pub fn move_at(&self, cell: Cell) -> Move {
        let is_forbidden =
            || matches!(self.board.check(cell), Err(board::SquareRefusal::Forbidden(_)));
        match self.stage() {
            Some(Stage::Offer { .. }) => Move::Offer(cell),
            Some(Stage::Keep) => Move::Keep(cell),
            _ if self.rules.fouls == Fouls::Lose && is_forbidden() => Move::Foul(cell),
            _ => Move::Place(cell),
        }
    }

    /// Whether the club rules allow a move. The board has a say too when it is played.
    pub fn check(&self, played: Move) -> Result<(), ClubRefusal> {
        if self.board.outcome().is_some() {
            return Err(board::SquareRefusal::GameOver.into());
        }
        match (played, self.stage()) {
            _ if played.breaks_off() => Ok(()),
            (Move::OfferDraw(side), _) => self.check_draw_offer(self.seat_of(side)),
            (Move::DeclineDraw, _) if self.seat_offered_draw().is_some() => Ok(()),
            (Move::DeclineDraw, _) => Err(ClubRefusal::NoDrawOffered),
            (_, Some(stage)) => self.check_in_opening(played, stage),
            (Move::Keep(_), None) => Err(ClubRefusal::NoOpening),
            (_, None) if played.on_board().is_some() => Ok(()),
            (_, None) => Err(ClubRefusal::NoOpening),
        }
    }

    fn check_draw_offer(&self, seat: usize) -> Result<(), ClubRefusal> {
        match self.terms.draw_talk {
            DrawTalk::OfferedBy(_) => Err(ClubRefusal::DrawJustOffered),
            DrawTalk::DeclinedTo(asker) if asker == seat => Err(ClubRefusal::DrawJustOffered),
            _ => Ok(()),
        }
    }

    fn check_in_opening(&self, played: Move, stage: Stage) -> Result<(), ClubRefusal> {
        let centre = self.board.setup().size().centre();
        match (played, stage) {
            (Move::Waive { .. }, _) => Ok(()),
            (Move::Place(cell), Stage::Place { zone, .. }) if zone.contains(cell, centre) => Ok(()),
            (Move::Take(_), Stage::ChooseSide { .. }) => Ok(()),
            (_, Stage::ChooseSide { or }) if or == Some(played) => Ok(()),
            (Move::Declare(count), Stage::Declare { most }) if (1..=most).contains(&count) => {
                Ok(())
            }
            (Move::Offer(cell), Stage::Offer { .. }) => self.check_offer(cell),
            (Move::Keep(cell), Stage::Keep) if self.offers.contains(&cell) => Ok(()),
            (Move::Keep(_), Stage::Keep) => Err(ClubRefusal::NotOffered),
            _ => Err(ClubRefusal::Expected(stage)),
        }
    }

    fn check_offer(&self, cell: Cell) -> Result<(), ClubRefusal> {
        self.board.check(cell)?;
        if self.offers.contains(&cell) {
            return Err(ClubRefusal::OfferedTwice);
        }
        match self.offers.iter().find(|&&offer| are_alike(self.board.board(), offer, cell)) {
            Some(&offer) => Err(ClubRefusal::Mirrors(offer)),
            None => Ok(()),
        }
    }

    fn offers_left(&self) -> u8 {
        self.terms.offers_due - self.offers.len() as u8
    }

    /// The board has no rule about passes, so the second reaches it as a draw.
    fn on_board(played: Move, passes_after: u8) -> Option<board::Move> {
        if played == Move::Pass && passes_after == 2 {
            Some(board::Move::Draw)
        } else {
            played.on_board()
        }
    }

    /// `played` must have passed [`check`](Self::check).
    fn terms_after(&self, played: Move) -> Terms {
        let mut terms = self.terms;
        let actor = self.seat_to_act().unwrap_or(0);
        match (played, terms.draw_talk) {
            (Move::OfferDraw(side), _) => terms.draw_talk = DrawTalk::OfferedBy(self.seat_of(side)),
            (Move::DeclineDraw, DrawTalk::OfferedBy(seat)) => {
                terms.draw_talk = DrawTalk::DeclinedTo(seat)
            }
            // An offer outlasts the move of the one who made it.
            (_, DrawTalk::OfferedBy(seat)) if seat == actor => {}
            _ => terms.draw_talk = DrawTalk::Silent,
        }
        if played.is_draw_talk() {
            return terms;
        }
        terms.passes_running = if played == Move::Pass { terms.passes_running + 1 } else { 0 };
        terms.script = self.script_after(played);
        match played {
            Move::Take(side) => terms.seat_of_x = (actor + side.index()) % 2,
            Move::Waive { swap: true } => terms.seat_of_x = 1 - terms.seat_of_x,
            Move::Declare(count) => terms.offers_due = count,
            Move::Draw => terms.agreed = true,
            _ => {}
        }
        terms
    }

    fn script_after(&self, played: Move) -> Script {
        match (played, self.stage()) {
            (Move::Waive { .. }, _) | (_, None) => &[],
            (Move::PlaceTwo, _) => script::AFTER_PLACE_TWO,
            (Move::Declare(_), Some(Stage::ChooseSide { .. })) => script::AFTER_DECLARING_TEN,
            (Move::Offer(_), Some(Stage::Offer { left: 2.. })) => self.terms.script,
            _ => &self.terms.script[1..],
        }
    }

    /// Marks that were there from the start make no named opening.
    fn is_naming(&self) -> bool {
        self.first_moves.len() == self.board_moves
            && self.board_moves < 3
            && self.board.board().len() == self.board_moves + 1
    }
}

/// The start of a game with a free opening, in which fouls are refused.
impl From<board::Position> for Position {
    fn from(board: board::Position) -> Self {
        let terms = Terms {
            script: &[],
            seat_of_x: 0,
            offers_due: script::USUAL_OFFERS,
            passes_running: 0,
            draw_talk: DrawTalk::Silent,
            agreed: false,
        };
        Self {
            board,
            rules: Rules::default(),
            terms,
            earlier_terms: Vec::new(),
            offers: Vec::new(),
            first_moves: Vec::new(),
            steps: 0,
            board_moves: 0,
            has_extra_marks: false,
        }
    }
}

impl game_record::Position for Position {
    type Move = Move;
    type Refusal = ClubRefusal;

    fn play(&mut self, played: Move) -> Result<(), ClubRefusal> {
        self.check(played)?;
        let terms = self.terms_after(played);
        if let Some(on_board) = Self::on_board(played, terms.passes_running) {
            self.board.play(on_board)?;
            if self.is_naming() {
                self.first_moves.push(played);
            }
            self.board_moves += 1;
        }
        if let Move::Offer(cell) = played {
            self.offers.push(cell);
        }
        self.steps += 1;
        if terms != self.terms {
            self.earlier_terms.push((self.steps, self.terms));
            self.terms = terms;
        }
        Ok(())
    }

    fn take_back(&mut self, played: Move) {
        if let Some(on_board) = Self::on_board(played, self.terms.passes_running) {
            self.board.take_back(on_board);
            self.board_moves -= 1;
            self.first_moves.truncate(self.board_moves);
        }
        if let Move::Offer(_) = played {
            self.offers.pop();
        }
        if let Some((_, terms)) = self.earlier_terms.pop_if(|(step, _)| *step == self.steps) {
            self.terms = terms;
        }
        self.steps -= 1;
    }
}
