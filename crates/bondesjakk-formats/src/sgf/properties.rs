//! What each property means for a game.

use std::collections::{BTreeMap, BTreeSet};

use bondesjakk_core::{BoardSize, Cell, Mark, Region, Rule, cell_name};

use super::names::{DETAILS, LENGTH, LETTERS, OTHER_DETAIL, PASSED_OVER, SHAPES, SIGNS};
use crate::draft::{ROOT, Step};
use crate::wording::ending_named;
use crate::{Cause, Detail, Draft, Excerpt, Limit, Loss, Tally};

/// A renju server's property for a fifth move that was offered.
const OFFER: &str = "5A";
/// More names than a notice has room for.
const MOST_UNKNOWN: usize = 100;

pub struct Properties<'a> {
    pub draft: Draft,
    /// The position that properties speak of.
    pub here: u32,
    /// Marks that come after a fork are not there in every line.
    pub has_forked: bool,
    /// Whether the properties are those of moves that other games have too.
    pub is_shared: bool,
    /// These hold unless the game has its own.
    shared_details: Vec<(Detail, String)>,
    /// The shared moves have players, so their title is that of another game.
    shares_players: bool,
    set_up: BTreeMap<Cell, Mark>,
    /// The names of the properties that are left out.
    unknown: BTreeSet<String>,
    pub tally: &'a mut Tally,
}

impl<'a> Properties<'a> {
    pub fn new(tally: &'a mut Tally) -> Self {
        Self {
            draft: Draft::default(),
            here: ROOT,
            has_forked: false,
            is_shared: false,
            shared_details: Vec::new(),
            shares_players: false,
            set_up: BTreeMap::new(),
            unknown: BTreeSet::new(),
            tally,
        }
    }

    /// The size gives squares their meaning, and the marks are what the rest describes.
    pub fn order(name: &str) -> u8 {
        match name {
            "SZ" => 0,
            "AE" => 1,
            "AB" | "AW" => 2,
            "B" | "W" => 3,
            _ => 4,
        }
    }

    pub fn finish(mut self) -> Draft {
        for (detail, value) in &self.shared_details {
            if !self.draft.has_detail(*detail) {
                self.draft.detail(*detail, value);
            }
        }
        self.draft.losses.extend(Excerpt::list(&self.unknown).map(Loss::Properties));
        self.draft.set_up = self.set_up.into_iter().collect();
        self.draft
    }

    pub fn take(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let (word, has_moves) = (value.trim(), !self.draft.nodes.is_empty());
        let side = if name.ends_with('B') { Mark::X } else { Mark::O };
        match name {
            "SZ" if !has_moves => self.size(word)?,
            "B" | "W" if self.is_pass(word) => self.add(Step::Pass(Some(side)))?,
            "B" | "W" => self.add(Step::Mark(self.cell(word)?, Some(side)))?,
            "AB" | "AW" => self.edit(word, Some(side))?,
            "AE" => self.edit(word, None)?,
            "PL" if !has_moves => {
                self.draft.first =
                    Some(if word.eq_ignore_ascii_case("w") { Mark::O } else { Mark::X })
            }
            "PB" | "PW" => {
                self.shares_players |= self.is_shared && !word.is_empty();
                self.draft.names[side.index()] = word.replace(char::is_control, " ");
            }
            "C" | "N" | "GC" => self.draft.remark(self.here, value),
            "LB" => self.label(value),
            "RU" if self.is_in_variation() => self.draft.remark(self.here, word),
            "RU" => self.draft.name_rule(word),
            "RE" if self.is_shared => {}
            // A variation's result is not the game's.
            "RE" if self.is_in_variation() => self.draft.lose(Loss::Ending),
            "RE" => self.result(word),
            "TM" if word == "0" => {}
            "BL" | "WL" | "OB" | "OW" => self.draft.lose(Loss::Times),
            "AR" | "LN" => self.draft.lose(Loss::Arrows),
            OFFER => self.offer(word),
            LENGTH => self.draft.length = Some(word.parse().map_err(|_| Cause::unexpected(word))?),
            OTHER_DETAIL => {
                if let Some((key, value)) = word.split_once(':') {
                    self.draft.detail_by_key(key.to_owned().into(), value);
                }
            }
            _ => self.note(name, word)?,
        }
        Ok(())
    }

    fn is_in_variation(&self) -> bool {
        self.draft.main_line.is_some()
    }

    /// What describes only one line of the game becomes a comment there.
    fn detail(&mut self, detail: Detail, word: &str) {
        if self.is_in_variation() || (self.has_forked && self.draft.has_detail(detail)) {
            return self.draft.remark(self.here, word);
        }
        let value = if detail == Detail::Title { self.full_title(word) } else { word.into() };
        if self.is_shared && !value.is_empty() {
            self.shared_details.retain(|(known, _)| *known != detail);
            self.shared_details.push((detail, value));
        } else {
            self.draft.detail(detail, &value);
        }
    }

    /// A branch's title comes after that of the tree, as in `My repertoire: Direct`.
    fn full_title(&mut self, own: &str) -> String {
        let shared = self.shared_details.iter().position(|(detail, _)| *detail == Detail::Title);
        let Some(index) = shared.filter(|_| !own.is_empty() && !self.shares_players) else {
            return own.into();
        };
        let (_, outer) = self.shared_details.remove(index);
        if own.starts_with(&outer) { own.into() } else { outer + ": " + own }
    }

    fn note(&mut self, name: &str, word: &str) -> Result<(), Cause> {
        if let Some((detail, _)) = DETAILS.into_iter().find(|known| known.1 == name) {
            self.detail(detail, word);
        } else if let Some((shape, _)) = SHAPES.into_iter().find(|known| known.1 == name) {
            match self.cells(word) {
                Ok(cells) => {
                    for cell in cells {
                        self.draft.label(self.here, cell, shape.text());
                    }
                }
                Err(cause @ Cause::TooLarge(_)) => return Err(cause),
                Err(_) => self.draft.lose(Loss::StrayText),
            }
        } else if let Some((sign, ..)) =
            SIGNS.into_iter().find(|known| known.1 == name && (known.2 == "2") == (word == "2"))
        {
            self.draft.sign(self.here, sign);
        } else if !PASSED_OVER.contains(&name)
            && !word.is_empty()
            && self.unknown.len() < MOST_UNKNOWN
        {
            self.unknown.insert(name.into());
        }
        Ok(())
    }

    fn label(&mut self, value: &str) {
        match value.split_once(':').and_then(|(square, text)| Some((self.cell(square).ok()?, text)))
        {
            Some((_, "")) => {}
            Some((cell, text)) => self.draft.label(self.here, cell, text),
            None => self.draft.lose(Loss::StrayText),
        }
    }

    fn result(&mut self, word: &str) {
        self.draft.ending = ending_named(word);
        if self.draft.ending.is_none() {
            self.draft.detail(Detail::Result, word);
        }
    }

    /// Only renju has offers.
    fn offer(&mut self, word: &str) {
        if !self.draft.names_rule {
            (self.draft.rule, self.draft.names_rule) = (Rule::Renju, true);
        }
        let square = self.cell(word).map_or(word.into(), |cell| cell_name(cell, self.draft.size));
        self.draft.detail(Detail::Offers, &square);
    }

    fn is_pass(&self, square: &str) -> bool {
        square.is_empty() || (square.eq_ignore_ascii_case("tt") && self.side() <= 19)
    }

    fn side(&self) -> i32 {
        self.draft.size.region().max.x + 1
    }

    fn size(&mut self, value: &str) -> Result<(), Cause> {
        let (width, height) = value.split_once(':').unwrap_or((value, value));
        let [Ok(width), Ok(height)] = [width, height].map(|side| side.trim().parse::<u32>()) else {
            return Err(Cause::unexpected(value));
        };
        self.draft.size = BoardSize::square(width.max(height))
            .ok()
            .filter(|_| width.max(height) as usize <= LETTERS.len())
            .ok_or(Cause::Size)?;
        if width != height {
            self.draft.lose(Loss::Size);
        }
        Ok(())
    }

    fn cell(&self, value: &str) -> Result<Cell, Cause> {
        let index = |letter: &u8| {
            // Capitals mean something of their own only on a board that needs them.
            let letter = if self.side() <= 26 { letter.to_ascii_lowercase() } else { *letter };
            let index = LETTERS.iter().position(|&known| known == letter)? as i32;
            (index < self.side()).then_some(index)
        };
        let letters = value.trim().as_bytes().as_array();
        let cell =
            letters.and_then(|[x, y]| Some(Cell::new(index(x)?, self.side() - 1 - index(y)?)));
        cell.ok_or_else(|| Cause::unexpected(value))
    }

    /// No square, one, or a rectangle by two corners.
    fn cells(&mut self, value: &str) -> Result<Vec<Cell>, Cause> {
        let corners = value.splitn(2, ':').filter(|_| !value.is_empty());
        let corners: Vec<_> = corners.map(|corner| self.cell(corner)).collect::<Result<_, _>>()?;
        let cells: Vec<_> = Region::around(corners).into_iter().flat_map(Region::cells).collect();
        self.tally.count(Limit::ListedSquares, cells.len()).map_err(|error| error.cause)?;
        Ok(cells)
    }

    fn add(&mut self, step: Step) -> Result<(), Cause> {
        self.here = self.draft.add(self.here, step).map_err(|error| error.cause)?;
        Ok(())
    }

    fn edit(&mut self, value: &str, mark: Option<Mark>) -> Result<(), Cause> {
        let is_set_up = self.draft.nodes.is_empty() && !self.has_forked;
        for cell in self.cells(value)? {
            match mark {
                _ if !is_set_up => self.add(Step::Edit(cell, mark))?,
                Some(mark) => _ = self.set_up.insert(cell, mark),
                None => _ = self.set_up.remove(&cell),
            }
        }
        Ok(())
    }
}
