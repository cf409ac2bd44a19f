//! Pushes the visible cells, their signs and the header to the window.

use slint::{ComponentHandle, Model};

use super::convert::{percent, synced};
use super::marks;
use crate::app::controller::{BoardView, Face, Scene};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, CellModel, CellState, MainWindow};
use crate::board::Pos;
use crate::game::{Cell, Mark, Status};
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
    board.set_hidden(view.hidden);

    let cell = |at| cell_model(view, at);
    board.set_cells(synced(board.get_cells(), viewport.cells().map(cell)));
    board.set_dims(!view.marks.lit.is_empty());
    board.set_marks(synced(board.get_marks(), marks::tiles(&view.marks, viewport, cell)));
    let rows: Vec<_> = board.get_marks().iter().map(|mark| mark.row).collect();
    let edge =
        |row: i32| (viewport.top + row * viewport.cell) as f32 / window.window().scale_factor();
    board.set_marks_top(rows.iter().min().map_or(0.0, |&row| edge((row - 1).max(0))));
    board.set_marks_foot(rows.iter().max().map_or(0.0, |&row| edge((row + 2).min(viewport.rows))));
    let logical_cell = viewport.cell as f32 / window.window().scale_factor();
    board
        .set_labels(synced(board.get_labels(), marks::labels(&view.marks, viewport, logical_cell)));

    let index = |at: Option<Pos>| {
        let slot = at.and_then(|at| viewport.slot(at));
        slot.map_or(-1, |(row, column)| row * viewport.columns + column)
    };
    board.set_cursor(index(view.cursor));
    board.set_safest(index(view.odds.and_then(|odds| odds.safest)));
    show_pointer(&board, view, viewport);
}

fn show_pointer(board: &ui::Board, view: &BoardView, viewport: Viewport) {
    let place = |at: &Point| {
        viewport.slot(at.cell(view.level().size())?)?;
        let in_cells = |offset: i16| f32::from(offset) / f32::from(Point::PER_CELL);
        let (x, y) = (in_cells(at.x), in_cells(at.y));
        Some(ui::Place { x: x - viewport.first_column as f32, y: y - viewport.first_row as f32 })
    };
    let newest_first: Vec<_> = view.trail.iter().rev().map_while(place).collect();
    board.set_shows_pointer(!newest_first.is_empty());
    board.set_pointer_at(newest_first.first().cloned().unwrap_or_default());
    let corners: Vec<_> = newest_first.iter().map(|at| format!("{} {}", at.x, at.y)).collect();
    board.set_trail(if corners.len() < 2 {
        "".into()
    } else {
        slint::format!("M{}", corners.join("L"))
    });
}

pub fn show_header(window: &MainWindow, scene: &Scene) {
    let (header, view) = (window.global::<ui::Header>(), &scene.board);
    header.set_mines_left(view.mines_left());
    let has_tenths = scene.profile.settings().counters;
    let beat = if has_tenths { 100 } else { 1000 };
    // A countdown reads 0 only when the time is up.
    let shown_ms =
        scene.clock.left_ms.map_or(scene.clock.elapsed_ms, |it| it.next_multiple_of(beat));
    header.set_seconds((shown_ms / 1000) as i32);
    header.set_has_tenths(has_tenths);
    header.set_tenths((shown_ms / 100 % 10) as i32);
    let is_in_play = scene.standing.is_some() && view.status == Status::Playing;
    header.set_hides_clock(is_in_play && scene.profile.settings().hide_clock);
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
    let odds = view.odds.filter(|_| !pressed);
    let chance = odds.and_then(|odds| odds.at(at));
    CellModel {
        state,
        number: number.into(),
        pressed,
        ticked: view.ticked.contains(&at),
        rescued: view.rescued.contains(&at),
        has_odds: chance.is_some(),
        shows_odds: odds.is_some_and(|odds| odds.marked(at).is_some()),
        odds: chance.map_or(0, percent),
    }
}
