//! Starting, playing, pausing and saving a game.

use std::sync::Arc;

use super::coaching::Coaching;
use super::session::Session;
use super::{Animation, Controller, Mode, Storage};
use crate::board::{Level, Pos};
use crate::game::{Action, Mark, Status};
use crate::history::{GameId, Summary};
use crate::record::{Record, Unranked};

impl Controller {
    pub(super) fn new_game(&mut self) {
        let settings = &self.settings;
        let mut session = Session::new(settings.level, settings.no_guess, settings.time_limit_s);
        if self.chosen_seed.is_some() {
            session.unrank(Unranked::KnownBoard);
        }
        self.replace_session(session);
    }

    pub(super) fn set_level(&mut self, level: Level, time_limit_s: Option<u16>) {
        self.change_settings(|settings| {
            // A size or a zoom that suited the old board could cut off the new one.
            if settings.level.size() != level.size() {
                (settings.window, settings.zoom) = (None, None);
            }
            settings.level = level;
            settings.time_limit_s = time_limit_s;
        });
        self.new_game();
    }

    pub(super) fn toggle_no_guess(&mut self) {
        self.change_settings(|settings| settings.no_guess = !settings.no_guess);
        self.new_game();
    }

    pub(super) fn same_board(&mut self) {
        if let Some(record) = self.record_on_screen() {
            let mut session = Session::again(&record);
            session.known_start = session.known_start.or(self.known_start_on_screen());
            self.replace_session(session);
        }
    }

    /// A game that is left after its start goes into the history as not won.
    pub(super) fn replace_session(&mut self, session: Session) {
        if let Some(record) = self.unfinished_record() {
            self.archive(record);
        }
        let size = session.game.level().size();
        self.cursor = self.cursor.filter(|&at| size.contains(at));
        self.session = session;
        self.session.avoid_ids_in(&self.history);
        self.drop_passing_notices();
        self.mode = Mode::PLAYING;
        self.odds = None;
        self.mouse.cancel();
        self.animate(Animation::Stop);
        self.save_current();
    }

    /// Plays `action` in the game on the table, laying the mines first if it is the first opening.
    pub(super) fn act(&mut self, action: Action) {
        let game = &self.session.game;
        if let (None, Action::Open(at)) = (game.layout(), action)
            && game.cells()[at].can_open()
        {
            return self.deal(at);
        }
        if self.settings.win_by_flags {
            self.session.unrank(Unranked::WinByFlags);
        }
        let was_ready = self.session.status() == Status::Ready;
        if !self.session.play(action, self.now) {
            return;
        }
        log::debug!("{action:?}: {:?}", self.session.status());
        if was_ready {
            self.session.avoid_ids_in(&self.history);
        }
        self.animate_move(action);
        if let Mode::Playing(coaching) = &mut self.mode {
            *coaching = Coaching::Quiet;
        }
        if self.session.status().is_over() {
            self.finish(action);
        } else if self.settings.win_by_flags && self.session.game.can_win_by_flags() {
            self.act(Action::WinByFlags);
        } else {
            self.save_current();
            if !matches!(action, Action::Mark(..)) {
                self.refresh_odds();
            }
        }
    }

    fn animate_move(&mut self, action: Action) {
        match action {
            Action::Open(from) | Action::Chord(from) => {
                let cells = self.session.game.just_opened().to_vec();
                self.animate(Animation::Ripple { from, cells });
            }
            Action::Mark(at, Mark::Flag) => self.animate(Animation::FlagDrop(at)),
            _ => {}
        }
    }

    pub(super) fn enforce_time_limit(&mut self) {
        let session = &self.session;
        if session.clock.is_running() && session.time_limit_ms() == Some(session.time_ms(self.now))
        {
            self.act(Action::TimeOut);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.mode {
            Mode::Paused => self.mode = Mode::PLAYING,
            Mode::Playing(_) | Mode::Solving(_) if self.session.status() == Status::Playing => {
                self.mode = Mode::Paused;
                self.mouse.cancel();
            }
            _ => {}
        }
    }

    pub(super) fn dismiss(&mut self) {
        match &mut self.mode {
            Mode::Playing(_) | Mode::Solving(_) | Mode::Dealing(_) => self.mode = Mode::PLAYING,
            Mode::Over(ending) => ending.shows_why = false,
            Mode::Paused | Mode::Watching { .. } => {}
        }
    }

    pub(super) fn save_current(&mut self) {
        if let Some(record) = self.unfinished_record() {
            self.store(Storage::SaveCurrent(record));
        }
    }

    pub(super) fn unfinished_record(&self) -> Option<Record> {
        self.signed_record().filter(|_| self.session.status() == Status::Playing)
    }

    /// The game on the table under the last name used.
    pub(super) fn signed_record(&self) -> Option<Record> {
        let mut record = self.session.record(self.now)?;
        let name = self.settings.name.trim();
        record.player = if name.is_empty() { self.anonymous.clone() } else { name.to_owned() };
        Some(record)
    }

    pub(super) fn record_on_screen(&self) -> Option<Arc<Record>> {
        match &self.mode {
            Mode::Watching { playback, .. } => Some(playback.record.clone()),
            Mode::Over(ending) => Some(ending.record.clone()),
            _ => self.signed_record().map(Arc::new),
        }
    }

    fn known_start_on_screen(&self) -> Option<Pos> {
        self.session.known_start.filter(|_| !matches!(self.mode, Mode::Watching { .. }))
    }

    pub(super) fn archive(&mut self, mut record: Record) -> (Arc<Record>, Summary) {
        record.ended_at = Some(self.now.wall);
        let summary = Summary::new(GameId::of(&record), &record);
        let record = Arc::new(record);
        self.history.insert(summary.clone());
        self.store(Storage::AddGame(record.clone()));
        (record, summary)
    }
}
