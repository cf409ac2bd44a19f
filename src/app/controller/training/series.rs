//! One exercise after another, each made while the one before is being solved.

use super::exercise::{Exercise, Recipe};
use super::mistakes::Mistakes;
use super::sitting::{Sitting, Stance};
use super::sprint::Sprint;
use super::view::{SeriesKind, SeriesView};
use super::{Course, Turn};
use crate::app::controller::activity::{Cx, Go};
use crate::app::controller::effect::Pending;
use crate::app::controller::{BoardView, Cue, Input, Job, Now, Profile, Reply};
use crate::app::store::TrainingState;
use crate::app::training::{FirstTry, Progress, RUN_TO_LEARN};
use crate::deduce::Theme;

#[derive(Debug)]
pub(super) enum Source {
    Rated(Option<Theme>),
    /// Until `run` are right in a row. It starts from the stored run, once that is known.
    Lesson {
        theme: Theme,
        run: Option<u8>,
    },
    Mistakes(Mistakes),
    Rush(Box<Sprint>),
}

#[derive(Debug)]
enum Ahead {
    Asked { _request: Pending },
    Made(Box<Exercise>),
}

#[derive(Debug)]
pub(super) struct Series {
    source: Source,
    /// The last one stays on screen until the next is there.
    sitting: Option<Sitting>,
    ahead: Option<Ahead>,
    wants_next: bool,
    is_over: bool,
    posed: usize,
    right: usize,
    /// What the puzzle on screen did to the rating.
    change: Option<i32>,
    /// A click on what the first board is about to cover.
    clicked_at: Option<u64>,
}

impl Series {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            sitting: None,
            ahead: None,
            wants_next: true,
            is_over: false,
            posed: 0,
            right: 0,
            change: None,
            clicked_at: None,
        }
    }

    /// The theme, if the player chose one.
    pub fn theme(&self) -> Option<Theme> {
        match self.source {
            Source::Rated(theme) => theme,
            Source::Lesson { theme, .. } => Some(theme),
            Source::Mistakes(_) | Source::Rush(_) => None,
        }
    }

    /// The lesson that goes with what is on screen. An open puzzle does not give its theme away.
    fn lesson(&self) -> Option<Theme> {
        let sitting = self.sitting.as_ref()?;
        self.theme().or(match sitting.stance() {
            Stance::Seeking => None,
            Stance::Nudged { theme, .. } => Some(*theme),
            _ => Some(sitting.attempt().puzzle().theme()),
        })
    }

    pub fn allows(&self, input: &Input) -> bool {
        match (input, &self.source) {
            (Input::GoOn | Input::OpenAtCursor, _) if self.is_over => true,
            (Input::Practise, Source::Lesson { .. }) if self.is_over => true,
            _ if self.is_over => false,
            (_, Source::Rush(sprint)) => sprint.allows(input),
            _ if self.wants_next => false,
            (Input::Lesson, _) => self.lesson().is_some(),
            _ => self.sitting.as_ref().is_some_and(|sitting| sitting.allows(input)),
        }
    }

    pub fn handle(&mut self, input: &Input, cx: &mut Cx) -> Option<Turn> {
        if self.is_over {
            let is_stray = *input == Input::OpenAtCursor
                && matches!(&self.source, Source::Rush(sprint) if sprint.has_just_ended(cx.now));
            return (!is_stray).then(|| self.what_next(input, cx.profile));
        }
        if let Source::Rush(sprint) = &mut self.source {
            let turn = sprint.handle(input, self.sitting.as_mut(), cx);
            self.is_over = sprint.has_ended();
            return turn;
        }
        let lesson = self.lesson();
        let Some(sitting) = &mut self.sitting else { return Some(Turn::Leave) };
        let goes_on = *input == Input::OpenAtCursor && !sitting.is_open();
        match (if goes_on { &Input::GoOn } else { input }, sitting.stance()) {
            (Input::Dismiss, Stance::Seeking | Stance::Done) => return Some(Turn::Leave),
            (Input::Lesson, _) => {
                // The reply would reach whatever covers this series.
                self.ahead.take_if(|ahead| matches!(ahead, Ahead::Asked { .. }));
                return lesson.map(Turn::LookUp);
            }
            (Input::GoOn, Stance::Done) => return self.go_on(),
            (input, _) => sitting.handle(input, cx),
        }
        self.count_first_try(cx);
        None
    }

    fn go_on(&mut self) -> Option<Turn> {
        match &self.source {
            Source::Lesson { run: Some(RUN_TO_LEARN..), .. } => self.is_over = true,
            // A single exercise needs no summing up.
            Source::Mistakes(mistakes) if mistakes.count() == 1 => return Some(Turn::Leave),
            _ => self.wants_next = true,
        }
        None
    }

    fn what_next(&self, input: &Input, profile: &Profile) -> Turn {
        match (input, &self.source) {
            (Input::Dismiss, _) | (_, Source::Mistakes(_)) => Turn::Leave,
            (Input::Practise, _) => Turn::Become(Course::Puzzles(self.theme())),
            (_, Source::Rush(_)) => Turn::Become(Course::Rush),
            _ => Turn::Become(
                self.next_lesson(profile).map_or(Course::Puzzles(None), Course::Lesson),
            ),
        }
    }

    /// The first that is not learnt, from this one on and then from the start.
    fn next_lesson(&self, profile: &Profile) -> Option<Theme> {
        let (own, progress) = (self.theme()?, &profile.training()?.progress);
        let left = Theme::ALL.into_iter().filter(|&it| it != own && !progress.theme(it).learnt);
        left.min_by_key(|&theme| theme < own)
    }

    /// Stores the first try as soon as it is decided, so that leaving cannot dodge a miss.
    fn count_first_try(&mut self, cx: &mut Cx) {
        let (is_chosen, at) = (self.theme().is_some(), cx.now.wall);
        let (Some(sitting), Some(state)) = (&mut self.sitting, cx.profile.training()) else {
            return;
        };
        let is_right = sitting.attempt().first_try() == Some(FirstTry::Right);
        let event = match sitting.blunder().map(|blunder| blunder.id.clone()) {
            Some(id) => id.and_then(|id| sitting.attempt.take_mistake_event(at, &id)),
            None => sitting.attempt.take_event(at, is_chosen),
        };
        let Some(event) = event else { return };
        let mut after = state.progress.clone();
        after.apply(&event);
        let points = |progress: &Progress| i32::from(progress.rating().points());
        self.change = Some(points(&after) - points(&state.progress));
        if let Source::Lesson { run: Some(run), .. } = &mut self.source {
            *run = if is_right { *run + 1 } else { 0 };
        }
        cx.out.go(Go::Trained(event));
    }

    pub fn answer(&mut self, reply: Reply, _: &mut Cx) {
        let mut exercise = None;
        match (reply, &mut self.source) {
            (Reply::Replay(record), Source::Mistakes(mistakes)) => mistakes.loaded(record),
            (reply, source) => {
                if let Reply::Exercise(made) = reply {
                    exercise = made;
                }
                if let Source::Mistakes(mistakes) = source {
                    mistakes.made(exercise.as_deref_mut());
                }
            }
        }
        self.ahead = exercise.map(Ahead::Made);
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        let Source::Rush(sprint) = &self.source else { return None };
        sprint.wakeup(now)
    }

    pub fn catch_up(&mut self, cx: &mut Cx) {
        if let Source::Rush(sprint) = &mut self.source {
            self.wants_next |= sprint.catch_up(cx.now);
            self.is_over = sprint.has_ended();
        }
    }

    pub fn settle(&mut self, cx: &mut Cx) {
        if cx.by_click && self.sitting.is_none() {
            self.clicked_at = Some(cx.now.ms);
        }
        if let Some(state) = cx.profile.training().filter(|_| !self.is_over) {
            self.supply(state, cx);
        }
        if let Source::Rush(sprint) = &mut self.source {
            sprint.run(cx.attended && !self.wants_next && !self.is_over, cx.now);
        }
        if let Some(sitting) = self.sitting.as_mut().filter(|_| !cx.attended) {
            sitting.table.let_go();
        }
    }

    /// Poses the next exercise if it is wanted and made, and asks for the one after.
    fn supply(&mut self, state: &TrainingState, cx: &mut Cx) {
        let is_due = |ahead: &mut Ahead| self.wants_next && matches!(ahead, Ahead::Made(_));
        if let Some(Ahead::Made(exercise)) = self.ahead.take_if(is_due) {
            self.right = self.right_so_far();
            let sitting = self.sitting.insert(Sitting::new(*exercise));
            self.clicked_at.take().into_iter().for_each(|ms| sitting.table.expect_echo(ms));
            (self.wants_next, self.change, self.posed) = (false, None, self.posed + 1);
            cx.out.cue(Cue::Cut);
        }
        if self.ahead.is_some() {
            return;
        }
        if let Source::Mistakes(mistakes) = &mut self.source {
            self.ahead = mistakes.ask(state, cx).map(|_request| Ahead::Asked { _request });
            match mistakes.instead.filter(|_| mistakes.count() == 0) {
                Some(theme) => self.source = Source::Rated(Some(theme)),
                None => return self.is_over = self.wants_next && mistakes.is_spent(),
            }
        }
        let progress = &state.progress;
        if let Source::Lesson { theme, run: run @ None } = &mut self.source {
            match progress.theme(*theme) {
                known if known.is_mastered() => self.source = Source::Rated(Some(*theme)),
                known => *run = Some(known.run),
            }
        }
        let order = match (self.theme(), &mut self.source) {
            (_, Source::Rush(sprint)) => sprint.order(progress.best_rush(), cx),
            (Some(theme), _) => progress.next_puzzle_of(theme, cx.seeds.draw()),
            (None, _) => progress.next_puzzle(cx.now.wall, cx.seeds.draw()),
        };
        let _request = cx.compute(Job::Exercise(Recipe::Dealt(order)));
        self.ahead = Some(Ahead::Asked { _request });
    }

    fn right_so_far(&self) -> usize {
        let first_try = self.sitting.as_ref().and_then(|it| it.attempt().first_try());
        self.right + usize::from(first_try == Some(FirstTry::Right))
    }

    fn on_screen(&self) -> Option<&Sitting> {
        let is_to_come = matches!(&self.source, Source::Rush(sprint) if !sprint.has_begun());
        self.sitting.as_ref().filter(|_| !self.is_over && !is_to_come)
    }

    pub fn board(&self, profile: &Profile) -> Option<BoardView<'_>> {
        let sitting = self.on_screen()?;
        Some(match &self.source {
            Source::Rush(sprint) if sprint.hides(sitting) => {
                BoardView { hidden: true, ..BoardView::of(sitting.attempt().board()) }
            }
            _ => sitting.board(profile.settings()),
        })
    }

    pub fn view(&self, now: Now, profile: &Profile) -> SeriesView<'_> {
        let kind = match &self.source {
            Source::Rated(theme) => SeriesKind::Rated(*theme),
            Source::Lesson { theme, run } => {
                let (run, next) = (run.unwrap_or(0), self.next_lesson(profile));
                SeriesKind::Lesson { theme: *theme, run, next }
            }
            Source::Mistakes(mistakes) => {
                SeriesKind::Mistakes { count: mistakes.count(), right: self.right_so_far() }
            }
            Source::Rush(sprint) => sprint.figures(now),
        };
        let Self { is_over, posed, change, .. } = *self;
        SeriesView { kind, sitting: self.on_screen(), is_over, posed, change }
    }
}
