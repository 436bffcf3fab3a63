//! A practice round: one piece crosses the board, and meets each rule on its way.

use swamp_board::{Area, Board, Colour, Place, Players, Start};

use crate::course::Course;
use crate::standing::Standing;
use crate::{Dice, Die, Hop, RaceRules, Spot, Step, View};

/// On this board the way from the bottom to the top has [`WAY`] areas.
const BOARD: u64 = 7;
const WAY: usize = 9;

/// A rule that a picture can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RaceTopic {
    /// A die is a step onto its colour.
    Colour,
    /// A wild die is any colour.
    Star,
    /// Two pieces change places.
    Swap,
    /// Any die takes a piece home.
    Home,
    /// A leap over another player's piece is free.
    Leap,
    /// Two dice are a step onto any colour.
    Pair,
    /// The player who is last gets a wild die.
    CatchUp,
}

/// The learner has seat 0, and every turn.
#[derive(Debug, Clone)]
pub struct PracticeRound {
    course: Course,
    standing: Standing,
    /// Those that are left, the next first.
    steps: Vec<PlannedStep>,
}

#[derive(Debug, Clone, Copy)]
struct PlannedStep {
    step: Step,
    topic: RaceTopic,
    /// Those of the turn that it belongs to, as they were rolled.
    dice: Dice,
}

impl PracticeRound {
    /// At its first turn.
    pub fn new(rules: RaceRules) -> Self {
        let board = Board::numbered(BOARD);
        let mut course = Course { board, players: Players::Two, rules, lanes: Vec::new() };
        if let Some(bottom) = Start::around(Place::RIM[6]) {
            course.lay_out(bottom);
        }
        let way = shortest_way(View { course: &course, standing: Standing::BEGINNING });
        let (mut standing, mut steps) = (Standing::BEGINNING, Vec::new());
        let mut at = 0;
        for topics in turns(rules) {
            let mut turn = Vec::new();
            for &topic in *topics {
                let length = if topic == RaceTopic::Leap { 2 } else { 1 };
                if matches!(topic, RaceTopic::Leap | RaceTopic::Swap) {
                    standing.pieces[1].rotate_right(1);
                    standing.pieces[1][0] = way[at + 1];
                }
                turn.push((Step { from: way[at], to: way[at + length] }, topic));
                at += length;
            }
            let dice = dice_for(&turn, &course.board);
            steps.extend(turn.into_iter().map(|(step, topic)| PlannedStep { step, topic, dice }));
        }
        standing.dice = steps[0].dice;
        Self { course, standing, steps }
    }

    /// The race as it stands.
    pub fn view(&self) -> View<'_> {
        View { course: &self.course, standing: self.standing }
    }

    /// The step that the learner is to take, and what it teaches. None when the piece is home.
    pub fn next_step(&self) -> Option<(Step, RaceTopic)> {
        self.steps.first().map(|planned| (planned.step, planned.topic))
    }

    /// Takes the next step. When it uses up the dice, the next turn begins.
    pub fn advance(&mut self) -> Option<Hop> {
        let (step, _) = self.next_step()?;
        let hop = self.view().hop(step)?;
        self.standing = self.view().after(step).ok()?.standing;
        self.steps.remove(0);
        if let Some(next) = self.steps.first().filter(|_| self.standing.dice.left() == 0) {
            let turn = self.standing.turn + Players::Two.count() as u32;
            self.standing = Standing { turn, dice: next.dice, has_leapt: false, ..self.standing };
        }
        Some(hop)
    }
}

fn turns(rules: RaceRules) -> &'static [&'static [RaceTopic]] {
    use RaceTopic::*;
    match rules {
        RaceRules::Classic => {
            &[&[Colour, Colour, Colour], &[Colour, Swap, Star], &[Colour, Colour, Colour], &[Home]]
        }
        RaceRules::Lively => {
            &[&[Colour, Colour, Colour], &[CatchUp, Leap, Colour, Swap], &[Pair, Home]]
        }
    }
}

/// From the bank to home.
fn shortest_way(view: View) -> [Spot; WAY + 2] {
    let mut way = [Spot::Bank; WAY + 2];
    for index in 1..=WAY {
        let onward = match way[index - 1] {
            Spot::Area(area) => view.board().touching(area),
            Spot::Bank | Spot::Home => view.course.lanes[0].entries,
        };
        let nearest = onward.iter().map(Spot::Area).min_by_key(|&spot| view.steps_home(0, spot));
        way[index] = nearest.unwrap_or(Spot::Home);
    }
    way[WAY + 1] = Spot::Home;
    way
}

/// The dice that a turn's steps need. A die whose colour does not matter has none of theirs.
fn dice_for(turn: &[(Step, RaceTopic)], board: &Board) -> Dice {
    let colour_of = |step: Step| step.to.area().map(|area: Area| board.colour(area));
    let is_spare = |colour: &Colour| turn.iter().all(|&(step, _)| colour_of(step) != Some(*colour));
    let mut spare = Colour::ALL.into_iter().filter(is_spare).cycle().map(Die::Colour);
    let mut faces = Vec::new();
    for &(step, topic) in turn {
        match topic {
            RaceTopic::Colour | RaceTopic::Swap => faces.extend(colour_of(step).map(Die::Colour)),
            RaceTopic::Star => faces.push(Die::Wild),
            RaceTopic::CatchUp | RaceTopic::Home => faces.extend(spare.next()),
            RaceTopic::Pair => faces.extend(spare.by_ref().take(2)),
            RaceTopic::Leap => {}
        }
    }
    let all = std::array::from_fn(|index| faces.get(index).copied().unwrap_or(Die::Wild));
    let dice = Dice::new(all, faces.len());
    if turn.iter().any(|&(_, topic)| topic == RaceTopic::CatchUp) { dice.with_gift() } else { dice }
}

#[test]
fn each_step_is_legal_and_does_what_its_topic_says() {
    use crate::MeetingKind;

    for rules in RaceRules::ALL {
        let mut round = PracticeRound::new(rules);
        assert_eq!(round.view().steps_home(0, Spot::Bank), WAY + 1);
        while let Some((step, topic)) = round.next_step() {
            let (wilds, is_last) =
                (round.view().dice().wilds_left(), round.view().last_seat() == Some(0));
            let takes_star = wilds > round.view().after(step).unwrap().dice().wilds_left();
            let hop = round.advance().unwrap();
            let expected = match topic {
                RaceTopic::Colour | RaceTopic::Home => (1, false, None),
                RaceTopic::Star | RaceTopic::CatchUp => (1, true, None),
                RaceTopic::Swap => (1, false, Some(MeetingKind::Swap)),
                RaceTopic::Leap => (0, false, Some(MeetingKind::Leap)),
                RaceTopic::Pair => (2, false, None),
            };
            let meeting = hop.meeting.map(|meeting| meeting.kind);
            assert_eq!((hop.dice, takes_star, meeting), expected, "{rules:?} {topic:?}");
            assert!(is_last || topic != RaceTopic::CatchUp);
        }
        assert!(round.view().pieces(0).contains(&Spot::Home));
    }
}
