//! Ties the parts of an area together, so that its count is not read as one part's.

use std::collections::BTreeSet;

use super::BoardPoint;
use crate::app::controller::shared::marks::{Marks, Sign};
use crate::board::Pos;

/// A link begins and ends this far inside a cell.
const INSIDE: f32 = 0.17;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AreaJoins {
    /// Marked numbers between two parts, behind which the area runs on as a band.
    pub bands: Vec<Pos>,
    /// Lines from part to part. They follow the edges of the cells, and so hide none.
    pub links: Vec<Vec<BoardPoint>>,
}

/// One for each of the areas.
pub fn joins(marks: &Marks) -> Vec<AreaJoins> {
    let numbers = marks.signs.iter().filter(|(_, sign)| matches!(sign, Sign::Outline { .. }));
    let mut numbers: Vec<Pos> = numbers.map(|&(at, _)| at).collect();
    let of_area = |cells: &[Pos]| {
        let mut shape: BTreeSet<Pos> = cells.iter().copied().collect();
        let mut bands = Vec::new();
        numbers.retain(|&at| {
            let mut wider = shape.clone();
            wider.insert(at);
            let is_a_band = lies_between(at, &shape) && parts(&wider).len() < parts(&shape).len();
            if is_a_band {
                shape = wider;
                bands.push(at);
            }
            !is_a_band
        });
        let parts = parts(&shape).into_iter().map(|mut part| {
            part.retain(|at| !bands.contains(at));
            part
        });
        AreaJoins { links: links(parts.collect()), bands }
    };
    marks.areas.iter().map(|area| &area.cells[..]).map(of_area).collect()
}

fn lies_between(at: Pos, cells: &BTreeSet<Pos>) -> bool {
    sides(at).filter(|side| cells.contains(side)).count() >= 2
}

fn sides(at: Pos) -> impl Iterator<Item = Pos> {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(down, right)| {
        Some(Pos::new(at.row.checked_add_signed(down)?, at.column.checked_add_signed(right)?))
    })
}

/// The groups of cells that touch side to side.
fn parts(cells: &BTreeSet<Pos>) -> Vec<Vec<Pos>> {
    let (mut apart, mut parts) = (cells.clone(), Vec::new());
    while let Some(first) = apart.pop_first() {
        let (mut part, mut next) = (vec![first], 0);
        while let Some(&at) = part.get(next) {
            part.extend(sides(at).filter(|side| apart.remove(side)));
            next += 1;
        }
        parts.push(part);
    }
    parts
}

/// The shortest links that make one of all `parts`.
fn links(mut parts: Vec<Vec<Pos>>) -> Vec<Vec<BoardPoint>> {
    let length = |&(a, b): &(Pos, Pos)| {
        u16::from(a.row.abs_diff(b.row)) + u16::from(a.column.abs_diff(b.column))
    };
    let mut links = Vec::new();
    let mut newest = parts.pop().unwrap_or_default();
    // For each part that is still apart, its shortest way to those that are joined.
    let mut apart: Vec<(_, Option<(Pos, Pos)>)> =
        parts.into_iter().map(|part| (part, None)).collect();
    loop {
        for (part, shortest) in &mut apart {
            let ways = newest.iter().flat_map(|&from| part.iter().map(move |&to| (from, to)));
            *shortest = shortest.iter().copied().chain(ways).min_by_key(length);
        }
        let ways = apart.iter().enumerate().filter_map(|(index, (_, way))| Some((index, (*way)?)));
        let Some((index, (from, to))) = ways.min_by_key(|(_, way)| length(way)) else {
            return links;
        };
        links.push(link(from, to));
        newest = apart.swap_remove(index).0;
    }
}

fn link(from: Pos, to: Pos) -> Vec<BoardPoint> {
    // The corner of a cell that faces another, and a point just inside that corner.
    let end = |at: Pos, other: Pos| {
        let along = |own: u8, theirs: u8| match own < theirs {
            true => [f32::from(own) + 1.0, f32::from(own) + 1.0 - INSIDE],
            false => [f32::from(own), f32::from(own) + INSIDE],
        };
        let ([x, inner_x], [y, inner_y]) =
            (along(at.column, other.column), along(at.row, other.row));
        [[x, y], [inner_x, inner_y]]
    };
    let ([start, inside_start], [finish, inside_finish]) = (end(from, to), end(to, from));
    let mut line = vec![inside_start, start, [finish[0], start[1]], finish, inside_finish];
    line.dedup();
    line
}
