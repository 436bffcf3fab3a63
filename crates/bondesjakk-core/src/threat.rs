//! Fours and open threes, as a teacher would point them out.

use crate::{Board, Cell, Line, Mark, Position, Region, Rule, Setup, renju, win};

/// How near a row is to winning. The names are those of five in a row, whatever the length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// One move from winning.
    Four,
    /// One move from a four with two ways to win.
    OpenThree,
}

/// A row that must be answered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Threat {
    /// Whose it is.
    pub mark: Mark,
    /// How near it is to winning.
    pub kind: ThreatKind,
    /// Which way it runs.
    pub line: Line,
    /// Its marks, in order along the line.
    pub marks: Vec<Cell>,
    /// Where its owner wins, or makes the four that cannot be stopped.
    pub squares: Vec<Cell>,
    /// Where one mark of the opponent's ends it.
    pub blocks: Vec<Cell>,
}

impl Position {
    /// Both sides' threats that have a mark in `region`, the fours first.
    pub fn threats_in(&self, region: Region) -> Vec<Threat> {
        let mut anchors: Vec<_> =
            self.board().marks_in(region).filter(|_| self.outcome().is_none()).collect();
        anchors.sort_unstable_by_key(|&(cell, _)| cell);
        let (mut board, mut threats) = (self.board().clone(), Vec::<Threat>::new());
        for (anchor, mark) in anchors {
            for line in Line::ALL {
                if !threats.iter().any(|known| known.line == line && known.marks.contains(&anchor))
                {
                    let found =
                        Probe { board: &mut board, setup: self.setup(), anchor, mark, line }
                            .threat();
                    threats.extend(found.filter(|new| {
                        !threats.iter().any(|known| {
                            (known.mark, known.line, &known.squares) == (mark, line, &new.squares)
                        })
                    }));
                }
            }
        }
        threats.sort_by_key(|threat| threat.kind);
        threats
    }
}

/// Tries marks along one line through one mark.
struct Probe<'a> {
    board: &'a mut Board,
    setup: Setup,
    anchor: Cell,
    mark: Mark,
    line: Line,
}

impl Probe<'_> {
    fn threat(&mut self) -> Option<Threat> {
        let own: Vec<_> =
            self.along().filter(|&cell| self.board.get(cell) == Some(self.mark)).collect();
        if own.len() + 2 < self.setup.length().into() {
            return None;
        }
        let kind = [ThreatKind::Four, ThreatKind::OpenThree]
            .into_iter()
            .find(|&kind| !self.squares(kind).is_empty())?;
        let (squares, opponent) = (self.squares(kind), self.mark.opponent());
        let blocks = self.free_where(opponent, |probe| probe.squares(kind).is_empty());
        let marks =
            own.into_iter().filter(|&cell| cell == self.anchor || self.needs(cell, kind)).collect();
        Some(Threat { mark: self.mark, kind, line: self.line, marks, squares, blocks })
    }

    fn squares(&mut self, kind: ThreatKind) -> Vec<Cell> {
        match kind {
            ThreatKind::Four => self.free_where(self.mark, |probe| {
                matches!(
                    win::judge(probe.board, probe.setup, probe.anchor, probe.mark, probe.line),
                    Some(Ok(_))
                )
            }),
            ThreatKind::OpenThree => {
                self.free_where(self.mark, |probe| probe.squares(ThreatKind::Four).len() > 1)
            }
        }
    }

    fn needs(&mut self, cell: Cell, kind: ThreatKind) -> bool {
        self.board.remove(cell);
        let needed = self.squares(kind).is_empty();
        self.board.put(cell, self.mark);
        needed
    }

    /// The squares that `mark` may take, and after which `holds` is true.
    fn free_where(&mut self, mark: Mark, holds: impl Fn(&mut Self) -> bool) -> Vec<Cell> {
        let has_fouls = self.setup.rule() == Rule::Renju && mark == Mark::X;
        let along = self.along();
        let works = |&cell: &Cell| {
            self.board.is_free(cell) && {
                self.board.put(cell, mark);
                let holds = holds(self);
                self.board.remove(cell);
                holds && !(has_fouls && renju::foul(self.board, cell).is_some())
            }
        };
        along.filter(works).collect()
    }

    fn along(&self) -> impl Iterator<Item = Cell> + use<> {
        let (anchor, forward, reach) =
            (self.anchor, self.line.directions().1, i32::from(self.setup.length()));
        (-reach..=reach).map(move |steps| anchor.towards(forward, steps))
    }
}
