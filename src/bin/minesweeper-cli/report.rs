//! `report`: where the time of a game went.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use minesweeper::app::report::{
    Comparison, LostTime, Moment, MomentKind, ProgressPoint, Report, RungTimes, TimedMove,
};
use minesweeper::board::Pos;
use minesweeper::deduce::{Rung, Theme};
use minesweeper::formats::{self, Content};
use minesweeper::game::Status;
use minesweeper::record::Clicks;
use minesweeper::solver::Budget;
use serde::Serialize;

use crate::console::{CommandResult, Console, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Replays in any known format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Leave a game's harder moves unjudged after this many steps; the default lasts some seconds
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    steps: u64,
    /// Print one JSON object for each replay, with every move that opened something
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    file: &'a str,
    level: String,
    won: bool,
    time_ms: u32,
    bbbv: u32,
    bbbv_solved: u32,
    rungs: &'a RungTimes,
    moments: &'a [Moment],
    real_players: Option<Comparison>,
    lost_ms: Option<LostTime>,
    clicks: Clicks,
    wasted: Clicks,
    flags: usize,
    unused_flags: &'a [Pos],
    moves: &'a [TimedMove],
    progress: &'a [ProgressPoint],
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let mut separator = "";
    for path in &args.files {
        let file = formats::display_name(path);
        match report_on(path, args.steps) {
            Err(cause) => console.error(format_args!("{file}: {cause}")),
            Ok(report) if args.json => console.json(&line(&file, &report))?,
            Ok(report) => {
                console.line(format_args!(
                    "{separator}{}\n{}",
                    printable(&file),
                    ReportText(&report)
                ))?;
                separator = "\n";
            }
        }
    }
    Ok(())
}

fn report_on(path: &Path, steps: u64) -> Result<Report, String> {
    match formats::open(path).map_err(|error| error.to_string())?.content {
        Content::Replay(record) => Ok(Report::new(&record, &mut Budget::new(steps))),
        Content::Board(_) => Err("this is a board, which has no moves to report on".into()),
    }
}

fn line<'a>(file: &'a str, report: &'a Report) -> ReportJson<'a> {
    let measures = &report.measures;
    ReportJson {
        file,
        level: measures.level.to_string(),
        won: report.status == Status::Won,
        time_ms: measures.time_ms,
        bbbv: measures.bbbv,
        bbbv_solved: measures.bbbv_solved,
        rungs: &report.rungs,
        moments: &report.moments,
        real_players: report.comparison,
        lost_ms: report.lost_ms,
        clicks: measures.clicks,
        wasted: report.wasted,
        flags: report.flags,
        unused_flags: &report.unused_flags,
        moves: &report.moves,
        progress: &report.progress,
    }
}

/// The report for people.
struct ReportText<'a>(&'a Report);

impl Display for ReportText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { measures, wasted, flags, unused_flags, moments, .. } = self.0;
        let result = match self.0.status {
            Status::Won => "Won in",
            Status::Lost => "Lost after",
            Status::Ready | Status::Playing => "Unfinished after",
        };
        let (time, level) = (seconds(measures.time_ms), measures.level);
        writeln!(
            f,
            "{result} {time} on {level}, 3BV {} of {}.",
            measures.bbbv_solved, measures.bbbv
        )?;
        self.lost_time(f)?;
        let (wasted, clicks, unused) =
            (wasted.total(), measures.clicks.total(), unused_flags.len());
        writeln!(f, "Wasted clicks: {wasted} of {clicks}. Unused flags: {unused} of {flags}.\n")?;
        self.rungs(f)?;
        if moments.is_empty() {
            return write!(f, "\nNo moment stands out.");
        }
        write!(f, "\nWhat cost most:")?;
        for (rank, moment) in (1..).zip(moments) {
            write!(
                f,
                "\n{rank}. At {}, {}: {}",
                seconds(moment.time_ms),
                moment.cell,
                words(moment)
            )?;
        }
        Ok(())
    }
}

impl ReportText<'_> {
    fn lost_time(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((real, lost)) = self.0.comparison.zip(self.0.lost_ms) else { return Ok(()) };
        let (from, to, theirs) = (real.band.from_s, real.band.to_s, seconds(real.time_ms));
        let [all, pauses, clicks, hand] = [lost.total(), lost.pauses, lost.clicks, lost.hand]
            .map(|ms| format!("{:+.2} s", ms as f64 / 1e3));
        writeln!(f, "At the pace of {from} to {to} s wins it would take {theirs}.")?;
        writeln!(f, "The difference of {all}: pauses {pauses}, clicks {clicks}, hand {hand}.")
    }

    fn rungs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { rungs, moves, comparison, .. } = self.0;
        let mut row = |cells: [&str; 5]| {
            let [rung, moves, median, their_moves, their_median] = cells;
            let row = format!("{rung:<8}{moves:>7}{median:>10}{their_moves:>14}{their_median:>10}");
            writeln!(f, "{}", row.trim_end())
        };
        let [theirs, median] = comparison.map_or(["", ""], |_| ["Their moves", "Median"]);
        row(["Rung", "Moves", "Median", theirs, median])?;
        let scaled = |moves: f64| comparison.map(|real| format!("{:.0}", moves * real.share));
        for rung in Rung::ALL {
            let (own, real) =
                (rungs.at(rung), comparison.and_then(|real| real.band.rungs.get(&rung)));
            row([
                rung.slug(),
                &own.moves.to_string(),
                &own.median_ms.map(seconds).unwrap_or_default(),
                &real.and_then(|real| scaled(real.moves)).unwrap_or_default(),
                &real.map(|real| seconds(real.median_ms)).unwrap_or_default(),
            ])?;
        }
        let unjudged = moves.iter().filter(|played| played.rung.is_none()).count();
        if unjudged > 0 {
            row(["too hard", &unjudged.to_string(), "", "", ""])?;
        }
        let theirs = comparison.and_then(|real| scaled(real.band.moves)).unwrap_or_default();
        row(["all", &moves.len().to_string(), "", &theirs, ""])?;
        let Some(Comparison { band, share, .. }) = comparison else { return Ok(()) };
        let part = if *share < 1.0 { ", for as much of a board" } else { "" };
        let (games, from, to, bbbv) = (band.games, band.from_s, band.to_s, band.bbbv);
        writeln!(
            f,
            "Theirs: {games} real wins of {from} to {to} s with a median 3BV of {bbbv}{part}."
        )
    }
}

fn words(moment: &Moment) -> String {
    let theme = match moment.theme {
        Theme::Reduction if moment.pattern != moment.theme => {
            format!("reduction to {}", moment.pattern)
        }
        theme => theme.to_string(),
    };
    let guess = match moment.risk {
        Some(risk) => format!("a guess of {:.0}% risk", (risk * 100.0).clamp(1.0, 99.0)),
        None => "a guess".into(),
    };
    let gap = seconds(moment.gap_ms);
    match (moment.kind, moment.safe_cell) {
        _ if moment.is_a_search() => format!("{gap} looking for the next move."),
        _ if moment.lesson.is_none() && moment.risk == Some(1.0) => "lost by a slip.".into(),
        (MomentKind::Pause, _) => format!("{gap} to find a safe move ({theme})."),
        _ if moment.risk == Some(1.0) => {
            format!("lost on a move that was sure to hit a mine ({theme}).")
        }
        (MomentKind::Fatal, Some(safe)) => {
            format!("lost on {guess} while {safe} was safe ({theme}).")
        }
        (_, Some(safe)) => format!("{gap}, then {guess} while {safe} was safe ({theme})."),
        (_, None) => format!("lost on {guess} while a safer one was on offer ({theme})."),
    }
}

fn seconds(time_ms: u32) -> String {
    format!("{:.2} s", f64::from(time_ms) / 1e3)
}
