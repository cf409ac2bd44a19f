use super::{Amount, Gamble, Outline, Tone};

/// What a page says. Each variant gives a model sentence, in which green is the page's `safe` and
/// "flagged" its `mines`.
///
/// A number is called as its cell shows it, in its tone. Where its `needs` is set, the sentence says
/// "still needs" or "more". An area is called by its tone's colour, and has the tone of its `giver`.
/// On a page with a supposition, "Then" reads better than "So".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sentence {
    /// "The {2} already has all its mines, so green is safe." For a 0: "No mine touches the empty
    /// cell, so green is safe."
    Satisfied { number: Outline },
    /// "The outlined numbers have all their mines, so green is safe."
    AllSatisfied,
    /// "The {3} has just {2} cells left for the {2} mines that it needs, so they are mines."
    Full { number: Outline, mines: u8 },

    /// "The {1} has {at least 1} mine in {yellow}. That is all the {2} still needs, so green is safe."
    PairSafe { giver: Outline, holds: Amount, number: Outline },
    /// "The {1} allows only {1} mine in {yellow}, so the {2} needs the flagged cells too."
    PairMines { giver: Outline, holds: Amount, number: Outline },

    /// "The {1} has {exactly 1} mine in the {yellow} cells."
    Holds { giver: Outline, holds: Amount },
    /// "So the {2} has {at most 1} more in the {violet} cells."
    Passes { giver: Outline, holds: Amount },
    /// "{Yellow} holds all that the {2} still needs, so green is safe." Without a tone there are
    /// several areas: "The coloured cells hold all…"
    AreasSafe { areas: Option<Tone>, number: Outline },
    /// "{Yellow} gives the {3} at most {2}, so it needs the flagged cells too." Without a tone: "The
    /// coloured cells give…"
    AreasMines { areas: Option<Tone>, held: u8, number: Outline },

    /// "Suppose that this cell were {a mine | safe}." It is the last of the page's `supposed`. If
    /// that has two: "Suppose also…"
    Suppose { is_mine: bool },
    /// "Then the {1} would have too many mines."
    TooMany { number: Outline },
    /// "Then the {3} could not get enough mines."
    TooFew { number: Outline },
    /// "That cannot be, so the cell is {a mine | safe}."
    Refuted { is_mine: bool },

    /// "Only {4} mines are left to find, all in the {yellow} cells." With 0 there is no area: "Every
    /// mine is found, so green is safe."
    MinesLeft { left: u16 },
    /// "The counter shows {7}: {4} proven mines have no flag, and {1} flag is not proven." One of the
    /// two may be 0. The mines left are `counter - unflagged + unproven`.
    Counter { counter: i32, unflagged: u16, unproven: u16 },
    /// "Each outlined number has its own area. That makes {at least 3} mines so far." The sum is
    /// that of all the page's areas, of which those without a number come from earlier pages.
    AreasHold { sum: Amount },
    /// "However their mines lie, the outlined numbers have {at least 4} in the {yellow} cells." It
    /// has to be taken on trust, so it is rare. It is the page's last area.
    Together { holds: Amount, tone: Tone },
    /// "That accounts for all {4} mines left, so green is safe."
    CountSafe { left: u16 },
    /// "That leaves {2} of the {5} mines for just {2} cells, so they are mines." Without areas `rest`
    /// is `left`: "{2} mines are left for just {2} cells…"
    CountMines { left: u16, rest: u16 },
    /// "That would take {5} mines, and only {4} are left."
    CountTooMany { needed: u16, left: u16 },
    /// "That would leave room for only {3} mines, and {4} are left."
    CountTooFew { room: u16, left: u16 },

    /// The last resort: "Try every way to meet the outlined numbers{ and the mine count}: {green is
    /// safe | the flagged cell is a mine} in all."
    EveryWay { with_total: bool, is_mine: bool },

    /// "No cell can be proved safe. The framed one is the safest, at {8%}." No other is safer
    /// by half a percent.
    Safest { guess: Gamble },
    /// "Nothing will ever tell the {yellow} cells apart. It is a 50/50, so take it now."
    FiftyFifty { guess: Gamble },
    /// "No other cell can ever tell about the {yellow} ones, so guess now. This is best, at {33%}."
    Sealed { guess: Gamble },
    /// "This cell ({20%}) is a mine only as half of a 50/50 that would come anyway, so try it now."
    CostsNothing { guess: Gamble },
    /// "This cell ({14%}) tells more than the safest ({11%}), so it is the better try."
    TellsMost { guess: Gamble, safest: Gamble },
}
