//! The fewest clicks and a game's losses, beside a search through every click of the real game.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use minesweeper::board::{Level, Pos, Size};
use minesweeper::formats::{self, Content};
use minesweeper::game::{Action, Cell, Game, Layout, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::metrics::{
    ClickLosses, ClickReview, bbbv, click_losses, fewest_clicks, fewest_clicks_left, zini,
};
use minesweeper::record::{Clicks, Move, Record};
use minesweeper::solver::Budget;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::console::{cli, feed};
use crate::support::{chord, clear, flag, layout_from, open, picture, record_from};

const RING: [&str; 3] = ["...", ".*.", "..."];

fn dealt(level: &str, index: u64) -> Layout {
    let level: Level = level.parse().unwrap();
    generate::random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(3).nth(index))
}

#[track_caller]
fn assert_wins(mut game: Game, path: &[Action]) {
    for &click in path {
        assert!(game.apply(click), "{click:?} changes nothing");
    }
    assert_eq!(game.status(), Status::Won);
}

/// Breadth first, through the game's own rules.
fn brute_force(layout: &Layout, game: &Game) -> usize {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(game.clone(), 0)]);
    while let Some((game, clicks)) = queue.pop_front() {
        if game.status() == Status::Won {
            return clicks;
        }
        for (at, &cell) in game.cells().iter() {
            let action = match (cell, layout.is_mine(at)) {
                (Cell::Open(_), _) if game.targets(Action::Chord(at)).is_empty() => continue,
                (Cell::Open(_), _) => Action::Chord(at),
                (Cell::Closed(Mark::Flag), true) => continue,
                (Cell::Closed(Mark::Flag), false) => Action::Mark(at, Mark::Blank),
                (_, true) => Action::Mark(at, Mark::Flag),
                (_, false) => Action::Open(at),
            };
            let mut next = game.clone();
            next.apply(action);
            if next.status() == Status::Won {
                return clicks + 1;
            }
            if next.status() != Status::Lost && seen.insert(picture(&next)) {
                queue.push_back((next, clicks + 1));
            }
        }
    }
    unreachable!("opening each safe cell wins")
}

/// Tries every set of up to five chords, which reaches larger boards than trying every click.
fn best_of_all_chord_sets(layout: &Layout) -> usize {
    let size = layout.size();
    let cells: Vec<Pos> = size.positions().collect();
    let bit = |at: Pos| 1_u32 << cells.binary_search(&at).unwrap();
    let opened_by = |at: Pos| {
        let mut game = Game::new(layout.clone());
        game.apply(Action::Open(at));
        game.just_opened().iter().fold(0, |all, &at| all | bit(at))
    };
    let (mut numbers, mut plain) = (Vec::new(), Vec::new());
    for &at in cells.iter().filter(|&&at| !layout.is_mine(at)) {
        let (mines, safe): (Vec<Pos>, _) = size.neighbours(at).partition(|&at| layout.is_mine(at));
        let opens = safe.into_iter().fold(0, |all, at| all | opened_by(at));
        if !mines.is_empty() {
            numbers.push((bit(at), mines.into_iter().fold(0, |all, at| all | bit(at)), opens));
        }
        plain.push((layout.number(at), bit(at), opened_by(at)));
    }
    plain.sort();
    let clicks_with = |mut set: u32| {
        let (mut clicks, mut flags, mut open) = (set.count_ones(), 0_u32, 0);
        while set != 0 {
            let waiting = || (0..numbers.len()).filter(|index| set >> index & 1 == 1);
            let ready = waiting().find(|&index| numbers[index].0 & open != 0);
            clicks += u32::from(ready.is_none());
            let index = ready.or_else(|| waiting().next()).unwrap();
            let (cell, mines, opens) = numbers[index];
            (set, flags, open) = (set ^ 1 << index, flags | mines, open | cell | opens);
        }
        for &(_, cell, opens) in &plain {
            if open & cell == 0 {
                (clicks, open) = (clicks + 1, open | opens);
            }
        }
        clicks + flags.count_ones()
    };
    // Should a larger set be better, the search would find it and the test would fail.
    let sets = (0..1_u32 << numbers.len()).filter(|set| set.count_ones() <= 5);
    sets.map(clicks_with).min().unwrap() as usize
}

/// Opens, chords, and right and wrong flags at random, but never a mine.
fn random_click(layout: &Layout, game: &Game, rng: &mut ChaCha8Rng) -> Action {
    let cells: Vec<Pos> = layout.size().positions().collect();
    loop {
        let at = *cells.choose(rng).unwrap();
        let action = match game.cells()[at] {
            Cell::Open(_) => Action::Chord(at),
            Cell::Closed(Mark::Flag) if layout.is_mine(at) && rng.random_bool(0.8) => continue,
            Cell::Closed(Mark::Flag) => Action::Mark(at, Mark::Blank),
            _ if layout.is_mine(at) || rng.random_bool(0.15) => Action::Mark(at, Mark::Flag),
            _ => Action::Open(at),
        };
        if !game.targets(action).iter().any(|&at| layout.is_mine(at)) {
            return action;
        }
    }
}

fn random_win(layout: &Layout, rng: &mut ChaCha8Rng) -> Record {
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    while !game.status().is_over() {
        let action = random_click(layout, &game, rng);
        game.apply(action);
        record.moves.push(Move { time_ms: 0, action });
    }
    record
}

fn listed(found: &ClickLosses) -> Vec<(Option<[u8; 2]>, u32)> {
    let cell = |at: Pos| [at.row, at.column];
    found.losses.iter().map(|loss| (loss.cell.map(cell), loss.clicks)).collect()
}

fn total(found: &ClickLosses) -> usize {
    found.losses.iter().map(|loss| loss.clicks as usize).sum()
}

#[test]
fn small_boards_take_as_few_clicks_as_brute_force_finds() {
    for (level, boards) in [("1x1/0", 1), ("7x1/2", 8), ("3x3/1", 9), ("4x3/2", 12), ("5x2/2", 12)]
    {
        for layout in (0..boards).map(|index| dealt(level, index)) {
            let (fewest, game) =
                (fewest_clicks(&layout, &mut Budget::default()), Game::new(layout.clone()));
            assert_eq!(
                (fewest.path.len(), fewest.exact),
                (brute_force(&layout, &game), true),
                "\n{layout}"
            );
            assert_wins(game, &fewest.path);
        }
    }
}

#[test]
fn no_set_of_chords_is_better_than_the_one_found() {
    for level in ["5x4/3", "5x4/4", "7x3/4", "5x5/3"] {
        for layout in (0..10).map(|index| dealt(level, index)) {
            let fewest = fewest_clicks(&layout, &mut Budget::default());
            assert_eq!(fewest.path.len(), best_of_all_chord_sets(&layout), "\n{layout}");
            assert_wins(Game::new(layout), &fewest.path);
        }
    }
}

#[test]
fn each_click_of_a_random_game_loses_what_brute_force_says() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for index in 0..24 {
        let layout = dealt(["3x3/1", "4x3/1", "5x2/2"][index as usize % 3], index);
        let record = random_win(&layout, &mut rng);
        let left: Vec<usize> = (0..=record.moves.len())
            .map(|moves| {
                let game = record.game_after(moves);
                let fewest = fewest_clicks_left(&game, &mut Budget::default());
                assert_eq!(fewest.path.len(), brute_force(&layout, &game), "{:?}", picture(&game));
                assert_wins(game, &fewest.path);
                fewest.path.len()
            })
            .collect();
        let losses = record.moves.iter().zip(left.windows(2)).map(|(played, left)| {
            (played.action.cell().map(|at| [at.row, at.column]), (1 + left[1] - left[0]) as u32)
        });
        let expected: Vec<_> = losses.filter(|&(_, lost)| lost > 0).collect();
        assert_eq!(listed(&click_losses(&record, &mut Budget::default())), expected, "\n{layout}");
    }
}

#[test]
fn a_board_takes_the_same_clicks_however_it_is_turned() {
    for layout in (0..6).map(|index| dealt("18x12/44", index)) {
        let turned = layout.mines().map(|at| Pos::new(17 - at.column, at.row));
        let turned = Layout::new(Size::new(18, 12).unwrap(), turned).unwrap();
        let [one, other] = [&layout, &turned].map(|it| fewest_clicks(it, &mut Budget::default()));
        assert!(one.exact && other.exact && one.path.len() <= zini(&layout) as usize);
        assert_eq!(one.path.len(), other.path.len(), "\n{layout}");
        assert_wins(Game::new(layout), &one.path);
    }
}

#[test]
fn a_search_that_is_cut_short_still_wins_within_zini() {
    let cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    for (level, mut budget) in [("expert", cancelled), ("255x30/1600", Budget::new(100_000))] {
        let layout = dealt(level, 0);
        let fewest = fewest_clicks(&layout, &mut budget);
        assert!(!fewest.exact && fewest.path.len() <= zini(&layout) as usize, "{level}");
        assert_wins(Game::new(layout), &fewest.path);
    }
}

#[test]
fn a_board_too_hard_to_prove_is_improved_square_by_square() {
    let layout = dealt("50x50/560", 0);
    let fewest = fewest_clicks(&layout, &mut Budget::new(600_000));
    assert!(!fewest.exact && fewest.path.len() + 10 < zini(&layout) as usize);
    assert_wins(Game::new(layout), &fewest.path);
}

#[test]
fn a_wrong_flag_loses_two_clicks_and_an_idle_chord_one() {
    let best = [open(0, 1), flag(1, 1), chord(0, 1), chord(1, 0), chord(2, 1)];
    assert_eq!(listed(&click_losses(&record_from(&RING, &best), &mut Budget::default())), []);
    let sloppy = [&[flag(2, 2), clear(2, 2), open(0, 1), chord(0, 1)], &best[1..]].concat();
    let found = click_losses(&record_from(&RING, &sloppy), &mut Budget::default());
    assert_eq!(listed(&found), [(Some([2, 2]), 2), (Some([0, 1]), 1)]);
}

#[test]
fn losses_add_up_to_the_surplus_whatever_the_budget_and_the_count() {
    let record = random_win(&dealt("9x9/14", 0), &mut ChaCha8Rng::seed_from_u64(2));
    let logged = record.moves.len() as u32;
    for steps in [0, 20_000, 10_000_000] {
        for clicks in [logged - 3, logged, logged + 4] {
            let mut record = record.clone();
            record.counted_clicks = Some(Clicks { left: clicks, right: 0, double: 0 });
            let found = click_losses(&record, &mut Budget::new(steps));
            assert_eq!(total(&found) + found.fewest.path.len(), clicks as usize);
            let unplaced: Vec<_> = listed(&found).into_iter().filter(|it| it.0.is_none()).collect();
            match steps {
                10_000_000 if clicks > logged => assert_eq!(unplaced, [(None, 4)]),
                10_000_000 => assert_eq!(unplaced, []),
                _ => assert_eq!(unplaced.len(), 1),
            }
        }
    }
}

#[test]
fn the_fatal_click_is_no_lost_click() {
    let record = record_from(&RING, &[open(0, 1), open(0, 0), open(1, 1)]);
    assert_eq!(listed(&click_losses(&record, &mut Budget::default())), [(Some([0, 0]), 1)]);
}

#[test]
fn the_shorter_way_of_a_place_wins_together_with_all_other_clicks() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for layout in (0..4).map(|index| dealt("12x9/20", index)) {
        let record = random_win(&layout, &mut rng);
        let review = ClickReview::new(&record, &mut Budget::default());
        let lost: Vec<u32> = review.places.iter().map(|place| place.lost).collect();
        assert!(lost.is_sorted_by(|a, b| a >= b));
        assert_eq!(lost.iter().sum::<u32>() as usize, total(&review.losses));
        for place in &review.places {
            let shorter = place.shorter.as_ref().unwrap();
            assert!(shorter.len() < place.played.len());
            let outside =
                record.moves.iter().map(|played| played.action).filter(|&action| match action {
                    Action::Mark(at, mark) if mark != Mark::Flag || !layout.is_mine(at) => false,
                    _ => !place.area.contains(action.cell().unwrap()),
                });
            // The order is free, so all are played until nothing changes.
            let clicks: Vec<Action> = outside.chain(shorter.iter().copied()).collect();
            let mut game = Game::new(layout.clone());
            while clicks.iter().filter(|&&click| game.apply(click)).count() > 0 {}
            assert_eq!(game.status(), Status::Won, "{place:?}");
        }
    }
}

#[test]
fn a_game_without_flags_is_reviewed_against_its_bbbv() {
    let rows = ["*...", "....", "...."];
    let review =
        ClickReview::new(&record_from(&rows, &[open(0, 1), open(2, 3)]), &mut Budget::default());
    assert!(review.no_flags);
    assert_eq!(listed(&review.losses), [(Some([0, 1]), 1)]);
    assert_eq!(review.places[0].shorter, Some(Vec::new()));

    let layout = layout_from(&RING);
    let plain: Vec<Action> =
        layout.size().positions().filter(|&at| !layout.is_mine(at)).map(Action::Open).collect();
    let review = ClickReview::new(&record_from(&RING, &plain), &mut Budget::default());
    assert_eq!((review.losses.fewest.path.len() as u32, review.places), (bbbv(&layout), vec![]));
}

#[test]
fn the_command_gives_a_path_for_a_board_and_losses_for_a_replay() {
    let board = &feed(cli().args(["clicks", "-", "--json"]), b"...\n.*.\n...\n").objects()[0];
    assert_eq!(
        [&board["bbbv"], &board["fewest"], &board["exact"]],
        [&json!(8), &json!(5), &json!(true)]
    );
    assert!(board["path"].as_array().unwrap().contains(&json!({"action": "flag", "cell": [2, 2]})));
    assert!(board.get("losses").is_none());

    let clicks = [open(0, 1), open(0, 0), flag(1, 1), chord(0, 1), chord(1, 0), chord(2, 1)];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.msreplay");
    formats::save(&file, &Content::Replay(record_from(&RING, &clicks))).unwrap();
    let replay = &feed(cli().args(["clicks", "--json"]).arg(&file), b"").objects()[0];
    assert_eq!(
        [&replay["clicks"], &replay["losses"]],
        [&json!(6), &json!([{"cell": [1, 1], "clicks": 1}])]
    );

    let run = feed(cli().args(["clicks", "-", "--steps", "0"]).arg(&file), b"no board");
    assert!(run.code == 1 && run.err.starts_with("error: "), "{}", run.err);
    assert!(run.out.contains("Fewest clicks: 5, not proved") && run.out.contains("Lost: 1."));
}

#[test]
#[ignore = "needs MINESWEEPER_OPTIMA, a file with a board's code, its fewest clicks and its 3BV on each line"]
fn published_optima_are_reached_and_proved() {
    let file = env::var_os("MINESWEEPER_OPTIMA").expect("MINESWEEPER_OPTIMA names the file");
    let text = fs::read_to_string(file).unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let (code, expected) = line.split_once(' ').unwrap();
        let Content::Board(layout) = formats::read(code.as_bytes()).unwrap().content else {
            panic!("{code} is no board")
        };
        let fewest = fewest_clicks(&layout, &mut Budget::new(100_000_000));
        assert!(fewest.exact, "{code}");
        assert_eq!(format!("{} {}", fewest.path.len(), bbbv(&layout)), expected, "{code}");
        assert_wins(Game::new(layout), &fewest.path);
    }
}
