//! Finds a region's groups, in an order that keeps few numbers half filled at any time.

use rustc_hash::FxHashSet;

use super::SolveError;
use super::field::{Field, Spot, WINDOW_STEPS, bits, window};

/// The mines that each half-filled number still needs, four bits to a slot.
pub(super) type Needs = u128;

const SLOTS: usize = Needs::BITS as usize / 4;

/// From this many nodes on, the order of the stages is worth a search.
const WIDE: usize = 32;

/// Unknown cells that touch the same numbers, and so have the same odds.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellGroup {
    /// One of those numbers.
    pub number: Spot,
    /// Which of its neighbours the cells are.
    pub mask: u8,
    pub size: u8,
}

impl CellGroup {
    pub fn cells(self, field: &Field) -> impl Iterator<Item = Spot> + use<> {
        field.around(self.number, self.mask)
    }
}

/// What taking in one group does to the [`Needs`].
pub(super) struct SweepStep {
    pub group: CellGroup,
    /// The needs of the numbers that this group is the first to touch.
    pub arriving: Needs,
    /// A 1 in the slot of each number that the group touches.
    pub touched: Needs,
    /// For each of those numbers: its slot, and how many of its cells come in later stages.
    numbers: [(u8, u8); 8],
    number_count: usize,
}

impl SweepStep {
    /// The fewest and the most mines that the group can hold.
    #[inline]
    pub fn bounds(&self, needs: Needs) -> (u8, u8) {
        let numbers = self.numbers[..self.number_count].iter();
        numbers.fold((0, self.group.size), |(least, most), &(slot, room)| {
            let need = (needs >> (4 * slot)) as u8 & 15;
            (least.max(need.saturating_sub(room)), most.min(need))
        })
    }
}

/// A half-filled number.
#[derive(Clone, Copy, Default)]
struct OpenNumber {
    number: Spot,
    /// Its cells not yet taken in.
    room: u8,
    /// The stage that first touched it.
    since: u32,
}

pub(super) struct Sweep<'a> {
    field: &'a Field,
    /// For an unknown cell, 1 once it is taken in. For a number, one more than its slot.
    marks: Vec<u8>,
    slots: [OpenNumber; SLOTS],
    slots_used: u32,
    stages: u32,
}

impl<'a> Sweep<'a> {
    pub fn new(field: &'a Field) -> Self {
        let slots = [OpenNumber::default(); SLOTS];
        Self { field, marks: vec![0; field.spots()], slots, slots_used: 0, stages: 0 }
    }

    pub fn has_taken(&self, cell: Spot) -> bool {
        self.marks[cell] != 0
    }

    /// Starts on the region of an unknown cell that touches a number.
    pub fn start(&mut self, cell: Spot) -> Result<SweepStep, SolveError> {
        let first = self.field.square(cell).open.trailing_zeros() as usize;
        self.take_group(self.field.step(cell, first))
    }

    /// The next stage of the region, which works on the number that is closest to being filled.
    /// `nodes` is the size of the front so far.
    pub fn next(&mut self, nodes: usize) -> Result<Option<SweepStep>, SolveError> {
        // This limit keeps the search in proportion to the stage itself.
        let candidates = if nodes < WIDE { self.slots_used } else { self.shortest_branch(nodes) };
        let slots = bits(candidates).map(|slot| self.slots[slot]);
        let closest = slots.min_by_key(|slot| (slot.room, slot.since));
        closest.map(|slot| self.take_group(slot.number)).transpose()
    }

    /// The slots that lead into the smallest piece of what is left of the region, or all of them if
    /// no piece has under `limit` numbers. A branch left half done multiplies the nodes of the rest.
    fn shortest_branch(&self, mut limit: usize) -> u32 {
        let field = self.field;
        let (mut best, mut unexplored) = (self.slots_used, self.slots_used);
        while let Some(slot) = bits(unexplored).next() {
            let (mut numbers, mut slots) = (vec![self.slots[slot].number], 1 << slot);
            let mut seen = FxHashSet::from_iter(numbers.clone());
            while let Some(number) = numbers.pop().filter(|_| seen.len() < limit) {
                let cells = field.around(number, field.square(number).unknown);
                for cell in cells.filter(|&cell| !self.has_taken(cell)) {
                    for next in field
                        .around(cell, field.square(cell).open)
                        .filter(|&next| seen.insert(next))
                    {
                        numbers.push(next);
                        slots |= self.marks[next].checked_sub(1).map_or(0, |slot| 1 << slot);
                    }
                }
            }
            if seen.len() < limit {
                (best, limit) = (slots, seen.len());
            }
            unexplored &= !slots;
        }
        best
    }

    fn take_group(&mut self, number: Spot) -> Result<SweepStep, SolveError> {
        let field = self.field;
        let mut group = CellGroup { number, mask: 0, size: 0 };
        let (mut first, mut shared) = (number, 0);
        for bit in bits(field.square(number).unknown) {
            let cell = field.step(number, bit);
            if self.has_taken(cell) {
                continue;
            }
            let numbers = window(field.square(cell).open, WINDOW_STEPS[bit]);
            if group.size == 0 {
                (first, shared) = (cell, numbers);
            }
            if numbers == shared {
                group.mask |= 1 << bit;
                group.size += 1;
                self.marks[cell] = 1;
            }
        }

        let mut stage =
            SweepStep { group, arriving: 0, touched: 0, numbers: [(0, 0); 8], number_count: 0 };
        let mut filled = 0;
        self.stages += 1;
        for number in field.around(first, field.square(first).open) {
            if self.marks[number] == 0 {
                let slot = self.assign_slot(number)?;
                stage.arriving |= (field.square(number).need as Needs) << (4 * slot);
            }
            let slot = self.marks[number] - 1;
            let room = &mut self.slots[usize::from(slot)].room;
            *room -= group.size;
            filled |= u32::from(*room == 0) << slot;
            stage.touched |= 1 << (4 * slot);
            stage.numbers[stage.number_count] = (slot, *room);
            stage.number_count += 1;
        }
        self.slots_used &= !filled;
        Ok(stage)
    }

    fn assign_slot(&mut self, number: Spot) -> Result<usize, SolveError> {
        let slot = self.slots_used.trailing_ones() as usize;
        let room = self.field.square(number).unknown.count_ones() as u8;
        *self.slots.get_mut(slot).ok_or(SolveError::TooHard)? =
            OpenNumber { number, room, since: self.stages };
        self.slots_used |= 1 << slot;
        self.marks[number] = slot as u8 + 1;
        Ok(slot)
    }
}
