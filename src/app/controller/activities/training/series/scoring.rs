//! What a first try does to the player's progress.

use super::{PuzzleSeries, PuzzleSource};
use crate::app::controller::shared::{Cx, Request};
use crate::app::training::{FirstTry, Progress, ProgressEvent, RUN_TO_LEARN};

impl PuzzleSeries {
    /// Stores the first try as soon as it is decided, so that leaving cannot dodge a miss.
    pub(super) fn count_first_try(&mut self, cx: &mut Cx) {
        let (Some(session), Some(state)) = (&mut self.session, cx.profile.training()) else {
            return;
        };
        let (at, spec, played) = (cx.now.wall, session.spec, session.played_move().cloned());
        let attempt = &mut session.attempt;
        let mut store = |event| cx.out.request(Request::Trained(event));
        match &mut self.source {
            PuzzleSource::Mistakes(_) => {
                let event = match played.and_then(|played| played.id) {
                    Some(id) => attempt.take_mistake_event(at, &id),
                    None => spec.and_then(|spec| attempt.take_retry_event(at, spec)),
                };
                if let Some(event) = event {
                    store(event);
                }
                return;
            }
            PuzzleSource::Lesson { theme, run } => {
                let Some(first_try) = attempt.take_first_try().filter(|it| *it != FirstTry::Helped)
                else {
                    return;
                };
                let (theme, right) = (*theme, first_try == FirstTry::Right);
                store(ProgressEvent::Lesson { at, theme, right });
                *run = run.map(|run| if right { run + 1 } else { 0 });
                if *run == Some(RUN_TO_LEARN) {
                    store(ProgressEvent::LessonStep { theme, step: 0 });
                }
                // The puzzle that was made meanwhile is the larger one that a right answer earns.
                self.ahead.take_if(|_| !right);
                return;
            }
            PuzzleSource::Rated(theme) => {
                let Some(event) = attempt.take_event(at, theme.is_some()) else { return };
                let mut after = state.progress.clone();
                after.apply(&event);
                let points = |progress: &Progress| i32::from(progress.rating().points());
                self.total_change += *self.change.insert(points(&after) - points(&state.progress));
                store(event);
            }
            PuzzleSource::Rush(_) if attempt.take_first_try().is_none() => return,
            PuzzleSource::Rush(_) => {}
        }
        if let Some(spec) = spec.filter(|_| attempt.first_try() == Some(FirstTry::Missed)) {
            self.misses.push(spec);
            store(ProgressEvent::MissedPuzzle { spec, returns_at: Some(at) });
        }
    }
}
