//! How long the stories of hints get on Expert, and how long a hint with its story takes.
//! It plays each game by the hints alone, without flags.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use minesweeper::board::{Level, Pos};
use minesweeper::coach::story::{Sentence, Story};
use minesweeper::coach::{self, Hint};
use minesweeper::deduce::Rung;
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::Budget;

const GAMES: u64 = 500;

#[derive(Default)]
struct Row {
    pages: Vec<usize>,
    times: Vec<Duration>,
    supposing: usize,
    by_cases: usize,
    on_trust: usize,
    last_resort: usize,
}

impl Row {
    fn add(&mut self, story: &Story, time: Duration) {
        let says = |is_it: fn(&Sentence) -> bool| {
            story.pages.iter().filter(|page| is_it(&page.sentence)).count()
        };
        let suppositions = says(|sentence| matches!(sentence, Sentence::Suppose { .. }));
        self.pages.push(story.pages.len());
        self.times.push(time);
        self.supposing += usize::from(suppositions == 1);
        self.by_cases += usize::from(suppositions > 1);
        self.on_trust += says(|sentence| matches!(sentence, Sentence::Together { .. })).min(1);
        self.last_resort += says(|sentence| matches!(sentence, Sentence::EveryWay { .. }));
    }
}

fn main() {
    let mut rows = BTreeMap::<Option<Rung>, Row>::new();
    for index in 0..GAMES {
        let mut cell = Pos::new(3, 3);
        let seed = Seed::new(1).nth(index);
        let mut game = Game::new(generate::random(Level::EXPERT, cell, FirstClick::Opening, seed));
        while game.apply(Action::Open(cell)) && !game.status().is_over() {
            let (clues, budget, start) = (game.clues(), &mut Budget::default(), Instant::now());
            let hint = coach::hint(&clues, &[], Some(cell), budget).expect("a hint");
            let hint: &Hint = hint.guess.as_deref().unwrap_or(&hint);
            let story = Story::of(hint, &clues, &[], budget);
            rows.entry(story.theme.rung()).or_default().add(&story, start.elapsed());
            cell = hint.cell;
        }
    }
    println!("{GAMES} games. Pages and milliseconds are the median, 90%, 99% and the most.");
    for (rung, mut row) in rows {
        println!(
            "{rung:?}: {} hints, pages {:?}, ms {:.2?}, one supposition {}, several {}, \
             on trust {}, last resort {}",
            row.pages.len(),
            spread(&mut row.pages),
            spread(&mut row.times).map(|time| time.as_secs_f64() * 1e3),
            row.supposing,
            row.by_cases,
            row.on_trust,
            row.last_resort,
        );
    }
}

fn spread<T: Copy + Ord>(values: &mut [T]) -> [T; 4] {
    values.sort_unstable();
    [50, 90, 99, 100].map(|percent| values[(values.len() - 1) * percent / 100])
}
