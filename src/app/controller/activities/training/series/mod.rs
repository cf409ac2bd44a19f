//! One exercise after another, each made while the one before is being solved.

mod scoring;

use super::Navigation;
use super::mistakes::Mistakes;
use super::puzzle_session::{PuzzlePhase, PuzzleSession};
use super::rush_run::RushRun;
use super::view::{SeriesKind, SeriesView};
use crate::app::controller::protocol::{
    Cue, Exercise, ExerciseSpec, Input, Job, Now, Pending, Reply, TrainingChoice,
};
use crate::app::controller::shared::{BoardView, Copyable, Cx, Profile};
use crate::app::store::TrainingState;
use crate::app::training::{FirstTry, PuzzleSpec, RUN_TO_LEARN};
use crate::deduce::Theme;

/// Rated puzzles come so many at a time.
pub const PUZZLES_IN_A_ROUND: usize = 10;

#[derive(Debug)]
pub(super) enum PuzzleSource {
    Rated(Option<Theme>),
    /// Until `run` are right in a row. It starts from the stored run, once that is known.
    Lesson {
        theme: Theme,
        run: Option<u8>,
    },
    Mistakes(Mistakes),
    Rush(Box<RushRun>),
}

#[derive(Debug)]
enum Ahead {
    Asked { _request: Pending },
    Made(Box<Exercise>),
}

#[derive(Debug)]
pub(super) struct PuzzleSeries {
    source: PuzzleSource,
    /// The last one stays on screen until the next is there.
    session: Option<PuzzleSession>,
    ahead: Option<Ahead>,
    wants_next: bool,
    is_over: bool,
    /// The themes of the exercises so far.
    posed: Vec<Theme>,
    right: usize,
    /// What the puzzle on screen did to the rating.
    change: Option<i32>,
    /// What all of them did to it.
    total_change: i32,
    misses: Vec<PuzzleSpec>,
    /// A click on what the first board is about to cover.
    clicked_at: Option<u64>,
}

impl PuzzleSeries {
    pub fn new(source: PuzzleSource) -> Self {
        Self {
            source,
            session: None,
            ahead: None,
            wants_next: true,
            is_over: false,
            posed: Vec::new(),
            right: 0,
            change: None,
            total_change: 0,
            misses: Vec::new(),
            clicked_at: None,
        }
    }

    /// The theme, if the player chose one.
    pub fn theme(&self) -> Option<Theme> {
        match self.source {
            PuzzleSource::Rated(theme) => theme,
            PuzzleSource::Lesson { theme, .. } => Some(theme),
            PuzzleSource::Mistakes(_) | PuzzleSource::Rush(_) => None,
        }
    }

    /// The lesson that goes with what is on screen. An open puzzle does not give its theme away.
    fn lesson(&self) -> Option<Theme> {
        let session = self.session.as_ref()?;
        self.theme().or(match session.phase() {
            PuzzlePhase::Seeking => None,
            PuzzlePhase::Nudged { theme, .. } => Some(*theme),
            _ => Some(session.attempt().puzzle().theme()),
        })
    }

    pub fn allows(&self, input: &Input) -> bool {
        match (input, &self.source) {
            (Input::GoOn | Input::Proceed, _) if self.is_over => true,
            (Input::Practise, PuzzleSource::Lesson { .. }) if self.is_over => true,
            (Input::Practise, _) if self.is_over => !self.misses.is_empty(),
            _ if self.is_over => false,
            (_, PuzzleSource::Rush(rush_run)) => rush_run.allows(input),
            _ if self.wants_next => false,
            (Input::Lesson, _) => self.lesson().is_some(),
            _ => self.session.as_ref().is_some_and(|session| session.allows(input)),
        }
    }

    pub fn handle(&mut self, input: &Input, cx: &mut Cx) -> Option<Navigation> {
        if self.is_over {
            let is_stray = *input == Input::Proceed
                && matches!(&self.source, PuzzleSource::Rush(rush_run) if rush_run.has_just_ended(cx.now));
            return (!is_stray).then(|| self.what_next(input, cx.profile));
        }
        if let PuzzleSource::Rush(rush_run) = &mut self.source {
            let navigation = rush_run.handle(input, self.session.as_mut(), cx);
            self.is_over = rush_run.has_ended();
            self.count_first_try(cx);
            return navigation;
        }
        let lesson = self.lesson();
        let Some(session) = &mut self.session else { return Some(Navigation::Leave) };

        match (if *input == Input::Proceed { &Input::GoOn } else { input }, session.phase()) {
            (Input::Dismiss, PuzzlePhase::Seeking | PuzzlePhase::Done) => {
                return Some(Navigation::Leave);
            }
            (Input::Lesson, _) => {
                // The reply would reach whatever covers this series.
                self.ahead.take_if(|ahead| matches!(ahead, Ahead::Asked { .. }));
                return lesson.map(Navigation::LookUp);
            }
            (Input::GoOn, PuzzlePhase::Done) => return self.go_on(),
            (input, _) => session.handle(input, cx),
        }
        self.count_first_try(cx);
        None
    }

    fn go_on(&mut self) -> Option<Navigation> {
        match &self.source {
            PuzzleSource::Lesson { run: Some(RUN_TO_LEARN..), .. } => self.is_over = true,
            PuzzleSource::Rated(_) if self.posed.len() >= PUZZLES_IN_A_ROUND => self.is_over = true,
            // A single exercise needs no summing up.
            PuzzleSource::Mistakes(mistakes) if mistakes.count() == 1 => {
                return Some(Navigation::Leave);
            }
            _ => self.wants_next = true,
        }
        None
    }

    fn what_next(&self, input: &Input, profile: &Profile) -> Navigation {
        match (input, &self.source) {
            (Input::Dismiss, _) | (_, PuzzleSource::Mistakes(_)) => Navigation::Leave,
            (Input::Practise, PuzzleSource::Rated(_) | PuzzleSource::Rush(_)) => {
                Navigation::Retry(self.misses.clone())
            }
            (Input::Practise, _) | (_, PuzzleSource::Rated(_)) => {
                Navigation::Become(TrainingChoice::Puzzles(self.theme()))
            }
            (_, PuzzleSource::Rush(_)) => Navigation::Become(TrainingChoice::Rush),
            _ => Navigation::Become(
                self.next_lesson(profile)
                    .map_or(TrainingChoice::Puzzles(None), TrainingChoice::Lesson),
            ),
        }
    }

    /// The first that is not learnt, from this one on and then from the start.
    fn next_lesson(&self, profile: &Profile) -> Option<Theme> {
        let (own, progress) = (self.theme()?, &profile.training()?.progress);
        let left = Theme::ALL.into_iter().filter(|&it| it != own && !progress.theme(it).learnt);
        left.min_by_key(|&theme| theme < own)
    }

    pub fn answer(&mut self, reply: Reply, _: &mut Cx) {
        let mut exercise = None;
        match (reply, &mut self.source) {
            (Reply::Replay(record), PuzzleSource::Mistakes(mistakes)) => mistakes.loaded(record),
            (reply, source) => {
                if let Reply::Exercise(made) = reply {
                    exercise = made;
                }
                if let PuzzleSource::Mistakes(mistakes) = source {
                    mistakes.made(exercise.as_deref_mut());
                }
            }
        }
        self.ahead = exercise.map(Ahead::Made);
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        let PuzzleSource::Rush(rush_run) = &self.source else { return None };
        rush_run.wakeup(now)
    }

    pub fn catch_up(&mut self, cx: &mut Cx) {
        if let PuzzleSource::Rush(rush_run) = &mut self.source {
            self.wants_next |= rush_run.catch_up(cx.now);
            self.is_over = rush_run.has_ended();
        }
    }

    pub fn settle(&mut self, cx: &mut Cx) {
        if cx.by_click && self.session.is_none() {
            self.clicked_at = Some(cx.now.ms);
        }
        if let Some(state) = cx.profile.training().filter(|_| !self.is_over) {
            self.supply(state, cx);
        }
        if let PuzzleSource::Rush(rush_run) = &mut self.source {
            rush_run.run(cx.attended && !self.wants_next && !self.is_over, cx.now);
        }
        if let Some(session) = self.session.as_mut().filter(|_| !cx.attended) {
            session.table.let_go();
        }
    }

    /// Poses the next exercise if it is wanted and made, and asks for the one after.
    fn supply(&mut self, state: &TrainingState, cx: &mut Cx) {
        let is_due = |ahead: &mut Ahead| self.wants_next && matches!(ahead, Ahead::Made(_));
        if let Some(Ahead::Made(exercise)) = self.ahead.take_if(is_due) {
            self.right = self.right_so_far();
            self.posed.push(exercise.puzzle.theme());
            let session = self.session.insert(PuzzleSession::new(*exercise));
            if let Some(ms) = self.clicked_at.take() {
                session.table.ignore_double_click(ms);
            }
            (self.wants_next, self.change) = (false, None);
            cx.out.cue(Cue::Cut);
        }
        if self.ahead.is_some() {
            return;
        }
        if let PuzzleSource::Mistakes(mistakes) = &mut self.source {
            self.ahead = mistakes.ask(state, cx).map(|_request| Ahead::Asked { _request });
            match mistakes.instead.filter(|_| mistakes.count() == 0) {
                Some(theme) => self.source = PuzzleSource::Rated(Some(theme)),
                None => {
                    self.is_over = self.wants_next && mistakes.is_spent();
                    return;
                }
            }
        }
        let progress = &state.progress;
        if let PuzzleSource::Lesson { theme, run: run @ None } = &mut self.source {
            *run = Some(progress.theme(*theme).run % RUN_TO_LEARN);
        }
        let spec = match &mut self.source {
            PuzzleSource::Rush(rush_run) => {
                ExerciseSpec::Dealt(rush_run.order(progress.best_rush(), cx))
            }
            &mut PuzzleSource::Lesson { theme, run } => {
                let is_open =
                    self.session.as_ref().is_some_and(|it| it.attempt().first_try().is_none());
                ExerciseSpec::Lesson {
                    theme,
                    run: run.unwrap_or(0) + u8::from(is_open),
                    seed: cx.seeds.draw(),
                }
            }
            &mut PuzzleSource::Rated(Some(theme)) => {
                ExerciseSpec::Dealt(progress.next_puzzle_of(theme, cx.seeds.draw()))
            }
            _ => {
                ExerciseSpec::Dealt(progress.next_puzzle(cx.now.wall, &self.posed, cx.seeds.draw()))
            }
        };
        let _request = cx.compute(Job::Exercise(spec));
        self.ahead = Some(Ahead::Asked { _request });
    }

    fn right_so_far(&self) -> usize {
        let first_try = self.session.as_ref().and_then(|it| it.attempt().first_try());
        self.right + usize::from(first_try == Some(FirstTry::Right))
    }

    fn on_screen(&self) -> Option<&PuzzleSession> {
        let is_to_come =
            matches!(&self.source, PuzzleSource::Rush(rush_run) if !rush_run.has_begun());
        self.session.as_ref().filter(|_| !self.is_over && !is_to_come)
    }

    /// The exercise as it was posed. Rush has no time for it, and hides its puzzle in a pause.
    pub fn copyable(&self) -> Option<Copyable<'_>> {
        let session = self.on_screen().filter(|_| !matches!(self.source, PuzzleSource::Rush(_)))?;
        Some(Copyable::Position(session.attempt().puzzle().game()))
    }

    pub fn board(&self, profile: &Profile) -> Option<BoardView<'_>> {
        let session = self.on_screen()?;
        Some(match &self.source {
            PuzzleSource::Rush(rush_run) if rush_run.hides(session) => {
                BoardView { hidden: true, ..BoardView::of(session.attempt().board()) }
            }
            _ => session.board(profile.settings()),
        })
    }

    pub fn view(&self, now: Now, profile: &Profile) -> SeriesView<'_> {
        let kind = match &self.source {
            PuzzleSource::Rated(theme) => SeriesKind::Rated {
                theme: *theme,
                right: self.right_so_far(),
                change: self.total_change,
            },
            PuzzleSource::Lesson { theme, run } => {
                let (run, next) = (run.unwrap_or(0), self.next_lesson(profile));
                SeriesKind::Lesson { theme: *theme, run, next }
            }
            PuzzleSource::Mistakes(mistakes) => {
                SeriesKind::Mistakes { count: mistakes.count(), right: self.right_so_far() }
            }
            PuzzleSource::Rush(rush_run) => rush_run.figures(now),
        };
        let (Self { is_over, change, .. }, posed) = (self, self.posed.len());
        SeriesView {
            kind,
            session: self.on_screen(),
            is_over: *is_over,
            posed,
            change: *change,
            misses: self.misses.len(),
        }
    }
}
