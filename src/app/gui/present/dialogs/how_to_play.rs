//! The small boards of "How to play", marked as a hint marks the real one.

use slint::{ModelRc, VecModel};

use crate::app::controller::{Marks, Sign, Weight};
use crate::app::gui::geometry::viewport::{Room, Viewport};
use crate::app::gui::present::marks;
use crate::app::gui::ui::{self, CellModel, CellState};
use crate::board::{Pos, Size};
use crate::coach::story::{Amount, Area, Bound, Tone};

/// In logical pixels, as the markup draws them in a small window.
const CELL: f32 = 25.0;
/// In cells: how far a label may stand above a picture, or below it.
const LABEL_ROOM: f32 = 0.9;

/// `ui/dialogs/help-pages.slint` explains the symbols.
pub fn draw(cells: &str, signs: &str) -> ui::HelpPicture {
    let rows: Vec<&[u8]> = cells.split('/').map(str::as_bytes).collect();
    let Ok(size) = Size::new(rows.len(), rows[0].len()) else { return ui::HelpPicture::default() };
    let symbol = |at: Pos| rows[usize::from(at.row)][usize::from(at.column)];
    let cell = |at| cell_model(symbol(at), cells.matches('%').count());
    let signs: Vec<(Pos, u8)> =
        size.positions().zip(signs.bytes().filter(|&it| it != b'/')).collect();
    let needs = |at| {
        let known = size.neighbours(at).filter(|&near| signs.contains(&(near, b'k'))).count();
        (known > 0).then(|| symbol(at) - b'0' - known as u8)
    };
    let sign = |&(at, letter): &(Pos, u8)| {
        let sign = match letter {
            b's' => Sign::Tick(Weight::News),
            b'm' => Sign::Flag(Weight::News),
            b'k' => Sign::Flag(Weight::Known),
            b'A'..=b'C' => {
                Sign::Outline { tone: Tone::ALL[usize::from(letter - b'A')], needs: needs(at) }
            }
            _ => return None,
        };
        Some((at, sign))
    };
    let areas = (b'a'..).zip(Tone::ALL).map(|(letter, tone)| {
        let cells = signs.iter().filter(|it| it.1 == letter).map(|it| it.0).collect();
        Area { tone, ..Area::new(cells, Amount { bound: Bound::Exactly, mines: 1 }, None) }
    });
    let marks = Marks {
        signs: signs.iter().filter_map(sign).collect(),
        areas: areas.filter(|area| !area.cells.is_empty()).collect(),
        ..Marks::default()
    };
    let room = Room { width: size.columns().into(), height: size.rows().into(), ..Room::default() };
    let view = Viewport::default().arranged(size, room, 1);
    let labels = marks::labels_within(&marks, view, CELL, [0.2, LABEL_ROOM, LABEL_ROOM]);
    let (tops, bottoms): (Vec<f32>, Vec<f32>) =
        labels.iter().map(|it| (-it.place.y, it.place.y + it.place.height)).unzip();
    ui::HelpPicture {
        above: tops.into_iter().fold(0.0, f32::max),
        below: bottoms.into_iter().fold(view.rows as f32, f32::max) - view.rows as f32,
        rows: view.rows,
        columns: view.columns,
        cells: ModelRc::new(VecModel::from_iter(size.positions().map(cell))),
        marks: ModelRc::new(VecModel::from(marks::tiles(&marks, view, cell))),
        labels: ModelRc::new(VecModel::from(labels)),
    }
}

/// `sharing` cells have one mine between them.
fn cell_model(symbol: u8, sharing: usize) -> CellModel {
    let state = match symbol {
        b'0'..=b'8' => CellState::Open,
        b'F' => CellState::Flag,
        b'X' => CellState::WrongFlag,
        b'*' => CellState::Mine,
        b'!' => CellState::Exploded,
        _ => CellState::Closed,
    };
    CellModel {
        state,
        number: if state == CellState::Open { (symbol - b'0').into() } else { 0 },
        pressed: symbol == b'_',
        shows_odds: symbol == b'%',
        odds: if symbol == b'%' { (100.0 / sharing as f32).round() as i32 } else { 0 },
        ..CellModel::default()
    }
}
