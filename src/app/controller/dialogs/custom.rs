//! The custom-level dialog's fields, and what is wrong with them.

use std::ops::RangeInclusive;

use crate::app::controller::protocol::{CustomField, CustomForm};
use crate::app::controller::shared::{FieldError, typed_number};
use crate::app::store::TIME_LIMITS_S;
use crate::board::{Level, Size};

pub const SIDES: RangeInclusive<usize> = 2..=255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomCheck {
    pub rows: Result<usize, FieldError>,
    pub columns: Result<usize, FieldError>,
    pub mines: Result<usize, FieldError>,
    pub time_limit_s: Result<Option<u16>, FieldError>,
    /// `None` while a side is wrong.
    pub size: Option<Size>,
}

impl CustomForm {
    pub fn new(level: Level, time_limit_s: Option<u16>) -> Self {
        Self {
            rows: level.size().rows().to_string(),
            columns: level.size().columns().to_string(),
            mines: level.mines().to_string(),
            time_limit: time_limit_s.map(|seconds| seconds.to_string()).unwrap_or_default(),
        }
    }

    /// Stops at a field's limits, and brings a wrong field to the nearest one.
    pub(super) fn step(&mut self, field: CustomField, by: i32) {
        let mines = 1..=self.check().most_mines();
        let (typed, range) = match field {
            CustomField::Rows => (&mut self.rows, SIDES),
            CustomField::Columns => (&mut self.columns, SIDES),
            CustomField::Mines => (&mut self.mines, mines),
            // No limit stands below the shortest one.
            CustomField::TimeLimit => (&mut self.time_limit, 0..=*time_limits().end()),
        };
        let value = match typed_number(typed, range.clone()) {
            Ok(value) => value.saturating_add_signed(by as isize),
            Err(FieldError::Empty) => by.max(0) as usize,
            Err(FieldError::TooLarge) => usize::MAX,
            Err(FieldError::NotANumber | FieldError::TooSmall) => 0,
        };
        *typed = match value.clamp(*range.start(), *range.end()) {
            0 => String::new(),
            value => value.to_string(),
        };
    }

    pub fn check(&self) -> CustomCheck {
        let (rows, columns) = (typed_number(&self.rows, SIDES), typed_number(&self.columns, SIDES));
        let size = rows.ok().zip(columns.ok()).and_then(|(r, c)| Size::new(r, c).ok());
        CustomCheck {
            rows,
            columns,
            mines: typed_number(&self.mines, 1..=most_mines(size)),
            time_limit_s: match typed_number(&self.time_limit, time_limits()) {
                Err(FieldError::Empty) => Ok(None),
                other => other.map(|seconds| Some(seconds as u16)),
            },
            size,
        }
    }
}

impl CustomCheck {
    pub fn most_mines(&self) -> usize {
        most_mines(self.size)
    }

    pub fn level(&self) -> Option<Level> {
        Level::new(self.size?, self.mines.ok()?).ok()
    }

    /// The level and time limit to play, if every field is right.
    pub fn accepted(&self) -> Option<(Level, Option<u16>)> {
        self.level().zip(self.time_limit_s.ok())
    }
}

fn time_limits() -> RangeInclusive<usize> {
    usize::from(*TIME_LIMITS_S.start())..=usize::from(*TIME_LIMITS_S.end())
}

fn most_mines(size: Option<Size>) -> usize {
    size.map_or(SIDES.end().pow(2), Size::cells) - 1
}
