//! What is on screen, as plain data. It is all that the adapter sees.

use jiff::civil::Date;

use super::{
    Aid, AnalysisView, Controller, Copyable, Counters, DealFailure, Dialog, Input, LastGame, Marks,
    Notice, OddsView, Playback, Profile, RaceView, Telling, Tip, TrainingView,
};
use crate::app::history::Category;
use crate::board::{Level, Pos};
use crate::coach::Hint;
use crate::game::gesture::Gesture;
use crate::game::{Cell, Game, Mark, Status};
use crate::record::{DailyTry, Point, Unranked};

pub struct Scene<'a> {
    pub board: BoardView<'a>,
    pub clock: ClockView,
    pub panel: Panel<'a>,
    /// `None` unless the player's own game is on screen.
    pub standing: Option<Standing>,
    pub race: Option<RaceView<'a>>,
    /// The level in play, whatever covers it.
    pub category: Category,
    pub training: Option<TrainingView<'a>>,
    pub dialog: Option<&'a Dialog>,
    pub profile: &'a Profile,
    pub can: Can<'a>,
}

impl Scene<'_> {
    /// Worked out only when asked for, so that they cost nothing while they are not shown.
    pub fn counters(&self) -> Option<Counters> {
        let Can(controller) = self.can;
        controller.on_top().counters(controller.now)
    }

    pub fn shows_a_replay(&self) -> bool {
        self.can.0.fronts.shows_a_replay()
    }

    pub fn copyable(&self) -> Option<Copyable<'_>> {
        self.can.0.on_top().copyable(self.profile)
    }
}

/// An activity's part of the scene.
pub(super) struct View<'a> {
    pub board: BoardView<'a>,
    pub clock: ClockView,
    pub panel: Panel<'a>,
    pub standing: Option<Standing>,
    pub race: Option<RaceView<'a>>,
}

/// What is allowed, by the very guard that every input passes.
#[derive(Clone, Copy)]
pub struct Can<'a>(pub(super) &'a Controller);

impl Can<'_> {
    pub fn allows(self, input: &Input) -> bool {
        self.0.allows(input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub elapsed_ms: u32,
    /// What a time limit leaves.
    pub left_ms: Option<u32>,
}

/// The terms on which the player's game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub unranked: Option<Unranked>,
    pub time_limit_s: Option<u16>,
    pub clicks: u32,
    pub is_paused: bool,
    pub is_solving: bool,
    /// Of a daily board, at whichever try.
    pub day: Option<Date>,
    pub daily: Option<DailyTry>,
    /// Only while a game runs under the fair or the strict rules.
    pub guess: Option<Guess>,
    pub rescues: usize,
    pub was_just_rescued: bool,
}

/// How a guess would stand now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Counting,
    /// No cell can be proved safe.
    Due,
    Needless,
    TooHard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smiling,
    Surprised,
    Pained,
    Cool,
}

#[derive(Debug)]
pub struct BoardView<'a> {
    pub(super) game: &'a Game,
    /// How the game stands, which `game` does not tell where it shows an earlier position.
    pub status: Status,
    /// A running game shows nothing while its clock stands.
    pub hidden: bool,
    pub(super) held: Option<Gesture>,
    pub cursor: Option<Pos>,
    pub marks: Marks,
    /// Closed cells that are found safe in a puzzle.
    pub ticked: &'a [Pos],
    /// The guesses that the rules have rescued.
    pub rescued: Vec<Pos>,
    pub wants_odds: bool,
    pub odds: Option<OddsView<'a>>,
    /// A replay's pointer comes last, after the places that it has just passed.
    pub trail: Vec<Point>,
}

impl<'a> BoardView<'a> {
    /// The bare board.
    pub(super) fn of(game: &'a Game) -> Self {
        Self {
            game,
            status: game.status(),
            hidden: false,
            held: None,
            cursor: None,
            marks: Marks::default(),
            ticked: &[],
            rescued: Vec::new(),
            wants_odds: false,
            odds: None,
            trail: Vec::new(),
        }
    }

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
        match self.status {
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
    Ready {
        tip: Option<Tip>,
        has_known_start: bool,
    },
    Running {
        tip: Option<Tip>,
    },
    Odds,
    Paused,
    Notice(&'a Notice),
    Dealing {
        progress: f32,
    },
    DealFailed(DealFailure),
    Confirm(Aid),
    ConfirmAnalysis,
    /// Another game would use up the first try at a daily board.
    ConfirmForfeit,
    /// The rules cannot judge the click that was just made, so it has not been played.
    Uncounted,
    FirstClick {
        is_safe: bool,
        has_known_start: bool,
    },
    Thinking,
    TooHard,
    Where(&'a Hint),
    Why(&'a Hint, &'a Telling),
    Solving {
        next: Option<&'a Telling>,
        speed: u8,
    },
    /// The rank is the place on the hero list, from 1.
    Over {
        game: &'a LastGame,
        rank: Option<usize>,
    },
    Proof(&'a Telling),
    /// The odds before the fatal move.
    Hindsight,
    Replay(&'a Playback),
    /// [`Scene::training`] tells the rest.
    Training,
    Analysis(AnalysisView<'a>),
    /// This input would play the replay's board, and so end the game that waits.
    ConfirmLeaving(&'a Input),
}

impl Panel<'_> {
    /// A notice waits while the strip asks a question or gives the help that was asked for.
    pub(super) fn gives_way(&self) -> bool {
        use Panel::*;
        matches!(self, Ready { .. } | Running { .. } | Odds | Paused | Over { .. } | Replay(_))
            || matches!(self, Training | Analysis(_))
    }
}
