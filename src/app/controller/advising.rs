use super::activity::Go;
use super::{Advice, Input, Marks, Panel, Telling};
use crate::coach::{Hint, HintKind};
use crate::game::Game;

/// A hint on screen: first where to look, then its story, then the move.
#[derive(Debug)]
pub(super) struct Advising {
    pub hint: Hint,
    pub telling: Telling,
    only_where: bool,
}

impl Advising {
    pub fn new(Advice { hint, story }: Advice, tells_at_once: bool) -> Self {
        // A guess leaves nothing to find, and a mine count's first page is its own nudge.
        let has_a_place = hint.kind != HintKind::Guess && !hint.reason.uses_total();
        Self { only_where: has_a_place && !tells_at_once, hint, telling: Telling::new(story) }
    }

    pub fn is_told(&self) -> bool {
        !self.only_where && self.telling.is_at_its_end()
    }

    pub fn allows(&self, input: &Input) -> bool {
        match input {
            // Tapping H must never lose a game: a guess is the player's own decision.
            Input::Hint => !self.is_told() || self.hint.kind != HintKind::Guess,
            Input::FollowHint => self.is_told(),
            Input::Lesson => !self.only_where,
            _ => !self.only_where && self.telling.allows(input),
        }
    }

    pub fn lesson(&self) -> Go {
        self.telling.lesson()
    }

    pub fn turn_page(&mut self, input: &Input, game: &Game) {
        if !std::mem::take(&mut self.only_where) {
            self.telling.handle(input, game);
        }
    }

    pub fn marks(&self, game: &Game) -> Marks {
        match self.only_where {
            true => Marks::where_to_look(&self.hint, game.level().size()),
            false => self.telling.marks(),
        }
    }

    pub fn panel(&self) -> Panel<'_> {
        match self.only_where {
            true => Panel::Where(&self.hint),
            false => Panel::Why(&self.hint, &self.telling),
        }
    }
}
