//! Small conversions that several parts of the window share.

use std::path::Path;

use jiff::civil::Date;
use slint::{Model, ModelRc, SharedString, VecModel};

use crate::app::controller::ResultCopy;
use crate::app::gui::ui::{self, RefusalKind};
use crate::board::{Level, Size};
use crate::coach::Fate;
use crate::generate::graded::{Grade, GradeRefusal};
use crate::record::{Category, Deal, Rules};

/// The markup's number for a level that is none of the named three.
const CUSTOM_LEVEL_INDEX: usize = Level::STANDARD.len();

pub fn level_index(level: Level) -> i32 {
    Level::STANDARD.iter().position(|&named| named == level).unwrap_or(CUSTOM_LEVEL_INDEX) as i32
}

pub fn level_info(Category { level, deal, rules }: Category) -> ui::LevelInfo {
    ui::LevelInfo {
        rows: level.size().rows().into(),
        columns: level.size().columns().into(),
        mines: level.mines() as i32,
        tier: level_index(level),
        no_guess: deal.is_no_guess(),
        grade: grade(deal.grade().unwrap_or_default()),
        daily: deal.is_daily(),
        race: deal == Deal::Race,
        rules: match rules {
            Rules::Classic => ui::Rules::Classic,
            Rules::Fair => ui::Rules::Fair,
            Rules::Strict => ui::Rules::Strict,
        },
    }
}

pub fn grade(grade: Grade) -> ui::Grade {
    match grade {
        Grade::Easy => ui::Grade::Easy,
        Grade::Normal => ui::Grade::Normal,
        Grade::Hard => ui::Grade::Hard,
        Grade::Evil => ui::Grade::Evil,
    }
}

/// The way back from [`level_info`].
pub fn category(info: &ui::LevelInfo) -> Option<Category> {
    let size = Size::new(info.rows as usize, info.columns as usize).ok()?;
    let grade = Grade::ALL.into_iter().find(|&it| grade(it) == info.grade)?;
    Some(Category {
        level: Level::new(size, info.mines as usize).ok()?,
        deal: Deal::new(info.no_guess, grade).daily_if(info.daily).race_if(info.race),
        rules: match info.rules {
            ui::Rules::Classic => Rules::Classic,
            ui::Rules::Fair => Rules::Fair,
            ui::Rules::Strict => Rules::Strict,
        },
    })
}

/// A chance in whole percent. 0 and 100 are kept for certainty.
pub fn percent(chance: f64) -> i32 {
    match (chance * 100.0).round() as i32 {
        0 if chance > 0.0 => super::art::UNDER_ONE,
        100 if chance < 1.0 => super::art::OVER_99,
        rounded => rounded,
    }
}

pub fn percent_text(chance: f64) -> SharedString {
    match percent(chance) {
        super::art::UNDER_ONE => "<1%".into(),
        super::art::OVER_99 => ">99%".into(),
        rounded => slint::format!("{rounded}%"),
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Makes `model` hold `rows`, touching only the rows that differ: every row that is set is drawn
/// again, and a model that is replaced rebuilds all its elements.
pub fn synced<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(held) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from_iter(rows));
    };
    let mut count = 0;
    for row in rows {
        match held.row_data(count) {
            Some(old) if old == row => {}
            Some(_) => held.set_row_data(count, row),
            None => held.push(row),
        }
        count += 1;
    }
    (count..held.row_count()).rev().for_each(|index| _ = held.remove(index));
    model
}

/// `None` is a loss that was too hard to judge.
pub fn verdict_kind(fate: Option<Fate>) -> ui::VerdictKind {
    match fate {
        None => ui::VerdictKind::Unjudged,
        Some(Fate::Won) => ui::VerdictKind::Won,
        Some(Fate::Unfinished) => ui::VerdictKind::Unfinished,
        Some(Fate::OutOfTime) => ui::VerdictKind::OutOfTime,
        Some(Fate::PlainMine) => ui::VerdictKind::PlainMine,
        Some(Fate::SubtleMine) => ui::VerdictKind::SubtleMine,
        Some(Fate::WrongFlag) => ui::VerdictKind::WrongFlag,
        Some(Fate::NeedlessGuess | Fate::UnweighedGuess) => ui::VerdictKind::NeedlessGuess,
        Some(Fate::PoorGuess | Fate::PoorEarlyGuess) => ui::VerdictKind::PoorGuess,
        Some(Fate::BadLuck | Fate::EarlyGuess | Fate::StartGuess | Fate::EarlyStartGuess) => {
            ui::VerdictKind::BadLuck
        }
        Some(Fate::FiftyFifty) => ui::VerdictKind::FiftyFifty,
    }
}

pub fn day(date: Date) -> ui::Day {
    ui::Day {
        year: date.year().into(),
        month: date.month().into(),
        day: date.day().into(),
        weekday: date.weekday().to_monday_zero_offset().into(),
    }
}

pub fn refusal_info(refusal: GradeRefusal) -> ui::RefusalInfo {
    let (kind, limit) = match refusal {
        GradeRefusal::TooNarrow { least } => (RefusalKind::TooNarrow, least),
        GradeRefusal::TooSmall { least } => (RefusalKind::TooSmall, least),
        GradeRefusal::TooFewMines { least } => (RefusalKind::TooFewMines, least),
        GradeRefusal::TooManyMines { most } => (RefusalKind::TooManyMines, most),
    };
    ui::RefusalInfo { kind, limit: limit as i32 }
}

pub fn minutes_text(seconds: u32) -> SharedString {
    slint::format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn copying(copy: &ResultCopy) -> ui::Copying {
    match copy {
        ResultCopy::NotAsked | ResultCopy::Waiting(_) => ui::Copying::None,
        ResultCopy::Done => ui::Copying::Done,
        ResultCopy::Failed => ui::Copying::Failed,
    }
}
