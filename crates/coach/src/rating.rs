/// The levels' ratings. The steps are their measured differences, which `docs/engine.md` lists.
const LEVELS: [i32; 8] = [400, 620, 910, 1110, 1330, 1590, 1810, 1990];

/// A person's Elo rating against the levels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rating {
    pub points: i32,
    pub games: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: LEVELS[1], games: 0 }
    }
}

impl Rating {
    /// `score` is 0 for a loss and 1 for a win. The first games count the most.
    pub fn after(self, level: u8, score: f64) -> Self {
        let opponent = LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1];
        let expected =
            1.0 / (1.0 + 10f64.powf((f64::from(opponent) - f64::from(self.points)) / 400.0));
        let weight = (240.0 / (1.0 + f64::from(self.games) / 3.0)).max(40.0);
        Self {
            points: self
                .points
                .saturating_add((weight * (score - expected)).round() as i32)
                .max(100),
            games: self.games.saturating_add(1),
        }
    }
}

#[test]
fn the_rating_settles_near_the_level_that_the_player_matches() {
    let mut rating = Rating::default();
    for (level, score) in [(4, 1.0), (5, 0.5), (6, 0.0)].repeat(20) {
        rating = rating.after(level, score);
    }
    assert!(rating.points.abs_diff(LEVELS[4]) < 100 && rating.games == 60, "{rating:?}");
}
