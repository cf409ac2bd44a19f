//! Tries the places that may show a board, and keeps the reading that explains most.

use super::extent::{Side, Tiles};
use super::lattice::{self, CellBlock, Lattice};
use super::profiles::LineProfiles;
use super::repeats::{self, Repeat};
use super::statistics::{best, median, share};
use super::{Picture, PictureError, Reading, Shown, position};
use crate::board::Pos;

/// A reading of this merit is a board, and only a larger one elsewhere can beat it.
const CONVINCING: f32 = 5.0;
const MOST_TRIES: usize = 16;
const MOST_TRIMS: usize = 3;
/// Each trim reads the board anew.
const MOST_CELLS_TO_TRIM: usize = 2_500;
/// No new place is tried once this many cells were measured.
const MOST_TILES: usize = 20_000;

/// Finds the board in a picture and reads it. Of several, it takes the one with most numbers.
pub fn read(picture: &Picture) -> Result<Reading, PictureError> {
    if picture.width().min(picture.height()) < 24 {
        return Err(PictureError::NoBoard);
    }
    let profiles = LineProfiles::of(picture);
    let mut tried: Vec<Repeat> = Vec::new();
    let mut found: Vec<(Reading, f32)> = Vec::new();
    let mut measured = 0;
    for repeat in repeats::find(&profiles) {
        let is_tried = |old: &Repeat| {
            let same_period =
                |axis: usize| (old.periods[axis] / repeat.periods[axis] - 1.0).abs() < 0.05;
            old.part.overlap(repeat.part) > 0.55 && same_period(0) && same_period(1)
        };
        let is_read = |(reading, merit): &(Reading, f32)| {
            *merit > CONVINCING && reading.board_box.overlap(repeat.part) > 0.1
        };
        if tried.iter().any(is_tried) || found.iter().any(is_read) {
            continue;
        }
        let is_found = found.iter().any(|(_, merit)| *merit > CONVINCING);
        if tried.len() >= if is_found { MOST_TRIES / 3 } else { MOST_TRIES }
            || measured > MOST_TILES
        {
            break;
        }
        log::debug!("trying {repeat:.2?}");
        let Some((mut tiles, block)) = locate(picture, &profiles, &repeat) else {
            tried.push(repeat);
            continue;
        };
        let covered = tiles.pixel_box(&block);
        let is_larger = covered.area() > repeat.part.area();
        tried.push(if is_larger { Repeat { part: covered, ..repeat } } else { repeat });
        // The first reading of a place began where its cells are clearest.
        let is_no_better = |(new, new_merit): &(Reading, f32)| {
            found.iter().any(|(old, merit)| {
                old.board_box.overlap(new.board_box) > 0.5
                    && *merit > CONVINCING
                    && *new_merit < 1.15 * merit + 3.0
            })
        };
        found.extend(read_trimmed(picture, &mut tiles, block).filter(|new| !is_no_better(new)));
        measured += tiles.measured();
    }
    let best = best(found, |(_, merit)| *merit);
    best.map(|((reading, _), _)| reading).ok_or(PictureError::NoBoard)
}

/// Reads a PNG or JPEG file.
pub fn read_file(file: &[u8]) -> Result<Reading, PictureError> {
    read(&Picture::decode(file)?)
}

/// Reads `block`, less any outer lines that bring only doubt: they are the page beside the board.
fn read_trimmed(
    picture: &Picture,
    tiles: &mut Tiles,
    mut block: CellBlock,
) -> Option<(Reading, f32)> {
    let mut read = position::read(picture, tiles, &block)?;
    let trims = if read.0.cells.size().cells() <= MOST_CELLS_TO_TRIM { MOST_TRIMS } else { 0 };
    for _ in 0..trims {
        let trimmed = Side::ALL.into_iter().filter_map(|side| {
            let lines =
                suspect_lines(&read.0, side).filter(|_| !tiles.ends_in_grain(&block, side))?;
            let block = side.moved(&block, -i32::from(lines));
            Some((position::read(picture, tiles, &block)?, block))
        });
        match best(trimmed, |((_, merit), _)| *merit) {
            Some((better, merit)) if merit > read.1 + 1.0 => (read, block) = better,
            _ => break,
        }
    }
    Some(read)
}

/// How many outer lines may be the page. Text beside a board leaves most of a line doubtful,
/// though a digit in it is clear.
fn suspect_lines(reading: &Reading, side: Side) -> Option<u8> {
    let size = reading.cells.size();
    let is_text = |&depth: &u8| {
        let line = size.positions().filter(|&at| side.depth(at, size) == depth);
        share(line.map(|at| reading.doubtful.binary_search(&at).is_ok())) > 0.5
    };
    let deepest = (0..MOST_TRIMS as u8).rfind(is_text);
    deepest.map(|depth| depth + 1).or_else(|| is_suspect(reading, side).then_some(1))
}

/// Whether the outer line has no sure number or mark, and doubt gathers at it.
fn is_suspect(reading: &Reading, side: Side) -> bool {
    let size = reading.cells.size();
    let is_sure_glyph = |at: &Pos| {
        !matches!(reading.cells[*at], Shown::Closed | Shown::Number(0))
            && reading.doubtful.binary_search(at).is_err()
    };
    let mut outer = size.positions().filter(|&at| side.depth(at, size) == 0);
    let near = reading.doubtful.iter().filter(|&&at| side.depth(at, size) < 2).count();
    near >= 2 && !outer.any(|at| is_sure_glyph(&at))
}

/// The cells around `repeat`.
fn locate<'a>(
    picture: &'a Picture,
    profiles: &LineProfiles,
    repeat: &Repeat,
) -> Option<(Tiles<'a>, CellBlock)> {
    let mut starts = Vec::new();
    for (rank, lattice) in lattice::candidates(profiles, repeat).into_iter().enumerate() {
        let mut tiles = Tiles::new(picture, lattice);
        let Some((start, merit)) = tiles.start_in(repeat.part) else { continue };
        starts.push((tiles, start, merit + if rank == 0 { 0.1 } else { 0.0 }));
        if rank == 0 && merit > 0.95 {
            break;
        }
    }
    let ((mut tiles, start, _), _) = best(starts, |(.., merit)| *merit)?;
    let mut block = tiles.grow(start.clone());
    for _ in 0..3 {
        log::debug!("{block:?} of {:.2?}", tiles.lattice);
        let fitted = lattice::refit(profiles, tiles.lattice, &block);
        let fitted = centred(fitted, &mut tiles, &block);
        let has_moved = [0, 1].into_iter().any(|axis| {
            let (old, new) = (tiles.lattice[axis], fitted[axis]);
            let moved = |cell| (old.border(cell) - new.border(cell)).abs() > 0.055 * old.period;
            moved(block[axis].start) || moved(block[axis].end)
        });
        if !has_moved {
            break;
        }
        let mut refitted = Tiles::new(picture, fitted);
        let regrown = refitted.grow(start.clone());
        if regrown[0].len() * regrown[1].len() < block[0].len() * block[1].len() * 9 / 10 {
            break;
        }
        (tiles, block) = (refitted, regrown);
    }
    Some((tiles, block))
}

/// Shadows pull the borders aside, but digits stand near the middle.
fn centred(fitted: Lattice, tiles: &mut Tiles, block: &CellBlock) -> Lattice {
    let all = tiles.of(block);
    let digits =
        all.iter().filter_map(|tile| tile.glyph.as_ref()).filter(|glyph| glyph.is_clear_digit());
    [0, 1].map(|axis| {
        let middle = block[axis].start.midpoint(block[axis].end);
        let moved = (fitted[axis].border(middle) - tiles.lattice[axis].border(middle))
            / fitted[axis].period;
        let offset = median(digits.clone().map(|glyph| glyph.offset[axis] - moved));
        fitted[axis].shifted(offset - (offset / 2.0).clamp(-0.05, 0.05))
    })
}
