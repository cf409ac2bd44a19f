//! Lessons, puzzles, Rush and the player's own mistakes.
//!
//! This file keeps the way back: each station covers the one that it was chosen from.

mod exercise;
mod mistakes;
mod series;
mod sitting;
mod sprint;
mod view;
mod walk;

use std::sync::Arc;

use super::activity::{Activity, Cx, Go};
use super::scene::View;
use super::{BoardView, ClockView, Cue, Input, Now, Panel, Profile, Reply, Stride};
use crate::app::training::Drill;
use crate::board::Level;
use crate::deduce::Theme;
use crate::game::Game;
use crate::record::Record;
pub use exercise::{Blunder, Exercise, Recipe};
use mistakes::Mistakes;
use series::{Series, Source};
pub use sitting::{Sitting, Stance};
pub use view::{Overview, SeriesKind, SeriesView, TrainingView};
pub use walk::{Beat, Walk};

/// What the player can choose to train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The Train screen.
    Overview,
    /// What that screen recommends.
    Advised,
    Trends,
    Lesson(Theme),
    /// Rated and endless, of one theme or of all.
    Puzzles(Option<Theme>),
    Mistakes,
    Rush,
}

/// Why training opens.
#[derive(Debug)]
pub(super) enum Purpose {
    Course(Course),
    /// The positions before these moves. If none has a safe cell, puzzles of the theme `instead`.
    Moves {
        record: Arc<Record>,
        moves: Vec<usize>,
        instead: Option<Theme>,
    },
}

#[derive(Debug)]
enum Station {
    Overview,
    Trends,
    Lesson(Theme, Walk),
    Series(Box<Series>),
}

/// Where a station sends the player.
enum Turn {
    Leave,
    /// A lesson, which leads back here.
    LookUp(Theme),
    Become(Course),
}

#[derive(Debug)]
pub(super) struct Training {
    station: Station,
    beneath: Vec<Station>,
    /// Stands in for the board on screens that have none.
    no_board: Game,
}

impl Training {
    pub fn new(purpose: Purpose, profile: &Profile, now: Now) -> Self {
        let station = match purpose {
            Purpose::Course(course) => Station::new(course, profile, now),
            Purpose::Moves { record, moves, instead } => {
                Station::of(Source::Mistakes(Mistakes::of_game(record, &moves, instead, profile)))
            }
        };
        Self { station, beneath: Vec::new(), no_board: Game::unlaid(Level::BEGINNER) }
    }

    pub fn screen<'a>(&'a self, now: Now, profile: &'a Profile) -> TrainingView<'a> {
        match &self.station {
            Station::Overview => TrainingView::Overview(Overview::of(profile, now)),
            Station::Trends => TrainingView::Trends,
            Station::Lesson(theme, walk) => TrainingView::Lesson(*theme, walk),
            Station::Series(series) => TrainingView::Series(series.view(now, profile)),
        }
    }

    /// A choice from the menu or the Train screen leads back to that screen at most.
    fn choose(&mut self, course: Course, cx: &mut Cx) {
        let left = std::mem::replace(&mut self.station, Station::new(course, cx.profile, cx.now));
        self.beneath.push(left);
        self.beneath.retain(|it| matches!(it, Station::Overview) && course != Course::Overview);
        cx.out.cue(Cue::Cut);
    }

    fn take(&mut self, turn: Option<Turn>, cx: &mut Cx) {
        let Some(turn) = turn else { return };
        match turn {
            Turn::Leave => match self.beneath.pop() {
                Some(station) => self.station = station,
                None => cx.out.go(Go::Back),
            },
            Turn::LookUp(theme) => {
                let lesson = Station::new(Course::Lesson(theme), cx.profile, cx.now);
                self.beneath.push(std::mem::replace(&mut self.station, lesson));
            }
            Turn::Become(course) => self.station = Station::new(course, cx.profile, cx.now),
        }
        cx.out.cue(Cue::Cut);
    }

    /// From a lesson's picture to its puzzles, which may be waiting underneath.
    fn practise(&mut self, theme: Theme, cx: &mut Cx) {
        match self.beneath.last() {
            Some(Station::Series(series)) if series.theme() == Some(theme) => {
                self.take(Some(Turn::Leave), cx);
            }
            _ => self.station = Station::of(Source::Lesson { theme, run: None }),
        }
    }
}

impl Station {
    fn new(course: Course, profile: &Profile, now: Now) -> Self {
        match course {
            Course::Overview => Self::Overview,
            Course::Advised => {
                let drill = Overview::of(profile, now).map(|it| it.advice().drill);
                let advised = drill.map_or(Course::Overview, |drill| match drill {
                    Drill::Lesson(theme) => Course::Lesson(theme),
                    Drill::Theme(theme) => Course::Puzzles(Some(theme)),
                    Drill::Mistakes => Course::Mistakes,
                    Drill::Puzzles => Course::Puzzles(None),
                });
                Self::new(advised, profile, now)
            }
            Course::Trends => Self::Trends,
            Course::Lesson(theme) => Self::Lesson(theme, Walk::through_lesson(theme)),
            Course::Puzzles(theme) => Self::of(Source::Rated(theme)),
            Course::Mistakes => Self::of(Source::Mistakes(Mistakes::waiting())),
            Course::Rush => Self::of(Source::Rush(Box::default())),
        }
    }

    fn of(source: Source) -> Self {
        Self::Series(Box::new(Series::new(source)))
    }
}

impl Activity for Training {
    fn allows(&self, input: &Input, profile: &Profile) -> bool {
        match (&self.station, input) {
            (_, Input::Leave) => true,
            (Station::Overview, Input::OpenAtCursor) => profile.training().is_some(),
            (Station::Overview | Station::Trends, _) => false,
            (Station::Lesson(..), Input::GoOn | Input::OpenAtCursor | Input::Practise) => true,
            (Station::Lesson(..), Input::MoveCursor(Stride::Left | Stride::Right)) => true,
            (Station::Lesson(_, walk), _) => walk.allows(input),
            (Station::Series(series), _) => series.allows(input),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (&mut self.station, input) {
            (_, Input::Train(course)) => self.choose(course, cx),
            (Station::Series(series), input) if input != Input::Leave => {
                let turn = series.handle(&input, cx);
                self.take(turn, cx);
            }
            (_, Input::Leave | Input::Dismiss) => self.take(Some(Turn::Leave), cx),
            (Station::Lesson(theme, walk), input) => match input {
                Input::MoveCursor(Stride::Left) => walk.handle(&Input::PageBack),
                Input::GoOn | Input::OpenAtCursor | Input::Practise
                    if walk.is_at_its_end() || input == Input::Practise =>
                {
                    let theme = *theme;
                    self.practise(theme, cx);
                }
                Input::PageBack | Input::WhyMines => walk.handle(&input),
                _ => walk.handle(&Input::Hint),
            },
            _ => self.choose(Course::Advised, cx),
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        if let Station::Series(series) = &mut self.station {
            series.answer(reply, cx);
        }
    }

    fn wakeup(&self, now: Now, _: &Profile) -> Option<u64> {
        if let Station::Series(series) = &self.station { series.wakeup(now) } else { None }
    }

    fn tick(&mut self, _: &mut Cx) {}

    fn catch_up(&mut self, cx: &mut Cx) {
        if let Station::Series(series) = &mut self.station {
            series.catch_up(cx);
        }
    }

    fn settle(&mut self, cx: &mut Cx) {
        if let Station::Series(series) = &mut self.station {
            series.settle(cx);
        }
    }

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> View<'a> {
        let board = match &self.station {
            Station::Overview | Station::Trends => None,
            Station::Lesson(_, walk) => Some(walk.board()),
            Station::Series(series) => series.board(profile),
        };
        View {
            board: board.unwrap_or_else(|| BoardView::of(&self.no_board)),
            clock: ClockView { elapsed_ms: 0, left_ms: None },
            panel: Panel::Training,
            standing: None,
            race: None,
        }
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        None
    }
}
