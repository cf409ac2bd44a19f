//! Every page of every story of many small games, checked by brute force against nothing but what
//! it and the pages before it show.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use minesweeper::board::{Clues, Grid, Pos, Size};
use minesweeper::coach::story::{
    Amount, Area, Bound, GuessLead, Page, Sentence, Story, Supposition,
};
use minesweeper::coach::{Hint, HintKind, explain};
use minesweeper::game::Layout;
use minesweeper::solver::Budget;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{Cells, all_layouts, closed, layouts, risk, set};
use crate::hint_proofs::for_each_position;

fn admits(holds: Amount, mines: u32) -> bool {
    match holds.bound {
        Bound::Exactly => mines == u32::from(holds.mines),
        Bound::AtMost => mines <= u32::from(holds.mines),
        Bound::AtLeast => mines >= u32::from(holds.mines),
    }
}

/// What a reader has accepted, under one supposition or none.
#[derive(Clone, Default)]
struct Accepted {
    safe: Cells,
    mines: Cells,
    areas: Vec<(Vec<Pos>, Amount)>,
    is_absurd: bool,
}

struct Reader<'a> {
    clues: &'a Clues,
    flags: &'a [Pos],
    /// The mines that the total is taken to have found.
    found: Cells,
    /// The mines of every layout that fits.
    certain: Cells,
    outer: Vec<(Supposition, Accepted)>,
    accepted: Accepted,
    context: String,
}

impl Reader<'_> {
    fn set(&self, cells: &[Pos]) -> Cells {
        set(self.clues, cells.iter().copied())
    }

    fn read(&mut self, page: &Page) {
        let (safe, mines) = (self.set(&page.safe), self.set(&page.mines));
        match page.sentence {
            Sentence::Suppose { is_mine } => {
                let supposed = *page.supposed.last().unwrap();
                assert_eq!(supposed.is_mine, is_mine, "{}", self.context);
                self.outer.push((supposed, self.accepted.clone()));
                let cell = self.set(&[supposed.at]);
                *(if is_mine { &mut self.accepted.mines } else { &mut self.accepted.safe }) |= cell;
            }
            Sentence::Refuted { is_mine } => {
                assert!(self.accepted.is_absurd, "{}", self.context);
                let supposed;
                (supposed, self.accepted) = self.outer.pop().unwrap();
                let cell = self.set(&[supposed.at]);
                let expected = if supposed.is_mine { (cell, 0, false) } else { (0, cell, true) };
                assert_eq!((safe, mines, is_mine), expected, "{}", self.context);
            }
            _ => self.check_inference(page),
        }
        let supposed: Vec<_> = self.outer.iter().map(|(supposed, _)| *supposed).collect();
        assert_eq!(page.supposed, supposed, "{}", self.context);
        self.accepted.safe |= safe;
        self.accepted.mines |= mines;
    }

    /// Lists the layouts that fit the page's own premises, and tests its conclusions on each.
    fn check_inference(&mut self, page: &Page) {
        use Sentence::*;
        let context = format!("{:?} in {}", page.sentence, self.context);
        let known = self.set(&page.known_mines);
        let beside = page.numbers.iter().flat_map(|number| self.clues.size().neighbours(number.at));
        assert_eq!(known & !(self.certain & set(self.clues, beside)), 0, "{context}");
        let supposed = |is_mine| {
            set(self.clues, page.supposed.iter().filter(|s| s.is_mine == is_mine).map(|s| s.at))
        };
        let safe = self.set(&page.earlier_safe) | supposed(false);
        let mut mines = self.set(&page.earlier_mines) | supposed(true);
        assert_eq!((safe & !self.accepted.safe, mines & !self.accepted.mines), (0, 0), "{context}");
        mines |= known;
        let is_absurd = matches!(
            page.sentence,
            TooMany { .. } | TooFew { .. } | CountTooMany { .. } | CountTooFew { .. }
        );
        let with_total = matches!(
            page.sentence,
            MinesLeft { .. }
                | CountSafe { .. }
                | CountMines { .. }
                | CountTooMany { .. }
                | CountTooFew { .. }
                | EveryWay { with_total: true, .. }
        );
        mines |= if with_total { self.found } else { 0 };
        self.check_wording(page, mines, &context);

        let is_old = |area: &&Area| self.accepted.areas.contains(&(area.cells.clone(), area.holds));
        let (old, new): (Vec<&Area>, Vec<&Area>) = page.areas.iter().partition(is_old);
        let fits = |area: &&Area, layout: Cells| {
            admits(area.holds, (layout & self.set(&area.cells)).count_ones())
        };
        let numbers: Vec<Pos> = page.numbers.iter().map(|number| number.at).collect();
        let old_cells = old.iter().fold(0, |cells, area| cells | self.set(&area.cells));
        let mut possible = layouts(self.clues, &numbers, with_total);
        // Without the total, only the cells beside the numbers get mines.
        let reach =
            set(self.clues, numbers.iter().flat_map(|&at| self.clues.size().neighbours(at)));
        let reach = if with_total { Cells::MAX } else { reach };
        let is_in_reach = |area: &&&Area| self.set(&area.cells) & !reach == 0;
        possible.retain(|&layout| {
            layout & safe == 0
                && (layout | !reach) & mines == mines
                && old.iter().filter(is_in_reach).all(|area| fits(area, layout))
        });
        assert!(!is_absurd || possible.is_empty(), "{context}");
        assert!(!possible.is_empty() || !page.supposed.is_empty(), "{context}");
        let (proven_safe, proven_mines) = (self.set(&page.safe), self.set(&page.mines));
        let claimed =
            new.iter().fold(proven_safe | proven_mines, |all, a| all | self.set(&a.cells));
        assert_eq!(claimed & (!reach | old_cells | safe | mines), 0, "{context}");
        for &layout in &possible {
            assert!(layout & proven_safe == 0 && !layout & proven_mines == 0, "{context}");
            assert!(new.iter().all(|area| fits(area, layout)), "{context}");
        }
        self.accepted.is_absurd = is_absurd;
        self.accepted.areas.extend(new.iter().map(|area| (area.cells.clone(), area.holds)));
    }

    /// The figures in the sentence and on the outlines are those of the marks.
    fn check_wording(&self, page: &Page, mines: Cells, context: &str) {
        use Sentence::*;
        for number in &page.numbers {
            let beside =
                (mines & set(self.clues, self.clues.size().neighbours(number.at))).count_ones();
            assert_eq!(self.clues.numbers()[number.at], Some(number.shown), "{context}");
            let needs = number.shown.checked_sub(beside as u8).filter(|_| beside > 0);
            assert_eq!(number.needs, needs, "{context}");
        }
        let cells: Vec<Pos> = page.areas.iter().flat_map(|area| area.cells.clone()).collect();
        assert_eq!(self.set(&cells).count_ones() as usize, cells.len(), "{context}");
        let sum: u16 = page.areas.iter().map(|area| area.holds.mines).sum();
        let really_left = self.clues.mines() as i32 - mines.count_ones() as i32;
        let is_left = |left: u16| i32::from(left) == really_left;
        let shows = |number| page.numbers.contains(&number);
        let has = |tone, holds| page.areas.iter().any(|a| (a.tone, a.holds) == (tone, holds));
        let agrees = match page.sentence {
            Satisfied { number } => shows(number) && number.needs.unwrap_or(number.shown) == 0,
            AllSatisfied => page.numbers.iter().all(|n| n.needs.unwrap_or(n.shown) == 0),
            Full { number, mines } => {
                number.needs.unwrap_or(number.shown) == mines
                    && page.mines.len() == usize::from(mines)
            }
            PairSafe { giver, holds, number } | PairMines { giver, holds, number } => {
                shows(giver) && shows(number) && has(giver.tone, holds) && giver.tone != number.tone
            }
            Holds { giver, holds } | Passes { giver, holds } => {
                shows(giver) && has(giver.tone, holds)
            }
            AreasSafe { number, .. } => sum == u16::from(number.needs.unwrap_or(number.shown)),
            AreasMines { held, number, .. } => shows(number) && sum == u16::from(held),
            TooMany { number } | TooFew { number } => shows(number),
            MinesLeft { left } | CountSafe { left } => is_left(left) && sum == left,
            CountMines { left, rest } => {
                is_left(left) && sum + rest == left && page.mines.len() == usize::from(rest)
            }
            CountTooMany { needed, left } => needed > left,
            CountTooFew { room, left } => room < left && is_left(left),
            Counter { counter, unflagged, unproven } => {
                let flags = self.set(self.flags);
                counter == self.clues.mines() as i32 - self.flags.len() as i32
                    && (self.found & !flags).count_ones() == u32::from(unflagged)
                    && (flags & !self.found).count_ones() == u32::from(unproven)
            }
            AreasHold { sum: stated } => stated.mines == sum,
            Together { holds } => page.areas.last().is_some_and(|area| area.holds == holds),
            CornerEnds { middle, are_mines } => {
                middle.needs.unwrap_or(middle.shown) == 2
                    && page.areas.iter().all(|area| area.holds.mines == 1)
                    && page.safe.is_empty() == are_mines
            }
            EveryWay { is_mine, .. } => page.safe.is_empty() == is_mine,
            _ => false,
        };
        assert!(agrees, "{context}");
    }
}

type Seen = HashSet<Discriminant<Sentence>>;

fn read(
    story: &Story,
    found: &[Pos],
    clues: &Clues,
    flags: &[Pos],
    certain: Cells,
    seen: &mut Seen,
) {
    let (found, context) = (set(clues, found.iter().copied()), format!("{clues:?}"));
    let (outer, accepted) = Default::default();
    let mut reader = Reader { clues, flags, found, certain, outer, accepted, context };
    assert_eq!(found & !certain, 0);
    for page in &story.pages {
        seen.insert(discriminant(&page.sentence));
        reader.read(page);
    }
    assert!(reader.outer.is_empty(), "{}", reader.context);
}

fn check(hint: &Hint, clues: &Clues, flags: &[Pos], all: &[Cells], seen: &mut Seen) {
    let certain = all.iter().fold(Cells::MAX, |mines, layout| mines & layout);
    let story = Story::of(hint, clues, flags, &mut Budget::default());
    read(&story, &hint.known_mines, clues, flags, certain, seen);
    let last = story.pages.last().unwrap();
    let shown = if hint.kind == HintKind::Mine { &last.mines } else { &last.safe };
    assert!(shown.contains(&hint.cell), "{hint:?}\n{story:#?}\n{clues:?}");
}

fn is_true(lead: GuessLead, guess: Pos, clues: &Clues, all: &[Cells]) -> bool {
    let chance = |at| risk(all, set(clues, [at]));
    let others = || closed(clues).filter(move |&at| at != guess);
    match lead {
        GuessLead::Alone { next_risk } => {
            (others().map(chance).fold(1.0, f64::min) - next_risk).abs() < 1e-9
        }
        GuessLead::AmongEquals { cells, progress } => {
            let around = set(clues, clues.size().neighbours(guess));
            let lucky = || all.iter().filter(|&layout| layout & set(clues, [guess]) == 0);
            let leading_on = |number| {
                let alike = || lucky().filter(move |&it| (it & around).count_ones() == number);
                let maybe_mines = alike().fold(0, |cells, layout| cells | layout);
                let helps = alike().count() == 1 || set(clues, others()) & !maybe_mines != 0;
                if helps { alike().count() } else { 0 }
            };
            let share = (0..=8).map(leading_on).sum::<usize>() as f64 / lucky().count() as f64;
            let equal = closed(clues).filter(|&at| chance(at) <= chance(guess) + 0.005);
            cells == equal.count() && (share - progress).abs() < 1e-9
        }
        GuessLead::Untold => false,
    }
}

fn check_guess(hint: &Hint, clues: &Clues, all: &[Cells], seen: &mut Seen) {
    let story = Story::of(hint, clues, &[], &mut Budget::default());
    let [page] = &story.pages[..] else { panic!("{story:?}") };
    let chance = |at| risk(all, set(clues, [at]));
    let least = closed(clues).map(chance).fold(1.0, f64::min);
    seen.insert(discriminant(&page.sentence));
    assert_eq!(page.framed[0].at, hint.cell);
    assert!(page.framed.iter().all(|gamble| (gamble.risk - chance(gamble.at)).abs() < 1e-9));
    for area in &page.areas {
        let cells = set(clues, area.cells.iter().copied());
        assert!(area.cells.contains(&hint.cell));
        assert!(all.iter().all(|layout| admits(area.holds, (layout & cells).count_ones())));
    }
    let holds = match page.sentence {
        Sentence::Safest { guess, lead } => {
            chance(guess.at) < least + 0.005 && is_true(lead, guess.at, clues, all)
        }
        Sentence::TellsMost { guess, safest } => chance(safest.at) == least && guess.risk > least,
        Sentence::FiftyFifty { guess } => chance(guess.at) == 0.5 && page.areas.len() == 1,
        Sentence::Sealed { guess } | Sentence::CostsNothing { guess } => guess.risk > least,
        _ => false,
    };
    assert!(holds, "{page:?}\n{clues:?}");
}

#[test]
fn every_page_of_a_hint_follows_from_what_is_shown() {
    let mut seen = Seen::new();
    for_each_position(60, |clues, flags, hint| {
        let all = all_layouts(clues);
        let guess = hint.guess.as_deref().or((hint.kind == HintKind::Guess).then_some(hint));
        guess.inspect(|guess| check_guess(guess, clues, &all, &mut seen));
        if hint.kind != HintKind::Guess {
            check(hint, clues, flags, &all, &mut seen);
        }
    });
    assert!(seen.len() >= 12, "only {} kinds of sentence came up", seen.len());
}

#[test]
fn asking_why_the_known_mines_are_mines_gives_true_stories_and_comes_to_an_end() {
    let mut deepest = 0;
    for_each_position(24, |clues, flags, hint| {
        let certain = all_layouts(clues).iter().fold(Cells::MAX, |mines, layout| mines & layout);
        let mut pages = Story::of(hint, clues, flags, &mut Budget::default()).pages;
        for depth in 0.. {
            pages.retain(|page| !page.known_mines.is_empty());
            if pages.is_empty() {
                deepest = deepest.max(depth);
                return;
            }
            assert!(depth <= clues.mines(), "{clues:?}");
            let why = |page: &Page| {
                let story = Story::of_known_mines(page, clues, flags).unwrap();
                read(&story, &[], clues, flags, certain, &mut Seen::new());
                let is_told = |at| story.pages.iter().any(|told| told.mines.contains(at));
                assert!(page.known_mines.iter().all(is_told), "{page:?}\n{story:?}");
                story.pages
            };
            pages = pages.iter().flat_map(why).collect();
        }
    });
    assert!(deepest >= 2);
}

/// Scattered numbers need far more chains, cases and counts than play does.
#[test]
fn every_page_of_a_hard_proof_follows_from_what_is_shown() {
    let (rng, mut seen) = (&mut ChaCha8Rng::seed_from_u64(2), Seen::new());
    let size = Size::new(4, 5).unwrap();
    for _ in 0..250 {
        let mines = rng.random_range(4..8);
        let layout = Layout::new(size, size.positions().sample(rng, mines)).unwrap();
        let shown = |at| layout.number(at).filter(|&number| number > 0 && rng.random_bool(0.45));
        let clues = Clues::new(Grid::from_fn(size, shown), mines);
        let flags: Vec<Pos> = closed(&clues).filter(|_| rng.random_bool(0.1)).collect();
        let all = all_layouts(&clues);
        for at in closed(&clues).filter(|&at| risk(&all, set(&clues, [at])).fract() == 0.0) {
            let hint = explain(&clues, &flags, at, &mut Budget::default()).unwrap().unwrap();
            check(&hint, &clues, &flags, &all, &mut seen);
        }
    }
    assert!(seen.len() >= 21, "only {} kinds of sentence came up", seen.len());
}
