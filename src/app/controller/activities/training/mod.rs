//! Lessons, puzzles, Rush and the player's own mistakes.
//!
//! This file keeps the way back: each screen covers the one that it was chosen from.

mod mistakes;
mod puzzle_session;
mod rush_run;
mod series;
mod view;
mod walkthrough;

use std::sync::Arc;

use crate::app::controller::protocol::{Cue, Input, Now, Reply, Stride, TrainingChoice};
use crate::app::controller::shared::{
    Activity, ActivityView, BoardView, ClockView, Copyable, Cx, Panel, Profile, Request,
    TrainingEntry,
};
use crate::app::training::Drill;
use crate::board::Level;
use crate::deduce::Theme;
use crate::game::Game;
use crate::record::Record;
use mistakes::Mistakes;
pub use puzzle_session::{PuzzlePhase, PuzzleSession};
use series::{PuzzleSeries, PuzzleSource};
pub use view::{Overview, SeriesKind, SeriesView, TrainingView};
pub use walkthrough::{SlideKind, Walkthrough};

#[derive(Debug)]
enum TrainingScreen {
    Overview,
    Lesson(Theme, Walkthrough),
    Series(Box<PuzzleSeries>),
}

/// Where a screen sends the player.
enum Navigation {
    Leave,
    /// A lesson, which leads back here.
    LookUp(Theme),
    Become(TrainingChoice),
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
            TrainingScreen::Lesson(theme, walk) => TrainingView::Lesson(*theme, walk),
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
                let lesson = TrainingScreen::new(TrainingChoice::Lesson(theme), cx.profile, cx.now);
                self.beneath.push(std::mem::replace(&mut self.screen, lesson));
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
                Self::Lesson(theme, Walkthrough::through_lesson(theme))
            }
            TrainingChoice::Puzzles(theme) => Self::of(PuzzleSource::Rated(theme)),
            TrainingChoice::Mistakes => Self::of(PuzzleSource::Mistakes(Mistakes::waiting())),
            TrainingChoice::Rush => Self::of(PuzzleSource::Rush(Box::default())),
        }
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
            (TrainingScreen::Lesson(..), Input::GoOn | Input::Proceed | Input::Skip) => true,
            (TrainingScreen::Lesson(..), Input::MoveCursor(Stride::Left | Stride::Right)) => true,
            (TrainingScreen::Lesson(_, walk), _) => walk.allows(input),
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
            (TrainingScreen::Lesson(theme, walk), input) => match input {
                Input::MoveCursor(Stride::Left) => walk.handle(&Input::PageBack),
                Input::GoOn | Input::Proceed | Input::Skip
                    if walk.is_at_its_end() || input == Input::Skip =>
                {
                    let theme = *theme;
                    self.practise(theme, cx);
                }
                Input::PageBack | Input::WhyMines => walk.handle(&input),
                _ => walk.handle(&Input::NextPage),
            },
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
        if let TrainingScreen::Series(series) = &mut self.screen {
            series.settle(cx);
        }
    }

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> ActivityView<'a> {
        let board = match &self.screen {
            TrainingScreen::Overview => None,
            TrainingScreen::Lesson(_, walk) => Some(walk.board()),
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
