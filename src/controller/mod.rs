//! Commands in, a scene and effects out, and no I/O.
//!
//! This file is the shell. It routes each command to the dialog or to the activity on screen, and
//! it alone swaps activities. What they do is in their folders.

mod activity;
mod command;
mod counters;
mod dialog;
mod effect;
mod errands;
mod inquest;
mod notices;
mod odds;
mod play;
mod preferences;
mod profile;
mod replay;
mod scene;
mod seeds;
mod signs;
mod table;
mod telling;
mod training;

use std::sync::Arc;

use crate::board::Level;
use crate::generate::Seed;
use crate::record::{PointerKind, Record};
use crate::report::Moment;
use crate::store::{News, Problem, Settings, Storage};
use activity::{Activity, Cx, Go, Outbox};
pub use command::{Command, Finger, Input, Now, Screen, Stride};
pub use counters::Counters;
pub use dialog::*;
use effect::Holder;
pub use effect::{Advice, Awaited, Cue, Effect, Errand, FileFailure, Job, Reply, Ticket};
use errands::Errands;
pub use notices::Notice;
use notices::Notices;
pub use odds::{OddsView, is_visibly_riskier};
pub use play::{Aid, DealFailure, Tip};
use play::{Play, Setup};
pub use preferences::Flags;
pub use profile::{LastGame, Profile};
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

/// An activity that covers the game, which waits underneath.
#[derive(Debug)]
enum Front {
    Replay(Box<Replay>),
    Training(Box<Training>),
}

impl Front {
    fn activity(&self) -> &dyn Activity {
        match self {
            Self::Replay(replay) => &**replay,
            Self::Training(training) => &**training,
        }
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Replay(replay) => &mut **replay,
            Self::Training(training) => &mut **training,
        }
    }
}

#[derive(Debug)]
pub struct Controller {
    profile: Profile,
    play: Play,
    front: Option<Front>,
    /// Covers whichever activity is on screen.
    dialog: Option<Dialog>,
    /// The dialog from which the front was chosen, and which comes back after it.
    way_back: Option<Dialog>,
    /// Earlier fronts with their ways back: those under the details from which the front was
    /// chosen, and under training.
    covered: Vec<(Option<Front>, Option<Dialog>)>,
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
            front: None,
            dialog: None,
            way_back: None,
            covered: Vec::new(),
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
            Command::News(News::Problem(problem)) => self.notices.add(Notice::Storage(problem)),
            Command::News(news) => self.hear(news),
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
        if view.board.hidden && !self.on_screen && self.front.is_none() {
            view.panel = Panel::Paused;
        }
        if let Some(notice) = self.notices.first().filter(|_| view.panel.gives_way()) {
            view.panel = Panel::Notice(notice);
        }
        Scene {
            board: view.board,
            clock: view.clock,
            panel: view.panel,
            standing: view.standing,
            category: self.play.category(),
            training: self.training().map(|it| it.screen(self.now, &self.profile)),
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
                self.front.is_none() && !self.play.is_running() && self.profile.has_played()
            }
            (None, Input::Show(Screen::Details)) => match &self.front {
                Some(_) => self.on_top().record(self.now, &self.profile).is_some(),
                // The last game may have the board of the one that is running.
                None => !self.play.is_running() && self.profile.has_played(),
            },
            (None, Input::NewGame | Input::SetLevel(_) | Input::ToggleNoGuess) => true,
            (None, Input::Train(_)) => true,
            (None, Input::Show(Screen::File(FilePurpose::Save))) => self.training().is_none(),
            (None, Input::OpenFile(_) | Input::Show(_) | Input::Dismiss) => true,
            (None, _) => self.on_top().allows(input, &self.profile),
        }
    }

    fn take(&mut self, input: Input) {
        // A file that comes after the player has moved on would end what they are doing.
        let is_idle = matches!(
            input,
            Input::Pointer(PointerKind::Move | PointerKind::Release(_), ..)
                | Input::PointerLost
                | Input::FocusLost
        );
        if !is_idle {
            self.errands.stop_opening();
        }
        match input {
            Input::Dismiss if matches!(self.scene().panel, Panel::Notice(_)) => {
                self.notices.dismiss();
            }
            Input::NewGame => self.go(Go::Start(Setup::Fresh)),
            Input::SetLevel(level) => self.go(Go::Level(level, None)),
            Input::ToggleNoGuess => {
                self.profile.change(&mut self.out, |settings| settings.no_guess ^= true);
                self.go(Go::Start(Setup::Fresh));
            }
            Input::OpenFile(path) => self.go(Go::Open(Errand::Read(path))),
            Input::Show(screen) => self.go(Go::Show(screen)),
            Input::Train(course) if self.training().is_none() => {
                (self.front, self.way_back, self.covered) = (None, None, Vec::new());
                self.train(Purpose::Course(course));
            }
            Input::Watch => self.profile.last_replay().into_iter().for_each(|go| self.go(go)),
            input => {
                let holder = if self.front.is_some() { Holder::Front } else { Holder::Play };
                self.with(holder, |activity, cx| activity.handle(input, cx));
            }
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
            Holder::Training => self.with(Holder::Front, |it, cx| it.answer(reply, cx)),
            Holder::Front if self.training().is_some() => {
                let Some((replay, way_back)) = self.covered.pop() else { return };
                let training = std::mem::replace(&mut self.front, replay);
                self.with(Holder::Front, |replay, cx| replay.answer(reply, cx));
                self.covered.push((std::mem::replace(&mut self.front, training), way_back));
            }
            holder => self.with(holder, |activity, cx| activity.answer(reply, cx)),
        }
    }

    fn hear(&mut self, news: News) {
        let failure = |profile: &Profile| profile.training().and_then(|state| state.not_saved);
        let before = failure(&self.profile);
        self.profile.hear(news);
        if let Some(cause) = failure(&self.profile).filter(|&cause| Some(cause) != before) {
            self.notices.add(Notice::ProgressNotSaved(cause));
        }
    }

    /// Tells the dialog that asked for the errand, or else the player, what came of it.
    fn errand_done(&mut self, ticket: &Ticket, reply: Reply) {
        let is_latest = self.errands.finish(ticket);
        let written = matches!(reply, Reply::Written(_));
        self.with_play(|play, cx| play.saving_ended(ticket, written, cx));
        let asker = self.dialog.as_mut().and_then(Dialog::file).filter(|_| is_latest);
        let reply = match (reply, asker) {
            (Reply::Exists(path), Some(file)) => return file.meets(path),
            (Reply::Failed(failure), Some(file)) => return file.fails(failure),
            (reply, _) => reply,
        };
        match (reply, &mut self.dialog) {
            (Reply::Board(layout), _) => {
                self.dialog = None;
                self.go(Go::Start(Setup::Board(layout)));
            }
            (Reply::Replay(record), _) => self.go(Go::Watch(record)),
            (Reply::Written(path), Some(Dialog::History(history))) if is_latest => {
                history.task = HistoryTask::Exported(path);
            }
            (Reply::Written(path), dialog) => {
                dialog.take_if(|_| is_latest);
                self.notices.add(Notice::FileSaved(path));
            }
            (Reply::Failed(failure), _) => self.notices.add(Notice::FileFailed(failure)),
            // The store says why a game is missing, in the strip behind the list.
            (Reply::Missing, _) => self.dialog = None,
            _ => {}
        }
    }

    fn follow_wishes(&mut self) {
        while let Some(go) = self.out.next_wish() {
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        match go {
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
                self.dialog = self.way_back.take();
                (self.front, self.way_back) = self.covered.pop().unwrap_or_default();
                self.out.cue(Cue::Cut);
            }
            Go::Show(Screen::Details) if self.way_back.as_ref().is_some_and(Dialog::is_details) => {
                self.go(Go::Back);
            }
            Go::Show(screen) => self.show(screen),
            Go::Open(errand) => self.errands.open(errand, &mut self.out),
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
        (self.front, self.way_back, self.covered) = (None, None, Vec::new());
        self.profile.forgo_name();
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
        self.with_play(Play::save);
    }

    fn watch(&mut self, record: Arc<Record>, moment: Option<Moment>) {
        self.with_play(|play, cx| play.shown_elsewhere(&record, cx));
        let has_stake = self.play.is_running();
        let replay = Replay::new(record, moment, has_stake, &mut self.out, self.now);
        self.cover(Front::Replay(Box::new(replay)));
    }

    fn train(&mut self, purpose: Purpose) {
        if let Purpose::Moves { record, .. } = &purpose {
            self.with_play(|play, cx| play.shown_elsewhere(record, cx));
        }
        self.out.store(Storage::LoadTraining);
        if let Some(Front::Replay(replay)) = &mut self.front {
            replay.wait();
        }
        self.cover(Front::Training(Box::new(Training::new(purpose, &self.profile, self.now))));
    }

    fn training(&self) -> Option<&Training> {
        if let Some(Front::Training(training)) = &self.front { Some(training) } else { None }
    }

    fn cover(&mut self, front: Front) {
        self.play.wait();
        let dialog = self.dialog.take().filter(|it| it.is_a_list() || it.is_details());
        let comes_back =
            dialog.as_ref().is_some_and(Dialog::is_details) || matches!(front, Front::Training(_));
        match self.front.replace(front) {
            under @ (None | Some(Front::Replay(_))) if comes_back => {
                self.covered.push((under, self.way_back.take()));
            }
            _ => self.covered.clear(),
        }
        self.way_back = dialog;
        self.notices.drop_passing();
        self.out.cue(Cue::Cut);
    }

    fn show(&mut self, screen: Screen) {
        let record = self.on_top().record(self.now, &self.profile);
        if screen == Screen::File(FilePurpose::Save) && record.is_none() {
            return self.notices.add(Notice::NothingToSave);
        }
        let occasion = Occasion {
            category: self.play.category(),
            time_limit_s: self.play.standing(&self.profile).time_limit_s,
            is_ranked: self.front.is_none() && self.play.is_running_ranked(&self.profile),
            subject: match self.front {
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
        self.front.as_ref().map_or(&self.play, Front::activity)
    }

    fn with_each(&mut self, act: impl Fn(&mut dyn Activity, &mut Cx)) {
        self.with(Holder::Play, &act);
        self.with(Holder::Front, &act);
        self.follow_wishes();
    }

    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Cx)) {
        let (play, _, mut cx) = self.parts(Holder::Play);
        act(play, &mut cx);
    }

    fn with(&mut self, holder: Holder, act: impl FnOnce(&mut dyn Activity, &mut Cx)) {
        match (holder, self.parts(holder)) {
            (Holder::Play, (play, _, mut cx)) => act(play, &mut cx),
            (_, (_, Some(front), mut cx)) => act(front.activity_mut(), &mut cx),
            (_, (_, None, _)) => {}
        }
    }

    fn parts(&mut self, holder: Holder) -> (&mut Play, Option<&mut Front>, Cx<'_>) {
        let cx = Cx {
            now: self.now,
            attended: self.is_attended() && (holder == Holder::Front) == self.front.is_some(),
            by_click: self.by_click,
            profile: &self.profile,
            seeds: &mut self.seeds,
            out: &mut self.out,
            holder,
        };
        (&mut self.play, self.front.as_mut(), cx)
    }
}
