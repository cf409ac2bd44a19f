//! Pushes an analysis and its editor to the markup.

use std::fmt::Write;

use slint::{ComponentHandle, Image, SharedPixelBuffer};

use super::convert::{percent_text, synced};
use crate::app::controller::{AnalysisView, EditorPrompt, PicturePiece, PositionDraft, Scene};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, AnalysisResult, MainWindow};
use crate::board::Edges;
use crate::solver::{ASSUMED_DENSITY, SolveError};

/// A dash of an open edge and the gap after it, in cells.
const DASH: [f32; 2] = [0.3, 0.2];

pub fn show(window: &MainWindow, scene: &Scene) {
    let global = window.global::<ui::Analysis>();
    global.set_shown(scene.analysis.is_some());
    let edges = scene.analysis.map(|view| view.draft.open_edges()).unwrap_or_default();
    window.global::<ui::CellWords>().set_top_row((!edges.top).into());
    window.global::<ui::CellWords>().set_left_column((!edges.left).into());
    let Some(view) = &scene.analysis else {
        global.set_editing(false);
        global.set_info(ui::AnalysisInfo::default());
        return;
    };
    global.set_editing(view.selected.is_some());
    global.set_total(view.draft.total.as_str().into());
    global.set_piece(
        view.selected.and_then(|at| view.draft.piece(at)).map(image).unwrap_or_default(),
    );
    global.set_info(info(view));
}

fn image(piece: &PicturePiece) -> Image {
    let (width, height) = (piece.width as u32, piece.height as u32);
    Image::from_rgb8(SharedPixelBuffer::clone_from_slice(&piece.rgb, width, height))
}

fn info(view: &AnalysisView) -> ui::AnalysisInfo {
    let (draft, edges) = (view.draft, view.draft.open_edges());
    let mut info = ui::AnalysisInfo {
        prompt: match view.prompt {
            None => ui::EditorPrompt::None,
            Some(EditorPrompt::Fill) => ui::EditorPrompt::Fill,
            Some(EditorPrompt::FindDoubt) => ui::EditorPrompt::FindDoubt,
            Some(EditorPrompt::CheckDoubt) => ui::EditorPrompt::CheckDoubt,
            Some(EditorPrompt::CheckForHint) => ui::EditorPrompt::CheckForHint,
            Some(EditorPrompt::EnterOpened) => ui::EditorPrompt::EnterOpened,
        },
        rows: draft.size().rows().into(),
        columns: draft.size().columns().into(),
        is_part: edges.any(),
        top: edges.top.into(),
        left: edges.left.into(),
        from_a_picture: draft.is_from_a_picture(),
        doubts: draft.doubtful().count() as i32,
        suggested: draft.suggested_mines().unwrap_or_default() as i32,
        density: if draft.mines() == Ok(None) { (100.0 * ASSUMED_DENSITY) as i32 } else { 0 },
        risk: view.asked_risk.map(percent_text).unwrap_or_default(),
        ..Default::default()
    };
    info.finding = match view.count {
        _ if draft.mines().is_err() => AnalysisResult::NotANumber,
        None => AnalysisResult::Counting,
        Some(Ok(_)) if view.is_cleared => AnalysisResult::Cleared,
        Some(Ok(_)) => AnalysisResult::Odds,
        Some(Err(SolveError::Finished)) => AnalysisResult::Cleared,
        Some(Err(SolveError::TooHard)) => AnalysisResult::TooHard,
        Some(Err(SolveError::Contradiction(_))) => AnalysisResult::Contradiction,
        Some(&Err(SolveError::MineTotal { mines, least, most })) => {
            (info.least, info.most) = (least as i32, most as i32);
            info.is_within = (least..=most).contains(&mines);
            AnalysisResult::WrongTotal
        }
    };
    info
}

/// The margin, the open edges and the doubtful cells, as paths in cells of the visible board.
pub fn show_shapes(window: &MainWindow, scene: &Scene, viewport: Viewport) {
    let global = window.global::<ui::Analysis>();
    global.set_paths(scene.analysis.map(|view| paths(view.draft, viewport)).unwrap_or_default());
    let edited = scene.analysis.iter().filter(|view| view.selected.is_some());
    let switches = edited.flat_map(|view| edge_switches(view.draft.open_edges(), viewport));
    global.set_edges(synced(global.get_edges(), switches));
}

/// An open edge is switched by its margin, and a wall by a bar along it.
fn edge_switches(open: Edges, viewport: Viewport) -> [ui::EdgeSwitch; 4] {
    let Viewport { cell, rows, columns, first_row, first_column, all_rows, all_columns, .. } =
        viewport;
    let bar = (cell / 4).clamp(6, 10);
    let switch = |side, open: bool, is_far: bool, is_upright: bool| {
        let (first, shown, all) = if is_upright {
            (first_column, columns, all_columns)
        } else {
            (first_row, rows, all_rows)
        };
        let (long, scrolls) = if is_upright {
            (rows * cell, all_rows > rows)
        } else {
            (columns * cell, all_columns > columns)
        };
        let is_in_sight = if is_far { first + shown == all } else { first == 0 };
        // From the side of the visible board inwards.
        let depths = match (open && is_in_sight, is_far && scrolls) {
            (true, _) => 0..cell + 2,
            // A scroll bar lies outside.
            (false, true) => 0..4,
            (false, false) => -bar..0,
        };
        let start = if is_far { shown * cell - depths.end } else { depths.start };
        let thick = depths.end - depths.start;
        let (x, y, width, height) =
            if is_upright { (start, 0, thick, long) } else { (0, start, long, thick) };
        let (x, y) = (viewport.left + x, viewport.top + y);
        ui::EdgeSwitch { side, open, is_wall: !open && is_in_sight, x, y, width, height }
    };
    [
        switch(ui::BoardEdge::Top, open.top, false, false),
        switch(ui::BoardEdge::Left, open.left, false, true),
        switch(ui::BoardEdge::Right, open.right, true, true),
        switch(ui::BoardEdge::Bottom, open.bottom, true, false),
    ]
}

fn paths(draft: &PositionDraft, viewport: Viewport) -> ui::AnalysisPaths {
    let (edges, size) = (draft.open_edges(), draft.size());
    let (width, height) = (viewport.columns as f32, viewport.rows as f32);
    // The sides of the part, which may lie out of sight.
    let left = (i32::from(edges.left) - viewport.first_column) as f32;
    let top = (i32::from(edges.top) - viewport.first_row) as f32;
    let (right, bottom) = (left + f32::from(size.columns()), top + f32::from(size.rows()));
    let [x0, x1] = [left, right].map(|x| x.clamp(0.0, width));
    let [y0, y1] = [top, bottom].map(|y| y.clamp(0.0, height));
    let rectangle = |x0, y0, x1, y1| format!("M{x0} {y0}H{x1}V{y1}H{x0}Z");

    let strips =
        [[0.0, 0.0, width, y0], [0.0, y1, width, height], [0.0, y0, x0, y1], [x1, y0, width, y1]];
    let strips = strips.into_iter().filter(|[x0, y0, x1, y1]| x0 < x1 && y0 < y1);
    let margin: String = strips.map(|[x0, y0, x1, y1]| rectangle(x0, y0, x1, y1)).collect();

    let dashes = |from: f32, to: f32| {
        let starts =
            (0..).map(move |index| from + DASH[1] / 2.0 + index as f32 * (DASH[0] + DASH[1]));
        starts.take_while(move |&start| start < to)
    };
    let mut lines = String::new();
    for y in [top, bottom].into_iter().filter(|&y| y > 0.0 && y < height) {
        for x in dashes(x0, x1) {
            let _ = write!(lines, "M{x} {y}h{}", DASH[0]);
        }
    }
    for x in [left, right].into_iter().filter(|&x| x > 0.0 && x < width) {
        for y in dashes(y0, y1) {
            let _ = write!(lines, "M{x} {y}v{}", DASH[0]);
        }
    }

    let doubts = draft.doubtful().filter_map(|at| viewport.slot(edges.shifted(at)));
    let frame = |(row, column): (i32, i32)| {
        let (x, y) = (column as f32, row as f32);
        rectangle(x + 0.12, y + 0.12, x + 0.88, y + 0.88)
    };
    let doubts: String = doubts.map(frame).collect();
    ui::AnalysisPaths { margin: margin.into(), dashes: lines.into(), doubts: doubts.into() }
}
