//! A position from elsewhere, with its odds and hints. Its mines are unknown, so nothing opens.

use std::sync::Arc;

use super::activity::{Activity, Cx, Go};
use super::advising::Advising;
use super::dialog::typed_number;
use super::effect::Pending;
use super::scene::View;
use super::table::{Log, Table};
use super::{ClockView, Copyable, Cue, Input, Job, Marks, Now, OddsView, Panel, Profile, Reply};
use crate::board::{Clues, Level, Pos};
use crate::coach::HintKind;
use crate::formats::Position;
use crate::game::gesture::Gesture;
use crate::game::{Action, Game, Mark};
use crate::record::Record;
use crate::solver::{Odds, SolveError};

/// A position to analyse.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub position: Position,
    /// Not every notation states it.
    pub mines: Option<usize>,
}

impl Study {
    /// Whether it shares open cells with `game`, and agrees on them all. The mines have no say, or
    /// the answer would give them away.
    pub(super) fn could_be_of(&self, game: &Game) -> bool {
        let (theirs, clues) = (&self.position.numbers, game.clues());
        let cells = theirs.values().iter().zip(clues.numbers().values());
        let mut shared = cells.filter_map(|(a, b)| a.zip(*b)).peekable();
        theirs.size() == clues.size() && shared.peek().is_some() && shared.all(|(a, b)| a == b)
    }
}

#[derive(Debug)]
pub struct AnalysisView<'a> {
    /// The field, as typed.
    pub total: &'a str,
    /// Every closed cell is a mine.
    pub is_cleared: bool,
    /// `None` while it is being counted.
    pub count: Option<&'a Result<Odds, SolveError>>,
    /// That of the uncertain cell that was clicked.
    pub asked_risk: Option<f64>,
}

#[derive(Debug)]
enum Count {
    Working { _job: Pending },
    Done(Result<Odds, SolveError>),
}

#[derive(Debug, Default)]
enum Asked {
    #[default]
    Nothing,
    Risk(Pos, f64),
    Seeking {
        _job: Pending,
    },
    TooHard,
    Advice(Box<Advising>),
}

#[derive(Debug)]
pub(super) struct Analysis {
    table: Table,
    total: String,
    has_total: bool,
    count: Count,
    shows_odds: bool,
    asked: Asked,
}

impl Analysis {
    pub fn new(Study { position, mines }: Study, cx: &mut Cx) -> Self {
        Self::of(&position, mines.map(|mines| mines.to_string()).unwrap_or_default(), cx)
    }

    fn of(Position { numbers, flags, .. }: &Position, total: String, cx: &mut Cx) -> Self {
        let size = numbers.size();
        let mines = typed_number(&total, 0..=size.cells() - 1).ok();
        // Without a total the counter reads 0.
        let shown = mines.unwrap_or(flags.len().min(size.cells() - 1));
        let mut game = Game::showing(Level::new(size, shown).expect("a cell is safe"), numbers);
        flags.iter().for_each(|&at| _ = game.apply(Action::Mark(at, Mark::Flag)));
        // Asked with a total that cannot be, the solver tells which can.
        let clues = Clues::new(numbers.clone(), mines.unwrap_or(size.cells() + 1));
        Self {
            table: Table::new(Log::at(game)),
            total,
            has_total: mines.is_some(),
            count: Count::Working { _job: cx.compute(Job::Count(clues)) },
            shows_odds: true,
            asked: Asked::Nothing,
        }
    }

    fn retype(&mut self, total: String, cx: &mut Cx) {
        let game = self.table.game();
        let (numbers, flags) = (game.clues().numbers().clone(), game.flags().collect());
        let position = Position { numbers, flags, line: 1 };
        *self = Self { shows_odds: self.shows_odds, ..Self::of(&position, total, cx) };
    }

    fn count(&self) -> Option<&Result<Odds, SolveError>> {
        if let Count::Done(count) = &self.count { Some(count) } else { None }
    }

    fn odds(&self) -> Option<&Odds> {
        self.count()?.as_ref().ok()
    }

    /// Simple proofs need no count, so a position that is too hard may still have a hint.
    fn may_have_a_hint(&self) -> bool {
        let is_possible = matches!(self.count(), Some(Ok(_) | Err(SolveError::TooHard)));
        self.has_total && is_possible && !self.is_cleared()
    }

    fn is_cleared(&self) -> bool {
        self.odds().is_some_and(|odds| odds.grid().values().iter().flatten().all(|&it| it == 1.0))
    }

    fn perform(&mut self, gesture: Gesture, cx: &mut Cx) {
        match self.table.action(gesture, cx.profile.settings()) {
            Some(action @ Action::Mark(..)) => {
                self.table.apply(action, 0, cx);
                self.asked = Asked::Nothing;
            }
            Some(Action::Open(cell)) => match self.odds().and_then(|odds| odds.at(cell)) {
                Some(risk) if risk > 0.0 && risk < 1.0 => self.asked = Asked::Risk(cell, risk),
                Some(_) => self.seek(|clues, flags| Job::Explain { clues, flags, cell }, cx),
                None => self.asked = Asked::Nothing,
            },
            _ => self.asked = Asked::Nothing,
        }
    }

    fn seek(&mut self, job: impl FnOnce(Clues, Vec<Pos>) -> Job, cx: &mut Cx) {
        let game = self.table.game();
        self.asked = Asked::Seeking { _job: cx.compute(job(game.clues(), game.flags().collect())) };
    }

    fn marks(&self) -> Marks {
        match (&self.asked, self.count()) {
            (Asked::Advice(advising), _) => advising.marks(self.table.game()),
            (&Asked::Risk(at, risk), _) => Marks::frame(at, risk),
            (_, Some(&Err(SolveError::Contradiction(at)))) => Marks::outlines(&[at]),
            _ => Marks::default(),
        }
    }
}

impl Activity for Analysis {
    fn allows(&self, input: &Input, _: &Profile) -> bool {
        match (input, &self.asked) {
            (Input::MineTotal(_), _) => true,
            (Input::ToggleOdds, _) => self.odds().is_some(),
            (input, _) if input.is_at_the_board() => true,
            // Only a flag can be played here.
            (Input::Hint | Input::FollowHint, Asked::Advice(advising)) if advising.is_told() => {
                advising.hint.kind == HintKind::Mine
            }
            (_, Asked::Advice(advising)) => advising.allows(input),
            (Input::Hint, _) => self.may_have_a_hint(),
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (input, &mut self.asked) {
            (Input::MineTotal(total), _) => self.retype(total, cx),
            (Input::ToggleOdds, _) => self.shows_odds ^= true,
            (Input::Dismiss, Asked::Nothing | Asked::Risk(..)) => cx.out.go(Go::Back),
            (Input::Dismiss, _) => self.asked = Asked::Nothing,
            (input, _) if input.is_at_the_board() => {
                if let Some(gesture) = self.table.read(&input, None, cx) {
                    self.perform(gesture, cx);
                }
            }
            (Input::Lesson, Asked::Advice(advising)) => cx.out.go(advising.lesson()),
            (Input::Hint | Input::FollowHint, Asked::Advice(advising)) if advising.is_told() => {
                for &at in &advising.hint.mines {
                    self.table.apply(Action::Mark(at, Mark::Flag), 0, cx);
                }
                self.asked = Asked::Nothing;
            }
            (input, Asked::Advice(advising)) => advising.turn_page(&input, self.table.game()),
            _ => {
                let near = self.table.log().last_cell();
                self.seek(|clues, flags| Job::Hint { clues, flags, near }, cx);
            }
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        match reply {
            Reply::Count(count) => self.count = Count::Done(count),
            Reply::Advice(None) => self.asked = Asked::TooHard,
            Reply::Advice(Some(advice)) => {
                // Beside the odds there is nothing left to look for.
                self.asked = Asked::Advice(Advising::new(*advice, self.shows_odds).into());
                cx.out.cue(Cue::Cut);
            }
            _ => {}
        }
    }

    fn wakeup(&self, _: Now, _: &Profile) -> Option<u64> {
        None
    }

    fn tick(&mut self, _: &mut Cx) {}

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> View<'a> {
        let mut board = self.table.view(false, profile.settings());
        (board.marks, board.wants_odds) = (self.marks(), self.shows_odds);
        let is_telling = matches!(self.asked, Asked::Advice(_));
        let odds = self.odds().filter(|_| self.shows_odds && !is_telling);
        board.odds = odds.map(|odds| OddsView::new(odds, self.table.game().cells()));
        let panel = match &self.asked {
            Asked::Advice(advising) => advising.panel(),
            Asked::Seeking { .. } => Panel::Thinking,
            Asked::TooHard => Panel::TooHard,
            asked => Panel::Analysis(AnalysisView {
                total: &self.total,
                is_cleared: self.is_cleared(),
                count: self.count(),
                asked_risk: if let Asked::Risk(_, risk) = *asked { Some(risk) } else { None },
            }),
        };
        let clock = ClockView { elapsed_ms: 0, left_ms: None };
        View { board, clock, panel, standing: None, race: None }
    }

    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        self.has_total.then_some(Copyable::Position(self.table.game()))
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        None
    }
}
