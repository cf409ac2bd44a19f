//! What the player's game shows.

use super::Play;
use super::coaching::Coaching;
use super::phase::Phase;
use crate::app::controller::protocol::{Awaited, Now};
use crate::app::controller::shared::{
    ActivityView, BoardView, ClockView, GuessStatus, Marks, Panel, Profile, Standing, Tip,
};
use crate::game::Status;
use crate::game::gesture::Gesture;
use crate::record::Unranked;

impl Play {
    pub fn standing(&self, profile: &Profile) -> Standing<'_> {
        let by_flags = profile.settings().win_by_flags && !self.live.status().is_over();
        Standing {
            unranked: self.live.unranked().or(by_flags.then_some(Unranked::WinByFlags)),
            conditions: &self.live.conditions,
            clicks: self.live.table.log().clicks(),
            is_paused: matches!(*self.phase.get(), Phase::Paused),
            is_solving: matches!(*self.phase.get(), Phase::Solving(_)),

            guess: self.guess_due.as_ref().map(|due| match due {
                Awaited::Working(_) => GuessStatus::Counting,
                Awaited::Ready(true) => GuessStatus::Due,
                Awaited::Ready(false) => GuessStatus::Needless,
                Awaited::TooHard => GuessStatus::TooHard,
            }),
            rescues: self.live.table.log().rescues(),
            was_just_rescued: self.live.table.log().was_just_rescued(),
        }
    }

    pub(super) fn compose<'a>(&'a self, now: Now, profile: &'a Profile) -> ActivityView<'a> {
        let loss_review = if let Phase::Over(ending) = self.phase.get() {
            ending.loss_review.view()
        } else {
            None
        };
        let (board, panel) =
            loss_review.unwrap_or_else(|| (self.board(profile), self.panel(now, profile)));
        let elapsed_ms = self.live.time_ms(now);
        let left_ms = self.live.conditions.time_limit_ms().map(|limit| limit - elapsed_ms);
        let standing = Some(self.standing(profile));
        ActivityView {
            board,
            clock: ClockView { elapsed_ms, left_ms },
            panel,
            standing,
            race: self.live.race(now),
        }
    }

    fn board(&self, profile: &Profile) -> BoardView<'_> {
        let (game, wants_odds) = (self.live.game(), self.odds.is_on());
        if self.is_running() && !self.live.clock_runs() {
            return BoardView { hidden: true, wants_odds, ..BoardView::of(game) };
        }
        let is_live = matches!(*self.phase.get(), Phase::Playing(_));
        let mut view = self.live.table.view(is_live, profile.settings());
        (view.wants_odds, view.odds) = (wants_odds, self.odds.view(game));
        match self.phase.get() {
            Phase::Playing(Coaching::Hint(pager)) => view.marks = pager.marks(game),
            Phase::Playing(Coaching::Uncounted(action)) => {
                view.marks = Marks::around(action.cell().as_slice(), game.level().size());
            }
            Phase::Playing(_) if game.status() == Status::Ready => {
                view.marks = Marks::tick(self.live.start_cell());
            }
            Phase::Dealing(dealing) => view.held = Some(Gesture::Click(dealing.start)),
            Phase::Ruling(pending) => view.held = pending.action.cell().map(Gesture::Click),
            Phase::Solving(solving) => view.marks = solving.marks(game),
            Phase::Over(ending) if ending.tells_verdict => {
                let judgement = profile.last_game().and_then(|last| last.judgement.ready());
                view.marks = judgement.map(Marks::of_verdict).unwrap_or_default();
            }
            Phase::Playing(_) | Phase::Paused | Phase::Over(_) => {}
        }
        view
    }

    fn panel<'a>(&'a self, now: Now, profile: &'a Profile) -> Panel<'a> {
        let has_known_start = self.live.start_cell().is_some();
        let quiet = match self.live.status() {
            Status::Ready if has_known_start => Panel::Ready { has_known_start, tip: None },
            Status::Ready => {
                Panel::Ready { has_known_start, tip: Tip::due(Status::Ready, profile.settings()) }
            }
            _ if self.odds.is_too_hard() => Panel::TooHard,
            _ if self.odds.is_on() => Panel::Odds,
            // A player who does without flags, chords or hints is not nagged for ever.
            status => Panel::Running {
                tip: Tip::due(status, profile.settings()).filter(|_| !profile.is_experienced()),
            },
        };
        match self.phase.get() {
            Phase::Playing(Coaching::Quiet) => quiet,
            Phase::Playing(Coaching::Confirming(aid)) => Panel::Confirm(*aid),

            Phase::Playing(Coaching::Uncounted(_)) => Panel::Uncounted,
            Phase::Playing(Coaching::FirstClick) => {
                Panel::FirstClick { is_safe: self.live.game().layout().is_none(), has_known_start }
            }
            Phase::Playing(Coaching::Seeking { .. }) => Panel::Thinking,
            Phase::Playing(Coaching::TooHard) => Panel::TooHard,
            Phase::Playing(Coaching::Hint(pager)) => pager.panel(),
            Phase::Paused => Panel::Paused,
            Phase::Dealing(dealing) => dealing.panel(now).unwrap_or(quiet),
            Phase::Ruling(pending) if pending.delay.is_noticed(now) => Panel::Thinking,
            Phase::Ruling(_) => quiet,
            Phase::Solving(solving) => solving.panel(),
            Phase::Over(ending) if ending.tells_verdict => {
                profile.last_game().map_or(quiet, Panel::Verdict)
            }
            Phase::Over(_) => profile.last_game().map_or(quiet, |game| Panel::Over {
                game,
                rank: profile.history().rank(&game.summary.id),
                lesson: self.lesson_needed(),
            }),
        }
    }
}
