//! Opening, answering and closing the dialogs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::session::Session;
use super::{
    Animation, Controller, CustomForm, DialogCommand, FileFailure, Mode, Notice, Screen, Storage,
};
use crate::formats::Content;
use crate::history::{Category, GameId, Summary, hero_name};
use crate::record::Unranked;
use crate::store::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Custom(CustomForm),
    Heroes(HeroDialog),
    Statistics(Category),
    History,
    Settings { before: Box<Settings> },
    HowToPlay { at_terms: bool },
    About,
    File(FileDialog),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroDialog {
    pub category: Category,
    pub task: HeroTask,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeroTask {
    Browsing,
    Naming { id: GameId, typed: String, new_best: bool },
    ConfirmingReset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Save,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDialog {
    pub purpose: FilePurpose,
    pub failure: Option<FileFailure>,
    /// A file that is replaced if the player names it a second time.
    pub existing: Option<PathBuf>,
}

impl Controller {
    pub(super) fn show(&mut self, screen: Screen) {
        let settings = &self.settings;
        self.dialog = Some(match screen {
            Screen::Custom => {
                Dialog::Custom(CustomForm::new(settings.custom_level, settings.custom_time_limit_s))
            }
            Screen::Heroes => Dialog::Heroes(self.hero_dialog()),
            Screen::Statistics => Dialog::Statistics(self.category()),
            Screen::History => Dialog::History,
            Screen::Settings => Dialog::Settings { before: Box::new(settings.clone()) },
            Screen::HowToPlay => Dialog::HowToPlay { at_terms: false },
            Screen::Terms => Dialog::HowToPlay { at_terms: true },
            Screen::About => Dialog::About,
            Screen::File(FilePurpose::Save) if self.game_on_screen().layout().is_none() => {
                return self.notify(Notice::NothingToSave);
            }
            Screen::File(purpose) => {
                Dialog::File(FileDialog { purpose, failure: None, existing: None })
            }
        });
        if matches!(screen, Screen::Heroes | Screen::Statistics | Screen::History) {
            self.store(Storage::Refresh);
        }
        self.mouse.cancel();
        self.animate(Animation::Stop);
    }

    /// A new best time is asked for its name, also when the player is quicker than the prompt.
    fn hero_dialog(&mut self) -> HeroDialog {
        let mut task = HeroTask::Browsing;
        if let Mode::Over(ending) = &mut self.mode
            && ending.ask_name_at.take().is_some()
        {
            let Summary { id, player, .. } = ending.summary.clone();
            task = HeroTask::Naming { id, typed: player, new_best: true };
        }
        HeroDialog { category: self.category(), task }
    }

    pub(super) fn in_dialog(&mut self, command: DialogCommand) {
        let Some(dialog) = &mut self.dialog else { return };
        match (command, dialog) {
            (DialogCommand::Cancel, Dialog::Heroes(heroes))
                if heroes.task != HeroTask::Browsing =>
            {
                heroes.task = HeroTask::Browsing;
            }
            (DialogCommand::Cancel, Dialog::Settings { before }) => {
                let before = std::mem::take(&mut **before);
                self.dialog = None;
                self.change_settings(|all| *all = Settings { window: all.window, ..before });
            }
            (DialogCommand::Cancel, _) => self.dialog = None,
            (DialogCommand::EditCustom(typed), Dialog::Custom(form)) => *form = typed,
            (DialogCommand::Accept, Dialog::Custom(form)) => {
                let Some((level, time_limit_s)) = form.check().accepted() else { return };
                self.dialog = None;
                self.change_settings(|settings| {
                    settings.custom_level = level;
                    settings.custom_time_limit_s = time_limit_s;
                });
                self.set_level(level, time_limit_s);
            }
            (DialogCommand::Choose(chosen), Dialog::Statistics(category)) => *category = chosen,
            (DialogCommand::Choose(category), Dialog::Heroes(heroes)) => {
                *heroes = HeroDialog { category, task: HeroTask::Browsing };
            }
            (DialogCommand::Rename(id), Dialog::Heroes(heroes)) => {
                let Some(typed) = self.history.get(&id).map(|game| game.player.clone()) else {
                    return;
                };
                heroes.task = HeroTask::Naming { id, typed, new_best: false };
            }
            (DialogCommand::EditName(name), Dialog::Heroes(heroes)) => {
                if let HeroTask::Naming { typed, .. } = &mut heroes.task {
                    *typed = name;
                }
            }
            (DialogCommand::Accept, Dialog::Heroes(heroes))
                if heroes.task != HeroTask::Browsing =>
            {
                let HeroTask::Naming { id, typed, .. } = heroes.task.clone() else { return };
                let Ok(name) = hero_name(&typed) else { return };
                heroes.task = HeroTask::Browsing;
                self.rename(id, name);
            }
            (DialogCommand::AskReset, Dialog::Heroes(heroes)) => {
                heroes.task = HeroTask::ConfirmingReset;
            }
            (DialogCommand::Reset, Dialog::Heroes(heroes))
                if heroes.task == HeroTask::ConfirmingReset =>
            {
                heroes.task = HeroTask::Browsing;
                self.history.set_heroes_since(Some(self.now.wall));
                self.correct_rank();
                self.store(Storage::ResetHeroes(self.now.wall));
            }
            (DialogCommand::Watch(id), _) => {
                // Whatever keeps the game from opening is told in the strip, behind the dialog.
                self.list_to_return_to = self.dialog.take();
                if matches!(self.mode, Mode::Playing(_) | Mode::Solving(_)) {
                    self.toggle_pause();
                }
                self.store(Storage::LoadGame(id));
            }
            (DialogCommand::UsePath { path, replace }, Dialog::File(file)) => {
                let replace = replace || file.existing.as_ref() == Some(&path);
                match file.purpose {
                    FilePurpose::Open => self.store(Storage::OpenFile(path)),
                    FilePurpose::Save => self.save_file(path, replace),
                }
            }
            (DialogCommand::Accept, _) => self.dialog = None,
            _ => {}
        }
    }

    fn rename(&mut self, id: GameId, name: String) {
        let Some(mut game) = self.history.get(&id).cloned() else { return };
        let is_anonymous = name.is_empty() || name == self.anonymous;
        game.player = if is_anonymous { self.anonymous.clone() } else { name.clone() };
        if let Some(ending) = self.mode.ending()
            && ending.summary.id == id
        {
            Arc::make_mut(&mut ending.record).player = game.player.clone();
        }
        // Correcting an old entry, which may be someone else's, does not sign the next win.
        if self.latest_hero(game.category()) == Some(&id) {
            self.change_settings(|all| all.name = if is_anonymous { String::new() } else { name });
        }
        self.store(Storage::Rename(id, game.player.clone()));
        // News that is already on its way still has the old name.
        self.store(Storage::Refresh);
        self.history.insert(game);
    }

    fn save_file(&mut self, path: PathBuf, replace: bool) {
        let Some(record) = self.record_on_screen() else { return };
        if !matches!(self.mode, Mode::Over(_) | Mode::Watching { .. }) {
            self.session.being_saved_to.push(path.clone());
            self.save_current();
        }
        self.store(Storage::SaveFile { path, record, replace });
    }

    /// The file shows where the mines are, so a game that goes on after it is unranked.
    fn saving_ended(&mut self, path: &Path, written: bool) {
        if let Some(index) = self.session.being_saved_to.iter().position(|to| to == path) {
            self.session.being_saved_to.remove(index);
            if written && !self.session.status().is_over() {
                self.session.unrank(Unranked::KnownBoard);
            }
            self.save_current();
        }
    }

    pub(super) fn file_opened(&mut self, content: Content) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::File(_)));
        match content {
            Content::Board(layout) => self.replace_session(Session::on_known_board(layout)),
            Content::Replay(record) => {
                self.list_to_return_to = None;
                self.watch(record.into());
            }
        }
    }

    pub(super) fn file_saved(&mut self, path: PathBuf) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::File(_)));
        self.saving_ended(&path, true);
        self.notify(Notice::FileSaved(path));
    }

    pub(super) fn file_exists(&mut self, path: PathBuf) {
        self.saving_ended(&path, false);
        if let Some(Dialog::File(file)) = &mut self.dialog {
            (file.failure, file.existing) = (None, Some(path));
        }
    }

    pub(super) fn file_failed(&mut self, failure: FileFailure) {
        self.saving_ended(&failure.path, false);
        match &mut self.dialog {
            Some(Dialog::File(file)) => (file.failure, file.existing) = (Some(failure), None),
            _ => self.notify(Notice::FileFailed(failure)),
        }
    }
}
