//! Reasoning as players do it: a number bounds the mines in an area, which tells the next number
//! about its other cells, and so on. The shortest such arguments are found first.

use std::rc::Rc;

use super::scope::{CellSet, Scope, Settled};
use super::step::{BoundSide, Claim, Method, StoryStep};
use crate::solver::Budget;

/// The most areas that one number weighs up at once. Each needs a tone, and so does the number.
const MOST_GIVEN: usize = 3;
/// The most pages for one claim.
const MOST_PAGES: usize = 12;

/// For each cell that areas decide, the easiest way, and the easiest contradiction if there is one.
pub(super) fn steps(scope: &Scope, settled: Settled, budget: &mut Budget) -> Vec<StoryStep> {
    let mut search = AreaSearch {
        scope,
        settled,
        waiting: vec![Vec::new(); MOST_PAGES + 1],
        heard: vec![Vec::new(); scope.numbers.len()],
        found: Vec::new(),
        budget,
    };
    for number in 0..scope.numbers.len() {
        for side in BoundSide::BOTH {
            search.weigh(number, side, &[]);
        }
    }
    for pages in 1..=MOST_PAGES {
        let mut claims = std::mem::take(&mut search.waiting[pages]);
        // Of equal claims the one kept is about all that its number has left: "exactly".
        claims.sort_by_key(|(_, claim)| search.slack(claim));
        for (number, claim) in claims {
            search.hear(number, claim);
        }
    }
    let mut found = search.found;
    found.sort_by_key(|step| step.effort);
    let (mut covered, mut is_broken) = (0, false);
    found.retain(|step| {
        let is_new = step.proves.map_or(!is_broken, |proves| proves.cells() & !covered != 0);
        covered |= step.cells();
        is_broken |= step.proves.is_none();
        is_new
    });
    found
}

struct AreaSearch<'a> {
    scope: &'a Scope,
    settled: Settled,
    /// By their pages: claims, each with the number that is to hear it.
    waiting: Vec<Vec<(usize, Rc<Claim>)>>,
    heard: Vec<Vec<Rc<Claim>>>,
    found: Vec<StoryStep>,
    budget: &'a mut Budget,
}

impl AreaSearch<'_> {
    /// The giver's cells that are in none of the areas on the claim's page.
    fn slack(&self, claim: &Claim) -> i32 {
        let (cells, _) = self.scope.wants(claim.giver, self.settled);
        self.scope
            .count(claim.given.iter().fold(cells & !claim.cells, |rest, area| rest & !area.cells))
    }

    /// Whether `claim` follows from `mines` on the same side in `cells`.
    fn is_implied(&self, claim: &Claim, cells: CellSet, mines: i32) -> bool {
        match claim.side {
            BoundSide::Least => mines - self.scope.count(cells & !claim.cells) >= claim.mines,
            BoundSide::Most => mines + self.scope.count(claim.cells & !cells) <= claim.mines,
        }
    }

    fn hear(&mut self, number: usize, claim: Rc<Claim>) {
        let alike = self.heard[number].iter().filter(|old| old.side == claim.side);
        // A smaller area is worth keeping, since it fits beside more others.
        let mut inside = alike.clone().filter(|old| old.cells & !claim.cells == 0);
        if inside.any(|old| self.is_implied(&claim, old.cells, old.mines)) {
            return;
        }
        let others: Vec<Rc<Claim>> = alike.cloned().collect();
        self.heard[number].push(Rc::clone(&claim));
        self.combine(number, &mut vec![claim], &others);
    }

    /// Weighs `given`, and `given` with any of `others` that share no cell.
    fn combine(&mut self, number: usize, given: &mut Vec<Rc<Claim>>, others: &[Rc<Claim>]) {
        self.weigh(number, given[0].side, given);
        for (index, other) in others.iter().enumerate() {
            if given.len() < MOST_GIVEN && given.iter().all(|area| area.cells & other.cells == 0) {
                given.push(Rc::clone(other));
                self.combine(number, given, &others[index + 1..]);
                given.pop();
            }
        }
    }

    /// What follows for the cells of `number` outside the `given` areas.
    fn weigh(&mut self, number: usize, side: BoundSide, given: &[Rc<Claim>]) {
        let (scope, settled) = (self.scope, self.settled);
        if !self.budget.spend(2 + scope.numbers[number].partners.len() as u64) {
            return;
        }
        let (cells, needs) = scope.wants(number, settled);
        let rest = given.iter().fold(cells, |rest, area| rest & !area.cells);
        let mines = needs - given.iter().map(|area| area.mines).sum::<i32>();
        let pages = 1 + given.iter().map(|area| area.pages).sum::<usize>();
        // That a number allows no more holds whichever of its cells are safe.
        let needed = if side == BoundSide::Least { settled.mines } else { settled.cells() };
        let own = scope.numbers[number].cells & needed;
        let leans_on = given.iter().fold(own, |cells, area| cells | area.leans_on);
        let spare = if side == BoundSide::Least { mines } else { scope.count(rest) - mines };

        if spare < 0 || (spare == 0 && rest != 0) {
            let proves = (spare == 0).then(|| Settled::as_all(rest, side == BoundSide::Most));
            let is_pair = proves.is_some() && pages == 2;
            let mut given = given.to_vec();
            given.sort_by_key(|area| (std::cmp::Reverse(area.pages), area.cells));
            let method = Method::Number { number, side, given };
            // A pair fits on one page, but is harder than a single number.
            let effort = if is_pair { 3 } else { 2 * pages };
            self.found.push(StoryStep { method, proves, leans_on, effort });
        } else if spare > 0 && pages <= MOST_PAGES {
            for &partner in &scope.numbers[number].partners {
                let (theirs, they_need) = scope.wants(partner, settled);
                let (cells, side) = (rest & theirs, side.other());
                let elsewhere =
                    if side == BoundSide::Least { scope.count(rest & !cells) } else { 0 };
                let mines = mines - elsewhere;
                let mut claim =
                    Claim { giver: number, cells, side, mines, given: Vec::new(), pages, leans_on };
                if !self.is_implied(&claim, 0, 0) && !self.is_implied(&claim, theirs, they_need) {
                    claim.given = given.to_vec();
                    self.waiting[pages].push((partner, Rc::new(claim)));
                }
            }
        }
    }
}
