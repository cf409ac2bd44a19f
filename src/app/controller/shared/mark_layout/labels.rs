//! Finds each label a place outside the marked cells, with a line to what it speaks of.

use std::collections::BTreeSet;

use super::{BoardPoint, BoardRect};
use crate::app::controller::shared::marks::{Marks, Sign};
use crate::board::Pos;
use crate::coach::story::{Amount, Bound, Tone};

/// The lengths of line that are tried.
const REACHES: [f32; 9] = [0.2, 0.45, 0.8, 1.2, 1.7, 2.2, 3.2, 4.2, 5.2];
/// Of a large area, this many cells are tried as the start of the line.
const MOST_ANCHORS: usize = 16;
/// What a place costs, where a line as long as a cell costs 1: for each cell's worth of marks that
/// the label hides, for a line across a mark, and for a line that starts at a corner.
const HIDING: f32 = 400.0;
const CROSSING: f32 = 12.0;
const FROM_A_CORNER: f32 = 1.0;
/// Where there is room beside the board, a label there hides not even a dimmed cell.
const ON_THE_BOARD: f32 = 0.4;
/// How far a pin lies inside its cell.
const PIN_INSIDE: f32 = 0.09;
/// A label keeps this far from other marks, so that it is not taken for theirs.
const CLEARANCE: f32 = 0.1;

/// What a label says. Each has this one notation at every size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelText {
    /// "A: ≤ 1 mine"
    Holds { letter: Option<char>, amount: Amount },
    /// "needs 2", of a number with known mines beside it.
    Needs(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub text: LabelText,
    pub tone: Tone,
    pub rect: BoardRect,
    /// From the edge of a cell to the edge of the label.
    pub line: [BoardPoint; 2],
    /// Where the line starts at a corner, a point just inside it tells which cell is meant.
    pub pin: Option<BoardPoint>,
}

#[derive(Clone, Copy, Debug)]
pub struct LabelRoom {
    /// The cells in sight.
    pub cells: BoardRect,
    /// The same with the free space around them.
    pub bounds: BoardRect,
    /// The size of the labels' font.
    pub em: f32,
}

impl LabelText {
    /// In ems, and enough for a wide bold font in either language.
    fn size(self) -> [f32; 2] {
        let words = match self {
            Self::Needs(_) => 4.4,
            Self::Holds { letter, amount } => {
                let digits = amount.mines.checked_ilog10().unwrap_or_default() + 1;
                let part = |is_there: bool, width: f32| if is_there { width } else { 0.0 };
                3.1 + 0.7 * digits as f32
                    + part(amount.mines != 1, 0.6)
                    + part(amount.bound != Bound::Exactly, 1.2)
                    + part(letter.is_some(), 1.55)
            }
        };
        [words + 0.9, 1.55]
    }
}

/// A label for each area in sight, and for each number that needs some but not all of its mines.
pub fn labels(marks: &Marks, room: LabelRoom) -> Vec<Label> {
    let signed = marks.signs.iter().map(|(at, _)| at);
    let marked = signed.chain(marks.areas.iter().flat_map(|area| &area.cells)).copied().collect();
    let mut board = LabelledBoard { marked, labels: Vec::new(), room };
    for area in &marks.areas {
        let text = LabelText::Holds { letter: area.letter, amount: area.holds };
        board.add(text, area.tone, &area.cells);
    }
    for &(at, sign) in &marks.signs {
        if let Sign::Outline { tone, needs: Some(needs @ 1..) } = sign {
            board.add(LabelText::Needs(needs), tone, &[at]);
        }
    }
    board.labels
}

struct LabelledBoard {
    marked: BTreeSet<Pos>,
    labels: Vec<Label>,
    room: LabelRoom,
}

impl LabelledBoard {
    fn add(&mut self, text: LabelText, tone: Tone, cells: &[Pos]) {
        let mut anchors: Vec<BoardRect> = cells.iter().map(|&at| BoardRect::of_cell(at)).collect();
        anchors.retain(|&cell| self.room.cells.contains(cell));
        if anchors.len() > MOST_ANCHORS {
            anchors.sort_by_cached_key(|cell| self.marks_under(cell.grown(1.0)).count());
            anchors.truncate(MOST_ANCHORS);
        }
        let size = text.size().map(|ems| ems * self.room.em);
        let mut best: Option<(f32, Label)> = None;
        for reach in REACHES {
            for (start, way, pin) in anchors.iter().flat_map(|&cell| ways_out(cell)) {
                let least = reach + if pin.is_some() { FROM_A_CORNER } else { 0.0 };
                if best.is_some_and(|(cost, _)| cost <= least) {
                    continue;
                }
                let line = [start, [start[0] + reach * way[0], start[1] + reach * way[1]]];
                let least = least + CROSSING * self.crossings(line) as f32;
                for (shifted, rect) in rects_at(line[1], way, size) {
                    let is_on_the_board = rect.overlap(self.room.cells) > 0.0;
                    let cost = least
                        + shifted
                        + if is_on_the_board { ON_THE_BOARD } else { 0.0 }
                        + HIDING * self.hidden_by(rect);
                    if self.room.bounds.contains(rect) && best.is_none_or(|(old, _)| cost < old) {
                        best = Some((cost, Label { text, tone, rect, line, pin }));
                    }
                }
            }
        }
        self.labels.extend(best.map(|(_, label)| label));
    }

    fn marks_under(&self, rect: BoardRect) -> impl Iterator<Item = BoardRect> {
        let span = move |axis: usize| rect.from[axis] as u8..=rect.to[axis] as u8;
        let cells = span(1).flat_map(move |row| span(0).map(move |column| Pos::new(row, column)));
        cells.filter(|at| self.marked.contains(at)).map(BoardRect::of_cell)
    }

    /// Coming close to a mark counts for a little, and covering it in full.
    fn hidden_by(&self, rect: BoardRect) -> f32 {
        let near = rect.grown(CLEARANCE);
        let labels = self.labels.iter().map(|label| label.rect);
        let lines = self.labels.iter().map(|it| BoardRect::spanning(it.line[0], it.line[1]));
        let covered = |other: BoardRect| rect.overlap(other) + 0.03 * near.overlap(other);
        let marks: f32 = self.marks_under(near).chain(labels).map(covered).sum();
        marks + lines.map(|line| 0.5 * rect.overlap(line.grown(0.03))).sum::<f32>()
    }

    /// The marks and labels that a line runs across. Along their edges it may.
    fn crossings(&self, [start, end]: [BoardPoint; 2]) -> usize {
        let line = BoardRect::spanning(start, end).grown(0.01);
        let cells = self.marks_under(line).map(|cell| cell.grown(-0.05));
        let lines = self.labels.iter().map(|it| BoardRect::spanning(it.line[0], it.line[1]));
        let labels =
            self.labels.iter().map(|label| label.rect).chain(lines.map(|it| it.grown(0.01)));
        cells.chain(labels).filter(|&other| line.overlap(other) > 0.0).count()
    }
}

/// Where a line can leave a cell, its direction and its pin: from the middle of a side, or from a
/// corner along the edges of the neighbours.
fn ways_out(cell: BoardRect) -> impl Iterator<Item = (BoardPoint, BoardPoint, Option<BoardPoint>)> {
    let [x, y] = cell.from.map(|it| it + 0.5);
    [[1.0, 0.0], [-1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].into_iter().flat_map(move |[right, down]| {
        let start =
            move |aside: f32| [x + right / 2.0 + down * aside, y + down / 2.0 + right * aside];
        let pin = move |[a, b]: BoardPoint| {
            [a + (x - a) * 2.0 * PIN_INSIDE, b + (y - b) * 2.0 * PIN_INSIDE]
        };
        [0.0, -0.5, 0.5]
            .map(|aside| (start(aside), [right, down], (aside != 0.0).then(|| pin(start(aside)))))
    })
}

/// The labels of `size` that a line in the direction `way` ends on, each with what it costs to
/// meet it off its middle.
fn rects_at(end: BoardPoint, way: BoardPoint, size: [f32; 2]) -> Vec<(f32, BoardRect)> {
    let [width, height] = size;
    let around = |[x, y]: BoardPoint| BoardRect {
        from: [x - width / 2.0, y - height / 2.0],
        to: [x + width / 2.0, y + height / 2.0],
    };
    if way[0] != 0.0 {
        return vec![(0.0, around([end[0] + way[0] * width / 2.0, end[1]]))];
    }
    let slack = (width - height) / 2.0;
    let shifted = |by: f32| around([end[0] + by * slack, end[1] + way[1] * height / 2.0]);
    [0.0, -0.5, 0.5, -1.0, 1.0].map(|by: f32| (0.1 * by.abs(), shifted(by))).to_vec()
}
