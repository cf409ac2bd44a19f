//! Commands in, a scene and effects out, and no I/O.
//!
//! This file is the shell. It routes each command to the dialog or to the activity on screen, and
//! it alone swaps activities. What they do is in their folders.

mod activity;
mod advising;
mod analysis;
mod command;
mod copyable;
mod counters;
mod dialog;
mod effect;
mod errands;
mod fronts;
mod inquest;
mod notices;
mod odds;
mod play;
mod preferences;
mod profile;
mod race;
mod replay;
mod scene;
mod seeds;
mod signs;
mod table;
mod telling;
mod training;

use std::sync::Arc;

use crate::app::report::Moment;
use crate::app::store::{Problem, Settings, Storage};
use crate::board::Level;
use crate::generate::Seed;
use crate::record::{Category, Deal, Record};
use activity::{Activity, Cx, Go, Outbox};
use analysis::Analysis;
pub use analysis::{AnalysisView, Study};
pub use command::{Command, Finger, Input, Now, Screen, Stride};
pub use copyable::Copyable;
pub use counters::Counters;
pub use dialog::*;
use effect::Holder;
pub use effect::{
    Advice, Awaited, Cue, Effect, Errand, FileFailure, Job, Reply, Sentences, Ticket,
};
use errands::{Aim, Errands};
use fronts::{Front, Fronts};
pub use notices::Notice;
use notices::Notices;
pub use odds::{OddsView, is_visibly_riskier};
pub use play::{Aid, DealFailure, Tip};
use play::{Play, Setup};
pub use preferences::Flags;
pub use profile::{LastGame, Profile};
pub use race::RaceView;
use replay::Replay;
pub use replay::{Landmark, Playback};
pub use scene::*;
use seeds::Seeds;
pub use signs::{Marks, Sign, Weight};
pub use telling::Telling;
pub use training::*;

/// What a run starts from.
#[derive(Debug)]
pub struct Start {
    pub settings: Settings,
    pub flags: Flags,
    pub saved_game: Option<Record>,
    /// What went wrong in reading the two above.
    pub problems: Vec<Problem>,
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
    fronts: Fronts,
    /// Covers whichever activity is on screen.
    dialog: Option<Dialog>,
    notices: Notices,
    errands: Errands,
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
            fronts: Fronts::default(),
            dialog: None,
            notices: start.problems.into_iter().map(Notice::Storage).collect(),
            errands: Errands::default(),
            seeds,
            out: Outbox::default(),
            now,
            on_screen: false,
            by_click: false,
        };
        if let Some(level) = start.level {
            controller.go(Go::Level(level, None));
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
            Command::News(news) => self.profile.hear(news).map_or((), |it| self.notices.add(it)),
            Command::Notify(notice) => self.notices.add(notice),
            Command::ChangeSettings(new) => self.profile.change(&mut self.out, |all| *all = new),
            Command::ChooseLanguage(language) => self.profile.choose(language, &mut self.out),
            Command::Quit => self.with_play(Play::leave),
            Command::Input(input) if self.allows(&input) => self.take(input),
            Command::Input(_) => {}
            Command::Dialog(command) => self.in_dialog(command),
        }
        self.follow_wishes();
        self.dialog.iter_mut().for_each(|dialog| dialog.settle(&self.profile, &mut self.out));
        self.follow_wishes();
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
        if view.board.hidden && !self.on_screen && self.fronts.is_empty() {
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
            training: self.fronts.training().map(|it| it.screen(self.now, &self.profile)),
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
                self.fronts.is_empty() && !self.play.is_running() && self.profile.has_played()
            }
            (None, Input::Show(Screen::Details)) => match self.fronts.top() {
                Some(front) => front.record(self.now, &self.profile).is_some(),
                // The last game may have the board of the one that is running.
                None => !self.play.is_running() && self.profile.has_played(),
            },
            (None, Input::NewGame | Input::SetLevel(_) | Input::ToggleNoGuess) => true,
            (None, Input::Train(_) | Input::Paste(_) | Input::RaceFile(_) | Input::Daily) => true,
            // Its key lies beside that of Paste, and must not end a game.
            (None, Input::Race) if !self.fronts.shows_a_replay() => !self.play.is_running(),
            (None, Input::Copy) => self.on_top().copyable(&self.profile).is_some(),
            (None, Input::Show(Screen::File(FilePurpose::Save))) => {
                self.fronts.is_empty() || self.fronts.shows_a_replay()
            }
            (None, Input::OpenFile(_) | Input::Show(_) | Input::Dismiss) => true,
            (None, _) => self.on_top().allows(input, &self.profile),
        }
    }

    fn take(&mut self, input: Input) {
        // A file that comes after the player has moved on would end what they are doing.
        if input.is_deliberate() {
            self.errands.stop_opening();
            if input == Input::Dismiss && matches!(self.scene().panel, Panel::Notice(_)) {
                return self.notices.dismiss();
            }
            self.notices.drop_fleeting();
        }
        match input {
            Input::NewGame => self.go(Go::Start(Setup::Fresh)),
            Input::SetLevel(level) => self.go(Go::Level(level, None)),
            Input::ToggleNoGuess => {
                self.profile.change(&mut self.out, |settings| settings.no_guess ^= true);
                self.go(Go::Start(Setup::Fresh));
            }
            Input::OpenFile(path) => self.go(Go::Open(Errand::Read(path))),
            Input::Paste(text) if text.trim().is_empty() => {
                self.notices.add(Notice::NothingToPaste)
            }
            Input::Paste(text) => self.go(Go::Open(Errand::Decipher(text))),
            Input::Copy => {
                if let Some(it) = self.on_top().copyable(&self.profile) {
                    self.out.push(Effect::Copy { text: it.text(), is_position: it.is_position() });
                }
            }
            Input::Daily => self.go(Go::Daily(self.now.date())),
            Input::RaceFile(path) => self.go(Go::Race(Errand::Read(path))),
            Input::Race if !self.fronts.shows_a_replay() => self.race_the_best(),
            Input::Show(screen) => self.go(Go::Show(screen)),
            Input::Train(course) if self.fronts.training().is_none() => {
                self.fronts.clear();
                self.train(Purpose::Course(course));
            }
            Input::Watch => self.profile.last_replay().into_iter().for_each(|go| self.go(go)),
            input => self.with(self.fronts.top_holder(), |it, cx| it.handle(input, cx)),
        }
    }

    fn in_dialog(&mut self, command: DialogCommand) {
        let Some(dialog) = &mut self.dialog else { return };
        self.errands.stop_opening();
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
            Holder::Errands => self.errand_done(ticket, reply),
            Holder::Dialog => {
                let after = self.dialog.as_mut().map(|dialog| dialog.answer(reply, &mut self.out));
                self.dialog.take_if(|_| after == Some(After::Close));
            }
            holder => self.with(holder, |activity, cx| activity.answer(reply, cx)),
        }
    }

    fn errand_done(&mut self, ticket: &Ticket, reply: Reply) {
        let (aim, is_latest) = self.errands.finish(ticket);
        let written = matches!(reply, Reply::Written(_));
        self.with_play(|play, cx| play.saving_ended(ticket, written, cx));
        let asker = self.dialog.as_mut().filter(|_| is_latest);
        if errands::pass_on(reply, aim, asker, &mut self.notices, &mut self.out) == After::Close {
            self.dialog = None;
        }
    }

    fn follow_wishes(&mut self) {
        while let Some(go) = self.out.next_wish() {
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        match self.play.lets_pass(go) {
            Some(go) => self.carry_out(go),
            // The game has a question, which must be in sight.
            None => self.uncover(),
        }
    }

    fn uncover(&mut self) {
        self.dialog = None;
        self.fronts.clear();
    }

    fn carry_out(&mut self, go: Go) {
        match go {
            Go::Regardless(go) => self.carry_out(*go),
            Go::Start(setup) => self.start(setup),
            Go::Level(level, time_limit_s) => {
                self.profile.set_level(level, time_limit_s, &mut self.out);
                self.start(Setup::Fresh);
            }
            Go::Finished(record) => {
                self.profile.archive(record, &mut self.out);
                // Another window may have set a better time during this game.
                self.out.store(Storage::Refresh);
                self.notices.drop_passing();
            }
            Go::Learnt(tip) => self.profile.change(&mut self.out, |all| tip.outgrow(all)),
            Go::Practise { record, moves } => {
                self.train(Purpose::Moves { record, moves, instead: None });
            }
            Go::Train(purpose) => self.train(purpose),
            Go::Trained(event) => self.profile.train(event, &mut self.out),
            Go::Watch(record) => self.watch(record, None),
            Go::Look(record, moment) => self.watch(record, Some(moment)),
            Go::Back => {
                self.dialog = self.fronts.pop();
                self.out.cue(Cue::Cut);
            }
            Go::Show(Screen::Details) if self.fronts.way_back().is_some_and(Dialog::is_details) => {
                self.go(Go::Back);
            }
            Go::Show(screen) => self.show(screen),
            Go::Open(errand) => self.errands.open(errand, Aim::Itself, &mut self.out),
            Go::Race(errand) => self.errands.open(errand, Aim::Race, &mut self.out),
            // Coming back to a first try must not use it up.
            Go::Daily(date) if self.play.open_daily() == Some(date) => {
                self.uncover();
                self.with_play(|play, cx| play.handle(Input::Dismiss, cx));
            }
            Go::Daily(date) => self.go(Go::Open(Errand::Daily(date))),
            Go::Analyse(study) => {
                self.cover(false, |cx| Front::Analysis(Analysis::new(*study, cx).into()))
            }
            Go::Export(errand) => {
                self.out.push(Effect::Errand(self.errands.begin_saving(), errand))
            }
            Go::Save { path, replace } => {
                let Some(record) = self.on_top().record(self.now, &self.profile) else { return };
                let ticket = self.errands.begin_saving();
                // The game is unranked on disk before the file that shows its mines can be.
                self.with_play(|play, cx| play.saving_began(ticket.clone(), &record, cx));
                self.out.push(Effect::Errand(ticket, Errand::Write { path, record, replace }));
            }
        }
    }

    /// A game that is left after its start goes into the history as not won.
    fn start(&mut self, setup: Setup) {
        if let Some(record) = self.play.abandoned(self.now, &self.profile) {
            self.profile.archive(record, &mut self.out);
        }
        let next = Play::new(setup, &self.profile, &self.seeds, self.now);
        self.play = next.with_hand_from(&self.play);
        self.fronts.clear();
        self.profile.forgo_name();
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
        self.with_play(Play::save);
    }

    fn watch(&mut self, record: Arc<Record>, moment: Option<Moment>) {
        self.with_play(|play, cx| play.shown_elsewhere(&record, cx));
        let (has_stake, from_details) = (self.play.is_running(), self.shows_details());
        self.cover(from_details, |cx| {
            Front::Replay(Replay::new(record, moment, has_stake, cx).into())
        });
    }

    fn race_the_best(&mut self) {
        let category = match self.play.category() {
            Category { deal: Deal::Race, .. } => self.profile.settings().category(),
            category => category,
        };
        match self.profile.history().heroes(category).first() {
            Some(best) => self.go(Go::Race(Errand::Load(best.id.clone()))),
            None => self.notices.add(Notice::NoBestToRace),
        }
    }

    fn train(&mut self, purpose: Purpose) {
        if let Purpose::Moves { record, .. } = &purpose {
            self.with_play(|play, cx| play.shown_elsewhere(record, cx));
        }
        self.out.store(Storage::LoadTraining);
        self.cover(true, |cx| Front::Training(Training::new(purpose, cx.profile, cx.now).into()));
    }

    fn shows_details(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_details)
    }

    /// Puts a new front on screen, over the one that is there if it `leads_back` to that.
    fn cover(&mut self, leads_back: bool, open: impl FnOnce(&mut Cx) -> Front) {
        if !leads_back || self.fronts.training().is_some() {
            self.fronts.clear();
        }
        self.with(self.fronts.top_holder(), |activity, _| activity.wait());
        let (.., mut cx) = self.parts(self.fronts.next_holder());
        let front = open(&mut cx);
        self.fronts.push(front, self.dialog.take().filter(|it| it.is_a_list() || it.is_details()));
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
        let occasion = Occasion {
            category: self.play.category(),
            time_limit_s: standing.time_limit_s,
            today,
            daily: daily.map(|daily| (daily.date, self.play.is_running())),
            is_ranked: self.fronts.is_empty() && self.play.is_running_ranked(&self.profile),
            subject: match self.fronts.top() {
                Some(_) => record.map(Subject::Held),
                None => self.profile.last_subject(),
            },
        };
        self.errands.forget_latest();
        self.dialog = Dialog::new(screen, occasion, &mut self.profile, &mut self.out);
        self.out.cue(Cue::Cut);
    }

    /// The player can see the board.
    fn is_attended(&self) -> bool {
        self.on_screen && self.dialog.is_none()
    }

    fn on_top(&self) -> &dyn Activity {
        self.fronts.top().unwrap_or(&self.play)
    }

    fn with_each(&mut self, act: impl Fn(&mut dyn Activity, &mut Cx)) {
        self.with(Holder::Play, &act);
        if !self.fronts.is_empty() {
            self.with(self.fronts.top_holder(), &act);
        }
        self.follow_wishes();
    }

    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Cx)) {
        let (play, _, mut cx) = self.parts(Holder::Play);
        act(play, &mut cx);
    }

    fn with(&mut self, holder: Holder, act: impl FnOnce(&mut dyn Activity, &mut Cx)) {
        let (play, fronts, mut cx) = self.parts(holder);
        match holder {
            Holder::Front(place) => fronts.get_mut(place).map_or((), |it| act(it, &mut cx)),
            _ => act(play, &mut cx),
        }
    }

    fn parts(&mut self, holder: Holder) -> (&mut Play, &mut Fronts, Cx<'_>) {
        let cx = Cx {
            now: self.now,
            attended: self.is_attended() && holder == self.fronts.top_holder(),
            by_click: self.by_click,
            profile: &self.profile,
            seeds: &mut self.seeds,
            out: &mut self.out,
            holder,
        };
        (&mut self.play, &mut self.fronts, cx)
    }
}
