//! What the shell asks before a request that would cost the player something.
//!
//! The request waits in the question with all that it would change, so declining changes nothing.

use super::Controller;
use super::protocol::{AnalysisPosition, Effect, Input};
use super::shared::{Cost, NextGame, Request};
use crate::record::Unranked;

#[derive(Debug)]
pub(super) enum Question {
    Leave(NextGame),
    Forfeit(NextGame),
    Analyse(Box<AnalysisPosition>),
    Quit,
}

impl Question {
    pub fn cost(&self) -> Cost {
        match self {
            Self::Leave(_) => Cost::Game,
            Self::Forfeit(_) => Cost::OnlyTry,
            Self::Analyse(_) => Cost::Ranking,
            Self::Quit => Cost::UnsavedResult,
        }
    }

    /// These say no and do nothing else. Any other request takes the question's place.
    pub fn is_declined_by(input: &Input) -> bool {
        matches!(input, Input::Dismiss | Input::TogglePause | Input::Proceed)
            || input.is_at_the_board()
    }
}

impl Controller {
    pub(super) fn ask(&mut self, question: Question) {
        (self.dialog, self.question) = (None, Some(question));
        self.notices.drop_fleeting();
    }

    pub(super) fn confirm(&mut self, question: Question) {
        if let Some(notice) = self.notices.take_first_of_several() {
            self.out.request(Request::Notify(notice));
        }
        match question {
            Question::Leave(next) | Question::Forfeit(next) => self.start(next),
            Question::Quit => self.out.push(Effect::Quit),
            Question::Analyse(position) => {
                self.with_play(|play, cx| play.unrank(Unranked::Odds, cx));
                self.analyse(*position);
            }
        }
    }

    /// A click on the hidden board was not aimed at a cell, and nor is its double.
    pub(super) fn decline(&mut self, input: &Input) {
        self.notices.take_first_of_several();
        self.by_click |= input.is_at_the_board();
    }
}
