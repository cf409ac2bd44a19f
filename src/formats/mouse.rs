//! Turns another program's mouse log into moves, and counts its clicks as the community does.
//!
//! This is apart from the window's gestures on purpose: retuning those must not change how an old
//! file plays.

use super::bytes::ReadResult;
use super::declared::{ClickSettings, DeclaredGame, DeclaredMode};
use super::error::FileError;
pub use super::logged_input::LoggedInput;
use super::pointer_rounding::PointerRounding;
use super::{Format, FormatError};
use crate::board::Pos;
use crate::game::gesture::Button;
use crate::game::{Action, Cell, Game, Layout, Mark, Status};
use crate::record::{Clicks, Move, Point, PointerEvent, PointerKind, Record};

/// Pixels a cell, in every format that does not say.
pub const CLASSIC_CELL_SIZE: u16 = 16;

/// What the left button will do when it comes up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeftButtonState {
    Up,
    Opens,
    Chords,
    /// Still held after a chord.
    Spent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RightButtonState {
    Up,
    Held,
    /// Its press counted as a click but marked nothing. If it grows into a chord, that click is
    /// taken back, and with it the move at this index.
    Wasted(Option<usize>),
}

pub struct MouseLog {
    pub switches: ClickSettings,
    record: Record,
    game: Game,
    clicks: Clicks,
    cell_size: u16,
    left: LeftButtonState,
    right: RightButtonState,
    middle_is_down: bool,
    has_seen_a_button: bool,
    /// A button went down after the end, so the game went on by other rules.
    has_clicks_left: bool,
    at: Point,
    rounding: PointerRounding,
    /// On the file's clock, like `start_ms`.
    now_ms: i64,
    start_ms: Option<i64>,
}

impl MouseLog {
    pub fn new(layout: Layout, cell_size: u16, switches: ClickSettings) -> Self {
        Self {
            switches,
            game: Game::new(layout.clone()),
            record: Record::new(layout),
            clicks: Clicks::default(),
            cell_size,
            left: LeftButtonState::Up,
            right: RightButtonState::Up,
            middle_is_down: false,
            has_seen_a_button: false,
            has_clicks_left: false,
            at: Point::default(),
            rounding: PointerRounding::default(),
            now_ms: i64::MIN,
            start_ms: None,
        }
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Moves the clock on. Once started it never runs backwards, and it stops with the game.
    pub fn wait_until(&mut self, time_ms: i64) {
        if self.status().is_over() {
            return;
        }
        // Arbiter may stamp the first press later than the release that starts the game.
        self.now_ms = if self.start_ms.is_some() { self.now_ms.max(time_ms) } else { time_ms };
        let elapsed = self.start_ms.map_or(0, |start| self.now_ms.saturating_sub(start));
        self.record.time_ms = u32::try_from(elapsed).unwrap_or(u32::MAX);
    }

    /// Plays one event, at `x` and `y` pixels from the board's corner.
    pub fn push(&mut self, time_ms: i64, input: LoggedInput, x: i32, y: i32) {
        if self.status().is_over() {
            self.has_clicks_left |= matches!(
                input,
                LoggedInput::Down(_) | LoggedInput::BothDown | LoggedInput::ShiftLeftDown
            );
            return;
        }
        self.wait_until(time_ms);
        self.at = self.rounding.point(x, y, self.cell_size, self.game.level().size());
        self.handle(input);
        if self.status() == Status::Ready && self.game.mines_left() == self.mines() {
            self.clicks = Clicks::default();
        }
    }

    pub fn preset_flag(&mut self, at: Pos) {
        if self.game.cells()[at].can_open() {
            self.clicks.right += 1;
            self.play(Action::Mark(at, Mark::Flag));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.record.pointer.is_empty() && self.record.moves.is_empty()
    }

    pub fn into_layout(self) -> Layout {
        self.record.layout
    }

    /// Refuses a game that other rules have visibly changed.
    pub fn finish(self, format: Format, declared: DeclaredGame) -> ReadResult<Record> {
        let DeclaredMode { no_guess, rules, unranked, .. } = declared.mode;
        let counted_clicks = Some(self.clicks);

        match declared.contradicted(self.status(), self.has_clicks_left) {
            Some(rule) => Err(FormatError::new(FileError::Unplayable { format, rule })),
            None => Ok(Record { no_guess, rules, unranked, counted_clicks, ..self.record }),
        }
    }

    fn mines(&self) -> i32 {
        self.game.level().mines() as i32
    }

    fn cell(&self) -> Option<Pos> {
        self.at.cell(self.game.level().size())
    }

    /// What the cell under the pointer shows, if it is open.
    fn number(&self) -> Option<u8> {
        match self.game.cells()[self.cell()?] {
            Cell::Open(number) => Some(number),
            _ => None,
        }
    }

    fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left != LeftButtonState::Up,
            Button::Right => self.right != RightButtonState::Up,
            Button::Middle => self.middle_is_down,
        }
    }

    fn handle(&mut self, input: LoggedInput) {
        match input {
            LoggedInput::Move => self.show(PointerKind::Move),
            LoggedInput::PresetFlag => {
                if let Some(at) = self.cell() {
                    self.preset_flag(at);
                }
            }
            LoggedInput::Toggle(button) if self.is_down(button) => self.release(button),
            LoggedInput::Down(button) | LoggedInput::Toggle(button) => self.press(button),
            LoggedInput::Up(button) => {
                // Some programs begin their log with the release that starts the game.
                if button == Button::Left && !self.has_seen_a_button {
                    self.press(button);
                }
                self.release(button);
            }
            LoggedInput::BothDown => {
                self.press(Button::Left);
                self.press(Button::Right);
            }
            LoggedInput::ShiftLeftDown
                if self.left == LeftButtonState::Up && self.right == RightButtonState::Up =>
            {
                self.has_seen_a_button = true;
                self.left = LeftButtonState::Chords;
                self.show(PointerKind::Press(Button::Middle));
            }
            LoggedInput::ShiftLeftDown => self.press(Button::Left),
        }
    }

    fn press(&mut self, button: Button) {
        self.has_seen_a_button = true;
        if self.is_down(button) {
            return;
        }
        self.show(PointerKind::Press(button));
        match button {
            Button::Left => self.left = LeftButtonState::Opens,
            Button::Right if self.left != LeftButtonState::Up => {
                self.right = RightButtonState::Held
            }
            Button::Right => self.right = self.mark(),
            Button::Middle => self.middle_is_down = true,
        }
    }

    fn release(&mut self, button: Button) {
        if button != Button::Middle && !self.is_down(button) {
            return;
        }
        let is_shifted = button == Button::Left && self.left == LeftButtonState::Chords;
        self.show(PointerKind::Release(if is_shifted { Button::Middle } else { button }));
        let both = self.is_down(Button::Left) && self.is_down(Button::Right);
        match button {
            Button::Middle => {
                self.middle_is_down = false;
                if self.status() != Status::Ready {
                    self.chord();
                }
            }
            Button::Left if both => {
                self.chord_with_both();
                (self.left, self.right) = (LeftButtonState::Up, RightButtonState::Held);
            }
            Button::Right if both => {
                self.chord_with_both();
                let still_opens = self.switches.rilian_clicks && self.number().is_none();
                self.left =
                    if still_opens { LeftButtonState::Opens } else { LeftButtonState::Spent };
                self.right = RightButtonState::Up;
            }
            Button::Right => self.right = RightButtonState::Up,
            Button::Left => match std::mem::replace(&mut self.left, LeftButtonState::Up) {
                LeftButtonState::Opens
                    if self.switches.left_click_chords && self.number().is_some() =>
                {
                    self.chord()
                }
                LeftButtonState::Opens => self.open(),
                LeftButtonState::Chords => self.chord(),
                LeftButtonState::Up | LeftButtonState::Spent => {}
            },
        }
    }

    fn open(&mut self) {
        self.clicks.left += 1;
        if let Some(at) = self.cell() {
            self.play(Action::Open(at));
        }
        if self.status() != Status::Ready {
            self.start_ms.get_or_insert(self.now_ms);
        }
    }

    fn mark(&mut self) -> RightButtonState {
        self.clicks.right += 1;
        let Some(at) = self.cell() else { return RightButtonState::Wasted(None) };
        if let Cell::Closed(mark) = self.game.cells()[at] {
            self.play(Action::Mark(at, mark.next(self.switches.question_marks)));
            return RightButtonState::Held;
        }
        if self.switches.right_click_flags_around && self.flag_around(at) {
            return RightButtonState::Held;
        }
        self.play(Action::Mark(at, Mark::Flag));
        RightButtonState::Wasted(Some(self.record.moves.len() - 1))
    }

    /// Tells whether it set any flag.
    fn flag_around(&mut self, at: Pos) -> bool {
        let cells = self.game.cells();
        let closed =
            cells.size().neighbours(at).filter(|&near| matches!(cells[near], Cell::Closed(_)));
        if self.number() != Some(closed.clone().count() as u8) {
            return false;
        }
        let unflagged: Vec<Pos> = closed.filter(|&near| cells[near].can_open()).collect();
        unflagged.iter().for_each(|&mine| self.play(Action::Mark(mine, Mark::Flag)));
        !unflagged.is_empty()
    }

    fn chord_with_both(&mut self) {
        if let RightButtonState::Wasted(index) = self.right {
            self.clicks.right = self.clicks.right.saturating_sub(1);
            if let Some(index) = index {
                self.record.moves.remove(index);
            }
        }
        self.chord();
    }

    fn chord(&mut self) {
        if let Some(at) = self.cell() {
            self.clicks.double += 1;
            self.play(Action::Chord(at));
        }
    }

    fn play(&mut self, action: Action) {
        self.game.apply(action);
        self.record.moves.push(Move { time_ms: self.record.time_ms, action });
    }

    fn show(&mut self, kind: PointerKind) {
        let stands_still = self.record.pointer.last().is_some_and(|last| last.at == self.at);
        if kind != PointerKind::Move || !stands_still {
            let time_ms = self.record.time_ms;
            self.record.pointer.push(PointerEvent { time_ms, kind, at: self.at });
        }
    }
}
