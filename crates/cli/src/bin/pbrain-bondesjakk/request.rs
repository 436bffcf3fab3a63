//! What a manager's line asks for.

use std::time::Duration;

use bondesjakk_core::{Cell, Rule};

pub enum Request {
    Start([i32; 2]),
    Restart,
    Begin,
    Turn(Cell),
    Board(Listing),
    TakeBack(Cell),
    About,
    Info(Option<Info>),
    Extended(Extended),
    Unknown,
}

/// A command of Yixin-Board's extension.
pub enum Extended {
    Greet,
    /// So many lines, and then the move.
    BestLines(usize),
    /// A line for every move worth a look, mirrors too.
    AllLines,
    Balance {
        is_pair: bool,
        /// The evaluation to aim at, for the side to move.
        points: i32,
    },
    ShowForbidden,
    ClearBlocks,
    ClearHash,
    List(Listing),
    /// One that Yixin-Board sends unasked, about something that we do not have.
    Irrelevant,
    Unsupported,
}

/// What the stones that follow are for.
#[derive(Clone, Copy)]
pub enum Listing {
    Position,
    Swap2,
    /// A position that asks for no move.
    QuietPosition,
    Block,
    Unblock,
}

pub enum Info {
    TurnTime(Duration),
    MatchIsTimed(bool),
    TimeLeft(Duration),
    /// Zero for no limit.
    Memory(u64),
    Threads(usize),
    Rule(u64),
    Detail(u64),
    /// Here and below, zero for no limit or no wish.
    MaxDepth(u64),
    MaxNodes(u64),
    HashKibibytes(u64),
}

pub type Reason = &'static str;

/// `is_extended` once the manager has shown that it speaks the extension.
pub fn parse(line: &str, is_extended: bool) -> Result<Request, Reason> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let cell = || numbers(rest).map(|[x, y]| Cell::new(x, y)).ok_or("expected a square as x,y");
    Ok(match word.to_ascii_uppercase().as_str() {
        // Yixin-Board gives the width and the height, and then names the row of a square first.
        "START" if is_extended && numbers::<2>(rest).is_some() => {
            Request::Start(numbers(rest).map(|[width, height]| [height, width]).unwrap_or_default())
        }
        "START" => Request::Start(
            numbers(rest).map(|[side]| [side; 2]).ok_or("expected the board's size")?,
        ),
        "RECTSTART" => Request::Start(numbers(rest).ok_or("expected width,height")?),
        "RESTART" => Request::Restart,
        "BEGIN" => Request::Begin,
        "TURN" => Request::Turn(cell()?),
        "BOARD" => Request::Board(Listing::Position),
        "SWAP2BOARD" => Request::Board(Listing::Swap2),
        "TAKEBACK" => Request::TakeBack(cell()?),
        "ABOUT" => Request::About,
        "INFO" => Request::Info(info(rest.trim())),
        word if word.starts_with("YX") => Request::Extended(extended(word, rest.trim())?),
        // What is left of a list that came with a command that we do not know.
        word if is_extended && (word == "DONE" || numbers::<2>(line).is_some()) => {
            Request::Info(None)
        }
        _ => Request::Unknown,
    })
}

fn extended(word: &str, rest: &str) -> Result<Extended, Reason> {
    Ok(match word {
        "YXSHOWINFO" => Extended::Greet,
        "YXBOARD" => Extended::List(Listing::QuietPosition),
        "YXNBEST" => Extended::BestLines(rest.parse().map_err(|_| "expected a number of lines")?),
        "YXSEARCHDEFEND" => Extended::AllLines,
        "YXBALANCEONE" | "YXBALANCETWO" => Extended::Balance {
            is_pair: word == "YXBALANCETWO",
            points: if rest.is_empty() {
                0
            } else {
                rest.parse().map_err(|_| "expected a value")?
            },
        },
        "YXSHOWFORBID" => Extended::ShowForbidden,
        "YXBLOCK" => Extended::List(Listing::Block),
        "YXBLOCKUNDO" => Extended::List(Listing::Unblock),
        "YXBLOCKRESET" => Extended::ClearBlocks,
        "YXHASHCLEAR" => Extended::ClearHash,
        "YXBLOCKPATHRESET" => Extended::Irrelevant,
        _ if word.starts_with("YXQUERYDATABASE") => Extended::Irrelevant,
        _ => Extended::Unsupported,
    })
}

pub fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let words = text.split(',').flat_map(str::split_whitespace);
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn info(text: &str) -> Option<Info> {
    let (key, value) = text.split_once(char::is_whitespace)?;
    let value = value.trim().parse::<i64>().ok()?.max(0) as u64;
    Some(match key.to_ascii_lowercase().as_str() {
        "timeout_turn" => Info::TurnTime(Duration::from_millis(value)),
        "timeout_match" => Info::MatchIsTimed(value > 0),
        "time_left" => Info::TimeLeft(Duration::from_millis(value)),
        "max_memory" => Info::Memory(value),
        "thread_num" => Info::Threads(value.clamp(1, 64) as usize),
        "rule" => Info::Rule(value),
        "show_detail" => Info::Detail(value),
        "max_depth" => Info::MaxDepth(value),
        "max_node" => Info::MaxNodes(value),
        "hash_size" => Info::HashKibibytes(value),
        _ => return None,
    })
}

/// None for the continuous game, whose number means renju in the extension.
pub fn rule(mask: u64, is_extended: bool) -> Option<Rule> {
    if is_extended && mask == 2 {
        return Some(Rule::Renju);
    }
    let [exact, continuous, renju, caro] = [1, 2, 4, 8].map(|bit| mask & bit != 0);
    (!continuous).then_some(match (renju, caro, exact) {
        (true, ..) => Rule::Renju,
        (_, true, true) => Rule::CaroExact,
        (_, true, false) => Rule::Caro,
        (_, false, true) => Rule::Exact,
        (_, false, false) => Rule::Freestyle,
    })
}
