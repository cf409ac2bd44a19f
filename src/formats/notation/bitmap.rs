//! A bit for each cell in reading order, set for a mine, in groups with the high bit first.

use crate::board::Size;
use crate::formats::error::NotationError;
use crate::game::Layout;

pub fn of(layout: &Layout) -> Vec<bool> {
    layout.size().positions().map(|at| layout.is_mine(at)).collect()
}

/// The last group is padded with zeros.
pub fn pack(bits: &[bool], width: usize) -> Vec<u8> {
    let value = |group: &[bool]| group.iter().fold(0, |value, &bit| value << 1 | u8::from(bit));
    bits.chunks(width).map(|group| value(group) << (width - group.len())).collect()
}

pub fn unpack(groups: &[u8], width: usize) -> impl Iterator<Item = bool> {
    groups.iter().flat_map(move |group| (0..width).rev().map(move |bit| group >> bit & 1 == 1))
}

/// The bits that digits of `width` bits give to the cells. A set bit beyond them is a typing error.
pub fn from_digits(digits: &[u8], width: usize, size: Size) -> Result<Vec<bool>, NotationError> {
    let mut bits: Vec<bool> = unpack(digits, width).collect();
    let padding = bits.split_off(size.cells());
    if padding.contains(&true) { Err(NotationError::LastDigit) } else { Ok(bits) }
}

pub fn to_digits(bits: &[bool], width: usize) -> String {
    let digit = |value: u8| char::from_digit(value.into(), 1 << width);
    pack(bits, width).into_iter().filter_map(digit).collect()
}

pub fn layout(bits: &[bool], size: Size) -> Result<Layout, NotationError> {
    let mines = size.positions().zip(bits).filter(|(_, is_mine)| **is_mine);
    Ok(Layout::new(size, mines.map(|(at, _)| at))?)
}
