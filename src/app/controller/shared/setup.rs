//! How a game begins.

use super::conditions::Conditions;
use crate::board::Pos;
use crate::game::{Game, Layout, Status};
use crate::record::{Record, Rules, Unranked};

#[derive(Debug)]
pub(crate) enum Setup {
    /// A board that is dealt at the first click, as the settings say.
    Fresh,
    /// A game whose mines are laid, as far as it has been played.
    Laid(Box<Record>, Option<StartCell>),
}

/// Where a board whose mines are laid is known to be safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StartCell {
    pub at: Pos,
    /// No other cell may be opened first.
    pub is_required: bool,
}

impl Setup {
    /// Whoever gave the board chose its start, and may have vouched for it only from there.
    pub fn board(layout: Layout, start: Option<Pos>) -> Self {
        let record = Record { unranked: Some(Unranked::KnownBoard), ..Record::new(layout) };
        Self::Laid(record.into(), start.map(|at| StartCell { at, is_required: true }))
    }

    /// Only a classic game may begin anywhere, since that click can lose.
    pub fn laid(record: Record, start: Option<Pos>) -> Self {
        let is_required = record.mode.policy().has_fixed_start() || record.rules != Rules::Classic;
        Self::Laid(record.into(), start.map(|at| StartCell { at, is_required }))
    }

    /// The board of `game` from its beginning. `start` serves if the game has no opening of its own.
    pub fn again(game: &Record, start: Option<Pos>) -> Self {
        Self::laid(unplayed(game), game.first_opening().or(start))
    }

    /// Goes on from this many moves of `game`, short of any move that ended it.
    pub fn branch(game: &Record, moves: usize) -> Self {
        let mut board = Game::new(game.layout.clone());
        let kept = game.moves.iter().take(moves).take_while(|played| {
            board.apply(played.action);
            !board.status().is_over()
        });
        let mut branch = Record {
            moves: kept.copied().collect(),
            rescued: game.rescued.clone(),
            rescued_by_chords: game.rescued_by_chords.clone(),
            pointer: game.pointer.clone(),
            time_limit_s: None,
            unranked: Some(Unranked::TakeBack),
            ..unplayed(game)
        };
        branch.time_ms = branch.moves.last().map_or(0, |last| last.time_ms);
        branch.rescued.retain(|&index| index < branch.moves.len());
        branch.rescued_by_chords.retain(|&(index, _)| index < branch.moves.len());
        branch.pointer.retain(|event| event.time_ms < branch.time_ms);
        Self::laid(branch, game.first_opening())
    }
}

/// Another game on the board of `game`, before its first click.
pub(crate) fn unplayed(game: &Record) -> Record {
    let mut conditions = Conditions { mode: game.mode.repeated(), ..Conditions::of_record(game) };
    // The mines that punished a guess were laid without a thought for the rest of the game.
    if game.rules == Rules::Strict && game.game().status() == Status::Lost {
        conditions.no_guess = None;
    }
    let known = Record { unranked: Some(Unranked::KnownBoard), ..Record::new(game.layout.clone()) };
    conditions.written_into(known)
}
