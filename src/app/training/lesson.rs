//! The lessons' examples: each diagram as a small position in which everything is true.

use super::Puzzle;
use super::diagram::read;
use super::posing::pose;
use crate::board::Pos;
use crate::deduce::{Ladder, Theme};
use crate::game::{Action, Game, Layout, Mark};

/// [`Puzzle::stories`] steps through an example. There is one for each of the theme's
/// [`diagrams`](super::diagrams), in the same order.
pub fn examples(theme: Theme) -> Vec<Puzzle> {
    let posed = |picture| example(theme, picture).expect("a test poses every example");
    pictures(theme).iter().copied().map(posed).collect()
}

/// A digit is open, `F` a flag, `*` a closed mine and `.` a closed safe cell.
fn pictures(theme: Theme) -> &'static [&'static str] {
    match theme {
        Theme::Single => &[".2**/*222", "1F..*/1111."],
        Theme::OneOne => &["*..*./111.."],
        Theme::OneTwo => &["*.*.*./.2122*"],
        Theme::OneTwoOne => &["*.*.*.*/.21212."],
        Theme::OneTwoTwoOne => &["*..**..*/.112211."],
        Theme::Reduction => &["..*.*../*22322*/.11F11."],
        Theme::Hole => &["*..../.*1.*/.112*"],
        Theme::Triangle => &["...*/.1*./.11."],
        Theme::Corner => &["...**/.113./*101*/.223./.*.**", "**.*./.222./.102*/*213*/.*..*"],
        Theme::Chain => &["*..**..../.112.11**"],
        Theme::MineCount => &[".*./2F2/111", "*.*/2F2/111"],
        Theme::FiftyFifty => &["*./11/00"],
        Theme::BestGuess => &["**1/*../1.."],
        Theme::Efficiency => &["*..1/2.1*/*11."],
    }
}

fn example(theme: Theme, picture: &str) -> Option<Puzzle> {
    let symbols = read(picture, |symbol| symbol);
    let mines = symbols.iter().filter(|(_, symbol)| b"*F".contains(symbol)).map(|(at, _)| at);
    let layout = Layout::new(symbols.size(), mines).ok()?;
    let mut game = Game::new(layout.clone());
    for (at, symbol) in symbols.iter() {
        match symbol {
            b'F' => _ = game.apply(Action::Mark(at, Mark::Flag)),
            b'0'..=b'8' => _ = game.apply(Action::Open(at)),
            _ => {}
        }
    }
    pose(theme, &game, &layout, &Ladder::new(&game.clues()).with_mines(game.flags()), usize::MAX)
}

/// Every way that the mines of an example can lie. It has few enough closed cells to try them all.
pub fn layouts(example: &Puzzle) -> Vec<Layout> {
    let (clues, level) = (example.clues(), example.layout.level());
    let closed: Vec<Pos> =
        level.size().positions().filter(|&at| clues.numbers()[at].is_none()).collect();
    let fitting = |bits: u32| {
        let mines =
            closed.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1).map(|(&at, _)| at);
        let layout = Layout::new(level.size(), mines).ok()?;
        let fits = clues
            .numbers()
            .iter()
            .all(|(at, &shown)| shown.is_none() || shown == layout.number(at));
        fits.then_some(layout)
    };
    (0..1u32 << closed.len())
        .filter(|bits| bits.count_ones() as usize == level.mines())
        .filter_map(fitting)
        .collect()
}
