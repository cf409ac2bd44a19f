//! What the player's game shows.

use super::coaching::Coaching;
use super::{Phase, Play, Tip};
use crate::app::controller::scene::View;
use crate::app::controller::{
    Awaited, BoardView, ClockView, Guess, Marks, Now, Panel, Profile, Standing,
};
use crate::game::Status;
use crate::game::gesture::Gesture;
use crate::record::Unranked;

impl Play {
    pub fn standing(&self, profile: &Profile) -> Standing {
        let by_flags = profile.settings().win_by_flags && !self.round.status().is_over();
        Standing {
            unranked: self.round.terms.unranked.or(by_flags.then_some(Unranked::WinByFlags)),
            time_limit_s: self.round.terms.time_limit_s,
            clicks: self.round.table.log().clicks(),
            is_paused: matches!(self.phase, Phase::Paused(_)),
            is_solving: matches!(self.phase, Phase::Solving(_)),
            day: self.round.terms.day,
            daily: self.round.terms.daily,
            guess: self.guess_due.as_ref().map(|due| match due {
                Awaited::Working(_) => Guess::Counting,
                Awaited::Ready(true) => Guess::Due,
                Awaited::Ready(false) => Guess::Needless,
                Awaited::TooHard => Guess::TooHard,
            }),
            rescues: self.round.table.log().rescues(),
            was_just_rescued: self.round.table.log().was_just_rescued(),
        }
    }

    pub(super) fn compose<'a>(&'a self, now: Now, profile: &'a Profile) -> View<'a> {
        let inquest =
            if let Phase::Over(ending) = &self.phase { ending.inquest.view() } else { None };
        let (board, panel) =
            inquest.unwrap_or_else(|| (self.board(profile), self.panel(now, profile)));
        let elapsed_ms = self.round.time_ms(now);
        let left_ms = self.round.terms.time_limit_ms().map(|limit| limit - elapsed_ms);
        let standing = Some(self.standing(profile));
        View {
            board,
            clock: ClockView { elapsed_ms, left_ms },
            panel,
            standing,
            race: self.round.race(now),
        }
    }

    fn board(&self, profile: &Profile) -> BoardView<'_> {
        let (game, wants_odds) = (self.round.game(), self.odds.is_on());
        if self.is_running() && !self.round.clock_runs() {
            return BoardView { hidden: true, wants_odds, ..BoardView::of(game) };
        }
        let is_live = matches!(self.phase, Phase::Playing(_));
        let mut view = self.round.table.view(is_live, profile.settings());
        (view.wants_odds, view.odds) = (wants_odds, self.odds.view(game));
        match &self.phase {
            Phase::Playing(Coaching::Advising(advising)) => view.marks = advising.marks(game),
            Phase::Playing(Coaching::Uncounted(action)) => {
                view.marks = Marks::around(action.cell().as_slice(), game.level().size());
            }
            Phase::Playing(_) if game.status() == Status::Ready => {
                view.marks = Marks::tick(self.round.terms.known_start);
            }
            Phase::Dealing(dealing) => view.held = Some(Gesture::Click(dealing.start)),
            Phase::Ruling(deliberation) => {
                view.held = deliberation.action.cell().map(Gesture::Click)
            }
            Phase::Solving(solving) => view.marks = solving.marks(game),
            Phase::Over(_) => {
                let judgement = profile.last_game().and_then(|last| last.judgement.ready());
                view.marks = judgement.map(Marks::of_verdict).unwrap_or_default();
            }
            Phase::Playing(_) | Phase::Paused(_) => {}
        }
        view
    }

    fn panel<'a>(&'a self, now: Now, profile: &'a Profile) -> Panel<'a> {
        let has_known_start = self.round.terms.known_start.is_some();
        let quiet = match self.round.status() {
            Status::Ready if has_known_start => Panel::Ready { has_known_start, tip: None },
            Status::Ready => {
                Panel::Ready { has_known_start, tip: Tip::due(Status::Ready, profile.settings()) }
            }
            _ if self.odds.is_too_hard() => Panel::TooHard,
            _ if self.odds.is_on() => Panel::Odds,
            // A player who does without flags, chords or hints is not nagged for ever.
            status => Panel::Running {
                tip: Tip::due(status, profile.settings()).filter(|_| !profile.is_seasoned()),
            },
        };
        match &self.phase {
            Phase::Playing(Coaching::Quiet) => quiet,
            Phase::Playing(Coaching::Confirming(aid)) => Panel::Confirm(*aid),
            Phase::Paused(Some(question)) => question.panel(),
            Phase::Playing(Coaching::Uncounted(_)) => Panel::Uncounted,
            Phase::Playing(Coaching::FirstClick) => {
                Panel::FirstClick { is_safe: self.round.game().layout().is_none(), has_known_start }
            }
            Phase::Playing(Coaching::Seeking { .. }) => Panel::Thinking,
            Phase::Playing(Coaching::TooHard) => Panel::TooHard,
            Phase::Playing(Coaching::Advising(advising)) => advising.panel(),
            Phase::Paused(None) => Panel::Paused,
            Phase::Dealing(dealing) => dealing.panel(now).unwrap_or(quiet),
            Phase::Ruling(deliberation) if deliberation.delay.is_noticed(now) => Panel::Thinking,
            Phase::Ruling(_) => quiet,
            Phase::Solving(solving) => solving.panel(),
            Phase::Over(_) => profile.last_game().map_or(quiet, |game| Panel::Over {
                game,
                rank: profile.history().rank(&game.summary.id),
            }),
        }
    }
}
