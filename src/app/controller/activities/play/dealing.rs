//! Laying the mines at the first click, and waiting for a no-guess board.

use super::delay::Delay;
use super::{Phase, Play};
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
        self.phase = Phase::Dealing(Dealing {
            start,
            delay: Delay::new(cx.now),
            for_solver: matches!(self.phase, Phase::Solving(_)),
            progress: 0.0,
            job: Ok(cx.compute(Job::Deal { level, grade, start, rule, seed })),
        });
    }

    pub(super) fn dealt(&mut self, layout: Layout, cx: &mut Cx) {
        let Phase::Dealing(dealing) = &mut self.phase else { return };
        let (start, for_solver) = (dealing.start, dealing.for_solver);
        let gestures = dealing.delay.take_early_gestures(cx.now);
        self.phase = Phase::PLAYING;
        self.live.table.lay(layout);
        if for_solver {
            return self.start_solver(Some(start), cx);
        }
        self.act(Action::Open(start), cx);
        gestures.into_iter().for_each(|gesture| self.perform(gesture, cx));
    }

    pub(super) fn deal_again(&mut self, no_guess: bool, cx: &mut Cx) {
        if let Phase::Dealing(dealing) = std::mem::replace(&mut self.phase, Phase::PLAYING) {
            self.live.conditions.no_guess = no_guess;
            self.deal(dealing.start, cx);
        }
    }
}
