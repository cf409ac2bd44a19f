//! Puts steps on pages.

use std::rc::Rc;

use super::scope::{CellSet, Scope, Settled};
use super::step::{BoundSide, Claim, CountedArea, Method, StoryStep};
use super::total::SHARES_PER_PAGE;
use super::{Amount, Area, Bound, CitedNumber, Page, Sentence, Supposition};
use crate::deduce::in_order;

pub(super) struct PageWriter<'a> {
    pub pages: Vec<Page>,
    /// What the pages so far have shown. It can be less than the steps were made with.
    pub settled: Settled,
    scope: &'a Scope,
    supposed: Vec<Supposition>,
}

impl<'a> PageWriter<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        Self { pages: Vec::new(), settled: Settled::default(), scope, supposed: Vec::new() }
    }

    pub fn tell(&mut self, step: &StoryStep) {
        let holds = step.proves.is_some();
        match &step.method {
            Method::Number { number, side, given } => self.by_number(*number, *side, given, holds),
            Method::Total { side, shares } => self.by_total(*side, shares, holds),
            Method::Refutation { steps } => {
                let is_mine = step.proves.is_some_and(|proves| proves.mines != 0);
                self.by_refutation(step.cells(), is_mine, steps);
            }
        }
    }

    fn by_number(&mut self, index: usize, side: BoundSide, given: &[Rc<Claim>], holds: bool) {
        let number = self.cite(index);
        let (cells, needs) = self.scope.wants(index, self.settled);
        let rest = given.iter().fold(cells, |rest, area| rest & !area.cells);
        let is_pair = holds && matches!(given, [only] if only.given.is_empty());
        let mut numbers = vec![number];
        let (sentence, areas) = if is_pair {
            let giver = self.cite(given[0].giver);
            let area = self.area(&given[0], &[]);
            numbers.insert(0, giver);
            match side {
                BoundSide::Least => {
                    (Sentence::PairSafe { giver, holds: area.holds, number }, vec![area])
                }
                BoundSide::Most => {
                    (Sentence::PairMines { giver, holds: area.holds, number }, vec![area])
                }
            }
        } else {
            let told = self.claims(given);
            let held = given.iter().map(|area| area.mines).sum::<i32>() as u8;
            let sentence = match (holds, side, given) {
                (false, BoundSide::Least, _) => Sentence::TooMany { number },
                (false, BoundSide::Most, _) => Sentence::TooFew { number },
                (true, BoundSide::Least, []) => Sentence::Satisfied { number },
                (true, BoundSide::Most, []) => Sentence::Full { number, mines: needs as u8 },
                (true, BoundSide::Least, _) => Sentence::AreasSafe { number },
                (true, BoundSide::Most, _) => Sentence::AreasMines { held, number },
            };
            (sentence, told)
        };
        let page = self.page(sentence, numbers, areas);
        self.conclude(page, if holds { rest } else { 0 }, side == BoundSide::Most);
        self.join_satisfied();
    }

    /// Follows the step at a corner's `middle`, which used up the claims of both `ends`.
    pub fn corner_ends(&mut self, middle: usize, side: BoundSide, ends: &[Rc<Claim>]) {
        let own = |end: &Rc<Claim>| self.scope.wants(end.giver, self.settled).0 & !end.cells;
        let decided = ends.iter().fold(0, |cells, end| cells | own(end));
        let holds = Amount { bound: Bound::Exactly, mines: 1 };
        let areas = ends.iter().map(|end| Area { holds, ..self.area(end, &[]) }).collect();
        let (middle, are_mines) = (self.cite(middle), side == BoundSide::Least);
        let numbers = ends.iter().map(|end| self.cite(end.giver)).chain([middle]).collect();
        let page = self.page(Sentence::CornerEnds { middle, are_mines }, numbers, areas);
        self.conclude(page, decided, are_mines);
    }

    /// Numbers that have all their mines are taken in at one glance.
    fn join_satisfied(&mut self) {
        let is_satisfied = |page: &Page| {
            matches!(page.sentence, Sentence::Satisfied { .. } | Sentence::AllSatisfied)
        };
        let [.., first, second] = &mut self.pages[..] else { return };
        if is_satisfied(first) && is_satisfied(second) {
            let both = |a: &[_], b: &[_]| in_order(a.iter().chain(b).copied());
            first.sentence = Sentence::AllSatisfied;
            first.numbers.append(&mut second.numbers);
            first.safe = both(&first.safe, &second.safe);
            first.known_mines = both(&first.known_mines, &second.known_mines);
            first.earlier_mines = both(&first.earlier_mines, &second.earlier_mines);
            first.earlier_safe = both(&first.earlier_safe, &second.earlier_safe);
            first.earlier_safe.retain(|at| !first.safe.contains(at));
            self.pages.pop();
        }
    }

    /// Tells each of `claims`, after those that it rests on.
    fn claims(&mut self, claims: &[Rc<Claim>]) -> Vec<Area> {
        let mut told: Vec<Area> = Vec::new();
        for claim in claims {
            let mut areas = self.claims(&claim.given);
            let (giver, area) = (self.cite(claim.giver), self.area(claim, &areas));
            let sentence = if areas.is_empty() {
                // The areas told just before stay in sight, unless they would hide this one's dots.
                let is_apart = |old: &&Area| old.cells.iter().all(|at| at.distance(giver.at) > 1);
                areas.extend(told.iter().filter(is_apart).cloned());
                Sentence::Holds { giver, holds: area.holds }
            } else {
                Sentence::Passes { giver, holds: area.holds }
            };
            areas.push(area.clone());
            self.pages.push(self.page(sentence, vec![giver], areas));
            told.push(area);
        }
        told
    }

    fn area(&self, claim: &Claim, given: &[Area]) -> Area {
        let (cells, _) = self.scope.wants(claim.giver, self.settled);
        let rest = claim.given.iter().fold(cells, |rest, area| rest & !area.cells);
        let bound = claim.side.bound(rest == claim.cells && are_exact(given));
        let holds = Amount { bound, mines: claim.mines as u16 };
        Area::new(
            self.scope.positions(claim.cells),
            holds,
            Some(self.scope.numbers[claim.giver].at),
        )
    }

    fn by_refutation(&mut self, cell: CellSet, is_mine: bool, steps: &[StoryStep]) {
        let before = self.settled;
        self.supposed.push(Supposition { at: self.scope.position(cell), is_mine: !is_mine });
        self.settled = before.and(Settled::as_all(cell, !is_mine));
        self.pages.push(self.page(Sentence::Suppose { is_mine: !is_mine }, vec![], vec![]));
        steps.iter().for_each(|step| self.tell(step));
        self.supposed.pop();
        self.settled = before;
        self.conclude(self.page(Sentence::Refuted { is_mine }, vec![], vec![]), cell, is_mine);
    }

    /// Says how many mines are left, and where. With none left, that is the whole story.
    pub fn mines_left(&mut self) {
        let left = self.scope.left(self.settled).unwrap_or_default() as u16;
        let undecided = self.scope.undecided(self.settled);
        let mut page = self.count_page(Sentence::MinesLeft { left }, vec![]);
        if left == 0 {
            return self.conclude(page, undecided, false);
        }
        let holds = Amount { bound: Bound::Exactly, mines: left };
        page.areas.push(Area::new(self.scope.positions(undecided), holds, None));
        self.pages.push(page);
    }

    fn by_total(&mut self, side: BoundSide, shares: &[CountedArea], holds: bool) {
        let left = self.scope.left(self.settled).unwrap_or_default();
        if left < 0 {
            let (needed, left) = (self.scope.count(self.settled.mines), self.scope.total);
            let (needed, left) = (needed as u16, left.unwrap_or_default() as u16);
            return self
                .pages
                .push(self.count_page(Sentence::CountTooMany { needed, left }, vec![]));
        }
        if left == 0 && holds && side == BoundSide::Least {
            return self.mines_left();
        }
        if self.settled.mines != 0 && left > 0 {
            self.mines_left();
        }
        let areas = self.shares(side, shares);
        let undecided = self.scope.undecided(self.settled);
        let rest = shares.iter().fold(undecided, |rest, share| rest & !share.cells);
        let held = shares.iter().map(|share| share.mines).sum::<i32>() as u16;
        let (left, outside) = (left as u16, self.scope.count(rest) as u16);
        let sentence = match (holds, side) {
            (true, BoundSide::Least) => Sentence::CountSafe { left },
            (true, BoundSide::Most) => Sentence::CountMines { left, rest: outside },
            (false, BoundSide::Least) => Sentence::CountTooMany { needed: held, left },
            (false, BoundSide::Most) => Sentence::CountTooFew { room: held + outside, left },
        };
        let page = self.count_page(sentence, areas);
        self.conclude(page, if holds { rest } else { 0 }, side == BoundSide::Most);
    }

    /// Brings in the areas of a mine count, a few to a page.
    fn shares(&mut self, side: BoundSide, shares: &[CountedArea]) -> Vec<Area> {
        let (singles, groups): (Vec<&CountedArea>, Vec<&CountedArea>) =
            shares.iter().partition(|share| share.givers.len() == 1);
        let mut areas: Vec<Area> = Vec::new();
        for batch in groups.chunks(1).chain(singles.chunks(SHARES_PER_PAGE)) {
            let mut numbers = Vec::new();
            for share in batch {
                let cells = self.scope.positions(share.cells);
                let whole = self.scope.wants(share.givers[0], self.settled).0;
                let bound = side.bound(share.givers.len() == 1 && share.cells == whole);
                let holds = Amount { bound, mines: share.mines as u16 };
                areas.push(Area::new(cells, holds, Some(self.scope.numbers[share.givers[0]].at)));
                numbers.extend(share.givers.iter().map(|&giver| self.cite(giver)));
            }
            let holds = areas[areas.len() - 1].holds;
            let sentence = match numbers[..] {
                _ if batch[0].givers.len() > 1 => Sentence::Together { holds },
                [giver] if areas.len() == 1 => Sentence::Holds { giver, holds },
                _ => {
                    let mines = areas.iter().map(|area| area.holds.mines).sum();
                    Sentence::AreasHold {
                        sum: Amount { bound: side.bound(are_exact(&areas)), mines },
                    }
                }
            };
            self.pages.push(self.page(sentence, numbers, areas.clone()));
        }
        areas
    }

    fn cite(&self, index: usize) -> CitedNumber {
        let number = &self.scope.numbers[index];
        let needs = u8::try_from(self.scope.wants(index, self.settled).1).ok();
        CitedNumber::new(number.at, number.shown, needs)
    }

    /// A page that shows what is known beside its numbers.
    fn page(&self, sentence: Sentence, numbers: Vec<CitedNumber>, areas: Vec<Area>) -> Page {
        let used =
            self.scope.numbers.iter().filter(|old| numbers.iter().any(|new| new.at == old.at));
        let known_mines = in_order(used.clone().flat_map(|number| number.known_mines.clone()));
        let around = used.clone().fold(0, |cells, number| cells | number.cells);
        let page = self.recalling(sentence, around);
        let known_safe = used.flat_map(|number| &number.known_safe);
        let earlier_safe = in_order(known_safe.chain(&page.earlier_safe).copied());
        let in_areas = self.scope.set(areas.iter().flat_map(|area| area.cells.iter().copied()));
        let spare = self.scope.positions(around & !in_areas & !self.settled.cells());
        Page { numbers, areas, spare, known_mines, earlier_safe, ..page }
    }

    /// A page that shows all that the story has settled, since the total leans on all of it.
    fn count_page(&self, sentence: Sentence, areas: Vec<Area>) -> Page {
        Page { areas, ..self.recalling(sentence, CellSet::MAX) }
    }

    fn recalling(&self, sentence: Sentence, cells: CellSet) -> Page {
        let cells = cells & !self.scope.set(self.supposed.iter().map(|supposed| supposed.at));
        Page {
            earlier_mines: self.scope.positions(cells & self.settled.mines),
            earlier_safe: self.scope.positions(cells & self.settled.safe),
            supposed: self.supposed.clone(),
            ..Page::bare(sentence)
        }
    }

    fn conclude(&mut self, mut page: Page, cells: CellSet, are_mines: bool) {
        *(if are_mines { &mut page.mines } else { &mut page.safe }) = self.scope.positions(cells);
        page.spare.retain(|&at| self.scope.set([at]) & cells == 0);
        self.settled = self.settled.and(Settled::as_all(cells, are_mines));
        self.pages.push(page);
    }
}

fn are_exact(areas: &[Area]) -> bool {
    areas.iter().all(|area| area.holds.bound == Bound::Exactly)
}
