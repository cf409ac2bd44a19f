//! From a block of cells to a position, unless they show something else than Minesweeper.

use std::rc::Rc;

use super::extent::Tiles;
use super::lattice::CellBlock;
use super::naming::{self, Named};
use super::statistics::share;
use super::tile::Tile;
use super::{Picture, Reading, Shown, Total, counter, rules};
use crate::board::{Edges, Grid, Level, Size};

/// With few numbers to go by, a smaller grid may be anything.
const LEAST_BARE_CELLS: usize = 64;

/// The reading and its merit, which grows with the numbers that it is sure of.
pub fn read(picture: &Picture, tiles: &mut Tiles, block: &CellBlock) -> Option<(Reading, f32)> {
    let size = Size::new(block[1].len(), block[0].len()).ok()?;
    if size.rows().min(size.columns()) < 3 {
        return None;
    }
    let all = tiles.of(block);
    let grid = Grid::from_fn(size, |at| {
        all[usize::from(at.row) * block[0].len() + usize::from(at.column)].clone()
    });
    let mut named = naming::name(&grid);
    let mut open_edges = tiles.open_edges(block);
    if Counts::of(&named).digits == 0 {
        close_all(&mut named, &grid)?;
    } else {
        open_edges = edges_that_fit(&named.cells, open_edges);
        let conflicts = rules::enforce(&mut named, &grid, open_edges)?;
        if !is_a_game(&named, conflicts) {
            return None;
        }
    }
    let counts = Counts::of(&named);
    let merit = counts.sure as f32 - counts.doubtful as f32 + 0.01 * size.cells() as f32;
    let board_box = tiles.pixel_box(block);
    let counter = counter::read(picture, board_box, board_box.height() / usize::from(size.rows()));
    let total = total(&named, counter, open_edges);
    let doubtful = size.positions().filter(|&at| named.doubtful[at]).collect();
    Some((Reading { cells: named.cells, doubtful, counter, total, open_edges, board_box }, merit))
}

/// Tells Minesweeper from other grids of digits, and from a reading too poor to be of use.
fn is_a_game(named: &Named, conflicts: usize) -> bool {
    let (size, counts) = (named.cells.size(), Counts::of(named));
    let Counts { digits, sure, doubtful } = counts;
    log::debug!("{size:?}: {counts:?}, {conflicts} conflicts");
    let is_sound = 12 * conflicts <= digits && 2 * sure > digits && doubtful <= sure;
    let has_enough = size.cells() >= LEAST_BARE_CELLS || (sure >= 3 && !is_scattered(&named.cells));
    is_sound
        && has_enough
        && named.tells_closed
        && doubtful <= (size.cells() / 6).max(20)
        && (is_legible(named) || is_borne_out(named, conflicts))
        && (digits < 8 || named.cells.values().iter().any(is_commonplace))
        && !is_overflagged(named)
}

/// No game gets far without one of these.
fn is_commonplace(shown: &Shown) -> bool {
    matches!(shown, Shown::Number(0 | 1) | Shown::Flag)
}

fn is_legible(named: &Named) -> bool {
    let numbers = named.groups.iter().filter(|group| group.names[0].0.number().is_some());
    let legible =
        numbers.flat_map(|group| std::iter::repeat_n(group.is_legible(), group.cells.len()));
    share(legible) > 0.5
}

/// Whether too many different numbers fit each other for that to be chance, in whatever hand.
fn is_borne_out(named: &Named, conflicts: usize) -> bool {
    let count = |number| {
        let cells = named.cells.iter().filter(|&(at, _)| !named.doubtful[at]);
        cells.filter(|&(_, &shown)| shown == Shown::Number(number)).count()
    };
    conflicts == 0 && count(1) >= 5 && count(2) >= 3 && count(0) >= 1
}

/// Whether most numbers stand alone, as the clues of other puzzles do.
fn is_scattered(cells: &Grid<Shown>) -> bool {
    let is_open = |at| cells[at].number().is_some();
    let open = cells.size().positions().filter(|&at| is_open(at));
    share(open.map(|at| cells.size().neighbours(at).any(is_open))) < 0.7
}

/// Whether many numbers have more flags around them than they say.
fn is_overflagged(named: &Named) -> bool {
    let flags = |at| {
        named.cells.size().neighbours(at).filter(|&near| named.cells[near] == Shown::Flag).count()
    };
    let overflagged = named.cells.iter().filter_map(|(at, shown)| match *shown {
        Shown::Number(number @ 1..) => Some(flags(at) > number.into()),
        _ => None,
    });
    share(overflagged) >= 0.35
}

#[derive(Clone, Copy, Debug)]
struct Counts {
    /// The cells that show 1 to 8.
    digits: usize,
    /// Those of them that are not doubtful.
    sure: usize,
    doubtful: usize,
}

impl Counts {
    fn of(named: &Named) -> Self {
        let digits = named.cells.iter().filter(|(_, shown)| matches!(shown, Shown::Number(1..)));
        let doubts: Vec<bool> = digits.map(|(at, _)| named.doubtful[at]).collect();
        Self {
            digits: doubts.len(),
            sure: doubts.iter().filter(|&&doubtful| !doubtful).count(),
            doubtful: named.doubtful.values().iter().filter(|&&doubtful| doubtful).count(),
        }
    }
}

/// Reads a board that is not begun. Only its raised cells tell it from any other grid.
fn close_all(named: &mut Named, tiles: &Grid<Rc<Tile>>) -> Option<()> {
    let cells = tiles.size().cells();
    let marked = named.groups.iter().map(|group| group.cells.len()).sum::<usize>();
    let is_raised = tiles.values().iter().all(|tile| tile.surface.relief() > 12.0);
    if !is_raised || cells < LEAST_BARE_CELLS || 10 * marked > cells {
        return None;
    }
    named.cells =
        named.cells.map(|&shown| if shown == Shown::Flag { shown } else { Shown::Closed });
    named.doubtful = named.cells.map(|&shown| shown == Shown::Flag);
    Some(())
}

/// What looked like a border may hide more of the board. Opens the walls that the numbers deny.
fn edges_that_fit(cells: &Grid<Shown>, seen: Edges) -> Edges {
    if rules::conflict(cells, seen).is_none() || rules::conflict(cells, Edges::ALL).is_some() {
        return seen;
    }
    let closings: [fn(Edges, Edges) -> Edges; 4] = [
        |open, seen| Edges { top: seen.top, ..open },
        |open, seen| Edges { left: seen.left, ..open },
        |open, seen| Edges { bottom: seen.bottom, ..open },
        |open, seen| Edges { right: seen.right, ..open },
    ];
    closings.iter().fold(Edges::ALL, |open, close| {
        let closed = close(open, seen);
        if rules::conflict(cells, closed).is_none() { closed } else { open }
    })
}

fn total(named: &Named, counter: Option<usize>, open: Edges) -> Total {
    let cells = &named.cells;
    let flags = cells.values().iter().filter(|&&shown| shown == Shown::Flag).count();
    let fits = |&mines: &usize| rules::allows_total(cells, mines);
    if let Some(mines) = counter.filter(|_| !open.any()).map(|left| left + flags).filter(fits) {
        // A doubtful cell may be a flag more or less.
        let is_sure = !named.doubtful.values().contains(&true);
        return if is_sure { Total::Counted(mines) } else { Total::Suggested(mines) };
    }
    let sides = |size: Size| [size.rows().min(size.columns()), size.rows().max(size.columns())];
    let level =
        Level::STANDARD.into_iter().find(|level| sides(level.size()) == sides(cells.size()));
    level.map(|level| level.mines()).filter(fits).map_or(Total::Unknown, Total::Suggested)
}
