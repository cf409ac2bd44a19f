//! Lessons, puzzles, Rush and the player's own mistakes.
//!
//! This file keeps the way back: each screen covers the one that it was chosen from.

mod lesson;
mod mistakes;
mod puzzle_session;
mod rush_run;
mod series;
mod view;
mod walkthrough;

use std::sync::Arc;

use crate::app::controller::protocol::{Cue, Input, Now, Reply, TrainingChoice};
use crate::app::controller::shared::{
    Activity, ActivityView, BoardView, ClockView, Copyable, Cx, Panel, Profile, Request,
    TrainingEntry,
};
use crate::app::training::{Drill, ProgressEvent, PuzzleSpec};
use crate::board::Level;
use crate::deduce::Theme;
use crate::game::Game;
use crate::record::Record;
use lesson::Lesson;
use mistakes::Mistakes;
pub use puzzle_session::{PuzzlePhase, PuzzleSession};
pub use series::PUZZLES_IN_A_ROUND;
use series::{PuzzleSeries, PuzzleSource};
pub use view::{Overview, SeriesKind, SeriesView, TrainingView};
pub use walkthrough::{SlideKind, Walkthrough};

#[derive(Debug)]
enum TrainingScreen {
    Overview,
    Lesson(Box<Lesson>),
    Series(Box<PuzzleSeries>),
}

/// Where a screen sends the player.
enum Navigation {
    Leave,
    /// A lesson, which leads back here.
    LookUp(Theme),
    Become(TrainingChoice),
    Retry(Vec<PuzzleSpec>),
}

#[derive(Debug)]
pub(crate) struct Training {
    screen: TrainingScreen,
    beneath: Vec<TrainingScreen>,
    /// Stands in for the board on screens that have none.
    no_board: Game,
}

impl Training {
    pub fn new(purpose: TrainingEntry, profile: &Profile, now: Now) -> Self {
        let screen = match purpose {
            // Whoever comes from a hint wants the explanation.
            TrainingEntry::Chosen(TrainingChoice::Lesson(theme)) => {
                TrainingScreen::explaining(theme)
            }
            TrainingEntry::Chosen(choice) => TrainingScreen::new(choice, profile, now),
            TrainingEntry::Moves { record, moves, instead } => TrainingScreen::of(
                PuzzleSource::Mistakes(Mistakes::of_game(record, &moves, instead, profile)),
            ),
        };
        Self { screen, beneath: Vec::new(), no_board: Game::unlaid(Level::BEGINNER) }
    }

    pub fn screen<'a>(&'a self, now: Now, profile: &'a Profile) -> TrainingView<'a> {
        match &self.screen {
            TrainingScreen::Overview => TrainingView::Overview(Overview::of(profile, now)),
            TrainingScreen::Lesson(lesson) => lesson.view(),
            TrainingScreen::Series(series) => TrainingView::Series(series.view(now, profile)),
        }
    }

    /// A choice from the menu or the Train screen leads back to that screen at most.
    fn choose(&mut self, choice: TrainingChoice, cx: &mut Cx) {
        let left =
            std::mem::replace(&mut self.screen, TrainingScreen::new(choice, cx.profile, cx.now));
        self.beneath.push(left);
        self.beneath.retain(|it| {
            matches!(it, TrainingScreen::Overview) && choice != TrainingChoice::Overview
        });
        cx.out.cue(Cue::Cut);
    }

    fn take(&mut self, navigation: Option<Navigation>, cx: &mut Cx) {
        let Some(navigation) = navigation else { return };
        match navigation {
            Navigation::Leave => match self.beneath.pop() {
                Some(screen) => self.screen = screen,
                None => cx.out.request(Request::Back),
            },
            Navigation::LookUp(theme) => {
                let lesson = TrainingScreen::explaining(theme);
                self.beneath.push(std::mem::replace(&mut self.screen, lesson));
            }
            Navigation::Retry(specs) => {
                self.screen =
                    TrainingScreen::of(PuzzleSource::Mistakes(Mistakes::of_puzzles(specs)))
            }
            Navigation::Become(choice) => {
                self.screen = TrainingScreen::new(choice, cx.profile, cx.now)
            }
        }
        cx.out.cue(Cue::Cut);
    }

    /// From a lesson's picture to its puzzles, which may be waiting underneath.
    fn practise(&mut self, theme: Theme, cx: &mut Cx) {
        match self.beneath.last() {
            Some(TrainingScreen::Series(series)) if series.theme() == Some(theme) => {
                self.take(Some(Navigation::Leave), cx);
            }
            _ => self.screen = TrainingScreen::of(PuzzleSource::Lesson { theme, run: None }),
        }
    }
}

impl TrainingScreen {
    fn new(choice: TrainingChoice, profile: &Profile, now: Now) -> Self {
        match choice {
            TrainingChoice::Overview => Self::Overview,
            TrainingChoice::Advised => {
                let drill = Overview::of(profile, now).map(|it| it.advice().drill);
                let advised = drill.map_or(TrainingChoice::Overview, |drill| match drill {
                    Drill::Lesson(theme) => TrainingChoice::Lesson(theme),
                    Drill::Theme(theme) => TrainingChoice::Puzzles(Some(theme)),
                    Drill::Mistakes => TrainingChoice::Mistakes,
                    Drill::Puzzles => TrainingChoice::Puzzles(None),
                });
                Self::new(advised, profile, now)
            }
            TrainingChoice::Lesson(theme) => {
                let step =
                    profile.training().map_or(0, |state| state.progress.theme(theme).lesson_step);
                match Lesson::new(theme, step) {
                    lesson if step < lesson.steps() => Self::Lesson(lesson.into()),
                    _ => Self::of(PuzzleSource::Lesson { theme, run: None }),
                }
            }
            TrainingChoice::Puzzles(theme) => Self::of(PuzzleSource::Rated(theme)),
            TrainingChoice::Mistakes => Self::of(PuzzleSource::Mistakes(Mistakes::waiting())),
            TrainingChoice::Rush => Self::of(PuzzleSource::Rush(Box::default())),
        }
    }

    fn explaining(theme: Theme) -> Self {
        Self::Lesson(Lesson::new(theme, 0).into())
    }

    fn of(source: PuzzleSource) -> Self {
        Self::Series(Box::new(PuzzleSeries::new(source)))
    }
}

impl Activity for Training {
    fn allows(&self, input: &Input, profile: &Profile) -> bool {
        match (&self.screen, input) {
            (_, Input::Leave) => true,
            (TrainingScreen::Overview, Input::Proceed) => profile.training().is_some(),
            (TrainingScreen::Overview, _) => false,
            (TrainingScreen::Lesson(lesson), _) => lesson.allows(input, profile.settings()),
            (TrainingScreen::Series(series), _) => series.allows(input),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (&mut self.screen, input) {
            (_, Input::Train(choice)) => self.choose(choice, cx),
            (TrainingScreen::Series(series), input) if input != Input::Leave => {
                let navigation = series.handle(&input, cx);
                self.take(navigation, cx);
            }
            (_, Input::Leave | Input::Dismiss) => self.take(Some(Navigation::Leave), cx),
            (TrainingScreen::Lesson(lesson), input) => {
                let (theme, before) = (lesson.theme, lesson.step());
                let is_done = lesson.handle(&input, cx);
                let step = if is_done { lesson.steps() } else { lesson.step() };
                let is_looked_up = matches!(self.beneath.last(), Some(TrainingScreen::Series(_)));
                if step != before && !is_looked_up {
                    cx.out.request(Request::Trained(ProgressEvent::LessonStep { theme, step }));
                }
                if is_done {
                    self.practise(theme, cx);
                }
            }
            _ => self.choose(TrainingChoice::Advised, cx),
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        if let TrainingScreen::Series(series) = &mut self.screen {
            series.answer(reply, cx);
        }
    }

    fn wakeup(&self, now: Now, _: &Profile) -> Option<u64> {
        if let TrainingScreen::Series(series) = &self.screen { series.wakeup(now) } else { None }
    }

    fn tick(&mut self, _: &mut Cx) {}

    fn catch_up(&mut self, cx: &mut Cx) {
        if let TrainingScreen::Series(series) = &mut self.screen {
            series.catch_up(cx);
        }
    }

    fn settle(&mut self, cx: &mut Cx) {
        match &mut self.screen {
            TrainingScreen::Series(series) => series.settle(cx),
            TrainingScreen::Lesson(lesson) if !cx.attended => lesson.let_go(),
            _ => {}
        }
    }

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> ActivityView<'a> {
        let board = match &self.screen {
            TrainingScreen::Overview => None,
            TrainingScreen::Lesson(lesson) => Some(lesson.board(profile.settings())),
            TrainingScreen::Series(series) => series.board(profile),
        };
        ActivityView {
            board: board.unwrap_or_else(|| BoardView::of(&self.no_board)),
            clock: ClockView { elapsed_ms: 0, left_ms: None },
            panel: Panel::Training,
            standing: None,
            race: None,
        }
    }

    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        if let TrainingScreen::Series(series) = &self.screen { series.copyable() } else { None }
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        None
    }
}
