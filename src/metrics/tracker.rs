use super::regions::{Regions, isolated_cells};
use super::timeline::flagged_mine;
use super::{Measures, zini};
use crate::board::{Grid, Pos, Size};
use crate::game::gesture::Button;
use crate::game::{Action, Game, Layout};
use crate::record::{Clicks, Move, PointerEvent, PointerKind};

/// Plays a game and keeps count, at a cost that grows with the cells opened and not with the board.
#[derive(Debug)]
pub struct Tracker {
    /// Before the first move.
    pub(super) untouched: Measures,
    layout: Layout,
    game: Game,
    openings: Regions,
    isolated: Grid<bool>,
    /// For each opening.
    closed_zeros: Vec<u32>,
    was_flagged: Grid<bool>,
    moves_played: usize,
    tally: Tally,
    /// A pointer event from which the way can be measured on, and the way up to it.
    waypoint: (usize, f64),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    pub effective: Clicks,
}

impl Tracker {
    pub fn new(layout: &Layout) -> Self {
        let (openings, isolated) = (Regions::openings(layout), isolated_cells(layout));
        let mut closed_zeros = vec![0; openings.count()];
        for opening in layout.size().positions().filter_map(|at| openings.at(at)) {
            closed_zeros[opening] += 1;
        }
        let numbers = isolated.values().iter().filter(|&&isolated| isolated).count();
        Self {
            untouched: Measures {
                level: layout.level(),
                bbbv: (openings.count() + numbers) as u32,
                openings: openings.count() as u32,
                islands: Regions::of(&isolated).count() as u32,
                zini: zini(layout),
                time_ms: 0,
                bbbv_solved: 0,
                clicks: Clicks::default(),
                effective: Clicks::default(),
                path: None,
            },
            layout: layout.clone(),
            game: Game::new(layout.clone()),
            openings,
            isolated,
            closed_zeros,
            was_flagged: Grid::filled(layout.size(), false),
            moves_played: 0,
            tally: Tally::default(),
            waypoint: (0, 0.0),
        }
    }

    /// The measures of a game in progress, whose log goes on from that of the last call.
    pub fn follow(&mut self, moves: &[Move], pointer: &[PointerEvent], time_ms: u32) -> Measures {
        for played in moves.iter().skip(self.moves_played) {
            self.play(played.action);
        }
        let Tally { bbbv_solved, clicks, effective } = self.tally;
        let path = self.path(pointer);
        Measures { time_ms, bbbv_solved, clicks, effective, path, ..self.untouched }
    }

    fn path(&mut self, pointer: &[PointerEvent]) -> Option<f64> {
        let (size, (from, before)) = (self.layout.size(), self.waypoint);
        let (time_ms, since) = way(size, pointer.get(from..)?).last()?;
        if time_ms > 0 && pointer.last()?.at.cell(size).is_some() {
            self.waypoint = (pointer.len() - 1, before + since);
        }
        Some(before + since)
    }

    pub(super) fn play(&mut self, action: Action) -> Tally {
        self.moves_played += 1;
        let changed = self.game.apply(action);
        let Tally { bbbv_solved, clicks, effective } = &mut self.tally;
        for &at in self.game.just_opened() {
            *bbbv_solved += u32::from(match self.openings.at(at) {
                Some(opening) => {
                    self.closed_zeros[opening] -= 1;
                    self.closed_zeros[opening] == 0
                }
                None => self.isolated[at],
            });
        }
        match action {
            Action::Open(_) => {
                clicks.left += 1;
                effective.left += u32::from(!self.game.just_opened().is_empty());
            }
            Action::Chord(_) => {
                clicks.double += 1;
                effective.double += u32::from(changed);
            }
            Action::Mark(..) => {
                clicks.right += 1;
                let is_first = |at: Pos| !std::mem::replace(&mut self.was_flagged[at], true);
                effective.right +=
                    u32::from(flagged_mine(&self.layout, action).is_some_and(is_first));
            }
            Action::WinByFlags if changed => {
                *bbbv_solved = super::bbbv_solved(&self.layout, &self.game);
            }
            _ => {}
        }
        self.tally
    }
}

/// The time of each event, and the way up to it. Only what the pointer does on the board and
/// after the first opening counts.
pub(super) fn way(size: Size, pointer: &[PointerEvent]) -> impl Iterator<Item = (u32, f64)> {
    // Everything before the start has time 0, and so has the first instant after it.
    let at_zero = &pointer[..pointer.partition_point(|event| event.time_ms == 0)];
    let start = at_zero.iter().rposition(|event| event.kind == PointerKind::Release(Button::Left));
    let first_counted = start.map_or(at_zero.len(), |release| release + 1);

    let (mut total, mut last) = (0.0, None);
    pointer.iter().enumerate().map(move |(index, event)| {
        if event.at.cell(size).is_some()
            && let Some(from) = last.replace(event.at)
            && index >= first_counted
        {
            total += f64::from(event.at.x - from.x).hypot(f64::from(event.at.y - from.y));
        }
        (event.time_ms, total)
    })
}
