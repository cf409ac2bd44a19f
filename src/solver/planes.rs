//! Reads the clues into a field's squares. Each step runs over a whole plane of bytes without a
//! branch, so the compiler does many cells at once.

use super::field::{SpotState, Square};
use crate::board::Clues;

/// A byte for each spot.
type Plane = Vec<u8>;

pub(super) struct Planes {
    steps: [isize; 8],
    numbers: Plane,
    // These hold 1 or 0.
    open: Plane,
    unknown: Plane,
    mines: Plane,
}

impl Planes {
    /// Also proves the mines around every number that equals its closed neighbours: most of them.
    pub fn new(clues: &Clues, width: usize, steps: [isize; 8]) -> Self {
        const CLOSED: u8 = 16;
        const BORDER: u8 = 32;
        let mut cells = vec![BORDER; width * (usize::from(clues.size().rows()) + 2)];
        for (row, numbers) in clues.numbers().rows().enumerate() {
            for (cell, number) in cells[(row + 1) * width + 1..].iter_mut().zip(numbers) {
                // A 9 is as impossible as any larger number.
                *cell = number.map_or(CLOSED, |number| number.min(9));
            }
        }
        let mut planes = Self {
            steps,
            numbers: cells.iter().map(|cell| cell % CLOSED).collect(),
            open: cells.iter().map(|&cell| u8::from(cell < CLOSED)).collect(),
            unknown: cells.iter().map(|&cell| u8::from(cell == CLOSED)).collect(),
            mines: Vec::new(),
        };
        let closed_around = planes.gather(&planes.unknown, |_| 0);
        let full: Plane = (closed_around.iter().zip(&planes.numbers).zip(&planes.open))
            .map(|((closed, number), open)| u8::from(closed == number) & open)
            .collect();
        planes.mines = planes.gather(&full, |_| 0);
        for (mine, unknown) in planes.mines.iter_mut().zip(&mut planes.unknown) {
            *mine = u8::from(*mine != 0) & *unknown;
            *unknown ^= *mine;
        }
        planes
    }

    /// For each cell, the sum of its neighbours' bytes, each shifted by `shift` of its direction.
    #[inline]
    fn gather(&self, plane: &[u8], shift: impl Fn(usize) -> usize) -> Plane {
        let mut sums = vec![0; plane.len()];
        let first = self.steps[0].unsigned_abs();
        let inner = &mut sums[first..plane.len() - first];
        let near = self.steps.map(|step| &plane[first.wrapping_add_signed(step)..][..inner.len()]);
        for (spot, sum) in inner.iter_mut().enumerate() {
            *sum = (0..8).map(|bit| near[bit][spot] << shift(bit)).sum();
        }
        sums
    }

    pub fn squares(&self) -> Vec<Square> {
        let states = (self.open.iter().zip(&self.unknown).zip(&self.mines)).map(
            |((open, unknown), mine)| match (open | unknown << 1 | mine | mine << 1) & 3 {
                0 => SpotState::Border,
                1 => SpotState::Open,
                2 => SpotState::Unknown,
                _ => SpotState::Mine,
            },
        );
        let mines_around = self.gather(&self.mines, |_| 0);
        let needs =
            self.numbers.iter().zip(&mines_around).map(|(&n, &mines)| n as i8 - mines as i8);
        let unknown = self.gather(&self.unknown, |bit| bit);
        let open = self.gather(&self.open, |bit| bit);
        (states.zip(needs).zip(&unknown).zip(&open))
            .map(|(((state, need), &unknown), &open)| Square { state, need, unknown, open })
            .collect()
    }

    pub fn mines(&self) -> usize {
        self.mines.iter().map(|&mine| u16::from(mine)).sum::<u16>().into()
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown.iter().map(|&unknown| u16::from(unknown)).sum::<u16>().into()
    }
}
