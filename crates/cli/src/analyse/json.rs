use coach::Outlook;
use coach::analysis::{Advice, Claim, EvenMoves, Line, MappedSquare};
use serde_json::{Value, json};

use super::findings::Findings;

pub fn facts(findings: &Findings) -> Value {
    let lines = findings.lines();
    let even = |even: &EvenMoves| json!({ "moves": findings.names(&even.moves), "chance_of_x": share(even.chance_of_x) });
    json!({
        "engine": findings.engine,
        "depth": lines.depth,
        "nodes": lines.nodes,
        "lines": lines.lines.iter().map(|it| line(it, findings)).collect::<Value>(),
        "squares": findings.map.squares.iter().map(|it| square(it, findings)).collect::<Value>(),
        "opening": opening(findings),
        "balance": findings.balance.as_ref().map(|all| all.iter().map(even).collect::<Value>()),
    })
}

fn line(line: &Line, findings: &Findings) -> Value {
    let mut facts = value(line.outlook, line.claim);
    facts["cell"] = findings.name(line.moves[0]).into();
    facts["line"] = findings.names(&line.moves).into();
    facts["mirrors"] = findings.names(&line.mirrors).into();
    facts
}

fn square(square: &MappedSquare, findings: &Findings) -> Value {
    let mut facts = value(square.outlook, square.claim);
    facts["cell"] = findings.name(square.cell).into();
    facts["line"] = findings.names(&square.line).into();
    facts
}

fn value(outlook: Outlook, claim: Option<Claim>) -> Value {
    json!({
        "chance": share(outlook.chance()),
        "wins": matches!(outlook, Outlook::Wins(_)),
        "loses": matches!(outlook, Outlook::Loses(_)),
        "claim": claim.map(|claim| if matches!(claim, Claim::Wins(_)) { "win" } else { "loss" }),
    })
}

/// Null once the opening is over.
fn opening(findings: &Findings) -> Value {
    if findings.position.stage().is_none() {
        return Value::Null;
    }
    let (stage, for_x) = match &findings.advice {
        Advice::Place(_) => ("place", None),
        Advice::ChooseSide(sides) => ("side", sides.for_x),
        Advice::Offer(_) => ("offer", None),
        Advice::Keep(_) => ("keep", None),
    };
    let fifths = findings.fifth_moves();
    json!({
        "stage": stage,
        "chance_of_x": for_x.map(|outlook| share(outlook.chance())),
        "playable": fifths.map(|fifths| fifths.playable()),
        "after_fourth": fifths.and_then(|fifths| fifths.after_fourth).map(|cell| findings.name(cell)),
    })
}

/// In whole hundredths, as in a review.
fn share(chance: f32) -> f64 {
    f64::from(locale::percent(chance)) / 100.0
}
