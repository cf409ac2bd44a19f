//! Says where and when the markup's animations play, and clears them away afterwards.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode, VecModel};

use crate::app::controller::{BoardView, Cue};
use crate::app::gui::geometry::viewport::Viewport;
use crate::app::gui::ui::{self, AnimationSpot, MainWindow};
use crate::board::Pos;
use crate::game::{Cell, Mark};

const FLARES: u8 = 5;
/// How long the flares, and then the bursts, take to cross the board.
const CROSSING_MS: f32 = 1000.0;

/// The spots of one kind of animation, in batches that end together.
struct AnimationLayer {
    spots: Rc<VecModel<AnimationSpot>>,
    lasts_ms: i64,
    /// Each running batch's timer and size, oldest first.
    batches: Rc<RefCell<VecDeque<(Timer, usize)>>>,
}

impl AnimationLayer {
    fn new(lasts_ms: i64, attach: impl FnOnce(slint::ModelRc<AnimationSpot>)) -> Self {
        let spots = Rc::new(VecModel::default());
        attach(spots.clone().into());
        Self { spots, lasts_ms, batches: Rc::default() }
    }

    fn play(&self, batch: impl IntoIterator<Item = AnimationSpot>) {
        let batch: Vec<AnimationSpot> = batch.into_iter().collect();
        let Some(last_start) = batch.iter().map(|spot| spot.delay).max() else { return };
        let (spots, batches) = (self.spots.clone(), Rc::downgrade(&self.batches));
        let timer = Timer::default();
        let lasts = Duration::from_millis((last_start + self.lasts_ms) as u64);
        timer.start(TimerMode::SingleShot, lasts, move || {
            let Some(batches) = batches.upgrade() else { return };
            let mut batches = batches.borrow_mut();
            while let Some((_, size)) = batches.pop_front_if(|(timer, _)| !timer.running()) {
                if batches.is_empty() {
                    spots.clear();
                } else {
                    (0..size).rev().for_each(|index| _ = spots.remove(index));
                }
            }
        });
        self.batches.borrow_mut().push_back((timer, batch.len()));
        self.spots.extend(batch);
    }

    fn stop(&self) {
        if !self.batches.take().is_empty() {
            self.spots.clear();
        }
    }
}

pub struct Animations {
    curtains: AnimationLayer,
    ripples: AnimationLayer,
    flags: AnimationLayer,
    blasts: AnimationLayer,
    flares: AnimationLayer,
    bursts: AnimationLayer,
}

impl Animations {
    pub fn new(window: &MainWindow) -> Self {
        let effects = window.global::<ui::Animations>();
        Self {
            curtains: AnimationLayer::new(effects.get_curtain_time(), |spots| {
                effects.set_curtains(spots)
            }),
            ripples: AnimationLayer::new(effects.get_ripple_time(), |spots| {
                effects.set_ripples(spots)
            }),
            flags: AnimationLayer::new(effects.get_flag_time(), |spots| effects.set_flags(spots)),
            blasts: AnimationLayer::new(effects.get_blast_time(), |spots| {
                effects.set_blasts(spots)
            }),
            flares: AnimationLayer::new(effects.get_flare_time(), |spots| {
                effects.set_flares(spots)
            }),
            bursts: AnimationLayer::new(effects.get_burst_time(), |spots| {
                effects.set_bursts(spots)
            }),
        }
    }

    pub fn stop(&self) {
        self.curtains.stop();
        self.stop_on_cells();
    }

    /// Stops what is tied to cells, for when other cells come to lie under it.
    pub fn stop_on_cells(&self) {
        let Self { curtains: _, ripples, flags, blasts, flares, bursts } = self;
        for layer in [ripples, flags, blasts, flares, bursts] {
            layer.stop();
        }
    }

    pub fn flourish(&self, viewport: Viewport) {
        self.curtains.play((0..viewport.columns).map(|column| AnimationSpot {
            x: column as f32,
            delay: (120 * column / viewport.columns).into(),
            ..AnimationSpot::default()
        }));
    }

    pub fn play(&self, cue: Cue, view: &BoardView, viewport: Viewport) {
        let showing = |wanted: &'static [Cell]| {
            viewport.cells().filter(move |&at| wanted.contains(&view.cell(at))).collect::<Vec<_>>()
        };
        // Nothing may hide what the player has just done.
        self.curtains.stop();
        match cue {
            Cue::Cut => self.stop(),
            Cue::Opened { from, cells } | Cue::Chorded { from, cells } => {
                let lid = |at| if view.cell(at) == Cell::Open(0) { 1.0 } else { 0.4 };
                let spots = wave(&cells, from, viewport, 22.0, 260.0);
                self.ripples
                    .play(spots.map(|(at, spot)| AnimationSpot { variety: lid(at), ..spot }));
            }
            Cue::Flagged(at) => self.flags.play(spot(at, viewport)),
            Cue::Lost { from } => {
                self.flags.stop();
                let mines = showing(&[Cell::Mine, Cell::Exploded]);
                self.blasts.play(wave(&mines, from, viewport, 70.0, 1100.0).map(|(_, spot)| spot));
            }
            Cue::Won => self.celebrate(&showing(&[Cell::Closed(Mark::Flag)]), viewport),
            Cue::Unflagged | Cue::Answered { .. } => {}
        }
    }

    /// Flares climb and bloom, and then the mines burst. Both pass from left to right, so that a
    /// frame has only a part of the board to draw.
    fn celebrate(&self, mines: &[Pos], viewport: Viewport) {
        let (columns, rows) = (viewport.columns as f32, viewport.rows as f32);
        self.flares.play((0..FLARES).map(|flare| {
            let place = f32::from(flare) / f32::from(FLARES - 1);
            AnimationSpot {
                x: columns * (0.2 + 0.6 * place),
                y: rows * (0.24 + 0.26 * scatter(flare.into())),
                delay: (place * 0.7 * CROSSING_MS) as i64,
                variety: (f32::from(flare) + 0.5) / 6.0,
            }
        }));
        let spots = mines.iter().filter_map(|&at| spot(at, viewport));
        self.bursts.play(spots.map(|spot| AnimationSpot {
            delay: (CROSSING_MS * (1.3 + spot.x / columns)) as i64,
            ..spot
        }));
    }
}

fn spot(at: Pos, viewport: Viewport) -> Option<AnimationSpot> {
    let (row, column) = viewport.slot(at)?;
    let variety = scatter(row * 31 + column);
    Some(AnimationSpot { x: column as f32 + 0.5, y: row as f32 + 0.5, delay: 0, variety })
}

/// The visible `cells`, delayed by their distance from `from`: `ms_per_cell`, but `most_ms` in all.
fn wave(
    cells: &[Pos],
    from: Pos,
    viewport: Viewport,
    ms_per_cell: f32,
    most_ms: f32,
) -> impl Iterator<Item = (Pos, AnimationSpot)> {
    let distance = move |at: Pos| {
        f32::from(at.row.abs_diff(from.row)).hypot(at.column.abs_diff(from.column).into())
    };
    let visible = cells.iter().filter_map(move |&at| Some((at, spot(at, viewport)?)));
    let farthest = visible.clone().map(|(at, _)| distance(at)).fold(1.0, f32::max);
    let pace = ms_per_cell.min(most_ms / farthest);
    visible
        .map(move |(at, spot)| (at, AnimationSpot { delay: (distance(at) * pace) as i64, ..spot }))
}

/// Spreads whole numbers evenly over 0 to 1, in no visible order.
fn scatter(index: i32) -> f32 {
    (index as f32 * 0.618_034).fract()
}
