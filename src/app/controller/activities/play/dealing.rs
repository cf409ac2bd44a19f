//! Laying the mines at the first click, and waiting for a no-guess board.

use super::Play;
use super::delay::Delay;
use super::phase::Phase;
use crate::app::controller::protocol::{Job, Now, Pending};
use crate::app::controller::shared::{Cx, NoBoardError, Panel};
use crate::board::Pos;
use crate::game::{Action, Layout};
use crate::generate::graded::GradeError;
use crate::generate::{self, DealError};

#[derive(Debug)]
pub(super) struct Dealing {
    pub start: Pos,
    pub delay: Delay,
    for_solver: bool,
    progress: f32,
    job: Result<Pending, NoBoardError>,
}

impl Dealing {
    pub fn failure(&self) -> Option<NoBoardError> {
        self.job.as_ref().err().copied()
    }

    pub fn advance(&mut self, share: f32) {
        self.progress = share;
    }

    pub fn fail(&mut self, error: &GradeError) {
        self.job = Err(match *error {
            GradeError::Refused(refusal) => NoBoardError::Refused(refusal),
            GradeError::OutOfBudget { .. } | GradeError::Deal(DealError::OutOfBudget(_)) => {
                NoBoardError::NotFound
            }
            _ => NoBoardError::NoneExists,
        });
    }

    pub fn panel(&self, now: Now) -> Option<Panel<'static>> {
        let working = Panel::Dealing { progress: self.progress };
        self.failure().map(Panel::DealFailed).or(self.delay.is_noticed(now).then_some(working))
    }
}

impl Play {
    pub(super) fn deal(&mut self, start: Pos, cx: &mut Cx) {
        let level = self.live.game().level();
        let (rule, seed) = (cx.profile.settings().first_click, cx.seeds.draw_for_a_game());
        let Some(grade) = self.category().deal.grade() else {
            self.live.table.lay(generate::random(level, start, rule, seed));
            self.act(Action::Open(start), cx);
            return;
        };
        self.phase.start_dealing(Dealing {
            start,
            delay: Delay::new(cx.now),
            for_solver: matches!(*self.phase.get(), Phase::Solving(_)),
            progress: 0.0,
            job: Ok(cx.compute(Job::Deal { level, grade, start, rule, seed })),
        });
    }

    pub(super) fn dealt(&mut self, layout: Layout, cx: &mut Cx) {
        let Some(Dealing { start, for_solver, mut delay, .. }) = self.phase.end_dealing() else {
            return;
        };
        self.live.table.lay(layout);
        if for_solver {
            return self.start_solver(Some(start), cx);
        }
        self.act(Action::Open(start), cx);
        for gesture in delay.take_early_gestures(cx.now) {
            self.perform(gesture, cx);
        }
    }

    pub(super) fn deal_again(&mut self, cx: &mut Cx) {
        if let Some(dealing) = self.phase.end_dealing() {
            self.deal(dealing.start, cx);
        }
    }
}
