//! The game as the manager has described it, and our answers.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Mark, Region};
use bondesjakk_engine::{Engine, Limits, Options, Rules, Situation, Stop};

use crate::request::{self, Info, Reason, Request};

const SIDES: std::ops::RangeInclusive<i32> = 5..=1000;
/// The part of the match's remaining time that one move may take.
const MOVES_TO_PLAN_FOR: u32 = 16;

#[derive(Clone, Default)]
struct Stones {
    /// With whether each is ours.
    in_order: Vec<(Cell, bool)>,
    taken: HashSet<Cell>,
}

pub struct Brain {
    board: Option<Region>,
    stones: Stones,
    /// The stones of a BOARD that is being read, or what was wrong with it.
    listing: Option<Result<Stones, Reason>>,
    rules: Option<Rules>,
    turn_time: Duration,
    time_left: Option<Duration>,
    match_is_timed: bool,
    options: Options,
    engine: Engine,
    stop: Stop,
}

impl Stones {
    fn add(&mut self, board: Option<Region>, cell: Cell, ours: bool) -> Result<(), Reason> {
        if !board.ok_or("START must come first")?.contains(cell) {
            return Err("the square is off the board");
        } else if !self.taken.insert(cell) {
            return Err("the square is taken");
        }
        self.in_order.push((cell, ours));
        Ok(())
    }

    /// The side with no fewer stones moved first, unless passes hide it; then the first stone tells.
    fn our_mark(&self) -> Mark {
        let ours = self.in_order.iter().filter(|(_, ours)| *ours).count();
        match (self.in_order.len() - ours).checked_sub(ours) {
            Some(0) => Mark::X,
            Some(1) => Mark::O,
            _ if self.in_order[0].1 => Mark::X,
            _ => Mark::O,
        }
    }
}

impl Brain {
    pub fn new(stop: Stop) -> Self {
        let mut options = Options::default();
        options.seed = rand::random();
        Self {
            board: None,
            stones: Stones::default(),
            listing: None,
            rules: Some(Rules::FREESTYLE),
            turn_time: Duration::from_secs(5),
            time_left: None,
            match_is_timed: true,
            options,
            engine: Engine::new(options),
            stop,
        }
    }

    /// The answer to a line, if it takes one. Our clock has run since `asked`.
    pub fn hear(&mut self, line: &str, asked: Instant) -> Option<String> {
        let answer = match self.listing.take() {
            Some(listed) if line.eq_ignore_ascii_case("DONE") => listed.and_then(|stones| {
                self.stones = stones;
                self.play(asked).map(Some)
            }),
            Some(listed) => {
                self.listing = Some(listed.and_then(|stones| self.with_listed(stones, line)));
                Ok(None)
            }
            None => request::parse(line).and_then(|request| self.obey(request, asked)),
        };
        answer.unwrap_or_else(|reason| Some(format!("ERROR {reason}")))
    }

    fn with_listed(&self, mut stones: Stones, line: &str) -> Result<Stones, Reason> {
        match request::numbers(line) {
            Some([x, y, owner @ (1 | 2)]) => {
                stones.add(self.board, Cell::new(x, y), owner == 1).map(|()| stones)
            }
            _ => Err("expected x,y,1 or x,y,2"),
        }
    }

    fn obey(&mut self, request: Request, asked: Instant) -> Result<Option<String>, Reason> {
        Ok(Some(match request {
            Request::Start(sides) if !sides.iter().all(|side| SIDES.contains(side)) => {
                return Err("a side must be from 5 to 1000");
            }
            Request::Start([width, height]) => {
                self.board =
                    Some(Region { min: Cell::new(0, 0), max: Cell::new(width - 1, height - 1) });
                self.restart()?
            }
            Request::Restart => self.restart()?,
            Request::Begin if !self.stones.taken.is_empty() => {
                return Err("the game has already begun");
            }
            Request::Begin => self.play(asked)?,
            Request::Turn(cell) => {
                self.stones.add(self.board, cell, false)?;
                self.play(asked)?
            }
            Request::TakeBack(cell) if !self.stones.taken.remove(&cell) => {
                return Err("the square is empty");
            }
            Request::TakeBack(cell) => {
                self.stones.in_order.retain(|stone| stone.0 != cell);
                "OK".into()
            }
            Request::About => {
                format!("name=\"Bondesjakk\", version=\"{}\"", env!("CARGO_PKG_VERSION"))
            }
            Request::Unknown => "UNKNOWN command".into(),
            Request::Board => {
                self.listing = Some(Ok(Stones::default()));
                return Ok(None);
            }
            Request::Info(info) => {
                info.into_iter().for_each(|info| self.note(info));
                return Ok(None);
            }
        }))
    }

    fn restart(&mut self) -> Result<String, Reason> {
        self.board.ok_or("START must come first")?;
        self.stones = Stones::default();
        self.engine.prepare(self.rules.unwrap_or(Rules::FREESTYLE));
        Ok("OK".into())
    }

    fn note(&mut self, info: Info) {
        let (before, usual) = (self.options, Options::default().memory);
        match info {
            Info::TurnTime(time) => self.turn_time = time,
            Info::MatchIsTimed(timed) => self.match_is_timed = timed,
            Info::TimeLeft(time) => self.time_left = Some(time),
            Info::Memory(0) => self.options.memory = usual,
            Info::Memory(bytes) => self.options.memory = bytes.min(usual as u64) as usize,
            Info::Threads(threads) => self.options.threads = threads,
            Info::Rules(rules) => self.rules = rules,
        }
        if self.options != before {
            self.engine = Engine::new(self.options);
        }
    }

    /// What the limits allow, less a margin for the way back to the manager.
    fn allowance(&self) -> Duration {
        let share =
            self.time_left.filter(|_| self.match_is_timed).map(|left| left / MOVES_TO_PLAN_FOR);
        let time = share.map_or(self.turn_time, |share| share.min(self.turn_time));
        time.saturating_sub(Duration::from_millis(4) + (time / 20).min(Duration::from_millis(100)))
    }

    fn play(&mut self, asked: Instant) -> Result<String, Reason> {
        let board = self.board.ok_or("START must come first")?;
        let rules = self.rules.ok_or("the continuous game is not supported")?;
        let us = self.stones.our_mark();
        let marks = self
            .stones
            .in_order
            .iter()
            .map(|&(cell, ours)| (cell, if ours { us } else { us.opponent() }));
        let situation = Situation::new(rules, board, marks.collect(), us);
        let limits = Limits::time(self.allowance().saturating_sub(asked.elapsed()));
        let cell = self
            .engine
            .search(&situation, limits, &self.stop)
            .best()
            .ok_or("there is no legal move")?;
        self.stones.add(self.board, cell, true)?;
        self.time_left = self.time_left.map(|left| left.saturating_sub(asked.elapsed()));
        Ok(format!("{},{}", cell.x, cell.y))
    }
}
