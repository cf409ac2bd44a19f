//! Pushes the Clicks page to the window.

use std::collections::BTreeMap;

use crate::app::controller::ClicksPage;
use crate::app::gui::present::convert::synced;
use crate::app::gui::ui::{self, CellState, ClickKind};
use crate::app::report::Report;
use crate::board::{Pos, Size};
use crate::game::{Action, Cell, Mark, Status};
use crate::metrics::{ClickPlace, ClickReview, Rectangle};
use crate::record::Record;

/// Of a larger board only so many rows and columns are drawn, around the selected place.
const MOST_ROWS: u8 = 24;
const MOST_COLUMNS: u8 = 30;
/// Only the worst places have a badge of their own, or the board would be all badges.
const BADGES: usize = 8;

pub fn show(view: &ui::Clicks, page: &ClicksPage, record: &Record, report: &Report) {
    view.set_is_ready(page.review.is_some());
    let Some(review) = &page.review else { return };
    let place = page.place();
    let shown = shown_part(record.layout.size(), place);
    view.set_total(total(review, report));
    view.set_rows(i32::from(shown.last.row - shown.first.row) + 1);
    view.set_columns(i32::from(shown.last.column - shown.first.column) + 1);
    view.set_cells(synced(view.get_cells(), cells(record, shown, place)));

    let badges = review.places.iter().enumerate().filter(|(index, place)| {
        (*index < BADGES || *index == page.selected)
            && shown.contains(place.area.first)
            && shown.contains(place.area.last)
    });
    let badges = badges.map(|(index, place)| place_info(index, place, shown));
    view.set_badges(synced(view.get_badges(), badges));
    view.set_place(place.map(|it| place_info(page.selected, it, shown)).unwrap_or_default());
    let played = place.map_or(&[][..], |place| &place.played);
    let shorter = place.and_then(|place| place.shorter.as_deref()).unwrap_or_default();
    view.set_played(synced(view.get_played(), marks(played, shown)));
    view.set_shorter(synced(view.get_shorter(), marks(shorter, shown)));
}

fn total(review: &ClickReview, report: &Report) -> ui::ClickTotal {
    let ClickReview { no_flags, losses, places } = review;
    let fewest = losses.fewest.path.len() as i32;
    let lost = losses.losses.iter().map(|loss| loss.clicks as i32);
    let unplaced = losses.losses.iter().filter(|loss| loss.cell.is_none());
    ui::ClickTotal {
        clicks: losses.clicks as i32,
        fewest,
        lost: lost.fold(0, i32::saturating_add),
        unplaced: unplaced.map(|loss| loss.clicks as i32).sum(),
        is_exact: losses.fewest.exact,
        // A win by flags need not open every cell.
        is_cleared: report.status == Status::Won && losses.clicks as i32 >= fewest,
        no_flags: *no_flags,
        real: report.comparison.map_or(0, |real| real.clicks_on(report.measures.bbbv) as i32),
        places: places.len() as i32,
    }
}

fn shown_part(size: Size, place: Option<&ClickPlace>) -> Rectangle {
    let span = |length: u8, most: u8, along: fn(Pos) -> u8| {
        let middle = place.map_or(0, |it| along(it.area.first).midpoint(along(it.area.last)));
        let first = middle.saturating_sub(most / 2).min(length.saturating_sub(most));
        (first, first + most.min(length) - 1)
    };
    let rows = span(size.rows(), MOST_ROWS, |at| at.row);
    let columns = span(size.columns(), MOST_COLUMNS, |at| at.column);
    Rectangle { first: Pos::new(rows.0, columns.0), last: Pos::new(rows.1, columns.1) }
}

/// The board at the end. The flags within the place are left to its marks.
fn cells(record: &Record, shown: Rectangle, place: Option<&ClickPlace>) -> Vec<ui::CellModel> {
    let game = record.game();
    let mut is_flagged = game.cells().map(|_| false);
    for played in &record.moves {
        if let Action::Mark(at, mark) = played.action
            && shown.contains(at)
        {
            is_flagged[at] = mark == Mark::Flag && !place.is_some_and(|it| it.area.contains(at));
        }
    }
    let cells = game.cells().iter().filter(|&(at, _)| shown.contains(at));
    let cell = |(at, &cell): (Pos, &Cell)| {
        let (state, number) = match cell {
            Cell::Open(number) => (CellState::Open, number.into()),
            Cell::Exploded => (CellState::Exploded, 0),
            _ if is_flagged[at] => (CellState::Flag, 0),
            _ => (CellState::Closed, 0),
        };
        ui::CellModel { state, number, ..Default::default() }
    };
    cells.map(cell).collect()
}

fn place_info(index: usize, place: &ClickPlace, shown: Rectangle) -> ui::PlaceInfo {
    let Rectangle { first, last } = place.area;
    let shorter = place.shorter.as_deref().unwrap_or_default();
    let count = |wanted| shorter.iter().filter(|&&action| kind(action) == wanted).count() as i32;
    let [board_row, board_column] = first.from_one().map(i32::from);
    ui::PlaceInfo {
        index: index as i32,
        row: (first.row - shown.first.row).into(),
        column: (first.column - shown.first.column).into(),
        rows: i32::from(last.row - first.row) + 1,
        columns: i32::from(last.column - first.column) + 1,
        board_row,
        board_column,
        lost: place.lost as i32,
        played: place.played.len() as i32,
        idle: place.idle as i32,
        has_shorter: place.shorter.is_some(),
        opens: count(ClickKind::Open),
        flags: count(ClickKind::Flag),
        chords: count(ClickKind::Chord),
    }
}

fn kind(action: Action) -> ClickKind {
    match action {
        Action::Chord(_) => ClickKind::Chord,
        Action::Mark(..) => ClickKind::Flag,
        _ => ClickKind::Open,
    }
}

/// One mark for each cell and kind of click.
fn marks(actions: &[Action], shown: Rectangle) -> Vec<ui::ClickMark> {
    let mut marks = BTreeMap::new();
    for &action in actions {
        if let Some(at) = action.cell().filter(|&at| shown.contains(at)) {
            let mark = marks.entry((at, kind(action) as u8)).or_insert(ui::ClickMark {
                row: (at.row - shown.first.row).into(),
                column: (at.column - shown.first.column).into(),
                kind: kind(action),
                times: 0,
            });
            mark.times += 1;
        }
    }
    marks.into_values().collect()
}
