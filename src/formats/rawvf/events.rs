//! The lines after the board, an event each.

use crate::formats::declared::DeclaredGame;
use crate::formats::error::{ContentError, ForeignRule};
use crate::formats::mouse::{LoggedInput, MouseLog};
use crate::game::Status;
use crate::game::gesture::Button;
use crate::record::wording::excerpt;

fn mouse_input(name: &str) -> Option<LoggedInput> {
    Some(match name {
        "mv" => LoggedInput::Move,
        "lc" => LoggedInput::Down(Button::Left),
        "lr" => LoggedInput::Up(Button::Left),
        "rc" => LoggedInput::Down(Button::Right),
        "rr" => LoggedInput::Up(Button::Right),
        "mc" => LoggedInput::Down(Button::Middle),
        "mr" => LoggedInput::Up(Button::Middle),
        "sc" => LoggedInput::ShiftLeftDown,
        _ => return None,
    })
}

fn ending(name: &str) -> Option<Status> {
    match name {
        "won" => Some(Status::Won),
        "lost" | "boom" | "blast" => Some(Status::Lost),
        "nonstandard" => Some(Status::Playing),
        _ => None,
    }
}

/// Lines about the board follow from the mouse, and are passed over.
pub fn read(
    line: &str,
    log: &mut MouseLog,
    declared: &mut DeclaredGame,
) -> Result<(), ContentError> {
    let line = line.to_ascii_lowercase();
    let (words, brackets) = line.split_once('(').unwrap_or((&line, ""));
    let mut words = words.split_whitespace();
    let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let input = mouse_input(name);
    if input.is_none() && time.starts_with(|c: char| c.is_ascii_alphabetic()) {
        declared.result = ending(time).or(declared.result);
        return mouse_input(time).map_or(Ok(()), |_| Err(ContentError::EventWithoutTime));
    }
    let time_ms = milliseconds(time).ok_or_else(|| ContentError::BadTime(excerpt(time, 40)))?;
    if let Some(input) = input {
        let (x, y) = pixels(brackets).ok_or(ContentError::EventWithoutPosition)?;
        log.push(time_ms, input, x, y);
        return Ok(());
    }
    match name {
        _ if ending(name).is_some() => {
            declared.result = ending(name);
            log.wait_until(time_ms);
        }
        "mt" => log.switches.question_marks = !log.switches.question_marks,
        "sx" | "sy" if declared.departures.contains(&ForeignRule::Scrolling) => {}
        "sx" | "sy" => declared.departures.push(ForeignRule::Scrolling),
        "start" | "closed" | "flag" | "pressed" | "questionmark" | "pressedqm" => {}
        // The format's own analyser notes the solved 3BV.
        "solved" => {}
        _ if name.starts_with("number") => {}
        _ => return Err(ContentError::UnknownEvent(excerpt(name, 40))),
    }
    Ok(())
}

/// Whether a line without a time is too short to be whole.
pub fn is_fragment(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    line.starts_with(|c: char| c.is_ascii_alphabetic())
        && line.split_whitespace().count() < 3
        && !matches!(line.as_str(), "events:" | "start")
        && ending(&line).is_none()
}

pub fn milliseconds(seconds: &str) -> Option<i64> {
    let milliseconds = seconds.replace(',', ".").parse::<f64>().ok()? * 1000.0;
    (milliseconds.abs() <= u32::MAX.into()).then(|| milliseconds.round() as i64)
}

/// Reads `x y)`.
fn pixels(brackets: &str) -> Option<(i32, i32)> {
    let (x, y) = brackets.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    Some((x.parse().ok()?, y.trim_start().parse().ok()?))
}
