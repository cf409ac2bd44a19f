use std::collections::BTreeSet;

use minesweeper::board::{Level, Pos};
use minesweeper::coach::{self, Review, Verdict, VerdictKind};
use minesweeper::game::{Action, Cell, Game, Mark};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::record::{Move, Record};
use minesweeper::solver::{self, Budget};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::at;
use crate::brute_force::{all_layouts, closed, risk, safe_cells, set};
use crate::support::{chord, flag, open, record_from};

fn review(rows: &[&str], actions: &[Action]) -> Review {
    coach::review(&record_from(rows, actions), &mut Budget::default()).unwrap()
}

/// Opening the top left shows a 1-2-1 with a safe cell in the middle of the third row.
const ONE_TWO_ONE: [&str; 4] = ["...", "...", "*.*", ".*."];
/// Opening the middle leaves a 50/50 in the first column, and safe cells on the right.
const COIN_TOSS: [&str; 2] = ["*....*.", ".....*."];
const COIN_TOSS_AND_MORE: [&str; 2] = ["*.....*..", "........*"];

#[test]
fn games_that_hit_no_mine_have_plain_verdicts() {
    assert_eq!(review(&["..*"], &[open(0, 0)]).verdict, Verdict::Won);
    assert_eq!(review(&ONE_TWO_ONE, &[]).verdict, Verdict::Unfinished);
    assert_eq!(review(&ONE_TWO_ONE, &[open(0, 0)]).verdict, Verdict::Unfinished);
    let late = [open(0, 0), Action::TimeOut, open(2, 0)];
    assert_eq!(review(&ONE_TWO_ONE, &late).verdict, Verdict::OutOfTime);
}

#[test]
fn a_mine_that_the_numbers_gave_away_comes_with_its_proof() {
    let Verdict::KnownMine { mine, proof } =
        review(&ONE_TWO_ONE, &[open(0, 0), open(2, 2)]).verdict
    else {
        panic!("another verdict");
    };
    assert_eq!((mine, proof.unwrap().because), (at(2, 2), vec![at(1, 0), at(1, 1)]));
}

#[test]
fn a_chord_beside_a_wrong_flag_names_the_number_the_flag_and_the_mine() {
    assert_eq!(
        review(&ONE_TWO_ONE, &[open(0, 0), flag(2, 1), chord(1, 0)]).verdict,
        Verdict::WrongFlag { number: at(1, 0), flag: at(2, 1), mine: at(2, 0) }
    );
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless() {
    let review = review(&ONE_TWO_ONE, &[open(0, 0), open(3, 1)]);
    let Verdict::NeedlessGuess { cell, risk, safe_cell, proof } = review.verdict else {
        panic!("another verdict");
    };
    assert_eq!((cell, safe_cell, proof.unwrap().cell), (at(3, 1), at(2, 1), at(2, 1)));
    assert!((risk - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!((review.moves[1].risk, review.moves[1].safe_cell), (Some(risk), Some(safe_cell)));
}

#[test]
fn a_guess_is_forced_when_no_cell_is_safe_even_if_another_was_safer() {
    let verdict = review(&[".*..", "....", "...*"], &[open(0, 0), open(0, 1)]).verdict;
    let Verdict::ForcedGuess { risk, least_risk, safest, unavoidable: false, .. } = verdict else {
        panic!("{verdict:?}");
    };
    assert!((risk - 1.0 / 3.0).abs() < 1e-12 && (least_risk - 1.0 / 8.0).abs() < 1e-12);
    assert_eq!(safest, at(0, 2));
}

#[test]
fn a_coin_toss_is_forced_when_taken_early_and_when_made_by_a_chord() {
    for rows in [COIN_TOSS, COIN_TOSS_AND_MORE] {
        for guess in [&[open(0, 0)][..], &[flag(1, 0), chord(0, 1)]] {
            let review = review(&rows, &[&[open(0, 3)], guess].concat());
            let is_forced = matches!(
                review.verdict,
                Verdict::ForcedGuess { risk: 0.5, unavoidable: true, cell, .. } if cell == at(0, 0)
            );
            assert!(is_forced && review.moves[1].unavoidable, "{review:?}");
        }
    }
}

#[test]
fn a_chord_on_two_guessed_flags_risks_every_other_pair_of_cells() {
    let review = review(&["*..", "...", "..*"], &[open(1, 1), flag(0, 0), flag(0, 1), chord(1, 1)]);
    assert_eq!(review.verdict.kind(), VerdictKind::ForcedGuess);
    assert!((review.moves[1].risk.unwrap() - 27.0 / 28.0).abs() < 1e-12);
}

#[test]
fn a_first_click_is_free_unless_it_hit_a_mine() {
    assert_eq!(review(&["*..."], &[open(0, 1)]).moves[0].risk, Some(0.0));
    let review = review(&["*..."], &[open(0, 0)]);
    assert_eq!(
        (review.verdict.kind(), review.moves[0].risk),
        (VerdictKind::ForcedGuess, Some(0.25))
    );
}

#[test]
fn only_moves_that_opened_something_are_listed() {
    let actions =
        [flag(2, 0), open(0, 0), open(0, 1), chord(1, 1), chord(1, 0), open(3, 1), open(3, 0)];
    let moves = review(&ONE_TWO_ONE, &actions).moves;
    let listed: Vec<_> =
        moves.iter().map(|played| (played.index, played.time_ms, played.cell)).collect();
    assert_eq!(listed, [(1, 1000, at(0, 0)), (4, 4000, at(1, 0)), (5, 5000, at(3, 1))]);
}

/// A click on any closed cell, or flags on any cells around a number and a chord.
fn careless_actions(game: &Game, rng: &mut ChaCha8Rng) -> Vec<Action> {
    let clues = game.clues();
    let cell = closed(&clues).choose(rng).unwrap();
    let numbers = clues.size().neighbours(cell).filter(|&at| clues.numbers()[at].is_some());
    let mut actions: Vec<Action> = game.flags().map(|at| Action::Mark(at, Mark::Blank)).collect();
    match numbers.choose(rng).filter(|_| rng.random()) {
        Some(number) => {
            let around = closed(&clues).filter(|at| at.distance(number) == 1);
            let flags = around.sample(rng, clues.numbers()[number].unwrap().into());
            actions.extend(flags.into_iter().map(|at| Action::Mark(at, Mark::Flag)));
            actions.push(Action::Chord(number));
        }
        None => actions.push(Action::Open(cell)),
    }
    actions
}

#[test]
fn risks_and_verdicts_of_careless_games_agree_with_brute_force() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    let mut kinds = BTreeSet::new();
    for index in 0..400 {
        let level: Level = "5x4/4".parse().unwrap();
        let start = level.size().positions().choose(rng).unwrap();
        let mut record =
            Record::new(random(level, start, FirstClick::Safe, Seed::new(2).nth(index)));
        let mut actions = vec![Action::Open(start)];
        loop {
            record.moves.extend(actions.iter().map(|&action| Move { time_ms: 0, action }));
            if record.game().status().is_over() {
                break;
            }
            actions = careless_actions(&record.game(), rng);
        }
        let review = coach::review(&record, &mut Budget::default()).unwrap();
        for played in &review.moves[1..] {
            let game = record.game_after(played.index);
            let (clues, action) = (game.clues(), record.moves[played.index].action);
            let targets = game.targets(action);
            let chance = risk(&all_layouts(&clues), set(&clues, targets.iter().copied()));
            let safe = safe_cells(&clues);
            assert!((played.risk.unwrap() - chance).abs() < 1e-9, "{played:?} in {clues:?}");
            assert_eq!(played.safe_cell.is_some(), chance > 0.0 && !safe.is_empty());
            assert!(played.safe_cell.is_none_or(|cell| safe.contains(&cell)));
            if targets.iter().any(|&at| record.layout.is_mine(at)) {
                let expected = match action {
                    _ if chance < 1.0 && (safe.is_empty() || played.unavoidable) => {
                        VerdictKind::ForcedGuess
                    }
                    Action::Chord(_) => VerdictKind::WrongFlag,
                    _ if chance == 1.0 => VerdictKind::KnownMine,
                    _ => VerdictKind::NeedlessGuess,
                };
                assert_eq!(review.verdict.kind(), expected, "{review:?} in {clues:?}");
            }
        }
        if let Verdict::WrongFlag { flag, mine, .. } = review.verdict {
            let cells = record.game().cells().clone();
            assert_eq!((cells[flag], cells[mine]), (Cell::WrongFlag, Cell::Exploded));
        }
        kinds.insert(review.verdict.kind());
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_long_game_on_the_largest_board_keeps_its_verdict_when_the_budget_runs_out() {
    let start = at(0, 0);
    let layout = random("255x255/13400".parse().unwrap(), start, FirstClick::Opening, Seed::new(3));
    let (mines, safe): (Vec<Pos>, Vec<Pos>) =
        layout.size().positions().partition(|&at| layout.is_mine(at));
    let cells = safe[..safe.len() / 2].iter().chain(&mines[..1]);
    let mut record = Record::new(layout);
    record.moves = cells.map(|&at| Move { time_ms: 0, action: Action::Open(at) }).collect();
    let review = coach::review(&record, &mut Budget::new(300_000)).unwrap();
    assert!(matches!(review.verdict, Verdict::KnownMine { mine, .. } if mine == mines[0]));
    assert!(review.moves.iter().any(|played| played.risk.is_none()));
    assert_eq!(review.moves.last().unwrap().risk, Some(1.0));
}

/// A lucky player who ignores the numbers.
fn opened_row_by_row(level: &str) -> Record {
    let layout = random(level.parse().unwrap(), at(0, 0), FirstClick::Opening, Seed::new(3));
    let safe = layout.size().positions().filter(|&at| !layout.is_mine(at));
    let moves = safe.map(|at| Move { time_ms: 0, action: Action::Open(at) }).collect();
    let mut record = Record::new(layout);
    record.moves = moves;
    record
}

#[test]
fn every_guess_of_a_win_on_the_largest_board_gets_its_risk() {
    let review = coach::review(&opened_row_by_row("255x255/13400"), &mut Budget::default());
    let risks: Vec<f64> = review.unwrap().moves.iter().map(|played| played.risk.unwrap()).collect();
    assert!(risks.iter().filter(|&&risk| risk > 0.0).count() > 1000);
}

#[test]
fn a_risk_that_is_kept_up_through_a_game_is_that_of_its_position_counted_afresh() {
    let record = opened_row_by_row("30x30/200");
    let review = coach::review(&record, &mut Budget::default()).unwrap();
    for played in &review.moves[1..] {
        let clues = record.game_after(played.index).clues();
        let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
        let risk = odds.at(played.cell).unwrap();
        assert!((played.risk.unwrap() - risk).abs() < 1e-12, "{played:?}");
        let safe = clues.size().positions().filter(|&at| risk > 0.0 && odds.at(at) == Some(0.0));
        assert_eq!(played.safe_cell, safe.min_by_key(|at| at.distance(played.cell)));
    }
}
