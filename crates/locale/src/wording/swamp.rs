use swamp_board::{Board, Colour, Start};
use swamp_game::{
    Die, DieUse, Hop, MeetingKind, Move, RaceRefusal, RaceRules, RaceTopic, Spot, Step, View,
};
use table::{Game, Stride, Table};

use crate::{Texts, args};

impl Texts {
    pub fn colour(&self, colour: Colour) -> String {
        match colour {
            Colour::Red => self.colour_red(),
            Colour::Yellow => self.colour_yellow(),
            Colour::Green => self.colour_green(),
            Colour::Blue => self.colour_blue(),
            Colour::White => self.colour_white(),
        }
    }

    pub fn die(&self, die: Die) -> String {
        match die {
            Die::Colour(colour) => self.colour(colour),
            Die::Wild => self.die_wild(),
        }
    }

    /// The name, and a line about them.
    pub fn race_rules(&self, rules: RaceRules) -> (String, String) {
        match rules {
            RaceRules::Classic => (self.rules_classic(), self.rules_classic_line()),
            RaceRules::Lively => (self.rules_lively(), self.rules_lively_line()),
        }
    }

    /// A few words, and then the whole rule.
    pub fn race_topic(&self, topic: RaceTopic) -> (String, String) {
        match topic {
            RaceTopic::Colour => (self.rule_colour_title(), self.lesson_pick()),
            RaceTopic::Star => (self.rule_star_title(), self.lesson_star()),
            RaceTopic::Swap => (self.rule_swap_title(), self.lesson_swap()),
            RaceTopic::Home => (self.rule_home_title(), self.lesson_home()),
            RaceTopic::Leap => (self.rule_leap_title(), self.lesson_leap()),
            RaceTopic::Pair => (self.rule_pair_title(), self.lesson_pair()),
            RaceTopic::CatchUp => (self.race_gift(), self.lesson_catch_up()),
        }
    }

    pub fn spot(&self, spot: Spot, board: &Board) -> String {
        match spot {
            Spot::Bank => self.spot_bank(),
            Spot::Area(area) => {
                format!("{} {}", board.place(area).name(), self.colour(board.colour(area)))
            }
            Spot::Home => self.spot_home(),
        }
    }

    /// For a screen reader. `steps` is how far it is with these dice, if they reach it.
    pub fn spot_described(
        &self,
        spot: Spot,
        view: View,
        table: &Table,
        is_picked: bool,
        steps: Option<usize>,
    ) -> String {
        let holds = match spot {
            Spot::Area(area) => view.occupant(area).map(|seat| self.seat(table, seat)),
            Spot::Bank | Spot::Home => Some(self.spot_pieces(
                view.pieces(view.seat()).iter().filter(|&&piece| piece == spot).count(),
            )),
        };
        let at_goal = view
            .start(view.seat())
            .zip(spot.area())
            .is_some_and(|(start, area)| view.board().shore(start.opposite()).contains(area));
        let parts = [
            Some(self.spot(spot, view.board())),
            holds,
            at_goal.then(|| self.spot_goal()),
            is_picked.then(|| self.spot_picked()),
            steps.map(|steps| self.spot_reach(steps)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// A move as the list shows it. [`RaceWords`](crate::RaceWords) reads it too.
    pub fn race_move(&self, played: Move, board: &Board) -> String {
        match played {
            Move::Start(start) => self.race_start_entry(self.start(start)),
            Move::Step(step) => self.step_ends(step, board).join(" → "),
            Move::EndTurn => self.race_no_step_taken(),
            Move::PlayOn => self.race_play_on_entry(),
        }
    }

    /// A move as it is typed in this language.
    pub fn typed_race_move(&self, played: Move, board: &Board) -> String {
        match played {
            Move::Start(start) => self.race_start_entry(start.places()[1].name()),
            Move::Step(step) => self.step_ends(step, board).join("-"),
            Move::EndTurn => self.word_end_turn(),
            Move::PlayOn => self.word_play_on(),
        }
    }

    /// A move of either game as it could be typed now, to show how.
    pub fn example_move(&self, game: &Game) -> String {
        match game.race().map(|race| race.position().view()) {
            Some(view) if view.start(0).is_some() => {
                let played = view.steps().next().map_or(Move::EndTurn, Move::Step);
                self.typed_race_move(played, view.board())
            }
            _ => game.example_move(),
        }
    }

    fn step_ends(&self, step: Step, board: &Board) -> [String; 2] {
        [step.from, step.to].map(|spot| match spot {
            Spot::Bank => self.race_bank_entry(),
            _ => self.spot(spot, board),
        })
    }

    pub fn start(&self, start: Start) -> String {
        start.places().map(|place| place.name()).join(" ")
    }

    /// What the player to move has to go on; nothing once the race is over.
    pub fn race_prompt(&self, view: View) -> Option<String> {
        if !view.is_under_way() {
            return (!view.is_over()).then(|| self.race_choose_start());
        }
        let left = self.dice_that(view, |state| state != DieUse::Used);
        let mut sentences = vec![match left.is_empty() {
            true => self.race_dice_used(),
            false => self.race_dice(left.join(", ")),
        }];
        sentences.extend(self.dice_remark(view));
        Some(sentences.join(" "))
    }

    /// What is not plain from the dice's faces, if there is anything.
    pub fn dice_remark(&self, view: View) -> Option<String> {
        let mut dead = self.dice_that(view, |state| state == DieUse::Dead);
        dead.sort();
        dead.dedup();
        let can_step = view.steps().next().is_some();
        let spare: Vec<_> = view.spare_faces().into_iter().map(|die| self.die(die)).collect();
        match view.dice().left() {
            _ if !spare.is_empty() => Some(self.race_spare_faces(spare.join(" / "))),
            0 => can_step.then(|| self.race_leap_left()),
            _ if dead.contains(&self.die_wild()) => Some(self.race_no_step()),
            _ if !dead.is_empty() => Some(self.race_dead_dice(dead.join(" / "))),
            _ => (view.dice().gift().is_some() && !view.has_stepped()).then(|| self.race_gift()),
        }
    }

    fn dice_that(&self, view: View, is_wanted: impl Fn(DieUse) -> bool) -> Vec<String> {
        let dice = view.dice();
        let states = dice.faces().iter().zip(view.die_uses());
        states.filter(|&(_, state)| is_wanted(state)).map(|(&die, _)| self.die(die)).collect()
    }

    /// Who has come second and third. `name` gives a seat's.
    pub fn later_places(&self, table: &Table, name: impl Fn(usize) -> String) -> Vec<String> {
        let finishers = table.game().race_view().into_iter().flat_map(|view| view.finishers());
        let sentence = |(seat, place): (usize, usize)| {
            self.race_place(args::RacePlace { name: name(seat), place })
        };
        finishers.zip(1..).skip(1).map(sentence).collect()
    }

    pub(super) fn stride(&self, stride: Stride, table: &Table, board: &Board) -> String {
        let name = self.seat(table, stride.seat);
        match (stride.played, stride.hop) {
            (_, Some(hop)) => self.hop(hop, table, board),
            (Move::Start(start), _) => {
                self.race_started(args::RaceStarted { hexes: self.start(start), name })
            }
            (Move::PlayOn, _) => self.race_played_on(),
            _ if stride.first_of_turn => self.race_passed(name),
            _ => self.race_ended(name),
        }
    }

    pub fn hop(&self, hop: Hop, table: &Table, board: &Board) -> String {
        let name = self.seat(table, hop.seat);
        let [from, to] = [hop.step.from, hop.step.to].map(|spot| self.spot(spot, board));
        match hop.meeting.map(|meeting| (meeting.kind, self.seat(table, meeting.seat))) {
            Some((MeetingKind::Swap, other)) => {
                self.race_swapped(args::RaceSwapped { name, other, to })
            }
            Some((MeetingKind::Leap, other)) => {
                self.race_leapt(args::RaceLeapt { name, other, to })
            }
            None if hop.step.to == Spot::Home => self.race_home(name),
            None => self.race_stepped(args::RaceStepped { from, name, to }),
        }
    }

    pub(super) fn race_refusal(&self, why: RaceRefusal) -> String {
        match why {
            RaceRefusal::NoStart => self.refused_no_start(),
            RaceRefusal::StartChosen => self.refused_start_chosen(),
            RaceRefusal::NoPiece => self.refused_no_piece(),
            RaceRefusal::DiceUsed => self.race_dice_used(),
            RaceRefusal::NoDie(colour) => self.refused_no_die(self.colour(colour)),
            RaceRefusal::NotTouching => self.refused_not_touching(),
            RaceRefusal::NotOnStart => self.refused_not_on_start(),
            RaceRefusal::NotAtGoal => self.refused_not_at_goal(),
            RaceRefusal::BackToBank => self.refused_back_to_bank(),
            RaceRefusal::OwnPiece => self.refused_own_piece(),
            RaceRefusal::SwapFromBank => self.refused_swap_from_bank(),
            RaceRefusal::LeapUsed => self.refused_leap_used(),
            RaceRefusal::LeapOntoPiece => self.refused_leap_onto_piece(),
            RaceRefusal::NoPlaceToPlayFor => self.refused_no_place(),
            RaceRefusal::GameOver => self.refused_game_over(),
        }
    }
}
