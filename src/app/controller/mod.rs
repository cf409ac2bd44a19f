//! Commands in, a scene and effects out, and no I/O.
//!
//! This file is the shell. It routes each command to the dialog or to the activity on screen, and
//! it alone swaps activities. Each module uses only those declared before it.

mod protocol;

mod shared;

mod activities;

mod dialogs;

mod activity_stack;
mod file_requests;
mod notices;
mod scene;

use std::sync::Arc;

use crate::app::report::Moment;
use crate::app::store::{Settings, StoreError, StoreRequest};
use crate::board::Level;
use crate::generate::Seed;
use crate::record::{Category, Deal, Record};
use activities::analysis::Analysis;
use activities::play::Play;
use activities::replay::Replay;
use activities::training::Training;
pub use activities::training::*;
use activity_stack::{ActivityStack, StackedActivity};
pub use dialogs::*;
use file_requests::{FileRequests, OpenFor};
use notices::Notices;
pub use protocol::*;
pub use scene::{Can, Scene};
pub use shared::*;

/// What a run starts from.
#[derive(Debug)]
pub struct Start {
    pub settings: Settings,
    pub flags: Flags,
    pub saved_game: Option<Record>,
    /// What went wrong in reading the two above.
    pub problems: Vec<StoreError>,
    /// Starts a new game in place of the saved one.
    pub level: Option<Level>,
    /// The series of all deals.
    pub seeds: Seed,
    /// A seed for the first deal, which the player may know.
    pub chosen_seed: Option<Seed>,
}

#[derive(Debug)]
pub struct Controller {
    profile: Profile,
    play: Play,
    stack: ActivityStack,
    /// Covers whichever activity is on screen.
    dialog: Option<Dialog>,
    notices: Notices,
    file_requests: FileRequests,
    seeds: Seeds,
    out: Outbox,
    now: Now,
    on_screen: bool,
    /// The command in hand comes from a click that was not aimed at a cell.
    by_click: bool,
}

impl Controller {
    pub fn new(start: Start, now: Now) -> Self {
        let profile = Profile::new(start.settings, start.flags);
        let seeds = Seeds::new(start.seeds, start.chosen_seed);
        let mut controller = Self {
            play: match start.saved_game {
                Some(record) => Play::resumed(record),
                None => Play::new(Setup::Fresh, &profile, &seeds, now),
            },
            profile,
            stack: ActivityStack::default(),
            dialog: None,
            notices: start.problems.into_iter().map(Notice::Storage).collect(),
            file_requests: FileRequests::default(),
            seeds,
            out: Outbox::default(),
            now,
            on_screen: false,
            by_click: false,
        };
        if let Some(level) = start.level {
            controller.request(Request::Level(level, None));
        }
        controller
    }

    pub fn handle(&mut self, command: Command, now: Now) -> Vec<Effect> {
        self.now = now;
        let announces_a_click = matches!(command, Command::Clicked);
        self.with_each(|activity, cx| activity.catch_up(cx));
        match command {
            Command::Tick => self.with_each(|activity, cx| activity.tick(cx)),
            Command::OnScreen(on_screen) => {
                // The click that brings a window back may land on its board.
                self.by_click = !self.on_screen;
                self.on_screen = on_screen;
            }
            Command::Clicked => {}
            Command::Reply(ticket, reply) => self.deliver(&ticket, reply),
            Command::Store(news) => {
                self.profile.take_news(news).map_or((), |it| self.notices.add(it))
            }
            Command::Notify(notice) => self.notices.add(notice),
            Command::ChangeSettings(new) => self.profile.change(&mut self.out, |all| *all = new),
            Command::ChooseLanguage(language) => self.profile.choose(language, &mut self.out),
            Command::Quit => self.with_play(Play::leave),
            Command::Input(input) if self.allows(&input) => self.take(input),
            Command::Input(_) => {}
            Command::Dialog(command) => self.in_dialog(command),
        }
        self.serve_requests();
        self.dialog.iter_mut().for_each(|dialog| dialog.settle(&self.profile, &mut self.out));
        self.serve_requests();
        self.with_each(|activity, cx| activity.settle(cx));
        self.by_click = announces_a_click;
        self.out.take_effects()
    }

    /// When [`Command::Tick`] is due, if anything waits for time to pass.
    pub fn next_wakeup(&self) -> Option<u64> {
        self.is_attended().then(|| self.on_top().wakeup(self.now, &self.profile)).flatten()
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut view = self.on_top().view(self.now, &self.profile);
        // Under Wayland a window that counts as off screen may well be in sight.
        if view.board.hidden && !self.on_screen && self.stack.is_empty() {
            view.panel = Panel::Paused;
        }
        if let Some(notice) =
            self.notices.first().filter(|it| it.is_fleeting() || view.panel.gives_way())
        {
            view.panel = Panel::Notice(notice);
        }
        Scene {
            board: view.board,
            clock: view.clock,
            panel: view.panel,
            standing: view.standing,
            race: view.race,
            category: self.play.category(),
            training: self.stack.training().map(|it| it.screen(self.now, &self.profile)),
            dialog: self.dialog.as_ref(),
            profile: &self.profile,
            can: Can(self),
        }
    }

    /// The one guard of [`Command::Input`]. Menus, buttons and keys see it as [`Scene::can`].
    fn allows(&self, input: &Input) -> bool {
        match (&self.dialog, input) {
            (Some(dialog), Input::OpenFile(_)) => dialog.invites_a_file(),
            (Some(_), _) => false,
            (None, Input::Watch) => {
                self.stack.is_empty() && !self.play.is_running() && self.profile.has_played()
            }
            (None, Input::Show(Screen::Details)) => match self.stack.top() {
                Some(activity) => activity.record(self.now, &self.profile).is_some(),
                // The last game may have the board of the one that is running.
                None => !self.play.is_running() && self.profile.has_played(),
            },
            (None, Input::NewGame | Input::SetLevel(_) | Input::ToggleNoGuess) => true,
            (None, Input::Train(_) | Input::Paste(_) | Input::RaceFile(_) | Input::Daily) => true,
            // Its key lies beside that of Paste, and must not end a game.
            (None, Input::Race) if !self.stack.shows_a_replay() => !self.play.is_running(),
            (None, Input::Copy) => self.on_top().copyable(&self.profile).is_some(),
            (None, Input::Show(Screen::File(FilePurpose::Save))) => {
                self.stack.is_empty() || self.stack.shows_a_replay()
            }
            (None, Input::OpenFile(_) | Input::Show(_) | Input::Dismiss) => true,
            (None, _) => self.on_top().allows(input, &self.profile),
        }
    }

    fn take(&mut self, input: Input) {
        // A file that comes after the player has moved on would end what they are doing.
        if input.is_deliberate() {
            self.file_requests.stop_opening();
            if input == Input::Dismiss && matches!(self.scene().panel, Panel::Notice(_)) {
                return self.notices.dismiss();
            }
            self.notices.drop_fleeting();
        }
        match input {
            Input::NewGame => self.request(Request::Start(Setup::Fresh)),
            Input::SetLevel(level) => self.request(Request::Level(level, None)),
            Input::ToggleNoGuess => {
                self.profile.change(&mut self.out, |settings| settings.no_guess ^= true);
                self.request(Request::Start(Setup::Fresh));
            }
            Input::OpenFile(path) => self.request(Request::Open(FileRequest::Read(path))),
            Input::Paste(text) if text.trim().is_empty() => {
                self.notices.add(Notice::NothingToPaste)
            }
            Input::Paste(text) => self.request(Request::Open(FileRequest::Parse(text))),
            Input::Copy => {
                if let Some(it) = self.on_top().copyable(&self.profile) {
                    self.out.push(Effect::Copy { text: it.text(), is_position: it.is_position() });
                }
            }
            Input::Daily => self.request(Request::Daily(self.now.date())),
            Input::RaceFile(path) => self.request(Request::Race(FileRequest::Read(path))),
            Input::Race if !self.stack.shows_a_replay() => self.race_the_best(),
            Input::Show(screen) => self.request(Request::Show(screen)),
            Input::Train(choice) if self.stack.training().is_none() => {
                self.stack.clear();
                self.train(TrainingEntry::Chosen(choice));
            }
            Input::Watch => {
                self.profile.last_replay().into_iter().for_each(|request| self.request(request))
            }
            input => self.with(self.stack.top_holder(), |it, cx| it.handle(input, cx)),
        }
    }

    fn in_dialog(&mut self, command: DialogCommand) {
        let Some(dialog) = &mut self.dialog else { return };
        self.file_requests.stop_opening();
        if dialog.handle(command, &mut self.profile, &mut self.out, self.now) == After::Close {
            self.dialog = None;
        }
    }

    fn deliver(&mut self, ticket: &Ticket, reply: Reply) {
        if ticket.is_cancelled() {
            return;
        }
        match ticket.holder() {
            Holder::Profile => self.profile.answer(ticket, reply, &mut self.out),
            Holder::FileRequests => self.file_request_done(ticket, reply),
            Holder::Dialog => {
                let after = self.dialog.as_mut().map(|dialog| dialog.answer(reply, &mut self.out));
                self.dialog.take_if(|_| after == Some(After::Close));
            }
            holder => self.with(holder, |activity, cx| activity.answer(reply, cx)),
        }
    }

    fn file_request_done(&mut self, ticket: &Ticket, reply: Reply) {
        let (aim, is_latest) = self.file_requests.finish(ticket);
        let written = matches!(reply, Reply::Written(_));
        self.with_play(|play, cx| play.saving_ended(ticket, written, cx));
        let asker = self.dialog.as_mut().filter(|_| is_latest);
        if file_requests::pass_on(reply, aim, asker, &mut self.notices, &mut self.out)
            == After::Close
        {
            self.dialog = None;
        }
    }

    fn serve_requests(&mut self) {
        while let Some(request) = self.out.next_request() {
            self.request(request);
        }
    }

    fn request(&mut self, request: Request) {
        match self.play.lets_pass(request) {
            Some(request) => self.carry_out(request),
            // The game has a question, which must be in sight.
            None => self.uncover(),
        }
    }

    fn uncover(&mut self) {
        self.dialog = None;
        self.stack.clear();
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Regardless(request) => self.carry_out(*request),
            Request::Start(setup) => self.start(setup),
            Request::Level(level, time_limit_s) => {
                self.profile.set_level(level, time_limit_s, &mut self.out);
                self.start(Setup::Fresh);
            }
            Request::Finished(record) => {
                self.profile.archive(record, &mut self.out);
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
            Request::Back => {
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
                self.uncover();
                self.with_play(|play, cx| play.handle(Input::Dismiss, cx));
            }
            Request::Daily(date) => self.request(Request::Open(FileRequest::Daily(date))),
            Request::Analyse(study) => {
                self.cover(false, |cx| StackedActivity::Analysis(Analysis::new(*study, cx).into()))
            }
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
    fn start(&mut self, setup: Setup) {
        if let Some(record) = self.play.abandoned(self.now, &self.profile) {
            self.profile.archive(record, &mut self.out);
        }
        let next = Play::new(setup, &self.profile, &self.seeds, self.now);
        self.play = next.with_pointer_from(&self.play);
        self.stack.clear();
        self.profile.skip_name();
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
        self.with_play(Play::save);
    }

    fn watch(&mut self, record: Arc<Record>, moment: Option<Moment>) {
        self.with_play(|play, cx| play.shown_elsewhere(&record, cx));
        let (has_stake, from_details) = (self.play.is_running(), self.shows_details());
        self.cover(from_details, |cx| {
            StackedActivity::Replay(Replay::new(record, moment, has_stake, cx).into())
        });
    }

    fn race_the_best(&mut self) {
        let category = match self.play.category() {
            Category { deal: Deal::Race, .. } => self.profile.settings().category(),
            category => category,
        };
        match self.profile.history().heroes(category).first() {
            Some(best) => self.request(Request::Race(FileRequest::Load(best.id.clone()))),
            None => self.notices.add(Notice::NoBestToRace),
        }
    }

    fn train(&mut self, purpose: TrainingEntry) {
        if let TrainingEntry::Moves { record, .. } = &purpose {
            self.with_play(|play, cx| play.shown_elsewhere(record, cx));
        }
        self.out.store(StoreRequest::LoadTraining);
        self.cover(true, |cx| {
            StackedActivity::Training(Training::new(purpose, cx.profile, cx.now).into())
        });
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
        let standing = self.play.standing(&self.profile);
        // A board that was left on the table overnight must not stand in for today's.
        let today = self.now.date();
        let is_fresh = self.profile.last_game().is_some_and(|it| it.summary.local_date() == today);
        let daily = standing.daily.filter(|_| self.play.is_running() || is_fresh);
        let context = DialogContext {
            category: self.play.category(),
            time_limit_s: standing.time_limit_s,
            today,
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

    /// The player can see the board.
    fn is_attended(&self) -> bool {
        self.on_screen && self.dialog.is_none()
    }

    fn on_top(&self) -> &dyn Activity {
        self.stack.top().unwrap_or(&self.play)
    }

    fn with_each(&mut self, act: impl Fn(&mut dyn Activity, &mut Cx)) {
        self.with(Holder::Play, &act);
        if !self.stack.is_empty() {
            self.with(self.stack.top_holder(), &act);
        }
        self.serve_requests();
    }

    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Cx)) {
        let (play, _, mut cx) = self.parts(Holder::Play);
        act(play, &mut cx);
    }

    fn with(&mut self, holder: Holder, act: impl FnOnce(&mut dyn Activity, &mut Cx)) {
        let (play, stack, mut cx) = self.parts(holder);
        match holder {
            Holder::Stacked(place) => stack.get_mut(place).map_or((), |it| act(it, &mut cx)),
            _ => act(play, &mut cx),
        }
    }

    fn parts(&mut self, holder: Holder) -> (&mut Play, &mut ActivityStack, Cx<'_>) {
        let cx = Cx {
            now: self.now,
            attended: self.is_attended() && holder == self.stack.top_holder(),
            by_click: self.by_click,
            profile: &self.profile,
            seeds: &mut self.seeds,
            out: &mut self.out,
            holder,
        };
        (&mut self.play, &mut self.stack, cx)
    }
}
