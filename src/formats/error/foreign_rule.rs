use crate::record::wording::{Locale, say};

/// A departure from the classic rules, which a file declares and this program does not play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForeignRule {
    /// One click sets off further chords or flags, which the file does not list.
    Recursive,
    /// A guess loses even on a safe cell.
    GuessesLose,
    MovingMines,
    Cheats,
    Lives,
    Scrolling,
    /// As the file names or numbers it.
    Mode(String),
    /// As the file names it.
    Switch(String),
}

impl ForeignRule {
    /// Whether a game that it changed may just seem unfinished.
    pub fn can_hide_an_ending(&self) -> bool {
        matches!(self, Self::Recursive | Self::GuessesLose | Self::Cheats)
    }

    pub(super) fn say(&self, t: Locale) -> String {
        match self {
            Self::Recursive => say!(t, "recursive chords or flags", "递归翻开或递归插旗"),
            Self::GuessesLose => say!(t, "a mode in which guesses lose", "猜雷即判负的模式"),
            Self::MovingMines => say!(t, "a mode in which mines move", "雷会移动的模式"),
            Self::Cheats => say!(t, "cheat mode", "作弊模式"),
            Self::Lives => say!(t, "extra lives (Lives)", "多条命的设置（Lives）"),
            Self::Scrolling => say!(t, "a scrolled board (sx, sy)", "雷区滚动（sx、sy）"),
            Self::Mode(mode) => say!(t, "the mode {mode:?}", "不支持的模式（{mode:?}）"),
            Self::Switch(name) => say!(t, "the setting {name}", "不支持的设置（{name}）"),
        }
    }
}
