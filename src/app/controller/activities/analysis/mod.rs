//! A position from elsewhere, with its odds, its hints and an editor. Its mines are unknown, so
//! nothing opens.

mod editing;
mod editor;
mod view;

use std::sync::Arc;

use crate::app::controller::protocol::{
    AnalysisPosition, Cue, Edit, Input, Job, Now, Pending, Reply,
};
use crate::app::controller::shared::{
    Activity, ActivityView, Copyable, Cx, HintPager, Log, PositionDraft, Profile, Request, Table,
};
use crate::board::{Clues, Edges, Pos};
use crate::game::Action;
use crate::game::gesture::Gesture;
use crate::record::Record;
use crate::solver::{Odds, SolveError};
use editor::Editor;
pub use view::{AnalysisView, EditorPrompt};

#[derive(Debug)]
enum OddsCount {
    Working { _job: Pending },
    Done(Result<Odds, SolveError>),
}

/// The edges whose opening would end a contradiction.
#[derive(Debug)]
enum CutEdges {
    Seeking { _job: Pending },
    Known(Option<Edges>),
}

#[derive(Clone, Copy, Debug)]
enum HintRequest {
    Next,
    Explain(Pos),
}

#[derive(Debug, Default)]
enum Asked {
    #[default]
    Nothing,
    Risk(Pos, f64),
    Seeking {
        request: HintRequest,
        _job: Pending,
    },
    /// It is sought again once a doubtful cell is checked.
    HeldBack(HintRequest),
    TooHard,
    Hint(Box<HintPager>),
}

#[derive(Debug)]
pub(crate) struct Analysis {
    editor: Editor,
    is_editing: bool,
    /// These four follow the draft, and count their cells with its margin.
    clues: Clues,
    table: Table,
    count: OddsCount,
    cut_edges: CutEdges,
    shows_odds: bool,
    asked: Asked,
}

impl Analysis {
    /// `last` is the position that was analysed before.
    pub fn new(position: &AnalysisPosition, last: Option<PositionDraft>, cx: &mut Cx) -> Self {
        let mut draft = PositionDraft::new(position);
        if let Some(last) = &last {
            draft.go_on_from(last);
        }
        let clues = draft.clues();
        Self {
            is_editing: draft.is_empty() || draft.doubtful().next().is_some(),
            table: Table::new(Log::at(draft.game())),
            count: OddsCount::Working { _job: cx.compute(Job::Count(clues.clone())) },
            cut_edges: CutEdges::Known(None),
            clues,
            editor: Editor::new(draft, last),
            shows_odds: true,
            asked: Asked::Nothing,
        }
    }

    pub fn draft(&self) -> &PositionDraft {
        &self.editor.draft
    }

    /// Shows the draft as it is now, and tells whether its clues have changed.
    fn follow_draft(&mut self, cx: &mut Cx) -> bool {
        let mut table = Table::new(Log::at(self.editor.draft.game()));
        table.take_pointer_from(&self.table);
        self.table = table;
        let clues = self.editor.draft.clues();
        let has_changed = clues != self.clues;
        if has_changed {
            self.count = OddsCount::Working { _job: cx.compute(Job::Count(clues.clone())) };
            (self.clues, self.cut_edges) = (clues, CutEdges::Known(None));
        }
        has_changed
    }

    fn count(&self) -> Option<&Result<Odds, SolveError>> {
        if let OddsCount::Done(count) = &self.count { Some(count) } else { None }
    }

    fn odds(&self) -> Option<&Odds> {
        self.count()?.as_ref().ok().filter(|_| self.editor.draft.mines().is_ok())
    }

    fn cut_edges(&self) -> Option<Edges> {
        if let CutEdges::Known(edges) = self.cut_edges { edges } else { None }
    }

    fn has_doubts(&self) -> bool {
        self.editor.draft.doubtful().next().is_some()
    }

    /// Simple proofs need no count, so a position that is too hard may still have a hint.
    fn may_have_a_hint(&self) -> bool {
        let is_possible = matches!(self.count(), Some(Ok(_) | Err(SolveError::TooHard)));
        is_possible && self.editor.draft.mines().is_ok() && !self.is_cleared()
    }

    fn is_cleared(&self) -> bool {
        self.odds().is_some_and(|odds| odds.grid().values().iter().flatten().all(|&it| it == 1.0))
    }

    fn perform(&mut self, gesture: Gesture, cx: &mut Cx) {
        self.asked = Asked::Nothing;
        match self.table.action(gesture, cx.profile.settings()) {
            Some(Action::Mark(at, _)) if let Some(at) = self.clues.to_shown(at) => {
                self.editor.toggle_flag(at);
                self.follow_draft(cx);
            }
            Some(Action::Open(cell)) => match self.odds().and_then(|odds| odds.at(cell)) {
                Some(0.0 | 1.0) => self.seek(HintRequest::Explain(cell), cx),
                Some(_) if self.has_doubts() => self.edit(Edit::CheckDoubt, cx),
                Some(risk) => self.asked = Asked::Risk(cell, risk),
                None => {}
            },
            _ => {}
        }
    }

    fn seek(&mut self, request: HintRequest, cx: &mut Cx) {
        let (clues, flags) = (self.clues.clone(), self.table.game().flags().collect());
        let job = match request {
            HintRequest::Next => {
                let selected = self.clues.open_edges().shifted(self.editor.selected);
                Job::Hint { clues, flags, near: self.editor.is_changed.then_some(selected) }
            }
            HintRequest::Explain(cell) => Job::Explain { clues, flags, cell },
        };
        self.asked = Asked::Seeking { request, _job: cx.compute(job) };
    }
}

impl Activity for Analysis {
    fn allows(&self, input: &Input, _: &Profile) -> bool {
        match (input, &self.asked) {
            (Input::Edit(edit), _) => self.allows_edit(edit),
            (Input::Leave, _) => true,
            (Input::ToggleOdds, _) => self.odds().is_some() && !self.has_doubts(),
            (input, _) if input.is_at_the_board() => true,
            (Input::Proceed, Asked::Hint(_)) => true,
            (_, Asked::Hint(hint_pager)) => hint_pager.allows(input),
            (Input::Hint, _) => self.may_have_a_hint(),
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (input, &mut self.asked) {
            (Input::Edit(edit), _) => self.edit(edit, cx),
            (Input::ToggleOdds, _) => self.shows_odds ^= true,
            (Input::Dismiss, _) if self.is_editing && !self.editor.draft.is_empty() => {
                self.edit(Edit::ShowTools(false), cx);
            }
            (Input::Leave, _) | (Input::Dismiss, Asked::Nothing | Asked::Risk(..)) => {
                cx.out.request(Request::Back);
            }
            (Input::Dismiss, _) => self.asked = Asked::Nothing,
            (input, _) if input.is_at_the_board() && self.is_editing => {
                self.edit_at_the_board(&input, cx);
            }
            (input, _) if input.is_at_the_board() => {
                if let Some(gesture) = self.table.read(&input, None, cx) {
                    self.perform(gesture, cx);
                }
            }
            (Input::Proceed, Asked::Hint(hint_pager)) => {
                let step = if hint_pager.is_told() { Input::FollowHint } else { Input::NextPage };
                self.handle(step, cx);
            }
            (Input::Lesson, Asked::Hint(hint_pager)) => cx.out.request(hint_pager.lesson()),
            (Input::FollowHint | Input::FollowProvenHint, Asked::Hint(hint_pager)) => {
                let hint = hint_pager.hint.clone();
                self.asked = Asked::Nothing;
                self.follow(&hint, cx);
            }
            (input, Asked::Hint(hint_pager)) => hint_pager.turn_page(&input, self.table.game()),
            _ => self.seek(HintRequest::Next, cx),
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        match (reply, &self.asked) {
            (Reply::Count(count), _) => {
                if let Err(SolveError::Contradiction(_)) = count {
                    let draft = &self.editor.draft;
                    let job = Job::CutEdges { numbers: draft.numbers(), open: draft.open_edges() };
                    self.cut_edges = CutEdges::Seeking { _job: cx.compute(job) };
                }
                self.count = OddsCount::Done(count);
            }
            (Reply::CutEdges(edges), _) => self.cut_edges = CutEdges::Known(edges),
            // A corrected cell may have left nothing to explain, which the count then says.
            (Reply::Hint(None), _) if self.count() != Some(&Err(SolveError::TooHard)) => {
                self.asked = Asked::Nothing;
            }
            (Reply::Hint(None), _) => self.asked = Asked::TooHard,
            (Reply::Hint(Some(advice)), &Asked::Seeking { request, .. }) => {
                if !self.holds_back(&advice.hint, request) {
                    // Beside the odds there is nothing left to look for.
                    self.asked = Asked::Hint(HintPager::new(*advice, self.shows_odds).into());
                    self.is_editing = false;
                    self.editor.awaited.clear();
                }
                cx.out.cue(Cue::Cut);
            }
            _ => {}
        }
    }

    fn wakeup(&self, _: Now, _: &Profile) -> Option<u64> {
        None
    }

    fn tick(&mut self, _: &mut Cx) {}

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> ActivityView<'a> {
        self.activity_view(profile)
    }

    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        (!self.editor.draft.is_empty()).then_some(Copyable::Draft(&self.editor.draft))
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        None
    }
}
