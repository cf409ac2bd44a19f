//! Plays games under the rules as the window does, by hand or at random.

use minesweeper::app::fair::{self, Ruling};
use minesweeper::board::{Clues, Level, Pos};
use minesweeper::coach::{self, VerdictKind};
use minesweeper::game::{Action, Cell, Game, Layout, Mark};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record, Rules};
use minesweeper::solver::Budget;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::brute_force::{self, Cells};
use crate::support::record_from;

#[derive(Clone, Debug)]
pub struct Table {
    pub record: Record,
    pub game: Game,
}

impl Table {
    /// The moves of `setup` are not ruled on.
    pub fn drawn(rules: Rules, rows: &[&str], setup: &[Action]) -> Self {
        Self::of(rules, record_from(rows, setup))
    }

    /// A random board after its first click.
    pub fn dealt(rules: Rules, level: &str, rng: &mut ChaCha8Rng) -> Self {
        let level: Level = level.parse().unwrap();
        let start = level.size().positions().choose(rng).unwrap();
        let rule = *[FirstClick::Safe, FirstClick::Opening].choose(rng).unwrap();
        let layout = generate::random(level, start, rule, Seed::new(rng.random()));
        let mut table = Self::of(rules, Record::new(layout));
        table.play(Action::Open(start));
        table
    }

    pub fn of(rules: Rules, mut record: Record) -> Self {
        record.rules = rules;
        Self { game: record.game(), record }
    }

    pub fn ruling(&self, action: Action, seed: u64) -> Ruling {
        let (rules, seed) = (self.record.rules, Seed::new(seed));
        fair::rule_on(rules, &self.game, action, seed, &mut Budget::default()).unwrap()
    }

    pub fn play(&mut self, action: Action) -> Ruling {
        let index = self.record.moves.len();
        let ruling = self.ruling(action, index as u64);
        if let Ruling::Rescued(layout) | Ruling::Punished(layout) = &ruling {
            self.game.relay(layout.clone());
            self.record.layout = layout.clone();
        }
        self.record.rescued.extend(matches!(ruling, Ruling::Rescued(_)).then_some(index));
        self.game.apply(action);
        self.record.time_ms = 1000 * index as u32;
        self.record.moves.push(Move { time_ms: self.record.time_ms, action });
        ruling
    }

    pub fn verdict(&self) -> VerdictKind {
        coach::verdict(&self.record, &mut Budget::default()).unwrap().kind()
    }

    /// The same position over other mines.
    pub fn over(&self, mines: Cells) -> Self {
        let (clues, mut record) = (self.game.clues(), self.record.clone());
        let is_mine = |&at: &Pos| brute_force::set(&clues, [at]) & mines != 0;
        record.layout =
            Layout::new(clues.size(), clues.size().positions().filter(is_mine)).unwrap();
        Self::of(record.rules, record)
    }

    /// Marks, and last a click or a chord that opens something. It is often safe, so games last.
    pub fn random_turn(&self, rng: &mut ChaCha8Rng) -> Vec<Action> {
        let clues = self.game.clues();
        let closed: Vec<Pos> = brute_force::closed(&clues).collect();
        let safe = brute_force::safe_cells(&clues);
        let click = |at: Pos| vec![Action::Mark(at, Mark::Blank), Action::Open(at)];
        match rng.random_range(0..10) {
            0..6 if !safe.is_empty() => click(*safe.choose(rng).unwrap()),
            0..3 | 6 | 7 => {
                let stray = Action::Mark(*closed.choose(rng).unwrap(), Mark::Flag);
                [vec![stray], click(*closed.choose(rng).unwrap())].concat()
            }
            _ => self.random_chord(&clues, rng).unwrap_or_else(|| click(closed[0])),
        }
    }

    fn random_chord(&self, clues: &Clues, rng: &mut ChaCha8Rng) -> Option<Vec<Action>> {
        let around =
            |at| clues.size().neighbours(at).filter(|&near| clues.numbers()[near].is_none());
        let numbers = self.game.cells().iter().filter_map(|(at, cell)| match *cell {
            Cell::Open(number) if around(at).count() > number.into() => Some((at, number)),
            _ => None,
        });
        let (at, number) = numbers.choose(rng)?;
        // Flags put anywhere are mostly wrong for certain, so some follow a layout that fits.
        let flags: Vec<Pos> = if rng.random_bool(0.7) {
            let mines = *brute_force::all_layouts(clues).choose(rng)?;
            around(at).filter(|&near| brute_force::set(clues, [near]) & mines != 0).collect()
        } else {
            around(at).sample(rng, number.into())
        };
        let mark = |near| if flags.contains(&near) { Mark::Flag } else { Mark::Blank };
        let marks = around(at).map(|near| Action::Mark(near, mark(near)));
        Some(marks.chain([Action::Chord(at)]).collect())
    }
}
