use bondesjakk_core::{Cell, Mark, Region};
use coach::Outlook;
use coach::analysis::{Advice, EvenMoves, Line, Sides};
use locale::{Texts, args, percent};

use super::findings::Findings;

/// So much of a line is shown, unless it is a proof.
const MOVES_SHOWN: usize = 10;
/// The fifth moves that are shown beyond the playable ones.
const UNPLAYABLE_SHOWN: usize = 5;
/// A wider or taller map is shown as a list.
const MAX_DRAWN_SIDE: i32 = 26;

pub fn describe(findings: &Findings, texts: &Texts) -> String {
    if findings.position.ending().is_some() {
        return texts.tool_analyse_over();
    }
    let mut parts = Vec::new();
    parts.extend(findings.engine.as_ref().map(|file| texts.tool_other_engine(file.as_str())));
    if let Advice::ChooseSide(sides) = &findings.advice {
        parts.extend(value_of_sides(sides, texts));
    }
    parts.push(lines(findings, texts));
    parts.extend(findings.balance.as_ref().map(|even| balance(even, findings, texts)));
    // Under an opening rule, the map is only of use to one who places a mark.
    if matches!(findings.advice, Advice::Place(_)) {
        parts.push(format!("{}\n{}", texts.tool_analyse_map(), map(findings, texts)));
    }
    parts.join("\n\n")
}

fn value_of_sides(sides: &Sides, texts: &Texts) -> Option<String> {
    let [x, o] = [sides.for_x?, sides.for_x?.opposite()].map(|outlook| texts.outlook(outlook));
    let values = texts.tool_analyse_sides(args::ToolAnalyseSides { x, o });
    Some(if sides.swap_follows {
        format!("{values} {}", texts.tool_analyse_swap_follows())
    } else {
        values
    })
}

fn lines(findings: &Findings, texts: &Texts) -> String {
    let (lines, mark) = (findings.lines(), findings.position.board().to_move().to_string());
    let (mut rows, mut shown) = (Vec::new(), lines.lines.len());
    if let Some(fifths) = findings.fifth_moves() {
        rows.extend(fifths.after_fourth.map(|cell| texts.tool_analyse_fourth(findings.name(cell))));
        rows.push(texts.tool_analyse_fifths(fifths.playable()));
        shown = fifths.playable() + UNPLAYABLE_SHOWN;
    } else if matches!(findings.advice, Advice::Keep(_)) {
        rows.push(texts.tool_analyse_offers());
    } else {
        rows.push(texts.tool_analyse_lines(args::ToolAnalyseLines { mark, depth: lines.depth }));
    }
    let shown = &lines.lines[..shown.min(lines.lines.len())];
    let value =
        |line: &Line| line.claim.map_or_else(|| texts.outlook(line.outlook), |it| texts.claim(it));
    let width = shown.iter().map(|line| value(line).chars().count()).max().unwrap_or(0);
    for (line, number) in shown.iter().zip(1..) {
        rows.push(format!("{number:>3}. {:>width$}  {}", value(line), moves(line, findings)));
    }
    rows.join("\n")
}

/// `h9 (= i8) g7 …`
fn moves(line: &Line, findings: &Findings) -> String {
    let mut names = findings.names(&line.moves);
    if matches!(line.outlook, Outlook::Chance(_)) {
        names.truncate(MOVES_SHOWN);
    }
    if !line.mirrors.is_empty() {
        names.insert(1, format!("(= {})", findings.names(&line.mirrors).join(" ")));
    }
    names.join(" ")
}

fn balance(candidates: &[EvenMoves], findings: &Findings, texts: &Texts) -> String {
    let mut rows = vec![texts.tool_analyse_balance()];
    for (even, number) in candidates.iter().zip(1..) {
        let chance = texts.outlook(Outlook::Chance(even.chance_of_x));
        rows.push(format!("{number:>3}. {chance:>4}  {}", findings.names(&even.moves).join(" ")));
    }
    rows.join("\n")
}

fn map(findings: &Findings, texts: &Texts) -> String {
    let squares = &findings.map.squares;
    let has_edges = findings.position.board().setup().size().side().is_some();
    let fits =
        |area: &Region| (area.max.x - area.min.x).max(area.max.y - area.min.y) < MAX_DRAWN_SIDE;
    match Region::around(squares.iter().map(|square| square.cell))
        .filter(|area| has_edges && fits(area))
    {
        Some(area) => drawn(area, findings),
        None => {
            let rows = squares.iter().map(|square| {
                format!("{:>8}  {}", findings.name(square.cell), texts.outlook(square.outlook))
            });
            rows.collect::<Vec<_>>().join("\n")
        }
    }
}

fn drawn(area: Region, findings: &Findings) -> String {
    let board = findings.position.board().board();
    let sign = |cell| match (board.get(cell), findings.map.get(cell).map(|square| square.outlook)) {
        (Some(Mark::X), _) => "X".to_owned(),
        (Some(Mark::O), _) => "O".to_owned(),
        (None, Some(Outlook::Wins(_))) => "+".to_owned(),
        (None, Some(Outlook::Loses(_))) => "-".to_owned(),
        (None, Some(Outlook::Chance(chance))) => percent(chance).to_string(),
        (None, None) => ".".to_owned(),
    };
    let letters = |x| findings.name(Cell::new(x, 0)).replace(|c: char| c.is_ascii_digit(), "");
    let width = letters(area.max.x).len().max(2) + 1;
    let margin = (area.max.y + 1).to_string().len() + 1;
    let row = |label: String, text: &dyn Fn(i32) -> String| {
        let cells: String =
            (area.min.x..=area.max.x).map(|x| format!("{:>width$}", text(x))).collect();
        format!("{label:>margin$} {cells}")
    };
    let rows = (area.min.y..=area.max.y)
        .rev()
        .map(|y| row((y + 1).to_string(), &|x| sign(Cell::new(x, y))));
    rows.chain([row(String::new(), &letters)]).collect::<Vec<_>>().join("\n")
}
