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
        let closed_around = planes.gather::<0>(&planes.unknown);
        let full: Plane = (closed_around.iter().zip(&planes.numbers).zip(&planes.open))
            .map(|((closed, number), open)| u8::from(closed == number) & open)
            .collect();
        planes.mines = planes.gather::<0>(&full);
        for (mine, unknown) in planes.mines.iter_mut().zip(&mut planes.unknown) {
            *mine = u8::from(*mine != 0) & *unknown;
            *unknown ^= *mine;
        }
        planes
    }

    /// For each cell, the sum of its neighbours' bytes, each `SHIFT` bits above the one before.
    #[inline]
    fn gather<const SHIFT: u32>(&self, plane: &[u8]) -> Plane {
        let mut sums = vec![0; plane.len()];
        let first = self.steps[0].unsigned_abs();
        let inner = &mut sums[first..plane.len() - first];
        let [a, b, c, d, e, f, g, h] =
            self.steps.map(|step| &plane[first.wrapping_add_signed(step)..][..inner.len()]);
        // Written out, since a loop here is most of what a debug build spends on a position.
        for (spot, sum) in inner.iter_mut().enumerate() {
            let low =
                a[spot] + (b[spot] << SHIFT) + ((c[spot] + (d[spot] << SHIFT)) << (2 * SHIFT));
            let high =
                e[spot] + (f[spot] << SHIFT) + ((g[spot] + (h[spot] << SHIFT)) << (2 * SHIFT));
            *sum = low + (high << (4 * SHIFT));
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
        let mines_around = self.gather::<0>(&self.mines);
        let needs =
            self.numbers.iter().zip(&mines_around).map(|(&n, &mines)| n as i8 - mines as i8);
        let unknown = self.gather::<1>(&self.unknown);
        let open = self.gather::<1>(&self.open);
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
