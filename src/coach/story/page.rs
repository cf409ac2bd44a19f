//! What one page of a story draws while the rest of the board is dimmed.

use super::Sentence;
use crate::board::Pos;
use crate::deduce::in_order;

/// One sentence and its marks. Every list of cells is in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub sentence: Sentence,
    /// Ticks: the cells that this page proves safe.
    pub safe: Vec<Pos>,
    /// Flags: the mines that this page proves.
    pub mines: Vec<Pos>,
    /// They share no cell.
    pub areas: Vec<Area>,
    pub numbers: Vec<CitedNumber>,
    /// Dots: the other undecided cells beside `numbers`, which may hold their mines too.
    pub spare: Vec<Pos>,
    /// Quiet flags: mines beside `numbers` that the story takes as known.
    /// [`Story::of_known_mines`](super::Story::of_known_mines) tells why they are.
    pub known_mines: Vec<Pos>,
    /// Quiet flags: mines that earlier pages proved and this one leans on.
    pub earlier_mines: Vec<Pos>,
    /// Quiet ticks: the same for safe cells.
    pub earlier_safe: Vec<Pos>,
    /// What is only supposed, the latest last. If there is any, all that the page shows is "what
    /// if" and must not look like advice.
    pub supposed: Vec<Supposition>,
    /// Only for a guess: the cell to try, then the safest if that is another.
    pub framed: Vec<GuessCell>,
}

impl Page {
    pub(super) fn bare(sentence: Sentence) -> Self {
        Self {
            sentence,
            safe: Vec::new(),
            mines: Vec::new(),
            areas: Vec::new(),
            numbers: Vec::new(),
            spare: Vec::new(),
            known_mines: Vec::new(),
            earlier_mines: Vec::new(),
            earlier_safe: Vec::new(),
            supposed: Vec::new(),
            framed: Vec::new(),
        }
    }

    /// How many of the dots touch `number`.
    pub fn spare_beside(&self, number: CitedNumber) -> usize {
        self.spare.iter().filter(|at| at.distance(number.at) == 1).count()
    }

    /// Every cell that stays bright, each once.
    pub fn lit(&self) -> Vec<Pos> {
        let signs = [
            &self.safe,
            &self.mines,
            &self.known_mines,
            &self.earlier_mines,
            &self.earlier_safe,
            &self.spare,
        ];
        let cells = signs.into_iter().chain(self.areas.iter().map(|area| &area.cells));
        in_order(
            (cells.flatten().copied())
                .chain(self.numbers.iter().map(|number| number.at))
                .chain(self.supposed.iter().map(|supposed| supposed.at))
                .chain(self.framed.iter().map(|gamble| gamble.at)),
        )
    }
}

/// A colour and a shape. A sign shares the colour with its word in the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    First,
    Second,
    Third,
    Fourth,
}

impl Tone {
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];
}

/// How a count of mines is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exactly,
    AtMost,
    AtLeast,
}

/// The mines in an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub bound: Bound,
    pub mines: u16,
}

/// Undecided cells that hold a count of mines between them. They need not touch each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub cells: Vec<Pos>,
    pub holds: Amount,
    pub tone: Tone,
    /// The number that the count comes from, whose tone it has.
    pub giver: Option<Pos>,
    /// Its name, where the story has to tell it from another.
    pub letter: Option<char>,
}

impl Area {
    pub fn new(cells: Vec<Pos>, holds: Amount, giver: Option<Pos>) -> Self {
        Self { cells, holds, tone: Tone::First, giver, letter: None }
    }
}

/// A number that is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CitedNumber {
    pub at: Pos,
    pub shown: u8,
    /// What it still needs, if the page marks mines beside it, and not too many.
    pub needs: Option<u8>,
    pub tone: Tone,
    /// What tells it from an equal digit.
    pub place: Option<Place>,
}

impl CitedNumber {
    pub(super) fn new(at: Pos, shown: u8, needs: Option<u8>) -> Self {
        let needs = needs.filter(|&needs| needs != shown);
        Self { at, shown, needs, tone: Tone::First, place: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Left,
    Right,
    Upper,
    Lower,
    Middle,
}

/// A cell that is taken for a mine, or for safe, to see where that leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub at: Pos,
    pub is_mine: bool,
}

/// A cell with its chance of being a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessCell {
    pub at: Pos,
    pub risk: f64,
    pub tone: Tone,
}
