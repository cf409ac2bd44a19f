//! One exercise that the player works on. The judge stands between reading a click and playing it.

use super::walkthrough::{Walkthrough, marks_of_click};
use crate::app::controller::protocol::{Cue, Exercise, Input, PlayedMove};
use crate::app::controller::shared::{BoardView, Cx, Log, Marks, Sign, Table, Weight};
use crate::app::report::MomentKind;
use crate::app::store::Settings;
use crate::app::training::{Attempt, Feedback, Miss, Puzzle, PuzzleSpec, PuzzleTask};
use crate::board::Pos;
use crate::coach::story::{Story, Tone};
use crate::deduce::Theme;
use crate::game::{Action, Cell, Game, Layout, Mark};

#[derive(Debug)]
pub enum PuzzlePhase {
    Seeking,
    /// Where to look, and for what.
    Nudged {
        theme: Theme,
        marks: Marks,
    },
    /// The board is one that fits every number, and on which the click loses.
    Refuted {
        miss: Miss,
        board: Option<Box<Game>>,
    },
    Walking(Walkthrough),
    Done,
}

#[derive(Debug)]
pub struct PuzzleSession {
    pub(super) attempt: Attempt,
    pub(super) table: Table,
    pub(super) spec: Option<PuzzleSpec>,
    stories: Vec<Story>,
    played_move: Option<PlayedMove>,
    phase: PuzzlePhase,
    /// The player let the last of it be shown.
    was_shown: bool,
    /// An example has no button to try again. Elsewhere a click must not end an explanation.
    retries_at_a_click: bool,
}

impl PuzzleSession {
    pub(super) fn new(Exercise { puzzle, stories, played_move, spec }: Exercise) -> Self {
        let mut table = Table::new(Log::at(puzzle.game().clone()));
        if let Some(played) = &played_move {
            table.draw_attention_to(played.cell);
        }
        let attempt = Attempt::new(puzzle);
        Self {
            attempt,
            table,
            spec,
            stories,
            played_move,
            phase: PuzzlePhase::Seeking,
            was_shown: false,
            retries_at_a_click: false,
        }
    }

    pub(super) fn of_example(example: Puzzle) -> Self {
        Self { retries_at_a_click: true, ..Self::new(Exercise::bare(example)) }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn phase(&self) -> &PuzzlePhase {
        &self.phase
    }

    pub fn played_move(&self) -> Option<&PlayedMove> {
        self.played_move.as_ref()
    }

    pub fn was_shown(&self) -> bool {
        self.was_shown
    }

    /// Whether a click on the board is a claim.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.phase, PuzzlePhase::Seeking | PuzzlePhase::Nudged { .. })
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.phase, PuzzlePhase::Done)
    }

    pub(super) fn allows(&self, input: &Input) -> bool {
        match (input, &self.phase) {
            (input, _) if input.is_at_the_board() => true,
            (Input::GoOn | Input::Proceed, _) => !self.is_open(),
            (Input::Skip, PuzzlePhase::Walking(walk)) => !walk.is_at_its_end(),
            (_, PuzzlePhase::Walking(walk)) => walk.allows(input),
            (Input::ShowWhy, _) | (Input::Hint, PuzzlePhase::Seeking) => true,
            _ => false,
        }
    }

    pub(super) fn handle(&mut self, input: &Input, cx: &mut Cx) {
        match (input, &mut self.phase) {
            (input, _) if input.is_at_the_board() => return self.at_the_board(input, cx),
            (Input::Dismiss, _) => self.resume(),
            (Input::Skip, _) => self.finish(),
            (Input::GoOn, PuzzlePhase::Walking(walk)) if walk.is_at_its_end() => self.finish(),
            (Input::GoOn, PuzzlePhase::Walking(walk)) => walk.handle(&Input::NextPage),
            (_, PuzzlePhase::Walking(walk)) => walk.handle(input),
            (Input::Hint, _) => self.nudge(),
            _ => self.explain(),
        }
        cx.out.cue(Cue::Cut);
    }

    fn at_the_board(&mut self, input: &Input, cx: &mut Cx) {
        // Enter also steps through an explanation, and one too many must not answer the next puzzle.
        if *input == Input::OpenAtCursor && !self.table.has_keyed_cell(cx.profile.settings()) {
            return;
        }
        let Some(gesture) = self.table.read(input, None, cx) else { return };
        if !self.is_open() {
            // The board on screen is not the one to play on.
            if self.retries_at_a_click {
                self.table.ignore_double_click(cx.now.ms);
                self.resume();
            }
            return;
        }
        let Some(action) = self.table.action(gesture, cx.profile.settings()) else { return };
        match self.attempt.play(action) {
            Feedback::Ignored => {}
            Feedback::Miss(miss) => {
                cx.out.cue(Cue::Answered { is_right: false });
                let board = match &miss {
                    Miss::Unproven { cell, flagged, layout: Some(layout), .. } => {
                        Some(Box::new(lost_on(layout, self.attempt.board(), *cell, *flagged)))
                    }
                    _ => None,
                };
                // The second half of a double click must not sweep the answer away.
                self.table.ignore_double_click(cx.now.ms);
                self.phase = PuzzlePhase::Refuted { miss, board };
            }
            Feedback::Right | Feedback::Solved => {
                if self.task() == PuzzleTask::Clear || matches!(action, Action::Mark(..)) {
                    self.table.apply(action, 0, cx);
                } else if let Some(from) = action.cell() {
                    cx.out.cue(Cue::Opened { from, cells: Vec::new() });
                }
                if self.attempt.is_solved() {
                    cx.out.cue(Cue::Answered { is_right: true });
                }
                self.resume();
            }
        }
    }

    fn resume(&mut self) {
        self.phase =
            if self.attempt.is_solved() { PuzzlePhase::Done } else { PuzzlePhase::Seeking };
    }

    fn task(&self) -> PuzzleTask {
        self.attempt.puzzle().task()
    }

    fn nudge(&mut self) {
        let Some(click) = self.attempt.hint() else { return };
        let (puzzle, game) = (self.attempt.puzzle(), self.attempt.board());
        let story = self.untold().next().filter(|_| !puzzle.task().is_a_guess());
        let numbers: Vec<Pos> = match story {
            Some(story) => story.pages.iter().flat_map(|it| &it.numbers).map(|it| it.at).collect(),
            None => {
                let around =
                    click.cell().into_iter().flat_map(|at| game.level().size().neighbours(at));
                around.filter(|&at| matches!(game.cells()[at], Cell::Open(_))).take(1).collect()
            }
        };
        let marks = match puzzle.task() {
            PuzzleTask::Clear => marks_of_click(click, game),
            _ => Marks::around(&numbers, game.level().size()),
        };
        self.phase =
            PuzzlePhase::Nudged { theme: story.map_or(puzzle.theme(), |it| it.theme), marks };
    }

    /// The stories that prove something which the player has not found.
    fn untold(&self) -> impl Iterator<Item = &Story> {
        let is_left =
            |at: &Pos| self.attempt.cells()[*at].can_open() && !self.attempt.ticked().contains(at);
        self.stories
            .iter()
            .filter(move |it| self.task() != PuzzleTask::FindAll || it.proven().any(is_left))
    }

    /// Walks through what is left, or through all of it once it is solved.
    fn explain(&mut self) {
        let rest = self.attempt.give_up();
        let (puzzle, board) = (self.attempt.puzzle(), self.attempt.board());
        let walk = match (puzzle.task(), self.attempt.is_solved()) {
            (PuzzleTask::Clear, true) => {
                Walkthrough::through_clicks(puzzle.game(), puzzle.clicks())
            }
            (PuzzleTask::Clear, false) => Walkthrough::through_clicks(board, &rest),
            (_, true) => Walkthrough::through_stories(puzzle.game(), &[], &self.stories),
            (_, false) => Walkthrough::through_stories(board, self.attempt.ticked(), self.untold()),
        };
        if walk.is_empty() { self.finish() } else { self.phase = PuzzlePhase::Walking(walk) }
    }

    fn finish(&mut self) {
        for click in self.attempt.give_up() {
            self.was_shown = true;
            self.attempt.play(click);
        }
        self.table = Table::new(Log::at(self.attempt.board().clone()));
        self.phase = PuzzlePhase::Done;
    }

    pub(super) fn board(&self, settings: &Settings) -> BoardView<'_> {
        let puzzle = self.attempt.puzzle();
        let mut view = self.table.view(self.is_open(), settings);
        // A tick says "safe", which a guess is not.
        view.ticked = if puzzle.task().is_a_guess() { &[] } else { self.attempt.ticked() };
        let framed = |cells: &[Pos], tone| -> Vec<_> {
            let risk = |at| puzzle.odds().at(at).unwrap_or_default();
            cells.iter().map(|&at| (at, Sign::Frame { tone, risk: risk(at) })).collect()
        };
        match &self.phase {
            PuzzlePhase::Walking(walk) => return BoardView { cursor: view.cursor, ..walk.board() },
            PuzzlePhase::Nudged { marks, .. } => view.marks = marks.clone(),
            PuzzlePhase::Refuted { board: Some(board), .. } => view.game = board,
            PuzzlePhase::Refuted {
                miss: Miss::Riskier { cell, .. } | Miss::CanWait { cell, .. },
                ..
            } => {
                let (best, own) = (puzzle.to_open(), [*cell]);
                view.marks.signs = [framed(&own, Tone::Second), framed(best, Tone::First)].concat();
            }
            PuzzlePhase::Done if puzzle.task().is_a_guess() => {
                view.marks.signs = framed(puzzle.to_open(), Tone::First);
            }
            _ if puzzle.task() == PuzzleTask::Clear => {}
            _ => {
                let found = puzzle.to_flag().iter().filter(|&&at| !view.cell(at).can_open());
                view.marks.signs = found.map(|&at| (at, Sign::Flag(Weight::News))).collect();
            }
        }
        // After a pause the move was right, and would give the answer away.
        let played = self.played_move.iter().filter(|it| it.kind != MomentKind::Pause);
        if matches!(self.phase, PuzzlePhase::Seeking) {
            view.marks.signs.extend(played.flat_map(|it| framed(&[it.cell], Tone::Fourth)));
        }
        view
    }
}

/// `position` with the mines of `layout`, lost by opening `cell` or by trusting a flag on it.
fn lost_on(layout: &Layout, position: &Game, cell: Pos, flagged: bool) -> Game {
    let mut game = Game::new(layout.clone());
    position.flags().for_each(|at| _ = game.apply(Action::Mark(at, Mark::Flag)));
    let open = position.cells().iter().filter(|(_, shown)| matches!(shown, Cell::Open(_)));
    open.for_each(|(at, _)| _ = game.apply(Action::Open(at)));
    if flagged {
        game.apply(Action::Mark(cell, Mark::Flag));
        game.apply(Action::TimeOut);
    } else {
        game.apply(Action::Open(cell));
    }
    game
}
