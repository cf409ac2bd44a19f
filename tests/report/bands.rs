use minesweeper::app::report::{BandRung, Report, bands, derive_bands, progress};
use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Rung;
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::metrics;
use minesweeper::record::{Move, Record};

use crate::{report_on, win_on_wall};

/// A lucky player clicks row by row, a 400th of `time_ms` apart, until `percent` of the 3BV is solved.
fn expert_game(time_ms: u32, percent: u32) -> Report {
    let layout = generate::random(Level::EXPERT, Pos::new(0, 0), FirstClick::Opening, Seed::new(1));
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    let safe = layout.size().positions().filter(|&at| !layout.is_mine(at));
    let actions = safe.map(Action::Open).filter(|&action| game.apply(action));
    let timed = (0..).zip(actions).map(|(i, action)| Move { time_ms: i * (time_ms / 400), action });
    (record.moves, record.time_ms) = (timed.collect(), time_ms);
    if percent < 100 {
        let goal = metrics::bbbv(&layout) * percent / 100;
        let reached =
            progress(&record).into_iter().find(|point| point.bbbv_solved >= goal).unwrap();
        record.moves.retain(|played| played.time_ms <= reached.time_ms);
    }
    report_on(&record)
}

fn compared(report: &Report) -> Option<(u32, bool)> {
    report.comparison.map(|real| (real.band.to_s, real.faster))
}

#[test]
fn a_win_is_compared_with_the_next_faster_band() {
    for (time_ms, band) in [
        (20_000, (45, false)),
        (44_999, (45, false)),
        (45_000, (45, true)),
        (96_400, (85, true)),
        (300_000, (138, true)),
    ] {
        assert_eq!(compared(&expert_game(time_ms, 100)), Some(band), "{time_ms}");
    }
    assert_eq!(compared(&report_on(&win_on_wall(300))), None);
}

#[test]
fn a_game_that_was_not_won_goes_by_its_pace_once_it_has_one() {
    let half = expert_game(30_000, 50);
    assert_eq!(compared(&half), Some((55, true)));
    assert!((0.45..0.55).contains(&half.comparison.unwrap().share));
    assert_eq!(compared(&expert_game(3000, 15)), None);
}

#[test]
fn bands_come_from_wins_alone_and_leave_out_rare_rungs() {
    let mut games = [50_000, 52_000, 54_000, 90_000].map(|ms| expert_game(ms, 100)).to_vec();
    games.extend([expert_game(10_000, 50), report_on(&win_on_wall(300))]);
    let derived = derive_bands(&games);
    let edges: Vec<_> = derived.iter().map(|band| (band.from_s, band.to_s, band.games)).collect();
    assert_eq!(edges, [(50, 55, 3), (85, 91, 1)]);
    let singles = games[0].rungs.at(Rung::Single).moves as f64;
    assert_eq!(derived[0].rungs[&Rung::Single], BandRung { moves: singles, median_ms: 130 });
    assert!((1..50).contains(&games[3].rungs.at(Rung::Pair).moves));
    assert_eq!(derived[1].rungs.get(&Rung::Pair), None);
}

#[test]
fn the_manual_has_the_figures_that_the_program_uses() {
    let manual = include_str!("../../docs/internals/report.md");
    for band in bands() {
        let (from, to, games, bbbv) = (band.from_s, band.to_s, band.games, band.bbbv);
        let mut row = format!("{from} to {to} s | {games} | {bbbv} | {:.0} |", band.moves);
        for rung in [Rung::Single, Rung::Pair, Rung::Guess] {
            let figure =
                band.rungs.get(&rung).map(|r| format!("{} ms ({:.0})", r.median_ms, r.moves));
            row += &format!(" {} |", figure.unwrap_or_default());
        }
        assert!(manual.contains(&row), "{row}");
    }
}
