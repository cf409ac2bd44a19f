//! Watching a record.

use std::sync::Arc;

use crate::app::controller::protocol::{Awaited, Input, Job, Now, Reply, Stride};
use crate::app::controller::shared::{
    Activity, ActivityView, BoardView, ClockView, Copyable, Counters, Cx, LossReview, Marks,
    NextGame, OddsOverlay, Panel, Playback, Profile, Request, Setup, rescued_cells,
};
use crate::app::report::Moment;
use crate::coach::story::Story;
use crate::game::Status;
use crate::record::Record;

const STEPS_PER_PAGE: isize = 10;

#[derive(Debug)]
pub(crate) struct Replay {
    playback: Playback,
    odds: OddsOverlay,
    loss_review: LossReview,
    /// Of the safe cell of the moment that the player came to look at.
    proof: Option<Awaited<Story>>,
}

impl Replay {
    pub fn new(record: Arc<Record>, moment: Option<Moment>, cx: &mut Cx) -> Self {
        let review = Awaited::Working(cx.compute(Job::Review(record.clone())));
        let mut playback = Playback::new(record, review, cx.now);
        if let Some(moment) = moment {
            playback.stop_before(moment);
        }
        let proof = moment.and_then(|moment| moment.safe_cell).map(|cell| {
            let (clues, flags) = (playback.game.clues(), playback.game.flags().collect());
            Awaited::Working(cx.compute(Job::Explain { clues, flags, cell }))
        });
        Self { proof, ..Self::of(playback) }
    }

    fn of(playback: Playback) -> Self {
        Self {
            playback,
            odds: OddsOverlay::default(),
            loss_review: LossReview::default(),
            proof: None,
        }
    }

    /// It knows the mines, so a review would only find it reckless.
    pub fn of_best_way(record: Arc<Record>, cx: &mut Cx) -> Self {
        let mut playback = Playback::new(record, Awaited::TooHard, cx.now);
        playback.is_best_way = true;
        playback.landmarks.clear();
        Self::of(playback)
    }

    /// At the end of a lost game, the proof and the odds are those before its last move.
    fn is_for_the_loss_review(&self, input: &Input) -> bool {
        let ends_odds = *input == Input::ToggleOdds && self.odds.is_on();
        self.playback.is_at_end()
            && !ends_odds
            && self.loss_review.allows(input, self.playback.judgement())
    }

    fn steer(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Playback)) {
        let before = self.playback.moves_played;
        self.loss_review = LossReview::default();
        change(&mut self.playback);
        if self.playback.moves_played != before {
            self.odds.refresh(&self.playback.game, cx);
        }
    }

    fn play_this_board(&mut self, input: &Input, cx: &mut Cx) {
        self.playback.pause();
        let record = &self.playback.record;
        cx.out.request(Request::Offer(NextGame::Setup(match input {
            Input::SameBoard => Setup::again(record, None),
            Input::RaceReplay => Setup::race(record),
            _ => Setup::branch(record, self.playback.moves_played),
        })));
    }

    fn board(&self) -> BoardView<'_> {
        let playback = &self.playback;
        let marks = match (playback.moment_ahead(), playback.judgement()) {
            (Some(moment), _) => {
                let proof = self.proof.as_ref().and_then(Awaited::ready);
                Marks::of_moment(moment, proof, playback.record.layout.size())
            }
            (_, Some(judgement)) if playback.is_at_end() => Marks::of_verdict(judgement),
            _ => Marks::tick(playback.missed_safe_cell()),
        };
        BoardView {
            held: playback.held_gesture(),
            marks,
            wants_odds: self.odds.is_on(),
            odds: self.odds.view(&playback.game),
            trail: playback.trail(),
            rescued: rescued_cells(
                &playback.record.moves[..playback.moves_played],
                &playback.record.rescued,
                &playback.record.rescued_by_chords,
            ),
            ..BoardView::of(&playback.game)
        }
    }
}

impl Activity for Replay {
    fn allows(&self, input: &Input, _: &Profile) -> bool {
        use Input::*;
        match input {
            NextMistake => self.playback.mistake_ahead().is_some(),
            PreviousMistake => self.playback.mistake_behind().is_some(),
            TogglePause | Proceed | CycleSpeed | Seek(_) | MoveCursor(_) => true,
            ToggleOdds | TakeBack | SameBoard => true,
            RaceReplay => {
                !self.playback.is_best_way && self.playback.record.first_opening().is_some()
            }
            _ => self.is_for_the_loss_review(input),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Cx) {
        let now = cx.now;
        // While a proof is being told, the key turns its page and does not start the replay over.
        if input == Input::Proceed && self.loss_review.is_open() {
            if self.is_for_the_loss_review(&Input::NextPage) {
                self.handle(Input::NextPage, cx);
            } else if self.loss_review.has_proof_open() {
                self.handle(Input::Practise, cx);
            }
            return;
        }
        match (&input, self.playback.judgement()) {
            (_, Some(judgement)) if self.is_for_the_loss_review(&input) => {
                self.loss_review.handle(&input, &self.playback.record, judgement, cx);
            }

            (Input::Dismiss, _) if self.loss_review.is_open() => self.loss_review.dismiss(),
            (Input::Dismiss, _) => cx.out.request(Request::Back),
            (Input::TakeBack | Input::SameBoard | Input::RaceReplay, _) => {
                self.play_this_board(&input, cx)
            }
            (Input::ToggleOdds, _) => self.odds.toggle(&self.playback.game, cx),
            _ => self.steer(cx, |playback| match input {
                Input::CycleSpeed => playback.cycle_speed(now),
                Input::Seek(share) => playback.seek(share, now),
                Input::NextMistake => playback.stop_after(playback.mistake_ahead()),
                Input::PreviousMistake => playback.stop_after(playback.mistake_behind()),
                Input::MoveCursor(stride) => playback.step(match stride {
                    Stride::Left | Stride::Up => -1,
                    Stride::Right | Stride::Down => 1,
                    Stride::PageUp => -STEPS_PER_PAGE,
                    Stride::PageDown => STEPS_PER_PAGE,
                    Stride::Home => isize::MIN,
                    Stride::End => isize::MAX,
                }),
                _ => playback.toggle(now),
            }),
        }
    }

    fn answer(&mut self, reply: Reply, _: &mut Cx) {
        match reply {
            Reply::Odds(odds) if self.loss_review.is_open() => self.loss_review.odds_found(odds),
            Reply::Odds(odds) => self.odds.found(odds),
            Reply::Hint(hint) => self.proof = Some(hint.map(|it| it.story).into()),
            Reply::Review(review) => self.playback.set_review(review),
            _ => {}
        }
    }

    fn wakeup(&self, now: Now, _: &Profile) -> Option<u64> {
        self.playback.wakeup(now)
    }

    fn tick(&mut self, cx: &mut Cx) {
        if cx.attended && self.playback.is_playing() {
            let now = cx.now;
            self.steer(cx, |playback| playback.advance(now));
        }
    }

    /// A replay waits while nobody sees it, as when it is opened before the window shows.
    fn catch_up(&mut self, cx: &mut Cx) {
        if !cx.attended {
            self.playback.go_on_from(cx.now);
        }
    }

    fn wait(&mut self) {
        self.playback.pause();
    }

    fn view<'a>(&'a self, _: Now, _: &'a Profile) -> ActivityView<'a> {
        let usual = || (self.board(), Panel::Replay(&self.playback));
        let (board, panel) = self.loss_review.view().unwrap_or_else(usual);

        let clock = ClockView { elapsed_ms: self.playback.time_ms, left_ms: None };
        ActivityView { board, clock, panel, standing: None, race: None }
    }

    fn counters(&self, _: Now) -> Option<Counters> {
        Some(Counters::All(self.playback.measures()))
    }

    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        let Playback { game, record, .. } = &self.playback;
        let stands_midway = game.status() == Status::Playing && !self.playback.is_playing();
        Some(if stands_midway {
            Copyable::Position(game)
        } else {
            self.loss_review.copyable(record)
        })
    }

    fn record(&self, _: Now, _: &Profile) -> Option<Arc<Record>> {
        Some(self.playback.record.clone())
    }
}
