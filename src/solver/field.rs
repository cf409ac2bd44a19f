//! The solver's working board, on which whatever a single number settles is always settled.

use super::SolveError;
use super::planes::Planes;
use crate::board::{Clues, Pos, Size};

/// A cell's index on a board with a border of one cell, which spares every test for the edge.
pub(super) type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SpotState {
    Border,
    Open,
    Unknown,
    Mine,
    /// Proven safe, and still closed.
    Safe,
}

/// A cell and its surroundings. The masks have a bit for each neighbour, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Square {
    pub state: SpotState,
    /// The cell's number, or 0 while it is closed, less the proven mines around it.
    pub need: i8,
    pub unknown: u8,
    pub open: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    size: Size,
    steps: [isize; 8],
    squares: Vec<Square>,
    mine_total: usize,
    proven_mines: usize,
    unknown_cells: usize,
    /// The closed cells proven safe, in the order of proof.
    safe: Vec<Spot>,
    /// Numbers that may settle their neighbours.
    pending: Vec<Spot>,
}

/// The set bits of `mask`, lowest first.
#[inline]
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The neighbours in `mask` as bits of a window seven cells wide. The cell that they surround lies
/// `from_centre` bits from the window's centre, and at most two cells away.
#[inline]
pub(super) fn window(mask: u8, from_centre: i32) -> u64 {
    let mask = u64::from(mask);
    let block = mask & 7 | (mask & 8) << 4 | (mask & 16) << 5 | (mask & 0xe0) << 9;
    block << (16 + from_centre)
}

/// How many bits of a [`window`] away each neighbour lies.
pub(super) const WINDOW_STEPS: [i32; 8] = [-8, -7, -6, -1, 1, 6, 7, 8];

/// Written without a branch, which the processor could not predict.
#[inline]
fn spots_where(squares: &[Square], test: impl Fn(Square) -> bool) -> Vec<Spot> {
    let mut spots = Vec::with_capacity(96);
    for (block, squares) in squares.chunks(64).enumerate() {
        let passed =
            squares.iter().rev().fold(0, |set, &square| set << 1 | u64::from(test(square)));
        spots.extend(bits(passed).map(|bit| 64 * block + bit));
    }
    spots
}

impl Field {
    pub fn new(clues: &Clues) -> Result<Self, SolveError> {
        let size = clues.size();
        let width = usize::from(size.columns()) + 2;
        let (up, down) = (-(width as isize), width as isize);
        let steps = [up - 1, up, up + 1, -1, 1, down - 1, down, down + 1];
        let planes = Planes::new(clues, width, steps);
        let squares = planes.squares();
        let pending = spots_where(&squares, |square| {
            (square.state == SpotState::Open) & (square.unknown | square.need as u8 != 0)
        });
        let mut field = Self {
            size,
            steps,
            squares,
            mine_total: clues.mines(),
            proven_mines: planes.mines(),
            unknown_cells: planes.unknown_cells(),
            safe: Vec::with_capacity(32),
            pending,
        };
        field.propagate()?;
        Ok(field)
    }

    /// Takes in the numbers of a later position of the same game.
    pub fn catch_up(&mut self, clues: &Clues) -> Result<(), SolveError> {
        for (row, numbers) in clues.numbers().rows().enumerate() {
            for (spot, number) in ((row + 1) * self.width() + 1..).zip(numbers) {
                if number.is_some() != (self.squares[spot].state == SpotState::Open) {
                    self.open(spot, number.unwrap_or_default());
                }
            }
        }
        self.drop_opened();
        self.propagate()
    }

    /// Takes the cells that were opened off the list of safe ones.
    pub fn drop_opened(&mut self) {
        self.safe.retain(|&spot| self.squares[spot].state == SpotState::Safe);
    }

    /// Shows `number` on a closed cell that is no proven mine.
    /// Call [`Self::drop_opened`] and [`Self::propagate`] next.
    pub fn open(&mut self, spot: Spot, number: u8) {
        if self.squares[spot].state == SpotState::Unknown {
            self.withdraw(spot, false);
        }
        self.squares[spot].state = SpotState::Open;
        self.squares[spot].need += number as i8;
        for (bit, step) in self.steps.into_iter().enumerate() {
            self.squares[spot.wrapping_add_signed(step)].open |= 0x80 >> bit;
        }
        self.pending.push(spot);
    }

    /// Settles an unknown cell. Call [`Self::propagate`] next.
    pub fn settle(&mut self, spot: Spot, mine: bool) {
        self.withdraw(spot, mine);
        self.squares[spot].state = if mine { SpotState::Mine } else { SpotState::Safe };
        if mine {
            self.proven_mines += 1;
        } else {
            self.safe.push(spot);
        }
    }

    /// Tells the neighbours that a cell is unknown no longer.
    fn withdraw(&mut self, spot: Spot, mine: bool) {
        debug_assert_eq!(self.squares[spot].state, SpotState::Unknown);
        self.unknown_cells -= 1;
        for (bit, step) in self.steps.into_iter().enumerate() {
            let near = &mut self.squares[spot.wrapping_add_signed(step)];
            near.unknown &= !(0x80 >> bit);
            near.need -= i8::from(mine);
        }
        let numbers = self.around(spot, self.squares[spot].open);
        self.pending.extend(numbers);
    }

    /// Settles all that single numbers settle.
    pub fn propagate(&mut self) -> Result<(), SolveError> {
        while let Some(spot) = self.pending.pop() {
            let Square { need, unknown, .. } = self.squares[spot];
            let room = unknown.count_ones() as i8;
            if need < 0 || need > room {
                return Err(SolveError::Contradiction(self.pos(spot)));
            }
            if need == 0 || need == room {
                self.around(spot, unknown).for_each(|near| self.settle(near, need > 0));
            }
        }
        Ok(())
    }

    /// Whether the numbers near a closed cell leave it only one number to show. It may miss a case.
    pub fn is_mute(&self, spot: Spot) -> bool {
        let unknown = self.squares[spot].unknown;
        let mut left = window(unknown, 0);
        let centre = 1 << 24;
        // The neighbours must split into sets that are each all that some number sees.
        for bit in bits(unknown) {
            if left & 1 << (24 + WINDOW_STEPS[bit]) == 0 {
                continue;
            }
            let near = self.step(spot, bit);
            let mut seen_by_numbers = bits(self.squares[near].open).map(|next| {
                let number = self.squares[self.step(near, next)];
                window(number.unknown, WINDOW_STEPS[bit] + WINDOW_STEPS[next]) & !centre
            });
            match seen_by_numbers.find(|seen| seen & !left == 0) {
                Some(seen) => left &= !seen,
                None => return false,
            }
        }
        true
    }

    #[inline]
    pub fn square(&self, spot: Spot) -> Square {
        self.squares[spot]
    }

    pub fn unknown_around(&self, spot: Spot) -> u32 {
        self.squares[spot].unknown.count_ones()
    }

    /// Neighbour number `bit` of a cell.
    #[inline]
    pub fn step(&self, spot: Spot, bit: usize) -> Spot {
        spot.wrapping_add_signed(self.steps[bit])
    }

    /// The neighbours of a cell that are in `mask`.
    #[inline]
    pub fn around(&self, spot: Spot, mask: u8) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.steps;
        bits(mask).map(move |bit| spot.wrapping_add_signed(steps[bit & 7]))
    }

    /// The unknown cells, in reading order.
    pub fn unknown(&self) -> impl Iterator<Item = Spot> {
        let squares = self.squares.iter().enumerate();
        squares.filter(|(_, square)| square.state == SpotState::Unknown).map(|(spot, _)| spot)
    }

    /// The unknown cells that touch a number, in reading order.
    pub fn frontier(&self) -> Vec<Spot> {
        spots_where(&self.squares, |square| {
            (square.state == SpotState::Unknown) & (square.open != 0)
        })
    }

    pub fn safe(&self) -> &[Spot] {
        &self.safe
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn mine_total(&self) -> usize {
        self.mine_total
    }

    pub fn proven_mines(&self) -> usize {
        self.proven_mines
    }

    /// One more than the largest spot.
    pub fn spots(&self) -> usize {
        self.squares.len()
    }

    /// The distance from a spot to the one below it.
    pub fn width(&self) -> usize {
        usize::from(self.size.columns()) + 2
    }

    pub fn spot(&self, at: Pos) -> Spot {
        (usize::from(at.row) + 1) * self.width() + usize::from(at.column) + 1
    }

    pub fn pos(&self, spot: Spot) -> Pos {
        Pos::new((spot / self.width() - 1) as u8, (spot % self.width() - 1) as u8)
    }
}
