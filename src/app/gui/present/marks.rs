//! Lays the coach's marks out on a board in view: a tile for each bright cell, and the labels.

use std::collections::{BTreeMap, BTreeSet};

use slint::SharedString;

use super::convert::percent;
use crate::app::controller::mark_layout::{self, BoardPoint, BoardRect, LabelRoom, LabelText};
use crate::app::controller::{Marks, Sign, Weight};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, CellModel, LabelKind, MarkLabel, SignKind};
use crate::board::Pos;
use crate::coach::story::{Bound, Tone};

/// A label's font as a share of a cell, and its least and greatest size in logical pixels.
const FONT_PER_CELL: f32 = 0.36;
const FONT_SIZES: [f32; 2] = [10.0, 14.0];
/// A label may stand this many logical pixels beyond the cells, on the board's frame.
const OVERHANG: f32 = 9.0;
/// In cells.
const PIN_RADIUS: f32 = 0.14;
/// A screen reader hears this many cells of each kind.
const PLACES_SPOKEN: usize = 8;

pub fn tiles(
    marks: &Marks,
    viewport: Viewport,
    cell: impl Fn(Pos) -> CellModel,
) -> Vec<ui::MarkedCell> {
    let mut tiles = BTreeMap::new();
    let mut put = |at: Pos, change: &dyn Fn(&mut ui::MarkedCell)| {
        if let Some((row, column)) = viewport.slot(at) {
            let plain = || ui::MarkedCell { row, column, cell: cell(at), ..Default::default() };
            change(tiles.entry(at).or_insert_with(plain));
        }
    };
    for &at in &marks.lit {
        put(at, &|_| {});
    }
    for (area, joins) in marks.areas.iter().zip(mark_layout::joins(marks)) {
        let shape = area.cells.iter().chain(&joins.bands);
        let cells: BTreeSet<(i32, i32)> =
            shape.clone().map(|at| (at.row.into(), at.column.into())).collect();
        for &at in shape {
            let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            let joins = (around.filter(|&step| step != (0, 0)).zip(0..))
                .filter(|((down, right), _)| {
                    cells.contains(&(i32::from(at.row) + down, i32::from(at.column) + right))
                })
                .fold(0, |joins, (_, bit)| joins | 1 << bit);
            put(at, &|mark| {
                mark.sign = SignKind::Area;
                mark.area = ui::AreaTile { is_in: true, tone: area.tone as i32, joins };
            });
        }
    }
    for &(at, sign) in marks.signs.iter().rev() {
        put(at, &|mark| {
            (mark.sign, mark.tone) = kind_and_tone(sign);
            if let Sign::Frame { risk, .. } = sign {
                mark.cell.odds = percent(risk);
            }
        });
    }
    tiles.into_values().collect()
}

/// For the board in the window. `cell` is the size of a cell in logical pixels.
pub fn labels(marks: &Marks, viewport: Viewport, cell: f32) -> Vec<MarkLabel> {
    // The board stands in the middle, so there is as much room on its right as on its left.
    let beside = viewport.left as f32 / viewport.cell as f32 - 6.0 / cell;
    labels_within(marks, viewport, cell, [beside, OVERHANG / cell, OVERHANG / cell])
}

/// The labels may stand so many cells beside, above and below those in view.
pub fn labels_within(
    marks: &Marks,
    viewport: Viewport,
    cell: f32,
    [beside, above, below]: [f32; 3],
) -> Vec<MarkLabel> {
    let [left, top] = [viewport.first_column, viewport.first_row].map(|it| it as f32);
    let [right, bottom] = [left + viewport.columns as f32, top + viewport.rows as f32];
    let room = LabelRoom {
        cells: BoardRect { from: [left, top], to: [right, bottom] },
        bounds: BoardRect {
            from: [left - beside, top - above],
            to: [right + beside, bottom + below],
        },
        em: (FONT_PER_CELL * cell).clamp(FONT_SIZES[0], FONT_SIZES[1]) / cell,
    };
    let in_view = |[x, y]: BoardPoint| [x - left, y - top];
    let boxed = |a: BoardPoint, b: BoardPoint| {
        let [x, y] = in_view([a[0].min(b[0]), a[1].min(b[1])]);
        ui::CellBox { x, y, width: (a[0] - b[0]).abs(), height: (a[1] - b[1]).abs() }
    };
    let pin = |at: BoardPoint| boxed(at.map(|it| it - PIN_RADIUS), at.map(|it| it + PIN_RADIUS));
    let links = marks.areas.iter().zip(mark_layout::joins(marks)).filter_map(|(area, joins)| {
        let is_in_view = |&at: &BoardPoint| room.cells.contains(BoardRect { from: at, to: at });
        let lines = joins.links.iter().filter(|line| line.iter().all(is_in_view)).map(|line| {
            let corners = line.iter().map(|&at| in_view(at)).map(|[x, y]| format!("{x} {y}"));
            format!("M{}", corners.collect::<Vec<_>>().join("L"))
        });
        let (path, tone) = (lines.collect::<String>(), area.tone as i32);
        let link = MarkLabel { kind: LabelKind::Link, tone, ..Default::default() };
        (!path.is_empty()).then(|| MarkLabel { path: path.into(), ..link })
    });
    let labels = mark_layout::labels(marks, room).into_iter().map(|label| {
        let placed = MarkLabel {
            place: boxed(label.rect.from, label.rect.to),
            line: boxed(label.line[0], label.line[1]),
            pin: label.pin.map(pin).unwrap_or_default(),
            font: room.em,
            tone: label.tone as i32,
            ..Default::default()
        };
        match label.text {
            LabelText::Needs(mines) => {
                MarkLabel { kind: LabelKind::Needs, mines: mines.into(), ..placed }
            }
            LabelText::Holds { letter, amount } => MarkLabel {
                kind: LabelKind::Holds,
                letter: letter.map(SharedString::from).unwrap_or_default(),
                bound: bound(amount.bound),
                mines: amount.mines.into(),
                ..placed
            },
        }
    });
    links.chain(labels).collect()
}

/// Rows and columns of all marks, for a screen reader.
pub fn places(marks: &Marks, window: &ui::MainWindow) -> SharedString {
    use slint::ComponentHandle;
    let (words, cell_words) = (window.global::<ui::MarkWords>(), window.global::<ui::CellWords>());
    let mut groups: Vec<(SharedString, Vec<Pos>)> = Vec::new();
    for &(at, sign) in &marks.signs {
        let name = words.invoke_sign(kind_and_tone(sign).0);
        match groups.iter_mut().find(|group| group.0 == name) {
            Some((_, cells)) => cells.push(at),
            None => groups.push((name, vec![at])),
        }
    }
    groups.extend(marks.areas.iter().map(|area| {
        let letter = area.letter.map(SharedString::from).unwrap_or_default();
        let holds = words.invoke_holds(letter, bound(area.holds.bound), area.holds.mines.into());
        (holds, area.cells.clone())
    }));
    let sentence = |(name, cells): (SharedString, Vec<Pos>)| {
        let place = |at: &Pos| cell_words.invoke_place(at.row.into(), at.column.into());
        let told: Vec<_> = cells.iter().take(PLACES_SPOKEN).map(place).collect();
        let more = (cells.len() - told.len()) as i32;
        words.invoke_places(name, told.join("; ").into(), more)
    };
    groups.into_iter().map(sentence).collect::<Vec<_>>().join(" ").into()
}

pub fn bound(bound: Bound) -> ui::Bound {
    match bound {
        Bound::Exactly => ui::Bound::Exactly,
        Bound::AtMost => ui::Bound::AtMost,
        Bound::AtLeast => ui::Bound::AtLeast,
    }
}

fn kind_and_tone(sign: Sign) -> (SignKind, i32) {
    let (kind, tone) = match sign {
        Sign::Tick(Weight::News) => (SignKind::Tick, Tone::First),
        Sign::Tick(Weight::Known) => (SignKind::KnownTick, Tone::First),
        Sign::Tick(Weight::Supposed) => (SignKind::SupposedTick, Tone::First),
        Sign::Flag(Weight::News) => (SignKind::Flag, Tone::First),
        Sign::Flag(Weight::Known) => (SignKind::KnownFlag, Tone::First),
        Sign::Flag(Weight::Supposed) => (SignKind::SupposedFlag, Tone::First),
        Sign::Dot => (SignKind::Dot, Tone::First),
        Sign::Outline { tone, .. } => (SignKind::Outline, tone),
        Sign::Frame { tone, .. } => (SignKind::Frame, tone),
    };
    (kind, tone as i32)
}
