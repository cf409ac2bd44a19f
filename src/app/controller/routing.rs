//! Who gets an input or a reply: the shell, the dialog or an activity.

use super::Controller;
use super::dialogs::{After, Dialog};
use super::file_requests::{OpenFor, pass_on};
use super::protocol::{
    AnalysisPosition, DialogCommand, Effect, FilePurpose, FileRequest, Holder, Input, Notice,
    Reply, Screen, Ticket,
};
use super::question::Question;
use super::shared::{NextGame, Panel, Request, TrainingEntry};
use crate::app::history::ResultLine;

impl Controller {
    /// The one guard of every input. Menus, buttons and keys ask it through the scene.
    pub(super) fn allows(&self, input: &Input) -> bool {
        if let Some(dialog) = &self.dialog {
            return matches!(input, Input::OpenFile(_) | Input::Import(_))
                && dialog.invites_a_file();
        }
        match input {
            Input::Shortcut(shortcut) => shortcut.inputs().iter().any(|input| self.allows(input)),
            Input::Confirm => self.question.is_some(),
            _ if self.question.is_some() && Question::is_declined_by(input) => true,
            Input::Watch => {
                self.stack.is_empty() && !self.play.is_running() && self.profile.has_played()
            }
            Input::Show(Screen::Details) => match self.stack.top() {
                Some(activity) => activity.record(self.now, &self.profile).is_some(),
                // The last game may have the board of the one that is running.
                None => !self.play.is_running() && self.profile.has_played(),
            },
            Input::NewGame | Input::SetLevel(_) | Input::ToggleNoGuess => true,
            Input::Train(_) | Input::RaceFile(_) | Input::Daily => true,
            Input::PasteClipboard | Input::Paste(_) => true,
            // Its key lies beside that of Paste, and must not end a game.
            Input::RaceBest => !self.stack.shows_a_replay() && !self.play.is_running(),
            Input::Analyse => self.stack.analysis().is_none(),
            Input::Copy => self.on_top().copyable(&self.profile).is_some(),
            Input::Show(Screen::File(FilePurpose::Save)) => {
                self.stack.is_empty() || self.stack.shows_a_replay()
            }
            Input::OpenFile(_) | Input::Import(_) | Input::Show(_) | Input::Dismiss => true,
            _ => self.on_top().allows(input, &self.profile),
        }
    }

    pub(super) fn route(&mut self, input: Input) {
        let meant = match input {
            Input::Shortcut(shortcut) => {
                shortcut.inputs().iter().find(|it| self.allows(it)).cloned()
            }
            input => self.allows(&input).then_some(input),
        };
        let Some(input) = meant else { return };
        if input.is_deliberate() {
            // A file that comes after the player has moved on would end what they are doing.
            self.file_requests.stop_opening();
            if input == Input::Dismiss && matches!(self.scene().panel, Panel::Notice(_)) {
                return self.notices.dismiss();
            }
            self.notices.drop_fleeting();
            match self.question.take() {
                Some(question) if input == Input::Confirm => return self.confirm(question),
                Some(_) if Question::is_declined_by(&input) => return self.decline(&input),
                Some(_) => drop(self.notices.take_first_of_several()),
                None => {}
            }
        }
        self.take(input);
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::NewGame => self.request(Request::Start(NextGame::FRESH)),
            Input::SetLevel(level) => self.request(Request::Start(NextGame::Level(level))),
            Input::ToggleNoGuess => self.request(Request::Offer(NextGame::ToggleNoGuess)),
            Input::OpenFile(path) if matches!(self.dialog, Some(Dialog::MyGames(_))) => {
                self.request(Request::Import(vec![path]))
            }
            Input::Import(paths) => self.request(Request::Import(paths)),
            Input::OpenFile(path) => self.request(Request::Open(FileRequest::Read(path))),
            Input::PasteClipboard => {
                self.file_requests.open(FileRequest::Clipboard, OpenFor::Paste, &mut self.out)
            }
            Input::Paste(text) if text.trim().is_empty() => {
                self.notices.add(Notice::NothingToPaste)
            }
            Input::Paste(text) => self.paste(text),
            Input::Copy => {
                if let Some(it) = self.on_top().copyable(&self.profile) {
                    let (text, copied) =
                        (it.text(), Notice::Copied { is_position: it.is_position() });
                    let pending =
                        self.out.expect_reply(Holder::Copy, |ticket| Effect::Copy(ticket, text));
                    self.copying = Some((pending, copied));
                }
            }
            Input::Daily => self.request(Request::Daily(self.now.date())),
            Input::RaceFile(path) => self.request(Request::Race(FileRequest::Read(path))),
            Input::RaceBest => self.race_the_best(),
            Input::Analyse => {
                self.analyse(AnalysisPosition::empty(self.play.category().level.size()))
            }
            Input::Show(screen) => self.request(Request::Show(screen)),
            Input::Train(choice) if self.stack.training().is_none() => {
                self.stack.clear();
                self.request(Request::Train(TrainingEntry::Chosen(choice)));
            }
            Input::Watch => {
                if let Some(request) = self.profile.last_replay() {
                    self.request(request);
                }
            }
            input => self.with(self.stack.top_holder(), |it, cx| it.handle(input, cx)),
        }
    }

    /// A friend's daily result starts that day's board as the calendar would, so a first try counts.
    fn paste(&mut self, text: String) {
        let ResultLine { daily, time_ms } = ResultLine::find(&text).unwrap_or_default();
        match daily {
            Some(date) if date > self.now.date() => self.notices.add(Notice::DailyNotYet),
            Some(date) => {
                self.profile.daily_time_to_beat = time_ms.map(|time_ms| (date, time_ms));
                self.request(Request::Daily(date));
            }
            None => {
                let purpose =
                    time_ms.map_or(OpenFor::Paste, |time_ms| OpenFor::TimeToBeat { time_ms });
                self.file_requests.open(FileRequest::Parse(text), purpose, &mut self.out);
            }
        }
    }

    fn race_the_best(&mut self) {
        let category = match self.play.conditions().mode.rival() {
            Some(_) => self.profile.settings().category(),
            None => self.play.category(),
        };
        match self.profile.history().fastest(category).first() {
            Some(best) => self.request(Request::Race(FileRequest::Load(best.id.clone()))),
            None => self.notices.add(Notice::NoBestToRace),
        }
    }

    pub(super) fn in_dialog(&mut self, command: DialogCommand) {
        let Some(dialog) = &mut self.dialog else { return };
        self.file_requests.stop_opening();
        if dialog.handle(command, &mut self.profile, &mut self.out, self.now) == After::Close {
            self.dialog = None;
        }
    }

    pub(super) fn deliver(&mut self, ticket: &Ticket, reply: Reply) {
        if ticket.is_cancelled() {
            return;
        }
        match ticket.holder() {
            Holder::Profile => self.profile.answer(ticket, reply, &mut self.out),
            Holder::Copy => {
                if let Some((_, copied)) = self.copying.take() {
                    let was_taken = matches!(reply, Reply::Copied { was_taken: true });
                    self.notices.add(if was_taken { copied } else { Notice::NoClipboard });
                }
            }
            Holder::FileRequests => self.file_request_done(ticket, reply),
            // A dialog that waits under an activity still gets its replies.
            Holder::Dialog => {
                let mut places = self.stack.ways_back_mut().chain([&mut self.dialog]);
                if let Some(place) =
                    places.find(|it| it.as_ref().is_some_and(|dialog| dialog.waits_for(ticket)))
                {
                    place.take_if(|dialog| dialog.answer(reply, &mut self.out) == After::Close);
                }
            }
            holder => self.with(holder, |activity, cx| activity.answer(reply, cx)),
        }
    }

    fn file_request_done(&mut self, ticket: &Ticket, reply: Reply) {
        let (purpose, is_latest) = self.file_requests.finish(ticket);
        match reply {
            Reply::Pasted(Some(text)) => return self.take(Input::Paste(text)),
            Reply::Flushed { has_unsaved_game: true } => return self.ask(Question::Quit),
            Reply::Flushed { .. } => return self.out.push(Effect::Quit),
            Reply::Pasted(None) => return self.notices.add(Notice::NoClipboard),
            _ => {}
        }
        let written = matches!(reply, Reply::Written(_));
        self.with_play(|play, cx| play.saving_ended(ticket, written, cx));
        let asker = self.dialog.as_mut().filter(|_| is_latest);
        if pass_on(reply, purpose, asker, &mut self.notices, &mut self.out) == After::Close {
            self.dialog = None;
        }
    }
}
