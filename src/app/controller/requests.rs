//! What only the shell can do: starting games, swapping activities and opening dialogs.

use std::sync::Arc;

use super::Controller;
use super::activities::analysis::Analysis;
use super::activities::play::Play;
use super::activities::replay::Replay;
use super::activities::training::Training;
use super::activity_stack::StackedActivity;
use super::dialogs::{Dialog, DialogContext};
use super::file_requests::OpenFor;
use super::protocol::{
    AnalysisPosition, Cue, Edit, Effect, FilePurpose, FileRequest, Input, Notice, Screen,
};
use super::question::Question;
use super::shared::{Cx, GameSource, NextGame, Request, Setup, TrainingEntry};
use crate::app::report::Moment;
use crate::app::store::StoreRequest;
use crate::record::Record;

impl Controller {
    pub(super) fn serve_requests(&mut self) {
        while let Some(request) = self.out.next_request() {
            self.request(request);
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        match request {
            Request::Start(next) | Request::Offer(next)
                if self.play.is_running() && self.play.has_try_to_forfeit() =>
            {
                self.ask(Question::Forfeit(next))
            }
            Request::Offer(next) if self.play.is_running() => self.ask(Question::Leave(next)),
            Request::Start(next) | Request::Offer(next) => self.start(next),
            Request::Finished(record) => {
                self.profile.archive(*record, &mut self.out);
                // Another window may have set a better time during this game.
                self.out.store(StoreRequest::Refresh);
                self.notices.drop_passing();
            }
            Request::Learnt(tip) => self.profile.change(&mut self.out, |all| tip.mark_learnt(all)),
            Request::Practise { record, moves } => {
                self.train(TrainingEntry::Moves { record, moves, instead: None });
            }
            Request::Train(purpose) => self.train(purpose),
            Request::Trained(event) => self.profile.train(event, &mut self.out),
            Request::Watch(record) => self.watch(record, None),
            Request::Look(record, moment) => self.watch(record, Some(moment)),
            Request::BestWay(record) => self
                .cover(true, |cx| StackedActivity::Replay(Replay::of_best_way(record, cx).into())),
            Request::Back => {
                self.notices.take_first_of_several();
                self.dialog = self.stack.pop();
                self.out.cue(Cue::Cut);
            }
            Request::Show(Screen::Details)
                if self.stack.way_back().is_some_and(Dialog::is_details) =>
            {
                self.request(Request::Back);
            }
            Request::Show(screen) => self.show(screen),
            Request::Open(file_request) => {
                self.file_requests.open(file_request, OpenFor::Itself, &mut self.out)
            }
            Request::Race(file_request) => {
                self.file_requests.open(file_request, OpenFor::Race, &mut self.out)
            }
            // Coming back to a first try must not use it up.
            Request::Daily(date) if self.play.open_daily() == Some(date) => {
                self.dialog = None;
                self.stack.clear();
            }
            Request::Daily(date) => {
                // Another window may have tried it.
                self.out.store(StoreRequest::Refresh);
                let purpose = OpenFor::Daily { today: self.now.date() };
                self.file_requests.open(FileRequest::Daily(date), purpose, &mut self.out);
            }
            Request::Analyse(position) if self.play.is_unranked_by(&position) => {
                self.ask(Question::Analyse(position))
            }
            Request::Analyse(position) => self.analyse(*position),
            Request::Import(paths) => {
                if !matches!(self.dialog, Some(Dialog::MyGames(_))) {
                    self.show(Screen::MyGames);
                }
                if let Some(Dialog::MyGames(games)) = &mut self.dialog {
                    games.import(paths, self.now.wall, &mut self.out);
                }
            }
            // The change waits in the question.
            Request::Edited(position)
                if position.is_telling() && self.play.is_unranked_by(&position) =>
            {
                self.with(self.stack.top_holder(), |it, cx| it.handle(Input::Edit(Edit::Undo), cx));
                self.ask(Question::Analyse(position));
            }
            Request::Edited(position) if position.is_telling() => {
                self.profile.see_position(&position, self.now.date(), &mut self.out);
            }
            Request::Edited(_) => {}
            Request::Notify(notice) => self.notices.add(notice),
            Request::Export(file_request) => {
                self.out.push(Effect::File(self.file_requests.begin_saving(), file_request))
            }
            Request::Save { path, replace } => {
                let Some(record) = self.on_top().record(self.now, &self.profile) else { return };
                let ticket = self.file_requests.begin_saving();
                // The game is unranked on disk before the file that shows its mines can be.
                self.with_play(|play, cx| play.saving_began(ticket.clone(), &record, cx));
                self.out.push(Effect::File(ticket, FileRequest::Write { path, record, replace }));
            }
        }
    }

    /// A game that is left after its start goes into the history as not won.
    pub(super) fn start(&mut self, next: NextGame) {
        if let Some(record) = self.play.abandoned(self.now, &self.profile) {
            self.profile.archive(record, &mut self.out);
        }
        self.profile.change(&mut self.out, |settings| next.change(settings));
        let setup = next.into_setup();
        if let Setup::Laid(game, _) = &setup
            && !game.mode.policy().is_only_try()
        {
            self.profile.see_board(&game.layout, &mut self.out);
        }
        let next = Play::new(setup, &self.profile, &self.seeds, self.now);
        self.play = next.with_pointer_from(&self.play);
        self.stack.clear();
        self.profile.skip_name();
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
        self.with_play(Play::save);
    }

    pub(super) fn analyse(&mut self, position: AnalysisPosition) {
        let last = self.stack.last_draft().cloned();
        self.cover(false, |cx| {
            StackedActivity::Analysis(Analysis::new(&position, last, cx).into())
        });
        self.profile.see_position(&position, self.now.date(), &mut self.out);
    }

    fn watch(&mut self, record: Arc<Record>, moment: Option<Moment>) {
        self.expose(&record);
        self.cover(self.shows_details(), |cx| {
            StackedActivity::Replay(Replay::new(record, moment, cx).into())
        });
    }

    fn train(&mut self, purpose: TrainingEntry) {
        if let TrainingEntry::Moves { record, .. } = &purpose {
            self.expose(record);
        }
        self.out.store(StoreRequest::LoadTraining);
        self.cover(true, |cx| {
            StackedActivity::Training(Training::new(purpose, cx.profile, cx.now).into())
        });
    }

    /// The board of `record` is about to be shown.
    fn expose(&mut self, record: &Record) {
        self.with_play(|play, cx| play.shown_elsewhere(record, cx));
        self.profile.see_board(&record.layout, &mut self.out);
    }

    fn shows_details(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_details)
    }

    /// Puts a new activity on screen, over the one that is there if it `leads_back` to that.
    fn cover(&mut self, leads_back: bool, open: impl FnOnce(&mut Cx) -> StackedActivity) {
        if !leads_back || self.stack.training().is_some() {
            self.stack.clear();
        }
        self.with(self.stack.top_holder(), |activity, _| activity.wait());
        let (.., mut cx) = self.parts(self.stack.next_holder());
        let activity = open(&mut cx);
        self.stack
            .push(activity, self.dialog.take().filter(|it| it.is_a_list() || it.is_details()));
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
    }

    fn show(&mut self, screen: Screen) {
        let record = self.on_top().record(self.now, &self.profile);
        if screen == Screen::File(FilePurpose::Save) && record.is_none() {
            return self.notices.add(Notice::NothingToSave);
        }
        let conditions = self.play.conditions();
        // A board that was left on the table overnight must not stand in for today's.
        let today = self.now.date();
        let is_fresh = self.profile.last_game().is_some_and(|it| it.summary.local_date() == today);
        let daily = conditions.mode.daily_try().filter(|_| self.play.is_running() || is_fresh);
        let context = DialogContext {
            category: self.play.category(),
            time_limit_s: conditions.time_limit_s,
            now: self.now,
            daily: daily.map(|daily| (daily.date, self.play.is_running())),
            is_ranked: self.stack.is_empty() && self.play.is_running_ranked(&self.profile),
            game_source: match self.stack.top() {
                Some(_) => record.map(GameSource::Held),
                None => self.profile.last_game_source(),
            },
        };
        self.file_requests.forget_latest();
        self.dialog = Dialog::new(screen, context, &mut self.profile, &mut self.out);
        self.out.cue(Cue::Cut);
    }
}
