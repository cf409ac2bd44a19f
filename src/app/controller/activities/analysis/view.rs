//! What is shown of an analysis.

use super::{Analysis, Asked};
use crate::app::controller::shared::{
    ActivityView, ClockView, Marks, OddsView, Panel, PositionDraft, Profile,
};
use crate::board::Pos;
use crate::solver::{Odds, SolveError};

/// Its cells are counted without the margin.
#[derive(Clone, Copy, Debug)]
pub struct AnalysisView<'a> {
    pub draft: &'a PositionDraft,
    /// Only while the editor's tools are shown.
    pub selected: Option<Pos>,
    pub prompt: Option<EditorPrompt>,
    /// Every closed cell is a mine.
    pub is_cleared: bool,
    /// `None` while it is being counted.
    pub count: Option<&'a Result<Odds, SolveError>>,
    /// That of the uncertain cell that was clicked.
    pub asked_risk: Option<f64>,
}

/// What the player is asked to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorPrompt {
    /// The position is empty.
    Fill,
    /// There are doubtful cells, and none is selected.
    FindDoubt,
    CheckDoubt,
    /// The hint that was asked for leans on the selected cell, which is doubtful.
    CheckForHint,
    EnterOpened,
}

impl Analysis {
    pub fn screen(&self) -> AnalysisView<'_> {
        AnalysisView {
            draft: &self.editor.draft,
            selected: self.is_editing.then_some(self.editor.selected),
            prompt: self.prompt(),
            is_cleared: self.is_cleared(),
            count: self.count(),
            asked_risk: if let Asked::Risk(_, risk) = self.asked { Some(risk) } else { None },
        }
    }

    fn prompt(&self) -> Option<EditorPrompt> {
        let editor = &self.editor;
        let is_on_a_doubt = self.is_editing && editor.is_on_a_doubt();
        match self.asked {
            Asked::HeldBack(_) if is_on_a_doubt => Some(EditorPrompt::CheckForHint),
            _ if editor.awaited.contains(&editor.selected) => Some(EditorPrompt::EnterOpened),
            _ if is_on_a_doubt => Some(EditorPrompt::CheckDoubt),
            _ if self.has_doubts() => Some(EditorPrompt::FindDoubt),
            _ => (self.is_editing && editor.draft.is_empty()).then_some(EditorPrompt::Fill),
        }
    }

    pub(super) fn activity_view<'a>(&'a self, profile: &'a Profile) -> ActivityView<'a> {
        let mut board = self.table.view(false, profile.settings());
        (board.marks, board.wants_odds) = (self.marks(), self.shows_odds);
        if self.is_editing {
            board.cursor = Some(self.clues.open_edges().shifted(self.editor.selected));
        }
        // A tick that rests on a misread cell could lose the player's game.
        let is_hidden = matches!(self.asked, Asked::Hint(_)) || self.has_doubts();
        let odds = self.odds().filter(|_| self.shows_odds && !is_hidden);
        board.odds = odds.map(|odds| OddsView::new(odds, self.table.game().cells()));
        let panel = match &self.asked {
            Asked::Hint(hint_pager) => hint_pager.panel(),
            Asked::Seeking { .. } => Panel::Thinking,
            Asked::TooHard => Panel::TooHard,
            _ => Panel::Analysis,
        };
        let clock = ClockView { elapsed_ms: 0, left_ms: None };
        ActivityView { board, clock, panel, standing: None, race: None }
    }

    fn marks(&self) -> Marks {
        match (&self.asked, self.count()) {
            (Asked::Hint(hint_pager), _) => hint_pager.marks(self.table.game()),
            (&Asked::Risk(at, risk), _) => Marks::frame(at, risk),
            (_, Some(&Err(SolveError::Contradiction(at)))) => {
                // Of two numbers that clash, the one just typed is the likelier slip.
                let typed =
                    self.editor.latest_number().map(|it| self.clues.open_edges().shifted(it));
                let is_near =
                    |it: &Pos| it.row.abs_diff(at.row).max(it.column.abs_diff(at.column)) <= 2;
                Marks::outlines(&[typed.filter(is_near).unwrap_or(at)])
            }
            _ => Marks::default(),
        }
    }
}
