//! What the strip shows.

use super::playback::Playback;
use super::profile::LastGame;
use super::story_pager::StoryPager;
use super::tips::Tip;
use crate::app::controller::protocol::Notice;
use crate::coach::Hint;
use crate::deduce::Theme;
use crate::generate::graded::GradeRefusal;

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
    Question(Cost),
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
        /// The one that the hints of this game point to.
        lesson: Option<Theme>,
    },
    /// The reason for a loss that has no proof.
    Verdict(&'a LastGame),
    Proof(&'a StoryPager),
    /// The odds before the fatal move.
    Hindsight,
    Replay(&'a Playback),
    /// `Scene::training` tells the rest.
    Training,
    Analysis,
}

impl Panel<'_> {
    /// A notice waits while the strip asks a question or gives the help that was asked for.
    pub(crate) fn gives_way(&self) -> bool {
        use Panel::*;
        matches!(self, Ready { .. } | Running { .. } | Odds | Paused | Over { .. } | Replay(_))
            || matches!(self, Training | Analysis)
    }
}

/// Help that costs a game its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    Solver,
}

/// What a request would cost, and why the shell asks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The game in progress would end as not won.
    Game,
    /// The same for a game whose only try this is.
    OnlyTry,
    /// The position to analyse is the running game's, which would be unranked.
    Ranking,
    /// Quitting would lose a finished game that the disk has refused.
    UnsavedResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoardError {
    /// Another try may find one.
    NotFound,
    /// Every board of this level needs a guess after this first click.
    NoneExists,
    /// The level cannot have the grade.
    Refused(GradeRefusal),
}
