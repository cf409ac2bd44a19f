//! The hero list, with its questions: a name, and whether to reset.

use super::after::After;
use crate::app::controller::protocol::{DialogCommand, Now};
use crate::app::controller::shared::{NextGame, Outbox, Profile, Request};
use crate::app::history::{Category, GameId, HeroList, Summary, hero_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroDialog {
    pub category: Category,
    pub list: HeroList,
    pub task: HeroTask,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeroTask {
    Browsing,
    Naming { id: GameId, typed: String, new_best: bool },
    ConfirmingReset,
}

impl HeroTask {
    fn naming(game: &Summary, new_best: bool) -> Self {
        Self::Naming { id: game.id.clone(), typed: game.name().unwrap_or_default(), new_best }
    }
}

impl HeroDialog {
    /// A new best time is asked for its name, also when the player is quicker than the prompt.
    pub(super) fn new(category: Category, profile: &mut Profile) -> Self {
        let best = profile.take_unnamed_best();
        let task = best.map_or(HeroTask::Browsing, |it| HeroTask::naming(&it, true));
        Self { category, list: HeroList::default(), task }
    }

    pub fn entries<'a>(&self, profile: &'a Profile) -> Vec<&'a Summary> {
        profile.history().heroes_by(self.category, self.list)
    }

    pub(super) fn handle(
        &mut self,
        command: DialogCommand,
        profile: &mut Profile,
        out: &mut Outbox,
        now: Now,
    ) -> After {
        use DialogCommand::*;
        match (command, &mut self.task) {
            (Accept | Cancel, HeroTask::Browsing) => return After::Close,
            // The player did not ask for this dialog, so one press is rid of it.
            (Cancel, HeroTask::Naming { new_best: true, .. }) => return After::Close,
            (NewGame, task) => {
                if matches!(task, HeroTask::Naming { .. }) {
                    self.handle(Accept, profile, out, now);
                }
                out.request(Request::Start(NextGame::FRESH));
                return After::Close;
            }
            (Cancel, _) => self.task = HeroTask::Browsing,
            (Choose(category), _) => (self.category, self.task) = (category, HeroTask::Browsing),
            (ChooseList(list), _) => (self.list, self.task) = (list, HeroTask::Browsing),
            (Rename(id), _) => {
                if let Some(game) = profile.history().get(&id) {
                    self.task = HeroTask::naming(game, false);
                }
            }
            (EditName(name), HeroTask::Naming { typed, .. }) => *typed = name,
            (Accept, HeroTask::Naming { id, typed, .. }) => {
                if let Ok(name) = hero_name(typed) {
                    profile.rename(id.clone(), name, out);
                    self.task = HeroTask::Browsing;
                }
            }
            (AskReset, _) => self.task = HeroTask::ConfirmingReset,
            (Reset, HeroTask::ConfirmingReset) => {
                profile.reset_heroes(now.wall, out);
                self.task = HeroTask::Browsing;
            }
            _ => {}
        }
        After::Stay
    }
}
