//! A story being read, page by page.

use super::marks::Marks;
use super::request::{Request, TrainingEntry};
use crate::app::controller::protocol::{Input, TrainingChoice};
use crate::coach::story::{Page, Story};
use crate::game::Game;

#[derive(Debug)]
pub struct StoryPager {
    story: Story,
    page: usize,
    /// The story that this one interrupts to say why its known mines are mines.
    outer: Option<Box<StoryPager>>,
}

impl StoryPager {
    pub(crate) fn new(story: Story) -> Self {
        Self { story, page: 0, outer: None }
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn page(&self) -> &Page {
        &self.story.pages[self.page]
    }

    /// From 1.
    pub fn page_number(&self) -> usize {
        self.page + 1
    }

    pub fn is_a_digression(&self) -> bool {
        self.outer.is_some()
    }

    pub fn is_at_its_end(&self) -> bool {
        self.page_number() == self.story.pages.len() && self.outer.is_none()
    }

    pub(crate) fn lesson(&self) -> Request {
        Request::Train(TrainingEntry::Chosen(TrainingChoice::Lesson(self.story.theme)))
    }

    pub(crate) fn marks(&self) -> Marks {
        Marks::of_page(self.page())
    }

    pub(crate) fn allows(&self, input: &Input) -> bool {
        match input {
            Input::NextPage => !self.is_at_its_end(),
            Input::PageBack => self.page > 0 || self.outer.is_some(),
            Input::WhyMines => !self.page().known_mines.is_empty(),
            _ => false,
        }
    }

    /// `game` is the position that the story is about.
    pub(crate) fn handle(&mut self, input: &Input, game: &Game) {
        match input {
            Input::NextPage if self.page_number() < self.story.pages.len() => self.page += 1,
            Input::PageBack if self.page > 0 => self.page -= 1,
            Input::NextPage | Input::PageBack => {
                if let Some(outer) = self.outer.take() {
                    *self = *outer;
                }
            }
            Input::WhyMines => {
                let flags: Vec<_> = game.flags().collect();
                if let Some(story) = Story::of_known_mines(self.page(), &game.clues(), &flags) {
                    self.outer = Some(Box::new(std::mem::replace(self, Self::new(story))));
                }
            }
            _ => {}
        }
    }
}
