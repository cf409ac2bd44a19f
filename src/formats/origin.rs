//! The program and the date that a replay names. Both are only for show, so neither can be an error.

use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::record::clean_name;

/// The name and version in a banner such as `Vienna Minesweeper - Home Edition - Release 3.0H
/// Copyright ...`, short enough to keep the version.
pub fn program(banner: &str) -> Option<String> {
    let title = banner.split("Copyright").next()?;
    let mut parts = title.split(" - ");
    let name = parts.next()?;
    let version = parts.last().unwrap_or_default().trim_start_matches("Release ");
    let program = clean_name(format!("{name} {version}").trim_end_matches([' ', '.']));
    (!program.is_empty()).then_some(program)
}

/// Arbiter's `day.month.year.hour:minute:second:fraction`.
pub fn arbiter_date(text: &str) -> Option<DateTime> {
    DateTime::strptime("%d.%m.%Y.%H:%M:%S", text.rsplit_once(':')?.0).ok()
}

/// Clone's month, day, two bytes of year, hour, minute and second.
pub fn clone_date([month, day, high, low, hour, minute, second]: [u8; 7]) -> Option<DateTime> {
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(u8::cast_signed);
    DateTime::new(i16::from_be_bytes([high, low]), month, day, hour, minute, second, 0).ok()
}

/// Seconds, milliseconds or microseconds since 1970, whichever falls between 1990 and 2100.
pub fn unix_time(count: i64) -> Option<Timestamp> {
    const PLAUSIBLE_SECONDS: std::ops::Range<i64> = 631_152_000..4_102_444_800;
    [1_000_000, 1000, 1]
        .into_iter()
        .filter_map(|unit| Timestamp::from_microsecond(count.checked_mul(unit)?).ok())
        .find(|time| PLAUSIBLE_SECONDS.contains(&time.as_second()))
}
