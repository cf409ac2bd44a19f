use minesweeper::board::{Clues, Level, Pos, Size};
use minesweeper::game::{Action, Game, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget, Choice, SolveError};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::brute_force::{Oracle, small_position};
use crate::clues_from;

fn best_move(clues: &Clues) -> Result<Choice, SolveError> {
    solver::best_move(clues, &mut Budget::default())
}

fn started(level: &str, seed: u64) -> Game {
    let (level, corner): (Level, _) = (level.parse().unwrap(), Pos::new(0, 0));
    let mut game = Game::new(generate::random(level, corner, FirstClick::Safe, Seed::new(seed)));
    game.apply(Action::Open(corner));
    game
}

#[test]
fn the_mine_total_can_make_a_cell_safe() {
    let choice = best_move(&clues_from(&[".1.."], 1));
    assert_eq!(choice, Ok(Choice { cell: Pos::new(0, 3), risk: 0.0 }));
}

#[test]
fn a_closed_board_is_opened_in_a_corner() {
    for side in [9, 255] {
        let row = ".".repeat(side);
        let choice = best_move(&clues_from(&vec![row.as_str(); side], side * side / 8)).unwrap();
        assert_eq!(choice.cell, Pos::new(0, 0));
        assert!((choice.risk - (side * side / 8) as f64 / (side * side) as f64).abs() < 1e-12);
    }
}

/// An Expert board that is closed but for `corner` at its top left.
fn expert_with(corner: &[&str]) -> Clues {
    let rows: Vec<String> =
        (0..16).map(|row| format!("{:.<30}", corner.get(row).unwrap_or(&""))).collect();
    clues_from(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 99)
}

#[test]
fn a_corner_that_shows_a_number_is_left_for_another_corner() {
    let Choice { cell, .. } = best_move(&expert_with(&["2"])).unwrap();
    assert!([Pos::new(0, 29), Pos::new(15, 0), Pos::new(15, 29)].contains(&cell), "{cell}");
}

#[test]
fn a_coin_toss_that_nothing_can_resolve_is_taken_at_once() {
    // Mines wall in the pair on the left. The pair on the right can still be seen from outside.
    let Choice { cell, risk } = best_move(&expert_with(&[".11", ".44"])).unwrap();
    assert!(cell.column == 0 && cell.row < 2 && (risk - 0.5).abs() < 1e-12, "{cell}");
}

#[test]
fn a_plainly_safe_cell_needs_no_count() {
    let clues = clues_from(&["0.......", "....2...", "........"], 5);
    assert_eq!(solver::odds(&clues, &mut Budget::new(5)), Err(SolveError::TooHard));
    let choice = solver::best_move(&clues, &mut Budget::new(5)).unwrap();
    assert_eq!((choice.cell.distance(Pos::new(0, 0)), choice.risk), (1, 0.0));
}

#[test]
fn the_opening_move_lies_on_the_board() {
    assert_eq!(solver::opening_move(Level::EXPERT.size()), Pos::new(3, 3));
    assert_eq!(solver::opening_move(Level::BEGINNER.size()), Pos::new(2, 2));
    assert_eq!(solver::opening_move(Size::new(1, 2).unwrap()), Pos::new(0, 0));
}

#[test]
fn a_finished_board_has_no_move() {
    for (rows, mines) in [(["1.", "11"], 1), (["00", "00"], 0), (["..", ".."], 4)] {
        assert_eq!(best_move(&clues_from(&rows, mines)), Err(SolveError::Finished));
    }
}

#[test]
fn endings_are_played_perfectly() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let (mut guesses, mut bold) = (0, 0);
    while guesses < 400 {
        let clues = small_position(&mut rng, 9);
        let oracle = Oracle::new(clues.numbers());
        let layouts = oracle.layouts(clues.mines());
        let safest = oracle.closed.iter().map(|&at| oracle.risk(&layouts, at)).fold(1.0, f64::min);
        if safest == 1.0 {
            assert_eq!(best_move(&clues), Err(SolveError::Finished));
            continue;
        }
        let Choice { cell, risk } = best_move(&clues).unwrap();
        assert!((risk - oracle.risk(&layouts, cell)).abs() < 1e-12, "{clues:?}");
        assert_eq!(risk == 0.0, safest == 0.0, "{clues:?}");
        if risk > 0.0 {
            let wins = oracle.wins_by_cell(&layouts);
            let chosen = wins[oracle.bit(cell).ilog2() as usize];
            assert_eq!(Some(chosen), wins.into_iter().max(), "{cell} in {clues:?}");
            guesses += 1;
            bold += usize::from(risk > safest + 1e-9);
        }
    }
    assert!(bold > 0, "the best guess is not always the safest");
}

#[test]
fn a_short_budget_still_gives_a_move_with_its_exact_risk() {
    let clues = clues_from(&["1.......", "........", "....2...", "........", "........"], 8);
    let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
    for steps in [150, 400, 2000] {
        let choice = solver::best_move(&clues, &mut Budget::new(steps)).unwrap();
        assert_eq!(Some(choice.risk), odds.at(choice.cell));
    }
}

#[test]
fn whole_games_end_as_they_do_move_by_move() {
    let mut wins = 0;
    for seed in 0..60 {
        let mut stepped = started("9x9/13", seed);
        let status = solver::play(&mut stepped.clone(), &Budget::default()).unwrap();
        while !stepped.status().is_over() {
            let choice = best_move(&stepped.clues()).unwrap();
            stepped.apply(Action::Open(choice.cell));
            assert!(choice.risk > 0.0 || stepped.status() != Status::Lost);
        }
        assert_eq!(status, stepped.status(), "seed {seed}");
        wins += usize::from(status == Status::Won);
    }
    assert!((35..60).contains(&wins), "{wins} wins");
}

#[test]
fn wrong_flags_do_not_stop_the_player() {
    let mut game = started("9x9/3", 1);
    let mut flagged =
        Game::new(generate::random(game.level(), Pos::new(0, 0), FirstClick::Safe, Seed::new(1)));
    for at in game.level().size().positions() {
        flagged.apply(Action::Mark(at, Mark::Flag));
    }
    assert_eq!(solver::play(&mut game, &Budget::default()), Ok(Status::Won));
    assert_eq!(solver::play(&mut flagged, &Budget::default()), Ok(Status::Won));
}
