//! Piskvork's `.psq`, which counts from 1, and the `.rec` of Gomocup's early years, which counts from 0.

use bondesjakk_core::{BoardSize, Cell, MAX_LINE_MOVES, Move, Rule};

use crate::framing::{self, Frame};
use crate::rule_names::rule_named;
use crate::{Cause, Document, Draft, Loss, Place, ReadError, WriteError};

const HEADER: &str = "piskvorky";
const PERSON: &str = "homo-";
const REC_SIDE: i32 = 20;
/// A larger board is cut down to this, so that other programs can open it.
const MAX_SIDE: u32 = 500;

/// Gomocup's names for the rules other than freestyle. Its caro needs exactly five.
const LEAGUES: [(Rule, &str); 3] =
    [(Rule::Renju, "Renju"), (Rule::CaroExact, "Caro"), (Rule::Exact, "Standard")];

type PsqLine<'a> = (&'a str, Place);

fn lines(text: &str) -> impl Iterator<Item = PsqLine<'_>> + Clone {
    text.lines().map(str::trim).zip((1..).map(Place::Line)).filter(|(line, _)| !line.is_empty())
}

pub fn read_psq(text: &str) -> Result<Draft, ReadError> {
    let mut lines = lines(text);
    let (header, place) = lines.next().ok_or(Cause::NoGame.at(Place::Whole))?;
    let fields =
        header.to_lowercase().strip_prefix(HEADER).ok_or(Cause::NoGame.at(place))?.to_owned();
    let numbers: Vec<_> = fields
        .split(['x', ',', ':'])
        .take(6)
        .map(|field| field.trim().parse::<u32>().ok())
        .collect();
    let [Some(width), Some(height), ..] = numbers[..] else {
        return Err(Cause::unexpected(header).at(place));
    };
    let size = BoardSize::square(width.max(height)).map_err(|_| Cause::Size.at(place))?;
    let mut draft = Draft {
        size,
        losses: (width != height).then_some(Loss::Size).into_iter().collect(),
        ..Draft::default()
    };
    let rest = read_moves(&mut draft, lines, |x, y| Cell::new(x - 1, height as i32 - y))?;
    read_league(&mut draft, &rest);
    // The names may be missing, and a result code may follow them.
    let names = rest.into_iter().take_while(|line| {
        !line.starts_with(is_numeric) || line.contains(char::is_alphabetic) && !line.contains(',')
    });
    draft.names.iter_mut().zip(names).for_each(|(name, line)| *name = read_name(line));
    if numbers.get(4) == Some(&Some(1)) {
        draft.names.reverse();
    }
    Ok(draft)
}

/// Gomocup ends the file with a result and a league, as in `2,Renju`. The result is 0 for a draw.
/// Otherwise it counts the players from whoever moved first after the opening, which is not marked.
fn read_league(draft: &mut Draft, last_lines: &[&str]) {
    let league = last_lines.iter().find_map(|line| {
        let (result, name) = line.split_once([',', ';', '\t'])?;
        Some((result.trim().parse::<i8>().ok()?, name))
    });
    let Some((result, name)) = league else { return };
    draft.ending = (result == 0).then_some(Move::Draw);
    draft.is_forfeited = matches!(result, 1 | 2);
    let known = LEAGUES
        .into_iter()
        .find(|(_, league)| name.to_lowercase().contains(&league.to_lowercase()));
    if let Some(rule) = known.map(|(rule, _)| rule).or_else(|| rule_named(name)) {
        (draft.rule, draft.names_rule) = (rule, true);
    }
}

pub fn read_rec(text: &str, second_began: bool) -> Result<Draft, ReadError> {
    let named = lines(text).take(2).take_while(|(line, _)| numbers(line).is_none()).count();
    let widest = lines(text)
        .skip(named)
        .take(MAX_LINE_MOVES)
        .filter_map(|(line, _)| numbers(line))
        .map(|[x, y]| x.max(y) + 1)
        .max();
    let side = widest.ok_or(Cause::NoGame.at(Place::Whole))?.clamp(REC_SIDE, MAX_SIDE as i32);
    let mut draft =
        Draft { size: BoardSize::square(side as u32).unwrap_or_default(), ..Draft::default() };
    draft
        .names
        .iter_mut()
        .zip(lines(text).take(named))
        .for_each(|(name, (line, _))| *name = read_name(line));
    read_moves(&mut draft, lines(text).skip(named), |x, y| Cell::new(x, side - 1 - y))?;
    if second_began {
        draft.names.reverse();
    }
    Ok(draft)
}

/// A tournament's files are named by the year, the two players and the game's number, in ten
/// characters. The players take turns to start.
pub fn second_name_starts(file_name: &str) -> bool {
    let stem = file_name.split('.').next().unwrap_or_default().as_bytes();
    let is_numbered =
        stem.len() == 10 && stem[..4].iter().chain(&stem[8..]).all(u8::is_ascii_digit);
    is_numbered && stem[9].is_multiple_of(2)
}

/// Gives the first few lines after the moves.
fn read_moves<'a>(
    draft: &mut Draft,
    mut lines: impl Iterator<Item = PsqLine<'a>> + Clone,
    cell: impl Fn(i32, i32) -> Cell,
) -> Result<Vec<&'a str>, ReadError> {
    while let Some((line, place)) = lines.next() {
        let Some([x, y]) = numbers(line) else {
            let has_more_moves = lines
                .clone()
                .any(|(later, _)| fields(later).count() == 3 && numbers(later).is_some());
            if is_broken_move(line) || has_more_moves {
                return Err(Cause::unexpected(line).at(place));
            }
            return Ok([line].into_iter().chain(lines.map(|(line, _)| line)).take(5).collect());
        };
        draft.place(cell(x, y))?;
        if fields(line).nth(2).is_some_and(|milliseconds| milliseconds != "0") {
            draft.lose(Loss::Times);
        }
    }
    Ok(Vec::new())
}

/// The square of `x,y` or `x,y,milliseconds`.
fn numbers(line: &str) -> Option<[i32; 2]> {
    let mut numbers = fields(line)
        .map(|field| field.parse::<i32>().ok().filter(|number| number.unsigned_abs() <= 1 << 24));
    Some([numbers.next()??, numbers.next()??])
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty())
}

/// Not a name, a result code or a league's line.
fn is_broken_move(line: &str) -> bool {
    match line.split_once([',', ';']) {
        Some((first, rest)) => first.trim().parse::<i64>().is_ok() && rule_named(rest).is_none(),
        None => {
            let has_only_figures = line.contains(is_numeric) && !line.contains(char::is_alphabetic);
            has_only_figures && !line.starts_with('"') && line.parse::<i64>().is_err()
        }
    }
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || "+-".contains(c)
}

fn read_name(line: &str) -> String {
    // Piskvork's word for a person, which their name may follow.
    let (word, name) = line.split_once(' ').unwrap_or((line, ""));
    if word.strip_prefix(PERSON).is_some_and(|number| number.parse::<u8>().is_ok()) {
        return name.trim().into();
    }
    line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line).into()
}

/// Piskvork would take a bare name for the path of an engine.
fn write_name(name: &str, number: usize) -> String {
    format!("{PERSON}{number} {}", name.replace(char::is_control, " ").trim()).trim_end().into()
}

pub fn write(Document { game, names, .. }: &Document) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    let (cells, mut losses) = framing::plain_line(game, game.record().main_line().collect())?;
    let frame = Frame::new(game, cells.iter().copied(), MAX_SIDE)?;
    losses.extend(frame.loss(game));
    let mut lines = vec![format!("Piskvorky {0}x{0}, 0:0, 0", frame.side)];
    lines.extend(
        cells
            .into_iter()
            .map(|cell| frame.place(cell))
            .map(|[x, y]| format!("{},{},0", x + 1, y + 1)),
    );
    lines.extend([write_name(&names[0], 1), write_name(&names[1], 2), "-1".into()]);
    let setup = game.position().setup();
    let league = LEAGUES.into_iter().find(|&(rule, _)| rule == setup.rule() && setup.length() == 5);
    if let Some((_, league)) = league {
        // With no result beyond what the moves show.
        lines.push(format!("-1,{league}"));
        losses.retain(|&loss| loss != Loss::Rule);
    }
    Ok(((lines.join("\r\n") + "\r\n").into_bytes(), losses))
}
