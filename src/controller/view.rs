//! What is on screen, as plain data.

use std::collections::HashSet;

use super::coaching::Coaching;
use super::{Aid, Awaited, Controller, Dialog, Ending, HintStep, Mode, Notice, Playback};
use crate::board::{Level, Pos};
use crate::coach::{Hint, HintKind, Reason, Verdict};
use crate::game::gesture::Gesture;
use crate::game::{Cell, Game, Mark, Status};
use crate::history::{Category, GameId, History};
use crate::record::{Point, Unranked};
use crate::solver::Odds;
use crate::store::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smiling,
    Surprised,
    Pained,
    Cool,
}

/// A mark of the coach on a cell. Each has a shape of its own, by which the sentences name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Ring,
    /// A number that proves a diamond which the player has not flagged.
    DashedRing,
    Dot,
    Tick,
    Cross,
    Diamond,
    Target,
}

#[derive(Debug)]
pub struct BoardView<'a> {
    game: &'a Game,
    /// A running game shows nothing while its clock stands.
    pub hidden: bool,
    held: Option<Gesture>,
    pub cursor: Option<Pos>,
    /// The first is the one to bring into view.
    pub signs: Vec<(Pos, Sign)>,
    pub odds: Option<&'a Odds>,
    /// A replay's pointer.
    pub pointer: Option<Point>,
}

impl BoardView<'_> {
    pub fn level(&self) -> Level {
        self.game.level()
    }

    pub fn cell(&self, at: Pos) -> Cell {
        if self.hidden { Cell::Closed(Mark::Blank) } else { self.game.cells()[at] }
    }

    pub fn is_sunk(&self, at: Pos) -> bool {
        let is_under_the_hand = match self.held {
            Some(Gesture::Click(pressed)) => pressed == at,
            Some(Gesture::Chord(centre)) => centre.distance(at) <= 1,
            Some(Gesture::Mark(_)) | None => false,
        };
        is_under_the_hand && self.cell(at).can_open()
    }

    pub fn mines_left(&self) -> i32 {
        self.game.mines_left()
    }

    pub fn face(&self) -> Face {
        match self.game.status() {
            Status::Won => Face::Cool,
            Status::Lost => Face::Pained,
            _ if self.held.is_some() => Face::Surprised,
            _ => Face::Smiling,
        }
    }
}

/// What the strip under the board shows.
#[derive(Debug)]
pub enum Panel<'a> {
    Status,
    Paused,
    Notice(&'a Notice),
    Dealing { progress: f32 },
    DealFailed,
    Confirm(Aid),
    FirstClick { is_safe: bool },
    Thinking,
    TooHard,
    Hint(&'a Hint, HintStep),
    Solving { next: Option<&'a Hint>, speed: u8 },
    Over(&'a Ending),
    Replay(&'a Playback),
}

impl Controller {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The entry to mark on the list of `category`: the one just won, or else the newest.
    pub fn latest_hero(&self, category: Category) -> Option<&GameId> {
        let heroes = self.history.heroes(category).into_iter();
        let is_ours = |id| Some(id) == self.latest_hero.as_ref();
        heroes.max_by_key(|&hero| (is_ours(&hero.id), hero.ended_at)).map(|hero| &hero.id)
    }

    /// The category of the game on the table.
    pub fn category(&self) -> Category {
        Category { level: self.session.game.level(), no_guess: self.session.no_guess }
    }

    pub fn status(&self) -> Status {
        self.session.status()
    }

    pub fn time_limit_s(&self) -> Option<u16> {
        self.session.time_limit_s
    }

    pub fn unranked(&self) -> Option<Unranked> {
        let by_flags = self.settings.win_by_flags && !self.session.status().is_over();
        self.session.unranked.or(by_flags.then_some(Unranked::WinByFlags))
    }

    pub fn has_known_start(&self) -> bool {
        self.session.known_start.is_some()
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused)
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watching { .. })
    }

    pub fn has_mines_on_screen(&self) -> bool {
        self.game_on_screen().layout().is_some()
    }

    pub fn clock_ms(&self) -> u32 {
        match &self.mode {
            Mode::Watching { playback, .. } => playback.time_ms,
            _ => self.session.time_ms(self.now),
        }
    }

    pub(super) fn game_on_screen(&self) -> &Game {
        match &self.mode {
            Mode::Watching { playback, .. } => &playback.game,
            _ => &self.session.game,
        }
    }

    pub fn board(&self) -> BoardView<'_> {
        let mut view = BoardView {
            game: self.game_on_screen(),
            hidden: false,
            held: None,
            cursor: self.cursor,
            signs: self.signs(),
            odds: self.odds.as_ref().and_then(|overlay| overlay.latest.as_ref()),
            pointer: None,
        };
        match &self.mode {
            Mode::Watching { playback, .. } => {
                view.cursor = None;
                view.held = playback.held_gesture();
                view.pointer = playback.pointer();
            }
            _ if self.session.status() == Status::Playing && !self.session.clock.is_running() => {
                view = BoardView { hidden: true, cursor: None, signs: vec![], odds: None, ..view };
            }
            Mode::Playing(_) => view.held = self.mouse.pending().map(|held| self.as_set_up(held)),
            Mode::Dealing(dealing) => view.held = Some(Gesture::Click(dealing.start)),
            Mode::Paused | Mode::Solving(_) | Mode::Over(_) => {}
        }
        view
    }

    /// A notice waits while the strip asks a question or gives the help that was asked for.
    pub(super) fn notice_shown(&self) -> Option<&Notice> {
        let strip_is_free = match &self.mode {
            Mode::Playing(coaching) => matches!(coaching, Coaching::Quiet),
            Mode::Dealing(dealing) => !dealing.is_noticed(self.now),
            Mode::Solving(_) => false,
            Mode::Watching { playback, .. } => !playback.confirming,
            Mode::Paused | Mode::Over(_) => true,
        };
        self.notices.front().filter(|_| strip_is_free)
    }

    pub fn panel(&self) -> Panel<'_> {
        if let Some(notice) = self.notice_shown() {
            return Panel::Notice(notice);
        }
        match &self.mode {
            Mode::Playing(Coaching::Quiet) => Panel::Status,
            Mode::Playing(Coaching::Confirming(aid)) => Panel::Confirm(*aid),
            Mode::Playing(Coaching::FirstClick) => {
                Panel::FirstClick { is_safe: !self.has_mines_on_screen() }
            }
            Mode::Playing(Coaching::Hint(Awaited::Working(_), _)) => Panel::Thinking,
            Mode::Playing(Coaching::Hint(Awaited::Ready(hint), step)) => Panel::Hint(hint, *step),
            Mode::Playing(Coaching::Hint(Awaited::TooHard, _) | Coaching::OddsTooHard) => {
                Panel::TooHard
            }
            Mode::Paused => Panel::Paused,
            Mode::Dealing(dealing) if dealing.has_failed() => Panel::DealFailed,
            Mode::Dealing(dealing) if dealing.is_noticed(self.now) => {
                Panel::Dealing { progress: dealing.progress }
            }
            Mode::Dealing(_) => Panel::Status,
            Mode::Solving(solving) => {
                Panel::Solving { next: solving.next.ready(), speed: solving.speed }
            }
            Mode::Over(ending) => Panel::Over(ending),
            Mode::Watching { playback, .. } => Panel::Replay(playback),
        }
    }

    fn signs(&self) -> Vec<(Pos, Sign)> {
        let hint_signs = |hint, step| hint_signs(hint, step, self.game_on_screen());
        let verdict_signs = |verdict| verdict_signs(verdict, self.game_on_screen());
        let signs = match &self.mode {
            Mode::Playing(Coaching::Hint(hint, step)) => hint.ready().map(|h| hint_signs(h, *step)),
            Mode::Playing(_) if self.session.status() == Status::Ready => {
                self.session.known_start.map(|at| vec![(at, Sign::Tick)])
            }
            Mode::Solving(solving) => solving.next.ready().map(|h| hint_signs(h, HintStep::Why)),
            Mode::Over(ending) if ending.shows_why => {
                ending.proof().map(|proof| hint_signs(proof, HintStep::Why))
            }
            Mode::Over(ending) => ending.verdict.ready().map(verdict_signs),
            Mode::Watching { playback, .. } if playback.is_at_end() => {
                playback.review.ready().map(|review| verdict_signs(&review.verdict))
            }
            Mode::Watching { playback, .. } => {
                playback.missed_safe_cell().map(|at| vec![(at, Sign::Tick)])
            }
            _ => None,
        };
        signs.unwrap_or_default()
    }
}

/// Whether two risks differ once they are shown in whole percent.
pub fn is_visibly_riskier(risk: f64, other: f64) -> bool {
    (risk * 100.0).round() > (other * 100.0).round()
}

fn hint_signs(hint: &Hint, step: HintStep, game: &Game) -> Vec<(Pos, Sign)> {
    if hint.kind == HintKind::Guess {
        return vec![(hint.cell, Sign::Target)];
    }
    let is_news = |mine: &&Pos| game.cells()[**mine] != Cell::Closed(Mark::Flag);
    let mut witnesses = hint.because.clone();
    let unflagged: HashSet<Pos> = hint.known_mines.iter().filter(is_news).copied().collect();
    let size = game.level().size();
    witnesses.retain(|&number| {
        size.neighbours(number).any(|near| unflagged.contains(&near))
            && !hint.numbers.contains(&number)
    });
    // Two numbers of one sentence may be equal, so the one that it concludes about gets a frame.
    let (mut ringed, mut framed) = (hint.numbers.clone(), Vec::new());
    match hint.reason {
        Reason::Subset { .. } | Reason::Overlap { .. } | Reason::Surplus { .. } => {
            framed.extend(ringed.pop());
        }
        Reason::Relay { .. } => framed.push(ringed.remove(0)),
        _ => {}
    }
    let groups: &[(&[Pos], Sign)] = match step {
        HintStep::Where if hint.numbers.is_empty() => &[(&hint.known_mines, Sign::Diamond)],
        HintStep::Where => &[(&hint.numbers, Sign::Ring)],
        HintStep::Why => &[
            (&hint.safe, Sign::Tick),
            (&hint.mines, Sign::Cross),
            (&ringed, Sign::Ring),
            (&framed, Sign::Target),
            (&hint.shared, Sign::Dot),
            (&hint.known_mines, Sign::Diamond),
            (&witnesses, Sign::DashedRing),
        ],
    };
    groups.iter().flat_map(|&(cells, sign)| cells.iter().map(move |&at| (at, sign))).collect()
}

fn verdict_signs(verdict: &Verdict, game: &Game) -> Vec<(Pos, Sign)> {
    match *verdict {
        Verdict::KnownMine { ref proof, .. } => {
            proof.as_ref().map(|proof| hint_signs(proof, HintStep::Where, game)).unwrap_or_default()
        }
        Verdict::WrongFlag { number, flag, mine } => {
            vec![(number, Sign::Ring), (flag, Sign::Target), (mine, Sign::Diamond)]
        }
        Verdict::NeedlessGuess { safe_cell, .. } => vec![(safe_cell, Sign::Tick)],
        Verdict::ForcedGuess { risk, least_risk, safest, unavoidable: false, .. }
            if is_visibly_riskier(risk, least_risk) =>
        {
            vec![(safest, Sign::Target)]
        }
        _ => Vec::new(),
    }
}
