//! How a game begins, and the terms on which it is played.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use crate::board::Pos;
use crate::controller::Now;
use crate::controller::table::Log;
use crate::game::{Action, Game, Layout};
use crate::history::{GameId, History};
use crate::record::{Move, Record, Unranked};
use crate::store::Settings;

#[derive(Debug)]
pub(in crate::controller) enum Setup {
    /// A board that is dealt at the first click, as the settings say.
    Fresh,
    Board(Layout),
    /// The board of a game from its beginning. `start` serves if the game has no opening of its own.
    Again {
        record: Arc<Record>,
        start: Option<Pos>,
    },
    /// Goes on from this many moves of a game, short of any move that ended it.
    Branch {
        record: Arc<Record>,
        moves: usize,
    },
}

#[derive(Debug, Default)]
pub(super) struct Terms {
    pub no_guess: bool,
    pub time_limit_s: Option<u16>,
    pub unranked: Option<Unranked>,
    /// Where a board that was played before was first opened.
    pub known_start: Option<Pos>,
    pub started_at: Option<Timestamp>,
}

impl Setup {
    /// The log so far, the terms, and the time on the clock.
    pub(super) fn unfold(self, settings: &Settings, now: Now) -> (Log, Terms, u32) {
        let known = Some(Unranked::KnownBoard);
        match self {
            Self::Fresh => {
                let Settings { no_guess, time_limit_s, .. } = *settings;
                (
                    Log::unlaid(settings.level),
                    Terms { no_guess, time_limit_s, ..Terms::default() },
                    0,
                )
            }
            Self::Board(layout) => {
                (Log::of(Record::new(layout)), Terms { unranked: known, ..Terms::default() }, 0)
            }
            Self::Again { record, start } => {
                let known_start = first_opening(&record).or(start);
                let terms = Terms { unranked: known, known_start, ..Terms::of(&record) };
                (Log::of(Record::new(record.layout.clone())), terms, 0)
            }
            Self::Branch { record, moves } => {
                let terms = Terms {
                    no_guess: record.no_guess,
                    time_limit_s: None,
                    unranked: Some(Unranked::TakeBack),
                    known_start: first_opening(&record),
                    started_at: Some(now.wall),
                };
                let branch = branch(&record, moves);
                let time_ms = branch.time_ms;
                (Log::of(branch), terms, time_ms)
            }
        }
    }
}

impl Terms {
    pub fn of(record: &Record) -> Self {
        let Record { no_guess, time_limit_s, unranked, started_at, .. } = *record;
        Self { no_guess, time_limit_s, unranked, known_start: None, started_at }
    }

    pub fn time_limit_ms(&self) -> Option<u32> {
        self.time_limit_s.map(|seconds| u32::from(seconds) * 1000)
    }

    /// The first reason stays, since it is the one that the player was told. Only the solver's
    /// play overrides it, because that game is not the player's at all.
    pub fn unrank(&mut self, reason: Unranked) {
        if self.unranked.is_none() || reason == Unranked::Solver {
            self.unranked = Some(reason);
        }
    }

    /// A game is filed under its start, which a wall clock that stands or was set back can repeat.
    pub fn avoid_ids_in(&mut self, history: &History) {
        while let Some(start) = self.started_at
            && history.get(&GameId::started_at(start)).is_some()
        {
            self.started_at = start.checked_add(SignedDuration::from_micros(1)).ok();
        }
    }
}

fn first_opening(record: &Record) -> Option<Pos> {
    let opens_safely = |played: &Move| match played.action {
        Action::Open(at) if !record.layout.is_mine(at) => Some(at),
        _ => None,
    };
    record.moves.iter().find_map(opens_safely)
}

fn branch(record: &Record, moves: usize) -> Record {
    let mut game = Game::new(record.layout.clone());
    let kept = record.moves.iter().take(moves).take_while(|played| {
        game.apply(played.action);
        !game.status().is_over()
    });
    let mut branch = Record { moves: kept.copied().collect(), ..record.clone() };
    branch.time_ms = branch.moves.last().map_or(0, |last| last.time_ms);
    branch.pointer.retain(|event| event.time_ms < branch.time_ms);
    branch
}
