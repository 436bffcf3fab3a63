use std::io::{IsTerminal, Write};

use bondesjakk_core::cell_name;
use bondesjakk_engine::Stop;
use coach::review::{Remark, move_numbers, review};
use serde_json::{Value, json};

use crate::source::Source;
use crate::{Failure, Output};

pub fn run(source: &Source, out: &mut Output) -> Result<(), Failure> {
    let texts = out.texts;
    let (table, _) = source.load(texts)?;
    let game = table.game().as_five().ok_or(Failure::NotFive)?;
    let show = |text: String| {
        if std::io::stderr().is_terminal() {
            let _ = write!(std::io::stderr(), "{text:>4}\r");
        }
    };
    let review = review(game, &Stop::new(), |part| show(format!("{}%", locale::percent(part))))
        .ok_or(Failure::NotFive)?;
    show(String::new());

    let name = |cell| cell_name(cell, game.position().setup().size());
    let numbers = move_numbers(game);
    let number = |index: usize| numbers[review.skipped + index];
    let facts = |(index, remark): (usize, &Remark)| {
        json!({
            "number": number(index),
            "cell": name(remark.cell),
            "grade": remark.grade.key(),
            "better": remark.better.map(name),
            "chance": f64::from(locale::percent(review.chances[index + 1])) / 100.0,
            "reason": texts.explanation(remark, &table),
            "line": remark.line.iter().copied().map(name).collect::<Value>(),
        })
    };
    let line = |(index, remark): (usize, &Remark)| {
        let head = format!(
            "{:>3}. {} {:<6} {}.",
            number(index),
            remark.mark,
            name(remark.cell) + remark.grade.sign(),
            texts.grade(remark.grade)
        );
        let losing = (review.losing == Some(index)).then(|| texts.review_losing());
        [head]
            .into_iter()
            .chain(texts.explanation(remark, &table))
            .chain(losing)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let remarks = || review.remarks.iter().enumerate();
    let all = json!({ "moves": remarks().map(facts).collect::<Value>(), "losing_move": review.losing.map(number) });
    out.result(&all, |_| {
        [texts.pairing(&table)]
            .into_iter()
            .chain(remarks().map(line))
            .collect::<Vec<_>>()
            .join("\n")
    })
}
