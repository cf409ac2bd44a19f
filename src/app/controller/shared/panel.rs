//! What the strip shows.

use super::playback::Playback;
use super::profile::LastGame;
use super::story_pager::StoryPager;
use super::tips::Tip;
use crate::app::controller::protocol::{Input, Notice};
use crate::coach::Hint;
use crate::generate::graded::Refusal;
use crate::solver::{Odds, SolveError};

/// What the strip under the board shows.
#[derive(Debug)]
pub enum Panel<'a> {
    Ready {
        tip: Option<Tip>,
        has_known_start: bool,
    },
    Running {
        tip: Option<Tip>,
    },
    Odds,
    Paused,
    Notice(&'a Notice),
    Dealing {
        progress: f32,
    },
    DealFailed(NoBoardError),
    Confirm(Aid),
    ConfirmAnalysis,
    /// Another game would use up the first try at a daily board.
    ConfirmForfeit,
    /// The rules cannot judge the click that was just made, so it has not been played.
    Uncounted,
    FirstClick {
        is_safe: bool,
        has_known_start: bool,
    },
    Thinking,
    TooHard,
    Where(&'a Hint),
    Why(&'a Hint, &'a StoryPager),
    Solving {
        next: Option<&'a StoryPager>,
        speed: u8,
    },
    /// The rank is the place on the hero list, from 1.
    Over {
        game: &'a LastGame,
        rank: Option<usize>,
    },
    Proof(&'a StoryPager),
    /// The odds before the fatal move.
    Hindsight,
    Replay(&'a Playback),
    /// [`Scene::training`] tells the rest.
    Training,
    Analysis(AnalysisView<'a>),
    /// This input would play the replay's board, and so end the game that waits.
    ConfirmLeaving(&'a Input),
}

impl Panel<'_> {
    /// A notice waits while the strip asks a question or gives the help that was asked for.
    pub(crate) fn gives_way(&self) -> bool {
        use Panel::*;
        matches!(self, Ready { .. } | Running { .. } | Odds | Paused | Over { .. } | Replay(_))
            || matches!(self, Training | Analysis(_))
    }
}

/// Help that costs a game its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoardError {
    /// Another try may find one.
    NotFound,
    /// Every board of this level needs a guess after this first click.
    NoneExists,
    /// The level cannot have the grade.
    Refused(Refusal),
}

#[derive(Debug)]
pub struct AnalysisView<'a> {
    /// The field, as typed.
    pub total: &'a str,
    /// Every closed cell is a mine.
    pub is_cleared: bool,
    /// `None` while it is being counted.
    pub count: Option<&'a Result<Odds, SolveError>>,
    /// That of the uncertain cell that was clicked.
    pub asked_risk: Option<f64>,
}
