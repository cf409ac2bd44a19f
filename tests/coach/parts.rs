//! Parts of a board: what is called certain holds on the whole board, and nothing certain is missed.

use minesweeper::board::{Clues, Edges, Grid, Level, Pos, Size};
use minesweeper::coach::story::Story;
use minesweeper::coach::{self, HintKind};
use minesweeper::game::{Action, Game, Layout};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::console::{cli, feed};

/// A rectangle of a game in progress.
struct Part {
    clues: Clues,
    /// Of the cells that `clues` shows.
    mines: Vec<Pos>,
}

impl Part {
    /// An edge is open where it was cut, and sometimes where it is the board's own.
    fn cut(game: &Game, layout: &Layout, most: u8, rng: &mut ChaCha8Rng) -> Self {
        let whole = layout.size();
        let mut span = |side: u8| {
            let length = rng.random_range(1..=most.min(side));
            let first = rng.random_range(0..=side - length);
            (first, length, first > 0 || rng.random_bool(0.2), first + length < side)
        };
        let (row, rows, top, bottom) = span(whole.rows());
        let (column, columns, left, right) = span(whole.columns());
        let (edges, all) = (Edges { top, bottom, left, right }, game.clues());
        let size = Size::new(rows.into(), columns.into()).unwrap();
        let source = |at: Pos| Pos::new(at.row + row, at.column + column);
        let numbers = Grid::from_fn(size, |at| all.numbers()[source(at)]);
        let mines = size.positions().filter(|&at| layout.is_mine(source(at)));
        let clues = Clues::of_part(&numbers, None, edges).unwrap();
        Self { clues, mines: mines.map(|at| edges.shifted(at)).collect() }
    }

    /// Returns the kind of its hint.
    fn assert_truthful(&self) -> Option<HintKind> {
        let (clues, budget) = (&self.clues, &mut Budget::default());
        let is_mine = |at: &Pos| self.mines.contains(at);
        let odds = solver::odds(clues, budget).unwrap();
        for (at, &risk) in odds.grid().iter() {
            assert_ne!(risk, Some(if is_mine(&at) { 0.0 } else { 1.0 }), "{at} of {clues:?}");
        }
        let hint = match coach::hint(clues, &[], None, budget) {
            Err(SolveError::Finished) => return None,
            hint => hint.unwrap(),
        };
        assert_eq!(odds.at(hint.cell), Some(hint.risk), "{clues:?}");
        assert_eq!(odds.grid().values().contains(&Some(0.0)), hint.kind == HintKind::Safe);
        let mut mines = hint.mines.iter().chain(&hint.known_mines);
        assert!(mines.all(|at| is_mine(at) || clues.is_margin(*at)), "{hint:?}");
        assert!(!hint.safe.iter().any(is_mine) && !hint.reason.uses_total(), "{hint:?}");
        assert!(!Story::of(&hint, clues, &[], budget).pages.is_empty());
        Some(hint.kind)
    }
}

/// Calls `check` with positions of games in which safe cells are opened at random.
fn for_positions(games: u64, mut check: impl FnMut(&Game, &Layout, &mut ChaCha8Rng)) {
    let rng = &mut ChaCha8Rng::seed_from_u64(7);
    for seed in 0..games {
        let level = Level::STANDARD[seed as usize % 3];
        let start = Pos::new(3, 3);
        let layout = generate::random(level, start, FirstClick::Opening, Seed::new(seed));
        let mut game = Game::new(layout.clone());
        game.apply(Action::Open(start));
        for _ in 0..5 {
            check(&game, &layout, rng);
            let safe = level.size().positions().filter(|&at| !layout.is_mine(at));
            for at in safe.filter(|_| rng.random_bool(0.12)) {
                game.apply(Action::Open(at));
            }
        }
    }
}

#[test]
fn what_a_part_calls_certain_is_true_on_the_whole_board() {
    let mut kinds = Vec::new();
    for_positions(60, |game, layout, rng| {
        kinds.extend((0..10).map(|_| Part::cut(game, layout, 8, rng).assert_truthful()));
    });
    for kind in [HintKind::Safe, HintKind::Mine, HintKind::Guess] {
        assert!(kinds.iter().filter(|&&it| it == Some(kind)).count() > 100, "{kind:?}");
    }
}

#[test]
#[ignore = "needs MINESWEEPER_WINS, a folder of real players' replays"]
fn what_parts_of_real_games_call_certain_is_true() {
    use minesweeper::formats::{self, Content};
    let folder = std::env::var_os("MINESWEEPER_WINS").expect("MINESWEEPER_WINS");
    let (rng, mut parts) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    for entry in std::fs::read_dir(folder).unwrap() {
        let content = formats::open(&entry.unwrap().path()).map(|it| it.content);
        let Ok(Content::Replay(record)) = content else { continue };
        let mut game = Game::new(record.layout.clone());
        for (index, played) in record.moves.iter().enumerate() {
            game.apply(played.action);
            if index % 20 == 10 {
                Part::cut(&game, &record.layout, 12, rng).assert_truthful();
                parts += 1;
            }
        }
    }
    println!("{parts} parts");
    assert!(parts > 0);
}

#[test]
fn the_estimates_are_those_of_trying_every_layout_at_the_assumed_density() {
    let mut compared = 0;
    for_positions(30, |game, layout, rng| {
        let Part { clues, .. } = Part::cut(game, layout, 2, rng);
        let (size, numbers) = (clues.size(), clues.numbers());
        let closed: Vec<Pos> = size.positions().filter(|&at| numbers[at].is_none()).collect();
        if closed.len() > 12 {
            return;
        }
        let mask = |at| {
            let near = |&index: &usize| closed[index].distance(at) == 1;
            (0..closed.len()).filter(near).map(|index| 1u32 << index).sum::<u32>()
        };
        let rules: Vec<_> = numbers.iter().filter_map(|(at, &it)| Some((mask(at), it?))).collect();
        let fits = |set: &u32| rules.iter().all(|&(m, n)| (set & m).count_ones() == u32::from(n));
        let layouts: Vec<u32> = (0..1 << closed.len()).filter(fits).collect();
        let against = solver::ASSUMED_DENSITY / (1.0 - solver::ASSUMED_DENSITY);
        let weight = |set: &u32| against.powi(set.count_ones() as i32);
        let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
        for (index, &at) in closed.iter().enumerate().filter(|(_, at)| !clues.is_margin(**at)) {
            let mined: f64 = layouts.iter().filter(|&set| set >> index & 1 == 1).map(weight).sum();
            let expected = mined / layouts.iter().map(weight).sum::<f64>();
            assert!((odds.at(at).unwrap() - expected).abs() < 1e-9, "{at} of {clues:?}");
            compared += 1;
        }
    });
    assert!(compared > 30, "{compared}");
}

#[test]
fn a_cut_edge_taken_for_a_wall_would_call_a_doubtful_cell_safe() {
    let odds = |arguments: &[&str], text: &str| {
        feed(cli().args(["odds", "-", "--json"]).args(arguments), text.as_bytes()).objects()
    };
    let walled = &odds(&["--open-edges", "none"], "....\n111.\n")[0];
    assert_eq!(walled["odds"][0][2], json!(0.0));
    for part in [
        odds(&["--open-edges", "left"], "....\n111.\n"),
        odds(&[], "# open edges: left\n....\n111.\n"),
    ] {
        assert!(part[0]["odds"][0][2].as_f64().is_some_and(|risk| risk > 0.0), "{part:?}");
        assert_eq!(part[0]["odds"][1].as_array().unwrap().len(), 4);
        assert_eq!((&part[0]["estimated"], &part[0]["density"]), (&json!(true), &json!(0.2)));
    }
}

#[test]
fn a_hint_for_a_part_counts_its_cells_as_the_file_does() {
    let run = |edges, text: &str| {
        feed(cli().args(["hint", "-", "--json", "--open-edges", edges]), text.as_bytes())
    };
    let hint = &run("all", "0.\n..\n").objects()[0];
    assert_eq!(
        (&hint["because"], &hint["safe"]),
        (&json!([[1, 1]]), &json!([[1, 2], [2, 1], [2, 2]]))
    );
    let words = hint["explanation"].as_str().unwrap();
    assert!(words.contains("(0,0)") && words.contains("beyond an open edge"), "{words}");

    let (code, _, error) = run("all", "08\n..\n").parts();
    assert!(code == 1 && error.contains("at row 1, column"), "{error}");
    let (code, _, error) = run("none", "4.\n..\n").parts();
    assert!(code == 1 && error.contains("see --open-edges"), "{error}");
    let (code, _, error) = run("up", "1.\n").parts();
    assert!(code == 2 && error.contains("\"up\" is no edge"), "{error}");
    let (code, _, error) = run("left", &format!("1{}\n", ".".repeat(254))).parts();
    assert!(code == 1 && error.contains("each open edge adds"), "{error}");
}
