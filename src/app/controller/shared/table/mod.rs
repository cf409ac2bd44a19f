//! A board that the player works on. Reading a gesture is apart from making its move, so that an
//! activity can stand between the two. Nothing here saves, ranks or keeps time.

mod finger;
mod log;

use super::board_view::BoardView;
use super::context::Cx;
use crate::app::controller::protocol::{Cue, Input};
use crate::app::store::Settings;
use crate::board::Pos;
use crate::game::gesture::{Gesture, Modifier, Mouse};
use crate::game::{Action, Cell, Game, Layout, Mark};
use crate::record::{Point, PointerKind};

pub(crate) use log::{Log, rescued_cells};

/// The usual longest gap within a double click.
const DOUBLE_CLICK_MS: u64 = 500;

/// The second half of a double click, whose first half brought the board into view.
#[derive(Clone, Copy, Debug)]
struct DoubleClickGuard {
    until_ms: u64,
    /// Where the pointer was first seen. Once it has moved away, a press is meant.
    at: Option<Point>,
}

#[derive(Debug)]
pub(crate) struct Table {
    log: Log,
    mouse: Mouse,
    /// The cell that a finger rests on.
    touched: Option<Pos>,
    /// Shown from the first key press until the next click.
    cursor: Option<Pos>,
    /// Where the cursor comes up.
    interest: Option<Pos>,
    pointer: Option<Point>,
    double_click: Option<DoubleClickGuard>,
}

impl Table {
    pub fn new(log: Log) -> Self {
        let interest = log.last_cell();
        let mouse = Mouse::default();
        Self {
            log,
            mouse,
            touched: None,
            cursor: None,
            interest,
            pointer: None,
            double_click: None,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn game(&self) -> &Game {
        self.log.game()
    }

    /// The gesture that `input` completes. `time_ms` dates the pointer's path, if one is kept.
    pub fn read(&mut self, input: &Input, time_ms: Option<u32>, cx: &Cx) -> Option<Gesture> {
        let settings = cx.profile.settings();
        match *input {
            Input::Pointer(kind, at, modifier) => {
                if self.is_double_click(kind, at, cx.now.ms) {
                    return None;
                }
                if let Some(time_ms) = time_ms {
                    self.log.note_pointer(kind, at, modifier, time_ms);
                }
                self.point(kind, at, modifier, settings)
            }
            Input::Finger(finger, at) => self.read_finger(finger, at, time_ms, cx),
            Input::PointerLost | Input::FocusLost => {
                self.pointer = None;
                self.let_go();
                None
            }
            Input::MoveCursor(stride) => {
                self.cursor = self
                    .cursor_or_show_it()
                    .map_or(self.cursor, |at| stride.end(at, self.game().level().size()));
                None
            }
            Input::OpenAtCursor => self.keyed_cell(settings).map(|at| self.open_or_chord(at)),
            Input::MarkAtCursor => self.keyed_cell(settings).map(Gesture::Mark),
            Input::Activate(at) if self.game().level().size().contains(at) => {
                Some(self.open_or_chord(at))
            }
            _ => None,
        }
    }

    /// The move that `gesture` means on the board as it is now.
    pub fn action(&self, gesture: Gesture, settings: &Settings) -> Option<Action> {
        match self.as_set_up(gesture, settings) {
            Gesture::Click(at) => Some(Action::Open(at)),
            Gesture::Chord(at) => Some(Action::Chord(at)),
            Gesture::Mark(at) => match self.game().cells()[at] {
                Cell::Closed(mark) => Some(Action::Mark(at, mark.next(settings.question_marks))),
                _ => None,
            },
        }
    }

    /// Logs and plays `action`, and tells whether it changed the board.
    pub fn apply(&mut self, action: Action, time_ms: u32, cx: &mut Cx) -> bool {
        let changed = self.log.play(action, time_ms);
        self.interest = self.log.last_cell().or(self.interest);
        let cells = || self.game().just_opened().to_vec();
        match action {
            Action::Open(from) if changed => cx.out.cue(Cue::Opened { from, cells: cells() }),
            Action::Chord(from) if changed => cx.out.cue(Cue::Chorded { from, cells: cells() }),
            Action::Mark(at, Mark::Flag) if changed => cx.out.cue(Cue::Flagged(at)),
            Action::Mark(..) if changed => cx.out.cue(Cue::Unflagged),
            _ => {}
        }
        changed
    }

    pub fn lay(&mut self, layout: Layout) {
        self.log.lay(layout);
    }

    /// Moves the mines to a layout that agrees with every open number.
    pub fn relay(&mut self, layout: Layout) {
        self.log.relay(layout);
    }

    /// The same for the sake of `action`, which comes next.
    pub fn rescue(&mut self, action: Action, layout: Layout) {
        self.log.rescue(action, layout);
    }

    /// Forgets the held buttons, whose releases may never arrive.
    pub fn let_go(&mut self) {
        self.mouse.cancel();
        self.touched = None;
    }

    /// Closes the log's account of buttons that are no longer held.
    pub fn note_lost_releases(&mut self, time_ms: u32) {
        if self.mouse.is_idle() {
            self.log.note_lost_releases(time_ms);
        }
    }

    /// Ignores the press that would make a double click of the click at `clicked_at`.
    pub fn ignore_double_click(&mut self, clicked_at: u64) {
        self.double_click =
            Some(DoubleClickGuard { until_ms: clicked_at + DOUBLE_CLICK_MS, at: self.pointer });
    }

    /// Moves the cursor to `at` if it is shown, and else makes it come up there.
    pub fn draw_attention_to(&mut self, at: Pos) {
        (self.cursor, self.interest) = (self.cursor.and(Some(at)), Some(at));
    }

    /// The pointer and the cursor stay where they are when the board changes.
    pub fn take_pointer_from(&mut self, other: &Self) {
        let size = self.game().level().size();
        self.cursor = other.cursor.filter(|&at| size.contains(at));
        self.pointer = other.pointer.filter(|_| other.game().level().size() == size);
    }

    /// The latest move's cell, or else a good place to begin.
    pub fn centre_of_interest(&self) -> Pos {
        let size = self.game().level().size();
        self.interest.unwrap_or(Pos::new(size.rows() / 2, size.columns() / 2))
    }

    /// The board with the cursor, and with the held cells sunk if it `is_live`.
    pub fn view(&self, is_live: bool, settings: &Settings) -> BoardView<'_> {
        let held = self.mouse.pending().or(self.under_the_finger(settings)).filter(|_| is_live);
        let held = held.map(|gesture| self.as_set_up(gesture, settings));
        BoardView {
            held,
            cursor: self.cursor,
            rescued: self.log.rescued_cells(),
            ..BoardView::of(self.game())
        }
    }

    fn is_double_click(&mut self, kind: PointerKind, at: Point, now_ms: u64) -> bool {
        let stays = |double_click: &mut DoubleClickGuard| {
            let first = *double_click.at.get_or_insert(at);
            let way = first.x.abs_diff(at.x).max(first.y.abs_diff(at.y));
            now_ms < double_click.until_ms && way <= Point::PER_CELL.unsigned_abs() / 2
        };
        self.double_click.take_if(|double_click| !stays(double_click));
        self.double_click.is_some() && matches!(kind, PointerKind::Press(_))
    }

    fn point(
        &mut self,
        kind: PointerKind,
        at: Point,
        modifier: Modifier,
        settings: &Settings,
    ) -> Option<Gesture> {
        if self.pointer.replace(at) != Some(at) && settings.keys_follow_pointer {
            self.cursor = None;
        }
        self.mouse.move_to(at.cell(self.game().level().size()));
        match kind {
            PointerKind::Move => None,
            PointerKind::Press(button) => {
                self.cursor = None;
                self.mouse.press(button, modifier)
            }
            PointerKind::Release(button) => self.mouse.release(button),
        }
    }

    /// A plain click on a number is a chord, if the player wants that.
    fn as_set_up(&self, gesture: Gesture, settings: &Settings) -> Gesture {
        match gesture {
            Gesture::Click(at) if settings.click_chords => self.open_or_chord(at),
            other => other,
        }
    }

    fn open_or_chord(&self, at: Pos) -> Gesture {
        match self.game().cells()[at] {
            Cell::Open(1..) => Gesture::Chord(at),
            _ => Gesture::Click(at),
        }
    }

    /// Whether a key would act on a cell, and not merely bring the cursor up.
    pub fn has_keyed_cell(&self, settings: &Settings) -> bool {
        self.cursor.is_some() || (settings.keys_follow_pointer && self.pointer.is_some())
    }

    fn keyed_cell(&mut self, settings: &Settings) -> Option<Pos> {
        let pointed_at = self.pointer.and_then(|at| at.cell(self.game().level().size()));
        let follows = settings.keys_follow_pointer && self.cursor.is_none();
        pointed_at.filter(|_| follows).or_else(|| self.cursor_or_show_it())
    }

    /// The first key only brings the cursor up, so that no key acts on a cell that is not shown.
    fn cursor_or_show_it(&mut self) -> Option<Pos> {
        let shown = self.cursor;
        self.cursor = shown.or(Some(self.centre_of_interest()));
        shown
    }
}
