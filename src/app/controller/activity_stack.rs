//! The activities that cover the game, which waits underneath.

use super::activities::analysis::Analysis;
use super::activities::replay::Replay;
use super::activities::training::Training;
use super::dialogs::Dialog;
use super::protocol::Holder;
use super::shared::{Activity, PositionDraft};

#[derive(Debug)]
pub(super) enum StackedActivity {
    Replay(Box<Replay>),
    Analysis(Box<Analysis>),
    Training(Box<Training>),
}

impl StackedActivity {
    fn activity(&self) -> &dyn Activity {
        match self {
            Self::Replay(replay) => &**replay,
            Self::Analysis(analysis) => &**analysis,
            Self::Training(training) => &**training,
        }
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Replay(replay) => &mut **replay,
            Self::Analysis(analysis) => &mut **analysis,
            Self::Training(training) => &mut **training,
        }
    }
}

/// A replay leads to its details and those to training, and each comes back in turn. So this is a
/// stack, of each activity with the dialog from which it was chosen.
#[derive(Debug, Default)]
pub(super) struct ActivityStack {
    activities: Vec<(StackedActivity, Option<Dialog>)>,
    /// What the player had made of the last analysis that ended.
    left_draft: Option<PositionDraft>,
}

impl ActivityStack {
    /// Who is on screen. An activity is named by its place, which it keeps for as long as it lives.
    pub fn top_holder(&self) -> Holder {
        self.activities.len().checked_sub(1).map_or(Holder::Play, Holder::Stacked)
    }

    pub fn next_holder(&self) -> Holder {
        Holder::Stacked(self.activities.len())
    }

    pub fn is_empty(&self) -> bool {
        self.activities.is_empty()
    }

    pub fn top(&self) -> Option<&dyn Activity> {
        self.activities.last().map(|(activity, _)| activity.activity())
    }

    pub fn get_mut(&mut self, place: usize) -> Option<&mut dyn Activity> {
        self.activities.get_mut(place).map(|(activity, _)| activity.activity_mut())
    }

    pub fn training(&self) -> Option<&Training> {
        if let Some((StackedActivity::Training(training), _)) = self.activities.last() {
            Some(training)
        } else {
            None
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some((StackedActivity::Analysis(analysis), _)) = self.activities.last() {
            Some(analysis)
        } else {
            None
        }
    }

    /// The last position analysed that is not empty, be its analysis over or not.
    pub fn last_draft(&self) -> Option<&PositionDraft> {
        let open = self.activities.iter().rev().find_map(|(activity, _)| match activity {
            StackedActivity::Analysis(analysis) => Some(analysis.draft()),
            _ => None,
        });
        open.filter(|draft| !draft.is_empty()).or(self.left_draft.as_ref())
    }

    pub fn shows_a_replay(&self) -> bool {
        matches!(self.activities.last(), Some((StackedActivity::Replay(_), _)))
    }

    pub fn way_back(&self) -> Option<&Dialog> {
        self.activities.last()?.1.as_ref()
    }

    pub fn ways_back_mut(&mut self) -> impl Iterator<Item = &mut Option<Dialog>> {
        self.activities.iter_mut().map(|(_, dialog)| dialog)
    }

    pub fn push(&mut self, activity: StackedActivity, way_back: Option<Dialog>) {
        self.activities.push((activity, way_back));
    }

    /// Ends the activity on screen, and gives the dialog to return to.
    pub fn pop(&mut self) -> Option<Dialog> {
        self.left_draft = self.last_draft().cloned();
        self.activities.pop()?.1
    }

    pub fn clear(&mut self) {
        self.left_draft = self.last_draft().cloned();
        self.activities.clear();
    }
}
