//! A lesson's examples. Each can be tried before it is explained, at no cost.

use super::puzzle_session::PuzzleSession;
use super::view::TrainingView;
use super::walkthrough::{SlideKind, Walkthrough};
use crate::app::controller::protocol::{Cue, Input, Stride};
use crate::app::controller::shared::{BoardView, Cx};
use crate::app::store::Settings;
use crate::app::training::{self, Puzzle};
use crate::deduce::Theme;

#[derive(Debug)]
pub(super) struct Lesson {
    pub theme: Theme,
    examples: Vec<Puzzle>,
    walk: Walkthrough,
    /// While an example is bare.
    trial: Option<PuzzleSession>,
}

impl Lesson {
    /// At this step, from 0.
    pub fn new(theme: Theme, step: u8) -> Self {
        let examples = training::examples(theme);
        let mut lesson = Self {
            theme,
            walk: Walkthrough::through_lesson(theme, &examples),
            examples,
            trial: None,
        };
        lesson.walk.go_to(step.into());
        lesson.renew_trial();
        lesson
    }

    fn renew_trial(&mut self) {
        self.trial = match *self.walk.kind() {
            SlideKind::Bare { example } => {
                Some(PuzzleSession::of_example(self.examples[example].clone()))
            }
            _ => None,
        };
    }

    /// The step on screen, from 0.
    pub fn step(&self) -> u8 {
        self.walk.place().0 as u8 - 1
    }

    pub fn steps(&self) -> u8 {
        self.walk.place().1 as u8
    }

    /// Once the cell cursor is up, Enter and the arrows are meant for the example.
    fn has_cursor(&self, settings: &Settings) -> bool {
        self.trial
            .as_ref()
            .is_some_and(|trial| trial.is_open() && trial.table.has_keyed_cell(settings))
    }

    pub fn allows(&self, input: &Input, settings: &Settings) -> bool {
        match input {
            Input::Proceed => !self.has_cursor(settings),
            Input::GoOn | Input::Skip | Input::MoveCursor(Stride::Left | Stride::Right) => true,
            _ if input.is_at_the_board() => self.trial.is_some(),
            _ => self.walk.allows(input),
        }
    }

    /// Tells whether the player has gone on to the puzzles.
    pub fn handle(&mut self, input: &Input, cx: &mut Cx) -> bool {
        let pages = !self.has_cursor(cx.profile.settings());
        let page = match input {
            Input::Skip => return true,
            Input::GoOn | Input::Proceed if self.walk.is_at_its_end() => return true,
            Input::GoOn | Input::Proceed => &Input::NextPage,
            Input::MoveCursor(Stride::Right) if pages => &Input::NextPage,
            Input::MoveCursor(Stride::Left) if pages => &Input::PageBack,
            _ if input.is_at_the_board() => {
                if let Some(trial) = &mut self.trial {
                    trial.handle(input, cx);
                }
                return false;
            }
            _ => input,
        };
        self.walk.handle(page);
        self.renew_trial();
        cx.out.cue(Cue::Cut);
        false
    }

    pub fn let_go(&mut self) {
        if let Some(trial) = &mut self.trial {
            trial.table.let_go();
        }
    }

    pub fn board(&self, settings: &Settings) -> BoardView<'_> {
        self.trial.as_ref().map_or_else(|| self.walk.board(), |trial| trial.board(settings))
    }

    pub fn view(&self) -> TrainingView<'_> {
        TrainingView::Lesson(self.theme, &self.walk, self.trial.as_ref())
    }
}
