//! Drives a controller as the window does, with a real worker and a clock that the test moves.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::app::controller::{
    BoardView, Command, Controller, Cue, Dialog, DialogCommand, Effect, Flags, Input, Job,
    LastGame, Now, Panel, Playback, Reply, Shortcut, Sign, Standing, Start, Ticket,
};
use minesweeper::app::history::{Category, History, Outcome, Statistics, Summary};
use minesweeper::app::runtime::worker::Worker;
use minesweeper::app::store::{Access, Settings, Store, StoreRequest};
use minesweeper::board::Pos;
use minesweeper::game::gesture::{Button, Modifier};
use minesweeper::game::{Action, Cell, Layout, Mark, Status};
use minesweeper::generate::Seed;
use minesweeper::record::{Point, PointerKind, Record, Unranked};
use minesweeper::solver::{self, Budget};
use tempfile::TempDir;

use crate::support::{open, record_from};

/// A click on the left opens all but the last two columns, and those need a guess.
pub const WALL: [&str; 3] = ["...*.", "...*.", "...*."];
/// A click on the last row leaves a 1-2-1 that logic finishes.
pub const LOGIC: [&str; 3] = [".*.*.", ".....", "....."];
pub const H: Input = Input::Shortcut(Shortcut::Hint);
pub const ENTER: Input = Input::Shortcut(Shortcut::Enter);
pub const RACE: Input = Input::Shortcut(Shortcut::Race);
const EPOCH_MS: i64 = 1_800_000_000_000;

pub struct Rig {
    pub app: Controller,
    pub folder: Rc<TempDir>,
    pub ms: u64,
    /// While set, the worker's answers stay in its queue.
    pub holds_answers: bool,
    pub wall_clock_stands: bool,
    pub cues: Vec<Cue>,
    /// Without it, every request for a picker hears that there is none.
    pub has_picker: bool,
    /// The requests that pickers were opened for.
    pub pickers: Vec<Ticket>,
    pub saves: usize,
    pub has_quit: bool,
    pub slow_rulings: usize,
    pub clipboard: String,
    /// The hints, odds and rulings that are turned into "too hard" on their way back.
    pub finds_too_hard: fn(&Reply) -> bool,
    /// What the controller last asked to save of a game in progress.
    pub saved: Option<Record>,
    pub worker: Worker,
}

impl Rig {
    /// A first launch.
    pub fn new() -> Self {
        Self::launch(tempfile::tempdir().unwrap().into(), 0, |_| {}).appeared()
    }

    /// A ranked game on a drawn board, running since its one opening.
    pub fn playing(rows: &[&str], row: u8, column: u8) -> Self {
        Self::resuming(record_from(rows, &[open(row, column)]))
    }

    pub fn resuming(mut record: Record) -> Self {
        record.started_at = Some(Timestamp::from_millisecond(EPOCH_MS - 1).unwrap());
        let resume = |start: &mut Start| start.saved_game = Some(record);
        let mut rig = Self::launch(tempfile::tempdir().unwrap().into(), 0, resume).appeared();
        rig.play(Input::TogglePause);
        rig
    }

    /// Up to the moment before the window shows.
    pub fn launch(folder: Rc<TempDir>, ms: u64, wishes: impl FnOnce(&mut Start)) -> Self {
        let mut store = Store::new(Some(folder.path().join("data")), Access::ReadWrite);
        let mut start = Start {
            settings: store.load_settings(),
            flags: Flags::default(),
            saved_game: store.resume(),
            problems: store.take_errors(),
            level: None,
            seeds: Seed::new(ms),
            chosen_seed: None,
        };
        wishes(&mut start);
        let app = Controller::new(start, now(ms, ms));
        let mut rig = Self {
            app,
            folder,
            ms,
            holds_answers: false,
            wall_clock_stands: false,
            cues: Vec::new(),
            has_picker: false,
            pickers: Vec::new(),
            saves: 0,
            has_quit: false,
            slow_rulings: 0,
            clipboard: String::new(),
            finds_too_hard: |_| false,
            saved: None,
            worker: Worker::start(store, || {}),
        };
        rig.send(Command::Tick);
        rig
    }

    pub fn appeared(mut self) -> Self {
        self.worker.store(StoreRequest::LoadHistory);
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

    /// Hands over the answers that have come, and holds those that they lead to.
    pub fn deliver_once(&mut self) {
        for answer in self.worker.commands() {
            self.dispatch(answer);
        }
        self.worker.finish();
    }

    /// Hands over the answers, and those that they lead to.
    pub fn deliver(&mut self) {
        while let answers = self.worker.commands()
            && !answers.is_empty()
        {
            answers.into_iter().for_each(|answer| self.dispatch(answer));
            self.worker.finish();
        }
    }

    pub fn dispatch(&mut self, mut command: Command) {
        if let Command::Reply(_, reply) = &mut command
            && (self.finds_too_hard)(reply)
        {
            match reply {
                Reply::Odds(odds) => *odds = None,
                Reply::Hint(advice) => *advice = None,
                Reply::Ruling(ruling) => *ruling = None,
                Reply::GuessDue(is_due) => *is_due = None,
                _ => {}
            }
        }
        let wall_ms = if self.wall_clock_stands { 0 } else { self.ms };
        for effect in self.app.handle(command, now(self.ms, wall_ms)) {
            match effect {
                Effect::Compute(ticket, job) => {
                    self.slow_rulings += usize::from(matches!(job, Job::Rule { .. }));
                    self.worker.compute(ticket, job);
                }
                Effect::File(ticket, file_request) => self.worker.run(ticket, file_request),
                Effect::Pick(ticket, _) if self.has_picker => self.pickers.push(ticket),
                Effect::Pick(ticket, _) => self.dispatch(Command::Reply(ticket, Reply::NoPicker)),
                Effect::Copy(ticket, text) => {
                    self.clipboard = text;
                    self.dispatch(Command::Reply(ticket, Reply::Copied { was_taken: true }));
                }
                Effect::Quit => self.has_quit = true,
                Effect::Cue(cue) => self.cues.push(cue),
                Effect::Storage(task) => {
                    if let StoreRequest::SaveCurrent(record) = &task {
                        self.saved = Some((**record).clone());
                        self.saves += 1;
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

    pub fn play(&mut self, play: Input) {
        self.send(Command::Input(play));
    }

    pub fn plays(&mut self, plays: impl IntoIterator<Item = Input>) {
        plays.into_iter().for_each(|play| self.play(play));
    }

    pub fn answer(&mut self, command: DialogCommand) {
        self.send(Command::Dialog(command));
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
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
            self.play(Input::Pointer(kind, Point::centre_of(Pos::new(row, column)), modifier));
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
        self.play(Input::NewGame);
        self.click(1, 1);
        assert_eq!(self.status(), Status::Playing);
    }

    /// The mines of the game in progress.
    pub fn layout(&self) -> Layout {
        self.saved.as_ref().unwrap().layout.clone()
    }

    /// Opens every safe cell at once.
    pub fn clear_board(&mut self) {
        let layout = self.layout();
        for at in layout.size().positions().filter(|&at| !layout.is_mine(at)) {
            if self.board().cell(at).can_open() {
                self.dispatch(Command::Input(Input::Activate(at)));
            }
        }
        self.send(Command::Tick);
        assert_eq!(self.status(), Status::Won);
    }

    /// Wins without a needless guess, so under any rules. Where a guess is due, it knows the mines.
    pub fn win_by_logic(&mut self) {
        while self.status() == Status::Playing {
            let (layout, clues) = (self.layout(), self.saved.as_ref().unwrap().game().clues());
            let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
            let closed = || layout.size().positions().filter(|&at| odds.at(at).is_some());
            let mut cells: Vec<_> = closed().filter(|&at| odds.at(at) == Some(0.0)).collect();
            cells.extend(closed().find(|&at| !layout.is_mine(at)).filter(|_| cells.is_empty()));
            cells.into_iter().for_each(|at| self.dispatch(Command::Input(Input::Activate(at))));
            self.send(Command::Tick);
        }
        assert_eq!(self.status(), Status::Won);
    }

    pub fn step_on_a_mine(&mut self) {
        let mine = self.layout().mines().next().unwrap();
        self.click(mine.row, mine.column);
        assert_eq!(self.status(), Status::Lost);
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
        self.play(Input::OpenFile(self.path(name)));
    }

    /// The board on screen, with `_` for a sunk cell, `F` for any flag and `*` for any mine.
    pub fn picture(&self) -> Vec<String> {
        let view = self.board();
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

    pub fn board(&self) -> BoardView<'_> {
        self.app.scene().board
    }

    pub fn signs(&self) -> Vec<(Pos, Sign)> {
        self.board().marks.signs
    }

    pub fn panel(&self) -> Panel<'_> {
        self.app.scene().panel
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.app.scene().dialog
    }

    pub fn can(&self, input: Input) -> bool {
        self.app.scene().can.allows(&input)
    }

    pub fn status(&self) -> Status {
        self.board().status
    }

    pub fn clock_ms(&self) -> u32 {
        self.app.scene().clock.elapsed_ms
    }

    pub fn standing(&self) -> Standing<'_> {
        self.app.scene().standing.expect("the game is on screen")
    }

    pub fn today(&self) -> Date {
        now(self.ms, self.ms).date()
    }

    pub fn paste(&mut self, text: &str) {
        self.play(Input::Paste(text.to_owned()));
    }

    pub fn unranked(&self) -> Option<Unranked> {
        self.standing().unranked
    }

    pub fn time_limit_s(&self) -> Option<u16> {
        self.standing().conditions.time_limit_s
    }

    pub fn shows_odds(&self) -> bool {
        self.board().wants_odds
    }

    pub fn has_mines_on_screen(&self) -> bool {
        self.can(Input::SameBoard)
    }

    pub fn category(&self) -> Category {
        self.app.scene().category
    }

    pub fn settings(&self) -> &Settings {
        self.app.scene().profile.settings()
    }

    pub fn history(&self) -> &History {
        self.app.scene().profile.history()
    }

    pub fn ending(&self) -> &LastGame {
        let Panel::Over { game, .. } = self.panel() else { panic!("{:?}", self.panel()) };
        game
    }

    /// The ended game as the history has it.
    pub fn result(&self) -> &Summary {
        self.history().get(&self.ending().summary.id).unwrap()
    }

    pub fn rank(&self) -> Option<usize> {
        let Panel::Over { rank, .. } = self.panel() else { panic!("{:?}", self.panel()) };
        rank
    }

    pub fn replay(&self) -> &Playback {
        let Panel::Replay(playback) = self.panel() else { panic!("{:?}", self.panel()) };
        playback
    }

    /// Name and time of each entry on the list of the game on the table.
    pub fn heroes(&self) -> Vec<(&str, u32)> {
        let heroes = self.history().heroes(self.category());
        heroes.iter().map(|hero| (hero.player.as_str(), hero.time_ms)).collect()
    }

    pub fn statistics(&self) -> Statistics {
        self.history().statistics(self.category())
    }

    /// Oldest first.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.history().games().map(|game| game.outcome).collect()
    }
}

fn now(ms: u64, wall_ms: u64) -> Now {
    Now { ms, wall: Timestamp::from_millisecond(EPOCH_MS + wall_ms as i64).unwrap() }
}

/// Asserts that the strip shows a panel of this pattern.
macro_rules! assert_panel {
    ($rig:expr, $pattern:pat) => {
        assert!(matches!($rig.panel(), $pattern), "{:?}", $rig.panel())
    };
}
pub(crate) use assert_panel;
