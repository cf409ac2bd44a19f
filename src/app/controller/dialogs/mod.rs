//! The dialogs. Each covers whatever is on screen, and may change the profile.

mod after;
mod clicks_page;
mod custom;
mod daily;
mod details;
mod file;
mod heroes;
mod my_games;
mod result_copy;

use jiff::civil::Date;

use super::protocol::{
    CustomForm, DialogCommand, FilePurpose, FileRequest, Now, Reply, Screen, Ticket,
};
use super::shared::{GameSource, NextGame, Outbox, Preferences, Profile, Request};
use crate::app::history::Category;
use crate::app::store::{Settings, StoreRequest};
use file::NamedFile;

pub(crate) use after::After;
pub use clicks_page::ClicksPage;
pub use custom::{CustomCheck, SIDES};
pub use daily::DailyDialog;
pub use details::{ComparedGame, ComparedGameKind, DetailsDialog};
pub use file::FileDialog;
pub use heroes::{HeroDialog, HeroTask};
pub use my_games::{GamesTask, ImportStage, ImportTask, MyGames, PlayerChoice};
pub use result_copy::ResultCopy;

#[derive(Debug, PartialEq)]
pub enum Dialog {
    Custom(CustomForm),
    /// The level, the deal and the rules of the games to come.
    BoardOptions(Category),
    Daily(DailyDialog),
    Heroes(HeroDialog),
    MyGames(Box<MyGames>),
    Settings {
        before: Box<Preferences>,
    },
    HowToPlay {
        at_terms: bool,
    },
    About,
    Details(Box<DetailsDialog>),
    File(FileDialog),
}

/// What a dialog is told of the game behind it.
pub(crate) struct DialogContext {
    pub category: Category,
    pub time_limit_s: Option<u16>,
    /// The game on screen is running and ranked.
    pub is_ranked: bool,
    pub game_source: Option<GameSource>,
    pub now: Now,
    /// The daily board on the table, and whether its first try is under way.
    pub daily: Option<(Date, bool)>,
}

impl Dialog {
    pub(crate) fn new(
        screen: Screen,
        context: DialogContext,
        profile: &mut Profile,
        out: &mut Outbox,
    ) -> Option<Self> {
        let DialogContext { category, time_limit_s, is_ranked, game_source, now, daily } = context;
        let today = now.date();
        let dialog = match screen {
            Screen::Custom => Self::Custom(CustomForm::new(category.level, time_limit_s)),
            Screen::BoardOptions => Self::BoardOptions(profile.settings().category()),
            Screen::Daily => Self::Daily(DailyDialog::new(today, daily)),
            Screen::Heroes => Self::Heroes(HeroDialog::new(category, profile)),
            Screen::MyGames => Self::MyGames(MyGames::new(category.level, profile).into()),
            Screen::Settings => Self::Settings { before: Box::new(profile.preferences().clone()) },
            Screen::HowToPlay => Self::HowToPlay { at_terms: false },
            Screen::Terms => Self::HowToPlay { at_terms: true },
            Screen::Details => {
                Self::Details(Box::new(DetailsDialog::new(game_source?, profile, out)))
            }
            Screen::About => Self::About,
            Screen::File(purpose) => Self::File(FileDialog::new(purpose, is_ranked, out)),
        };
        if dialog.is_a_list() {
            out.store(StoreRequest::Refresh);
        }
        Some(dialog)
    }

    /// It shows stored games, and comes back after the replay of one.
    pub(crate) fn is_a_list(&self) -> bool {
        matches!(self, Self::Heroes(_) | Self::MyGames(_) | Self::Daily(_))
    }

    /// The question for a path, which is a dialog of its own or a part of My games.
    pub(crate) fn file(&mut self) -> Option<&mut FileDialog> {
        match self {
            Self::File(file) => Some(file),
            Self::MyGames(games) => games.file(),
            _ => None,
        }
    }

    /// After every command: acts on a file that was named, and follows the games and the date.
    pub(crate) fn settle(&mut self, now: Now, profile: &Profile, out: &mut Outbox) {
        match self {
            Self::MyGames(games) => return games.settle(profile, now, out),
            Self::Daily(daily) => daily.follow_the_date(now),
            _ => {}
        }
        let Some(NamedFile { path, replace }) = self.file().and_then(FileDialog::take_named) else {
            return;
        };
        out.request(match self.invites_a_file() {
            true => Request::Open(FileRequest::Read(path)),
            false => Request::Save { path, replace },
        });
    }

    /// The details of a game, which are a dialog of their own or a part of My games.
    pub fn details(&self) -> Option<&DetailsDialog> {
        match self {
            Self::Details(details) => Some(details),
            Self::MyGames(games) if let GamesTask::Details(details) = &games.task => Some(details),
            _ => None,
        }
    }

    pub(crate) fn wakeup(&self, now: Now) -> Option<u64> {
        matches!(self, Self::Daily(_) | Self::MyGames(_)).then(|| DailyDialog::wakeup(now))
    }

    pub(crate) fn is_details(&self) -> bool {
        self.details().is_some()
    }

    pub(crate) fn invites_a_file(&self) -> bool {
        match self {
            Self::File(file) => file.purpose == FilePurpose::Open,
            Self::MyGames(_) => !self.is_details(),
            _ => false,
        }
    }

    pub(crate) fn handle(
        &mut self,
        command: DialogCommand,
        profile: &mut Profile,
        out: &mut Outbox,
        now: Now,
    ) -> After {
        match (command, self) {
            (command, Self::Details(details)) => return details.handle(command, out),
            (command, Self::File(file)) => return file.handle(command, out),
            (DialogCommand::Watch(id), _) => out.request(Request::Open(FileRequest::Load(id))),
            (command, Self::Heroes(heroes)) => return heroes.handle(command, profile, out, now),
            (command, Self::Daily(daily)) => return daily.handle(command, out),
            (command, Self::MyGames(games)) => return games.handle(command, profile, out, now),
            (DialogCommand::Cancel, Self::Settings { before }) => {
                let Settings { window, maximised, .. } = *profile.settings();
                profile.set_preferences(
                    before.changed(|all| (all.window, all.maximised) = (window, maximised)),
                    out,
                );
                return After::Close;
            }
            (DialogCommand::EditCustom(typed), Self::Custom(form)) => *form = typed,
            (DialogCommand::Step(field, by), Self::Custom(form)) => form.step(field, by),
            (DialogCommand::Accept, Self::Custom(form)) => {
                let Some((level, time_limit_s)) = form.check().accepted() else {
                    return After::Stay;
                };
                out.request(Request::Start(NextGame::Custom { level, time_limit_s }));
                return After::Close;
            }
            (DialogCommand::Accept, &mut Self::BoardOptions(chosen)) => {
                if chosen.deal.grade().is_some_and(|grade| grade.refusal(chosen.level).is_some()) {
                    return After::Stay;
                }
                out.request(Request::Start(NextGame::Options(chosen)));
                return After::Close;
            }
            (DialogCommand::Choose(chosen), Self::BoardOptions(category)) => {
                *category = chosen;
            }
            (DialogCommand::Accept | DialogCommand::Cancel, _) => return After::Close,
            _ => {}
        }
        After::Stay
    }

    pub(crate) fn waits_for(&self, ticket: &Ticket) -> bool {
        match self {
            Self::Details(details) => details.waits_for(ticket),
            Self::File(file) => file.waits_for(ticket),
            Self::Daily(daily) => daily.waits_for(ticket),
            Self::MyGames(games) => games.waits_for(ticket),
            _ => false,
        }
    }

    pub(crate) fn answer(&mut self, reply: Reply, out: &mut Outbox) -> After {
        match self {
            Self::Details(details) => details.answer(reply, out),
            Self::File(file) => file.picked(reply),
            Self::Daily(daily) => daily.answer(&reply),
            Self::MyGames(games) => games.answer(reply, out),
            _ => After::Stay,
        }
    }
}
