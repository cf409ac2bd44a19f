//! The activities that cover the game, which waits underneath.

use super::activities::analysis::Analysis;
use super::activities::replay::Replay;
use super::activities::training::Training;
use super::dialogs::Dialog;
use super::protocol::Holder;
use super::shared::Activity;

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
pub(super) struct ActivityStack(Vec<(StackedActivity, Option<Dialog>)>);

impl ActivityStack {
    /// Who is on screen. An activity is named by its place, which it keeps for as long as it lives.
    pub fn top_holder(&self) -> Holder {
        self.0.len().checked_sub(1).map_or(Holder::Play, Holder::Stacked)
    }

    pub fn next_holder(&self) -> Holder {
        Holder::Stacked(self.0.len())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&self) -> Option<&dyn Activity> {
        self.0.last().map(|(activity, _)| activity.activity())
    }

    pub fn get_mut(&mut self, place: usize) -> Option<&mut dyn Activity> {
        self.0.get_mut(place).map(|(activity, _)| activity.activity_mut())
    }

    pub fn training(&self) -> Option<&Training> {
        if let Some((StackedActivity::Training(training), _)) = self.0.last() {
            Some(training)
        } else {
            None
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some((StackedActivity::Analysis(analysis), _)) = self.0.last() {
            Some(analysis)
        } else {
            None
        }
    }

    pub fn shows_a_replay(&self) -> bool {
        matches!(self.0.last(), Some((StackedActivity::Replay(_), _)))
    }

    pub fn way_back(&self) -> Option<&Dialog> {
        self.0.last()?.1.as_ref()
    }

    pub fn ways_back_mut(&mut self) -> impl Iterator<Item = &mut Option<Dialog>> {
        self.0.iter_mut().map(|(_, dialog)| dialog)
    }

    pub fn push(&mut self, activity: StackedActivity, way_back: Option<Dialog>) {
        self.0.push((activity, way_back));
    }

    /// Ends the activity on screen, and gives the dialog to return to.
    pub fn pop(&mut self) -> Option<Dialog> {
        self.0.pop()?.1
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
