//! Watching a replay over the game on the table, which waits untouched.

use std::sync::Arc;

use super::effect::Pending;
use super::session::Session;
use super::{Animation, Awaited, Controller, Job, Mode, Play, Playback, Step};
use crate::coach::Review;
use crate::game::Status;
use crate::record::{Record, Unranked};

const STEPS_PER_PAGE: isize = 10;

impl Controller {
    pub(super) fn watch_last_game(&mut self) {
        if let Mode::Over(ending) = &self.mode {
            self.list_to_return_to = None;
            self.watch(ending.record.clone());
        }
    }

    pub(super) fn watch(&mut self, record: Arc<Record>) {
        // The saved game is a replay too, and would show its board and odds off the clock.
        if self.session.game.layout() == Some(&record.layout) && !self.session.status().is_over() {
            self.session.unrank(Unranked::KnownBoard);
            self.save_current();
        }
        self.drop_passing_notices();
        let behind = match std::mem::replace(&mut self.mode, Mode::PLAYING) {
            Mode::Watching { behind, .. } => *behind,
            over @ Mode::Over(_) => over,
            _ if self.session.status() == Status::Playing => Mode::Paused,
            _ => Mode::PLAYING,
        };
        let review = Pending::start(Job::Review(record.clone()), &mut self.effects);
        let playback = Playback::new(record, Awaited::Working(review), self.now);
        self.mode = Mode::Watching { playback: Box::new(playback), behind: Box::new(behind) };
        self.dialog = None;
        self.odds = None;
        self.mouse.cancel();
        self.animate(Animation::Stop);
    }

    pub(super) fn while_watching(&mut self, play: Play) {
        let now = self.now;
        match play {
            Play::Dismiss => self.stop_watching(),
            Play::PlayFromHere | Play::TakeBack => self.play_from_here(),
            Play::ToggleOdds if self.odds.is_some() => self.odds = None,
            Play::ToggleOdds => self.show_odds(),
            Play::TogglePause | Play::OpenAtCursor => self.steer(|replay| replay.toggle(now)),
            Play::CycleSpeed => self.steer(|replay| replay.cycle_speed(now)),
            Play::Seek(share) => self.steer(|replay| replay.seek(share, now)),
            Play::MoveCursor(step) => self.steer(|replay| {
                replay.step(match step {
                    Step::Left | Step::Up => -1,
                    Step::Right | Step::Down => 1,
                    Step::PageUp => -STEPS_PER_PAGE,
                    Step::PageDown => STEPS_PER_PAGE,
                    Step::Home => isize::MIN,
                    Step::End => isize::MAX,
                });
            }),
            _ => {}
        }
    }

    pub(super) fn advance_playback(&mut self) {
        let now = self.now;
        if matches!(&self.mode, Mode::Watching { playback, .. } if playback.is_playing()) {
            self.steer(|replay| replay.advance(now));
        }
    }

    /// A replay waits while nobody sees it, as when it is opened before the window shows.
    pub(super) fn hold_unseen_playback(&mut self) {
        if let (false, Mode::Watching { playback, .. }) = (self.is_attended(), &mut self.mode) {
            playback.go_on_from(self.now);
        }
    }

    pub(super) fn review_found(&mut self, review: Option<Review>) {
        if let Mode::Watching { playback, .. } = &mut self.mode {
            playback.set_review(review);
        }
    }

    fn steer(&mut self, change: impl FnOnce(&mut Playback)) {
        let Mode::Watching { playback, .. } = &mut self.mode else { return };
        let before = playback.moves_played;
        playback.confirming = false;
        change(playback);
        if playback.moves_played != before {
            self.refresh_odds();
        }
    }

    fn stop_watching(&mut self) {
        if let Mode::Watching { playback, behind } = &mut self.mode
            && !std::mem::take(&mut playback.confirming)
        {
            self.mode = std::mem::replace(behind, Mode::PLAYING);
            self.dialog = self.list_to_return_to.take();
            self.odds = None;
        }
    }

    fn play_from_here(&mut self) {
        let Mode::Watching { playback, .. } = &mut self.mode else { return };
        if self.session.status() == Status::Playing && !playback.confirming {
            playback.pause();
            playback.confirming = true;
        } else {
            let session = Session::branched(&playback.record, playback.moves_played, self.now);
            self.replace_session(session);
        }
    }
}
