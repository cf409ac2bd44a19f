//! Plays a record once, and times and judges its moves.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::Pos;
use crate::coach::{self, Judgement};
use crate::deduce::{MoveRungs, Rung};
use crate::game::{Action, Cell, Game, Mark, Status};
use crate::record::Record;
use crate::solver::Budget;

/// A job may take this share of what is left of the budget, so that later ones get a turn.
const SHARE_FOR_REVIEW: u64 = 2;
const SHARE_PER_POSITION: u64 = 4;

/// A click or a chord that opened something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TimedMove {
    /// Its place in the record's moves.
    pub index: usize,
    pub time_ms: u32,
    /// The cell clicked, which for a chord is the number.
    pub cell: Pos,
    /// `None` where the budget did not reach.
    pub rung: Option<Rung>,
    /// Since the previous move that opened something.
    pub gap_ms: u32,
    /// Its chance of hitting a mine, or `None` where the budget did not reach.
    pub risk: Option<f64>,
    /// A guess on a cell that logic would have settled, outside the search for a start.
    pub needless: bool,
    /// The marks set or removed during the gap.
    #[serde(skip)]
    pub(super) marks: u32,
}

pub(super) struct Playthrough {
    pub status: Status,
    /// `None` if the last position is too hard.
    pub judgement: Option<Judgement>,
    pub moves: Vec<TimedMove>,
    pub flags: usize,
    pub unused_flags: Vec<Pos>,
}

impl Playthrough {
    pub fn new(record: &Record, budget: &mut Budget) -> Self {
        let share = budget.steps_left() / SHARE_FOR_REVIEW;
        let review = budget.lend(share, |part| coach::review(record, part)).ok();
        let mut reviewed = review.iter().flat_map(|review| &review.moves).peekable();
        // The moments come last, and must not go empty-handed.
        let kept = budget.steps_left() / SHARE_PER_POSITION;

        let mut game = Game::new(record.layout.clone());
        let mut rungs = MoveRungs::new(record.layout.level());
        let mut flags = FlagUse::default();
        let (mut moves, mut previous_ms, mut marks) = (Vec::new(), None, 0);
        for (index, played) in record.moves.iter().enumerate() {
            if game.status().is_over() {
                break;
            }
            let targets = game.targets(played.action);
            let reviewed = reviewed.next_if(|reviewed| reviewed.index == index);
            if let Some(cell) = played.action.cell().filter(|_| !targets.is_empty()) {
                if let Some(previous_ms) = previous_ms.replace(played.time_ms) {
                    let risk = reviewed.and_then(|reviewed| reviewed.risk);
                    let rung = if risk.is_some_and(|risk| risk > 0.0) {
                        Some(Rung::Guess)
                    } else {
                        let share = budget.steps_left().saturating_sub(kept) / SHARE_PER_POSITION;
                        budget.lend(share, |part| rungs.rung(&targets, part)).ok()
                    };
                    moves.push(TimedMove {
                        index,
                        time_ms: played.time_ms,
                        cell,
                        rung,
                        gap_ms: played.time_ms.saturating_sub(previous_ms),
                        risk: risk.or(rung.filter(|&rung| rung < Rung::Guess).map(|_| 0.0)),
                        needless: reviewed.is_some_and(|reviewed| reviewed.needless),
                        marks,
                    });
                }
                marks = 0;
                flags.before_opening(&game, played.action);
            }
            if game.apply(played.action) {
                marks += u32::from(matches!(played.action, Action::Mark(..)));
                flags.after_change(&game, played.action);
            }
            for &at in game.just_opened() {
                rungs.open(at, record.layout.number(at).unwrap_or_default());
            }
        }
        Self {
            status: game.status(),
            judgement: review.map(|review| *review.judgement),
            moves,
            flags: flags.0.len(),
            unused_flags: flags
                .0
                .into_iter()
                .filter(|&(_, used)| !used)
                .map(|(at, _)| at)
                .collect(),
        }
    }
}

/// Each cell that was ever flagged, and whether its flag served.
#[derive(Default)]
struct FlagUse(BTreeMap<Pos, bool>);

impl FlagUse {
    fn before_opening(&mut self, game: &Game, action: Action) {
        if let Action::Chord(number) = action {
            let around = game.level().size().neighbours(number);
            let flags = around.filter(|&at| game.cells()[at] == Cell::Closed(Mark::Flag));
            self.0.extend(flags.map(|at| (at, true)));
        }
    }

    fn after_change(&mut self, game: &Game, action: Action) {
        match action {
            Action::Mark(at, Mark::Flag) => _ = self.0.entry(at).or_default(),
            Action::WinByFlags => self.0.extend(game.flags().map(|at| (at, true))),
            _ => {}
        }
    }
}
