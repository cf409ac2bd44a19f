//! From an input at the board to its move, and the end of the game.

use super::Play;
use super::coaching::Coaching;
use super::live_game::LiveGame;
use super::phase::Phase;
use crate::app::controller::protocol::{Cue, Finger, Input};
use crate::app::controller::shared::{Cx, OddsOverlay, Request, Tip};
use crate::game::gesture::{Button, Gesture};
use crate::game::{Action, Cell, Status};
use crate::record::{PointerKind, Record};

impl Play {
    pub(super) fn at_the_board(&mut self, input: &Input, cx: &mut Cx) {
        if *input == Input::FocusLost && cx.profile.settings().pause_unfocused && self.is_running()
        {
            self.phase.pause();
        }
        let is_click = matches!(
            input,
            Input::Pointer(PointerKind::Press(Button::Left), ..) | Input::Finger(Finger::Tap, _)
        );
        if is_click && cx.profile.settings().click_restarts && self.live.status().is_over() {
            return self.proceed(cx);
        }
        let time_ms =
            matches!(self.phase.get(), Phase::Playing(_)).then(|| self.live.time_ms(cx.now));
        if let Some(gesture) = self.live.table.read(input, time_ms, cx) {
            self.perform(gesture, cx);
        }
    }

    pub(super) fn perform(&mut self, gesture: Gesture, cx: &mut Cx) {
        if let Some(delay) = self.phase.delay_mut() {
            return delay.keep(gesture);
        }
        match self.phase.get() {
            // The board is hidden and the clock stands, so a move would be blind and cost no time.
            Phase::Playing(_) if !cx.attended && self.is_running() => {}
            Phase::Playing(_) => {
                if let Some(action) = self.live.table.action(gesture, cx.profile.settings())
                    && self.act(action, cx)
                    && let Some(tip) = Tip::followed_by(action)
                {
                    LiveGame::learn(tip, cx);
                }
            }
            // The click that takes over from the solver or ends a pause was not aimed at a cell.
            Phase::Solving(_) | Phase::Paused => {
                self.phase.play_on();
                self.live.table.ignore_double_click(cx.now.ms);
            }
            Phase::Dealing(_) | Phase::Ruling(_) | Phase::Over(_) => {}
        }
    }

    /// Plays `action`, laying the mines first if it is the first opening. Tells whether it did
    /// anything.
    pub(super) fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        let game = self.live.game();
        if let (None, Action::Open(at)) = (game.layout(), action)
            && game.cells()[at].can_open()
        {
            self.deal(at, cx);
            return true;
        }
        if let (Status::Ready, Action::Open(at)) = (game.status(), action)
            && let Some(start) = self.live.start.filter(|start| start.is_required && start.at != at)
        {
            self.live.table.draw_attention_to(start.at);
            self.phase.coach(Coaching::FirstClick);
            return false;
        }
        self.submit(action, cx)
    }

    /// Plays `action` on the mines as they lie.
    pub(super) fn commit(&mut self, action: Action, cx: &mut Cx) -> bool {
        if !self.live.play(action, cx) {
            return false;
        }
        self.phase.note_move();
        if self.live.status().is_over() {
            self.finish(cx);
        } else {
            self.live.save(cx);
            if !matches!(action, Action::Mark(..)) {
                self.odds.refresh(self.live.game(), cx);
                self.guess_due = None;
            }
        }
        true
    }

    fn finish(&mut self, cx: &mut Cx) {
        self.live.run_clock(false, cx.now);
        self.phase.finish(cx.now);
        (self.odds, self.guess_due) = (OddsOverlay::default(), None);
        let exploded = self.live.game().cells().iter().find(|cell| *cell.1 == Cell::Exploded);
        let from = exploded.map_or(self.live.table.centre_of_interest(), |(at, _)| at);
        cx.out.cue(if self.live.status() == Status::Won { Cue::Won } else { Cue::Lost { from } });
        if let Some(record) = self.live.record(cx.now, cx.profile) {
            if let Some(reason) = record.unranked {
                self.live.mark_unranked(reason);
            }
            cx.out.request(Request::Finished(
                Record { ended_at: Some(cx.now.wall), ..record }.into(),
            ));
        }
    }
}
