//! A position from elsewhere, with its odds and hints. Its mines are unknown, so nothing opens.

use std::sync::Arc;

use crate::app::controller::protocol::{AnalysisPosition, Cue, Input, Job, Now, Pending, Reply};
use crate::app::controller::shared::{
    Activity, ActivityView, AnalysisView, ClockView, Copyable, Cx, HintPager, Log, Marks, OddsView,
    Panel, Profile, Request, Table, typed_number,
};
use crate::board::{Clues, Level, Pos};
use crate::coach::HintKind;
use crate::formats::Position;
use crate::game::gesture::Gesture;
use crate::game::{Action, Game, Mark};
use crate::record::Record;
use crate::solver::{Odds, SolveError};

#[derive(Debug)]
enum OddsCount {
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
    Hint(Box<HintPager>),
}

#[derive(Debug)]
pub(crate) struct Analysis {
    table: Table,
    total: String,
    has_total: bool,
    count: OddsCount,
    shows_odds: bool,
    asked: Asked,
}

impl Analysis {
    pub fn new(AnalysisPosition { position, mines }: AnalysisPosition, cx: &mut Cx) -> Self {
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
            count: OddsCount::Working { _job: cx.compute(Job::Count(clues)) },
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
        if let OddsCount::Done(count) = &self.count { Some(count) } else { None }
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
            (Asked::Hint(hint_pager), _) => hint_pager.marks(self.table.game()),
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
            (Input::FollowHint | Input::FollowProvenHint, Asked::Hint(hint_pager))
                if hint_pager.is_told() =>
            {
                hint_pager.hint.kind == HintKind::Mine
            }
            (_, Asked::Hint(hint_pager)) => hint_pager.allows(input),
            (Input::Hint, _) => self.may_have_a_hint(),
            _ => false,
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        match (input, &mut self.asked) {
            (Input::MineTotal(total), _) => self.retype(total, cx),
            (Input::ToggleOdds, _) => self.shows_odds ^= true,
            (Input::Dismiss, Asked::Nothing | Asked::Risk(..)) => cx.out.request(Request::Back),
            (Input::Dismiss, _) => self.asked = Asked::Nothing,
            (input, _) if input.is_at_the_board() => {
                if let Some(gesture) = self.table.read(&input, None, cx) {
                    self.perform(gesture, cx);
                }
            }
            (Input::Lesson, Asked::Hint(hint_pager)) => cx.out.request(hint_pager.lesson()),
            (Input::FollowHint | Input::FollowProvenHint, Asked::Hint(hint_pager))
                if hint_pager.is_told() =>
            {
                for &at in &hint_pager.hint.mines {
                    self.table.apply(Action::Mark(at, Mark::Flag), 0, cx);
                }
                self.asked = Asked::Nothing;
            }
            (input, Asked::Hint(hint_pager)) => hint_pager.turn_page(&input, self.table.game()),
            _ => {
                let near = self.table.log().last_cell();
                self.seek(|clues, flags| Job::Hint { clues, flags, near }, cx);
            }
        }
    }

    fn answer(&mut self, reply: Reply, cx: &mut Cx) {
        match reply {
            Reply::Count(count) => self.count = OddsCount::Done(count),
            Reply::Hint(None) => self.asked = Asked::TooHard,
            Reply::Hint(Some(advice)) => {
                // Beside the odds there is nothing left to look for.
                self.asked = Asked::Hint(HintPager::new(*advice, self.shows_odds).into());
                cx.out.cue(Cue::Cut);
            }
            _ => {}
        }
    }

    fn wakeup(&self, _: Now, _: &Profile) -> Option<u64> {
        None
    }

    fn tick(&mut self, _: &mut Cx) {}

    fn view<'a>(&'a self, _: Now, profile: &'a Profile) -> ActivityView<'a> {
        let mut board = self.table.view(false, profile.settings());
        (board.marks, board.wants_odds) = (self.marks(), self.shows_odds);
        let is_telling = matches!(self.asked, Asked::Hint(_));
        let odds = self.odds().filter(|_| self.shows_odds && !is_telling);
        board.odds = odds.map(|odds| OddsView::new(odds, self.table.game().cells()));
        let panel = match &self.asked {
            Asked::Hint(hint_pager) => hint_pager.panel(),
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
        ActivityView { board, clock, panel, standing: None, race: None }
    }

    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        self.has_total.then_some(Copyable::Position(self.table.game()))
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        None
    }
}
