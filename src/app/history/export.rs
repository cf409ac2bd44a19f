//! Past games as rows, for scripts and spreadsheets.

use serde::Serialize;

use super::{Outcome, Summary};
use crate::board::Level;
use crate::generate::graded::Grade;
use crate::record::Rules;

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A game under the keys of `minesweeper-cli history`, which are the CSV's columns too.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ExportedGame {
    /// `None`, like the time of day, for an undated game.
    pub date: Option<jiff::civil::Date>,
    pub time_of_day: Option<String>,
    pub level: Level,
    pub no_guess: bool,
    pub result: Outcome,
    pub name: String,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
    pub ranked: bool,
    pub by_solver: bool,
    pub grade: Option<Grade>,
    pub rules: Rules,
    pub rescues: u32,
    pub daily: Option<jiff::civil::Date>,
    pub race: bool,
    pub imported: bool,
    pub program: Option<String>,
}

impl ExportedGame {
    /// Written out, so that a file without games has its title line too.
    const COLUMNS: [&str; 19] = [
        "date",
        "time_of_day",
        "level",
        "no_guess",
        "result",
        "name",
        "time_ms",
        "bbbv",
        "bbbv_solved",
        "clicks",
        "ranked",
        "by_solver",
        "grade",
        "rules",
        "rescues",
        "daily",
        "race",
        "imported",
        "program",
    ];

    pub fn new(game: &Summary, anonymous: &str) -> Self {
        let ended = game.is_dated().then(|| game.local_time());
        Self {
            date: ended.map(|it| it.date()),
            time_of_day: ended.map(|it| it.strftime("%T").to_string()),
            level: game.level,
            no_guess: game.dealt.is_no_guess(),
            result: game.outcome,
            name: game.name().unwrap_or_else(|| anonymous.to_owned()),
            time_ms: game.time_ms,
            bbbv: game.bbbv,
            bbbv_solved: game.bbbv_solved,
            clicks: game.clicks,
            ranked: game.ranked && !game.is_imported(),
            by_solver: game.by_solver,
            grade: game.dealt.grade(),
            rules: game.rules,
            rescues: game.rescues,
            daily: game.daily.map(|it| it.date),
            race: game.race,
            imported: game.is_imported(),
            program: game.program.clone(),
        }
    }
}

/// A whole CSV file, in which a game without a name stands under `anonymous`.
pub fn csv<'a>(games: impl IntoIterator<Item = &'a Summary>, anonymous: &str) -> String {
    let write = || -> Result<_, Box<dyn std::error::Error>> {
        // Without the byte order mark Excel takes the system's code page, and garbles Chinese.
        let mut file = csv::WriterBuilder::new()
            .has_headers(false)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        file.write_record(ExportedGame::COLUMNS)?;
        for game in games {
            let row = ExportedGame::new(game, anonymous);
            let (name, program) = (as_text(&row.name), row.program.as_deref().map(as_text));
            file.serialize(ExportedGame { name, program, ..row })?;
        }
        Ok(String::from_utf8(file.into_inner()?)?)
    };
    write().expect("plain fields are written to memory")
}

/// Puts an apostrophe before what a spreadsheet would run, or turn into a number, date or truth.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_date =
        MONTHS.iter().any(|month| lower.starts_with(month)) && name.contains(char::is_numeric);
    let is_text =
        name.starts_with(char::is_alphabetic) && !is_date && !matches!(&*lower, "true" | "false");
    let mut text = String::from(if is_text { "" } else { "'" });
    for (index, part) in name.split(';').enumerate() {
        if index > 0 {
            // Where the list separator is a semicolon, a new cell begins here.
            let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
            text += if is_formula { ";'" } else { ";" };
        }
        text += part;
    }
    text
}
