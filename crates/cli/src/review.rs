use std::path::{Path, PathBuf};

use bondesjakk_core::{BoardSize, Mark, cell_name};
use bondesjakk_engine::Stop;
use coach::Outlook;
use coach::analysis::Analyst;
use coach::review::{Defeat, OfferRemark, PlainReview, Remark, Review, review_by};
use locale::Texts;
use serde_json::{Value, json};
use table::Table;

use crate::progress::Progress;
use crate::source::Source;
use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Also write the game with its grades and explanations, for example to a .sgf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take the estimates from another engine, one that works with Yixin-Board
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
}

struct Reviewed<'a> {
    table: &'a Table,
    size: BoardSize,
    review: Review,
    plain: PlainReview,
    /// The file name of the other engine whose estimates these are.
    engine: Option<String>,
    texts: &'a Texts,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let (table, count) = options.source.load(out.texts)?;
    let game = table.game().club_game().ok_or(Failure::NotFive)?;
    let progress = Progress::new();
    let mut analyst = options.engine.clone().map_or_else(|| Analyst::own(1), Analyst::program);
    let review = review_by(&mut analyst, game, &Stop::new(), |part| progress.set(part), |_| {});
    let path = options.engine.clone().unwrap_or_default();
    let review = review
        .map_err(|error| Failure::Problem(controller::Problem::Analyst { path, error }))?
        .ok_or(Failure::NotFive)?;
    drop(progress);

    let (size, plain) = (game.position().board().setup().size(), PlainReview::of(game));
    let engine = options.engine.as_deref().map(locale::file_name);
    let reviewed = Reviewed { table: &table, size, review, plain, engine, texts: out.texts };
    out.result(&reviewed.facts(), |_| reviewed.text())?;
    match &options.output {
        Some(path) => reviewed.write(&options.source, count, path),
        None => Ok(()),
    }
}

impl Reviewed<'_> {
    fn facts(&self) -> Value {
        let accuracy = Mark::ALL.map(|mark| self.review.accuracy(mark).map(locale::percent));
        json!({
            "moves": (0..self.review.remarks.len()).map(|index| self.facts_of_move(index)).collect::<Value>(),
            "losing_move": self.review.losing.map(|index| self.review.remarks[index].number),
            "plain_mistake": self.plain.mistake.as_ref().map(|mistake| mistake.number),
            "lost_from_start": matches!(self.review.defeat(), Some(Defeat::FromTheStart(_))),
            "accuracy": accuracy,
            "engine": self.engine,
        })
    }

    fn facts_of_move(&self, index: usize) -> Value {
        let remark = &self.review.remarks[index];
        let name = |cell| cell_name(cell, self.size);
        let wins_in = match remark.outlook {
            Outlook::Wins(moves) | Outlook::Loses(moves) => Some(moves),
            Outlook::Chance(_) => None,
        };
        let offer = |offer: OfferRemark| {
            json!({
                "seat": offer.seat + 1,
                "grade": offer.grade.key(),
                "weakest": name(offer.weakest),
                "better": offer.better.map(name),
            })
        };
        json!({
            "number": remark.number,
            "seat": remark.seat + 1,
            "cell": name(remark.cell),
            "grade": if remark.was_lost { "lost" } else { remark.grade.key() },
            "better": remark.better.map(name),
            "chance": f64::from(locale::percent(self.review.chances[index + 1])) / 100.0,
            "wins_in": wins_in,
            "reason": self.texts.account(remark, self.table),
            "line": remark.line.iter().copied().map(name).collect::<Value>(),
            "proof": remark.proof.iter().copied().map(name).collect::<Value>(),
            "offer": remark.offer.map(offer),
        })
    }

    fn text(&self) -> String {
        let (texts, review, table) = (self.texts, &self.review, self.table);
        let mut lines = vec![texts.pairing(table)];
        lines.extend(self.engine.as_ref().map(|file| texts.tool_other_engine(file.as_str())));
        for (index, remark) in review.remarks.iter().enumerate() {
            let played = cell_name(remark.cell, self.size) + remark.grade.sign();
            let Remark { number, mark, .. } = remark;
            lines.push(format!("{number:>3}. {mark} {played:<6} {}", self.comment(index)));
        }
        lines.extend(texts.lost_from_start(review, table));
        lines.extend(Mark::ALL.map(|mark| texts.performance(review, mark, table)));
        lines.join("\n")
    }

    fn comment(&self, index: usize) -> String {
        let (texts, table, remark) = (self.texts, self.table, &self.review.remarks[index]);
        let parts = [
            Some(texts.judgement(remark) + "."),
            texts.chooser(remark, &self.review, table),
            texts.account(remark, table),
            (self.review.losing == Some(index)).then(|| texts.review_losing()),
            texts.offer_verdict(remark, table),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn write(&self, source: &Source, games_in_source: usize, path: &Path) -> Result<(), Failure> {
        let mut table = self.table.clone();
        for (index, remark) in self.review.remarks.iter().enumerate() {
            if let Some(sign) = remark.grade.as_sign() {
                table.annotate(remark.number, sign, &self.comment(index));
            }
        }
        source.write_elsewhere(&table, games_in_source, path, self.texts)
    }
}
