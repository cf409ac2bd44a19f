//! How many moves each rung had, and how long they took.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TimedMove;
use crate::deduce::Rung;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RungTime {
    pub moves: usize,
    /// The median gap. `None` without a move.
    pub median_ms: Option<u32>,
}

/// It is written as an object with a key for each rung.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RungTimes(BTreeMap<Rung, RungTime>);

impl RungTime {
    /// Over the moves of all these rungs together, as in a row for "chain or count".
    /// A move that was sure to hit a mine was neither reasoned nor guessed, and counts for none.
    pub fn of(moves: &[TimedMove], rungs: &[Rung]) -> Self {
        let chosen = moves.iter().filter(|played| played.rung.is_some_and(|r| rungs.contains(&r)));
        let chosen = chosen.filter(|played| played.risk != Some(1.0));
        let gaps: Vec<u32> = chosen.map(|played| played.gap_ms).collect();
        Self { moves: gaps.len(), median_ms: median(gaps) }
    }
}

impl RungTimes {
    pub fn of(moves: &[TimedMove]) -> Self {
        Self(Rung::ALL.into_iter().map(|rung| (rung, RungTime::of(moves, &[rung]))).collect())
    }

    pub fn at(&self, rung: Rung) -> RungTime {
        self.0.get(&rung).copied().unwrap_or_default()
    }

    /// The same in fewer bytes.
    pub(super) fn without_empty(mut self) -> Self {
        self.0.retain(|_, time| time.moves > 0);
        self
    }
}

pub(super) fn median(mut values: Vec<u32>) -> Option<u32> {
    values.sort_unstable();
    let upper = *values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}
