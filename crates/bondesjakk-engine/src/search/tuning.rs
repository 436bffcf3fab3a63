//! The search's constants. Depths are in plies, margins in points, and gaps in the policy's logits.

use super::corrections::LIKENESSES;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, by $step:literal;)*) => {
        #[derive(Debug, Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// Each constant with its name, and the step by which the tuner varies it.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to an open three uses up. Blocking a four is free.
    answer_cost = -0.17, by 0.25;
    four_cost = 1.03, by 0.3;
    three_cost = 0.92, by 0.25;
    quiet_cost = 1.47, by 0.25;
    /// What all of a node's moves cost more: for the doubt about the best move,
    cost_by_doubt = 0.55, by 0.3;
    /// for an evaluation that is surer than usual, or far above the window,
    cost_by_sureness = 0.5, by 0.25;
    cost_by_lead = 0.85, by 0.4;
    /// and on the main line.
    cost_on_main_line = 0.23, by 0.25;
    /// Half the first window round the last iteration's score.
    window = 26.0, by 15.0;

    /// A node is taken as won if its evaluation is this far above beta.
    surplus = 118.0, by 40.0;
    surplus_a_ply = 33.0, by 25.0;
    surplus_by_trend = 61.0, by 50.0;
    surplus_when_threatened = 97.0, by 70.0;
    /// The margin grows with the expected error, to this power. So does the next one.
    surplus_by_uncertainty = 0.96, by 0.35;
    /// A node gets only the search for fours if its evaluation is this far below alpha.
    deficit = 53.0, by 70.0;
    deficit_a_ply = 150.0, by 40.0;
    deficit_with_fours = -124.0, by 100.0;
    deficit_by_uncertainty = 0.87, by 0.35;
    pass_margin = 152.0, by 60.0;
    pass_reduction = 1.6, by 1.0;
    pass_reduction_a_ply = 0.27, by 0.1;
    /// For a node that the table knows nothing about.
    unknown_reduction = 1.03, by 0.4;
    /// How much deeper a stored result must be to outlast a new bound.
    depth_kept = 5.07, by 1.5;

    /// Nearer the leaves than this, only squares that build something are rated.
    all_squares_from = 6.69, by 1.5;
    /// How many moves a node tries.
    moves = 0.74, by 1.0;
    moves_a_ply = 1.49, by 0.5;
    moves_by_trend = 0.35, by 0.25;
    /// How many times more it tries while all have lost.
    moves_when_lost = 3.43, by 0.8;
    /// How much worse than the best-looking move another may look.
    gap = 1.58, by 0.6;
    gap_a_ply = 0.73, by 0.15;
    gap_by_uncertainty = 0.86, by 0.8;

    reduction = 0.12, by 0.3;
    reduction_by_order = 0.61, by 0.15;
    reduction_by_gap = 0.74, by 0.15;
    reduction_by_trend = 0.58, by 0.4;
    reduction_by_deficit = 0.4, by 0.6;
    reduction_when_cutting = 1.61, by 0.4;
    reduction_spared_on_main_line = 1.09, by 0.4;
    /// How much a move's record elsewhere in the tree adds to its logit.
    history = 0.97, by 0.4;

    /// The same for its record as the answer to the last move,
    answer_history = 1.27, by 0.5;
    /// and as the sequel to the mover's own last move.
    sequel_history = 0.27, by 0.5;
    /// How much a cutoff changes those records.
    credit_a_ply = 0.04, by 0.015;
    /// How much of those records is left at the next move.
    history_kept = 0.68, by 0.25;
    /// What it adds that the move was the latest to reach beta at this ply,
    killer = 0.61, by 0.5;
    /// and that the opponent's move in the square was, at the next.
    refutation = 1.79, by 0.7;
    /// From this depth, a move's logit also goes by what the table has on the position after it.
    look_up_from = 3.05, by 1.0;
    known_success = 1.28, by 1.0;
    known_failure = 1.15, by 0.8;

    /// How much is taken off of the evaluation's latest errors: after the same move, after the
    /// same two, and after the same two and any third.
    correction_by_move = 0.24, by 0.15;
    correction_by_pair = 0.64, by 0.15;
    correction_by_earlier_pair = 0.17, by 0.15;
    /// How much a new error counts among those.
    error_weight = 0.08, by 0.06;
    error_weight_a_ply = 0.05, by 0.025;
    /// How much of those errors is left at the next move.
    corrections_kept = 0.57, by 0.25;

    /// A move that alone holds the score is searched deeper.
    singular_from = 12.45, by 1.5;
    singular_margin_a_ply = 17.0, by 4.0;
    singular_extension = 1.15, by 0.3;
    /// One that has a rival is searched less deep.
    rival_reduction = 0.13, by 0.5;
}

impl Tuning {
    pub(super) fn corrections(&self) -> [f32; LIKENESSES] {
        [self.correction_by_move, self.correction_by_pair, self.correction_by_earlier_pair]
    }
}
