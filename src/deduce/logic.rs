//! What single numbers and pairs settle, kept up to date as cells open. It never sees the mines.

use crate::board::{Pos, Size};

/// A cell's index on a board with a margin, where every step to a neighbour is an addition.
pub(crate) type Site = usize;

/// Wide enough to look for the other number of a pair.
const MARGIN: usize = 2;

/// The neighbours, clockwise from the north, so that the opposite of step `n` is step `n ^ 4`.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// For each cell of a 5x5 block in reading order, which of the centre's neighbours touch it.
const TOUCHING: [u8; 25] = {
    let mut masks = [0; 25];
    let mut i = 0;
    while i < 25 * 8 {
        let (cell, (down, right)) = (i as isize / 8, RING[i % 8]);
        if (cell / 5 - 2 - down).abs() <= 1 && (cell % 5 - 2 - right).abs() <= 1 {
            masks[i / 8] |= 1 << (i % 8);
        }
        i += 1;
    }
    masks
};

/// Turns positions into sites and back.
#[derive(Clone, Copy)]
pub(crate) struct Sites {
    size: Size,
    stride: usize,
    steps: [isize; 8],
}

impl Sites {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.columns()) + 2 * MARGIN;
        Self { size, stride, steps: RING.map(|(down, right)| down * stride as isize + right) }
    }

    /// How many there are, with the margin.
    pub fn count(&self) -> usize {
        (usize::from(self.size.rows()) + 2 * MARGIN) * self.stride
    }

    pub fn of(&self, at: Pos) -> Site {
        (usize::from(at.row) + MARGIN) * self.stride + usize::from(at.column) + MARGIN
    }

    /// The inverse of [`Self::of`].
    pub fn pos(&self, site: Site) -> Pos {
        Pos::new((site / self.stride - MARGIN) as u8, (site % self.stride - MARGIN) as u8)
    }

    /// The eight neighbours, clockwise from the north. Some may lie in the margin.
    #[inline]
    pub fn around(&self, site: Site) -> [Site; 8] {
        self.steps.map(|step| site.wrapping_add_signed(step))
    }

    #[inline]
    fn picked(&self, centre: Site, mask: u8) -> Neighbours {
        Neighbours { centre, mask, stride: self.stride as isize }
    }
}

/// Some of one cell's neighbours.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours {
    pub centre: Site,
    mask: u8,
    stride: isize,
}

impl Iterator for Neighbours {
    type Item = Site;

    #[inline]
    fn next(&mut self) -> Option<Site> {
        let (down, right) = RING.get(self.mask.trailing_zeros() as usize)?;
        self.mask &= self.mask - 1;
        Some(self.centre.wrapping_add_signed(down * self.stride + right))
    }
}

/// What is known of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Knowledge {
    #[default]
    Nothing,
    /// Safe, but its number is not shown.
    Safe,
    Open,
    Mine,
}

#[derive(Clone, Copy, Default)]
struct SiteState {
    known: Knowledge,
    /// The neighbours of which nothing is known, a bit for each step of the ring.
    unknown: u8,
    /// The number, once shown, less the known mines around it.
    lacks: i8,
    in_singles: bool,
    in_pairs: bool,
}

impl SiteState {
    /// A number that touches an unknown cell.
    #[inline]
    fn is_unfinished(self) -> bool {
        self.known == Knowledge::Open && self.unknown != 0
    }
}

/// What one number or one pair proves. It settles every unknown cell that the reasoning depends on.
pub(crate) struct Deduction {
    pub safe: Neighbours,
    pub mines: Neighbours,
}

#[derive(Clone)]
pub(crate) struct Logic {
    sites: Sites,
    cells: Vec<SiteState>,
    /// Numbers that changed since they were last looked at alone.
    singles: Vec<Site>,
    /// Numbers that changed since they were last compared with those nearby.
    pairs: Vec<Site>,
}

impl Logic {
    /// A closed board.
    pub fn new(size: Size) -> Self {
        let sites = Sites::new(size);
        let mut cells = vec![SiteState::default(); sites.count()];
        for at in size.positions() {
            for (step, near) in sites.around(sites.of(at)).into_iter().enumerate() {
                cells[near].unknown |= 1 << (step ^ 4);
            }
        }
        Self { sites, cells, singles: Vec::new(), pairs: Vec::new() }
    }

    pub fn site(&self, at: Pos) -> Site {
        self.sites.of(at)
    }

    pub fn pos(&self, site: Site) -> Pos {
        self.sites.pos(site)
    }

    pub fn site_count(&self) -> usize {
        self.cells.len()
    }

    pub fn known(&self, site: Site) -> Knowledge {
        self.cells[site].known
    }

    /// The number shown at `site` less the known mines around it.
    pub fn lacks(&self, site: Site) -> i8 {
        self.cells[site].lacks
    }

    pub fn unknown_around(&self, site: Site) -> Neighbours {
        self.sites.picked(site, self.cells[site].unknown)
    }

    /// Takes note of a proven cell, unless it is known already.
    #[inline]
    pub fn settle(&mut self, site: Site, is_mine: bool) {
        if self.cells[site].known == Knowledge::Nothing {
            self.cells[site].known = if is_mine { Knowledge::Mine } else { Knowledge::Safe };
            self.tell_neighbours(site, -i8::from(is_mine));
        }
    }

    /// Takes note of the number that a cell shows.
    #[inline]
    pub fn open(&mut self, site: Site, number: u8) {
        self.settle(site, false);
        self.cells[site].known = Knowledge::Open;
        self.cells[site].lacks += number as i8;
        self.look_again(site);
    }

    /// Undoes `settle` or `open`. `number` counts only for an open cell.
    pub fn forget(&mut self, site: Site, number: u8) {
        let was = std::mem::take(&mut self.cells[site].known);
        if was == Knowledge::Open {
            self.cells[site].lacks -= number as i8;
        }
        self.tell_neighbours(site, i8::from(was == Knowledge::Mine));
    }

    /// Adds `change` to every number shown around `site`.
    pub fn renumber_around(&mut self, site: Site, change: i8) {
        for near in self.sites.around(site) {
            if self.cells[near].known == Knowledge::Open {
                self.cells[near].lacks += change;
                self.look_again(near);
            }
        }
    }

    /// The next thing that follows. The caller settles its cells before asking again.
    pub fn deduce(&mut self) -> Option<Deduction> {
        self.deduce_single().or_else(|| self.deduce_pair())
    }

    /// The next thing that follows from one number. Each is told once.
    #[inline]
    pub fn deduce_single(&mut self) -> Option<Deduction> {
        while let Some(site) = self.singles.pop() {
            self.cells[site].in_singles = false;
            if let Some(deduction) = self.single_at(site) {
                return Some(deduction);
            }
            let cell = &mut self.cells[site];
            if cell.is_unfinished() && !std::mem::replace(&mut cell.in_pairs, true) {
                self.pairs.push(site);
            }
        }
        None
    }

    /// What the number at `site` proves by itself.
    #[inline]
    pub fn single_at(&self, site: Site) -> Option<Deduction> {
        let cell = self.cells[site];
        let (all, none) = (self.sites.picked(site, cell.unknown), self.sites.picked(site, 0));
        if !cell.is_unfinished() {
            None
        } else if cell.lacks == 0 {
            Some(Deduction { safe: all, mines: none })
        } else if cell.lacks == cell.unknown.count_ones() as i8 {
            Some(Deduction { safe: none, mines: all })
        } else {
            None
        }
    }

    /// All that follows from pairs, once single numbers give nothing. Some come twice.
    pub fn deduce_all_pairs(&mut self) -> Vec<Deduction> {
        let changed = std::mem::take(&mut self.pairs);
        changed.iter().for_each(|&site| self.cells[site].in_pairs = false);
        changed.into_iter().flat_map(|site| self.pairs_with(site)).collect()
    }

    fn deduce_pair(&mut self) -> Option<Deduction> {
        while let Some(&site) = self.pairs.last() {
            if let Some(deduction) = self.pairs_with(site).next() {
                return Some(deduction);
            }
            self.cells[site].in_pairs = false;
            self.pairs.pop();
        }
        None
    }

    /// Where one number exceeds another by as many mines as it has cells of its own, those cells
    /// are mines and the other's own cells are safe.
    #[inline]
    pub fn pairs_with(&self, site: Site) -> impl Iterator<Item = Deduction> {
        let this = self.cells[site];
        let places = if this.is_unfinished() { 0..25 } else { 0..0 };
        let stride = self.sites.stride;
        places.filter(move |&place| this.unknown & TOUCHING[place] != 0).filter_map(move |place| {
            let other_site = site - 2 * stride - 2 + place / 5 * stride + place % 5;
            let other = self.cells[other_site];
            let ours = self.sites.picked(site, this.unknown & !TOUCHING[place]);
            let theirs = self.sites.picked(other_site, other.unknown & !TOUCHING[24 - place]);
            if other.known != Knowledge::Open || ours.mask | theirs.mask == 0 {
                None
            } else if this.lacks - other.lacks == ours.mask.count_ones() as i8 {
                Some(Deduction { safe: theirs, mines: ours })
            } else if other.lacks - this.lacks == theirs.mask.count_ones() as i8 {
                Some(Deduction { safe: ours, mines: theirs })
            } else {
                None
            }
        })
    }

    /// `site` has become known, or unknown again.
    #[inline]
    fn tell_neighbours(&mut self, site: Site, lacks_change: i8) {
        for (step, near) in self.sites.around(site).into_iter().enumerate() {
            self.cells[near].unknown ^= 1 << (step ^ 4);
            self.cells[near].lacks += lacks_change;
            self.look_again(near);
        }
    }

    #[inline]
    fn look_again(&mut self, site: Site) {
        let cell = &mut self.cells[site];
        if cell.is_unfinished() && !cell.in_singles {
            cell.in_singles = true;
            self.singles.push(site);
        }
    }
}
