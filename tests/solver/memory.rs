use std::process::Command;

use minesweeper::board::Pos;
use minesweeper::generate::{FirstClick, Seed, random};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::console::{cli, feed};

/// A growing table reserves up to twice what it uses, so the cap on addresses is twice the bound.
#[test]
fn a_wide_web_of_numbers_is_refused_within_the_memory_bound_whatever_the_budget() {
    let level = "255x255/20000".parse().unwrap();
    let layout = random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(1));
    let (rng, mut grid) = (&mut ChaCha8Rng::seed_from_u64(1), Vec::new());
    for at in layout.size().positions() {
        grid.push(layout.number(at).filter(|_| rng.random_bool(0.3)).map_or(b'.', |n| b'0' + n));
        grid.extend((at.column == 254).then_some(b'\n'));
    }
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -v 600000 && exec "$0" odds - --mines 20000 --steps 9999999999"#]);
    let run = feed(capped.arg(cli().get_program()), &grid);
    assert!(run.code == 1 && run.err.contains("too hard"), "{}", run.err);
}
