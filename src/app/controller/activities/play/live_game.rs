//! One game of the player's: a table with a clock, conditions, and a save.

use super::conditions::Conditions;
use crate::app::controller::protocol::{Now, Ticket};
use crate::app::controller::shared::{
    Clock, Counters, Cx, Log, Profile, RaceView, Request, Table, Tip,
};
use crate::app::store::StoreRequest;
use crate::game::{Action, Game, Status};
use crate::generate::graded::Grade;
use crate::record::{Record, Unranked};

#[derive(Debug)]
pub(super) struct LiveGame {
    pub table: Table,
    pub conditions: Conditions,
    clock: Clock,
    /// The clock's second at the last save.
    saved_second: u32,
    /// Files that may hold the mines by now. Only one that proves unwritten leaves the game ranked.
    exposures: Vec<Ticket>,
}

impl LiveGame {
    pub fn new(log: Log, conditions: Conditions, time_ms: u32) -> Self {
        let (table, clock) = (Table::new(log), Clock::stopped_at(time_ms));
        let mut live = Self { table, conditions, clock, saved_second: 0, exposures: Vec::new() };
        live.point_at_the_start();
        live
    }

    pub fn point_at_the_start(&mut self) {
        if let (Status::Ready, Some(start)) = (self.status(), self.conditions.known_start) {
            self.table.draw_attention_to(start);
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    pub fn time_ms(&self, now: Now) -> u32 {
        self.clock.read(now.ms).min(self.conditions.time_limit_ms().unwrap_or(u32::MAX))
    }

    pub fn clock_runs(&self) -> bool {
        self.clock.is_running()
    }

    pub fn run_clock(&mut self, runs: bool, now: Now) {
        self.clock.set_running(runs, now.ms);
    }

    pub fn is_out_of_time(&self, now: Now) -> bool {
        self.clock_runs() && self.conditions.time_limit_ms() == Some(self.time_ms(now))
    }

    /// Plays `action` on laid mines, and tells whether it changed the board.
    pub fn play(&mut self, action: Action, cx: &mut Cx) -> bool {
        let (was_ready, by_flags) =
            (self.status() == Status::Ready, cx.profile.settings().win_by_flags);
        if by_flags {
            self.conditions.unrank(Unranked::WinByFlags);
        }
        if !self.table.apply(action, self.time_ms(cx.now), cx) {
            return false;
        }
        log::debug!("{action:?}: {:?}", self.status());
        if was_ready && self.status() != Status::Ready {
            self.conditions.started_at = Some(cx.now.wall);
            self.conditions
                .daily
                .iter_mut()
                .for_each(|daily| daily.late = daily.date < cx.now.date());
            self.conditions.avoid_ids_in(cx.profile.history());
            if self.status() == Status::Won {
                self.conditions.unrank(Unranked::OneClick);
            }
        }
        if by_flags && self.game().can_win_by_flags() {
            self.table.apply(Action::WinByFlags, self.time_ms(cx.now), cx);
        }
        true
    }

    pub fn learn(tip: Tip, cx: &mut Cx) {
        if !tip.is_learnt(cx.profile.settings()) {
            cx.out.request(Request::Learnt(tip));
        }
    }

    /// Unranks the game on disk too, so that a kill does not wash it clean.
    pub fn unrank(&mut self, reason: Unranked, cx: &mut Cx) {
        let before = self.conditions.unranked;
        self.conditions.unrank(reason);
        if self.conditions.unranked != before {
            self.save(cx);
        }
    }

    pub fn expose(&mut self, ticket: Ticket, cx: &mut Cx) {
        self.exposures.push(ticket);
        self.save(cx);
    }

    pub fn end_exposure(&mut self, ticket: &Ticket, written: bool, cx: &mut Cx) {
        let Some(index) = self.exposures.iter().position(|it| it == ticket) else { return };
        self.exposures.remove(index);
        if written && !self.status().is_over() {
            self.conditions.unrank(Unranked::KnownBoard);
        }
        self.save(cx);
    }

    pub fn save(&mut self, cx: &mut Cx) {
        if let Some(record) = self.unfinished(cx.now, cx.profile) {
            self.saved_second = record.time_ms / 1000;
            cx.out.store(StoreRequest::SaveCurrent(record));
        }
    }

    /// Keeps the saved clock at most a second behind.
    pub fn save_when_due(&mut self, cx: &mut Cx) {
        if self.clock_runs() && self.time_ms(cx.now) / 1000 != self.saved_second {
            self.save(cx);
        }
    }

    /// Only a game that is over, or unranked for good, shows what depends on its mines.
    pub fn counters(&self, now: Now) -> Counters {
        let may_tell = self.status().is_over() || self.conditions.unranked.is_some();
        self.table.log().counters(self.time_ms(now), may_tell)
    }

    pub fn race(&self, now: Now) -> Option<RaceView<'_>> {
        let rival = self.conditions.rival.as_deref()?;
        Some(RaceView::new(rival, &self.table.log().measures(self.time_ms(now))?, self.status()))
    }

    pub fn unfinished(&self, now: Now, profile: &Profile) -> Option<Record> {
        (self.status() == Status::Playing).then(|| self.record(now, profile)).flatten()
    }

    /// The game under the last name used. `None` until the mines are laid.
    pub fn record(&self, now: Now, profile: &Profile) -> Option<Record> {
        let given_away = self.exposures.first().map(|_| Unranked::KnownBoard);
        Some(Record {
            time_ms: self.time_ms(now),
            player: profile.settings().name.trim().to_owned(),
            no_guess: self.conditions.no_guess,
            grade: if self.conditions.no_guess { self.conditions.grade } else { Grade::default() },
            rules: self.conditions.rules,
            daily: self.conditions.daily,
            rival: self.conditions.rival.clone(),
            time_limit_s: self.conditions.time_limit_s,
            unranked: self.conditions.unranked.or(given_away),
            started_at: self.conditions.started_at,
            ..self.table.log().record()?
        })
    }
}
