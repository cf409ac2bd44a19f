//! The ladder's definition, word for word. It shares nothing with the product: it lists layouts.

use minesweeper::board::{Clues, Pos};
use minesweeper::deduce::Rung;

/// A set of cells on a board of at most 64.
pub type Cells = u64;

/// So many mines lie among these cells.
type Rule = (Cells, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub safe: Cells,
    pub mines: Cells,
}

impl Facts {
    pub fn all(self) -> Cells {
        self.safe | self.mines
    }

    pub fn and(self, other: Self) -> Self {
        Self { safe: self.safe | other.safe, mines: self.mines | other.mines }
    }
}

pub struct Oracle<'a>(pub &'a Clues);

impl Oracle<'_> {
    pub fn set(&self, cells: impl IntoIterator<Item = Pos>) -> Cells {
        let bit = |at: Pos| 1 << (at.row * self.0.size().columns() + at.column);
        cells.into_iter().fold(0, |set, at| set | bit(at))
    }

    pub fn facts(&self, safe: &[Pos], mines: &[Pos]) -> Facts {
        Facts { safe: self.set(safe.iter().copied()), mines: self.set(mines.iter().copied()) }
    }

    pub fn closed(&self) -> impl Iterator<Item = Pos> {
        self.0.size().positions().filter(|&at| self.0.numbers()[at].is_none())
    }

    /// What just these numbers add to `known`.
    pub fn by_numbers(&self, numbers: &[Pos], known: Facts) -> Facts {
        certain(&numbers.iter().filter_map(|&at| self.rule(at, known)).collect::<Vec<_>>())
    }

    /// The lowest rung up to `top` that adds to `known`, and all that it adds.
    pub fn round(&self, top: Rung, known: Facts) -> Option<(Rung, Facts)> {
        let rungs = Rung::ALL.into_iter().filter(|&rung| rung <= top);
        rungs.map(|rung| (rung, self.proves(rung, known))).find(|(_, new)| new.all() != 0)
    }

    pub fn closure(&self, top: Rung) -> Facts {
        let mut known = Facts::default();
        while let Some((_, new)) = self.round(top, known) {
            known = known.and(new);
        }
        known
    }

    fn proves(&self, rung: Rung, known: Facts) -> Facts {
        let mut rules: Vec<Rule> =
            self.0.size().positions().filter_map(|at| self.rule(at, known)).collect();
        let singles = rules.iter().map(|&rule| certain(&[rule]));
        let pairs = rules.iter().flat_map(|&a| rules.iter().map(move |&b| [a, b]));
        let pairs = pairs.filter(|[a, b]| a < b && a.0 & b.0 != 0).map(|pair| certain(&pair));
        match rung {
            Rung::Single => singles.fold(Facts::default(), Facts::and),
            Rung::Pair => pairs.fold(Facts::default(), Facts::and),
            Rung::Chain => certain(&rules),
            Rung::Count => {
                let left = self.0.mines() as u32 - known.mines.count_ones();
                rules.push((self.set(self.closed()) & !known.all(), left));
                certain(&rules)
            }
            Rung::Guess => Facts::default(),
        }
    }

    fn rule(&self, at: Pos, known: Facts) -> Option<Rule> {
        let number = u32::from(self.0.numbers()[at]?);
        let around =
            self.set(self.0.size().neighbours(at).filter(|&at| self.0.numbers()[at].is_none()));
        let unknown = around & !known.all();
        (unknown != 0).then(|| (unknown, number - (around & known.mines).count_ones()))
    }
}

fn certain(rules: &[Rule]) -> Facts {
    let cells = rules.iter().fold(0, |cells, rule| cells | rule.0);
    let mut facts = Facts { safe: cells, mines: cells };
    search(rules, cells, 0, &mut facts);
    facts
}

fn search(rules: &[Rule], undecided: Cells, mines: Cells, facts: &mut Facts) {
    let fits = |&(cells, number): &Rule| {
        ((mines & cells).count_ones()..=((mines | undecided) & cells).count_ones())
            .contains(&number)
    };
    if facts.all() == 0 || !rules.iter().all(fits) {
        return;
    }
    if undecided == 0 {
        *facts = Facts { safe: facts.safe & !mines, mines: facts.mines & mines };
        return;
    }
    let cell = 1 << undecided.trailing_zeros();
    search(rules, undecided ^ cell, mines, facts);
    search(rules, undecided ^ cell, mines | cell, facts);
}
