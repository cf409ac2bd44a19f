//! Asking for an aid, and what it costs. A game is unranked when help arrives, not when it is
//! asked for, so help that never comes is free.

use std::cmp::Reverse;

use super::Play;
use super::coaching::{Coaching, moves_for, seek_hint, steps_of};
use super::live_game::LiveGame;
use super::phase::Phase;
use crate::app::controller::protocol::{Cue, ExplainedHint, Input};
use crate::app::controller::shared::{Aid, Cx, HintPager, Tip};
use crate::board::Pos;
use crate::coach::{Hint, HintKind};
use crate::deduce::Theme;
use crate::game::{Action, Status};
use crate::generate::FirstClick;
use crate::record::Unranked;
use crate::solver::{Odds, opening_move};

impl Play {
    pub(super) fn aid(&mut self, input: &Input, cx: &mut Cx) {
        match (input, self.phase.get()) {
            (Input::ToggleOdds, _) if self.odds.is_on() => self.odds.toggle(self.live.game(), cx),
            (Input::ToggleOdds, _) => self.ask_for(Aid::Odds, cx),
            (Input::ToggleSolver, Phase::Solving(_)) => self.phase.play_on(),
            (Input::ToggleSolver, _) => self.ask_for(Aid::Solver, cx),
            (Input::CycleSpeed, _) => {
                if let Some(solving) = self.phase.solving_mut() {
                    solving.cycle_speed();
                }
            }
            _ => self.steer_hint(input, cx),
        }
    }

    fn steer_hint(&mut self, input: &Input, cx: &mut Cx) {
        match (input, self.phase.coaching_mut()) {
            (_, Some(Coaching::Seeking { is_impatient, .. })) => *is_impatient = true,
            (Input::Lesson, Some(Coaching::Hint(pager))) => cx.out.request(pager.lesson()),
            (Input::FollowHint | Input::FollowProvenHint, Some(Coaching::Hint(pager))) => {
                let hint = pager.hint.clone();
                self.play_out(&hint, false, cx);
                self.live.table.draw_attention_to(hint.cell);
            }
            (_, Some(Coaching::Hint(pager))) => pager.turn_page(input, self.live.game()),
            _ => self.ask_for(Aid::Hint, cx),
        }
    }

    fn ask_for(&mut self, aid: Aid, cx: &mut Cx) {
        let is_confirmed =
            matches!(*self.phase.get(), Phase::Playing(Coaching::Confirming(it)) if it == aid);
        let forfeits = aid == Aid::Solver && self.has_try_to_forfeit();
        if (self.is_running_ranked(cx.profile) || forfeits) && !is_confirmed {
            return self.phase.coach(Coaching::Confirming(aid));
        }
        match aid {
            Aid::Hint if !self.is_running() => self.phase.coach(Coaching::FirstClick),
            Aid::Hint => {
                let _job = seek_hint(&self.live.table, cx);
                self.phase.coach(Coaching::Seeking { _job, is_impatient: false });
            }
            Aid::Odds => {
                if matches!(*self.phase.get(), Phase::Playing(Coaching::Confirming(_))) {
                    self.phase.play_on();
                }
                self.odds.toggle(self.live.game(), cx);
            }
            Aid::Solver => {
                let start = (!self.is_running()).then(|| self.solvers_start(cx));
                self.start_solver(start, cx);
            }
        }
    }

    pub(super) fn odds_found(&mut self, odds: Option<Odds>, cx: &mut Cx) {
        if odds.is_some() {
            self.live.unrank(Unranked::Odds, cx);
        }
        self.odds.found(odds);
    }

    pub(super) fn hint_found(&mut self, found: Option<ExplainedHint>, cx: &mut Cx) {
        let Some(found) = found else { return self.phase.coach(Coaching::TooHard) };
        self.live.unrank(Unranked::Hint, cx);
        if let Some(solving) = self.phase.solving_mut() {
            solving.found(found, cx.now);
        } else if let Phase::Playing(Coaching::Seeking { is_impatient, .. }) = *self.phase.get() {
            if found.hint.kind == HintKind::Guess {
                self.live.table.draw_attention_to(found.hint.cell);
            }
            self.hinted.push(found.story.theme);
            self.phase.coach(Coaching::Hint(Box::new(HintPager::new(found, is_impatient))));
            LiveGame::learn(Tip::Hint, cx);
            cx.out.cue(Cue::Cut);
        }
    }

    /// After a win, the theme of the most hints. Of two that are level it is the one taught first.
    pub(super) fn lesson_needed(&self) -> Option<Theme> {
        let hints = |theme: &Theme| self.hinted.iter().filter(|it| *it == theme).count();
        let most = self.hinted.iter().copied().min_by_key(|theme| (Reverse(hints(theme)), *theme));
        most.filter(|_| self.live.status() == Status::Won)
    }

    /// Flags the mines that `hint` proves, and opens its safe cells or its guess.
    fn play_out(&mut self, hint: &Hint, by_solver: bool, cx: &mut Cx) {
        if by_solver {
            self.live.mark_unranked(Unranked::Solver);
        }
        for (at, flags) in steps_of(hint, by_solver) {
            // What is proven needs no ruling, which could take long.
            let play = if hint.kind == HintKind::Guess { Self::act } else { Self::commit };
            self.carry_out(at, flags, play, cx);
        }
    }

    fn carry_out(
        &mut self,
        at: Pos,
        flags: bool,
        play: fn(&mut Self, Action, &mut Cx) -> bool,
        cx: &mut Cx,
    ) {
        if !self.live.status().is_over() {
            for action in moves_for(at, flags, self.live.game()) {
                play(self, action, cx);
            }
        }
    }

    /// Without the promise of an area, a corner is the likeliest to open one.
    fn solvers_start(&self, cx: &Cx) -> Pos {
        let (level, conditions) = (self.live.game().level(), &self.live.conditions);
        let is_promised = self.live.game().layout().is_none()
            && (conditions.no_guess.is_some()
                || cx.profile.settings().first_click.on(level) == FirstClick::Opening);
        let usual = if is_promised { opening_move(level.size()) } else { Pos::new(0, 0) };
        self.live.start_cell().unwrap_or(usual)
    }

    pub(super) fn start_solver(&mut self, start: Option<Pos>, cx: &mut Cx) {
        self.phase.start_solver();
        if let Some(start) = start {
            // A deal that is still to come may be cancelled, and then the solver has done nothing.
            if self.live.conditions.no_guess.is_none() || self.live.game().layout().is_some() {
                self.live.mark_unranked(Unranked::Solver);
            }
            self.carry_out(start, false, Self::act, cx);
        }
        self.let_solver_think(cx);
    }

    pub(super) fn solver_step(&mut self, cx: &mut Cx) {
        if let Some(solving) = self.phase.solving_mut()
            && let Some(hint) = solving.step(self.live.game(), cx.now)
        {
            self.play_out(&hint, true, cx);
            self.let_solver_think(cx);
        }
    }

    pub(super) fn let_solver_think(&mut self, cx: &mut Cx) {
        if self.is_running()
            && let Some(solving) = self.phase.solving_mut()
        {
            solving.think(&self.live.table, cx);
        }
    }
}
