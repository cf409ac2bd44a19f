//! Answers by listing layouts and by trying clicks. It shares nothing with the solver or the ladder.

use std::collections::HashSet;

use minesweeper::board::{Clues, Pos};
use minesweeper::deduce::Rung;
use minesweeper::game::{Action, Game, Mark, Status};

/// A set of cells on a board of at most 10 a side.
pub type Cells = u128;

pub fn set(cells: impl IntoIterator<Item = Pos>) -> Cells {
    cells.into_iter().fold(0, |set, at| set | 1 << (at.row * 10 + at.column))
}

/// Some cells, and the mines in them.
pub type Rule = (Cells, u32);

/// Every way to put mines on the cells of `rules` that keeps them all.
fn fillings(rules: &[Rule]) -> Vec<Cells> {
    let mut found = Vec::new();
    fill(rules, rules.iter().fold(0, |cells, rule| cells | rule.0), 0, &mut found);
    found
}

fn fill(rules: &[Rule], undecided: Cells, mines: Cells, found: &mut Vec<Cells>) {
    let can_hold = |&(cells, count): &Rule| {
        ((mines & cells).count_ones()..=((mines | undecided) & cells).count_ones()).contains(&count)
    };
    if !rules.iter().all(can_hold) {
        return;
    }
    let tightest = rules.iter().map(|rule| rule.0 & undecided).filter(|&left| left != 0);
    match tightest.min_by_key(|left| left.count_ones()) {
        None => found.push(mines),
        Some(left) => {
            let cell = 1 << left.trailing_zeros();
            fill(rules, undecided ^ cell, mines, found);
            fill(rules, undecided ^ cell, mines | cell, found);
        }
    }
}

/// The cells that `rules` alone decide.
pub fn decided_by(rules: &[Rule]) -> Cells {
    let ways = fillings(rules);
    let varies = ways.iter().fold(0, |varies, way| varies | (way ^ ways[0]));
    rules.iter().fold(0, |cells, rule| cells | rule.0) & !varies
}

/// All layouts of a position, with the cells that touch no number counted and not listed.
pub struct Listing {
    clues: Clues,
    known: Cells,
    inland: Cells,
    /// The mines beside numbers, the mines that this leaves inland, and the ways to lay those.
    ways: Vec<(Cells, u32, f64)>,
}

impl Listing {
    pub fn new(clues: &Clues, known_mines: &[Pos]) -> Self {
        let known = set(known_mines.iter().copied());
        let mut listing = Self { clues: clues.clone(), known, inland: 0, ways: Vec::new() };
        let rules = listing.rules();
        listing.inland = rules.iter().fold(listing.unknown(), |left, rule| left & !rule.0);
        let room = listing.inland.count_ones();
        for mines in fillings(&rules) {
            let left = (clues.mines() as u32).checked_sub((mines | known).count_ones());
            if let Some(left) = left.filter(|&left| left <= room) {
                let ways = (0..left).map(|i| f64::from(room - i) / f64::from(i + 1)).product();
                listing.ways.push((mines, left, ways));
            }
        }
        // Two inland cells with one mine can be a coin toss, which only listing them shows.
        if room == 2 {
            let inland = std::mem::take(&mut listing.inland);
            let listed = |&(mines, left, _): &(Cells, u32, f64)| {
                fillings(&[(inland, left)]).into_iter().map(move |more| (mines | more, 0, 1.0))
            };
            listing.ways = listing.ways.iter().flat_map(listed).collect();
        }
        listing
    }

    fn unknown(&self) -> Cells {
        let closed = self.clues.numbers().iter().filter(|(_, number)| number.is_none());
        set(closed.map(|(at, _)| at)) & !self.known
    }

    fn around(&self, at: Pos) -> Cells {
        set(self.clues.size().neighbours(at))
    }

    /// What the number at `at` says of its unknown cells.
    pub fn rule(&self, at: Pos) -> Option<Rule> {
        let number = u32::from(self.clues.numbers()[at]?);
        let around = self.around(at);
        Some((around & self.unknown(), number - (around & self.known).count_ones()))
    }

    pub fn rules(&self) -> Vec<Rule> {
        let rules = self.clues.size().positions().filter_map(|at| self.rule(at));
        rules.filter(|rule| rule.0 != 0).collect()
    }

    /// Each unknown cell with its chance of a mine.
    pub fn risks(&self) -> Vec<(Pos, f64)> {
        let all: f64 = self.ways.iter().map(|way| way.2).sum();
        let risk = |cell: Cells| {
            let share = |&(mines, left, ways): &(Cells, u32, f64)| match cell & self.inland {
                0 => ways * f64::from(mines & cell != 0),
                _ => ways * (f64::from(left) / f64::from(self.inland.count_ones())),
            };
            self.ways.iter().map(share).sum::<f64>() / all
        };
        let unknown = self.unknown();
        let cells = self.clues.size().positions().filter(|&at| set([at]) & unknown != 0);
        cells.map(|at| (at, risk(set([at])))).collect()
    }

    pub fn with_risk(&self, wanted: f64) -> Vec<Pos> {
        let risks = self.risks().into_iter();
        risks.filter(|(_, risk)| (risk - wanted).abs() < 1e-13).map(|(at, _)| at).collect()
    }

    pub fn lowest_rung(&self) -> Rung {
        let rules = self.rules();
        let mut pairs = rules.iter().flat_map(|&a| rules.iter().map(move |&b| [a, b]));
        if rules.iter().any(|&rule| decided_by(&[rule]) != 0) {
            Rung::Single
        } else if pairs.any(|[a, b]| a < b && a.0 & b.0 != 0 && decided_by(&[a, b]) != 0) {
            Rung::Pair
        } else if decided_by(&rules) != 0 {
            Rung::Chain
        } else if self.with_risk(0.0).len() + self.with_risk(1.0).len() > 0 {
            Rung::Count
        } else {
            Rung::Guess
        }
    }

    /// Whether every layout has a twin, with `at` and the cells tied to it the other way round,
    /// in which every other cell would show the same.
    pub fn is_coin_toss(&self, at: Pos) -> bool {
        // Inland cells are tied to anything only if they are always all mines or all safe.
        let room = self.inland.count_ones();
        let is_free = self.ways.iter().any(|way| way.1 != 0 && way.1 != room);
        let (cell, free) = (set([at]), if is_free { self.inland } else { 0 });
        let facing = |&(mines, left, _): &(Cells, u32, f64)| {
            let mines = if left == 0 { mines } else { mines | self.inland };
            if mines & cell == 0 { !mines } else { mines }
        };
        let first = facing(&self.ways[0]);
        let loose = self.ways.iter().fold(free, |loose, way| loose | (facing(way) ^ first));
        let tied = self.unknown() & !loose;
        let is_blind = |cells: Cells| {
            (cells & tied & first).count_ones() == (cells & tied & !first).count_ones()
        };
        let mut onlookers =
            self.clues.size().positions().filter(|&at| set([at]) & (tied | self.known) == 0);
        cell & tied != 0 && is_blind(tied) && onlookers.all(|at| is_blind(self.around(at)))
    }
}

/// The fewest clicks that win, by trying every click of the real rules, wrong flags included.
pub fn fewest_clicks(game: &Game) -> usize {
    let cells = game.cells();
    let size = cells.size();
    let matters = |&at: &Pos| size.neighbours(at).chain([at]).any(|near| cells[near].can_open());
    let clicks = |at| [Action::Open(at), Action::Chord(at), Action::Mark(at, Mark::Flag)];
    let clicks: Vec<Action> = size.positions().filter(matters).flat_map(clicks).collect();
    let (mut games, mut seen) = (vec![game.clone()], HashSet::new());
    for count in 1.. {
        for before in std::mem::take(&mut games) {
            let mut after = before.clone();
            for &click in &clicks {
                if !after.apply(click) {
                    continue;
                }
                let after = std::mem::replace(&mut after, before.clone());
                match after.status() {
                    Status::Won => return count,
                    Status::Playing if seen.insert(crate::support::picture(&after)) => {
                        games.push(after)
                    }
                    _ => {}
                }
            }
        }
    }
    unreachable!()
}
