use std::time::Duration;

use bondesjakk_core::{BoardSize, Mark, cell_name};
use club::{Move, Position, Zone};
use controller::Look;
use table::{Table, TimeControl};

use crate::{Texts, args};

/// Like `4:59`, with tenths near the end.
pub fn clock(left: Duration) -> String {
    match left.as_secs() {
        seconds @ ..10 => format!("0:0{seconds}.{}", left.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// Like `5:00 + 3`.
pub fn time_control(control: TimeControl) -> String {
    match control.increment.as_secs() {
        0 => clock(control.initial),
        added => format!("{} + {added}", clock(control.initial)),
    }
}

impl Texts {
    /// The name, and the rule in a line.
    pub fn opening(&self, opening: club::Opening) -> (String, String) {
        use club::Opening::*;
        match opening {
            Pro => (self.opening_pro(), self.opening_pro_line(3u8)),
            LongPro => (self.opening_long_pro(), self.opening_pro_line(4u8)),
            Swap => (self.opening_swap(), self.opening_swap_line()),
            Swap2 => (self.opening_swap2(), self.opening_swap2_line()),
            Rif => (self.opening_rif(), self.opening_rif_line()),
            Yamaguchi => (self.opening_yamaguchi(), self.opening_yamaguchi_line()),
            Soosorv8 => (self.opening_soosorv(), self.opening_soosorv_line()),
            Taraguchi10 => (self.opening_taraguchi(), self.opening_taraguchi_line()),
            Free => (self.opening_free(), self.opening_free_line()),
        }
    }

    /// What the opening asks of the player to act, told for a newcomer.
    pub fn guidance(&self, position: &Position, look: Look) -> Option<String> {
        let stage = position.stage()?;
        let opening = position.rules().opening;
        let marks = position.board().board().len();
        let mut sentences = Vec::new();
        match stage {
            club::Stage::Place { zone, before_choice: left @ 1.. } => {
                sentences.push(self.stage_placing(left));
                if zone != Zone::Anywhere {
                    sentences.push(self.demand(stage));
                }
            }
            club::Stage::ChooseSide { or } if opening.needs_renju() => {
                let side = position.side_of(position.seat_to_act()?);
                sentences.push(self.stage_swap(self.mark(side, look).to_lowercase()));
                if or.is_some() {
                    sentences.push(self.stage_or_ten());
                }
            }
            club::Stage::ChooseSide { .. } if self.look() == Look::Wood => {
                sentences.push(self.stage_deciding_on_wood())
            }
            club::Stage::ChooseSide { .. } => sentences.push(self.stage_deciding()),
            _ => sentences.push(self.demand(stage)),
        }
        let knows_offers = match opening {
            club::Opening::Rif | club::Opening::Yamaguchi => marks == 3,
            club::Opening::Soosorv8 => marks == 4,
            _ => false,
        };
        if knows_offers
            && matches!(stage, club::Stage::Place { .. } | club::Stage::ChooseSide { .. })
        {
            sentences.push(self.stage_offers_due(position.offers_due()));
        }
        Some(sentences.join(" "))
    }

    /// A choice in the opening, as a button or a hint.
    pub fn club_choice(&self, played: Move, position: &Position, look: Look) -> String {
        match (played, position.stage()) {
            (Move::Take(mark), _) => self.decision_take(self.mark(mark, look).to_lowercase()),
            (Move::PlaceTwo, _) => self.decision_place_two(),
            (Move::Declare(_), Some(club::Stage::ChooseSide { .. })) => self.decision_offer_ten(),
            (Move::Declare(count), _) => self.decision_declare(count),
            _ => self.step(played, position.board().setup().size(), look),
        }
    }

    /// A step in a list of moves.
    pub fn step(&self, played: Move, size: BoardSize, look: Look) -> String {
        if let Some(cell) = played.cell() {
            return cell_name(cell, size);
        }
        match played {
            Move::Pass => self.step_pass(),
            Move::Take(mark) => self.step_take(self.mark(mark, look).to_lowercase()),
            Move::PlaceTwo => self.step_place_two(),
            Move::Declare(count) => self.step_declare(count),
            Move::Offer(cell) => self.step_offer(cell_name(cell, size)),
            Move::OfferDraw(_) => self.step_offer_draw(),
            Move::DeclineDraw => self.step_decline_draw(),
            Move::Draw => self.step_draw(),
            Move::Resign(_) => self.panel_resigned(),
            Move::Timeout(_) => self.panel_timeout(),
            Move::Waive { swap: true } => self.note_sides_changed(),
            Move::Waive { .. } => self.step_waive(),
            _ => self.step_edit(),
        }
    }

    /// What a player did, other than place a mark.
    pub(super) fn stepped(&self, seat: usize, played: Move, table: &Table) -> Option<String> {
        let position = table.game().club_game()?.position();
        let square = |cell| cell_name(cell, position.board().setup().size());
        let name = self.seat(table, seat);
        Some(match played {
            Move::Take(side) if self.look() == Look::Wood => {
                self.club_chose(args::ClubChose { name, side })
            }
            Move::Take(Mark::X) => self.decided_first(name),
            Move::Take(Mark::O) => self.decided_second(name),
            Move::PlaceTwo => self.decided_place_two(name),
            Move::Declare(count) => self.club_declared(args::ClubDeclared { count, name }),
            Move::Offer(_) => {
                let squares: Vec<_> = position.offers().iter().copied().map(square).collect();
                self.club_offered(args::ClubOffered { name, squares: squares.join(" ") })
            }
            Move::Keep(cell) => self.club_kept(args::ClubKept { name, square: square(cell) }),
            Move::Pass => self.club_passed(name),
            Move::OfferDraw(_) => self.club_offers_draw(name),
            Move::DeclineDraw => self.club_declined_draw(name),
            _ => return None,
        })
    }

    pub(super) fn club_refusal(
        &self,
        played: Move,
        why: club::ClubRefusal,
        size: BoardSize,
    ) -> String {
        let square = match played {
            Move::Offer(cell) | Move::Keep(cell) => cell_name(cell, size),
            _ => club::move_name(played, size),
        };
        match why {
            club::ClubRefusal::Expected(_) if played == Move::Pass => self.refused_early_pass(),
            club::ClubRefusal::Expected(stage) => self.demand(stage),
            club::ClubRefusal::Board(why) => self.refusal(&square, why),
            club::ClubRefusal::OfferedTwice => self.refused_offered_twice(square),
            club::ClubRefusal::Mirrors(other) => {
                self.refused_mirrors(args::RefusedMirrors { other: cell_name(other, size), square })
            }
            club::ClubRefusal::NotOffered => self.refused_not_offered(square),
            club::ClubRefusal::DrawJustOffered => self.refused_draw_again(),
            club::ClubRefusal::NoDrawOffered => self.refused_no_draw(),
            club::ClubRefusal::NoOpening => self.refused_no_opening(),
        }
    }

    /// What a stage asks for, in any opening.
    fn demand(&self, stage: club::Stage) -> String {
        match stage {
            club::Stage::Place { zone: Zone::Within(0), .. } => self.stage_centre(),
            club::Stage::Place { zone: Zone::Within(reach), .. } => {
                self.stage_within(2 * reach + 1)
            }
            club::Stage::Place { zone: Zone::AtLeast(distance), .. } => {
                self.stage_distant(distance)
            }
            club::Stage::Place { .. } => self.stage_anywhere(),
            club::Stage::Declare { most } => self.stage_declare(most),
            club::Stage::Offer { left } => self.stage_offer(left),
            club::Stage::Keep => self.stage_keep(),
            club::Stage::ChooseSide { .. } => self.stage_pick_side(),
        }
    }
}
