//! A pointer path as a short string, about a fifth of its size as JSON.
//!
//! An event is three numbers: its delay times 8 plus its kind, and its steps in x and in y, doubled,
//! with the odd numbers for the negative ones. A number is written in hexadecimal from its lowest
//! digit, with `g` to `v` for the digits that another follows. Letter case does not matter.

use super::{Point, PointerEvent, PointerKind};
use crate::game::gesture::Button;

const KINDS: [PointerKind; 7] = [
    PointerKind::Move,
    PointerKind::Press(Button::Left),
    PointerKind::Release(Button::Left),
    PointerKind::Press(Button::Right),
    PointerKind::Release(Button::Right),
    PointerKind::Press(Button::Middle),
    PointerKind::Release(Button::Middle),
];
const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const START: PointerEvent =
    PointerEvent { time_ms: 0, kind: PointerKind::Move, at: Point { x: 0, y: 0 } };

pub fn pack(path: &[PointerEvent]) -> String {
    let (mut text, mut last) = (String::with_capacity(path.len() * 5), START);
    for &event in path {
        let kind = KINDS.iter().position(|&kind| kind == event.kind).expect("all are listed");
        let delay = event.time_ms.saturating_sub(last.time_ms);
        push_number(&mut text, u64::from(delay) * 8 + kind as u64);
        for step in [event.at.x.wrapping_sub(last.at.x), event.at.y.wrapping_sub(last.at.y)] {
            push_number(&mut text, ((step << 1) ^ (step >> 15)).cast_unsigned().into());
        }
        last = PointerEvent { time_ms: last.time_ms + delay, ..event };
    }
    text
}

/// `None` for a text that is no whole path.
pub fn unpack(text: &str) -> Option<Vec<PointerEvent>> {
    let (mut digits, mut path, mut last) = (text.bytes(), Vec::new(), START);
    while digits.len() > 0 {
        let head = next_number(&mut digits)?;
        let mut moved = |from: i16| {
            let step = u16::try_from(next_number(&mut digits)?).ok()?;
            Some(from.wrapping_add((step >> 1).cast_signed() ^ -(step & 1).cast_signed()))
        };
        last = PointerEvent {
            time_ms: last.time_ms.checked_add(u32::try_from(head / 8).ok()?)?,
            kind: *KINDS.get((head % 8) as usize)?,
            at: Point { x: moved(last.at.x)?, y: moved(last.at.y)? },
        };
        path.push(last);
    }
    Some(path)
}

fn push_number(text: &mut String, mut number: u64) {
    while number >= 16 {
        text.push(DIGITS[16 + (number % 16) as usize].into());
        number /= 16;
    }
    text.push(DIGITS[number as usize].into());
}

fn next_number(digits: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(4) {
        let digit = char::from(digits.next()?).to_digit(32)?;
        number |= u64::from(digit % 16) << shift;
        if digit < 16 {
            return Some(number);
        }
    }
    None
}
