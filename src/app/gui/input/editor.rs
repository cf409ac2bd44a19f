//! The controls of an analysis that carry a value.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::controller::{BoardEdge, CellEntry, Edit, Input};
use crate::app::gui::App;
use crate::app::gui::ui::{self, CellModel, CellState};

pub fn connect(app: &Rc<App>) {
    let global = app.window.global::<ui::Analysis>();
    let sender = || {
        let app = Rc::downgrade(app);
        move |edit| {
            if let Some(app) = app.upgrade() {
                app.input(Input::Edit(edit));
            }
        }
    };
    let send = sender();
    global.on_total_edited(move |typed| send(Edit::Total(typed.into())));
    let send = sender();
    global.on_side_edited(move |is_rows, typed| {
        send(if is_rows { Edit::Rows(typed.into()) } else { Edit::Columns(typed.into()) });
    });
    let send = sender();
    global.on_show_tools(move |shown| send(Edit::ShowTools(shown)));
    let send = sender();
    global.on_enter(move |cell, is_typed| {
        send(if is_typed { Edit::Type(entry(&cell)) } else { Edit::Pick(entry(&cell)) });
    });
    let send = sender();
    global.on_toggle_edge(move |edge| {
        send(Edit::ToggleEdge(match edge {
            ui::BoardEdge::Top => BoardEdge::Top,
            ui::BoardEdge::Bottom => BoardEdge::Bottom,
            ui::BoardEdge::Left => BoardEdge::Left,
            ui::BoardEdge::Right => BoardEdge::Right,
        }));
    });
}

fn entry(cell: &CellModel) -> CellEntry {
    match cell.state {
        CellState::Open => CellEntry::Number(cell.number as u8),
        CellState::Flag => CellEntry::Flag,
        _ => CellEntry::Closed,
    }
}
