//! Pushes the visible cells, their signs and the header to the window.

use slint::ComponentHandle;

use super::convert::{percent, synced};
use super::ui::{self, CellModel, CellState, MainWindow, SignKind};
use super::viewport::Viewport;
use crate::board::Pos;
use crate::controller::{BoardView, Face, Sign};
use crate::game::{Cell, Mark};
use crate::record::Point;

pub fn show(window: &MainWindow, view: &BoardView, viewport: Viewport) {
    let board = window.global::<ui::Board>();
    board.set_left(viewport.left);
    board.set_top(viewport.top);
    board.set_cell_pixels(viewport.cell);
    board.set_rows(viewport.rows);
    board.set_columns(viewport.columns);
    board.set_first_row(viewport.first_row);
    board.set_first_column(viewport.first_column);
    board.set_all_rows(viewport.all_rows);
    board.set_all_columns(viewport.all_columns);

    let mut cells: Vec<_> = viewport.cells().map(|at| cell_model(view, at)).collect();
    let mut signs = Vec::new();
    for &(at, sign) in &view.signs {
        if let Some((row, column)) = viewport.slot(at) {
            // A sign would be hard to read over a figure, so the odds give way, except in a frame.
            cells[(row * viewport.columns + column) as usize].shows_odds &= sign == Sign::Target;
            signs.push(ui::Sign { row, column, kind: sign_kind(sign, view.cell(at)) });
        }
    }
    board.set_cells(synced(board.get_cells(), cells));
    board.set_has_dashed_rings(view.signs.iter().any(|sign| sign.1 == Sign::DashedRing));
    board.set_signs(synced(board.get_signs(), signs));

    let cursor = view.cursor.and_then(|at| viewport.slot(at));
    board.set_cursor(cursor.map_or(-1, |(row, column)| row * viewport.columns + column));

    let size = view.level().size();
    let pointer =
        view.pointer.filter(|at| at.cell(size).and_then(|at| viewport.slot(at)).is_some());
    board.set_shows_pointer(pointer.is_some());
    if let Some(Point { x, y }) = pointer {
        let in_cells = |offset: i16| f32::from(offset) / f32::from(Point::PER_CELL);
        board.set_pointer_x(in_cells(x) - viewport.first_column as f32);
        board.set_pointer_y(in_cells(y) - viewport.first_row as f32);
    }
}

pub fn show_header(window: &MainWindow, view: &BoardView, clock_ms: u32) {
    let header = window.global::<ui::Header>();
    header.set_mines_left(view.mines_left());
    header.set_seconds((clock_ms / 1000) as i32);
    header.set_face(match view.face() {
        Face::Smiling => ui::FaceMood::Smiling,
        Face::Surprised => ui::FaceMood::Surprised,
        Face::Pained => ui::FaceMood::Pained,
        Face::Cool => ui::FaceMood::Cool,
    });
}

fn cell_model(view: &BoardView, at: Pos) -> CellModel {
    let (state, number) = match view.cell(at) {
        Cell::Closed(Mark::Blank) => (CellState::Closed, 0),
        Cell::Closed(Mark::Flag) => (CellState::Flag, 0),
        Cell::Closed(Mark::Question) => (CellState::Question, 0),
        Cell::Open(number) => (CellState::Open, number),
        Cell::Mine => (CellState::Mine, 0),
        Cell::Exploded => (CellState::Exploded, 0),
        Cell::WrongFlag => (CellState::WrongFlag, 0),
    };
    let pressed = view.is_sunk(at);
    let has_room = matches!(view.cell(at), Cell::Closed(_)) && !pressed;
    let odds = view.odds.filter(|_| has_room).and_then(|odds| odds.at(at)).map(percent);
    CellModel {
        state,
        number: number.into(),
        pressed,
        shows_odds: odds.is_some(),
        odds: odds.unwrap_or(0),
    }
}

fn sign_kind(sign: Sign, cell: Cell) -> SignKind {
    match sign {
        Sign::Ring => SignKind::Ring,
        Sign::DashedRing => SignKind::DashedRing,
        Sign::Dot => SignKind::Dot,
        // The wrong flag is the news, and must stay in sight.
        Sign::Tick if matches!(cell, Cell::Closed(Mark::Flag) | Cell::WrongFlag) => {
            SignKind::TickOnFlag
        }
        Sign::Tick => SignKind::Tick,
        Sign::Cross => SignKind::Cross,
        Sign::Diamond => SignKind::Diamond,
        Sign::Target => SignKind::Target,
    }
}
