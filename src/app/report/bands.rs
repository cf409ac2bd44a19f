//! Real players' times by band of speed.
//!
//! `examples/bands.rs` writes bands.json, from wins in the public replay collections
//! eee555/video_storage and putianyi889/Gold-Sheep-Cup.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::times::{RungTime, median};
use super::{Pace, Report, TimedMove};
use crate::board::Level;
use crate::deduce::Rung;
use crate::game::Status;
use crate::metrics::Measures;
use crate::record::Record;
use crate::solver::Budget;

/// The seconds at which a slower band begins.
const LIMITS: [(Level, &[u32]); 2] =
    [(Level::INTERMEDIATE, &[12, 15, 20]), (Level::EXPERT, &[45, 55, 70, 85])];
/// A rung gets a figure if a band has this many of its moves, and one a game.
const MOVES_FOR_A_FIGURE: usize = 50;
/// A game shows a pace once it has solved one part in this many of its 3BV.
const PARTS_FOR_A_PACE: u32 = 5;

/// Wins on one level that took from `from_s` to under `to_s` seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub level: Level,
    pub from_s: u32,
    pub to_s: u32,
    pub games: usize,
    /// The median. Faster wins are on easier boards too.
    pub bbbv: u32,
    /// A game's moves of all rungs, in the mean.
    pub moves: f64,
    /// Only those that are common enough for a figure.
    pub rungs: BTreeMap<Rung, BandRung>,
    /// Of all its games together.
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BandRung {
    /// In a game, in the mean.
    pub moves: f64,
    /// Over all the band's moves of this rung.
    pub median_ms: u32,
}

/// The band to set beside a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub band: &'static Band,
    /// False for a game in the fastest band or beyond it, which is compared with that band.
    pub faster: bool,
    /// The share of its 3BV that the game solved. The band's moves compare once scaled by it.
    pub share: f64,
    /// What that much of this board takes at the band's pace.
    pub time_ms: u32,
}

/// By level, the fastest first.
pub fn bands() -> &'static [Band] {
    static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("bands.json")).expect("the bands are valid")
    });
    &BANDS
}

impl Comparison {
    /// What the band's players would take on `bbbv`: the clicks behind [`Self::time_ms`].
    pub fn clicks_on(self, bbbv: u32) -> u32 {
        (self.band.pace.clicks * f64::from(bbbv)).round() as u32
    }

    /// The next faster band. A game that was not won goes by its pace.
    pub(super) fn new(measures: &Measures) -> Option<Self> {
        let has_pace = measures.bbbv_solved * PARTS_FOR_A_PACE >= measures.bbbv;
        let time_ms = measures.estimated_ms().filter(|_| has_pace)?;
        let mut of_level = bands().iter().filter(|band| band.level == measures.level);
        let faster = of_level.clone().rfind(|band| u64::from(band.to_s) * 1000 <= time_ms);
        let band = faster.or(of_level.next())?;
        Some(Self {
            band,
            time_ms: band.pace.time_ms(measures.bbbv_solved),
            faster: faster.is_some(),
            share: f64::from(measures.bbbv_solved) / f64::from(measures.bbbv),
        })
    }
}

/// The bands of the Intermediate and Expert wins among `records`.
pub fn derive_bands(records: &[Record]) -> Vec<Band> {
    let reports: Vec<Report> =
        records.iter().map(|record| Report::new(record, &mut Budget::default())).collect();
    let mut bands = Vec::new();
    for (level, limits) in LIMITS {
        let seconds = |report: &Report| report.measures.time_ms / 1000;
        let wins = reports.iter().filter(|r| r.status == Status::Won && r.measures.level == level);
        let times = wins.clone().map(seconds);
        let Some((fastest, slowest)) = times.clone().min().zip(times.max()) else { continue };
        let inner = limits.iter().copied().filter(|&limit| fastest < limit && limit <= slowest);
        let edges: Vec<u32> = [fastest].into_iter().chain(inner).chain([slowest + 1]).collect();
        for edge in edges.windows(2) {
            let games: Vec<_> =
                wins.clone().filter(|win| (edge[0]..edge[1]).contains(&seconds(win))).collect();
            bands.extend(band(level, edge[0], edge[1], &games));
        }
    }
    bands
}

fn band(level: Level, from_s: u32, to_s: u32, games: &[&Report]) -> Option<Band> {
    let paces: Vec<_> = games.iter().map(|game| (game.measures, game.pause_ms)).collect();
    let moves: Vec<TimedMove> = games.iter().flat_map(|game| game.moves.iter().copied()).collect();
    let in_a_game = |moves: usize| (10.0 * moves as f64 / games.len() as f64).round() / 10.0;
    let figure = |rung| {
        let RungTime { moves, median_ms } = RungTime::of(&moves, &[rung]);
        let median_ms = median_ms.filter(|_| moves >= MOVES_FOR_A_FIGURE.max(games.len()))?;
        Some((rung, BandRung { moves: in_a_game(moves), median_ms }))
    };
    Some(Band {
        level,
        from_s,
        to_s,
        games: games.len(),
        bbbv: median(games.iter().map(|game| game.measures.bbbv).collect())?,
        moves: in_a_game(moves.len()),
        rungs: Rung::ALL.into_iter().filter_map(figure).collect(),
        pace: Pace::of(&paces)?.rounded(),
    })
}
