use super::marks::Marks;
use super::panel::Panel;
use super::request::Request;
use super::story_pager::StoryPager;
use crate::app::controller::protocol::{ExplainedHint, Input};
use crate::coach::{Hint, HintKind};
use crate::deduce::in_order;
use crate::game::Game;

/// A hint on screen: first where to look, then its story, then the move.
#[derive(Debug)]
pub(crate) struct HintPager {
    pub hint: Hint,
    pub pager: StoryPager,
    only_where: bool,
}

impl HintPager {
    pub fn new(ExplainedHint { mut hint, story }: ExplainedHint, tells_at_once: bool) -> Self {
        // Following a hint opens just what its pages have ticked.
        if hint.kind == HintKind::Safe {
            hint.safe = in_order(story.certain_pages().flat_map(|page| page.safe.iter().copied()));
        }
        // A guess leaves nothing to find, and a mine count's first page is its own nudge.
        let has_a_place = hint.kind != HintKind::Guess && !hint.reason.uses_total();
        Self { only_where: has_a_place && !tells_at_once, hint, pager: StoryPager::new(story) }
    }

    pub fn is_told(&self) -> bool {
        !self.only_where && self.pager.is_at_its_end()
    }

    pub fn allows(&self, input: &Input) -> bool {
        match input {
            Input::NextPage => !self.is_told(),
            Input::FollowProvenHint => self.is_told() && self.hint.kind != HintKind::Guess,
            Input::FollowHint => self.is_told(),
            Input::Lesson => !self.only_where,
            _ => !self.only_where && self.pager.allows(input),
        }
    }

    pub fn lesson(&self) -> Request {
        self.pager.lesson()
    }

    pub fn turn_page(&mut self, input: &Input, game: &Game) {
        if !std::mem::take(&mut self.only_where) {
            self.pager.handle(input, game);
        }
    }

    pub fn marks(&self, game: &Game) -> Marks {
        match self.only_where {
            true => Marks::where_to_look(self.pager.story(), game.level().size()),
            false => self.pager.marks(),
        }
    }

    pub fn panel(&self) -> Panel<'_> {
        match self.only_where {
            true => Panel::Where(&self.hint),
            false => Panel::Why(&self.hint, &self.pager),
        }
    }
}
