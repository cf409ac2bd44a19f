use super::{Amount, CitedNumber, GuessCell};

/// What a page says. `ui/strip/story.slint` has the words, of which each variant gives the gist.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sentence {
    /// The number has all its mines, so the ticks are safe.
    Satisfied {
        number: CitedNumber,
    },
    /// The same of all the page's numbers.
    AllSatisfied,
    /// The number has only as many cells left as it needs `mines`.
    Full {
        number: CitedNumber,
        mines: u8,
    },

    /// What `giver` has in the area fills `number`, so the ticks are safe.
    PairSafe {
        giver: CitedNumber,
        holds: Amount,
        number: CitedNumber,
    },
    /// What `giver` allows in the area is not enough for `number`, which needs the flags too.
    PairMines {
        giver: CitedNumber,
        holds: Amount,
        number: CitedNumber,
    },

    /// What `giver` has in the page's last area.
    Holds {
        giver: CitedNumber,
        holds: Amount,
    },
    /// The same, once the page's other areas are taken off `giver`.
    Passes {
        giver: CitedNumber,
        holds: Amount,
    },
    /// The areas fill the number, so the ticks are safe.
    AreasSafe {
        number: CitedNumber,
    },
    /// The areas give the number at most `held`, so it needs the flags too.
    AreasMines {
        held: u8,
        number: CitedNumber,
    },
    /// For the `middle` of a corner, each area holds exactly one. That decides the other cells of
    /// the two ends.
    CornerEnds {
        middle: CitedNumber,
        are_mines: bool,
    },

    /// Suppose so of the last of the page's `supposed`.
    Suppose {
        is_mine: bool,
    },
    /// Then the number would have too many mines.
    TooMany {
        number: CitedNumber,
    },
    /// Then the number could not get enough.
    TooFew {
        number: CitedNumber,
    },
    /// That cannot be, so the opposite holds.
    Refuted {
        is_mine: bool,
    },

    /// So many mines are left, all in the area. With 0 there is no area, and the ticks are safe.
    MinesLeft {
        left: u16,
    },
    /// Why the counter shows another figure. The mines left are `counter - unflagged + unproven`.
    Counter {
        counter: i32,
        unflagged: u16,
        unproven: u16,
    },
    /// Each number has an area of its own. `sum` includes the areas of earlier pages.
    AreasHold {
        sum: Amount,
    },
    /// However their mines lie, the numbers have so many in the page's last area. It has to be
    /// taken on trust, so it is rare.
    Together {
        holds: Amount,
    },
    /// The areas use up the mines that are left, so the ticks are safe.
    CountSafe {
        left: u16,
    },
    /// The areas leave `rest` of the mines for as many cells.
    CountMines {
        left: u16,
        rest: u16,
    },
    CountTooMany {
        needed: u16,
        left: u16,
    },
    CountTooFew {
        room: u16,
        left: u16,
    },

    /// The last resort: it is so in every way to meet the numbers.
    EveryWay {
        with_total: bool,
        is_mine: bool,
    },

    /// No cell is certain, and none is safer than this by half a percent.
    Safest {
        guess: GuessCell,
        lead: GuessLead,
    },
    /// Nothing will ever tell the cells of the area apart.
    FiftyFifty {
        guess: GuessCell,
    },
    /// No other cell can ever tell about the area, and this is its best.
    Sealed {
        guess: GuessCell,
    },
    /// The cell is a mine only as half of a 50/50 that would come anyway.
    CostsNothing {
        guess: GuessCell,
    },
    /// The cell tells more than the safest.
    TellsMost {
        guess: GuessCell,
        safest: GuessCell,
    },
}

/// What puts a safest cell ahead of the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessLead {
    /// Every other cell has at least this risk.
    Alone { next_risk: f64 },
    /// So many cells are as safe. If this one is no mine, `progress` is the chance that its number
    /// shows a safe cell.
    AmongEquals { cells: usize, progress: f64 },
    /// Nothing is claimed.
    Untold,
}

impl Sentence {
    /// The numbers that it names one by one.
    pub(super) fn numbers_mut(&mut self) -> Vec<&mut CitedNumber> {
        match self {
            Self::PairSafe { giver, number, .. } | Self::PairMines { giver, number, .. } => {
                vec![giver, number]
            }
            Self::Satisfied { number }
            | Self::Full { number, .. }
            | Self::Holds { giver: number, .. }
            | Self::Passes { giver: number, .. }
            | Self::AreasSafe { number }
            | Self::AreasMines { number, .. }
            | Self::CornerEnds { middle: number, .. }
            | Self::TooMany { number }
            | Self::TooFew { number } => vec![number],
            _ => Vec::new(),
        }
    }
}
