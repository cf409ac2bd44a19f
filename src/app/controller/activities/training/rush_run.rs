//! Rush with its clock, which runs only while there is a puzzle in sight to solve.

use super::Navigation;
use super::puzzle_session::PuzzleSession;
use super::view::SeriesKind;
use crate::app::controller::protocol::{Input, Now};
use crate::app::controller::shared::{Clock, Cx, Request};
use crate::app::training::{PuzzleSpec, Rush};

/// How long the last tick, or the layout that refutes a miss, stays before the next puzzle.
const SOLVED_SHOWN_MS: u64 = 350;
const MISS_SHOWN_MS: u64 = 1500;
/// A key that was meant for the board must not sweep the result away.
const KEY_RESTS_MS: u64 = 1000;

#[derive(Debug, Default)]
pub(super) struct RushRun {
    /// `None` until its first puzzle is ordered.
    rush: Option<Rush>,
    ordered: u32,
    best_before: u32,
    has_begun: bool,
    is_paused: bool,
    /// When the puzzle that is answered gives way.
    moves_on_at: Option<u64>,
    ended_at: Option<u64>,
    clock: Clock,
}

impl RushRun {
    /// The first order draws the seed of the run, and notes the score to beat.
    pub fn order(&mut self, best: u32, cx: &mut Cx) -> PuzzleSpec {
        let rush = self.rush.get_or_insert_with(|| {
            self.best_before = best;
            Rush::new(cx.seeds.draw())
        });
        self.ordered += 1;
        rush.order(self.ordered - 1 - rush.score() - rush.misses())
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn has_ended(&self) -> bool {
        self.ended_at.is_some()
    }

    pub fn has_just_ended(&self, now: Now) -> bool {
        self.ended_at.is_some_and(|ended| now.ms < ended + KEY_RESTS_MS)
    }

    /// Nothing can be thought about off the clock.
    pub fn hides(&self, session: &PuzzleSession) -> bool {
        self.is_paused || (session.is_open() && !self.clock.is_running())
    }

    fn waits(&self) -> bool {
        !self.has_begun || self.is_paused
    }

    fn left_ms(&self, now: Now) -> u32 {
        self.rush.map_or(Rush::LENGTH_MS, |rush| rush.left_ms(self.clock.read(now.ms)))
    }

    pub fn allows(&self, input: &Input) -> bool {
        match input {
            Input::GoOn | Input::Proceed => self.waits(),
            Input::TogglePause => self.has_begun,
            _ => input.is_at_the_board(),
        }
    }

    pub fn handle(
        &mut self,
        input: &Input,
        session: Option<&mut PuzzleSession>,
        cx: &mut Cx,
    ) -> Option<Navigation> {
        match (input, session) {
            (Input::Dismiss, _) if !self.has_begun => return Some(Navigation::Leave),
            (Input::Dismiss, _) if self.is_paused => self.ended_at = Some(cx.now.ms),
            (Input::Dismiss | Input::TogglePause, _) => self.is_paused ^= true,
            (Input::GoOn | Input::Proceed, _) if self.waits() => {
                (self.has_begun, self.is_paused) = (true, false);
            }
            (_, Some(session)) if self.clock.is_running() => {
                session.handle(input, cx);
                if !session.is_open() {
                    self.answer(session.is_done(), cx);
                }
            }
            // The click that ends a pause was not aimed at a cell.
            (_, Some(session)) => {
                if session.table.read(input, None, cx).is_some() && self.is_paused {
                    self.is_paused = false;
                    session.table.ignore_double_click(cx.now.ms);
                }
            }
            (_, None) => {}
        }
        None
    }

    /// A better score is stored at once, so leaving or a kill loses none.
    fn answer(&mut self, right: bool, cx: &mut Cx) {
        let Some(rush) = &mut self.rush else { return };
        rush.answer(right, self.clock.read(cx.now.ms));
        self.moves_on_at = Some(cx.now.ms + if right { SOLVED_SHOWN_MS } else { MISS_SHOWN_MS });
        if right && rush.score() > self.best_before {
            cx.out.request(Request::Trained(rush.event()));
        }
    }

    /// Tells whether the next puzzle has come due.
    pub fn catch_up(&mut self, now: Now) -> bool {
        let moves_on = self.moves_on_at.take_if(|due| now.ms >= *due).is_some();
        if self.moves_on_at.is_none() && self.left_ms(now) == 0 {
            self.ended_at.get_or_insert(now.ms);
        }
        moves_on
    }

    pub fn run(&mut self, may_run: bool, now: Now) {
        self.clock.set_running(may_run && !self.waits() && self.moves_on_at.is_none(), now.ms);
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        let next_second = now.ms + u64::from((self.left_ms(now) + 999) % 1000 + 1);
        self.moves_on_at.or(self.clock.is_running().then_some(next_second))
    }

    pub fn figures(&self, now: Now) -> SeriesKind {
        SeriesKind::Rush {
            score: self.rush.map_or(0, |rush| rush.score()),

            best_before: self.best_before,
            left_ms: self.left_ms(now),
            is_paused: self.is_paused,
        }
    }
}
