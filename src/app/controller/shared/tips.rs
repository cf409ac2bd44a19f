//! Tips for a newcomer, each until they have done the thing.

use crate::app::store::Settings;
use crate::game::{Action, Mark, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Open,
    Flag,
    Chord,
    Hint,
}

impl Tip {
    pub(crate) fn due(status: Status, settings: &Settings) -> Option<Self> {
        let tips: &[_] = match status {
            Status::Ready => &[Self::Open],
            _ => &[Self::Flag, Self::Chord, Self::Hint],
        };
        tips.iter().copied().find(|tip| !tip.is_learnt(settings))
    }

    /// The tip that a move which changed the board makes needless.
    pub(crate) fn followed_by(action: Action) -> Option<Self> {
        match action {
            Action::Open(_) => Some(Self::Open),
            Action::Mark(_, Mark::Flag) => Some(Self::Flag),
            Action::Chord(_) => Some(Self::Chord),
            _ => None,
        }
    }

    pub(crate) fn is_learnt(self, settings: &Settings) -> bool {
        match self {
            Self::Open => settings.has_opened,
            Self::Flag => settings.has_flagged,
            Self::Chord => settings.has_chorded,
            Self::Hint => settings.has_hinted,
        }
    }

    pub(crate) fn mark_learnt(self, settings: &mut Settings) {
        *match self {
            Self::Open => &mut settings.has_opened,
            Self::Flag => &mut settings.has_flagged,
            Self::Chord => &mut settings.has_chorded,
            Self::Hint => &mut settings.has_hinted,
        } = true;
    }
}
