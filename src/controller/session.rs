//! The game on the table: its board, its clock and its log so far.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

use super::Now;
use super::clock::Clock;
use crate::board::{Level, Pos};
use crate::game::gesture::{Button, Modifier};
use crate::game::{Action, Game, Layout, Status};
use crate::history::{GameId, History};
use crate::record::{Move, Point, PointerEvent, PointerKind, Record, Unranked};

/// The path is for the eye, so this many samples a second are enough.
const PATH_STEP_MS: u32 = 20;
/// Bounds the size of a save, which happens every second.
const MAX_POINTER_EVENTS: usize = 40_000;

#[derive(Debug)]
pub struct Session {
    pub game: Game,
    pub clock: Clock,
    pub no_guess: bool,
    pub time_limit_s: Option<u16>,
    pub unranked: Option<Unranked>,
    /// Where a board that was played before was first opened.
    pub known_start: Option<Pos>,
    /// Files that may hold the mines by now. Only one that proves unwritten leaves the game ranked.
    pub being_saved_to: Vec<PathBuf>,
    moves: Vec<Move>,
    pointer: Vec<PointerEvent>,
    /// For each button that is down, the one that was logged for it.
    logged_down: [Option<Button>; 3],
    started_at: Option<Timestamp>,
}

impl Session {
    pub fn new(level: Level, no_guess: bool, time_limit_s: Option<u16>) -> Self {
        Self {
            game: Game::unlaid(level),
            clock: Clock::default(),
            no_guess,
            time_limit_s,
            unranked: None,
            known_start: None,
            being_saved_to: Vec::new(),
            moves: Vec::new(),
            pointer: Vec::new(),
            logged_down: [None; 3],
            started_at: None,
        }
    }

    pub fn on_known_board(layout: Layout) -> Self {
        Self::resumed(Record { unranked: Some(Unranked::KnownBoard), ..Record::new(layout) })
    }

    /// The board of `record` from the beginning.
    pub fn again(record: &Record) -> Self {
        let opens_safely = |played: &Move| match played.action {
            Action::Open(at) if !record.layout.is_mine(at) => Some(at),
            _ => None,
        };
        Self {
            no_guess: record.no_guess,
            time_limit_s: record.time_limit_s,
            known_start: record.moves.iter().find_map(opens_safely),
            ..Self::on_known_board(record.layout.clone())
        }
    }

    pub fn resumed(record: Record) -> Self {
        Self {
            game: record.game(),
            clock: Clock::stopped_at(record.time_ms),
            no_guess: record.no_guess,
            time_limit_s: record.time_limit_s,
            unranked: record.unranked,
            known_start: None,
            being_saved_to: Vec::new(),
            moves: record.moves,
            pointer: record.pointer,
            logged_down: [None; 3],
            started_at: record.started_at,
        }
    }

    /// A new game that goes on from the first `moves` of `record`, short of any move that ended it.
    pub fn branched(record: &Record, moves: usize, now: Now) -> Self {
        let mut game = Game::new(record.layout.clone());
        let kept = record.moves.iter().take(moves).take_while(|played| {
            game.apply(played.action);
            !game.status().is_over()
        });
        let mut branch = record.clone();
        branch.moves = kept.copied().collect();
        branch.time_ms = branch.moves.last().map_or(0, |last| last.time_ms);
        branch.pointer.retain(|event| event.time_ms < branch.time_ms);
        branch.time_limit_s = None;
        branch.unranked = Some(Unranked::TakeBack);
        branch.started_at = Some(now.wall);
        Self::resumed(branch)
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn time_limit_ms(&self) -> Option<u32> {
        self.time_limit_s.map(|seconds| u32::from(seconds) * 1000)
    }

    pub fn time_ms(&self, now: Now) -> u32 {
        self.clock.read(now.ms).min(self.time_limit_ms().unwrap_or(u32::MAX))
    }

    pub fn last_cell(&self) -> Option<Pos> {
        self.moves.iter().rev().find_map(|played| played.action.cell())
    }

    /// The first reason stays, since it is the one that the player was told.
    pub fn unrank(&mut self, reason: Unranked) {
        self.unranked.get_or_insert(reason);
    }

    /// Logs and plays `action`, and tells whether it changed the board.
    pub fn play(&mut self, action: Action, now: Now) -> bool {
        let before = self.status();
        let changed = self.game.apply(action);
        // A click is wasted only once the game has begun.
        if changed || before != Status::Ready {
            self.moves.push(Move { time_ms: self.time_ms(now), action });
        }
        if before == Status::Ready && self.status() != Status::Ready {
            self.started_at = Some(now.wall);
            if self.status() == Status::Won {
                self.unrank(Unranked::OneClick);
            }
        }
        changed
    }

    /// A game is filed under its start, which a wall clock that stands or was set back can repeat.
    pub fn avoid_ids_in(&mut self, history: &History) {
        while let Some(start) = self.started_at
            && history.get(&GameId::started_at(start)).is_some()
        {
            self.started_at = start.checked_add(SignedDuration::from_micros(1)).ok();
        }
    }

    /// The log has no keys, so a button with Ctrl or Shift goes in as the one that it stands for.
    pub fn log_pointer(&mut self, kind: PointerKind, at: Point, modifier: Modifier, now: Now) {
        let kind = match kind {
            PointerKind::Move => kind,
            PointerKind::Press(button) => {
                let meant = match (button, modifier) {
                    (Button::Left, Modifier::Control) => Button::Right,
                    (Button::Left, Modifier::Shift) => Button::Middle,
                    _ => button,
                };
                self.logged_down[button as usize] = Some(meant);
                PointerKind::Press(meant)
            }
            PointerKind::Release(button) => {
                PointerKind::Release(self.logged_down[button as usize].take().unwrap_or(button))
            }
        };
        self.log_event(kind, at, now);
    }

    /// Lets go, off the board, of the buttons whose release never came, so no replay holds them.
    pub fn log_lost_releases(&mut self, now: Now) {
        for button in std::mem::take(&mut self.logged_down).into_iter().flatten() {
            self.log_event(PointerKind::Release(button), Point { x: -1, y: -1 }, now);
        }
    }

    fn log_event(&mut self, kind: PointerKind, at: Point, now: Now) {
        let time_ms = self.time_ms(now);
        if self.status() == Status::Ready {
            self.pointer.clear();
        }
        let too_soon = kind == PointerKind::Move
            && self
                .pointer
                .last()
                .is_some_and(|last| time_ms.saturating_sub(last.time_ms) < PATH_STEP_MS);
        if !too_soon && self.pointer.len() < MAX_POINTER_EVENTS {
            self.pointer.push(PointerEvent { time_ms, kind, at });
        }
    }

    /// `None` until the mines are laid.
    pub fn record(&self, now: Now) -> Option<Record> {
        let given_away = self.being_saved_to.first().map(|_| Unranked::KnownBoard);
        Some(Record {
            moves: self.moves.clone(),
            pointer: self.pointer.clone(),
            time_ms: self.time_ms(now),
            no_guess: self.no_guess,
            time_limit_s: self.time_limit_s,
            unranked: self.unranked.or(given_away),
            started_at: self.started_at,
            ..Record::new(self.game.layout()?.clone())
        })
    }
}
