//! What holds for every move of random players who click, flag and chord.

use std::collections::BTreeMap;

use minesweeper::app::fair::{self, Ruling};
use minesweeper::coach::VerdictKind::{self, ForcedGuess, NeedlessGuess, WrongFlag};
use minesweeper::game::{Action, Status};
use minesweeper::generate::Seed;
use minesweeper::record::Rules;
use minesweeper::solver::Budget;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{self, Cells};
use crate::table::Table;

const LEVELS: [&str; 6] = ["4x4/4", "5x4/4", "2x8/4", "3x6/5", "9x1/3", "6x3/3"];

/// Calls `check` before each move that opens something, and gives the finished games.
fn random_games(
    rules: Rules,
    games: usize,
    mut check: impl FnMut(&Table, Action, &mut ChaCha8Rng),
) -> Vec<Table> {
    let mut rng = ChaCha8Rng::seed_from_u64(rules as u64);
    let play = |level: &&str| {
        let mut table = Table::dealt(rules, level, &mut rng);
        while !table.game.status().is_over() {
            for action in table.random_turn(&mut rng) {
                if !table.game.targets(action).is_empty() {
                    check(&table, action, &mut rng);
                }
                table.play(action);
            }
        }
        table
    };
    LEVELS.iter().cycle().take(games).map(play).collect()
}

/// The verdict on `action` under the classic rules, for each set of mines that it can hit.
fn possible_losses(table: &Table, action: Action) -> BTreeMap<Cells, VerdictKind> {
    let clues = table.game.clues();
    let targets = brute_force::set(&clues, table.game.targets(action));
    let layouts = brute_force::all_layouts(&clues).into_iter();
    let examples: BTreeMap<Cells, Cells> = layouts.map(|mines| (mines & targets, mines)).collect();
    let judge = |(hit, mines)| {
        let mut classic = table.over(mines);
        classic.record.rules = Rules::Classic;
        classic.play(action);
        (hit, classic.verdict())
    };
    examples.into_iter().filter(|&(hit, _)| hit != 0).map(judge).collect()
}

#[test]
fn fair_rescues_exactly_the_moves_that_the_verdict_would_call_forced() {
    let (mut clicks, mut chords) = (0, 0);
    let games = random_games(Rules::Fair, 600, |table, action, _| {
        let mut classic = Table::of(Rules::Classic, table.record.clone());
        classic.play(action);
        let mut fair = table.clone();
        let ruling = fair.play(action);
        if classic.verdict() == ForcedGuess {
            assert!(matches!(ruling, Ruling::Rescued(_)), "{action:?} in {table:?}");
            assert_ne!(fair.game.status(), Status::Lost);
            *if matches!(action, Action::Open(_)) { &mut clicks } else { &mut chords } += 1;
        } else {
            assert_eq!(ruling, Ruling::Stands, "{action:?} in {table:?}");
        }
    });
    assert!(games.iter().all(|table| table.verdict() != ForcedGuess));
    assert!(clicks > 50 && chords > 50, "{clicks} and {chords} rescues");
}

#[test]
fn strict_lets_a_move_survive_exactly_if_it_cannot_be_judged_a_mistake() {
    let mut punished = BTreeMap::new();
    let games = random_games(Rules::Strict, 600, |table, action, _| {
        let losses = possible_losses(table, action);
        let mut after = table.clone();
        let ruling = after.play(action);
        let is_blameless = losses.values().all(|&verdict| verdict == ForcedGuess);
        assert_eq!(after.game.status() != Status::Lost, is_blameless, "{action:?} in {table:?}");
        if losses.is_empty() {
            assert_eq!(ruling, Ruling::Stands, "{action:?} is safe in {table:?}");
        }
        if let Ruling::Punished(_) = ruling {
            *punished.entry(after.verdict()).or_insert(0) += 1;
        }
    });
    assert!(games.iter().all(|table| table.verdict() != ForcedGuess));
    assert_eq!(punished.keys().collect::<Vec<_>>(), [&WrongFlag, &NeedlessGuess]);
    assert!(punished.values().all(|&count| count > 15), "{punished:?}");
}

#[test]
fn the_last_layout_replays_every_earlier_move() {
    for rules in [Rules::Fair, Rules::Strict] {
        let mut seen = Vec::new();
        let games = random_games(rules, 300, |table, _, _| seen.push(table.game.cells().clone()));
        let mut seen = seen.iter();
        for Table { record, game } in &games {
            for (index, played) in record.moves.iter().enumerate().skip(1) {
                let before = record.game_after(index);
                if !before.targets(played.action).is_empty() {
                    assert_eq!(Some(before.cells()), seen.next(), "{record:?}");
                }
            }
            assert_eq!(&record.game(), game);
        }
        assert!(games.iter().filter(|table| table.record.rescued.len() > 1).count() > 5);
    }
}

#[test]
fn neither_a_failure_nor_the_steps_spent_tell_where_the_mines_lie() {
    let (mut failed, mut answered) = (0, 0);
    for rules in [Rules::Fair, Rules::Strict] {
        random_games(rules, 150, |table, action, rng| {
            let steps = rng.random_range(0..400);
            let effort = |table: &Table| {
                let mut budget = Budget::new(steps);
                let ruling = fair::rule_on(rules, &table.game, action, Seed::new(1), &mut budget);
                (ruling.err(), budget.steps_left())
            };
            let own = effort(table);
            for &mines in brute_force::all_layouts(&table.game.clues()).sample(rng, 4) {
                assert_eq!(effort(&table.over(mines)), own, "{action:?} in {table:?}");
            }
            *if own.0.is_some() { &mut failed } else { &mut answered } += 1;
        });
    }
    assert!(failed > 100 && answered > 100, "{failed} failed, {answered} answered");
}

#[test]
fn a_guess_is_due_exactly_if_no_cell_is_safe_in_every_layout() {
    let is_due = |table: &Table| fair::is_guess_due(&table.game.clues(), &mut Budget::default());
    let mut counts = [0, 0];
    let games = random_games(Rules::Fair, 300, |table, _, _| {
        let expected = brute_force::safe_cells(&table.game.clues()).is_empty();
        assert_eq!(is_due(table), Ok(expected), "{table:?}");
        counts[usize::from(expected)] += 1;
    });
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
    let won = games.iter().find(|table| table.game.status() == Status::Won).unwrap();
    assert_eq!(is_due(won), Ok(false));
}
