//! The terms by which guesses are rated, and their weights. A rating is the sum of terms times
//! weights, so one type serves for both. `examples/fit_weights` writes `weights.json`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// All that decides between guesses that no search settles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub limits: SearchLimits,
    pub first: FirstTerms,
    pub second: SecondTerms,
}

impl Weights {
    /// The weights that the solver plays by.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json")).expect("the weights are well formed")
        });
        &WEIGHTS
    }
}

/// How widely and how far the solver looks. The `line_` limits change the terms, and so call for
/// a new fit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SearchLimits {
    /// A candidate is at least this share as safe as the safest cell that can tell anything.
    pub safety_margin: f64,
    /// A finalist has at least this share of the best first rating.
    pub final_margin: f64,
    pub finalists: std::num::NonZero<usize>,
    /// A line of play ends when it gets this unlikely,
    pub line_chance: f64,
    /// this long,
    pub line_clicks: u32,
    /// or this well supplied with safe cells.
    pub line_safe_cells: usize,
}

/// A number for each term of a rating.
pub trait RatingTerms: Copy {
    const COUNT: usize;

    fn values(&self) -> impl Iterator<Item = f64>;

    /// Calls `value` with the index of each term in turn.
    fn from_fn(value: impl FnMut(usize) -> f64) -> Self;

    fn times(&self, weights: &Self) -> f64 {
        self.values().zip(weights.values()).map(|(term, weight)| term * weight).sum()
    }
}

macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($(#[$term_doc:meta])* $term:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$term_doc])* pub $term: f64,)*
        }

        impl RatingTerms for $name {
            const COUNT: usize = [$(stringify!($term)),*].len();

            fn values(&self) -> impl Iterator<Item = f64> {
                [$(self.$term),*].into_iter()
            }

            fn from_fn(value: impl FnMut(usize) -> f64) -> Self {
                let [$($term),*] = std::array::from_fn(value);
                Self { $($term),* }
            }
        }
    };
}

terms! {
    /// The first rating looks one click on.
    FirstTerms {
        /// The chance of surviving the click. Its weight is 1.
        safety,
        /// The chance of dying only where a coin toss with this cell may have been lost anyway.
        toss_member,
        /// The same for a coin toss that needs a mine on this cell.
        toss_wall,
        /// The chance that no safe cell follows. From here on the terms are sums over the numbers
        /// that the cell may show, each times its chance. They are penalties: a cell is dropped
        /// as soon as its rating so far is too low.
        stuck,
        /// With no safe cell, the risk of the safest guess.
        stuck_risk,
        /// With no safe cell, the risk of the next safest.
        stuck_second_risk,
        /// One over the number of safe cells.
        running_dry,
        /// The risk of the safest guess, over the number of safe cells.
        later_risk,
        /// The fewest unknown neighbours of any safe cell.
        tightest,
    }
}

terms! {
    /// The second rating follows the likely lines of play. What is found along a line counts times
    /// the chance of getting there.
    SecondTerms {
        safety,
        toss_member,
        toss_wall,
        /// The unknown neighbours that touch a number, times the safety.
        frontier_neighbours,
        /// Where a line needs its next guess: the risk of the safest.
        next_risk,
        /// There too: the safe clicks that came before.
        clicks_before,
        /// The chance of reaching the end of a line, where the other terms are taken.
        alive,
        /// The risk of the safest guess, over the number of safe cells if there are any.
        last_risk,
        /// With no safe cell, the risk of the next safest guess.
        stuck_second_risk,
        /// The growth in the sum of the frontier cells' variances.
        doubt_added,
    }
}
