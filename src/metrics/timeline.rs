use super::regions::{Regions, isolated_cells};
use super::{Measures, zini};
use crate::board::{Grid, Pos};
use crate::game::gesture::Button;
use crate::game::{Action, Game, Layout, Mark};
use crate::record::{Clicks, PointerKind, Record};

/// The measures at every moment of a record. It is played once, so that a replay can look up any
/// moment, forwards or back, in each frame.
#[derive(Clone, Debug)]
pub struct Timeline {
    untouched: Measures,
    /// After 0, 1, 2 and so on moves.
    tallies: Vec<Tally>,
    /// The time of each pointer event, and the way up to it.
    way: Vec<(u32, f64)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    bbbv_solved: u32,
    clicks: Clicks,
    effective: Clicks,
}

impl Timeline {
    pub fn new(record: &Record) -> Self {
        let layout = &record.layout;
        let mut counter = Counter::new(layout);
        let isolated = counter.isolated.values().iter().filter(|&&isolated| isolated).count();
        let untouched = Measures {
            level: layout.level(),
            bbbv: (counter.openings.count() + isolated) as u32,
            openings: counter.openings.count() as u32,
            islands: Regions::of(&counter.isolated).count() as u32,
            zini: zini(layout),
            time_ms: 0,
            bbbv_solved: 0,
            clicks: Clicks::default(),
            effective: Clicks::default(),
            path: None,
        };

        // A mouse log counts clicks beside the board, and forgets those of a false start.
        let counted = record.clicks();
        let mut tallies = vec![Tally::default()];
        tallies.extend(record.moves.iter().map(|played| {
            let Tally { bbbv_solved, clicks, effective } = counter.play(played.action);
            let (clicks, effective) = (at_most(clicks, counted), at_most(effective, counted));
            Tally { bbbv_solved, clicks, effective }
        }));
        tallies[record.moves.len()].clicks = counted;
        Self { untouched, tallies, way: way(record) }
    }

    /// After the first `moves` moves, with the clock at `time_ms`.
    pub fn at(&self, moves: usize, time_ms: u32) -> Measures {
        let Tally { bbbv_solved, clicks, effective } =
            self.tallies[moves.min(self.tallies.len() - 1)];
        let passed = self.way.partition_point(|&(at_ms, _)| at_ms <= time_ms);
        let way = self.way[..passed].last().map_or(0.0, |&(_, way)| way);
        let path = (!self.way.is_empty()).then_some(way);
        Measures { time_ms, bbbv_solved, clicks, effective, path, ..self.untouched }
    }
}

fn at_most(clicks: Clicks, limit: Clicks) -> Clicks {
    Clicks {
        left: clicks.left.min(limit.left),
        right: clicks.right.min(limit.right),
        double: clicks.double.min(limit.double),
    }
}

/// Only what the pointer does on the board and after the first opening counts.
fn way(record: &Record) -> Vec<(u32, f64)> {
    let size = record.layout.size();
    // Everything before the start has time 0, and so has the first instant after it.
    let at_zero = &record.pointer[..record.pointer.partition_point(|event| event.time_ms == 0)];
    let start = at_zero.iter().rposition(|event| event.kind == PointerKind::Release(Button::Left));
    let first_counted = start.map_or(at_zero.len(), |release| release + 1);

    let (mut total, mut last) = (0.0, None);
    let steps = record.pointer.iter().enumerate().map(|(index, event)| {
        if event.at.cell(size).is_some()
            && let Some(from) = last.replace(event.at)
            && index >= first_counted
        {
            total += f64::from(event.at.x - from.x).hypot(f64::from(event.at.y - from.y));
        }
        (event.time_ms, total)
    });
    steps.collect()
}

/// Plays a game and keeps count, at a cost that grows with the cells opened and not with the board.
struct Counter<'a> {
    layout: &'a Layout,
    game: Game,
    openings: Regions,
    isolated: Grid<bool>,
    /// For each opening.
    closed_zeros: Vec<u32>,
    was_flagged: Grid<bool>,
    tally: Tally,
}

impl<'a> Counter<'a> {
    fn new(layout: &'a Layout) -> Self {
        let openings = Regions::openings(layout);
        let mut closed_zeros = vec![0; openings.count()];
        for opening in layout.size().positions().filter_map(|at| openings.at(at)) {
            closed_zeros[opening] += 1;
        }
        Self {
            layout,
            game: Game::new(layout.clone()),
            openings,
            isolated: isolated_cells(layout),
            closed_zeros,
            was_flagged: Grid::filled(layout.size(), false),
            tally: Tally::default(),
        }
    }

    fn play(&mut self, action: Action) -> Tally {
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
                    u32::from(flagged_mine(self.layout, action).is_some_and(is_first));
            }
            Action::WinByFlags if changed => {
                *bbbv_solved = super::bbbv_solved(self.layout, &self.game);
            }
            _ => {}
        }
        self.tally
    }
}

/// The mine that `action` puts a flag on.
pub fn flagged_mine(layout: &Layout, action: Action) -> Option<Pos> {
    match action {
        Action::Mark(at, Mark::Flag) if layout.size().contains(at) && layout.is_mine(at) => {
            Some(at)
        }
        _ => None,
    }
}
