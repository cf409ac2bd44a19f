//! Every hint of many small games, checked claim by claim.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::{Arc, LazyLock, Mutex};

use minesweeper::board::{Clues, Level, Pos};
use minesweeper::coach::{Hint, HintKind, Reason, explain, hint};
use minesweeper::game::{Action, Game};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::solver::Budget;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{all_layouts, closed, layouts, risk, set};

type HintedGame = Arc<[(Clues, Vec<Pos>, Hint)]>;

/// Calls `visit` in each position of games played by hints, with some right and wrong flags.
pub fn for_each_position(games: usize, mut visit: impl FnMut(&Clues, &[Pos], &Hint)) {
    // Playing takes far longer than checking, so the tests share their games.
    static PLAYED: LazyLock<Mutex<(ChaCha8Rng, Vec<HintedGame>)>> =
        LazyLock::new(|| Mutex::new((ChaCha8Rng::seed_from_u64(1), Vec::new())));
    for index in 0..games {
        let game = {
            let (rng, played) = &mut *PLAYED.lock().unwrap();
            if index == played.len() {
                played.push(play_by_hints(index, rng));
            }
            played[index].clone()
        };
        for (clues, flags, hint) in game.iter() {
            visit(clues, flags, hint);
        }
    }
}

fn play_by_hints(index: usize, rng: &mut ChaCha8Rng) -> HintedGame {
    let level: Level = ["5x4/5", "6x4/6", "7x3/6", "5x5/7"][index % 4].parse().unwrap();
    let mut cell = level.size().positions().choose(rng).unwrap();
    let layout = random(level, cell, FirstClick::Opening, Seed::new(1).nth(index as u64));
    let (mut game, mut positions) = (Game::new(layout.clone()), Vec::new());
    let flagging = [0.0, 0.5, 1.0][index % 3];
    while game.apply(Action::Open(cell)) && !game.status().is_over() {
        let clues = game.clues();
        let share = |at| flagging * if layout.is_mine(at) { 1.0 } else { 0.05 };
        let flags: Vec<Pos> = closed(&clues).filter(|&at| rng.random_bool(share(at))).collect();
        let hint = hint(&clues, &flags, Some(cell), &mut Budget::default()).unwrap();
        cell = match hint.kind {
            HintKind::Safe => hint.cell,
            _ => closed(&clues).filter(|&at| !layout.is_mine(at)).choose(rng).unwrap(),
        };
        positions.push((clues, flags, hint));
    }
    positions.into()
}

fn assert_follows(clues: &Clues, hint: &Hint) {
    let context = format!("{hint:?} in {clues:?}");
    let cells = |list: &[Pos]| set(clues, list.iter().copied());
    let proven = if hint.kind == HintKind::Safe { &hint.safe } else { &hint.mines };
    assert!(proven.contains(&hint.cell), "{context}");
    assert_eq!(cells(&hint.numbers) & !cells(&hint.because), 0, "{context}");
    let (safe, mines, known) = (cells(&hint.safe), cells(&hint.mines), cells(&hint.known_mines));
    let with_total = hint.reason.uses_total();
    let is_touched = |at: &Pos| hint.numbers.iter().any(|number| number.distance(*at) == 1);
    assert!(with_total || hint.safe.iter().all(is_touched), "{context}");

    let cited = layouts(clues, &hint.because, with_total);
    assert!(!cited.is_empty() && cited.iter().all(|layout| layout & known == known), "{context}");

    // The sentence itself may use only the ringed numbers and the diamonds.
    let around =
        set(clues, hint.known_mines.iter().copied().filter(|at| with_total || is_touched(at)));
    assert_eq!(around, known, "{context}");
    let mut ringed = layouts(clues, &hint.numbers, with_total);
    ringed.retain(|layout| layout & known == known);
    for layout in cited.iter().chain(&ringed) {
        assert!(layout & safe == 0 && layout & mines == mines, "{context}");
        let dotted = (layout & cells(&hint.shared)).count_ones();
        assert_eq!(dotted, stated_count(hint.reason), "{context}");
    }
    let shown = hint.numbers.iter().map(|&at| clues.numbers()[at].unwrap());
    assert!(shown.collect::<Vec<_>>().starts_with(&stated_numbers(hint.reason)), "{context}");
    if let Reason::CountSpent { left } | Reason::Count { left } = hint.reason {
        assert_eq!(usize::from(left) + hint.known_mines.len(), clues.mines(), "{context}");
    }
}

fn stated_count(reason: Reason) -> u32 {
    match reason {
        Reason::Subset { shared, .. }
        | Reason::Overlap { shared, .. }
        | Reason::Surplus { shared, .. }
        | Reason::Relay { shared, .. } => shared.into(),
        Reason::CountSpent { left } => left.into(),
        _ => 0,
    }
}

fn stated_numbers(reason: Reason) -> Vec<u8> {
    match reason {
        Reason::Empty => vec![0],
        Reason::Satisfied { number } | Reason::Full { number } | Reason::Relay { number, .. } => {
            vec![number]
        }
        Reason::Subset { inner, outer, .. } => vec![inner, outer],
        Reason::Overlap { limit, needy, .. } | Reason::Surplus { limit, needy, .. } => {
            vec![limit, needy]
        }
        _ => Vec::new(),
    }
}

#[test]
fn each_hint_follows_from_the_numbers_that_it_cites_and_misses_nothing() {
    let mut reasons = HashSet::new();
    for_each_position(500, |clues, flags, hint| {
        let all = all_layouts(clues);
        let chance = |at| risk(&all, set(clues, [at]));
        let expected = if closed(clues).any(|at| chance(at) == 0.0) {
            HintKind::Safe
        } else if closed(clues).any(|at| chance(at) == 1.0 && !flags.contains(&at)) {
            HintKind::Mine
        } else {
            HintKind::Guess
        };
        assert_eq!(hint.kind, expected, "{hint:?} in {clues:?}");
        assert!((hint.risk - chance(hint.cell)).abs() < 1e-9);
        assert_eq!(hint.wrong_flag, flags.iter().any(|&at| chance(at) == 0.0));
        assert_eq!(hint.guess.is_some(), hint.kind == HintKind::Mine);
        if hint.kind != HintKind::Guess {
            assert_eq!(flags.contains(&hint.cell), hint.wrong_flag);
            assert_follows(clues, hint);
        }
        reasons.insert(discriminant(&hint.reason));
    });
    // All but `Empty`, which needs a flag in the way of an opening.
    assert_eq!(reasons.len(), 12, "{reasons:?}");
}

#[test]
fn every_certain_cell_and_no_other_has_an_explanation() {
    for_each_position(60, |clues, flags, _| {
        let all = all_layouts(clues);
        for cell in closed(clues) {
            let proof = explain(clues, flags, cell, &mut Budget::default()).unwrap();
            let chance =
                Some(risk(&all, set(clues, [cell]))).filter(|chance| chance.fract() == 0.0);
            assert_eq!(
                proof.as_ref().map(|proof| (proof.cell, proof.risk)),
                chance.map(|chance| (cell, chance))
            );
            proof.inspect(|proof| assert_follows(clues, proof));
        }
    });
}

#[test]
fn the_mine_total_is_cited_only_where_the_numbers_alone_prove_no_cell_safe() {
    let mut counted = 0;
    for_each_position(200, |clues, _, hint| {
        if hint.kind == HintKind::Safe && hint.reason.uses_total() && !hint.wrong_flag {
            let numbers: Vec<Pos> =
                clues.size().positions().filter(|&at| clues.numbers()[at].is_some()).collect();
            let free = layouts(clues, &numbers, false);
            let beside =
                closed(clues).filter(|&at| numbers.iter().any(|number| number.distance(at) == 1));
            assert!(beside.into_iter().all(|at| risk(&free, set(clues, [at])) > 0.0), "{clues:?}");
            counted += 1;
        }
    });
    assert!(counted > 10);
}
