//! What the evaluation has said about positions. Each iteration meets most of the last one's
//! positions again, and looking an opinion up costs a tenth of working it out.

use crate::arena::Square;
use crate::eval::{Candidate, Estimate, SCALE};

/// As many as fill a cache line.
const KEPT_MOVES: usize = 18;
const STEPS_TO_A_LOGIT: f32 = 16.0;
const STEPS_TO_A_UNIT_OF_UNCERTAINTY: f32 = 64.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Moves {
    Unrated,
    /// The best-looking of many.
    Likeliest,
    /// Every other move loses at once.
    Forced,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Opinion {
    check: u32,
    pub points: i16,
    uncertainty: i8,
    moves: Moves,
    move_count: u8,
    doubt: u8,
    squares: [u16; KEPT_MOVES],
    gaps: [u8; KEPT_MOVES],
}

impl Opinion {
    const BLANK: Self = Self {
        check: 0,
        points: 0,
        uncertainty: 0,
        moves: Moves::Unrated,
        move_count: 0,
        doubt: 0,
        squares: [0; KEPT_MOVES],
        gaps: [0; KEPT_MOVES],
    };

    pub fn has_moves(&self) -> bool {
        self.moves != Moves::Unrated
    }

    /// Whether every move that is not kept loses at once.
    pub fn is_forced(&self) -> bool {
        self.moves == Moves::Forced
    }

    /// As in an [`Estimate`].
    pub fn uncertainty(&self) -> f32 {
        f32::from(self.uncertainty) / STEPS_TO_A_UNIT_OF_UNCERTAINTY
    }

    /// Keeps the best-looking of the rated moves. `order` is scratch.
    pub fn keep_moves(&mut self, moves: &[Candidate], is_forced: bool, order: &mut Vec<u32>) {
        let top = moves.iter().map(|candidate| candidate.logit).fold(f32::MIN, f32::max);
        order.clear();
        order.extend(moves.iter().map(|candidate| {
            let gap = ((top - candidate.logit) * STEPS_TO_A_LOGIT + 0.5) as u8;
            u32::from(gap) << 16 | candidate.square as u32
        }));
        order.sort_unstable();
        let mut odds = 0.0;
        for ((square, gap), packed) in self.squares.iter_mut().zip(&mut self.gaps).zip(&*order) {
            (*square, *gap) = (*packed as u16, (packed >> 16) as u8);
            odds += rough_exp(-f32::from(*gap) / STEPS_TO_A_LOGIT);
        }
        self.move_count = moves.len().min(KEPT_MOVES) as u8;
        self.moves =
            if is_forced && moves.len() <= KEPT_MOVES { Moves::Forced } else { Moves::Likeliest };
        self.doubt = (rough_ln(odds) * STEPS_TO_A_LOGIT) as u8;
    }

    /// The best-looking first, with a logit of zero.
    pub fn moves(&self) -> impl Iterator<Item = Candidate> {
        let kept = self.squares.iter().zip(&self.gaps).take(self.move_count.into());
        kept.map(|(&square, &gap)| Candidate {
            square: Square::from(square),
            logit: -f32::from(gap) / STEPS_TO_A_LOGIT,
        })
    }

    /// How unlikely even the best-looking move is to be best, as a logarithm.
    pub fn doubt(&self) -> f32 {
        f32::from(self.doubt) / STEPS_TO_A_LOGIT
    }
}

pub struct Opinions {
    slots: Vec<Opinion>,
}

impl Opinions {
    pub fn new(bytes: usize) -> Self {
        Self { slots: vec![Opinion::BLANK; (bytes / size_of::<Opinion>()).max(1)] }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        (((key & 0xffff_ffff) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.slots, self.slot(key));
    }

    /// The opinion of a position. `evaluate` is called if there is none.
    #[inline(always)]
    pub fn of(&mut self, key: u64, evaluate: impl FnOnce() -> Estimate) -> &mut Opinion {
        let (slot, check) = (self.slot(key), (key >> 32) as u32 | 1);
        let opinion = &mut self.slots[slot];
        if opinion.check != check {
            let estimate = evaluate();
            opinion.check = check;
            opinion.points = (estimate.value * SCALE) as i16;
            opinion.uncertainty = (estimate.uncertainty * STEPS_TO_A_UNIT_OF_UNCERTAINTY) as i8;
            (opinion.moves, opinion.move_count) = (Moves::Unrated, 0);
        }
        opinion
    }
}

/// The bits of a float grow nearly as its logarithm does, by this much for each unit.
const BITS_TO_A_LOGIT: f32 = (1 << 23) as f32 / std::f32::consts::LN_2;

/// Close enough for reductions, far quicker than the real logarithm, and the same on every system.
#[inline(always)]
pub fn rough_ln(x: f32) -> f32 {
    (x.max(1.0).to_bits() - 1f32.to_bits()) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

#[inline(always)]
pub fn rough_exp(x: f32) -> f32 {
    f32::from_bits(1f32.to_bits().wrapping_add_signed((x * BITS_TO_A_LOGIT) as i32))
}

#[test]
fn an_opinion_keeps_the_best_moves_until_another_position_takes_its_slot() {
    let mut opinions = Opinions::new(size_of::<Opinion>());
    let moves: Vec<_> =
        (0..30).map(|square| Candidate { square, logit: square as f32 / 4.0 }).collect();
    let estimate = |value| move || Estimate { value, uncertainty: -0.75 };
    opinions.of(1 << 40, estimate(0.5)).keep_moves(&moves, true, &mut Vec::new());

    let kept = *opinions.of(1 << 40, || unreachable!());
    let listed: Vec<_> =
        kept.moves().map(|candidate| (candidate.square, candidate.logit)).collect();
    assert_eq!((kept.points, listed.len(), listed[0], listed[2]), (100, 18, (29, 0.0), (27, -0.5)));
    assert_eq!(kept.uncertainty(), -0.75);
    assert!(!kept.is_forced(), "some of the moves are missing");
    assert!((kept.doubt() - 1.5).abs() < 0.1, "{}", kept.doubt());
    let other = opinions.of(2 << 40, estimate(1.0));
    assert_eq!((other.points, other.has_moves()), (200, false));
}
