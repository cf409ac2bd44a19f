//! Boards whose layouts outnumber a double, and positions that cannot be counted.

use minesweeper::app::fair::{self, Ruling};
use minesweeper::board::{Level, Pos, Size};
use minesweeper::game::{Action, Game, Layout, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Record, Rules};
use minesweeper::solver::{self, Budget, SolveError};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::support::open;
use crate::table::Table;

const CENTRE: Pos = Pos::new(127, 127);

fn largest() -> (Layout, Game) {
    let level: Level = "255x255/13400".parse().unwrap();
    let layout = generate::random(level, CENTRE, FirstClick::Opening, Seed::new(1));
    let mut game = Game::new(layout.clone());
    game.apply(Action::Open(CENTRE));
    (layout, game)
}

#[test]
fn the_mine_total_weighs_a_region_rightly_among_more_layouts_than_a_double_holds() {
    // Two 1s share three cells and have five each. The other mines fill a quarter of the board.
    let size = Size::new(50, 50).unwrap();
    let far = size.positions().skip(size.cells() - 621);
    let layout = Layout::new(size, far.chain([Pos::new(5, 6)])).unwrap();
    let mut table = Table::of(Rules::Fair, Record::new(layout));
    table.play(open(5, 5));
    table.play(open(5, 7));
    let shares_a_mine = |seed: &u64| match table.ruling(open(49, 49), *seed) {
        Ruling::Rescued(layout) => (4..=6).any(|row| layout.is_mine(Pos::new(row, 6))),
        other => panic!("{other:?}"),
    };
    // A second mine in the region makes a layout a third as likely: 3 against 25 / 3.
    let (draws, chance) = (500.0, 3.0 / (3.0 + 25.0 / 3.0));
    let count = (0..draws as u64).filter(shares_a_mine).count() as f64;
    let deviation = f64::sqrt(draws * chance * (1.0 - chance));
    assert!((count - draws * chance).abs() < 3.5 * deviation, "{count}");
}

#[test]
fn the_largest_board_is_laid_again_around_its_numbers() {
    let (layout, mut game) = largest();
    // Scattered numbers make many regions.
    let size = layout.size();
    let scattered = size.positions().filter(|at| at.row % 16 == 3 && at.column % 16 < 3);
    scattered.filter(|&at| !layout.is_mine(at)).for_each(|at| _ = game.apply(Action::Open(at)));
    let (clues, mut budget) = (game.clues(), Budget::default());
    let odds = solver::odds(&clues, &mut budget).unwrap();
    let lucky = |&at: &Pos| !layout.is_mine(at) && odds.at(at).is_some_and(|risk| risk > 0.0);
    let guess = size.positions().find(lucky).unwrap();

    let ruling =
        fair::rule_on(Rules::Strict, &game, Action::Open(guess), Seed::new(2), &mut budget);
    let Ok(Ruling::Punished(new)) = ruling else { panic!("not punished") };
    assert!(new.is_mine(guess) && new.level() == layout.level());
    assert!(clues.numbers().iter().all(|(at, &shown)| shown.is_none() || shown == new.number(at)));
}

#[test]
fn a_plainly_safe_click_needs_no_look_at_the_whole_board() {
    let (_, game) = largest();
    let safe = solver::best_move(&game.clues(), &mut Budget::default()).unwrap();
    assert_eq!(safe.risk, 0.0);
    let rule_on = |at| {
        fair::rule_on(Rules::Strict, &game, Action::Open(at), Seed::new(0), &mut Budget::new(4000))
    };
    assert_eq!(rule_on(safe.cell), Ok(Ruling::Stands));
    assert_eq!(rule_on(Pos::new(0, 0)), Err(SolveError::TooHard));
    assert_eq!(fair::is_guess_due(&game.clues(), &mut fair::quick_budget()), Ok(false));
}

#[test]
fn a_long_proof_holds_beyond_the_numbers_nearby() {
    // The 1 at the left end puts a mine beside it, and each further 1 passes the news on.
    let row = ".*..".repeat(12);
    let mut moves = vec![open(0, 0)];
    moves.extend((1..23).map(|index| open(0, 2 * index)));
    let mut table = Table::drawn(Rules::Strict, &[&row], &moves);
    assert_eq!(table.play(open(0, 43)), Ruling::Stands);
    assert_eq!(table.game.status(), Status::Playing);
    assert_eq!(table.play(open(0, 45)), Ruling::Stands);
    assert_eq!(table.game.status(), Status::Lost);
}

#[test]
fn the_numbers_nearby_never_pass_a_guess_as_safe() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut guesses = 0;
    for _ in 0..6 {
        let mut table = Table::dealt(Rules::Strict, "20x20/80", &mut rng);
        let layout = table.record.layout.clone();
        let safe = || layout.size().positions().filter(|&at| !layout.is_mine(at));
        safe()
            .sample(&mut rng, 60)
            .into_iter()
            .for_each(|at| _ = table.game.apply(Action::Open(at)));
        let odds = solver::odds(&table.game.clues(), &mut Budget::default()).unwrap();
        assert!(safe().any(|at| odds.at(at) == Some(0.0)));
        // An even chance may be a 50/50 that is forced.
        let is_clear = |&(_, risk): &(Pos, f64)| (risk - 0.5).abs() > 1e-6;
        for (at, risk) in safe().filter_map(|at| Some((at, odds.at(at)?))).filter(is_clear) {
            let is_punished = matches!(table.ruling(Action::Open(at), 0), Ruling::Punished(_));
            assert_eq!(is_punished, risk > 0.0, "{at} in {:?}", table.game);
            guesses += usize::from(is_punished);
        }
    }
    assert!(guesses > 200, "{guesses}");
}

#[test]
fn in_a_web_too_wide_to_count_only_a_guess_goes_without_a_ruling() {
    // Each cell in an odd row and an odd column shows a 2, and no two of them prove anything.
    let size = Size::new(81, 81).unwrap();
    let is_number = |at: Pos| at.row % 2 == 1 && at.column % 2 == 1 && at.row < 77;
    let is_mine = |at: &Pos| at.row % 2 == 1 && at.column.is_multiple_of(2) && at.row < 77;
    let mut game = Game::new(Layout::new(size, size.positions().filter(is_mine)).unwrap());
    // A flag in the corner stays closed as the bottom rows open, and is plainly safe.
    let corner = Pos::new(80, 80);
    game.apply(Action::Mark(corner, Mark::Flag));
    size.positions().filter(|&at| is_number(at)).for_each(|at| _ = game.apply(Action::Open(at)));
    let quick = fair::quick_budget;
    assert_eq!(fair::is_guess_due(&game.clues(), &mut quick()), Err(SolveError::TooHard));

    game.apply(open(80, 0));
    game.apply(Action::Mark(corner, Mark::Blank));
    let rule_on = |action| fair::rule_on(Rules::Fair, &game, action, Seed::new(0), &mut quick());
    assert_eq!(rule_on(Action::Open(corner)), Ok(Ruling::Stands));
    assert_eq!([open(9, 10), open(10, 10)].map(rule_on), [const { Err(SolveError::TooHard) }; 2]);
    assert_eq!(fair::is_guess_due(&game.clues(), &mut quick()), Ok(false));
}
