//! The draft of a position, the selected cell and what can be undone.

use std::collections::VecDeque;

use crate::app::controller::protocol::{CellEntry, Stride};
use crate::app::controller::shared::PositionDraft;
use crate::board::Pos;

const MOST_UNDOS: usize = 500;

/// Its cells are counted without the margin.
#[derive(Debug)]
pub(super) struct Editor {
    pub draft: PositionDraft,
    pub selected: Pos,
    /// The cells that a hint sent the player to open, of which the first is selected.
    pub awaited: Vec<Pos>,
    pub is_changed: bool,
    earlier: VecDeque<(PositionDraft, Pos)>,
}

impl Editor {
    /// Undo leads back to `last`, the draft of the analysis before this one.
    pub fn new(draft: PositionDraft, last: Option<PositionDraft>) -> Self {
        let with_selection = |draft: PositionDraft| {
            let selected = draft.doubtful().next().unwrap_or_default();
            (draft, selected)
        };
        let (draft, selected) = with_selection(draft);
        let earlier = VecDeque::from_iter(last.map(with_selection));
        Self { draft, selected, awaited: Vec::new(), is_changed: false, earlier }
    }

    /// One step to undo, unless it changes nothing.
    pub fn change(&mut self, change: impl FnOnce(&mut PositionDraft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft == before {
            return;
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back((before, self.selected));
        self.is_changed = true;
        let size = self.draft.size();
        self.awaited.retain(|&at| size.contains(at));
        self.selected.row = self.selected.row.min(size.rows() - 1);
        self.selected.column = self.selected.column.min(size.columns() - 1);
    }

    /// The cell that the latest change gave another number.
    pub fn latest_number(&self) -> Option<Pos> {
        let &(ref before, at) = self.earlier.back()?;
        let now = self.draft.size().contains(at).then(|| self.draft.cell(at))?;
        (self.is_changed && matches!(now, CellEntry::Number(_)) && before.cell(at) != now)
            .then_some(at)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop_back() {
            (self.draft, self.selected) = earlier;
            self.awaited.clear();
        }
    }

    pub fn is_on_a_doubt(&self) -> bool {
        self.draft.is_doubtful(self.selected)
    }

    /// Sets the selected cell. Then it selects the next that waits for the player, if this one did,
    /// and otherwise the next in reading order if it `advances`.
    pub fn enter(&mut self, entry: CellEntry, advances: bool) {
        let (at, was_doubtful) = (self.selected, self.is_on_a_doubt());
        let was_awaited = self.awaited.contains(&at);
        self.change(|draft| draft.set(at, entry));
        self.awaited.retain(|&other| other != at);
        let next = if was_awaited {
            self.awaited.first().copied()
        } else if was_doubtful {
            self.draft.doubtful().next()
        } else {
            self.draft
                .size()
                .positions()
                .skip_while(|&other| other != at)
                .nth(1)
                .filter(|_| advances)
        };
        self.selected = next.unwrap_or(at);
    }

    pub fn toggle_flag(&mut self, at: Pos) {
        match self.draft.cell(at) {
            CellEntry::Closed => self.change(|draft| draft.set(at, CellEntry::Flag)),
            CellEntry::Flag => self.change(|draft| draft.set(at, CellEntry::Closed)),
            CellEntry::Number(_) => {}
        }
    }

    pub fn step(&mut self, stride: Stride) {
        self.selected = stride.end(self.selected, self.draft.size()).unwrap_or(self.selected);
    }
}
