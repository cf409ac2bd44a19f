//! Pushes an analysis and its editor to the markup.

use std::fmt::Write;

use slint::{ComponentHandle, Image, SharedPixelBuffer};

use super::convert::{percent_text, synced};
use crate::app::controller::{AnalysisView, EditorPrompt, PicturePiece, PositionDraft, Scene};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, AnalysisResult, MainWindow};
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
        return global.set_info(ui::AnalysisInfo::default());
    };
    global.set_editing(view.selected.is_some());
    global.set_total(view.draft.total.as_str().into());
    global.set_piece(view.piece.map(image).unwrap_or_default());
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
        top: edges.top,
        bottom: edges.bottom,
        left: edges.left,
        right: edges.right,
        from_a_picture: view.is_from_a_picture,
        doubts: draft.doubtful().count() as i32,
        suggested: view.suggested_mines.unwrap_or_default() as i32,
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
    let shapes = scene.analysis.iter().flat_map(|view| shapes(view.draft, viewport));
    global.set_shapes(synced(global.get_shapes(), shapes.filter(|it| !it.commands.is_empty())));
}

fn shapes(draft: &PositionDraft, viewport: Viewport) -> [ui::AnalysisShape; 3] {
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
    [(ui::ShapeKind::Margin, margin), (ui::ShapeKind::Edge, lines), (ui::ShapeKind::Doubt, doubts)]
        .map(|(kind, commands)| ui::AnalysisShape { kind, commands: commands.into() })
}
