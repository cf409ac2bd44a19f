//! A game's lost clicks by place, each with a shorter way to do the same.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::fewest::{Problem, choose_again, fewest_clicks_left, path};
use super::losses::{ClickLosses, chorded, click_losses, losses_without_chords};
use super::regions::Regions;
use crate::board::{Grid, Pos, Size};
use crate::game::{Action, Game, Layout, Mark, Status};
use crate::record::Record;
use crate::solver::Budget;

/// A place gathers the losses up to this far from its middle.
const RADIUS: u8 = 2;
/// A place grows by at most this many rows and columns until it holds its shorter way.
const MOST_GROWTH: usize = 6;
/// Nobody reads on after this many, which only a huge board has.
const MOST_PLACES: usize = 99;

/// Where a game's clicks went. A game without flags is judged against its 3BV.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClickReview {
    pub no_flags: bool,
    pub losses: ClickLosses,
    /// The worst first.
    pub places: Vec<ClickPlace>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClickPlace {
    pub area: Rectangle,
    /// The sum of its clicks' losses.
    pub lost: u32,
    /// The player's clicks in the area, in order.
    pub played: Vec<Action>,
    /// Those of them that changed nothing.
    pub idle: usize,
    /// The fewest clicks that can stand in for them while all others stay. `None` if none are
    /// fewer, because the better way runs through other places too.
    pub shorter: Option<Vec<Action>>,
}

/// The cells from one corner to the other, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub first: Pos,
    pub last: Pos,
}

impl Rectangle {
    pub fn contains(self, at: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&at.row)
            && (self.first.column..=self.last.column).contains(&at.column)
    }

    fn with(self, at: Pos) -> Self {
        Self {
            first: Pos::new(self.first.row.min(at.row), self.first.column.min(at.column)),
            last: Pos::new(self.last.row.max(at.row), self.last.column.max(at.column)),
        }
    }

    /// With one more row or column, on each side that has room.
    fn grown(self, size: Size) -> impl Iterator<Item = Self> {
        let steps =
            [(self.first, -1, 0), (self.first, 0, -1), (self.last, 1, 0), (self.last, 0, 1)];
        steps.into_iter().filter_map(move |(corner, down, right)| {
            let at = size.pos(i64::from(corner.row) + down, i64::from(corner.column) + right)?;
            Some(self.with(at))
        })
    }
}

impl ClickReview {
    /// A budget for the hardest Expert games, which is spent in some seconds.
    pub const STEPS: u64 = 200_000_000;

    pub fn new(record: &Record, budget: &mut Budget) -> Self {
        let no_flags = super::is_no_flag(record);
        let losses = budget.lend(budget.steps_left() / 4 * 3, |part| match no_flags {
            true => losses_without_chords(record, part),
            false => click_losses(record, part),
        });
        let clicks = PlayedClicks::new(record, no_flags, budget);
        let areas = areas(record.layout.size(), &losses);
        let places = areas.into_iter().map(|(area, lost)| clicks.explain(area, lost, budget));
        Self { no_flags, places: places.collect(), losses }
    }
}

/// Again and again, the square that holds the most of the losses that are left.
fn areas(size: Size, losses: &ClickLosses) -> Vec<(Rectangle, u32)> {
    let mut left = Grid::filled(size, 0);
    for loss in &losses.losses {
        if let Some(at) = loss.cell {
            left[at] += loss.clicks;
        }
    }
    let around = |middle: Pos| {
        let span = |place: u8| place.saturating_sub(RADIUS)..=place.saturating_add(RADIUS);
        let row = move |row| span(middle.column).map(move |column| Pos::new(row, column));
        span(middle.row).flat_map(row).filter(move |&at| size.contains(at))
    };
    let sum = |left: &Grid<u32>, middle| around(middle).map(|at| left[at]).sum::<u32>();
    let mut squares: BinaryHeap<_> =
        size.positions().map(|middle| (sum(&left, middle), Reverse(middle))).collect();
    let mut areas = Vec::new();
    while let Some((lost @ 1.., Reverse(middle))) = squares.pop()
        && areas.len() < MOST_PLACES
    {
        if sum(&left, middle) < lost {
            squares.push((sum(&left, middle), Reverse(middle)));
            continue;
        }
        let mut cells = around(middle).filter(|&at| std::mem::take(&mut left[at]) > 0);
        let first = cells.next().unwrap_or(middle);
        areas.push((cells.fold(Rectangle { first, last: first }, Rectangle::with), lost));
    }
    areas
}

/// The clicks of a game up to a fatal one, each with whether it changed anything.
struct PlayedClicks<'a> {
    layout: &'a Layout,
    openings: Regions,
    played: Vec<(Action, bool)>,
    /// A best way to finish a game that was not won, so that no place is asked to do that too.
    ending: Vec<Action>,
    no_flags: bool,
}

impl<'a> PlayedClicks<'a> {
    fn new(record: &'a Record, no_flags: bool, budget: &mut Budget) -> Self {
        let layout = &record.layout;
        let mut game = Game::new(layout.clone());
        let mut played = Vec::new();
        for action in record.moves.iter().map(|played| played.action) {
            if game.targets(action).into_iter().any(|at| layout.is_mine(at)) {
                break;
            }
            if action.cell().is_some() {
                played.push((action, game.apply(action)));
            }
        }
        let ending = match game.status() {
            Status::Won => Vec::new(),
            _ if no_flags => path(layout, &game, &Grid::filled(layout.size(), false)),
            _ => budget.lend(budget.steps_left() / 2, |part| fewest_clicks_left(&game, part)).path,
        };
        Self { layout, openings: Regions::openings(layout), played, ending, no_flags }
    }

    /// Grows `area` until a way through it saves what was `lost` there, or comes closest to that.
    fn explain(&self, area: Rectangle, lost: u32, budget: &mut Budget) -> ClickPlace {
        let miss = |place: &ClickPlace| {
            let saved = place.shorter.as_ref().map_or(0, |way| place.played.len() - way.len());
            (saved == 0, saved.abs_diff(lost as usize), saved)
        };
        let mut best = self.place(area, lost, budget);
        let mut area = area;
        for _ in 0..MOST_GROWTH {
            if miss(&best).2 >= lost as usize {
                break;
            }
            let grown = area.grown(self.layout.size()).map(|area| self.place(area, lost, budget));
            let size = |place: &ClickPlace| place.area.first.distance(place.area.last);
            let Some(next) = grown.min_by_key(|place| (miss(place), size(place))) else { break };
            area = next.area;
            best = std::cmp::min_by_key(best, next, miss);
        }
        best
    }

    fn place(&self, area: Rectangle, lost: u32, budget: &mut Budget) -> ClickPlace {
        let is_inside = |action: Action| action.cell().is_some_and(|at| area.contains(at));
        let inside = self.played.iter().filter(|(action, _)| is_inside(*action));
        let played: Vec<Action> = inside.clone().map(|&(action, _)| action).collect();
        let idle = inside.filter(|(_, has_effect)| !has_effect).count();
        let outside = self.played.iter().filter(|&&(action, effect)| effect && !is_inside(action));
        let kept = outside.map(|&(action, _)| action).chain(self.ending.iter().copied());
        let shorter = self.stand_in(area, kept, budget).filter(|way| way.len() < played.len());
        ClickPlace { area, lost, played, idle, shorter }
    }

    /// The fewest clicks that win together with the `kept` ones, with new chords only in `area`.
    fn stand_in(
        &self,
        area: Rectangle,
        kept: impl Iterator<Item = Action>,
        budget: &mut Budget,
    ) -> Option<Vec<Action>> {
        let layout = self.layout;
        budget.spend(4 * layout.size().cells() as u64).then_some(())?;
        let (chords, others): (Vec<Action>, Vec<Action>) =
            kept.partition(|action| matches!(action, Action::Chord(_)));
        let mut game = Game::new(layout.clone());
        for action in others {
            match action {
                Action::Mark(at, mark) if mark != Mark::Flag || !layout.is_mine(at) => {}
                _ => _ = game.apply(action),
            }
        }
        let is_kept = chorded(layout, &chords);
        let mut chosen = is_kept.clone();
        if !self.no_flags {
            let is_free = |at| area.contains(at) && !is_kept[at];
            choose_again(&Problem::of(layout, &game), is_free, &mut chosen, budget)?;
        }
        let mut way = path(layout, &game, &chosen);
        way.retain(|action| !matches!(*action, Action::Chord(at) if is_kept[at]));
        Some(way.into_iter().map(|action| self.close_to(area, action)).collect())
    }

    /// An opening may be clicked anywhere, so its click is moved to where the place is.
    fn close_to(&self, area: Rectangle, action: Action) -> Action {
        let Action::Open(at) = action else { return action };
        let Some(opening) = self.openings.at(at) else { return action };
        let Rectangle { first, last } = area;
        let middle = Pos::new(first.row.midpoint(last.row), first.column.midpoint(last.column));
        let zeros =
            self.layout.size().positions().filter(|&it| self.openings.at(it) == Some(opening));
        Action::Open(zeros.min_by_key(|zero| zero.distance(middle)).unwrap_or(at))
    }
}
