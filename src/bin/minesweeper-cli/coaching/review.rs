use std::path::PathBuf;

use minesweeper::board::Pos;
use minesweeper::coach::{self, Review, ReviewedMove, VerdictKind};
use minesweeper::formats::{self, Content};
use minesweeper::solver::Budget;
use serde::Serialize;

use super::explanation::{self, count, percent, short};
use crate::console::{CommandError, CommandResult, Console};

#[derive(clap::Args)]
pub struct Args {
    /// A replay in any known format; - is standard input
    file: PathBuf,
    /// Leave risks unjudged after this many steps; the default lasts some seconds
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    steps: u64,
    /// Print one JSON object, with every move that opened something
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewJson {
    verdict: VerdictKind,
    explanation: String,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    time_ms: u32,
    cell: Pos,
    risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safe_cell: Option<Pos>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unavoidable: bool,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let name = formats::display_name(&args.file);
    let failure = |cause: &dyn std::fmt::Display| CommandError::new(format!("{name}: {cause}"));
    let Content::Replay(record) =
        formats::open(&args.file).map_err(|error| failure(&error))?.content
    else {
        return Err(failure(&"this is a board, which has no moves to review"));
    };
    let review =
        coach::review(&record, &mut Budget::new(args.steps)).map_err(|error| failure(&error))?;
    if !args.json {
        return for_people(&review, console);
    }
    let entry = |&ReviewedMove { time_ms, cell, risk, safe_cell, unavoidable, .. }| MoveJson {
        time_ms,
        cell,
        risk,
        safe_cell,
        unavoidable,
    };
    console.json(&ReviewJson {
        verdict: review.verdict.kind(),
        explanation: explanation::of_judgement(&review.judgement),
        moves: review.moves.iter().map(entry).collect(),
    })
}

fn for_people(review: &Review, console: &mut Console) -> CommandResult {
    console.line(explanation::of_judgement(&review.judgement))?;
    let risky: Vec<(&ReviewedMove, f64)> = review
        .moves
        .iter()
        .filter_map(|played| Some((played, played.risk.filter(|&risk| risk > 0.0)?)))
        .collect();
    let unjudged = match review.moves.iter().filter(|played| played.risk.is_none()).count() {
        0 => String::new(),
        some => format!(", {some} too hard to judge"),
    };
    let moves = count(review.moves.len(), "opening move");
    console.line(format_args!("\n{moves}, {} with a risk{unjudged}.", risky.len()))?;
    if !risky.is_empty() {
        console.line(format_args!("{:>10}  {:>7}  {:>6}  Judgement", "Time", "Cell", "Risk"))?;
    }
    for (played, risk) in risky {
        let judgement = match played.safe_cell {
            _ if played.unavoidable => "forced: a 50/50 that no later click could resolve".into(),
            _ if risk == 1.0 => "a certain mine".into(),
            Some(safe) => format!("needless: {safe} was safe"),
            None => "forced: no cell could be proved safe".into(),
        };
        let (seconds, cell) = (f64::from(played.time_ms) / 1e3, short(played.cell));
        console
            .line(format_args!("{seconds:>8.2} s  {cell:>7}  {:>6}  {judgement}", percent(risk)))?;
    }
    Ok(())
}
