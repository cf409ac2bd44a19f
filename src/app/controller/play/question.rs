//! What a game asks, paused, before something that cannot be undone.

use super::{Phase, Play};
use crate::app::controller::activity::{Cx, Go};
use crate::app::controller::{Panel, Study};
use crate::record::Unranked;

#[derive(Debug)]
pub(super) enum Question {
    /// The position is this very game's, and analysing it is help.
    Analyse(Box<Study>),
    /// Another game would use up the first try at a daily board.
    Leave(Box<Go>),
}

impl Question {
    pub fn panel(&self) -> Panel<'static> {
        match self {
            Self::Analyse(_) => Panel::ConfirmAnalysis,
            Self::Leave(_) => Panel::ConfirmForfeit,
        }
    }
}

impl Play {
    /// Gives `go` back, or else holds it until the player insists.
    pub fn lets_pass(&mut self, go: Go) -> Option<Go> {
        let terms = &self.round.terms;
        let question = match go {
            _ if !self.is_running() => return Some(go),
            Go::Analyse(study)
                if terms.unranked.is_none() && study.could_be_of(self.round.game()) =>
            {
                Question::Analyse(study)
            }
            Go::Start(_) | Go::Level(..) if self.can_win_the_daily() => Question::Leave(go.into()),
            _ => return Some(go),
        };
        self.phase = Phase::Paused(Some(question));
        None
    }

    pub(super) fn can_win_the_daily(&self) -> bool {
        self.open_daily().is_some() && self.round.terms.unranked != Some(Unranked::Solver)
    }

    pub(super) fn insist(&mut self, question: Question, cx: &mut Cx) {
        match question {
            Question::Analyse(study) => {
                self.round.unrank(Unranked::Odds, cx);
                cx.out.go(Go::Analyse(study));
            }
            Question::Leave(go) => cx.out.go(Go::Regardless(go)),
        }
    }
}
