use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::StoreError;
use super::disk::ParseError;
use super::jsonc::{self, Document, readings};
use crate::app::history::hero_name;
use crate::board::Level;
use crate::generate::FirstClick;
use crate::generate::graded::Grade;
use crate::record::{Category, Deal, Rules, clean_name};

const VERSION: u64 = 1;
pub const TIME_LIMITS_S: std::ops::RangeInclusive<u16> = 1..=9999;
/// Cell sizes in logical pixels.
pub const ZOOMS: std::ops::RangeInclusive<u16> = 16..=96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    System,
    En,
    Zh,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    pub time_limit_s: Option<u16>,
    pub no_guess: bool,
    /// Of no-guess boards. It is kept while they are off.
    pub grade: Grade,
    pub rules: Rules,
    pub first_click: FirstClick,
    pub question_marks: bool,
    pub click_chords: bool,
    pub win_by_flags: bool,
    pub animations: bool,
    pub sound: bool,
    pub theme: Appearance,
    pub language: Language,
    /// The last name entered; empty before the first.
    pub name: String,
    /// A cell's size in logical pixels. `None` fits the board to the window.
    pub zoom: Option<u16>,
    /// Width and height in logical pixels, as the player left them at `level`.
    pub window: Option<[u16; 2]>,
    /// The same for the other sizes of board, each named as `COLUMNSxROWS`.
    pub other_windows: BTreeMap<String, [u16; 2]>,
    pub maximised: bool,
    /// The game alone, without the coach's strip.
    pub plain: bool,
    /// Live 3BV, rate and clicks beside the board.
    pub counters: bool,
    pub pause_unfocused: bool,
    /// Whether the clock is blank while a game runs.
    pub hide_clock: bool,
    /// Whether a click on a finished board starts the next game.
    pub click_restarts: bool,
    /// Whether a key acts on the cell under the pointer.
    pub keys_follow_pointer: bool,
    /// On a touch screen, whether a tap flags and a hold opens.
    pub tap_flags: bool,
    /// What the player has done at least once, and so needs no tip about.
    pub has_opened: bool,
    pub has_flagged: bool,
    pub has_chorded: bool,
    pub has_hinted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::BEGINNER,
            time_limit_s: None,
            no_guess: false,
            grade: Grade::Normal,
            rules: Rules::Classic,
            first_click: FirstClick::Opening,
            question_marks: true,
            click_chords: true,
            win_by_flags: false,
            animations: true,
            sound: false,
            theme: Appearance::System,
            language: Language::System,
            name: String::new(),
            zoom: None,
            window: None,
            other_windows: BTreeMap::new(),
            maximised: false,
            plain: false,
            counters: false,
            pause_unfocused: false,
            hide_clock: false,
            click_restarts: false,
            keys_follow_pointer: false,
            tap_flags: false,
            has_opened: false,
            has_flagged: false,
            has_chorded: false,
            has_hinted: false,
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Document, ParseError> {
    let document = jsonc::parse(text)?;
    let versions = document.get("version").map(readings).unwrap_or_default();
    match versions.iter().find_map(Value::as_u64) {
        Some(version) if version > VERSION => Err(ParseError::Newer),
        _ => Ok(document),
    }
}

impl Settings {
    /// That of the next fresh board.
    pub fn category(&self) -> Category {
        let deal = Deal::new(self.no_guess, self.grade);
        Category { level: self.level, deal, rules: self.rules }
    }

    /// Each size of board keeps the window that the player gave it.
    pub fn set_level(&mut self, level: Level) {
        let name = |level: Level| format!("{}x{}", level.size().columns(), level.size().rows());
        self.other_windows.extend(self.window.map(|sides| (name(self.level), sides)));
        (self.level, self.window) = (level, self.other_windows.remove(&name(level)));
    }

    /// Takes each key on its own, so that a bad value costs no other.
    pub(super) fn from_document(document: Document, errors: &mut Vec<StoreError>) -> Self {
        let read = |document: Document| serde_json::from_value::<Self>(document.into()).ok();
        let mut accepted = Document::new();
        for (key, written) in document {
            let fits = |value: &Value| {
                read(Document::from_iter([(key.clone(), value.clone())]))
                    .is_some_and(|settings| settings.is_in_range())
            };
            match readings(&written).into_iter().find(fits) {
                Some(value) => _ = accepted.insert(key, value),
                None => errors.push(StoreError::BadSetting { key, value: written.to_string() }),
            }
        }
        let settings = read(accepted).unwrap_or_default();
        Self { name: clean_name(&settings.name), ..settings }
    }

    /// Puts into `document` what differs from `before`, which keeps another window's changes.
    pub(super) fn write_changes(&self, before: &Self, document: &mut Document) {
        let as_document = |settings| match serde_json::to_value(settings) {
            Ok(Value::Object(document)) => document,
            _ => Document::new(),
        };
        let before = as_document(before);
        document.insert("version".to_owned(), VERSION.into());
        for (key, value) in as_document(self) {
            if before.get(&key) != Some(&value) || !document.contains_key(&key) {
                document.insert(key, value);
            }
        }
    }

    fn is_in_range(&self) -> bool {
        self.time_limit_s.is_none_or(|limit| TIME_LIMITS_S.contains(&limit))
            && self.level.playable().is_ok()
            && self.zoom.is_none_or(|zoom| ZOOMS.contains(&zoom))
            && hero_name(&self.name).is_ok()
    }
}
