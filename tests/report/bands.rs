use minesweeper::app::report::{BandRung, LostTime, bands, derive_bands, progress};
use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Rung;
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::metrics;
use minesweeper::record::{Clicks, Move, Record};

use crate::{report_on, win_on_wall};

/// A lucky player clicks row by row, a 400th of `time_ms` apart, until `percent` of the 3BV is solved.
fn expert_game(time_ms: u32, percent: u32) -> Record {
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
    record
}

fn compared(record: &Record) -> Option<(u32, bool)> {
    report_on(record).comparison.map(|real| (real.band.to_s, real.faster))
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
    assert_eq!(compared(&win_on_wall(300)), None);
}

#[test]
fn a_game_that_was_not_won_goes_by_its_pace_once_it_has_one() {
    let half = expert_game(30_000, 50);
    assert_eq!(compared(&half), Some((55, true)));
    assert!((0.45..0.55).contains(&report_on(&half).comparison.unwrap().share));
    assert_eq!(compared(&expert_game(3000, 15)), None);
}

#[test]
fn the_lost_time_adds_up_to_the_difference_from_the_faster_band() {
    for record in [expert_game(96_400, 100), expert_game(300_000, 100), expert_game(30_000, 50)] {
        let report = report_on(&record);
        let (lost, real) = (report.lost_ms.unwrap(), report.comparison.unwrap());
        assert_eq!(
            lost.pauses + lost.clicks + lost.hand,
            i64::from(record.time_ms) - i64::from(real.time_ms)
        );
    }
    assert_eq!(report_on(&expert_game(40_000, 100)).lost_ms, None);
    assert_eq!(report_on(&win_on_wall(300)).lost_ms, None);
}

#[test]
fn the_verdict_blames_clicks_only_beyond_those_of_the_real_players() {
    let mut game = expert_game(96_400, 100);
    let report = report_on(&game);
    let theirs = report.comparison.unwrap().clicks_on(report.measures.bbbv);
    let signs = [theirs - 1, theirs + 1].map(|left| {
        game.counted_clicks = Some(Clicks { left, right: 0, double: 0 });
        report_on(&game).lost_ms.unwrap().clicks.signum()
    });
    assert_eq!(signs, [-1, 1]);
}

#[test]
fn each_way_to_be_slower_shows_in_its_own_part() {
    // All are set beside the slowest band.
    let mut game = expert_game(120_000, 100);
    game.time_ms = 140_000;
    let lost = |record: &Record| report_on(record).lost_ms.unwrap();
    let more = |record: &Record| {
        let (LostTime { pauses, clicks, hand }, before) = (lost(record), lost(&game));
        [pauses - before.pauses, clicks - before.clicks, hand - before.hand]
    };
    let mut paused = game.clone();
    paused.time_ms += 5000;
    assert_eq!(more(&paused), [5000, 0, 0]);

    let mut slower = game.clone();
    slower.moves.iter_mut().for_each(|played| played.time_ms += played.time_ms / 10);
    let added = slower.moves.last().unwrap().time_ms / 11;
    slower.time_ms += added;
    let [pauses, clicks, hand] = more(&slower);
    assert!(pauses == 0 && clicks.abs() < hand / 4 && clicks + hand == i64::from(added));

    let mut busier = game.clone();
    busier.counted_clicks = Some(Clicks { double: 50, ..game.clicks() });
    let [pauses, clicks, hand] = more(&busier);
    assert!(pauses == 0 && clicks > 10_000 && hand == -clicks);
}

#[test]
fn bands_come_from_wins_alone_and_leave_out_rare_rungs() {
    let mut games = [50_000, 52_000, 54_000, 90_000].map(|ms| expert_game(ms, 100)).to_vec();
    games.extend([expert_game(10_000, 50), win_on_wall(300)]);
    let derived = derive_bands(&games);
    let edges: Vec<_> = derived.iter().map(|band| (band.from_s, band.to_s, band.games)).collect();
    assert_eq!(edges, [(50, 55, 3), (85, 91, 1)]);
    let singles = report_on(&games[0]).rungs.at(Rung::Single).moves as f64;
    assert_eq!(derived[0].rungs[&Rung::Single], BandRung { moves: singles, median_ms: 130 });
    assert!((1..50).contains(&report_on(&games[3]).rungs.at(Rung::Pair).moves));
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
        let pace = band.pace;
        row +=
            &format!(" {:.0} ms | {:.2} | {:.0} ms |", pace.pause_ms, pace.clicks, pace.click_ms);
        assert!(manual.contains(&row), "{row}");
    }
}
