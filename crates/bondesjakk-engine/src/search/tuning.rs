//! The search's constants. Depths are in plies, margins in points, and gaps in the policy's logits.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, levels $level:literal, by $step:literal;)*) => {
        #[derive(Debug, Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: f32,)*
            /// Whether shallow nodes choose only among the legal moves that an opinion keeps.
            pub uses_kept_moves: bool,
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* uses_kept_moves: true }
            }
        }

        impl Tuning {
            /// What the levels play with. Ratings rest on their strength, so these must not change.
            pub const OF_LEVELS: Self = Self { $($name: $level,)* uses_kept_moves: false };

            /// Each constant with its name, and the step by which the tuner varies it.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to an open three uses up. Blocking a four is free.
    answer_cost = 0.18, levels 0.38, by 0.25;
    four_cost = 0.52, levels 0.72, by 0.3;
    three_cost = 0.62, levels 0.8, by 0.25;
    quiet_cost = 1.25, levels 1.0, by 0.25;
    cost_by_doubt = 0.31, levels 0.0, by 0.3;
    /// Half the first window round the last iteration's score.
    window = 13.0, levels 16.0, by 15.0;

    /// A node is taken as won if its evaluation is this far above beta.
    surplus = 130.0, levels 96.0, by 40.0;
    surplus_a_ply = 50.0, levels 64.0, by 25.0;
    surplus_by_trend = 23.0, levels 0.0, by 50.0;
    surplus_when_threatened = 68.0, levels 0.0, by 70.0;
    /// A node gets only the search for fours if its evaluation is this far below alpha.
    deficit = -5.0, levels 42.0, by 70.0;
    deficit_a_ply = 191.0, levels 161.0, by 40.0;
    deficit_with_fours = -95.0, levels 0.0, by 100.0;
    pass_margin = 80.0, levels 78.0, by 60.0;
    pass_reduction = 2.59, levels 2.73, by 1.0;
    pass_reduction_a_ply = 0.25, levels 0.27, by 0.1;
    /// For a node that the table knows nothing about.
    unknown_reduction = 0.99, levels 1.19, by 0.4;
    /// How much deeper a stored result must be to outlast a new bound.
    depth_kept = 2.45, levels 99.0, by 1.5;

    /// Nearer the leaves than this, only squares that build something are rated.
    all_squares_from = 6.13, levels 4.0, by 1.5;
    /// How many moves a node tries.
    moves = 2.52, levels 1.98, by 1.0;
    moves_a_ply = 1.43, levels 1.3, by 0.5;
    moves_by_trend = 0.29, levels 0.0, by 0.25;
    /// How many times more it tries while all have lost.
    moves_when_lost = 3.01, levels 1.89, by 0.8;
    /// How much worse than the best-looking move another may look.
    gap = 1.2, levels 0.61, by 0.6;
    gap_a_ply = 0.76, levels 0.75, by 0.15;

    reduction = 0.56, levels 0.34, by 0.3;
    reduction_by_order = 0.49, levels 0.33, by 0.15;
    reduction_by_gap = 0.61, levels 0.53, by 0.15;
    reduction_by_trend = 0.29, levels 0.0, by 0.4;
    reduction_by_deficit = -0.12, levels 0.0, by 0.6;
    reduction_when_cutting = 1.13, levels 0.93, by 0.4;
    reduction_spared_on_main_line = 1.33, levels 0.97, by 0.4;
    /// How much a move's record elsewhere in the tree adds to its logit.
    history = 1.84, levels 2.09, by 0.4;

    /// The same for its record as the answer to the last move,
    answer_history = 0.97, levels 0.0, by 0.5;
    /// and as the sequel to the mover's own last move.
    sequel_history = 0.57, levels 0.0, by 0.5;
    /// How much of those records is left at the next move.
    history_kept = 0.55, levels 0.0, by 0.25;
    /// How much of the evaluation's usual error after the last two moves is taken off.
    correction = 0.67, levels 0.0, by 0.2;

    /// A move that alone holds the score is searched deeper.
    singular_from = 10.34, levels 9.22, by 1.5;
    singular_margin_a_ply = 16.0, levels 14.0, by 4.0;
    singular_extension = 1.02, levels 0.98, by 0.3;
    /// One that has a rival is searched less deep.
    rival_reduction = 0.15, levels 0.0, by 0.5;
}
