//! Flags and mines come in any shape, so their places name them: a flag stands beside numbers on
//! a cell that is not safe, and a lost game shows its mines everywhere.

use super::groups::Group;
use super::naming::Named;
use super::rules::touches;
use super::statistics::share;
use super::{Shown, regions};
use crate::board::{Edges, Grid, Pos};

/// What the numbers say of a cell that shows none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduced {
    Safe,
    Mined,
    Unproven,
    /// No number touches it.
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Playing,
    Lost,
    Unknown,
}

/// Renames, doubts or trusts each group that is no number. `deduced` is `None` under the numbers.
pub fn settle(named: &mut Named, deduced: &Grid<Option<Deduced>>, open: Edges) {
    let stage = stage(&named.cells, deduced, open);
    for group in &named.groups {
        let first = group.cells[0];
        let Some((shown, is_doubtful)) = verdict(group, named.cells[first], deduced, stage) else {
            continue;
        };
        log::trace!("{stage:?}: {} from {first} are {shown:?}", group.cells.len());
        for &at in &group.cells {
            (named.cells[at], named.doubtful[at]) = (shown, is_doubtful);
        }
    }
    // Where several flags hardly differ from the pattern, others may not differ at all.
    let ornaments = || named.groups.iter().filter(|group| group.is_ornament);
    if ornaments().filter(|group| named.doubtful[group.cells[0]]).count() >= 2 {
        for &at in ornaments().flat_map(|group| &group.cells) {
            named.doubtful[at] |= matches!(deduced[at], Some(Deduced::Mined | Deduced::Unproven));
        }
    }
}

/// Doubts what seldom stays on a board, and may be the reader's mistake as well as the player's:
/// a flag on a safe cell, and closed cells that hide no mine from any number around them.
pub fn doubt_the_unlikely(named: &mut Named, deduced: &Grid<Option<Deduced>>, open: Edges) {
    for (at, &shown) in named.cells.iter() {
        named.doubtful[at] |= is_mark(shown) && deduced[at] == Some(Deduced::Safe);
    }
    let size = deduced.size();
    let is_mineless = |&at: &Pos| {
        matches!(deduced[at], Some(Deduced::Safe | Deduced::Remote)) && !touches(open, size, at)
    };
    for island in regions::of(deduced.map(Option::is_some), |_, _| true) {
        if island.len() > 1 && island.iter().all(is_mineless) {
            for at in island {
                named.doubtful[at] = true;
            }
        }
    }
}

fn is_mark(shown: Shown) -> bool {
    matches!(shown, Shown::Flag | Shown::Mine)
}

fn stage(cells: &Grid<Shown>, deduced: &Grid<Option<Deduced>>, open: Edges) -> Stage {
    let size = cells.size();
    let marks_around = |at: Pos| size.neighbours(at).filter(|&near| is_mark(cells[near])).count();
    let numbers = cells.iter().filter(|&(at, _)| !touches(open, size, at));
    let lacking = share(numbers.filter_map(|(at, &shown)| match shown {
        Shown::Number(number @ 1..) => Some(marks_around(at) < number.into()),
        _ => None,
    }));
    let remote = || size.positions().filter(|&at| deduced[at] == Some(Deduced::Remote));
    let (all, marked) = (remote().count(), remote().filter(|&at| is_mark(cells[at])).count());
    if lacking > 0.15 || (all >= 16 && marked == 0) {
        Stage::Playing
    } else if marked >= 2 && 16 * marked >= all && 2 * marked < all {
        Stage::Lost
    } else {
        Stage::Unknown
    }
}

/// What the group shows and whether that is doubtful, where its places tell more than its shape.
fn verdict(
    group: &Group,
    shown: Shown,
    deduced: &Grid<Option<Deduced>>,
    stage: Stage,
) -> Option<(Shown, bool)> {
    let all = group.cells.len();
    let [safe, mined, remote] = [Deduced::Safe, Deduced::Mined, Deduced::Remote]
        .map(|place| group.cells.iter().filter(|&&at| deduced[at] == Some(place)).count());
    let is_borne_out = all >= 3 && 8 * safe < mined && 2 * mined >= all;
    let number = || group.names.iter().find(|(name, _)| matches!(name, Shown::Number(1..)));
    match (shown, stage) {
        (Shown::Number(_), _) => None,
        (Shown::Closed, _) if 4 * mined >= 3 * all && !group.is_ornament => (is_borne_out
            || group.names[0].0 == Shown::Flag)
            .then_some((Shown::Flag, !is_borne_out)),
        // A flag may be a small part of a patterned cell.
        (Shown::Closed, _) => (group.is_ornament && safe + remote == 0).then_some((shown, true)),
        _ if mined == 0 && 2 * safe >= all && group.closedness < 0.3 => Some((number()?.0, true)),
        (Shown::Flag, Stage::Lost) if remote >= 2 && 4 * remote >= all => {
            Some((Shown::Mine, false))
        }
        (Shown::Flag, Stage::Unknown) if group.is_more_like_a_mine() => None,
        (Shown::Flag, _) if is_borne_out && remote == 0 && stage != Stage::Lost => {
            Some((Shown::Flag, false))
        }
        // Flags far from any number are guesses, or no flags.
        (Shown::Flag, _) => (2 * remote > all && !group.is_like_a_flag()).then_some((shown, true)),
        (Shown::Mine, Stage::Playing)
            if group.closedness > (if is_borne_out { -0.6 } else { 0.3 }) && 4 * remote < all =>
        {
            Some((Shown::Flag, !is_borne_out))
        }
        (Shown::Mine, Stage::Playing) if mined + remote == 0 => Some((number()?.0, true)),
        (Shown::Mine, Stage::Playing) => Some((Shown::Mine, true)),
        (Shown::Mine, _) => None,
    }
}
