//! Lays the coach's marks out on a board in view: a tile for each bright cell, and the labels.

use std::collections::{BTreeMap, BTreeSet};

use slint::SharedString;

use super::convert::percent;
use crate::app::controller::{Marks, Sign, Weight};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, CellModel, LabelKind, MarkLabel, SignKind};
use crate::board::Pos;
use crate::coach::story::{Area, Bound, Tone};

/// Below this many logical pixels a cell has no room for words.
const WORDY_CELL: f32 = 22.0;
/// In cells: the size of a number's chip, and how far its middle lies from the number's.
const CHIP: [f32; 2] = [1.6, 0.45];
const CHIP_PLACES: [[f32; 2]; 6] =
    [[0.0, -0.58], [0.0, 0.58], [-0.45, -0.58], [0.45, -0.58], [-0.45, 0.58], [0.45, 0.58]];
/// Parts of an area are linked if their nearest cells are at most this far apart, and the link
/// bows this far aside to pass what lies between.
const LINK_REACH: i32 = 2;
const LINK_BOW: f32 = 1.6;
/// A screen reader hears this many cells of each kind.
const PLACES_SPOKEN: usize = 8;

/// Row and column from the corner of the view.
type CellInView = (i32, i32);

pub fn tiles(
    marks: &Marks,
    viewport: Viewport,
    cell: impl Fn(Pos) -> CellModel,
) -> Vec<ui::MarkedCell> {
    let mut tiles = BTreeMap::new();
    let mut put = |at: Pos, change: &dyn Fn(&mut ui::MarkedCell)| {
        if let Some((row, column)) = viewport.slot(at) {
            let mut mark = ui::MarkedCell { row, column, cell: cell(at), ..Default::default() };
            change(&mut mark);
            tiles.insert(at, mark);
        }
    };
    marks.lit.iter().for_each(|&at| put(at, &|_| {}));
    for area in &marks.areas {
        let cells: BTreeSet<CellInView> =
            area.cells.iter().map(|at| (at.row.into(), at.column.into())).collect();
        for &at in &area.cells {
            let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            let joins = (around.filter(|&step| step != (0, 0)).zip(0..))
                .filter(|((down, right), _)| {
                    cells.contains(&(i32::from(at.row) + down, i32::from(at.column) + right))
                })
                .fold(0, |joins, (_, bit)| joins | 1 << bit);
            put(at, &|it| (it.sign, it.tone, it.joins) = (SignKind::Area, area.tone as i32, joins));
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

/// `cell` is the size of a cell in logical pixels.
pub fn labels(marks: &Marks, viewport: Viewport, cell: f32) -> Vec<MarkLabel> {
    let slots = |cells: &mut dyn Iterator<Item = Pos>| -> BTreeSet<CellInView> {
        cells.filter_map(|at| viewport.slot(at)).collect()
    };
    let signed = slots(&mut marks.signs.iter().map(|&(at, _)| at));
    let mut labels: Vec<_> = (marks.areas.iter())
        .filter_map(|area| {
            let free = &slots(&mut area.cells.iter().copied()) - &signed;
            area_label(area, &free, cell >= WORDY_CELL)
        })
        .collect();
    let taken = &signed | &slots(&mut marks.areas.iter().flat_map(|area| area.cells.clone()));
    for &(at, sign) in &marks.signs {
        if let (Sign::Outline { tone, needs: Some(needs) }, Some(slot)) = (sign, viewport.slot(at))
        {
            let place = chip_place(slot, &taken, &labels, viewport).filter(|_| cell >= WORDY_CELL);
            // A bare 0 would say less than the flags beside the number do.
            if needs == 0 && place.is_none() {
                continue;
            }
            let [x, y] = place.unwrap_or([slot.1 as f32 + 0.82, slot.0 as f32 + 0.18]);
            let (kind, worded, mines) = (LabelKind::Needs, place.is_some(), needs.into());
            labels.push(MarkLabel {
                kind,
                x,
                y,
                worded,
                mines,
                tone: tone as i32,
                ..Default::default()
            });
        }
    }
    for area in &marks.areas {
        let path = links(&slots(&mut area.cells.iter().copied()), &taken, viewport);
        let link =
            MarkLabel { kind: LabelKind::Link, tone: area.tone as i32, ..Default::default() };
        labels.extend((!path.is_empty()).then(|| MarkLabel { path: path.into(), ..link }));
    }
    labels
}

/// Arcs that tie the parts of an area together, so that its count is not read as one part's.
fn links(cells: &BTreeSet<CellInView>, taken: &BTreeSet<CellInView>, viewport: Viewport) -> String {
    let mut apart = cells.clone();
    let (mut joined, mut path) = (Vec::<CellInView>::new(), String::new());
    while let Some(&first) = apart.first() {
        let near = |&(row, column): &CellInView| {
            let reach = || -LINK_REACH..=LINK_REACH;
            let steps = reach().flat_map(move |down| reach().map(move |right| (down, right)));
            steps.map(move |(down, right)| {
                (down * down + right * right, (row, column), (row + down, column + right))
            })
        };
        let nearest = joined.iter().flat_map(near).filter(|(.., to)| apart.contains(to)).min();
        let mut queue = vec![nearest.map_or(first, |(.., to)| to)];
        path.extend(nearest.map(|(_, from, to)| arc(from, to, taken, viewport)));
        while let Some((row, column)) = queue.pop() {
            if apart.remove(&(row, column)) {
                joined.push((row, column));
                queue.extend([
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ]);
            }
        }
    }
    path
}

/// It bows to the side where no mark would cover it, if there is one.
fn arc(
    from: CellInView,
    to: CellInView,
    taken: &BTreeSet<CellInView>,
    viewport: Viewport,
) -> String {
    let [[x0, y0], [x1, y1]] =
        [from, to].map(|(row, column)| [column as f32 + 0.5, row as f32 + 0.5]);
    let length = (x1 - x0).hypot(y1 - y0);
    let aside = |by: f32| {
        [x0.midpoint(x1) + by * (y1 - y0) / length, y0.midpoint(y1) - by * (x1 - x0) / length]
    };
    let [x, y] = aside(LINK_BOW / 2.0);
    let is_inside =
        (0.0..viewport.columns as f32).contains(&x) && (0.0..viewport.rows as f32).contains(&y);
    let is_hidden = !is_inside || taken.contains(&(y as i32, x as i32));
    let [x, y] = aside(if is_hidden { -LINK_BOW } else { LINK_BOW });
    format!("M{x0} {y0}Q{x} {y} {x1} {y1}")
}

/// Rows and columns of all marks, for a screen reader.
pub fn places(marks: &Marks, window: &ui::MainWindow) -> SharedString {
    use slint::ComponentHandle;
    let (words, cell_words) = (window.global::<ui::MarkWords>(), window.global::<ui::CellWords>());
    let areas = marks
        .areas
        .iter()
        .flat_map(|area| area.cells.iter().map(|&at| (at, (SignKind::Area, area.tone as i32))));
    let mut groups: Vec<((SignKind, i32), Vec<Pos>)> = Vec::new();
    for (at, kind) in marks.signs.iter().map(|&(at, sign)| (at, kind_and_tone(sign))).chain(areas) {
        match groups.iter_mut().find(|group| group.0 == kind) {
            Some((_, cells)) => cells.push(at),
            None => groups.push((kind, vec![at])),
        }
    }
    let sentence = |((kind, tone), cells): ((SignKind, i32), Vec<Pos>)| {
        let place = |at: &Pos| cell_words.invoke_place(at.row.into(), at.column.into());
        let told: Vec<_> = cells.iter().take(PLACES_SPOKEN).map(place).collect();
        let more = (cells.len() - told.len()) as i32;
        words.invoke_places(words.invoke_sign(kind, tone), told.join("; ").into(), more)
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
        Sign::Outline { tone, .. } => (SignKind::Outline, tone),
        Sign::Frame { tone, .. } => (SignKind::Frame, tone),
    };
    (kind, tone as i32)
}

/// In the middle of the area's longest row, or else of its longest column.
fn area_label(area: &Area, free: &BTreeSet<CellInView>, has_room: bool) -> Option<MarkLabel> {
    let run = |&(row, column): &CellInView, down: i32, right: i32| {
        (0..).take_while(|n| free.contains(&(row + n * down, column + n * right))).count()
    };
    let longest =
        |down, right| free.iter().rev().map(|it| (run(it, down, right), *it)).max_by_key(|it| it.0);
    let (across, (row, column)) = longest(0, 1)?;
    let (x, y) = match longest(1, 0)? {
        (down, (row, column)) if across == 1 => {
            (column as f32 + 0.5, row as f32 + down as f32 / 2.0)
        }
        _ => (column as f32 + across as f32 / 2.0, row as f32 + 0.5),
    };
    let is_short = area.holds.bound == Bound::Exactly && area.holds.mines < 10;
    Some(MarkLabel {
        kind: LabelKind::Area,
        x,
        y,
        worded: has_room && across >= if is_short { 2 } else { 3 },
        stacked: across == 1 && longest(1, 0)?.0 > 1,
        bound: bound(area.holds.bound),
        mines: area.holds.mines.into(),
        tone: area.tone as i32,
        ..Default::default()
    })
}

/// A place beside a number where its chip hides no other mark.
fn chip_place(
    (row, column): CellInView,
    taken: &BTreeSet<CellInView>,
    labels: &[MarkLabel],
    viewport: Viewport,
) -> Option<[f32; 2]> {
    let is_clear = |&[x, y]: &[f32; 2]| {
        let meets =
            |other: &MarkLabel| (other.x - x).abs() < CHIP[0] && (other.y - y).abs() < CHIP[1];
        // It may graze a neighbour's corner, which holds nothing.
        let mut under =
            [-0.45, 0.45].into_iter().map(|dx| (y.floor() as i32, (x + dx).floor() as i32));
        let is_inside = (0.0..viewport.rows as f32).contains(&y)
            && (CHIP[0] / 2.0 - 0.1..viewport.columns as f32 - CHIP[0] / 2.0 + 0.1).contains(&x);
        is_inside && !under.any(|slot| taken.contains(&slot)) && !labels.iter().any(meets)
    };
    CHIP_PLACES
        .map(|[dx, dy]| [column as f32 + 0.5 + dx, row as f32 + 0.5 + dy])
        .into_iter()
        .find(is_clear)
}
