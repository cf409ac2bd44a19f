//! A look back at the position before a fatal move: its proof, and its odds.

use std::sync::Arc;

use super::board_view::BoardView;
use super::context::Cx;
use super::copyable::Copyable;
use super::odds::OddsOverlay;
use super::panel::Panel;
use super::request::{Request, TrainingEntry};
use super::story_pager::StoryPager;
use crate::app::controller::protocol::{Cue, Input};
use crate::coach::Judgement;
use crate::deduce::Theme;
use crate::game::{Game, Status};
use crate::record::{Point, Record};
use crate::solver::Odds;

#[derive(Debug)]
struct BeforeLoss {
    game: Game,
    clicked: Option<Point>,
}

#[derive(Debug, Default)]
pub(crate) struct LossReview {
    /// Replayed when it is first asked for.
    before: Option<BeforeLoss>,
    pager: Option<StoryPager>,
    odds: OddsOverlay,
}

impl LossReview {
    pub fn is_open(&self) -> bool {
        self.pager.is_some() || self.odds.is_on()
    }

    pub fn has_proof_open(&self) -> bool {
        self.pager.is_some()
    }

    pub fn allows(&self, input: &Input, judgement: Option<&Judgement>) -> bool {
        let Some(judgement) = judgement.filter(|it| it.fatal_move.is_some()) else { return false };
        match input {
            Input::ShowWhy => judgement.story.is_some(),
            Input::ToggleOdds | Input::Practise => true,
            Input::Lesson => self.pager.is_some(),
            _ => self.pager.as_ref().is_some_and(|pager| pager.allows(input)),
        }
    }

    pub fn handle(
        &mut self,
        input: &Input,
        record: &Arc<Record>,
        judgement: &Judgement,
        cx: &mut Cx,
    ) {
        let Some(fatal) = judgement.fatal_move else { return };
        let before = self.before.get_or_insert_with(|| BeforeLoss {
            game: record.game_after(fatal),
            clicked: record.moves[fatal].action.cell().map(beside_the_centre),
        });
        match (input, &mut self.pager) {
            (Input::ToggleOdds, _) => self.odds.toggle(&before.game, cx),
            (Input::Lesson, Some(pager)) => cx.out.request(pager.lesson()),
            (Input::Practise, _) => cx.out.request(Request::Train(TrainingEntry::Moves {
                record: record.clone(),
                moves: if judgement.had_to_guess { Vec::new() } else { vec![fatal] },
                instead: Some(judgement.theme().unwrap_or(Theme::BestGuess)),
            })),
            (Input::ShowWhy, None) => self.pager = judgement.story.clone().map(StoryPager::new),
            (Input::ShowWhy, Some(_)) => self.pager = None,
            (_, Some(pager)) => pager.handle(input, &before.game),
            (_, None) => {}
        }
        cx.out.cue(Cue::Cut);
    }

    pub fn odds_found(&mut self, odds: Option<Odds>) {
        self.odds.found(odds);
    }

    /// The proof goes first, then the odds.
    pub fn dismiss(&mut self) {
        if self.pager.take().is_none() {
            self.odds = OddsOverlay::default();
        }
    }

    /// The position while it is on screen, and else the board of `record`.
    pub fn copyable<'a>(&'a self, record: &'a Record) -> Copyable<'a> {
        match self.before.as_ref().filter(|_| self.is_open()) {
            Some(before) => Copyable::Position(&before.game),
            None => Copyable::Board(&record.layout, record.first_opening()),
        }
    }

    /// What to show in place of the lost board, while the review is open.
    pub fn view(&self) -> Option<(BoardView<'_>, Panel<'_>)> {
        let before = self.before.as_ref().filter(|_| self.is_open())?;
        let board = BoardView {
            status: Status::Lost,
            marks: self.pager.as_ref().map(StoryPager::marks).unwrap_or_default(),
            wants_odds: self.odds.is_on(),
            odds: self.odds.view(&before.game),
            trail: before.clicked.into_iter().collect(),
            ..BoardView::of(&before.game)
        };
        let panel = match &self.pager {
            Some(pager) => Panel::Proof(pager),
            None if self.odds.is_too_hard() => Panel::TooHard,
            None => Panel::Hindsight,
        };
        Some((board, panel))
    }
}

/// A pointer there leaves the cell's sign in sight.
fn beside_the_centre(at: crate::board::Pos) -> Point {
    let Point { x, y } = Point::centre_of(at);
    Point { x: x + Point::PER_CELL / 4, y: y + Point::PER_CELL / 4 }
}
