use swamp_board::Players;
use swamp_game::{Game, Move, Spot};

use crate::scene::Scene;
use crate::widgets::move_list::{Entry, Rows};

/// The moves for the list: the start, and then a turn to a row.
pub struct TurnRows<'a> {
    game: &'a Game,
    /// The number of moves after each entry.
    ends: Vec<usize>,
}

impl<'a> TurnRows<'a> {
    pub fn new(game: &'a Game) -> Self {
        let ends_entry = |&ply: &usize| {
            ply == game.line_len() || game.move_at(ply - 1).and_then(Move::step).is_none()
        };
        Self { game, ends: (1..=game.line_len()).filter(ends_entry).collect() }
    }
}

impl Rows for TurnRows<'_> {
    fn columns(&self) -> usize {
        1
    }

    fn len(&self) -> usize {
        self.ends.len()
    }

    fn current(&self) -> Option<usize> {
        (self.game.ply() > 0).then(|| self.ends.partition_point(|&end| end < self.game.ply()))
    }

    fn entry(&self, index: usize, scene: &Scene) -> Option<Entry> {
        let (view, texts, ply) = (self.game.position().view(), scene.texts, *self.ends.get(index)?);
        let first = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        let steps: Vec<_> = (first..ply).filter_map(|at| self.game.move_at(at)?.step()).collect();
        let name = |spot| match spot {
            Spot::Bank => String::new(),
            Spot::Area(area) => view.board().area_name(area),
            Spot::Home => texts.spot_home(),
        };
        let walks = steps
            .chunk_by(|before, next| before.to == next.from)
            .map(|walk| format!("{}→{}", name(walk[0].from), name(walk[walk.len() - 1].to)));
        let text = match self.game.move_at(first)? {
            Move::Start(start) => texts.race_start_entry(texts.start(start)),
            Move::Step(_) => walks.collect::<Vec<_>>().join(", "),
            _ => texts.race_no_step_taken(),
        };
        let seat = match view.players() {
            Players::Two => index.saturating_sub(1) % 2,
            Players::Three => index % 3,
        };
        Some(Entry {
            number: index + 1,
            text,
            action: controller::Command::GoTo(ply).into(),
            colour: Some(crate::art::symbols::SEATS[seat]),
        })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.race_choose_start()
    }
}
