//! Owns the state of the program: commands in, a plain view and effects out. It does no I/O.

mod clock;
mod coaching;
mod command;
mod custom;
mod dealing;
mod dialogs;
mod effect;
mod ending;
mod input;
mod playback;
mod playing;
mod session;
mod view;
mod watching;

use std::collections::VecDeque;
use std::path::PathBuf;

use jiff::Timestamp;

use crate::board::{Level, Pos};
use crate::game::Status;
use crate::game::gesture::Mouse;
use crate::generate::Seed;
use crate::history::{GameId, History, Summary};
use crate::record::Record;
use crate::store::{Problem, Settings};
pub use coaching::{Aid, HintStep};
use coaching::{Coaching, OddsOverlay, Solving};
pub use command::{Command, DialogCommand, Now, Play, Screen, Step};
pub use custom::{CustomCheck, CustomForm, FieldError, SIDES};
use dealing::Dealing;
pub use dialogs::{Dialog, FileDialog, FilePurpose, HeroDialog, HeroTask};
pub use effect::{Animation, Answer, Awaited, Computed, Effect, FileFailure, Job, Storage, Ticket};
pub use ending::Ending;
pub use playback::{Landmark, Playback};
use session::Session;
pub use view::{BoardView, Face, Panel, Sign, is_visibly_riskier};

#[derive(Debug)]
enum Mode {
    /// Before the first click too.
    Playing(Coaching),
    Paused,
    Dealing(Dealing),
    Solving(Solving),
    Over(Box<Ending>),
    /// A replay covers the game, which waits in the mode `behind`.
    Watching {
        playback: Box<Playback>,
        behind: Box<Mode>,
    },
}

impl Mode {
    const PLAYING: Self = Self::Playing(Coaching::Quiet);
}

/// A message that stays in the strip until it is dismissed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Storage(Problem),
    FileFailed(FileFailure),
    FileSaved(PathBuf),
    NothingToSave,
    NoChineseFont,
}

/// What a run starts from.
#[derive(Debug)]
pub struct Start {
    pub settings: Settings,
    pub saved_game: Option<Record>,
    /// Starts a new game in place of the saved one.
    pub level: Option<Level>,
    /// The series of all deals.
    pub seeds: Seed,
    /// A seed for the first deal, which the player may know.
    pub chosen_seed: Option<Seed>,
}

#[derive(Debug)]
pub struct Controller {
    now: Now,
    settings: Settings,
    /// The name of a winner who has given none, in the language on screen.
    anonymous: String,
    history: History,
    latest_hero: Option<GameId>,
    session: Session,
    mode: Mode,
    /// Covers whichever mode is current.
    dialog: Option<Dialog>,
    /// The list from which the replay on screen was chosen.
    list_to_return_to: Option<Dialog>,
    on_screen: bool,
    mouse: Mouse,
    /// Shown from the first key press until the next click.
    cursor: Option<Pos>,
    odds: Option<OddsOverlay>,
    notices: VecDeque<Notice>,
    seeds: Seed,
    deals: u64,
    chosen_seed: Option<Seed>,
    effects: Vec<Effect>,
}

impl Controller {
    pub fn new(start: Start, now: Now) -> Self {
        let mut controller = Self {
            now,
            session: Session::new(start.settings.level, false, None),
            settings: start.settings,
            anonymous: String::new(),
            history: History::default(),
            latest_hero: None,
            mode: Mode::PLAYING,
            dialog: None,
            list_to_return_to: None,
            on_screen: false,
            mouse: Mouse::default(),
            cursor: None,
            odds: None,
            notices: VecDeque::new(),
            seeds: start.seeds,
            deals: 0,
            chosen_seed: start.chosen_seed,
            effects: Vec::new(),
        };
        match start.saved_game {
            Some(record) => {
                controller.session = Session::resumed(record);
                controller.mode = Mode::Paused;
            }
            None => controller.new_game(),
        }
        if let Some(level) = start.level {
            controller.set_level(level, None);
        }
        controller
    }

    pub fn set_anonymous_name(&mut self, name: String) {
        self.anonymous = name;
    }

    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// What came of a file is old news once the player has moved on. Trouble with storage is not.
    fn drop_passing_notices(&mut self) {
        self.notices.retain(|notice| matches!(notice, Notice::Storage(_) | Notice::NoChineseFont));
    }

    pub fn handle(&mut self, command: Command, now: Now) -> Vec<Effect> {
        self.now = now;
        self.enforce_time_limit();
        self.hold_unseen_playback();
        match command {
            Command::Tick => self.tick(),
            Command::OnScreen(on_screen) => self.set_on_screen(on_screen),
            Command::Answer(answer) => self.take_answer(answer),
            Command::ChangeSettings(settings) => self.change_settings(|all| *all = settings),
            Command::Quit => self.quit(),
            Command::Play(_) if self.dialog.is_some() => {}
            Command::Play(play) => self.route(play),
            Command::Dialog(command) => self.in_dialog(command),
        }
        if self.mouse.is_idle() {
            self.session.log_lost_releases(self.now);
        }
        self.settle_clocks();
        std::mem::take(&mut self.effects)
    }

    /// When [`Command::Tick`] is due, if anything waits for time to pass.
    pub fn next_wakeup(&self) -> Option<u64> {
        let clock = self.session.clock;
        let next_second = self.now.ms + u64::from(1000 - clock.read(self.now.ms) % 1000);
        let for_the_mode = match &self.mode {
            _ if !self.is_attended() => None,
            Mode::Dealing(dealing) => dealing.wakeup(self.now),
            Mode::Solving(solving) => solving.wakeup(),
            Mode::Over(ending) => ending.ask_name_at,
            Mode::Watching { playback, .. } => playback.wakeup(self.now),
            Mode::Playing(_) | Mode::Paused => None,
        };
        clock.is_running().then_some(next_second).into_iter().chain(for_the_mode).min()
    }

    fn route(&mut self, play: Play) {
        match play {
            Play::Dismiss if self.notice_shown().is_some() => _ = self.notices.pop_front(),
            Play::NewGame => self.new_game(),
            Play::SameBoard => self.same_board(),
            Play::SetLevel(level) => self.set_level(level, None),
            Play::ToggleNoGuess => self.toggle_no_guess(),
            Play::OpenFile(path) => self.store(Storage::OpenFile(path)),
            Play::Show(screen) => self.show(screen),
            _ if matches!(self.mode, Mode::Watching { .. }) => self.while_watching(play),
            Play::Pointer(kind, at, modifier) => self.pointer(kind, at, modifier),
            Play::PointerLost => self.mouse.cancel(),
            Play::MoveCursor(step) => self.move_cursor(step),
            Play::OpenAtCursor => self.open_at_cursor(),
            Play::MarkAtCursor => self.mark_at_cursor(),
            Play::Activate(at) => self.activate(at),
            Play::TogglePause => self.toggle_pause(),
            Play::DealAgain => self.deal_again(),
            Play::DealOrdinary => self.deal_ordinary(),
            Play::Hint => self.ask_for(Aid::Hint),
            Play::FollowHint => self.follow_hint(),
            Play::ToggleOdds => self.ask_for(Aid::Odds),
            Play::ToggleSolver => self.ask_for(Aid::Solver),
            Play::CycleSpeed => self.cycle_solver_speed(),
            Play::ShowWhy => self.show_why(),
            Play::TakeBack => self.take_back(),
            Play::Watch => self.watch_last_game(),
            Play::Dismiss => self.dismiss(),
            Play::Seek(_) | Play::PlayFromHere => {}
        }
    }

    fn tick(&mut self) {
        if self.session.clock.is_running() {
            self.save_current();
        }
        if self.is_attended() {
            self.solver_step();
            self.ask_name_when_due();
            self.advance_playback();
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Computed(ticket, _) if ticket.is_cancelled() => {}
            Answer::Computed(_, Computed::Progress(share)) => self.dealing_progressed(share),
            Answer::Computed(_, Computed::Dealt(layout)) => self.dealt(layout),
            Answer::Computed(_, Computed::Hint(hint)) => self.hint_found(hint),
            Answer::Computed(_, Computed::Odds(odds)) => self.odds_found(odds),
            Answer::Computed(_, Computed::Verdict(verdict)) => self.verdict_found(verdict),
            Answer::Computed(_, Computed::Review(review)) => self.review_found(review),
            Answer::History(stored) => {
                let meanwhile = std::mem::replace(&mut self.history, stored);
                let unstored =
                    meanwhile.games().filter(|game| self.history.get(&game.id).is_none());
                self.take_news(unstored.cloned().collect(), meanwhile.heroes_since());
            }
            Answer::News { games, heroes_since } => self.take_news(games, heroes_since),
            Answer::Problem(problem) => self.notify(Notice::Storage(problem)),
            Answer::Game(record) => self.watch(record.into()),
            Answer::FileOpened(content) => self.file_opened(content),
            Answer::FileSaved(path) => self.file_saved(path),
            Answer::FileExists(path) => self.file_exists(path),
            Answer::FileFailed(failure) => self.file_failed(failure),
        }
    }

    fn take_news(&mut self, games: Vec<Summary>, heroes_since: Option<Timestamp>) {
        games.into_iter().for_each(|game| self.history.insert(game));
        self.history.set_heroes_since(self.history.heroes_since().max(heroes_since));
        self.correct_rank();
    }

    fn set_on_screen(&mut self, on_screen: bool) {
        self.on_screen = on_screen;
        if !on_screen {
            self.mouse.cancel();
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store(Storage::SaveSettings(self.settings.clone()));
        }
    }

    fn quit(&mut self) {
        if let Some(record) = self.unfinished_record() {
            self.store(Storage::Leave(Record { ended_at: Some(self.now.wall), ..record }));
        }
        self.session.clock.set_running(false, self.now.ms);
        self.mode = Mode::Paused;
        self.odds = None;
    }

    /// The player can see the board.
    fn is_attended(&self) -> bool {
        self.on_screen && self.dialog.is_none()
    }

    /// The one place that starts and stops time, so no path can leave a clock running.
    fn settle_clocks(&mut self) {
        let runs = self.is_attended()
            && self.session.status() == Status::Playing
            && matches!(self.mode, Mode::Playing(_) | Mode::Solving(_));
        if self.session.clock.is_running() != runs {
            self.session.clock.set_running(runs, self.now.ms);
            self.save_current();
        }
    }

    fn store(&mut self, task: Storage) {
        self.effects.push(Effect::Storage(task));
    }

    fn animate(&mut self, animation: Animation) {
        if self.settings.animations || animation == Animation::Stop {
            self.effects.push(Effect::Animate(animation));
        }
    }
}
