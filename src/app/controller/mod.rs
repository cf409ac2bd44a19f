//! Commands in, a scene and effects out, and no I/O.
//!
//! The files beside this one are the shell. It routes each command to the dialog or to the activity
//! on screen, and it alone swaps activities. Each module uses only those declared before it.

mod protocol;

mod shared;

mod activities;

mod dialogs;

mod activity_stack;
mod file_requests;
mod notices;
mod question;
mod requests;
mod routing;
mod scene;

use crate::app::store::{Settings, StoreError, StoreRequest};
use crate::board::Level;
use crate::generate::Seed;
use crate::record::Record;
pub use activities::analysis::{AnalysisView, EditorPrompt};
use activities::play::Play;
pub use activities::training::*;
use activity_stack::ActivityStack;
pub use dialogs::*;
use file_requests::FileRequests;
use notices::Notices;
pub use protocol::*;
use question::Question;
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
    /// Covers the strip, and stops whatever runs.
    question: Option<Question>,
    notices: Notices,
    file_requests: FileRequests,
    /// The copy under way, and what to say once it is made.
    copying: Option<(Pending, Notice)>,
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
            question: None,
            notices: start.problems.into_iter().map(Notice::Storage).collect(),
            file_requests: FileRequests::default(),
            copying: None,
            seeds,
            out: Outbox::default(),
            now,
            on_screen: false,
            by_click: false,
        };
        if let Some(level) = start.level {
            controller.request(Request::Start(NextGame::Level(level)));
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
                // The daily board may have been shown in another window meanwhile.
                if on_screen && self.play.open_daily().is_some() {
                    self.out.store(StoreRequest::Refresh);
                }
            }
            Command::Clicked => {}
            Command::Reply(ticket, reply) => self.deliver(&ticket, reply),
            Command::Store(news) => {
                if let Some(notice) = self.profile.take_news(news) {
                    self.notices.add(notice);
                }
            }
            Command::Notify(notice) => self.notices.add(notice),
            Command::ChangeSettings(new) => self.profile.change(&mut self.out, |all| *all = new),
            Command::ChooseLanguage(language) => self.profile.choose(language, &mut self.out),
            Command::AskToQuit => {
                self.out.push(Effect::File(self.file_requests.begin_saving(), FileRequest::Flush));
            }
            Command::Quit => self.with_play(Play::leave),
            Command::Input(input) => self.route(input),
            Command::Dialog(command) => self.in_dialog(command),
        }
        self.serve_requests();
        if let Some(dialog) = &mut self.dialog {
            dialog.settle(now, &self.profile, &mut self.out);
        }
        self.serve_requests();
        self.with_each(|activity, cx| activity.settle(cx));
        self.by_click = announces_a_click;
        self.out.take_effects()
    }

    /// When [`Command::Tick`] is due, if anything waits for time to pass.
    pub fn next_wakeup(&self) -> Option<u64> {
        if let Some(dialog) = &self.dialog {
            return dialog.wakeup(self.now);
        }
        self.is_attended().then(|| self.on_top().wakeup(self.now, &self.profile)).flatten()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut view = self.on_top().view(self.now, &self.profile);
        // Under Wayland a window that counts as off screen may well be in sight.
        if view.board.hidden && !self.on_screen && self.stack.is_empty() {
            view.panel = Panel::Paused;
        }
        if let Some(question) = &self.question {
            view.panel = Panel::Question(question.cost());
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
            analysis: self.stack.analysis().map(|it| it.screen()),
            dialog: self.dialog.as_ref(),
            profile: &self.profile,
            can: Can(self),
        }
    }

    /// The player can see the board.
    fn is_attended(&self) -> bool {
        self.on_screen && self.dialog.is_none() && self.question.is_none()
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
            Holder::Stacked(place) => {
                if let Some(activity) = stack.get_mut(place) {
                    act(activity, &mut cx);
                }
            }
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
