//! Random small boards against the oracle.

use std::collections::BTreeSet;

use minesweeper::board::{Pos, Size};
use minesweeper::deduce::{Ladder, MoveRungs, Rung, Theme};
use minesweeper::game::{Action, Game, Layout};
use minesweeper::solver::Budget;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::oracle::{Facts, Oracle};

/// A 4x5 board, and its safe cells in the order in which a lucky player clicks them.
fn board(seed: u64) -> (Layout, Vec<Pos>) {
    let size = Size::new(4, 5).unwrap();
    let mut cells: Vec<Pos> = size.positions().collect();
    cells.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mines = cells.split_off(16 - seed as usize % 3);
    (Layout::new(size, mines).unwrap(), cells)
}

fn open(game: &mut Game, layout: &Layout, at: Pos, mut show: impl FnMut(Pos, u8)) {
    game.apply(Action::Open(at));
    game.just_opened().iter().for_each(|&at| show(at, layout.number(at).unwrap()));
}

#[test]
fn steps_are_those_of_the_definition() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        let (layout, clicks) = board(seed);
        let (mut game, mut ladder) = (Game::new(layout.clone()), Ladder::closed(layout.level()));
        let (mut known, mut next) = (Facts::default(), clicks[..3].to_vec());
        loop {
            next.iter().for_each(|&at| open(&mut game, &layout, at, |at, n| ladder.open(at, n)));
            if game.status().is_over() {
                break;
            }
            let clues = game.clues();
            let oracle = Oracle(&clues);
            let (mut rung, mut new) = (Rung::Single, Facts::default());
            while new.safe == 0 && rung != Rung::Guess {
                let round = oracle.round(Rung::Count, known.and(new));
                let (used, more) = round.unwrap_or((Rung::Guess, Facts::default()));
                (rung, new) = (rung.max(used), new.and(more));
            }
            let step = ladder.step(&mut Budget::default()).unwrap();
            assert_eq!((step.rung, oracle.facts(&step.safe, &step.mines)), (rung, new), "{seed}");
            seen.insert(rung);
            known = known.and(new);
            next = step.safe;
            if next.is_empty() {
                next.extend(clicks.iter().find(|&&at| clues.numbers()[at].is_none()));
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), Rung::ALL);
}

#[test]
fn a_moves_rung_and_its_proof_are_those_of_the_definition() {
    let (mut seen, budget) = (BTreeSet::new(), &mut Budget::default());
    for seed in 0..60 {
        let (layout, clicks) = board(seed);
        let (mut game, mut rungs) = (Game::new(layout.clone()), MoveRungs::new(layout.level()));
        for (played, &at) in clicks.iter().enumerate() {
            let clues = game.clues();
            if played >= 3 && clues.numbers()[at].is_none() {
                let (oracle, ladder) = (Oracle(&clues), Ladder::new(&clues));
                let closures = Rung::ALL.map(|rung| oracle.closure(rung));
                for (rung, closure) in Rung::ALL.into_iter().zip(closures) {
                    let proven = ladder.clone().climb(rung, budget).unwrap();
                    assert_eq!(oracle.facts(&proven.safe, &proven.mines), closure, "{seed}");
                }
                for cell in oracle.closed() {
                    let lowest = closures.iter().position(|c| c.all() & oracle.set([cell]) != 0);
                    let lowest = lowest.map(|index| Rung::ALL[index]);
                    let proof = ladder.proof_of(&[cell], budget).unwrap();
                    assert_eq!(proof.map(|proof| proof.rung()), lowest, "{seed} {cell}");
                    let rung = lowest.filter(|_| !layout.is_mine(cell)).unwrap_or(Rung::Guess);
                    assert_eq!(rungs.rung(&[cell], budget), Ok(rung), "{seed} {cell}");
                    seen.insert(rung);
                }
            }
            open(&mut game, &layout, at, |at, number| rungs.open(at, number));
        }
    }
    assert_eq!(Vec::from_iter(seen), Rung::ALL);
}

#[test]
fn the_numbers_that_a_proof_cites_prove_its_cells() {
    let (mut seen, budget) = (BTreeSet::new(), &mut Budget::default());
    for seed in 0..1500 {
        let (layout, clicks) = board(seed);
        let mut game = Game::new(layout.clone());
        clicks[..4 + seed as usize % 5].iter().for_each(|&at| _ = game.apply(Action::Open(at)));
        let clues = game.clues();
        let (oracle, mut ladder) = (Oracle(&clues), Ladder::new(&clues));
        let mut known = Facts::default();
        loop {
            let starts = ladder.starts(Rung::Chain, budget).unwrap();
            let Some(round) = ladder.round(Rung::Chain, budget).unwrap() else { break };
            assert!(!starts.is_empty(), "{seed}");
            for proof in starts {
                let claimed = oracle.facts(&proof.safe, &proof.mines);
                let proven = oracle.by_numbers(&proof.numbers, known);
                assert!(claimed.all() != 0 && proven.and(claimed) == proven, "{seed} {proof:?}");
                assert_eq!(proof.rung(), round.rung, "{seed} {proof:?}");
                seen.insert(proof.theme);
            }
            known = known.and(oracle.facts(&round.safe, &round.mines));
        }
    }
    let common = [Theme::OneOne, Theme::OneTwo, Theme::Reduction, Theme::Hole, Theme::Chain];
    assert!(common.iter().all(|theme| seen.contains(theme)), "{seen:?}");
}
