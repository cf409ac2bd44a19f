//! Makes puzzles by playing small games, so that they look like real play. The player takes every
//! deduction but the theme's, and stops when only that is left.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::diagram::{DiagramCell, plantings};
use super::ending::ending;
use super::estimate::{estimate, usual_ratings};
use super::opening::opened;
use super::posing::{budget, pose, undecided};
use super::serving::{SeedUse, stream};
use super::{Puzzle, PuzzleSpec, PuzzleTask};
use crate::board::{Grid, Pos, Size};
use crate::deduce::{Ladder, Rung, Theme};
use crate::game::{Action, Cell, Game, Layout, Mark, Status};
use crate::generate::Seed;

/// A rating this close to the wanted one ends the search...
const CLOSE_ENOUGH: u16 = 40;
/// ...and so does this count of turns in all games, once there is any puzzle. The hardest
/// puzzles are rare, and get up to six times as many.
const TURNS_FOR_A_CLOSER_ONE: u32 = 350;
/// As long is spent on each size of board for a lesson.
const TURNS_FOR_A_SMALL_ONE: u32 = 3000;
/// Making an ending takes about as long as this many.
const TURNS_FOR_AN_ENDING: u32 = 10;
const MOST_LUCKY_GUESSES: u8 = 2;
/// With fewer wrong answers than this, a puzzle could be solved by clicking at random.
const LEAST_DECOYS: usize = 4;
/// A smaller opening has so few forms that a player would meet them again.
const LEAST_OPEN_CELLS: usize = 18;
/// A mine count over more cells is bookkeeping, not insight.
const MOST_CELLS_TO_COUNT: usize = 14;
/// From Intermediate to a little over Expert.
const DENSITIES: Range<f64> = 0.16..0.23;

/// How large a puzzle may be, and how long it is looked for. Harder ones may take more steps.
#[derive(Clone, Copy)]
struct DealLimits {
    longest_side: u16,
    most_cells: usize,
    turns: u32,
    /// The cells beside a planted pattern, both ends together.
    margin: u16,
    least_open_cells: usize,
    least_decoys: usize,
}

impl DealLimits {
    const USUAL: Self = Self {
        longest_side: 9,
        most_cells: 8,
        turns: TURNS_FOR_A_CLOSER_ONE,
        margin: 3,
        least_open_cells: LEAST_OPEN_CELLS,
        least_decoys: LEAST_DECOYS,
    };

    /// From 0, the smallest.
    fn small(step: u16) -> Self {
        let (least_open_cells, least_decoys) = (4 + 6 * usize::from(step.min(1)), 2);
        Self {
            longest_side: 5 + step,
            margin: step.min(3),
            least_open_cells,
            least_decoys,
            ..Self::USUAL
        }
    }

    fn new(theme: Theme, near: Option<u16>) -> Self {
        let [low, high] = usual_ratings(theme);
        let Some(above) = near.map(|rating| rating - low) else {
            return Self::USUAL;
        };
        let most_cells = match theme {
            Theme::Efficiency => 8 + 14 * above / (high - low),
            _ => 8 + (above.saturating_sub(200) / 40).min(8),
        };
        let turns = TURNS_FOR_A_CLOSER_ONE * u32::from(above / 80).clamp(1, 6);
        Self {
            longest_side: 7 + (above / 100).min(3),
            most_cells: most_cells.into(),
            turns,
            ..Self::USUAL
        }
    }

    fn size(self, least_side: u16, rng: &mut ChaCha8Rng) -> Option<Size> {
        let longest = self.longest_side.max(least_side);
        let mut side = || usize::from(rng.random_range(longest - 2..=longest));
        Size::new(side(), side()).ok()
    }
}

impl Puzzle {
    /// Takes a few milliseconds, and some tens for the hardest.
    pub fn deal(order: PuzzleSpec) -> Self {
        let PuzzleSpec { theme, near, seed } = order;
        let [low, high] = usual_ratings(theme);
        let near = near.map(|rating| rating.clamp(low, high));
        let gap = |puzzle: &Self| near.zip(puzzle.rating).map_or(0, |(a, b)| a.abs_diff(b));
        let patterns = if is_planted(theme) { plantings(theme) } else { Vec::new() };
        let limits = DealLimits::new(theme, near);

        let rng = &mut stream(seed, SeedUse::Board(theme));
        let (mut best, mut turns): (Option<Self>, u32) = (None, 0);
        loop {
            let found = try_to_pose(theme, limits, &patterns, &mut turns, rng);
            best = best.into_iter().chain(found).min_by_key(gap);
            let is_spent = turns >= limits.turns;
            if let Some(puzzle) = best.take_if(|best| is_spent || gap(best) <= CLOSE_ENOUGH) {
                return puzzle;
            }
        }
    }

    /// The puzzle of a lesson after `run` right ones. The first is tiny and has as few answers as
    /// its theme allows, the second is a little larger, and the third is an easy usual one.
    pub fn for_lesson(theme: Theme, run: u8, seed: Seed) -> Self {
        if run >= 2 {
            return Self::deal(PuzzleSpec { theme, near: Some(0), seed });
        }
        let patterns = if is_planted(theme) { plantings(theme) } else { Vec::new() };
        let rng = &mut stream(seed, SeedUse::Board(theme));
        let fewest = fewest_answers(theme);
        let gap = |puzzle: &Self| match run {
            0 => puzzle.clicks.len().saturating_sub(fewest),
            _ => puzzle.clicks.len().abs_diff(fewest + 1),
        };
        let (mut best, mut turns): (Option<Self>, u32) = (None, 0);
        loop {
            // A theme that is too rare on so small a board gets a larger one.
            let spent = (turns / TURNS_FOR_A_SMALL_ONE) as u16;
            let limits = DealLimits::small(u16::from(run) + spent.min(3));
            let found = try_to_pose(theme, limits, &patterns, &mut turns, rng);
            turns += 1;
            best = best.into_iter().chain(found).min_by_key(gap);
            if let Some(puzzle) =
                best.take_if(|best| gap(best) == 0 || spent + 2 * u16::from(run) > 2)
            {
                return puzzle;
            }
        }
    }
}

/// On a tiny board the larger patterns decide more than two cells.
fn fewest_answers(theme: Theme) -> usize {
    match theme {
        Theme::OneTwo | Theme::OneTwoTwoOne => 4,
        Theme::OneTwoOne | Theme::Hole | Theme::Triangle | Theme::Corner => 3,
        _ => 2,
    }
}

fn try_to_pose(
    theme: Theme,
    limits: DealLimits,
    patterns: &[Grid<DiagramCell>],
    turns: &mut u32,
    rng: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    let puzzle = if theme == Theme::Efficiency {
        *turns += TURNS_FOR_AN_ENDING;
        pose_ending(limits, rng)?
    } else {
        Playout::new(limits, patterns.choose(rng), rng)?.until_posed(theme, limits, turns, rng)?
    };
    Some(Puzzle { rating: Some(estimate(&puzzle)), ..puzzle })
}

/// The other themes come up often enough by themselves, and in more forms than a diagram has.
fn is_planted(theme: Theme) -> bool {
    use Theme::{Corner, Hole, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Triangle};
    matches!(theme, OneOne | OneTwo | OneTwoOne | OneTwoTwoOne | Hole | Triangle | Corner)
}

fn pose_ending(limits: DealLimits, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
    let (size, density) = (limits.size(0, rng)?, rng.random_range(DENSITIES));
    let (game, layout) = ending(size, density, limits.most_cells, rng)?;
    let ladder = Ladder::new(&game.clues()).with_mines(game.flags());
    pose(Theme::Efficiency, &game, &layout, &ladder, limits.most_cells)
        .filter(|puzzle| is_worth_solving(puzzle, limits))
}

/// A game in which every mine that the ladder knows has a flag.
struct Playout {
    game: Game,
    layout: Layout,
    ladder: Ladder,
    /// Once one of these cells is open, the pattern that was laid in is spoilt.
    planted: Vec<Pos>,
    /// People work on from where they are.
    last: Pos,
}

impl Playout {
    fn new(
        limits: DealLimits,
        pattern: Option<&Grid<DiagramCell>>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self> {
        // Both ends of a pattern need a closed cell beyond them.
        let least =
            pattern.map_or(0, |pattern| u16::from(pattern.size().columns()) + limits.margin);
        let (size, density) = (limits.size(least, rng)?, rng.random_range(DENSITIES));
        let (game, layout, planted) = opened(size, density, pattern, rng)?;
        let last = Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.columns()));
        Some(Self { ladder: Ladder::new(&game.clues()), game, layout, planted, last })
    }

    fn until_posed(
        mut self,
        theme: Theme,
        limits: DealLimits,
        turns: &mut u32,
        rng: &mut ChaCha8Rng,
    ) -> Option<Puzzle> {
        let rung = theme.rung()?;
        let below = Rung::ALL.into_iter().rfind(|&lower| lower < rung && lower <= Rung::Chain);
        // Only the themes that come late in a game need luck to be reached.
        let is_late = rung >= Rung::Chain && !is_planted(theme);
        let mut lucky_guesses = 0;
        // The common patterns may well come up again by themselves.
        self.planted.retain(|_| theme >= Theme::Triangle);
        loop {
            // A turn that asks the solver takes about twice as long.
            *turns += if rung >= Rung::Chain { 2 } else { 1 };
            if let Some(below) = below {
                while let Some(round) = self.ladder.round(below, &mut budget()).ok()? {
                    self.play(&round.safe, &round.mines)?;
                }
            }
            let mut starts = match rung {
                Rung::Guess => Vec::new(),
                _ => self.ladder.starts(rung, &mut budget()).ok()?,
            };
            let is_ripe = starts.iter().all(|proof| proof.theme == theme);
            if is_ripe
                && starts.is_empty() == (rung == Rung::Guess)
                && let Some(puzzle) =
                    pose(theme, &self.game, &self.layout, &self.ladder, limits.most_cells)
                && is_worth_solving(&puzzle, limits)
            {
                return Some(puzzle);
            }

            starts.retain(|proof| is_ripe || proof.theme != theme);
            let distance = |numbers: &[Pos]| numbers.first().map(|at| at.distance(self.last));
            match starts.iter().min_by_key(|proof| distance(&proof.numbers)) {
                // A flag needs the numbers to prove it, and a mine count is more than they say.
                Some(proof) if rung < Rung::Count => self.play(&proof.safe, &proof.mines)?,
                _ if is_late && lucky_guesses < MOST_LUCKY_GUESSES => {
                    lucky_guesses += 1;
                    self.play(&[*self.safe_border().choose(rng)?], &[])?;
                }
                _ => return None,
            }
        }
    }

    /// `None` once the game is won or spoilt.
    fn play(&mut self, safe: &[Pos], mines: &[Pos]) -> Option<()> {
        for &at in mines {
            self.ladder.settle(at, true);
            self.game.apply(Action::Mark(at, Mark::Flag));
        }
        for &at in safe {
            self.game.apply(Action::Open(at));
            for &opened in self.game.just_opened() {
                self.ladder.open(opened, self.layout.number(opened)?);
            }
            self.last = at;
        }
        let is_whole = self.planted.iter().all(|&at| self.game.cells()[at].can_open());
        (is_whole && self.game.status() == Status::Playing).then_some(())
    }

    fn safe_left(&self) -> impl Iterator<Item = Pos> {
        let closed = self.game.cells().iter().filter(|(_, cell)| cell.can_open());
        closed.map(|(at, _)| at).filter(|&at| !self.layout.is_mine(at))
    }

    fn safe_border(&self) -> Vec<Pos> {
        let clues = self.game.clues();
        let is_open = |at| clues.numbers()[at].is_some();
        self.safe_left().filter(|&at| clues.size().neighbours(at).any(is_open)).collect()
    }
}

fn is_worth_solving(puzzle: &Puzzle, limits: DealLimits) -> bool {
    let (undecided, to_open) = (undecided(puzzle).len(), puzzle.to_open.len());
    let open = puzzle.cells().values().iter().filter(|cell| matches!(cell, Cell::Open(_)));
    match puzzle.task {
        _ if open.count() < limits.least_open_cells => false,
        PuzzleTask::Clear => {
            let flags_pay = puzzle.clicks.iter().any(|click| matches!(click, Action::Mark(..)));
            flags_pay && puzzle.clicks.len() < to_open
        }
        PuzzleTask::CoinToss | PuzzleTask::Safest => {
            undecided >= to_open + to_open.max(limits.least_decoys)
        }
        _ if puzzle.theme == Theme::MineCount => {
            let has_a_mine_left = puzzle.flags().len() < puzzle.layout.level().mines();
            has_a_mine_left && to_open > 0 && undecided + puzzle.clicks.len() <= MOST_CELLS_TO_COUNT
        }
        // With fewer than its three safe cells, nobody would take it for a hole.
        _ if matches!(puzzle.theme, Theme::Hole | Theme::Triangle) => {
            puzzle.proofs[0].safe.len() == 3 && undecided >= limits.least_decoys
        }
        _ => to_open > 0 && undecided >= limits.least_decoys,
    }
}
