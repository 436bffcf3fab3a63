//! The game as the manager has described it, and our answers.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Region, Rule};
use bondesjakk_engine::{Analysis, AnalysisRequest, Engine, Limits, Options, Situation, Stop};

use crate::commentary::Commentary;
use crate::extension::{self, Extension};
use crate::request::{self, Extended, Info, Listing, Reason, Request};
use crate::stones::Stones;
use crate::{balance, position, swap2};

const SIDES: std::ops::RangeInclusive<i32> = 5..=1000;
/// The part of the match's remaining time that one move may take.
const MOVES_TO_PLAN_FOR: u32 = 16;
const LONGEST_OPENING: Duration = Duration::from_secs(60);

pub struct Brain {
    board: Option<Region>,
    stones: Stones,
    /// Whether the last stone is our answer, so that the opponent is to move.
    has_moved: bool,
    /// The stones of a BOARD that is being read, or what was wrong with it.
    listing: Option<(Listing, Result<Stones, Reason>)>,
    /// As the manager gave it.
    rule: u64,
    extension: Extension,
    turn_time: Duration,
    time_left: Option<Duration>,
    match_is_timed: bool,
    options: Options,
    memory_is_known: bool,
    engine: Engine,
    /// That of the line that is being answered.
    stop: Stop,
}

impl Brain {
    pub fn new() -> Self {
        let options = Options { seed: rand::random(), ..Options::default() };
        Self {
            board: None,
            stones: Stones::default(),
            listing: None,
            has_moved: false,
            rule: 0,
            extension: Extension::default(),
            turn_time: Duration::from_secs(5),
            time_left: None,
            match_is_timed: true,
            options,
            memory_is_known: false,
            engine: Engine::new(options),
            stop: Stop::new(),
        }
    }

    /// The answer to a line, if it takes one. Our clock has run since `asked`.
    pub fn hear(&mut self, line: &str, asked: Instant, stop: Stop) -> Option<String> {
        self.stop = stop;
        let answer = match self.listing.take() {
            Some((listing, listed)) if line.eq_ignore_ascii_case("DONE") => {
                listed.and_then(|stones| self.answer_listing(listing, stones, asked))
            }
            Some((listing, listed)) => {
                let listed = listed.and_then(|stones| self.with_listed(listing, stones, line));
                self.listing = Some((listing, listed));
                Ok(None)
            }
            None => request::parse(line, self.extension.is_on)
                .and_then(|request| self.obey(request, asked)),
        };
        answer.unwrap_or_else(|reason| Some(format!("ERROR {reason}")))
    }

    fn with_listed(
        &self,
        listing: Listing,
        mut stones: Stones,
        line: &str,
    ) -> Result<Stones, Reason> {
        let (x, y, ours) = match (listing, request::numbers(line), request::numbers(line)) {
            (Listing::Position | Listing::QuietPosition, Some([-1, -1, owner @ (1 | 2)]), _) => {
                stones.add_pass(owner == 1);
                return Ok(stones);
            }
            (_, Some([x, y, owner @ (1 | 2)]), _) => (x, y, owner == 1),
            (Listing::Block | Listing::Unblock, _, Some([x, y]))
                if stones.contains(Cell::new(x, y)) =>
            {
                return Ok(stones);
            }
            (Listing::Swap2 | Listing::Block | Listing::Unblock, _, Some([x, y])) => (x, y, false),
            (Listing::Swap2 | Listing::Block | Listing::Unblock, ..) => return Err("expected x,y"),
            (Listing::Position | Listing::QuietPosition, ..) => {
                return Err("expected x,y,1 or x,y,2");
            }
        };
        stones.add(self.board, Cell::new(x, y), ours).map(|()| stones)
    }

    fn answer_listing(
        &mut self,
        listing: Listing,
        stones: Stones,
        asked: Instant,
    ) -> Result<Option<String>, Reason> {
        match listing {
            Listing::Position => {
                self.stones = stones;
                return self.play(asked).map(Some);
            }
            Listing::Swap2 => return self.open(&stones.cells(), asked).map(Some),
            Listing::QuietPosition => (self.stones, self.has_moved) = (stones, false),
            Listing::Block => self.extension.blocked.extend(stones.cells()),
            Listing::Unblock => self.extension.blocked.retain(|&cell| !stones.contains(cell)),
        }
        Ok(None)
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
            Request::Begin if !self.stones.is_empty() => {
                return Err("the game has already begun");
            }
            Request::Begin => self.play(asked)?,
            Request::Turn(cell) => {
                self.stones.add(self.board, cell, false)?;
                self.play(asked)?
            }
            Request::TakeBack(cell) => {
                self.stones.remove(cell)?;
                self.has_moved = self.stones.ends_with_ours();
                "OK".into()
            }
            Request::About => {
                format!("name=\"Bondesjakk\", version=\"{}\"", env!("CARGO_PKG_VERSION"))
            }
            Request::Extended(request) => return self.obey_extended(request, asked),
            Request::Unknown => "UNKNOWN command".into(),
            Request::Board(listing) => {
                self.listing = Some((listing, Ok(Stones::default())));
                return Ok(None);
            }
            Request::Info(info) => {
                info.into_iter().for_each(|info| self.note(info));
                return Ok(None);
            }
        }))
    }

    fn obey_extended(
        &mut self,
        request: Extended,
        asked: Instant,
    ) -> Result<Option<String>, Reason> {
        self.extension.is_on = true;
        match request {
            Extended::Greet => return Ok(Some(extension::greeting())),
            Extended::BestLines(count) => return self.show_lines(Some(count), asked).map(Some),
            Extended::AllLines => return self.show_lines(None, asked).map(Some),
            Extended::Balance { is_pair, points } => {
                return self.balance(is_pair, points, asked).map(Some);
            }
            Extended::ShowForbidden => {
                let (board, rule) = self.game()?;
                return position::forbidden(board, rule, &self.stones_of_mover()).map(Some);
            }
            Extended::Unsupported => return Ok(Some("UNKNOWN command".into())),
            Extended::List(listing) => self.listing = Some((listing, Ok(Stones::default()))),
            Extended::ClearBlocks => self.extension.blocked.clear(),
            Extended::ClearHash => self.engine = Engine::new(self.options),
            Extended::Irrelevant => {}
        }
        Ok(None)
    }

    fn restart(&mut self) -> Result<String, Reason> {
        self.board.ok_or("START must come first")?;
        (self.stones, self.has_moved) = (Stones::default(), false);
        let rules = request::rule(self.rule, self.extension.is_on).unwrap_or_default().into();
        if self.memory_is_known {
            self.engine.prepare(rules);
        } else {
            // A limit may still come, so only what all engines share is set up now.
            let mut smallest = self.options;
            smallest.memory = 0;
            Engine::new(smallest).prepare(rules);
        }
        Ok("OK".into())
    }

    fn note(&mut self, info: Info) {
        let (before, usual) = (self.options, Options::default().memory);
        self.memory_is_known |= matches!(info, Info::Memory(_));
        match info {
            Info::TurnTime(time) => self.turn_time = time,
            Info::MatchIsTimed(timed) => self.match_is_timed = timed,
            Info::TimeLeft(time) => self.time_left = Some(time),
            Info::Memory(0) => self.options.memory = usual,
            Info::Memory(bytes) => self.options.memory = bytes.min(usual as u64) as usize,
            Info::Threads(threads) => self.options.threads = threads,
            Info::Rule(rule) => self.rule = rule,
            Info::Detail(detail) => self.extension.set_detail(detail),
            Info::MaxDepth(depth) => self.extension.max_depth = depth,
            Info::MaxNodes(nodes) => self.extension.max_nodes = nodes,
            Info::HashKibibytes(size) if self.extension.is_on => {
                self.options.memory = extension::memory_for_hash(size).unwrap_or(usual);
            }
            Info::HashKibibytes(_) => {}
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

    fn limits(&self, asked: Instant) -> Limits {
        self.extension.limits(self.allowance().saturating_sub(asked.elapsed()))
    }

    fn game(&self) -> Result<(Region, Rule), Reason> {
        let board = self.board.ok_or("START must come first")?;
        let rule = request::rule(self.rule, self.extension.is_on);
        Ok((board, rule.ok_or("the continuous game is not supported")?))
    }

    /// The extension asks about the side to move, whichever that is.
    fn stones_of_mover(&self) -> Stones {
        let mut stones = self.stones.clone();
        if self.has_moved {
            stones.change_sides();
        }
        stones
    }

    fn situation(&self) -> Result<(Region, Situation), Reason> {
        let (board, rule) = self.game()?;
        Ok((board, Situation::new(rule.into(), board, self.stones.marks(), self.stones.our_mark())))
    }

    fn play(&mut self, asked: Instant) -> Result<String, Reason> {
        let ((board, situation), limits) = (self.situation()?, self.limits(asked));
        if !self.extension.is_on {
            let analysis = self.engine.search(&situation, limits, &self.stop);
            return self.play_best(&analysis, asked);
        }
        let blocked: Vec<_> = self.extension.blocked.iter().copied().collect();
        let mut commentary = Commentary::new(board, self.extension.detail, &self.stop);
        let report = |so_far| commentary.tell(so_far);
        let analysis =
            self.engine.search_and_report(&situation, limits, &blocked, &self.stop, report);
        commentary.conclude(&analysis);
        self.play_best(&analysis, asked)
    }

    /// With no count, every move gets a line.
    fn show_lines(&mut self, count: Option<usize>, asked: Instant) -> Result<String, Reason> {
        (self.stones, self.has_moved) = (self.stones_of_mover(), false);
        let ((board, situation), limits) = (self.situation()?, self.limits(asked));
        let mut request = AnalysisRequest::best(count.unwrap_or(usize::MAX));
        // The square that stands for its mirrors might be a blocked one.
        if count.is_some() && self.extension.blocked.is_empty() {
            request.without = position::repeated_squares(board, self.game()?.1, &self.stones);
        }
        request.without.extend(&self.extension.blocked);
        let mut commentary = Commentary::new(board, self.extension.detail, &self.stop);
        let report = |so_far| commentary.tell(so_far);
        let analysis = self.engine.analyse(&situation, limits, &request, &self.stop, report);
        commentary.conclude(&analysis);
        self.play_best(&analysis, asked)
    }

    fn play_best(&mut self, analysis: &Analysis, asked: Instant) -> Result<String, Reason> {
        let cell = analysis.best().ok_or("there is no legal move")?;
        self.stones.add(self.board, cell, true)?;
        Ok(self.announce(&[cell], asked))
    }

    fn balance(&mut self, is_pair: bool, points: i32, asked: Instant) -> Result<String, Reason> {
        let (board, rule) = self.game()?;
        (self.stones, self.has_moved) = (self.stones_of_mover(), false);
        let game = position::game(board, rule, &self.stones)?;
        let mut commentary = Commentary::new(board, self.extension.detail, &self.stop);
        let wish = balance::Wish { is_pair, points, threads: self.options.threads };
        let (limits, blocked) = (self.limits(asked), &self.extension.blocked);
        let cells = balance::most_even(&game, wish, blocked, limits, &self.stop, &mut commentary)?;
        for (&cell, ours) in cells.iter().zip([true, false]) {
            self.stones.add(self.board, cell, ours)?;
        }
        Ok(self.announce(&cells, asked))
    }

    fn open(&mut self, given: &[Cell], asked: Instant) -> Result<String, Reason> {
        let (board, rule) = self.game()?;
        // Each of the opening's many small searches overshoots a little.
        let stop = self.stop.or_at(asked + self.allowance().min(LONGEST_OPENING) / 2);
        let added = swap2::answer(&mut self.engine, board, rule, given, &stop)?;
        self.stones = Stones::in_turn(&[given, &added].concat());
        Ok(self.announce(&added, asked))
    }

    fn announce(&mut self, cells: &[Cell], asked: Instant) -> String {
        self.has_moved = self.stones.ends_with_ours();
        self.time_left = self.time_left.map(|left| left.saturating_sub(asked.elapsed()));
        let names: Vec<_> = cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect();
        if names.is_empty() { "SWAP".into() } else { names.join(" ") }
    }
}
