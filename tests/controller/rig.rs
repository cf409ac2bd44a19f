//! Drives a controller as the window does, with a real worker and a clock that the test moves.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use jiff::Timestamp;
use minesweeper::board::Pos;
use minesweeper::controller::{
    Animation, Command, Controller, DialogCommand, Effect, Ending, Notice, Now, Panel, Play,
    Playback, Start, Storage,
};
use minesweeper::game::gesture::{Button, Modifier};
use minesweeper::game::{Action, Cell, Layout, Mark, Status};
use minesweeper::generate::Seed;
use minesweeper::history::{Outcome, Statistics};
use minesweeper::record::{Point, PointerKind, Record};
use minesweeper::store::{Access, Settings, Store};
use minesweeper::worker::Worker;
use tempfile::TempDir;

use crate::support::{open, record_from};

/// A click on the left opens all but the last two columns, and those need a guess.
pub const WALL: [&str; 3] = ["...*.", "...*.", "...*."];
/// A click on the last row leaves a 1-2-1 that logic finishes.
pub const LOGIC: [&str; 3] = [".*.*.", ".....", "....."];
const EPOCH_MS: i64 = 1_800_000_000_000;

pub struct Rig {
    pub app: Controller,
    pub folder: Rc<TempDir>,
    pub ms: u64,
    /// While set, the worker's answers stay in its queue.
    pub holds_answers: bool,
    pub wall_clock_stands: bool,
    pub animations: Vec<Animation>,
    /// What the controller last asked to save of a game in progress.
    pub saved: Option<Record>,
    worker: Worker,
}

impl Rig {
    /// A first launch.
    pub fn new() -> Self {
        Self::launch(tempfile::tempdir().unwrap().into(), 0, |_| {}).appeared()
    }

    /// A ranked game on a drawn board, running since its one opening.
    pub fn playing(rows: &[&str], row: u8, column: u8) -> Self {
        let mut record = record_from(rows, &[open(row, column)]);
        record.started_at = Some(Timestamp::from_millisecond(EPOCH_MS - 1).unwrap());
        let resume = |start: &mut Start| start.saved_game = Some(record);
        let mut rig = Self::launch(tempfile::tempdir().unwrap().into(), 0, resume).appeared();
        rig.play(Play::TogglePause);
        rig
    }

    /// Up to the moment before the window shows.
    pub fn launch(folder: Rc<TempDir>, ms: u64, wishes: impl FnOnce(&mut Start)) -> Self {
        let mut store = Store::new(Some(folder.path().join("data")), Access::ReadWrite);
        let (settings, saved_game) = (store.load_settings(), store.resume());
        let seeds = Seed::new(ms);
        let mut start = Start { settings, saved_game, level: None, seeds, chosen_seed: None };
        wishes(&mut start);
        let mut app = Controller::new(start, now(ms, ms));
        app.set_anonymous_name("Anonymous".to_owned());
        store.take_problems().into_iter().for_each(|it| app.notify(Notice::Storage(it)));
        let mut rig = Self {
            app,
            folder,
            ms,
            holds_answers: false,
            wall_clock_stands: false,
            animations: Vec::new(),
            saved: None,
            worker: Worker::start(store, || {}),
        };
        rig.send(Command::Tick);
        rig
    }

    pub fn appeared(mut self) -> Self {
        self.worker.store(Storage::LoadHistory);
        self.send(Command::OnScreen(true));
        self
    }

    /// Ends without a last save.
    pub fn killed(self) -> (Rc<TempDir>, u64) {
        drop(self.worker);
        (self.folder, self.ms + 60_000)
    }

    pub fn restarted(mut self) -> Self {
        self.send(Command::Quit);
        self.crashed()
    }

    pub fn crashed(self) -> Self {
        let (folder, ms) = self.killed();
        Self::launch(folder, ms, |_| {}).appeared()
    }

    pub fn second_window(&self) -> Self {
        Self::launch(self.folder.clone(), self.ms + 7, |_| {}).appeared()
    }

    pub fn send(&mut self, command: Command) {
        self.dispatch(command);
        self.worker.finish();
        if !self.holds_answers {
            self.deliver();
        }
    }

    /// Hands over the answers, and those that they lead to.
    pub fn deliver(&mut self) {
        while let answers = self.worker.answers()
            && !answers.is_empty()
        {
            answers.into_iter().for_each(|answer| self.dispatch(Command::Answer(answer)));
            self.worker.finish();
        }
    }

    fn dispatch(&mut self, command: Command) {
        let wall_ms = if self.wall_clock_stands { 0 } else { self.ms };
        for effect in self.app.handle(command, now(self.ms, wall_ms)) {
            match effect {
                Effect::Compute(ticket, job) => self.worker.compute(ticket, job),
                Effect::Animate(animation) => self.animations.push(animation),
                Effect::Storage(task) => {
                    if let Storage::SaveCurrent(record) = &task {
                        self.saved = Some(record.clone());
                    }
                    self.worker.store(task);
                }
            }
        }
    }

    /// Lets time pass, with a tick only when the controller has asked for one.
    pub fn wait(&mut self, ms: u64) {
        let end = self.ms + ms;
        while let Some(due) = self.app.next_wakeup().filter(|&due| due <= end) {
            self.ms = self.ms.max(due);
            self.send(Command::Tick);
            assert!(self.app.next_wakeup().is_none_or(|next| next > self.ms), "a busy loop");
        }
        self.ms = end;
    }

    pub fn play(&mut self, play: Play) {
        self.send(Command::Play(play));
    }

    pub fn plays(&mut self, plays: impl IntoIterator<Item = Play>) {
        plays.into_iter().for_each(|play| self.play(play));
    }

    pub fn answer(&mut self, command: DialogCommand) {
        self.send(Command::Dialog(command));
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings().clone();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    /// Capitals press Left, Right or Middle on the cell, small letters release them, `C` and `S`
    /// press Left with Ctrl or Shift, and `>` only moves there.
    pub fn mouse(&mut self, script: &str, row: u8, column: u8) {
        for event in script.chars() {
            let (button, modifier) = match event.to_ascii_uppercase() {
                'R' => (Button::Right, Modifier::None),
                'M' => (Button::Middle, Modifier::None),
                'C' => (Button::Left, Modifier::Control),
                'S' => (Button::Left, Modifier::Shift),
                _ => (Button::Left, Modifier::None),
            };
            let kind = match event {
                '>' => PointerKind::Move,
                'A'..='Z' => PointerKind::Press(button),
                _ => PointerKind::Release(button),
            };
            self.play(Play::Pointer(kind, Point::centre_of(Pos::new(row, column)), modifier));
        }
    }

    pub fn click(&mut self, row: u8, column: u8) {
        self.mouse("Ll", row, column);
    }

    pub fn flag(&mut self, row: u8, column: u8) {
        self.mouse("Rr", row, column);
    }

    /// Starts the next game and opens a cell near the corner.
    pub fn begin(&mut self) {
        self.wait(1);
        self.play(Play::NewGame);
        self.click(1, 1);
        assert_eq!(self.app.status(), Status::Playing);
    }

    /// The mines of the game in progress.
    pub fn layout(&self) -> Layout {
        self.saved.as_ref().unwrap().layout.clone()
    }

    /// Opens every safe cell at once.
    pub fn clear_board(&mut self) {
        let layout = self.layout();
        for at in layout.size().positions().filter(|&at| !layout.is_mine(at)) {
            if self.app.board().cell(at).can_open() {
                self.dispatch(Command::Play(Play::Activate(at)));
            }
        }
        self.send(Command::Tick);
        assert_eq!(self.app.status(), Status::Won);
    }

    pub fn step_on_a_mine(&mut self) {
        let mine = self.layout().mines().next().unwrap();
        self.click(mine.row, mine.column);
        assert_eq!(self.app.status(), Status::Lost);
    }

    /// Wins a new game in that time.
    pub fn win_in(&mut self, ms: u64) {
        self.begin();
        self.ms += ms;
        self.clear_board();
    }

    /// A path outside the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn open_file(&mut self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        self.play(Play::OpenFile(self.path(name)));
    }

    /// The board on screen, with `_` for a sunk cell, `F` for any flag and `*` for any mine.
    pub fn picture(&self) -> Vec<String> {
        let view = self.app.board();
        let size = view.level().size();
        let cell = |at| match view.cell(at) {
            _ if view.is_sunk(at) => '_',
            Cell::Open(number) => char::from(b'0' + number),
            Cell::Closed(Mark::Blank) => '.',
            Cell::Closed(Mark::Question) => '?',
            Cell::Closed(Mark::Flag) | Cell::WrongFlag => 'F',
            Cell::Mine | Cell::Exploded => '*',
        };
        let row = |row| (0..size.columns()).map(|column| cell(Pos::new(row, column))).collect();
        (0..size.rows()).map(row).collect()
    }

    pub fn actions(&self) -> Vec<Action> {
        self.saved.as_ref().unwrap().moves.iter().map(|played| played.action).collect()
    }

    pub fn ending(&self) -> &Ending {
        let Panel::Over(ending) = self.app.panel() else { panic!("{:?}", self.app.panel()) };
        ending
    }

    pub fn replay(&self) -> &Playback {
        let Panel::Replay(playback) = self.app.panel() else { panic!("{:?}", self.app.panel()) };
        playback
    }

    /// Name and time of each entry on the list of the game on the table.
    pub fn heroes(&self) -> Vec<(&str, u32)> {
        let heroes = self.app.history().heroes(self.app.category());
        heroes.iter().map(|hero| (hero.player.as_str(), hero.time_ms)).collect()
    }

    pub fn statistics(&self) -> Statistics<'_> {
        self.app.history().statistics(self.app.category())
    }

    /// Oldest first.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.app.history().games().map(|game| game.outcome).collect()
    }
}

fn now(ms: u64, wall_ms: u64) -> Now {
    Now { ms, wall: Timestamp::from_millisecond(EPOCH_MS + wall_ms as i64).unwrap() }
}

/// Asserts that the strip shows a panel of this pattern.
macro_rules! assert_panel {
    ($rig:expr, $pattern:pat) => {
        assert!(matches!($rig.app.panel(), $pattern), "{:?}", $rig.app.panel())
    };
}
pub(crate) use assert_panel;
