//! Graded dealing beside plain rejection: the time, how the mines lie, and where the chains are.
//! Then the daily boards of twenty years. An argument keeps the cases whose title contains it.

mod support;

use std::time::{Duration, Instant};

use jiff::ToSpan;
use minesweeper::board::{Grid, Level, Pos};
use minesweeper::deduce::{Ladder, Rung};
use minesweeper::game::{Action, Game, Layout};
use minesweeper::generate::daily;
use minesweeper::generate::graded::{self, Grade};
use minesweeper::generate::{self, FirstClick, Seed, no_guess_budget};
use minesweeper::metrics;
use support::Timings;

const RULE: FirstClick = FirstClick::Opening;
/// How long rejection may draw for one case.
const REJECTION: Duration = Duration::from_secs(4);

fn main() {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for name in ["9x9/10", "8x8/10", "16x16/40", "30x16/99", "30x20/130", "255x255/13400"] {
        let level: Level = name.parse().unwrap();
        for grade in [Grade::Easy, Grade::Hard, Grade::Evil] {
            let title = format!("{name} {grade}");
            if title.contains(&filter) {
                println!("{title}");
                let boards = match (level.size().cells(), grade) {
                    (1000.., _) => 20,
                    (..100, Grade::Evil) => 100,
                    _ => 1000,
                };
                compare(level, grade, boards);
            }
        }
    }
    if "daily".contains(&filter) {
        days();
    }
}

fn compare(level: Level, grade: Grade, boards: usize) {
    let start = Pos::new(level.size().rows() / 2, level.size().columns() / 2);
    let seeds = || (0..).map(|index| Seed::new(2026).nth(index));
    let random = || seeds().map(|seed| generate::random(level, start, RULE, seed));
    let has_grade = |layout: &Layout| {
        graded::steps(layout, start, &mut no_guess_budget()).unwrap().grade() == Some(grade)
    };
    println!("  random: {}", spread(&Vec::from_iter(random().take(boards)), start));

    let mut timings = Timings::default();
    let deal = |seed| {
        let budget = &mut no_guess_budget();
        timings.time(|| graded::deal(level, grade, start, RULE, seed, budget, &mut |_| {})).unwrap()
    };
    let dealt: Vec<Layout> = seeds().take(boards).map(deal).collect();
    assert!(dealt.iter().all(has_grade));
    println!("  dealer: {timings}\n    {}{}", spread(&dealt, start), chains(&dealt, start));

    let began = Instant::now();
    let drawn = random().take_while(|_| began.elapsed() < REJECTION);
    let kept: Vec<Layout> = drawn.filter(has_grade).take(boards).collect();
    let ms = began.elapsed().as_secs_f64() * 1e3;
    if kept.is_empty() {
        println!("  rejection: none in {ms:.0} ms");
    } else {
        println!("  rejection: mean {:.2} ms ({} boards)", ms / kept.len() as f64, kept.len());
        println!("    {}{}", spread(&kept, start), chains(&kept, start));
    }
}

/// The 3BV, and how often cells of each kind hold a mine, where 1 is an even spread.
fn spread(boards: &[Layout], start: Pos) -> String {
    let (level, size) = (boards[0].level(), boards[0].size());
    let free: Vec<Pos> = size.positions().filter(|at| at.distance(start) > 1).collect();
    let even = (level.mines() * boards.len()) as f64 / free.len() as f64;
    let rates = Grid::from_fn(size, |at| {
        boards.iter().filter(|board| board.is_mine(at)).count() as f64 / even
    });
    let rates_where = |is_kind: &dyn Fn(Pos) -> bool| -> Vec<f64> {
        free.iter().filter(|&&at| is_kind(at)).map(|&at| rates[at]).collect()
    };
    let edge = mean(rates_where(&|at| size.neighbours(at).count() < 8));
    let corner = mean(rates_where(&|at| size.neighbours(at).count() == 3));
    let near = mean(rates_where(&|at| at.distance(start) == 2));
    let all = rates_where(&|_| true).into_iter();
    let (least, most) = (all.clone().fold(f64::MAX, f64::min), all.fold(0.0, f64::max));
    let bbbv = mean(boards.iter().map(|board| metrics::bbbv(board).into()));
    let touching = mean(boards.iter().flat_map(|board| {
        board.mines().map(|at| size.neighbours(at).filter(|&at| board.is_mine(at)).count() as f64)
    }));
    format!(
        "3BV {bbbv:.1}, edge {edge:.2}, corners {corner:.2}, around the start {near:.2}, \
         any cell {least:.2} to {most:.2}, mines beside a mine {touching:.2}"
    )
}

/// When in the game the chain steps come, and how many of the cells that they open are on the edge.
fn chains(boards: &[Layout], start: Pos) -> String {
    let (mut thirds, mut on_edge) = ([0; 3], Vec::new());
    for board in boards {
        let (mut game, mut ladder) = (Game::new(board.clone()), Ladder::closed(board.level()));
        let (mut safe, mut opened) = (vec![start], 0);
        loop {
            for at in safe {
                game.apply(Action::Open(at));
                opened += game.just_opened().len();
                game.just_opened()
                    .iter()
                    .for_each(|&at| ladder.open(at, board.number(at).unwrap()));
            }
            if game.status().is_over() {
                break;
            }
            let step = ladder.step(&mut no_guess_budget()).unwrap();
            if step.rung == Rung::Chain {
                thirds[3 * opened / board.level().safe_cells()] += 1;
                let is_on_edge = |&at: &Pos| board.size().neighbours(at).count() < 8;
                on_edge.push(mean(step.safe.iter().map(|at| u8::from(is_on_edge(at)).into())));
            }
            safe = step.safe;
        }
    }
    if on_edge.is_empty() {
        return String::new();
    }
    let [early, middle, late] = thirds.map(|count| 100.0 * f64::from(count) / on_edge.len() as f64);
    format!(
        "\n    chains by third of the game {early:.0}%, {middle:.0}%, {late:.0}%; on the edge {:.0}%",
        100.0 * mean(on_edge)
    )
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, n), value| (sum + value, n + 1.0));
    sum / count
}

fn days() {
    let (mut timings, mut costliest) = (Timings::default(), None);
    let dates = jiff::civil::date(2026, 1, 1).series(1.day());
    for date in dates.take_while(|date| date.year() < 2046) {
        let mut budget = no_guess_budget();
        let board = timings.time(|| daily::board(date, &mut budget)).unwrap();
        let steps = graded::steps(&board.layout, board.start, &mut no_guess_budget()).unwrap();
        let is_easy_enough = board.grade == Grade::Normal && steps.grade() == Some(Grade::Easy);
        assert!(steps.grade() == Some(board.grade) || is_easy_enough, "{date}");
        costliest =
            costliest.max(Some((no_guess_budget().steps_left() - budget.steps_left(), date)));
    }
    let (steps, date) = costliest.unwrap();
    println!("daily: {timings}\n  {date} takes the most steps: {steps}");
}
