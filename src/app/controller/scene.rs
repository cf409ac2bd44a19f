//! What is on screen, as plain data. It is all that the adapter sees.

use super::Controller;
use super::activities::analysis::AnalysisView;
use super::activities::training::TrainingView;
use super::dialogs::Dialog;
use super::protocol::Input;
use super::shared::{BoardView, ClockView, Copyable, Counters, Panel, Profile, RaceView, Standing};
use crate::app::history::Category;

pub struct Scene<'a> {
    pub board: BoardView<'a>,
    pub clock: ClockView,
    pub panel: Panel<'a>,
    /// `None` unless the player's own game is on screen.
    pub standing: Option<Standing<'a>>,
    pub race: Option<RaceView<'a>>,
    /// The level in play, whatever covers it.
    pub category: Category,
    pub training: Option<TrainingView<'a>>,
    pub analysis: Option<AnalysisView<'a>>,
    pub dialog: Option<&'a Dialog>,
    pub profile: &'a Profile,
    pub can: Can<'a>,
}

impl Scene<'_> {
    /// Worked out only when asked for, so that they cost nothing while they are not shown.
    pub fn counters(&self) -> Option<Counters> {
        let Can(controller) = self.can;
        controller.on_top().counters(controller.now)
    }

    pub fn shows_a_replay(&self) -> bool {
        self.can.0.stack.shows_a_replay()
    }

    pub fn copyable(&self) -> Option<Copyable<'_>> {
        self.can.0.on_top().copyable(self.profile)
    }
}

/// What is allowed, by the very guard that every input passes.
#[derive(Clone, Copy)]
pub struct Can<'a>(pub(super) &'a Controller);

impl Can<'_> {
    pub fn allows(self, input: &Input) -> bool {
        self.0.allows(input)
    }
}
