use crate::board::Pos;

/// What a player has put on a closed cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    #[default]
    Blank,
    /// Protects the cell from being opened, and counts for a chord.
    Flag,
    /// A note to the player alone.
    Question,
}

impl Mark {
    /// What a right click turns this mark into.
    pub fn next(self, question_marks: bool) -> Self {
        match self {
            Self::Blank => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::Blank,
        }
    }
}

/// The only way to change a game. No action depends on a setting, so a log always plays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Opens a closed cell that has no flag.
    Open(Pos),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Pos),
    /// Puts this mark on a closed cell.
    Mark(Pos, Mark),
    /// Wins, provided that exactly the mines are flagged.
    WinByFlags,
    /// Loses, because the time limit ran out.
    TimeOut,
}

impl Action {
    /// The cell acted on, if any.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Open(at) | Self::Chord(at) | Self::Mark(at, _) => Some(at),
            Self::WinByFlags | Self::TimeOut => None,
        }
    }
}
