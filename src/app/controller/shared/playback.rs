//! A record being watched: its board and pointer at any moment.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::sync::Arc;

use crate::app::controller::protocol::{Awaited, Now};
use crate::app::history::{GameId, Summary};
use crate::app::report::Moment;
use crate::board::Pos;
use crate::coach::{Judgement, Review, ReviewedMove};
use crate::game::Game;
use crate::game::gesture::{Gesture, Modifier, Mouse};
use crate::metrics::{Measures, Timeline};
use crate::record::{Point, PointerKind, Record};

const FRAME_MS: u64 = 16;
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
/// The trail shows this many earlier places of the pointer, this far apart.
const TRAIL_POINTS: u32 = 12;
const TRAIL_STEP_MS: u32 = 35;
const HESITATIONS_MARKED: usize = 3;

/// A moment worth a mark on the seek bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Risk { time_ms: u32 },
    Hesitation { from_ms: u32, to_ms: u32 },
}

#[derive(Debug)]
pub struct Playback {
    pub record: Arc<Record>,
    pub summary: Summary,
    pub review: Awaited<Review>,
    pub landmarks: Vec<Landmark>,
    pub game: Game,
    /// How many moves the board shows.
    pub moves_played: usize,
    pub time_ms: u32,
    pub speed: f32,
    /// It shows the fewest clicks, and no game that anybody played.
    pub is_best_way: bool,
    /// The moment of the report that the player came to look at.
    moment: Option<Moment>,
    /// Built when the counters first ask.
    timeline: OnceCell<Timeline>,
    /// The indices of the moves that changed the board, which are the stops of stepping.
    effective: Vec<usize>,
    /// While playing: a moment, and the replay's time at that moment.
    anchor: Option<(u64, u32)>,
}

impl Playback {
    pub(crate) fn new(record: Arc<Record>, review: Awaited<Review>, now: Now) -> Self {
        let mut game = record.game_after(0);
        let moves = record.moves.iter().enumerate();
        let effective = moves.filter(|(_, played)| game.apply(played.action)).map(|(i, _)| i);
        let mut playback = Self {
            summary: Summary::new(GameId::of(&record), &record),
            review,
            landmarks: Vec::new(),
            game: record.game_after(0),
            moves_played: 0,
            time_ms: 0,
            speed: 1.0,
            is_best_way: false,
            moment: None,
            timeline: OnceCell::new(),
            effective: effective.collect(),
            anchor: Some((now.ms, 0)),
            record,
        };
        playback.landmarks = playback.hesitations();
        playback.advance(now);
        playback
    }

    pub fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.steps_taken() == self.steps() && !self.is_playing()
    }

    /// The moves that changed the board, in all.
    pub fn steps(&self) -> usize {
        self.effective.len()
    }

    pub fn steps_taken(&self) -> usize {
        self.effective.partition_point(|&index| index < self.moves_played)
    }

    /// The review of the latest move on the board, if it opened something.
    pub fn latest_reviewed(&self) -> Option<&ReviewedMove> {
        let latest = *self.effective.get(self.steps_taken().checked_sub(1)?)?;
        let moves = &self.review.ready()?.moves;
        moves.get(moves.binary_search_by_key(&latest, |reviewed| reviewed.index).ok()?)
    }

    /// Whether the latest move on the board was a guess that the rules rescued.
    pub fn was_just_rescued(&self) -> bool {
        self.latest_reviewed().is_some_and(|latest| self.record.rescued.contains(&latest.index))
    }

    /// A cell that was safe when the latest move took a risk that it could have avoided.
    pub fn missed_safe_cell(&self) -> Option<Pos> {
        self.latest_reviewed().filter(|reviewed| reviewed.needless)?.safe_cell
    }

    /// The moment that the player came to look at, while the replay stands just before it.
    pub fn moment_ahead(&self) -> Option<&Moment> {
        let next = self.effective.get(self.steps_taken());
        self.moment.as_ref().filter(|moment| next == Some(&moment.index) && !self.is_playing())
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.ready().map(|review| &*review.judgement)
    }

    pub fn measures(&self) -> Measures {
        self.timeline
            .get_or_init(|| Timeline::new(&self.record))
            .at(self.moves_played, self.time_ms)
    }

    /// The moves that took a needless risk, and the fatal one unless it was bad luck.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        let reviewed = self.review.ready().into_iter().flat_map(|review| &review.moves);
        let needless = reviewed.filter(|it| it.needless);
        let fatal =
            self.judgement().filter(|it| it.fate.is_a_mistake()).and_then(|it| it.fatal_move);
        needless.map(|reviewed| reviewed.index).chain(fatal)
    }

    pub(crate) fn mistake_ahead(&self) -> Option<usize> {
        self.mistakes().find(|&index| index >= self.moves_played)
    }

    pub(crate) fn mistake_behind(&self) -> Option<usize> {
        self.mistakes().rfind(|&index| index + 1 < self.moves_played)
    }

    /// The pointer's latest places, the present one last.
    pub(crate) fn trail(&self) -> Vec<Point> {
        let earlier = |steps: u32| self.time_ms.checked_sub(steps * TRAIL_STEP_MS);
        let moments = (0..=TRAIL_POINTS).rev().filter_map(earlier);
        let mut trail: Vec<_> = moments.filter_map(|time_ms| self.pointer_at(time_ms)).collect();
        trail.dedup();
        trail
    }

    /// Where no path was kept, the pointer glides from each move's cell to the next.
    fn pointer_at(&self, time_ms: u32) -> Option<Point> {
        let (path, moves) = (&self.record.pointer, &self.record.moves);
        let passed = path.partition_point(|event| event.time_ms <= time_ms);
        let played = moves.partition_point(|played| played.time_ms <= time_ms);
        let (done, to_come) = moves.split_at(played.min(self.moves_played));
        let (last, from) = done.iter().rev().find_map(|m| Some((m.time_ms, m.action.cell()?)))?;
        if let Some(event) = path[..passed].last().filter(|event| event.time_ms >= last) {
            return Some(event.at);
        }
        let from = Point::centre_of(from);
        let next = to_come.first().and_then(|m| Some((m.time_ms, m.action.cell()?)));
        let Some((due, to)) = next.filter(|&(due, _)| due > last) else { return Some(from) };
        let share = (time_ms.saturating_sub(last) as f32 / (due - last) as f32).min(1.0);
        let between = |a: i16, b: i16| a + (f32::from(b - a) * share) as i16;
        let to = Point::centre_of(to);
        Some(Point { x: between(from.x, to.x), y: between(from.y, to.y) })
    }

    /// What the buttons held at this moment would do.
    pub fn held_gesture(&self) -> Option<Gesture> {
        let mut mouse = Mouse::default();
        for event in self.record.pointer.iter().take_while(|event| event.time_ms <= self.time_ms) {
            mouse.move_to(event.at.cell(self.record.layout.size()));
            match event.kind {
                PointerKind::Move => None,
                PointerKind::Press(button) => mouse.press(button, Modifier::None),
                PointerKind::Release(button) => mouse.release(button),
            };
        }
        mouse.pending().filter(|_| !self.game.status().is_over())
    }

    pub(crate) fn set_review(&mut self, review: Option<Review>) {
        let moves = review.iter().flat_map(|review| &review.moves);
        let risky = moves.filter(|reviewed| reviewed.risk.is_some_and(|risk| risk > 0.0));
        self.landmarks.extend(risky.map(|reviewed| Landmark::Risk { time_ms: reviewed.time_ms }));
        self.review = review.into();
    }

    pub(crate) fn wakeup(&self, now: Now) -> Option<u64> {
        self.anchor.map(|_| now.ms + FRAME_MS)
    }

    pub(crate) fn advance(&mut self, now: Now) {
        let Some((since, from_ms)) = self.anchor else { return };
        let passed = now.ms.saturating_sub(since) as f64 * f64::from(self.speed);
        self.show_time(from_ms.saturating_add(passed as u32));
        if self.time_ms == self.record.time_ms {
            self.pause();
        }
    }

    pub(crate) fn pause(&mut self) {
        self.anchor = None;
    }

    pub(crate) fn toggle(&mut self, now: Now) {
        if self.is_playing() {
            return self.pause();
        }
        if self.time_ms == self.record.time_ms {
            self.show_time(0);
        }
        self.anchor = Some((now.ms, self.time_ms));
    }

    pub(crate) fn cycle_speed(&mut self, now: Now) {
        let current = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = SPEEDS[(current + 1) % SPEEDS.len()];
        self.go_on_from(now);
    }

    /// Goes to `share` of the game's time.
    pub(crate) fn seek(&mut self, share: f32, now: Now) {
        self.show_time((f64::from(share) * f64::from(self.record.time_ms)).round() as u32);
        self.go_on_from(now);
    }

    /// Lets no time pass between the moment shown and `now`.
    pub(crate) fn go_on_from(&mut self, now: Now) {
        self.anchor = self.anchor.map(|_| (now.ms, self.time_ms));
    }

    /// Goes forwards or backwards by moves that changed the board, and pauses there.
    pub(crate) fn step(&mut self, by: isize) {
        let steps = self.steps_taken().saturating_add_signed(by).min(self.steps());
        self.stop_after(steps.checked_sub(1).map(|step| self.effective[step]));
    }

    /// Pauses after the move of this index, or before the first.
    pub(crate) fn stop_after(&mut self, latest: Option<usize>) {
        self.pause();
        self.time_ms = latest.map_or(0, |index| self.record.moves[index].time_ms);
        self.show_moves(latest.map_or(0, |index| index + 1));
    }

    pub(crate) fn stop_before(&mut self, moment: Moment) {
        self.stop_after(moment.index.checked_sub(1));
        self.moment = Some(moment);
    }

    fn show_time(&mut self, time_ms: u32) {
        self.time_ms = time_ms.min(self.record.time_ms);
        self.show_moves(self.record.moves.partition_point(|played| played.time_ms <= self.time_ms));
    }

    fn show_moves(&mut self, count: usize) {
        if count < self.moves_played {
            (self.game, self.moves_played) = (self.record.game_after(0), 0);
        }
        for played in &self.record.moves[self.moves_played..count] {
            self.game.apply(played.action);
        }
        self.moves_played = count;
    }

    fn hesitations(&self) -> Vec<Landmark> {
        let times: Vec<u32> =
            self.effective.iter().map(|&i| self.record.moves[i].time_ms).collect();
        let mut gaps: Vec<_> = times.windows(2).map(|pair| (pair[0], pair[1])).collect();
        gaps.sort_by_key(|&(from_ms, to_ms)| Reverse(to_ms.saturating_sub(from_ms)));
        // A short game has no three pauses that stand out.
        gaps.truncate(HESITATIONS_MARKED.min(gaps.len() / 3));
        gaps.into_iter().map(|(from_ms, to_ms)| Landmark::Hesitation { from_ms, to_ms }).collect()
    }
}
