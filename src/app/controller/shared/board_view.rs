//! A board as it is shown.

use super::marks::Marks;
use super::odds::OddsView;
use crate::board::{Level, Pos};
use crate::game::gesture::Gesture;
use crate::game::{Cell, Game, Mark, Status};
use crate::record::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smiling,
    Surprised,
    Pained,
    Cool,
}

#[derive(Debug)]
pub struct BoardView<'a> {
    pub(crate) game: &'a Game,
    /// How the game stands, which `game` does not tell where it shows an earlier position.
    pub status: Status,
    /// A running game shows nothing while its clock stands.
    pub hidden: bool,
    pub(crate) held: Option<Gesture>,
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
    pub(crate) fn of(game: &'a Game) -> Self {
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
        let is_pressed = match self.held {
            Some(Gesture::Click(pressed)) => pressed == at,
            Some(Gesture::Chord(centre)) => centre.distance(at) <= 1,
            Some(Gesture::Mark(_)) | None => false,
        };
        is_pressed && self.cell(at).can_open()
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
