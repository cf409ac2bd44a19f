//! What a player sees at a glance: one number, a pair, or a line with a name.

use super::facts::{Facts, Lemma, in_order, within};
use super::{Pattern, Reason};
use crate::board::Pos;

// The efforts put a 1-1 after a number whose mine another number proves, and a named line before
// the pair and the number that it is made of.
const SINGLE: usize = 2;
const ONE_ONE: usize = 5;
const ONE_TWO: usize = 6;
const NAMED_LINE: usize = 7;
const OTHER_PAIR: usize = 8;

/// A number with some known mines taken off.
pub(super) struct Reduced {
    pub at: Pos,
    pub shown: u8,
    pub lacks: u8,
    pub cells: Vec<Pos>,
    pub known_mines: Vec<Pos>,
}

impl Reduced {
    /// The number at `at` less all its known mines.
    pub fn new(facts: &Facts, at: Pos) -> Option<Self> {
        Self::leaning_on(facts, at, |_| true)
    }

    fn leaning_on(facts: &Facts, at: Pos, chosen: impl Fn(Pos) -> bool) -> Option<Self> {
        let shown = facts.number(at)?;
        let (known_mines, cells): (Vec<Pos>, _) =
            facts.closed_around(at).partition(|&near| facts.is_known_mine(near) && chosen(near));
        let lacks = shown.checked_sub(known_mines.len() as u8)?;
        Some(Self { at, shown, lacks, cells, known_mines })
    }

    pub fn touches(&self, cell: Pos) -> bool {
        self.at.distance(cell) <= 1
    }

    /// Its cells that `other` does not touch.
    fn apart_from(&self, other: &Self) -> Vec<Pos> {
        self.cells.iter().copied().filter(|&at| !other.touches(at)).collect()
    }
}

/// A number with as many closed cells as mines.
pub(super) fn full(facts: &Facts, at: Pos) -> Option<Lemma> {
    let number = facts.number(at).filter(|&number| number > 0)?;
    (facts.closed_around(at).count() == usize::from(number)).then(|| Lemma {
        mines: facts.closed_around(at).collect(),
        ..Lemma::new(Reason::Full { number }, SINGLE, vec![at])
    })
}

/// The lemmas in which the number at `at` allows no more mines than it lacks.
pub(super) fn starting_at(facts: &Facts, at: Pos) -> Vec<Lemma> {
    let Some(number) = Reduced::new(facts, at) else { return Vec::new() };
    if number.lacks == 0 {
        let shown = number.shown;
        let reason = if shown == 0 { Reason::Empty } else { Reason::Satisfied { number: shown } };
        let lemma = Lemma::new(reason, SINGLE, vec![at]);
        return vec![Lemma { safe: number.cells, known_mines: number.known_mines, ..lemma }];
    }
    let mut lemmas = Vec::new();
    for other in within(facts.clues.size(), at, 2).filter(|&other| facts.is_unfinished(other)) {
        let Some(lemma) = Reduced::new(facts, other).and_then(|needy| pair(&number, &needy)) else {
            continue;
        };
        // The same pair may be easier without those mines that have no flag and need no proof.
        let is_needed = |mine: Pos| facts.is_flagged(mine) || mine.distance(other) > 1;
        if !lemma.known_mines.iter().all(|&mine| is_needed(mine))
            && let Some(limit) = Reduced::leaning_on(facts, at, is_needed)
            && let Some(needy) = Reduced::leaning_on(facts, other, is_needed)
        {
            lemmas.extend(pair(&limit, &needy));
        }
        lemmas.push(lemma);
    }
    if number.lacks == 1 {
        for (direction, length) in [((0, 1), 3), ((1, 0), 3), ((0, 1), 4), ((1, 0), 4)] {
            lemmas.extend(named_line(facts, at, direction, length));
        }
    }
    lemmas
}

/// Where `needy` can only be met by all that `limit` lacks and a mine in each cell of its own.
fn pair(limit: &Reduced, needy: &Reduced) -> Option<Lemma> {
    let (safe, mines) = (limit.apart_from(needy), needy.apart_from(limit));
    let is_tight = usize::from(needy.lacks) == usize::from(limit.lacks) + mines.len();
    if !is_tight || safe.len() == limit.cells.len() || safe.len() + mines.len() == 0 {
        return None;
    }
    let (small, large, shared) = (limit.shown, needy.shown, limit.lacks);
    let (reason, numbers) = if mines.is_empty() {
        (Reason::Subset { inner: large, outer: small, shared }, vec![needy.at, limit.at])
    } else if safe.is_empty() {
        (Reason::Surplus { limit: small, needy: large, shared }, vec![limit.at, needy.at])
    } else {
        (Reason::Overlap { limit: small, needy: large, shared }, vec![limit.at, needy.at])
    };
    let lacks = [limit.lacks, needy.lacks];
    let effort = match lacks {
        [1, 1] => ONE_ONE,
        [1, 2] => ONE_TWO,
        _ => OTHER_PAIR,
    };
    let known_mines = in_order(limit.known_mines.iter().chain(&needy.known_mines).copied());
    let side_by_side =
        limit.at.row.abs_diff(needy.at.row) + limit.at.column.abs_diff(needy.at.column) == 1;
    Some(Lemma {
        pattern: Pattern::of(&lacks, !known_mines.is_empty()).filter(|_| side_by_side),
        shared: limit.cells.iter().copied().filter(|&at| needy.touches(at)).collect(),
        safe,
        mines,
        known_mines,
        ..Lemma::new(reason, effort, numbers)
    })
}

/// A 1-2-1 or 1-2-2-1 in which the 1-2 at each end proves the mine of the 1 at the other end.
fn named_line(facts: &Facts, start: Pos, (down, right): (i64, i64), length: i64) -> Option<Lemma> {
    let place = |i| {
        facts.clues.size().pos(i64::from(start.row) + i * down, i64::from(start.column) + i * right)
    };
    let line: Vec<Reduced> =
        (0..length).map(|i| Reduced::new(facts, place(i)?)).collect::<Option<_>>()?;
    let known_mines = in_order(line.iter().flat_map(|number| number.known_mines.clone()));
    let lacks: Vec<u8> = line.iter().map(|number| number.lacks).collect();
    let pattern = Pattern::of(&lacks, !known_mines.is_empty())?;
    let (first, last) = (&line[0], &line[line.len() - 1]);
    let of_last = pair(first, &line[1])?.mines[0];
    let of_first = pair(last, &line[line.len() - 2])?.mines[0];
    let mines = in_order([of_first, of_last]);
    let ends = first.cells.iter().chain(&last.cells).copied();
    let safe = in_order(ends.filter(|at| !mines.contains(at)));
    (first.touches(of_first) && last.touches(of_last) && !safe.is_empty()).then(|| Lemma {
        pattern: Some(pattern),
        safe,
        mines,
        known_mines,
        ..Lemma::new(Reason::Run, NAMED_LINE, line.iter().map(|number| number.at).collect())
    })
}
