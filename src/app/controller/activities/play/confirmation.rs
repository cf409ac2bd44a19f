//! What a game asks, paused, before something that cannot be undone.

use super::{Phase, Play};
use crate::app::controller::protocol::AnalysisPosition;
use crate::app::controller::shared::{Cx, Panel, Request};
use crate::record::Unranked;

#[derive(Debug)]
pub(super) enum Confirmation {
    /// The position is this very game's, and analysing it is help.
    Analyse(Box<AnalysisPosition>),
    /// Another game would use up the first try at a daily board.
    Leave(Box<Request>),
}

impl Confirmation {
    pub fn panel(&self) -> Panel<'static> {
        match self {
            Self::Analyse(_) => Panel::ConfirmAnalysis,
            Self::Leave(_) => Panel::ConfirmForfeit,
        }
    }
}

impl Play {
    /// Gives `request` back, or else holds it until the player insists.
    pub fn lets_pass(&mut self, request: Request) -> Option<Request> {
        let conditions = &self.live.conditions;
        let confirmation = match request {
            _ if !self.is_running() => return Some(request),
            Request::Analyse(study)
                if conditions.unranked.is_none() && study.could_be_of(self.live.game()) =>
            {
                Confirmation::Analyse(study)
            }
            Request::Start(_) | Request::Level(..) if self.can_win_the_daily() => {
                Confirmation::Leave(request.into())
            }
            _ => return Some(request),
        };
        self.phase = Phase::Paused(Some(confirmation));
        None
    }

    pub(super) fn can_win_the_daily(&self) -> bool {
        self.open_daily().is_some() && self.live.conditions.unranked != Some(Unranked::Solver)
    }

    pub(super) fn insist(&mut self, confirmation: Confirmation, cx: &mut Cx) {
        match confirmation {
            Confirmation::Analyse(study) => {
                self.live.unrank(Unranked::Odds, cx);
                cx.out.request(Request::Analyse(study));
            }
            Confirmation::Leave(request) => cx.out.request(Request::Regardless(request)),
        }
    }
}
