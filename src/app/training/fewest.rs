//! The fewest clicks that finish a game with a few cells left.

use std::collections::VecDeque;

use crate::board::Pos;
use crate::game::{Action, Game, Layout, Mark};

/// A bit for each closed cell without a flag, set once it is opened or flagged.
type CellBits = u16;

struct CandidateClick {
    action: Action,
    /// A chord needs its number open and its mines flagged.
    needs: CellBits,
    settles: CellBits,
}

/// A shortest way to open every safe cell of `game`, by breadth-first search. Its flags are right,
/// and it has at most 16 other closed cells.
pub(super) fn fewest_clicks(game: &Game, layout: &Layout) -> Vec<Action> {
    let size = layout.size();
    let left: Vec<Pos> = size.positions().filter(|&at| game.cells()[at].can_open()).collect();
    let bit = |at: Pos| -> CellBits { left.binary_search(&at).map_or(0, |place| 1 << place) };
    let spread = |from: Pos| {
        let (mut opened, mut pending) = (0, vec![from]);
        while let Some(at) = pending.pop() {
            if bit(at) & !opened != 0 && layout.number(at) == Some(0) {
                pending.extend(size.neighbours(at));
            }
            opened |= bit(at);
        }
        opened
    };

    let (mut clicks, mut goal) = (Vec::new(), 0);
    for at in size.positions() {
        if layout.is_mine(at) {
            clicks.push(CandidateClick {
                action: Action::Mark(at, Mark::Flag),
                needs: 0,
                settles: bit(at),
            });
            continue;
        }
        goal |= bit(at);
        clicks.push(CandidateClick { action: Action::Open(at), needs: 0, settles: spread(at) });
        let mut chord = CandidateClick { action: Action::Chord(at), needs: bit(at), settles: 0 };
        for near in size.neighbours(at).filter(|&near| bit(near) != 0) {
            match layout.is_mine(near) {
                true => chord.needs |= bit(near),
                false => chord.settles |= spread(near),
            }
        }
        clicks.push(chord);
    }
    clicks.retain(|click| click.settles != 0);

    let mut reached_by: Vec<Option<(CellBits, Action)>> = vec![None; 1 << left.len()];
    let mut queue = VecDeque::new();
    let mut done: CellBits = 0;
    while goal & !done != 0 {
        for click in clicks.iter().filter(|click| click.needs & !done == 0) {
            let next = done | click.settles;
            if next != done && reached_by[usize::from(next)].is_none() {
                reached_by[usize::from(next)] = Some((done, click.action));
                queue.push_back(next);
            }
        }
        done = queue.pop_front().expect("opening each safe cell finishes the game");
    }
    let back = |&(before, _): &(CellBits, Action)| reached_by[usize::from(before)];
    let way = std::iter::successors(reached_by[usize::from(done)], back);
    let mut actions: Vec<Action> = way.map(|(_, action)| action).collect();
    actions.reverse();
    actions
}
