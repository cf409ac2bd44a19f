//! The odds on the board, which any activity can show.

use super::context::Cx;
use crate::app::controller::protocol::{Job, Pending};
use crate::board::{Grid, Pos};
use crate::game::{Cell, Game, Mark, Status};
use crate::solver::Odds;

/// Whether two risks differ once they are shown in whole percent.
pub fn is_visibly_riskier(risk: f64, other: f64) -> bool {
    (risk * 100.0).round() > (other * 100.0).round()
}

/// The last odds stay up while the next are counted, so that they do not flicker.
#[derive(Debug, Default)]
pub(crate) struct OddsOverlay {
    is_on: bool,
    latest: Option<Odds>,
    job: Option<Pending>,
    too_hard: bool,
}

impl OddsOverlay {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn is_too_hard(&self) -> bool {
        self.too_hard
    }

    pub fn toggle(&mut self, game: &Game, cx: &mut Cx) {
        *self = Self { is_on: !self.is_on, ..Self::default() };
        self.refresh(game, cx);
    }

    /// Before the first click there are no odds, since that click is safe wherever it falls.
    pub fn refresh(&mut self, game: &Game, cx: &mut Cx) {
        if self.is_on && game.status() == Status::Playing {
            self.job = Some(cx.compute(Job::Odds(game.clues())));
        } else {
            *self = Self { is_on: self.is_on, ..Self::default() };
        }
    }

    pub fn found(&mut self, odds: Option<Odds>) {
        *self = Self { is_on: self.is_on, too_hard: odds.is_none(), latest: odds, job: None };
    }

    pub fn view<'a>(&'a self, game: &'a Game) -> Option<OddsView<'a>> {
        self.latest.as_ref().map(|odds| OddsView::new(odds, game.cells()))
    }
}

/// Odds that speak only where they differ from the untouched rest of the board.
#[derive(Clone, Copy, Debug)]
pub struct OddsView<'a> {
    odds: &'a Odds,
    cells: &'a Grid<Cell>,
    /// The chance in the cells that touch no number, if there are any.
    pub rest: Option<f64>,
    /// The least chance of all.
    pub least: f64,
    /// A cell with the least chance, unless that is certainty or no better than the rest.
    pub safest: Option<Pos>,
}

impl<'a> OddsView<'a> {
    pub(crate) fn new(odds: &'a Odds, cells: &'a Grid<Cell>) -> Self {
        let size = cells.size();
        // The odds may be a move behind the cells, so they alone say what is closed.
        let closed = || size.positions().filter_map(|at| Some((at, odds.at(at)?)));
        let is_untouched = |at| size.neighbours(at).all(|near| odds.at(near).is_some());
        let rest = closed().find(|&(at, _)| is_untouched(at)).map(|(_, chance)| chance);
        let least = closed().min_by(|a, b| a.1.total_cmp(&b.1));
        let stands_out = |&(_, least): &(Pos, f64)| {
            least > 0.0 && rest.is_none_or(|rest| is_visibly_riskier(rest, least))
        };
        let safest = least.filter(stands_out).map(|(at, _)| at);
        Self { odds, cells, rest, least: least.map_or(0.0, |(_, chance)| chance), safest }
    }

    /// The chance of a mine in a closed cell.
    pub fn at(&self, at: Pos) -> Option<f64> {
        self.odds.at(at).filter(|_| matches!(self.cells[at], Cell::Closed(_)))
    }

    /// The same, where it is news: not for a right flag, nor for a cell like the rest.
    pub fn marked(&self, at: Pos) -> Option<f64> {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        let differs = |a, b| is_visibly_riskier(a, b) || is_visibly_riskier(b, a);
        self.at(at).filter(|&chance| match self.cells[at] {
            Cell::Closed(Mark::Flag) => chance != 1.0,
            _ => is_certain(chance) || self.rest.is_none_or(|rest| differs(chance, rest)),
        })
    }
}
