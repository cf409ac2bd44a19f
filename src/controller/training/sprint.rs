//! Rush with its clock, which runs only while there is a puzzle in sight to solve.

use crate::controller::Now;
use crate::controller::activity::{Cx, Go};
use crate::controller::play::Clock;
use crate::generate::Seed;
use crate::training::{Order, Rush};

/// How long the last tick, or the layout that refutes a miss, stays before the next puzzle.
const SOLVED_SHOWN_MS: u64 = 350;
const MISS_SHOWN_MS: u64 = 1500;

#[derive(Debug)]
pub(super) struct Sprint {
    pub rush: Rush,
    pub best_before: u32,
    pub has_begun: bool,
    pub is_paused: bool,
    /// When the puzzle that is answered gives way.
    pub moves_on_at: Option<u64>,
    clock: Clock,
    ordered: u32,
}

impl Default for Sprint {
    fn default() -> Self {
        Self {
            rush: Rush::new(Seed::new(0)),
            best_before: 0,
            has_begun: false,
            is_paused: false,
            moves_on_at: None,
            clock: Clock::default(),
            ordered: 0,
        }
    }
}

impl Sprint {
    /// The first order draws the seed of the run, and notes the score to beat.
    pub fn order(&mut self, best: u32, cx: &mut Cx) -> Order {
        if self.ordered == 0 {
            (self.rush, self.best_before) = (Rush::new(cx.seeds.draw()), best);
        }
        self.ordered += 1;
        self.rush.order(self.ordered - 1 - self.rush.score() - self.rush.misses())
    }

    pub fn left_ms(&self, now: Now) -> u32 {
        self.rush.left_ms(self.clock.read(now.ms))
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn run(&mut self, may_run: bool, now: Now) {
        let runs = may_run && self.has_begun && !self.is_paused && self.moves_on_at.is_none();
        self.clock.set_running(runs, now.ms);
    }

    /// A better score is stored at once, so leaving or a kill loses none.
    pub fn answer(&mut self, right: bool, cx: &mut Cx) {
        self.rush.answer(right, self.clock.read(cx.now.ms));
        self.moves_on_at = Some(cx.now.ms + if right { SOLVED_SHOWN_MS } else { MISS_SHOWN_MS });
        if right && self.rush.score() > self.best_before {
            cx.out.go(Go::Trained(self.rush.event()));
        }
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        let next_second = now.ms + u64::from((self.left_ms(now) + 999) % 1000 + 1);
        self.moves_on_at.or(self.is_running().then_some(next_second))
    }
}
