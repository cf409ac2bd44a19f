//! One game of the player's: a table with a clock, conditions, and a save.

use jiff::{SignedDuration, Timestamp};

use crate::app::controller::protocol::{Now, Ticket};
use crate::app::controller::shared::{
    Clock, Conditions, Counters, Cx, Log, Profile, RaceView, Request, StartCell, Table, Tip,
};
use crate::app::history::{GameId, History};
use crate::app::store::{Settings, StoreRequest};
use crate::board::Pos;
use crate::game::{Action, Game, Status};
use crate::record::{ModePolicy, Record, Unranked};

#[derive(Debug)]
pub(super) struct LiveGame {
    pub table: Table,
    pub conditions: Conditions,
    pub start: Option<StartCell>,
    unranked: Option<Unranked>,
    started_at: Option<Timestamp>,
    clock: Clock,
    /// The clock's second at the last save.
    saved_second: u32,
    /// Files that may hold the mines by now. Only one that proves unwritten leaves the game ranked.
    exposures: Vec<Ticket>,
    /// The edition of the history in which an earlier try was last looked for.
    checked_edition: Option<u32>,
}

impl LiveGame {
    pub fn fresh(settings: &Settings) -> Self {
        Self::on(Log::unlaid(settings.level), Conditions::of_settings(settings))
    }

    pub fn laid(record: Record, start: Option<StartCell>) -> Self {
        let Record { unranked, started_at, time_ms, .. } = record;
        let (conditions, clock) = (Conditions::of_record(&record), Clock::stopped_at(time_ms));
        Self { start, unranked, started_at, clock, ..Self::on(Log::of(record), conditions) }
    }

    fn on(log: Log, conditions: Conditions) -> Self {
        Self {
            table: Table::new(log),
            conditions,
            start: None,
            unranked: None,
            started_at: None,
            clock: Clock::default(),
            saved_second: 0,
            exposures: Vec::new(),
            checked_edition: None,
        }
    }

    /// A game is filed under its start, which a wall clock that stands or was set back can repeat.
    pub fn note_start(&mut self, now: Now, history: &History) {
        self.started_at = Some(now.wall);
        while let Some(start) = self.started_at
            && history.get(&GameId::started_at(start)).is_some()
        {
            self.started_at = start.checked_add(SignedDuration::from_micros(1)).ok();
        }
    }

    pub fn started_at(&self) -> Option<Timestamp> {
        self.started_at
    }

    pub fn start_cell(&self) -> Option<Pos> {
        self.start.map(|start| start.at)
    }

    pub fn policy(&self) -> &dyn ModePolicy {
        self.conditions.mode.policy()
    }

    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub fn point_at_the_start(&mut self) {
        if let (Status::Ready, Some(start)) = (self.status(), self.start_cell()) {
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
            self.mark_unranked(Unranked::WinByFlags);
        }
        if !self.table.apply(action, self.time_ms(cx.now), cx) {
            return false;
        }
        log::debug!("{action:?}: {:?}", self.status());
        if was_ready && self.status() != Status::Ready {
            self.note_start(cx.now, cx.profile.history());
            if self.status() == Status::Won {
                self.mark_unranked(Unranked::OneClick);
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

    /// The first reason stays, since it is the one that the player was told. Only the solver's
    /// play overrides it, because that game is not the player's at all.
    pub fn mark_unranked(&mut self, reason: Unranked) {
        if self.unranked.is_none() || reason == Unranked::Solver {
            self.unranked = Some(reason);
        }
    }

    /// Unranks the game on disk too, so that a kill does not wash it clean.
    pub fn unrank(&mut self, reason: Unranked, cx: &mut Cx) {
        let before = self.unranked;
        self.mark_unranked(reason);
        if self.unranked != before {
            self.save(cx);
        }
    }

    /// Another try at this daily board may have come first, or the player may know the board. The
    /// history can tell of it late: when it has loaded, or has heard from another window.
    pub fn check_first_try(&mut self, cx: &mut Cx) {
        let Some(daily) = self.conditions.mode.daily_try() else { return };
        let (history, edition) = (cx.profile.history(), Some(cx.profile.edition()));
        if std::mem::replace(&mut self.checked_edition, edition) == edition {
            return;
        }
        let own = self.started_at.map(GameId::started_at);
        let is_repeat = history
            .first_try_id(daily.date)
            .is_some_and(|first| own.is_none_or(|own| *first < own));
        if is_repeat {
            self.conditions.mode = self.conditions.mode.repeated();
        }
        let is_known =
            |layout| history.knows_board(layout) || history.has_glimpsed(layout, daily.date);
        if is_repeat || self.game().layout().is_some_and(is_known) {
            self.unrank(Unranked::KnownBoard, cx);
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
            self.mark_unranked(Unranked::KnownBoard);
        }
        self.save(cx);
    }

    pub fn save(&mut self, cx: &mut Cx) {
        if let Some(record) = self.unfinished(cx.now, cx.profile) {
            self.saved_second = record.time_ms / 1000;
            cx.out.store(StoreRequest::SaveCurrent(record.into()));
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
        let may_tell = self.status().is_over() || self.unranked.is_some();
        self.table.log().counters(self.time_ms(now), may_tell)
    }

    pub fn race(&self, now: Now) -> Option<RaceView<'_>> {
        let rival = self.conditions.mode.rival()?;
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
            unranked: self.unranked.or(given_away),
            started_at: self.started_at,
            ..self.conditions.written_into(self.table.log().record()?)
        })
    }
}
