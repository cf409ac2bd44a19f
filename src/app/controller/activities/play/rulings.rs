//! The fair and the strict rules, which stand between a click and its move.

use super::Play;
use super::coaching::Coaching;
use super::delay::Delay;
use super::phase::Phase;
use crate::app::controller::protocol::{Awaited, Job, Pending};
use crate::app::controller::shared::Cx;
use crate::app::fair::{self, Ruling};
use crate::game::Action;
use crate::record::Rules;

/// A move that waits for its ruling.
#[derive(Debug)]
pub(super) struct PendingRuling {
    pub action: Action,
    pub delay: Delay,

    _job: Pending,
}

impl Play {
    /// Plays `action` as the rules say, or waits for them. Tells whether it did anything.
    pub(super) fn submit(&mut self, action: Action, cx: &mut Cx) -> bool {
        let rules = self.live.conditions.rules;
        let is_insisted_on =
            matches!(*self.phase.get(), Phase::Playing(Coaching::Uncounted(it)) if it == action);
        if rules == Rules::Classic || is_insisted_on {
            return self.commit(action, cx);
        }
        let (game, seed) = (self.live.game(), cx.seeds.draw());
        match fair::rule_on(rules, game, action, seed, &mut fair::quick_budget()) {
            Ok(ruling) => self.enforce(ruling, action, cx),
            Err(_) => {
                let _job = cx.compute(Job::Rule { rules, game: game.clone().into(), action, seed });
                self.phase.await_ruling(PendingRuling { action, delay: Delay::new(cx.now), _job });
                true
            }
        }
    }

    pub(super) fn ruled(&mut self, ruling: Option<Ruling>, cx: &mut Cx) {
        let Some(PendingRuling { action, mut delay, .. }) = self.phase.end_ruling() else { return };
        let Some(ruling) = ruling else { return self.phase.coach(Coaching::Uncounted(action)) };
        self.enforce(ruling, action, cx);
        self.let_solver_think(cx);
        for gesture in delay.take_early_gestures(cx.now) {
            self.perform(gesture, cx);
        }
    }

    fn enforce(&mut self, ruling: Ruling, action: Action, cx: &mut Cx) -> bool {
        match ruling {
            Ruling::Stands => {}
            Ruling::Rescued(layout) => self.live.table.rescue(action, layout),
            Ruling::Punished(layout) => self.live.table.relay(layout),
        }
        self.commit(action, cx)
    }

    /// Finds out whether a guess is due, unless that is known or the rules do not care.
    pub(super) fn look_ahead(&mut self, cx: &mut Cx) {
        if self.guess_due.is_some()
            || self.live.conditions.rules == Rules::Classic
            || !self.is_running()
        {
            return;
        }
        let clues = self.live.game().clues();
        self.guess_due = Some(match fair::is_guess_due(&clues, &mut fair::quick_budget()) {
            Ok(is_due) => Awaited::Ready(is_due),
            Err(_) => Awaited::Working(cx.compute(Job::GuessDue(clues))),
        });
    }
}
