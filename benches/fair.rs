//! Rulings and "is a guess due?" over whole games, with ms_toollib's like question as the peer.

mod support;

use std::time::Instant;

use minesweeper::app::fair::{self, Ruling};
use minesweeper::board::{Level, Pos};
use minesweeper::game::{Action, Game, Layout, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::Rules;
use minesweeper::solver::{self, Budget, SolveError};
use support::Timings;

#[derive(Default)]
struct Results {
    safe: Timings,
    rescue: Timings,
    punishment: Timings,
    due: Timings,
    /// Calls that the quick budget did not last for.
    given_up: Timings,
    /// On the positions of the rescues. It tells only whether the guess is forced.
    peer: Timings,
}

fn main() {
    for (level, games, due_every) in [("expert", 1000, 1), ("255x255/13400", 5, 100)] {
        let mut results = Results::default();
        for index in 0..games {
            results.play(level.parse().unwrap(), Seed::new(5).nth(index), due_every);
        }
        println!("{level}, {games} games");
        let Results { safe, rescue, punishment, due, given_up, peer } = results;
        for (job, timings) in [
            ("a safe click", safe),
            ("a rescue", rescue),
            ("ms_toollib on those guesses", peer),
            ("a punishment", punishment),
            ("is a guess due", due),
            ("the quick budget ran out", given_up),
        ] {
            println!("  {job}: {timings}");
        }
    }
}

impl Results {
    /// Opens all certain cells in reading order, and guesses as the solver does.
    fn play(&mut self, level: Level, seed: Seed, due_every: usize) {
        let start = solver::opening_move(level.size());
        let mut layout = generate::random(level, start, FirstClick::Opening, seed);
        let mut game = Game::new(layout.clone());
        game.apply(Action::Open(start));
        let mut clicks = 0;
        while !game.status().is_over() {
            let clues = game.clues();
            let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
            let mut cells: Vec<Pos> =
                level.size().positions().filter(|&at| odds.at(at) == Some(0.0)).collect();
            let is_guess = cells.is_empty();
            if is_guess {
                cells.push(solver::best_move(&clues, &mut Budget::default()).unwrap().cell);
            } else if clicks % 10 == 0 {
                let is_lucky = |&at: &Pos| odds.at(at) > Some(0.0) && !layout.is_mine(at);
                if let Some(at) = level.size().positions().find(is_lucky) {
                    self.rule_on(&game, at, false);
                }
            }
            for at in cells {
                if !game.cells()[at].can_open() {
                    continue;
                }
                if is_guess || clicks % due_every == 0 {
                    let (clues, clock) = (game.clues(), Instant::now());
                    patiently(&mut self.given_up, |budget| fair::is_guess_due(&clues, budget));
                    self.due.add(clock.elapsed());
                }
                if let Some(new) = self.rule_on(&game, at, !is_guess) {
                    self.ask_peer(&game, at);
                    game.relay(new.clone());
                    layout = new;
                }
                game.apply(Action::Open(at));
                clicks += 1;
            }
        }
        assert_eq!(game.status(), Status::Won);
    }

    /// Gives the layout of a rescue.
    fn rule_on(&mut self, game: &Game, at: Pos, is_safe: bool) -> Option<Layout> {
        let seed = Seed::new(self.safe.runs() as u64);
        let clock = Instant::now();
        let ruling = patiently(&mut self.given_up, |budget| {
            fair::rule_on(Rules::Strict, game, Action::Open(at), seed, budget)
        });
        let time = clock.elapsed();
        match ruling {
            Ruling::Stands if is_safe => self.safe.add(time),
            Ruling::Stands => {}
            Ruling::Punished(_) => self.punishment.add(time),
            Ruling::Rescued(layout) => {
                self.rescue.add(time);
                return Some(layout);
            }
        }
        None
    }

    fn ask_peer(&mut self, game: &Game, at: Pos) {
        const CLOSED: i32 = 10;
        if game.level() == Level::EXPERT {
            let numbers = game.clues().numbers().map(|number| number.map_or(CLOSED, i32::from));
            let mut board: Vec<Vec<i32>> = numbers.rows().map(<[i32]>::to_vec).collect();
            let cell = (at.row.into(), at.column.into());
            self.peer.time(|| ms_toollib::is_guess_while_needless(&mut board, &cell));
        }
    }
}

/// Tries the quick budget and then the default one, as the window does.
fn patiently<T>(given_up: &mut Timings, job: impl Fn(&mut Budget) -> Result<T, SolveError>) -> T {
    let clock = Instant::now();
    job(&mut fair::quick_budget()).unwrap_or_else(|_| {
        given_up.add(clock.elapsed());
        job(&mut Budget::default()).unwrap()
    })
}
