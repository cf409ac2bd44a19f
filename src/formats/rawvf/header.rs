//! The `Name: value` lines before the board.

use std::iter::Peekable;

use super::events::milliseconds;
use super::{NumberedLine, damaged, is_row, symbols};
use crate::formats::bytes::ReadResult;
use crate::formats::declared::{ClickSettings, DeclaredGame, DeclaredMode, has_rilian_clicks};
use crate::formats::error::{ContentError, FileError, FilePlace, ForeignRule};
use crate::formats::mouse::CLASSIC_CELL_SIZE;
use crate::formats::{Format, FormatError, origin};
use crate::game::Status;
use crate::record::wording::excerpt;
use crate::record::{Record, Unranked, clean_name};

/// These change what a click does in ways that no specification pins down.
const UNPLAYABLE: [&str; 4] = ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse"];
/// Any other line only describes the game.
const READ: [&str; 17] = [
    "Width",
    "Height",
    "Mines",
    "SquareSize",
    "Marks",
    "QuestionMarks",
    "SuperClick",
    "SuperFlag",
    "Lives",
    "Mode",
    "Level",
    "Status",
    "Time",
    "Player",
    "Program",
    "Version",
    "Timestamp",
];

/// Splits `Name: value`, with the name in lower case.
pub fn field(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(':')?;
    Some((name.trim_end().to_ascii_lowercase(), value.trim_start()))
}

fn quoted(value: &str) -> String {
    excerpt(value, 40)
}

/// `16` or `16.0`.
fn whole(value: &str) -> Option<usize> {
    let (number, fraction) = value.split_once('.').unwrap_or((value, ""));
    number.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

pub struct RawvfHeader<'a> {
    fields: Vec<(&'static str, NumberedLine<'a>)>,
    /// The line on which the board is announced or begins.
    pub end: usize,
}

impl<'a> RawvfHeader<'a> {
    pub fn read(lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>>>) -> ReadResult<Self> {
        let mut header = Self { fields: Vec::new(), end: 0 };
        while let Some(&(number, line)) = lines.peek() {
            header.end = number;
            // The format's own analyser leaves out the line that announces the board.
            if is_row(line) && header.count("Width")? == Some(symbols(line).count()) {
                return Ok(header);
            }
            lines.next();
            let Some((name, value)) = field(line) else { continue };
            match name.as_str() {
                "board" => return Ok(header),
                "events" => return Err(damaged(number, ContentError::EventsBeforeBoard)),
                _ => header.set(&name, (number, value)),
            }
        }
        Err(FormatError::cut(Format::Rawvf, FilePlace::BeforeBoard))
    }

    fn set(&mut self, name: &str, line: NumberedLine<'a>) {
        let mut known = READ.into_iter().chain(UNPLAYABLE);
        if let Some(name) = known.find(|known| known.eq_ignore_ascii_case(name)) {
            self.fields.retain(|&(earlier, _)| earlier != name);
            self.fields.extend((!line.1.is_empty()).then_some((name, line)));
        }
    }

    pub fn get(&self, name: &str) -> Option<NumberedLine<'a>> {
        debug_assert!(READ.contains(&name) || UNPLAYABLE.contains(&name));
        self.fields.iter().find(|&&(known, _)| known == name).map(|&(_, line)| line)
    }

    fn text(&self, name: &str) -> &'a str {
        self.get(name).map_or("", |(_, value)| value)
    }

    pub fn count(&self, field: &'static str) -> ReadResult<Option<usize>> {
        let Some((line, value)) = self.get(field) else { return Ok(None) };
        let no_count = || damaged(line, ContentError::NoCount { field, value: quoted(value) });
        whole(value).map(Some).ok_or_else(no_count)
    }

    fn is_on(&self, field: &'static str) -> ReadResult<bool> {
        let Some((line, value)) = self.get(field) else { return Ok(false) };
        match value.to_ascii_lowercase().as_str() {
            "on" | "true" | "yes" | "1" => Ok(true),
            "off" | "false" | "no" | "0" => Ok(false),
            _ => Err(damaged(line, ContentError::NeitherOnNorOff { field, value: quoted(value) })),
        }
    }

    pub fn cell_size(&self) -> ReadResult<u16> {
        let Some((line, value)) = self.get("SquareSize") else { return Ok(CLASSIC_CELL_SIZE) };
        (whole(value).and_then(|pixels| pixels.try_into().ok()).filter(|&pixels| pixels > 0))
            .ok_or_else(|| damaged(line, ContentError::NoCellSize(quoted(value))))
    }

    pub fn switches(&self) -> ReadResult<ClickSettings> {
        let is_arbiter = self.text("Program").to_ascii_lowercase().contains("arbiter");
        let minor =
            self.text("Version").strip_prefix("0.").and_then(|it| it.get(..2)?.parse().ok());
        Ok(ClickSettings {
            question_marks: self.is_on("Marks")? || self.is_on("QuestionMarks")?,
            left_click_chords: self.is_on("SuperClick")?,
            right_click_flags_around: self.is_on("SuperFlag")?,
            rilian_clicks: is_arbiter && minor.is_some_and(has_rilian_clicks),
        })
    }

    pub fn refuse_unplayable(&self) -> ReadResult<()> {
        let refusal =
            |rule| Err(FormatError::new(FileError::Unplayable { format: Format::Rawvf, rule }));
        for name in UNPLAYABLE {
            if self.is_on(name)? {
                return refusal(ForeignRule::Switch(name.to_owned()));
            }
        }
        // Several boards in one game.
        if self.text("Level").eq_ignore_ascii_case("marathon") {
            return refusal(ForeignRule::Mode("Marathon".to_owned()));
        }
        Ok(())
    }

    pub fn declared(&self) -> DeclaredGame {
        let mode = match self.text("Mode").to_ascii_lowercase().as_str() {
            "" | "classic" | "normal" | "standard" | "density" | "eff boards" => {
                DeclaredMode::default()
            }
            "upk" => DeclaredMode::numbered(DeclaredMode::KNOWN_BOARD),
            "ng" | "classic ng" | "no guess" | "noguess" => {
                DeclaredMode::numbered(DeclaredMode::NO_GUESS)
            }
            "lucky" => DeclaredMode::numbered(DeclaredMode::LUCKY),
            // LlamaSweeper's hints change no rule.
            "cheat (hinted)" => {
                DeclaredMode { unranked: Some(Unranked::Hint), ..DeclaredMode::default() }
            }
            "cheat" => DeclaredMode::numbered(DeclaredMode::CHEATS),
            _ => DeclaredMode {
                departure: Some(ForeignRule::Mode(quoted(self.text("Mode")))),
                ..DeclaredMode::default()
            },
        };
        let has_lives = self.get("Lives").is_some_and(|(_, lives)| whole(lives) != Some(0));
        let result = match self.text("Status").to_ascii_lowercase().as_str() {
            "won" | "win" => Some(Status::Won),
            "lost" | "loss" => Some(Status::Lost),
            _ => None,
        };
        DeclaredGame {
            mode,
            departures: has_lives.then_some(ForeignRule::Lives).into_iter().collect(),
            result,
        }
    }

    /// How long the game took, where no status says how it ended.
    pub fn bare_time_ms(&self) -> Option<i64> {
        milliseconds(self.text("Time")).filter(|_| self.get("Status").is_none())
    }

    /// Fills in who played, with what and when.
    pub fn describe(&self, record: &mut Record) {
        record.player = clean_name(self.text("Player"));
        record.program = self.get("Program").and_then(|(_, program)| {
            origin::program(&format!("{program} {}", self.text("Version")))
        });
        let date = self.text("Timestamp");
        record.started_at = date.parse().map_or_else(|_| date.parse().ok(), origin::unix_time);
        if record.started_at.is_none() {
            record.local_start = date.parse().ok().or_else(|| origin::arbiter_date(date));
        }
    }
}
