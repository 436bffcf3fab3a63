//! The flags that say which of the library's games are wanted.

use std::ops::RangeInclusive;

use bondesjakk_core::{BoardSize, Mark, Position, Rule, Setup};
use library::{Collection, CollectionId, Filter, GameResult, Library, search_key};
use locale::{Texts, args, one_line};

use crate::{Failure, setup_flags};

const RESULTS: [&str; 4] = ["x", "o", "draw", "unfinished"];

#[derive(clap::Args)]
pub struct FilterFlags {
    /// Games that reach the position after these moves, in any order, turn or mirror
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Of the board that the moves are on
    #[arg(long, default_value = "15", value_parser = setup_flags::size)]
    size: BoardSize,
    /// How many in a row win there [default: 5, or the side of a smaller board]
    #[arg(long)]
    length: Option<u8>,
    /// Words of either player's name, or the whole name in quotes. It gives that player's own score
    #[arg(long, allow_hyphen_values = true)]
    player: Option<String>,
    /// x or o: the side that the player had, after any swap
    #[arg(long, requires = "player", value_parser = side)]
    side: Option<Mark>,
    /// Words of the event's name
    #[arg(long, allow_hyphen_values = true)]
    event: Option<String>,
    /// One of renju's 26, such as Kagetsu
    #[arg(long, allow_hyphen_values = true)]
    opening: Option<String>,
    /// Such as 2019 or 2015-2019
    #[arg(long, value_parser = years)]
    year: Option<RangeInclusive<u16>>,
    /// x, o, draw or unfinished
    #[arg(long, value_parser = result)]
    result: Option<GameResult>,
    /// freestyle, exact, caro, caro-exact or renju [default: any]
    #[arg(long, value_parser = setup_flags::rule)]
    rule: Option<Rule>,
    /// Its name or its number, as `library list` gives them
    #[arg(long)]
    collection: Option<String>,
}

fn years(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match [first, last].map(|year| year.trim().parse()) {
        [Ok(first), Ok(last)] if first <= last => Ok(first..=last),
        _ => Err("expected a year, or two such as 2015-2019"),
    }
}

pub fn side(text: &str) -> Result<Mark, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "x" | "black" => Ok(Mark::X),
        "o" | "white" => Ok(Mark::O),
        _ => Err("expected x or o"),
    }
}

pub fn result(text: &str) -> Result<GameResult, &'static str> {
    let index = RESULTS.iter().position(|known| known.eq_ignore_ascii_case(text));
    index.map(|index| GameResult::ALL[index]).ok_or("expected x, o, draw or unfinished")
}

/// A result as `info` names it.
pub fn result_key(result: GameResult) -> Option<&'static str> {
    match result {
        GameResult::Won(Mark::X) => Some("x"),
        GameResult::Won(Mark::O) => Some("o"),
        GameResult::Draw => Some("draw"),
        GameResult::Unfinished => None,
    }
}

impl FilterFlags {
    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// The marks count under every rule, so no row ends them.
    pub fn position(&self) -> Result<Position, Failure> {
        let length = self.length.unwrap_or(self.size.side().map_or(5, |side| side.min(5) as u8));
        let moves = self.moves.as_deref().unwrap_or_default();
        let under = |rule| {
            let setup = Setup::new(self.size, rule, length).map_err(Failure::Setup)?;
            Ok(setup_flags::game_after(setup, moves).map_err(Failure::Moves)?.position().clone())
        };
        under(Rule::Freestyle).or_else(|failure: Failure| under(Rule::Exact).map_err(|_| failure))
    }

    pub fn filter(&self, library: &Library, texts: &Texts) -> Result<Filter, Failure> {
        let collection =
            self.collection.as_ref().map(|name| collection_called(name, library, texts));
        Ok(Filter {
            words: String::new(),
            player: self.player.clone().unwrap_or_default(),
            side: self.side,
            event: self.event.clone().unwrap_or_default(),
            opening: self.opening.clone().unwrap_or_default(),
            years: self.year.clone(),
            result: self.result,
            rule: self.rule,
            collection: collection.transpose()?,
        })
    }
}

/// The one collection with this name or number. Case and accents may differ.
pub fn collection_called(
    name: &str,
    library: &Library,
    texts: &Texts,
) -> Result<CollectionId, Failure> {
    let collections = library.collections()?;
    let those = |fits: &dyn Fn(&Collection) -> bool| -> Vec<_> {
        collections.iter().filter(|each| fits(each)).map(|each| each.id).collect()
    };
    let best_first = [
        those(&|each| texts.collection(each) == name),
        those(&|each| name.parse() == Ok(each.id.0)),
        those(&|each| search_key(&texts.collection(each)) == search_key(name)),
    ];
    let name = one_line(name);
    match best_first.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
        None => Err(Failure::Said(texts.archive_no_collection(name))),
        Some(&[only]) => Ok(only),
        Some(several) => {
            let numbers = several.iter().map(|id| id.0.to_string()).collect::<Vec<_>>().join(", ");
            let facts = args::ArchiveSeveralCollections { name, numbers };
            Err(Failure::Said(texts.archive_several_collections(facts)))
        }
    }
}
