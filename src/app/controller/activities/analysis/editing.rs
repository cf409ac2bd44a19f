//! What the player's changes do to an analysis.

use super::{Analysis, Asked, HintRequest};
use crate::app::controller::protocol::{CellEntry, Edit, Input};
use crate::app::controller::shared::{Cx, LONGEST_PART, Request, typed_number};
use crate::coach::{Hint, HintKind};
use crate::game::gesture::Gesture;

impl Analysis {
    pub(super) fn allows_edit(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Pick(entry) | Edit::Type(entry) => {
                self.is_editing && !matches!(entry, CellEntry::Number(9..))
            }
            Edit::CheckDoubt => self.has_doubts(),
            Edit::OpenCutEdges => self.cut_edges().is_some(),
            Edit::UseSuggestedTotal => self.draft().suggested_mines().is_some(),
            Edit::Undo => self.editor.can_undo(),
            _ => true,
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, cx: &mut Cx) {
        let held_back = match std::mem::take(&mut self.asked) {
            Asked::HeldBack(request) if self.editor.is_on_a_doubt() => Some(request),
            _ => None,
        };
        let doubts = self.editor.draft.doubtful().count();
        let (cut_edges, suggested) = (self.cut_edges(), self.draft().suggested_mines());
        let (is_undo, editor) = (edit == Edit::Undo, &mut self.editor);
        let size = editor.draft.size();
        let side = |typed: &str| typed_number(typed, 1..=LONGEST_PART.into()).map(|it| it as u8);
        match edit {
            Edit::ShowTools(shown) => {
                self.is_editing = shown;
                editor.awaited.clear();
            }
            Edit::Pick(entry) => editor.enter(entry, false),
            Edit::Type(entry) => editor.enter(entry, true),
            Edit::CheckDoubt if self.is_editing && editor.is_on_a_doubt() => {
                editor.enter(editor.draft.cell(editor.selected), false);
            }
            Edit::CheckDoubt => {
                self.is_editing = true;
                editor.selected = editor.draft.doubtful().next().unwrap_or(editor.selected);
            }
            Edit::ToggleEdge(edge) => editor.change(|draft| draft.toggle(edge)),
            Edit::OpenCutEdges => {
                editor.change(|draft| draft.set_edges(cut_edges.unwrap_or(draft.open_edges())));
            }
            Edit::Rows(typed) if let Ok(rows) = side(&typed) => {
                editor.change(|draft| draft.resize(rows, size.columns()));
            }
            Edit::Columns(typed) if let Ok(columns) = side(&typed) => {
                editor.change(|draft| draft.resize(size.rows(), columns));
            }
            Edit::Rows(_) | Edit::Columns(_) => {}
            Edit::Total(typed) => editor.change(|draft| draft.total = typed),
            Edit::UseSuggestedTotal => {
                editor.change(|draft| draft.total = suggested.unwrap_or_default().to_string());
            }
            Edit::Undo => editor.undo(),
        }
        let is_checked = self.editor.draft.doubtful().count() < doubts;
        if self.follow_draft(cx) && !is_undo {
            cx.out.request(Request::Edited(self.draft().position().into()));
        }
        if let Some(request) = held_back.filter(|_| is_checked) {
            self.seek(request, cx);
        }
    }

    /// The mouse, a finger or a key at the board, while the tools are shown.
    pub(super) fn edit_at_the_board(&mut self, input: &Input, cx: &mut Cx) {
        match *input {
            Input::MoveCursor(stride) => self.editor.step(stride),
            Input::MarkAtCursor => self.edit(Edit::Type(CellEntry::Flag), cx),
            Input::OpenAtCursor if self.has_doubts() => self.edit(Edit::CheckDoubt, cx),
            Input::OpenAtCursor => {}
            _ => {
                let Some(gesture) = self.table.read(input, None, cx) else { return };
                let (Gesture::Click(at) | Gesture::Chord(at) | Gesture::Mark(at)) = gesture;
                let Some(at) = self.clues.to_shown(at) else { return };
                (self.editor.selected, self.asked) = (at, Asked::Nothing);
                if let Gesture::Mark(_) = gesture {
                    self.editor.toggle_flag(at);
                    self.follow_draft(cx);
                }
            }
        }
    }

    /// Flags a hint's mines, or asks what its safe cells show, since nothing opens here.
    pub(super) fn follow(&mut self, hint: &Hint, cx: &mut Cx) {
        let cells = if hint.kind == HintKind::Mine { &hint.mines } else { &hint.safe };
        let others = cells.iter().copied().filter(|&at| at != hint.cell);
        let cells = [hint.cell].into_iter().chain(others).filter_map(|at| self.clues.to_shown(at));
        let cells: Vec<_> = cells.collect();
        if hint.kind == HintKind::Mine {
            self.editor.change(|draft| cells.iter().for_each(|&at| draft.set(at, CellEntry::Flag)));
            self.follow_draft(cx);
        } else if let Some(&first) = cells.first() {
            (self.is_editing, self.editor.selected, self.editor.awaited) = (true, first, cells);
        }
    }

    /// Asks about a doubtful cell that `hint` leans on before the hint is told. Tells whether there
    /// is one.
    pub(super) fn holds_back(&mut self, hint: &Hint, request: HintRequest) -> bool {
        let edges = self.clues.open_edges();
        let leans_on_all = hint.kind == HintKind::Guess || hint.reason.uses_total();
        let is_leant_on = |&at: &_| {
            let at = edges.shifted(at);
            leans_on_all || hint.because.iter().any(|number| number.distance(at) <= 1)
        };
        let Some(doubt) = self.editor.draft.doubtful().find(is_leant_on) else { return false };
        (self.is_editing, self.editor.selected) = (true, doubt);
        self.asked = Asked::HeldBack(request);
        true
    }
}
