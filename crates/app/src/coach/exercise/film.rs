//! A lesson's idea as a short film: what the board shows at each moment.

use bondesjakk_core::{Cell, Mark, Outcome, Position, Row};
use coach::learn::{Idea, IdeaStep};
use egui::emath::easing;

use crate::overlay::{Hand, Overlay, Picture, PictureMark, PictureRow, Sign};

// In seconds.
const LANDING: f32 = 0.22;
const REACHING: f32 = 0.6;
const DRAWING: f32 = 0.45;
const LOOKING: f32 = 0.7;
/// How strong the row of a danger stays once it has been met.
const PAST_DANGER: f32 = 0.45;

pub struct Film {
    /// The moment to show.
    now: f32,
    /// When the next thing happens.
    time: f32,
    pupil: Mark,
    picture: Picture,
    hand: Option<Hand>,
}

impl Film {
    /// Infinite `seconds` give the last picture.
    pub fn at(idea: &Idea, seconds: f32) -> Self {
        let pupil = idea.start.to_move();
        let mut film =
            Self { now: seconds, time: 0.0, pupil, picture: Picture::default(), hand: None };
        film.picture.is_over = film.run(idea).is_some();
        film
    }

    pub fn length(idea: &Idea) -> f32 {
        Self::at(idea, f32::INFINITY).time
    }

    /// The last picture, with numbers for the order that it no longer shows.
    pub fn still(idea: &Idea) -> Self {
        let mut film = Self::at(idea, f32::INFINITY);
        let is_played =
            |shown: &&mut PictureMark| !shown.is_ghost && idea.start.board().is_free(shown.cell);
        for (shown, number) in film.picture.marks.iter_mut().filter(is_played).zip(1..) {
            shown.number = Some(number);
        }
        film
    }

    pub fn overlay(self) -> Overlay {
        Overlay {
            picture: Some(self.picture),
            hand: self.hand,
            asks_for_square: true,
            ..Overlay::default()
        }
    }

    /// How much has happened of something that takes `seconds`, from 0 to 1. None if it has not begun.
    fn take(&mut self, seconds: f32) -> Option<f32> {
        let passed = self.now - self.time;
        self.time += seconds;
        (passed >= 0.0).then(|| (passed / seconds).min(1.0))
    }

    /// None if the moment comes before the end.
    fn run(&mut self, idea: &Idea) -> Option<()> {
        self.set_up(idea)?;
        for (step, position) in idea.positions() {
            match step {
                IdeaStep::Frame(cells) => self.frame(cells)?,
                IdeaStep::Play(cell) => self.play(*cell, position)?,
                IdeaStep::Threat(line) => self.threaten(line, &position)?,
                IdeaStep::Vain(cell) => {
                    self.reach(*cell)?;
                    self.land(*cell, position.to_move(), true)?;
                    self.refuse(*cell, Sign::NoGood)?;
                }
                IdeaStep::Forbidden(cell) => {
                    self.reach(*cell)?;
                    self.refuse(*cell, Sign::NoEntry)?;
                }
            }
        }
        self.take(0.0).map(|_| ())
    }

    /// The marks that will be framed come last, and one by one.
    fn set_up(&mut self, idea: &Idea) -> Option<()> {
        let board = idea.start.board();
        let mut framed = Vec::new();
        for step in &idea.steps {
            if let IdeaStep::Frame(cells) = step {
                framed.extend(cells.iter().filter_map(|&cell| Some((cell, board.get(cell)?))));
            }
        }
        let landed = self.take(0.4)?;
        for (cell, mark) in board.marks().filter(|mark| !framed.contains(mark)) {
            self.picture.marks.push(PictureMark {
                cell,
                mark,
                landed,
                is_ghost: false,
                number: None,
            });
        }
        framed.into_iter().try_for_each(|(cell, mark)| self.land(cell, mark, false))
    }

    fn land(&mut self, cell: Cell, mark: Mark, is_ghost: bool) -> Option<()> {
        let landed = self.take(LANDING)?;
        self.picture.marks.retain(|shown| shown.cell != cell);
        self.picture.marks.push(PictureMark { cell, mark, landed, is_ghost, number: None });
        Some(())
    }

    fn frame(&mut self, cells: &[Cell]) -> Option<()> {
        let framed = self.take(DRAWING)? * cells.len() as f32;
        self.picture.frames = cells.iter().copied().take(framed.ceil() as usize).collect();
        self.take(LOOKING).map(|_| ())
    }

    fn reach(&mut self, cell: Cell) -> Option<()> {
        let near = easing::cubic_out(self.take(REACHING)?);
        self.hand = Some(Hand { cell, distance: 1.0 - near, strength: near });
        Some(())
    }

    fn withdraw(&mut self) -> Option<()> {
        let gone = easing::quadratic_in(self.take(DRAWING)?);
        let hand = self.hand.filter(|_| gone < 1.0);
        self.hand = hand.map(|hand| Hand { distance: 0.4 * gone, strength: 1.0 - gone, ..hand });
        Some(())
    }

    fn play(&mut self, cell: Cell, mut position: Position) -> Option<()> {
        let mark = position.to_move();
        if mark == self.pupil {
            self.reach(cell)?;
        }
        self.land(cell, mark, false)?;
        // The danger stays as a faint row, without the blocks that came too late in it.
        let Picture { marks, signs, .. } = &mut self.picture;
        let has_sign = |cell| signs.iter().any(|sign| sign.0 == cell);
        marks.retain(|shown| !shown.is_ghost || shown.mark != mark || has_sign(shown.cell));
        self.picture.rows.iter_mut().for_each(|row| row.strength = PAST_DANGER);
        let is_first_good = self.picture.signs.iter().all(|sign| sign.1 != Sign::Good);
        if is_first_good && let Some(grown) = self.take(LANDING) {
            self.picture.signs.push((cell, Sign::Good, grown));
        }
        self.withdraw()?;
        match position.place(cell).ok().and_then(|()| winning_row(&position)) {
            Some(row) => self.light(row, mark),
            None => Some(()),
        }
    }

    fn threaten(&mut self, line: &[Cell], position: &Position) -> Option<()> {
        let threatener = position.to_move().opponent();
        for (&cell, &mark) in line.iter().zip([threatener, threatener.opponent()].iter().cycle()) {
            self.land(cell, mark, true)?;
            self.take(0.3)?;
        }
        if let Some(row) = Idea::after_threat(position, line).as_ref().and_then(winning_row) {
            self.light(row, threatener)?;
        }
        self.take(LOOKING).map(|_| ())
    }

    fn light(&mut self, ends: Row, winner: Mark) -> Option<()> {
        let drawn = self.take(DRAWING)?;
        self.picture.frames.clear();
        self.picture.rows.push(PictureRow {
            ends,
            drawn,
            strength: 1.0,
            is_danger: winner != self.pupil,
        });
        Some(())
    }

    fn refuse(&mut self, cell: Cell, sign: Sign) -> Option<()> {
        let grown = self.take(DRAWING)?;
        self.picture.signs.push((cell, sign, grown));
        self.withdraw()?;
        self.take(DRAWING).map(|_| ())
    }
}

fn winning_row(position: &Position) -> Option<Row> {
    if let Some(Outcome::Won(_, row)) = position.outcome() { Some(row) } else { None }
}

#[test]
fn every_film_is_short_and_ends_on_its_marks_and_a_row() {
    for topic in coach::learn::Topic::all() {
        let idea = topic.idea().unwrap();
        let length = Film::length(idea);
        assert!((2.0..13.0).contains(&length), "{topic:?} takes {length} s");
        assert!(!Film::at(idea, length - 0.01).picture.is_over);

        let Film { picture, hand, .. } = Film::still(idea);
        let played = idea.steps.iter().filter(|step| matches!(step, IdeaStep::Play(_))).count();
        let real: Vec<_> = picture.marks.iter().filter(|shown| !shown.is_ghost).collect();
        assert_eq!(real.len(), idea.start.board().marks().count() + played, "{topic:?}");
        assert_eq!(real.iter().filter_map(|shown| shown.number).max(), Some(played));
        assert!(picture.is_over && hand.is_none() && !picture.rows.is_empty(), "{topic:?}");
    }
}
