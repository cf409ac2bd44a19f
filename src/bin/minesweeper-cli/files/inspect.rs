use std::fmt::{self, Display};
use std::path::PathBuf;

use minesweeper::board::Pos;
use minesweeper::formats::{self, Content, Format, Opened};
use minesweeper::game::{Layout, Status};
use minesweeper::metrics;
use minesweeper::record::{Clicks, Record};
use serde::Serialize;

use crate::console::{Console, Outcome, printable};

pub fn run(files: &[PathBuf], json: bool, console: &mut Console) -> Outcome {
    let mut separator = "";
    for path in files {
        let all = super::open_all(path).unwrap_or_else(|message| {
            console.error(message);
            Vec::new()
        });
        let file = formats::display_name(path);
        for (number, opened) in (1..).zip(&all) {
            let report = Report::new(&file, (all.len() > 1).then_some(number), opened);
            if json {
                console.json(&report)?;
            } else {
                console.line(format_args!("{separator}{report}"))?;
                separator = "\n";
            }
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    /// Which board of several, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
    format: Format,
    rows: u8,
    columns: u8,
    mines: usize,
    mine_cells: Vec<Pos>,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    #[serde(flatten)]
    play: Option<Play<'a>>,
    #[serde(skip)]
    layout: &'a Layout,
}

#[derive(Serialize)]
struct Play<'a> {
    player: &'a str,
    won: bool,
    result: &'static str,
    time_ms: u32,
    bbbv_solved: u32,
    #[serde(flatten)]
    clicks: Clicks,
}

impl<'a> Report<'a> {
    fn new(file: &'a str, board: Option<usize>, opened: &'a Opened) -> Self {
        let layout = opened.content.layout();
        Self {
            file,
            board,
            format: opened.format,
            rows: layout.size().rows(),
            columns: layout.size().columns(),
            mines: layout.level().mines(),
            mine_cells: layout.mines().collect(),
            bbbv: metrics::bbbv(layout),
            openings: metrics::openings(layout),
            islands: metrics::islands(layout),
            zini: metrics::zini(layout),
            play: match &opened.content {
                Content::Replay(record) => Some(Play::new(record)),
                Content::Board(_) => None,
            },
            layout,
        }
    }
}

impl<'a> Play<'a> {
    fn new(record: &'a Record) -> Self {
        let game = record.game();
        Self {
            player: &record.player,
            won: game.status() == Status::Won,
            result: match game.status() {
                Status::Won => "won",
                Status::Lost => "lost",
                Status::Ready | Status::Playing => "unfinished",
            },
            time_ms: record.time_ms,
            bbbv_solved: metrics::bbbv_solved(&record.layout, &game),
            clicks: record.clicks(),
        }
    }
}

fn row(f: &mut fmt::Formatter<'_>, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<12}{value}")
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.board.map(|number| format!(" {number}")).unwrap_or_default();
        writeln!(f, "{}: {}{number}", printable(self.file), self.format)?;
        row(f, "Level", self.layout.level())?;
        row(f, "3BV", self.bbbv)?;
        row(f, "Openings", self.openings)?;
        row(f, "Islands", self.islands)?;
        row(f, "ZiNi", self.zini)?;
        if let Some(play) = &self.play {
            play.fmt(f)?;
        }
        self.layout.to_string().lines().try_for_each(|cells| {
            f.write_str("\n ")?;
            cells.chars().try_for_each(|cell| write!(f, " {cell}"))
        })
    }
}

impl Display for Play<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clicks { left, right, double } = self.clicks;
        let total = self.clicks.total();
        let (seconds, solved) = (f64::from(self.time_ms) / 1000.0, f64::from(self.bbbv_solved));
        if !self.player.is_empty() {
            row(f, "Player", printable(self.player))?;
        }
        row(f, "Result", self.result)?;
        row(f, "Time", format_args!("{seconds:.3} s"))?;
        row(f, "3BV solved", self.bbbv_solved)?;
        if self.time_ms > 0 {
            row(f, "3BV/s", format_args!("{:.2}", solved / seconds))?;
        }
        row(f, "Clicks", format_args!("{total} ({left} left, {right} right, {double} double)"))?;
        if total > 0 {
            row(f, "Efficiency", format_args!("{:.0}%", 100.0 * solved / f64::from(total)))?;
        }
        Ok(())
    }
}
