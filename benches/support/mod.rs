//! Timing shared by the benchmarks. They compare with a peer and need tails, not only means.

// Each benchmark uses its own part of this module.
#![allow(dead_code)]

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The run that other work on the machine disturbed least.
pub fn fastest_of<T>(runs: usize, mut job: impl FnMut() -> T) -> Duration {
    let mut timings = Timings::default();
    for _ in 0..runs {
        timings.time(&mut job);
    }
    timings.0.into_iter().min().unwrap_or_default()
}

/// The times of many runs of one job.
#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn time<T>(&mut self, job: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(job());
        self.add(start.elapsed());
        result
    }

    pub fn add(&mut self, time: Duration) {
        self.0.push(time);
    }

    pub fn runs(&self) -> usize {
        self.0.len()
    }

    pub fn mean_ms(&self) -> f64 {
        self.0.iter().sum::<Duration>().as_secs_f64() * 1e3 / self.0.len() as f64
    }

    /// The time that `share` of the runs stayed within.
    pub fn quantile_ms(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[((sorted.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return write!(f, "no runs");
        }
        let [median, p99, max] = [0.5, 0.99, 1.0].map(|share| self.quantile_ms(share));
        let (mean, runs) = (self.mean_ms(), self.0.len());
        write!(f, "mean {mean:.4} ms, median {median:.4}, p99 {p99:.4}, max {max:.4} ({runs} runs)")
    }
}
