//! The figures under the board.

use crate::metrics::Measures;
use crate::record::Clicks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counters {
    /// All that a ranked game may show. Even the clicks that had an effect would tell which
    /// flags are right.
    Clicks {
        clicks: Clicks,
        time_ms: u32,
    },
    All(Measures),
}
