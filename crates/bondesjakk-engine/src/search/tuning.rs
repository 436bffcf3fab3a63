//! The search's constants. Depths are in plies, margins in points, and gaps in the policy's logits.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, levels $level:literal, by $step:literal;)*) => {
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
            /// What the levels play with. Ratings rest on their strength, so these must not change.
            pub const OF_LEVELS: Self = Self { $($name: $level,)* };

            /// Each constant with its name, and the step by which the tuner varies it.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to an open three uses up. Blocking a four is free.
    answer_cost = 0.38, levels 0.38, by 0.25;
    four_cost = 0.72, levels 0.72, by 0.3;
    three_cost = 0.8, levels 0.8, by 0.25;
    /// Half the first window round the last iteration's score.
    window = 16.0, levels 16.0, by 15.0;

    /// A node is taken as won if its evaluation is this far above beta.
    surplus = 96.0, levels 96.0, by 40.0;
    surplus_a_ply = 64.0, levels 64.0, by 25.0;
    /// A node gets only the search for fours if its evaluation is this far below alpha.
    deficit = 42.0, levels 42.0, by 70.0;
    deficit_a_ply = 161.0, levels 161.0, by 40.0;
    pass_margin = 78.0, levels 78.0, by 60.0;
    pass_reduction = 2.73, levels 2.73, by 1.0;
    pass_reduction_a_ply = 0.27, levels 0.27, by 0.1;
    /// For a node that the table knows nothing about.
    unknown_reduction = 1.19, levels 1.19, by 0.4;

    /// How many moves a node tries.
    moves = 1.98, levels 1.98, by 1.0;
    moves_a_ply = 1.3, levels 1.3, by 0.5;
    /// How many times more it tries while all have lost.
    moves_when_lost = 1.89, levels 1.89, by 0.8;
    /// How much worse than the best-looking move another may look.
    gap = 0.61, levels 0.61, by 0.6;
    gap_a_ply = 0.75, levels 0.75, by 0.15;

    reduction = 0.34, levels 0.34, by 0.3;
    reduction_by_order = 0.33, levels 0.33, by 0.15;
    reduction_by_gap = 0.53, levels 0.53, by 0.15;
    reduction_when_cutting = 0.93, levels 0.93, by 0.4;
    reduction_spared_on_main_line = 0.97, levels 0.97, by 0.4;
    /// How much a move's record elsewhere in the tree adds to its logit.
    history = 2.09, levels 2.09, by 0.4;

    /// The same for its record as the answer to the last move,
    answer_history = 1.2, levels 0.0, by 0.5;
    /// and as the sequel to the mover's own last move.
    sequel_history = 0.5, levels 0.0, by 0.5;
    /// How much of the evaluation's usual error after the last two moves is taken off.
    correction = 0.6, levels 0.0, by 0.2;

    /// A move that alone holds the score is searched deeper.
    singular_from = 9.22, levels 9.22, by 1.5;
    singular_margin_a_ply = 14.0, levels 14.0, by 4.0;
    singular_extension = 0.98, levels 0.98, by 0.3;
}
