use std::fmt::{self, Display};
use std::path::PathBuf;

use jiff::tz::TimeZone;
use minesweeper::board::Pos;
use minesweeper::formats::share::OpenedWithStart;
use minesweeper::formats::{self, Content, Format};
use minesweeper::game::{Layout, Status};
use minesweeper::metrics::{self, Measures};
use minesweeper::record::{Clicks, Record};
use serde::Serialize;

use crate::console::{CommandResult, Console, printable};

pub fn run(files: &[PathBuf], json: bool, console: &mut Console) -> CommandResult {
    let mut separator = "";
    for path in files {
        let all = super::open_all(path).unwrap_or_else(|message| {
            console.error(message);
            Vec::new()
        });
        let file = formats::display_name(path);
        for (number, board) in (1..).zip(&all) {
            let report = FileJson::new(&file, (all.len() > 1).then_some(number), board);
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
struct FileJson<'a> {
    file: &'a str,
    /// Which board of several, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
    format: Format,
    rows: u8,
    columns: u8,
    mines: usize,
    mine_cells: Vec<Pos>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Pos>,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    #[serde(flatten)]
    play: Option<ReplayJson<'a>>,
    #[serde(skip)]
    layout: &'a Layout,
}

#[derive(Serialize)]
struct ReplayJson<'a> {
    player: &'a str,
    program: Option<&'a str>,
    date: Option<String>,
    won: bool,
    result: &'static str,
    time_ms: u32,
    bbbv_solved: u32,
    #[serde(flatten)]
    clicks: Clicks,
    effective_clicks: u32,
    estimated_ms: Option<u64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
    path: Option<f64>,
    no_flags: bool,
    #[serde(skip)]
    measures: Measures,
    #[serde(skip)]
    record: &'a Record,
}

impl<'a> FileJson<'a> {
    fn new(
        file: &'a str,
        board: Option<usize>,
        OpenedWithStart { opened, start }: &'a OpenedWithStart,
    ) -> Self {
        let layout = opened.content.layout();
        Self {
            file,
            board,
            format: opened.format,
            rows: layout.size().rows(),
            columns: layout.size().columns(),
            mines: layout.level().mines(),
            mine_cells: layout.mines().collect(),
            start: *start,
            bbbv: metrics::bbbv(layout),
            openings: metrics::openings(layout),
            islands: metrics::islands(layout),
            zini: metrics::zini(layout),
            play: match &opened.content {
                Content::Replay(record) => Some(ReplayJson::new(record)),
                Content::Board(_) => None,
            },
            layout,
        }
    }
}

impl<'a> ReplayJson<'a> {
    fn new(record: &'a Record) -> Self {
        let game = record.game();
        let measures = Measures::of(record);
        let in_utc = record.started_at.map(|start| start.to_string());
        Self {
            player: &record.player,
            program: record.program.as_deref(),
            date: in_utc.or(record.local_start.map(|start| start.to_string())),
            won: game.status() == Status::Won,
            result: match game.status() {
                Status::Won => "won",
                Status::Lost => "lost",
                Status::Ready | Status::Playing => "unfinished",
            },
            time_ms: record.time_ms,
            bbbv_solved: measures.bbbv_solved,
            clicks: measures.clicks,
            effective_clicks: measures.effective.total(),
            estimated_ms: measures.estimated_ms(),
            correctness: measures.correctness(),
            throughput: measures.throughput(),
            rqp: measures.rqp(),
            stnb: measures.stnb(),
            path: measures.path,
            no_flags: measures.no_flags(),
            measures,
            record,
        }
    }
}

fn row(f: &mut fmt::Formatter<'_>, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<12}{value}")
}

impl Display for FileJson<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.board.map(|number| format!(" {number}")).unwrap_or_default();
        writeln!(f, "{}: {}{number}", printable(self.file), self.format)?;
        row(f, "Level", self.layout.level())?;
        self.start.map_or(Ok(()), |start| row(f, "Start", start))?;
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

impl Display for ReplayJson<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clicks { left, right, double } = self.clicks;
        let total = self.clicks.total();
        let seconds = |ms: u64| format!("{:.3} s", ms as f64 / 1000.0);
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        let hundredths = |figure: f64| format!("{figure:.2}");
        let date = self.record.date(&TimeZone::system());
        let style = if self.no_flags { "no flags" } else { "flags" };
        let rows = [
            ("Player", Some(self.player.to_owned()).filter(|name| !name.is_empty())),
            ("Program", self.program.map(str::to_owned)),
            ("Date", date.map(|date| date.strftime("%Y-%m-%d %H:%M").to_string())),
            ("Result", Some(self.result.to_owned())),
            ("Time", Some(seconds(self.time_ms.into()))),
            ("Estimated", self.estimated_ms.filter(|_| !self.won).map(seconds)),
            ("3BV solved", Some(self.bbbv_solved.to_string())),
            ("3BV/s", self.measures.bbbv_per_second().map(hundredths)),
            ("Clicks", Some(format!("{total} ({left} left, {right} right, {double} double)"))),
            ("Style", Some(style.to_owned())),
            ("Efficiency", self.measures.efficiency().map(percent)),
            ("Correctness", self.correctness.map(percent)),
            ("Throughput", self.throughput.map(hundredths)),
            ("RQP", self.rqp.map(hundredths)),
            ("STNB", self.stnb.map(hundredths)),
            ("Path", self.path.map(|path| format!("{path:.0}"))),
        ];
        rows.into_iter().try_for_each(|(label, value)| value.map_or(Ok(()), |it| row(f, label, it)))
    }
}
