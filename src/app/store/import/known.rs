//! Telling a game that is there already, whatever format it comes in.

use std::collections::BTreeSet;

use crate::app::history::{BoardId, GameId, History, Summary};
use crate::board::Level;

/// Some formats keep only hundredths of a second.
const SAME_TIME_MS: u32 = 10;

pub struct KnownGames {
    times: BTreeSet<(BoardId, u32)>,
    /// Games whose mines the index does not tell: by level, 3BV and time.
    without_board: BTreeSet<((Level, u32, u32), GameId)>,
}

impl KnownGames {
    pub fn new(history: &History) -> Self {
        let mut known = Self { times: BTreeSet::new(), without_board: BTreeSet::new() };
        for game in history.games() {
            known.insert(game);
        }
        known
    }

    pub fn insert(&mut self, game: &Summary) {
        match game.board {
            Some(board) => self.times.insert((board, game.time_ms)),
            None => {
                self.without_board.insert(((game.level, game.bbbv, game.time_ms), game.id.clone()))
            }
        };
    }

    /// `has_its_mines` is asked about the few games that only their files can tell from this one.
    pub fn has(&self, game: &Summary, mut has_its_mines: impl FnMut(&GameId) -> bool) -> bool {
        let least = game.time_ms.saturating_sub(SAME_TIME_MS);
        let most = game.time_ms.saturating_add(SAME_TIME_MS);
        let has_time_on = |board| self.times.range((board, least)..=(board, most)).next().is_some();
        let mut alike = (self.without_board)
            .range(((game.level, game.bbbv, least), GameId(String::new()))..)
            .take_while(|(key, _)| *key <= (game.level, game.bbbv, most));
        game.board.is_some_and(has_time_on) || alike.any(|(_, id)| has_its_mines(id))
    }
}
