//! What the player has met, which deleting a game does not undo.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Glimpse, History, Summary};
use crate::game::Layout;
use crate::generate::daily;

/// Tells boards apart by their mines. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardId(u64);

impl BoardId {
    pub fn of(layout: &Layout) -> Self {
        let digest = sha1_smol::Sha1::from(layout.to_string()).digest().bytes();
        // Six bytes stay exact in a program that reads JSON numbers as floats.
        Self(digest[..6].iter().fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

/// It only grows, so what several windows know merges in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    /// The earliest try at each daily board, be it running, finished or deleted.
    pub(super) first_tries: BTreeMap<Date, GameId>,
    /// Boards that came from a file or a code.
    boards: BTreeSet<BoardId>,
    /// Positions that were analysed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    glimpses: BTreeSet<Glimpse>,
}

impl Seen {
    pub fn first_try(date: Date, id: GameId) -> Self {
        Self { first_tries: [(date, id)].into(), ..Self::default() }
    }

    pub fn board(layout: &Layout) -> Self {
        Self { boards: [BoardId::of(layout)].into(), ..Self::default() }
    }

    pub fn position(glimpse: Glimpse) -> Self {
        Self { glimpses: [glimpse].into(), ..Self::default() }
    }

    /// What must be remembered of a game once it is deleted.
    pub fn in_game(game: &Summary) -> Self {
        let is_from_outside = game.is_imported() || !game.ranked;
        let board = game.board.filter(|_| is_from_outside && daily::has_level(game.level));
        Self { boards: board.into_iter().collect(), ..game.as_daily_try().unwrap_or_default() }
    }

    pub fn is_empty(&self) -> bool {
        self.first_tries.is_empty() && self.boards.is_empty() && self.glimpses.is_empty()
    }

    pub fn includes(&self, other: &Self) -> bool {
        let is_no_later = |(date, id)| self.first_tries.get(date).is_some_and(|first| first <= id);
        other.first_tries.iter().all(is_no_later)
            && other.boards.is_subset(&self.boards)
            && other.glimpses.is_subset(&self.glimpses)
    }

    /// Tells whether a first try gave way to an earlier one.
    pub fn merge(&mut self, other: Self) -> bool {
        self.boards.extend(other.boards);
        self.glimpses.extend(other.glimpses);
        let mut is_displaced = false;
        for (date, id) in other.first_tries {
            let first = self.first_tries.entry(date).or_insert_with(|| id.clone());
            if id < *first {
                (*first, is_displaced) = (id, true);
            }
        }
        is_displaced
    }
}

impl History {
    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    pub fn see(&mut self, seen: Seen) {
        if self.seen.merge(seen) {
            self.rank_anew();
        }
    }

    /// Whether a position from this board of `date` was analysed.
    pub fn has_glimpsed(&self, layout: &Layout, date: Date) -> bool {
        self.seen.glimpses.iter().any(|glimpse| glimpse.is_of(layout, date))
    }

    /// Whether the board was opened from outside, or is that of a stored game.
    pub fn knows_board(&self, layout: &Layout) -> bool {
        let board = BoardId::of(layout);
        self.seen.boards.contains(&board) || self.games().any(|game| game.board == Some(board))
    }
}
