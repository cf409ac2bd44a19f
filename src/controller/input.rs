//! Turns the mouse and the cell cursor into actions.

use super::{Controller, Mode, Step};
use crate::board::Pos;
use crate::game::gesture::{Gesture, Modifier};
use crate::game::{Action, Cell, Mark, Status};
use crate::record::{Point, PointerKind};

const PAGE_ROWS: i64 = 10;

impl Controller {
    pub(super) fn pointer(&mut self, kind: PointerKind, at: Point, modifier: Modifier) {
        self.mouse.move_to(at.cell(self.session.game.level().size()));
        let gesture = match kind {
            PointerKind::Move => None,
            PointerKind::Press(button) => {
                self.cursor = None;
                self.mouse.press(button, modifier)
            }
            PointerKind::Release(button) => self.mouse.release(button),
        };
        if matches!(self.mode, Mode::Playing(_)) {
            self.session.log_pointer(kind, at, modifier, self.now);
        }
        if let Some(gesture) = gesture {
            self.perform(self.as_set_up(gesture));
        }
    }

    /// A plain click on a number is a chord, if the player wants that.
    pub(super) fn as_set_up(&self, gesture: Gesture) -> Gesture {
        match gesture {
            Gesture::Click(at) if self.settings.click_chords => self.open_or_chord(at),
            other => other,
        }
    }

    pub(super) fn perform(&mut self, gesture: Gesture) {
        match &mut self.mode {
            // The board is hidden and the clock stands, so a move would be blind and cost no time.
            Mode::Playing(_) if !self.on_screen && self.session.status() == Status::Playing => {
                return;
            }
            Mode::Playing(_) => {}
            Mode::Dealing(dealing) => return dealing.keep(gesture, self.now),
            // The click that takes over from the solver or ends a pause was not aimed at a cell.
            Mode::Solving(_) | Mode::Paused => return self.mode = Mode::PLAYING,
            Mode::Over(_) | Mode::Watching { .. } => return,
        }
        match gesture {
            Gesture::Click(at) => self.act(Action::Open(at)),
            Gesture::Chord(at) => self.act(Action::Chord(at)),
            Gesture::Mark(at) => {
                if let Cell::Closed(mark) = self.session.game.cells()[at] {
                    self.act(Action::Mark(at, Mark::next(mark, self.settings.question_marks)));
                }
            }
        }
    }

    pub(super) fn move_cursor(&mut self, step: Step) {
        let Some(from) = self.cursor_or_show_it() else { return };
        let size = self.session.game.level().size();
        let (last_row, last_column) = (i64::from(size.rows()) - 1, i64::from(size.columns()) - 1);
        let (down, right) = match step {
            Step::Up => (-1, 0),
            Step::Down => (1, 0),
            Step::Left => (0, -1),
            Step::Right => (0, 1),
            Step::Home => (0, -last_column),
            Step::End => (0, last_column),
            Step::PageUp => (-PAGE_ROWS, 0),
            Step::PageDown => (PAGE_ROWS, 0),
        };
        self.cursor = size.pos(
            (i64::from(from.row) + down).clamp(0, last_row),
            (i64::from(from.column) + right).clamp(0, last_column),
        );
    }

    pub(super) fn open_at_cursor(&mut self) {
        if matches!(self.mode, Mode::Paused) {
            self.mode = Mode::PLAYING;
        } else if let Some(at) = self.cursor_or_show_it() {
            self.activate(at);
        }
    }

    pub(super) fn mark_at_cursor(&mut self) {
        if let Some(at) = self.cursor_or_show_it() {
            self.perform(Gesture::Mark(at));
        }
    }

    pub(super) fn activate(&mut self, at: Pos) {
        if self.session.game.level().size().contains(at) {
            self.perform(self.open_or_chord(at));
        }
    }

    pub(super) fn open_or_chord(&self, at: Pos) -> Gesture {
        match self.session.game.cells()[at] {
            Cell::Open(1..) => Gesture::Chord(at),
            _ => Gesture::Click(at),
        }
    }

    /// The first key only brings the cursor up, so that no key acts on a cell that is not shown.
    fn cursor_or_show_it(&mut self) -> Option<Pos> {
        let shown = self.cursor;
        self.cursor = shown.or_else(|| Some(self.starting_cell()));
        shown
    }

    /// The latest move's cell, or else a good place to begin.
    pub(super) fn starting_cell(&self) -> Pos {
        let size = self.session.game.level().size();
        let middle = Pos::new(size.rows() / 2, size.columns() / 2);
        self.session.last_cell().or(self.session.known_start).unwrap_or(middle)
    }
}
