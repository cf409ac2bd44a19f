//! What to practise next, from the progress and the player's own games.
//! Each function takes the games newest first, and reads at most [`GAMES_READ`] of them.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::estimate::usual_ratings;
use super::{MistakeId, Progress, ProgressEvent};
use crate::app::history::{Outcome, Summary};
use crate::app::report::{Digest, Mistake, MomentKind};
use crate::deduce::{Rung, Theme};

pub const GAMES_READ: usize = 50;
/// How many losses, or games, a reason speaks of.
const RECENT: usize = 10;
/// Once is an accident, which comes back as a mistake.
const LOSSES_TO_NAME: usize = 2;
const SLOW_GAMES_TO_NAME: usize = 3;
/// A longer queue is a chore. The next ones move up as these are done.
const MOST_WAITING: usize = 20;
/// Games show a theme to be known after this many one-number moves, or this many of a pattern
/// played at a glance...
const SINGLES_TO_KNOW: usize = 100;
const GLANCES_TO_KNOW: usize = 5;
/// ...if that is at least this many for each mistake with it.
const GLANCES_PER_MISTAKE: usize = 4;
/// Puzzles show it by a rating this far above the theme's plain ones: 19 of 20 are then solved.
const LEAD_TO_KNOW: u16 = 500;

/// One of the player's finished games.
#[derive(Clone, Copy, Debug)]
pub struct DigestedGame<'a> {
    pub summary: &'a Summary,
    pub digest: &'a Digest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recommendation {
    pub drill: Drill,
    pub motive: DrillReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// The example, then puzzles until three in a row are right.
    Lesson(Theme),
    /// Puzzles of a theme whose lesson is learnt.
    Theme(Theme),
    Mistakes,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillReason {
    /// "It cost you {cost} of your last {of} losses."
    Losses { cost: usize, of: usize },
    /// "It slowed you down in {slow} of your last {of} games."
    Slow { slow: usize, of: usize },
    /// "{count} of your own mistakes are waiting."
    Waiting { count: usize },
    /// "You slipped on it lately", in a puzzle or a game.
    Slipped,
    /// "You last practised it {days} days ago."
    Refresh { days: u32 },
    /// "Start here."
    FirstLesson,
    /// "It is the next lesson."
    NextLesson,
    /// "You have learnt every lesson."
    AllLearnt,
}

/// A mistake to practise: [`Puzzle::find_safe`](super::Puzzle::find_safe) makes the exercise from
/// `record.game_after(id.move_index)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueMistake {
    pub id: MistakeId,
    pub kind: MomentKind,
    pub theme: Theme,
}

impl Progress {
    /// The one thing that the Train screen recommends.
    pub fn advice(&self, games: &[DigestedGame], now: Timestamp) -> Recommendation {
        let known = self.known(games);
        let games = || games.iter().take(GAMES_READ).filter(|game| !game.summary.by_solver);
        let is_loss = |DigestedGame { summary, .. }: &&DigestedGame| {
            summary.outcome == Outcome::Lost && summary.fate.is_none_or(|it| it.charted().is_some())
        };
        let losses: Vec<_> = games().filter(is_loss).take(RECENT).collect();
        let fatal = self.sorest(&losses, LOSSES_TO_NAME, &known, |digest| digest.fatal.as_slice());
        if let Some((theme, cost)) = fatal {
            return self.practise(theme, DrillReason::Losses { cost, of: losses.len() });
        }
        let latest: Vec<_> = games().take(RECENT).collect();
        if let Some((theme, slow)) =
            self.sorest(&latest, SLOW_GAMES_TO_NAME, &known, |digest| &digest.slow)
        {
            return self.practise(theme, DrillReason::Slow { slow, of: latest.len() });
        }
        let count = self.waiting(&games().copied().collect::<Vec<_>>(), now).len();
        if count > 0 {
            return Recommendation {
                drill: Drill::Mistakes,
                motive: DrillReason::Waiting { count },
            };
        }
        self.advice_from_the_course(&known, now)
    }

    fn advice_from_the_course(&self, known: &[Theme], now: Timestamp) -> Recommendation {
        let unknown = Theme::ALL.into_iter().filter(|theme| !known.contains(theme));
        let themes = || unknown.clone().map(|theme| (theme, self.theme(theme)));
        // A theme that is met in a rated puzzle before its lesson waits for the lesson.
        let due = themes().filter(|(_, state)| state.learnt && state.is_due(now));
        if let Some((theme, state)) =
            due.min_by_key(|(_, state)| (state.is_mastered(), state.due_at))
        {
            let since = state.practised_at.map_or(0, |at| now.duration_since(at).as_hours());
            let refresh = DrillReason::Refresh { days: (since / 24).max(1) as u32 };
            return self
                .practise(theme, if state.is_mastered() { refresh } else { DrillReason::Slipped });
        }
        match themes().find(|(_, state)| !state.learnt) {
            Some((Theme::Single, _)) => self.practise(Theme::Single, DrillReason::FirstLesson),
            Some((theme, _)) => self.practise(theme, DrillReason::NextLesson),
            None => Recommendation { drill: Drill::Puzzles, motive: DrillReason::AllLearnt },
        }
    }

    /// The themes that the games or the puzzles show the player to know. Missing one is a slip.
    fn known(&self, games: &[DigestedGame]) -> Vec<Theme> {
        let digests = || games.iter().take(GAMES_READ).map(|game| game.digest);
        let by_games = |theme| {
            if theme == Theme::Single {
                return digests()
                    .map(|it| it.rungs.at(Rung::Single).moves)
                    .fold(0, usize::saturating_add)
                    >= SINGLES_TO_KNOW;
            }
            let glances: usize =
                digests().filter_map(|it| it.fluent.get(&theme)).map(|&count| count as usize).sum();
            let mistakes = digests().flat_map(|it| &it.mistakes).filter(|it| it.theme == theme);
            glances >= GLANCES_TO_KNOW.max(GLANCES_PER_MISTAKE * mistakes.count())
        };
        let rating =
            Some(self.rating()).filter(|it| !it.is_provisional()).map_or(0, |it| it.points());
        let by_puzzles = |theme| rating >= usual_ratings(theme)[0] + LEAD_TO_KNOW;
        Theme::ALL.into_iter().filter(|&theme| by_games(theme) || by_puzzles(theme)).collect()
    }

    fn practise(&self, theme: Theme, motive: DrillReason) -> Recommendation {
        let learnt = self.theme(theme).learnt;
        Recommendation {
            drill: if learnt { Drill::Theme(theme) } else { Drill::Lesson(theme) },
            motive,
        }
    }

    /// The theme that hurt in the most games, and has not been mastered since the latest of them.
    fn sorest(
        &self,
        games: &[&DigestedGame],
        least: usize,
        known: &[Theme],
        hurt_by: fn(&Digest) -> &[Theme],
    ) -> Option<(Theme, usize)> {
        let sore =
            Theme::ALL.into_iter().filter(|theme| !known.contains(theme)).filter_map(|theme| {
                let hurt = || games.iter().filter(|game| hurt_by(game.digest).contains(&theme));
                let state = self.theme(theme);
                let latest = hurt().map(|game| game.summary.ended_at).max();
                let is_mended = state.is_mastered() && state.practised_at > latest;
                (hurt().count() >= least && !is_mended).then(|| (theme, hurt().count()))
            });
        sore.min_by_key(|&(_, count)| Reverse(count))
    }

    /// The mistakes to practise: fatal ones first, and of each kind the newest.
    pub fn waiting(&self, games: &[DigestedGame], now: Timestamp) -> Vec<DueMistake> {
        let of_game = |game: &DigestedGame| {
            let named = |&Mistake { index, kind, theme, .. }| {
                let id = MistakeId { game: game.summary.id.clone(), move_index: index };
                DueMistake { id, kind, theme }
            };
            game.digest.mistakes.iter().map(named).collect::<Vec<_>>()
        };
        let mut waiting: Vec<DueMistake> =
            games.iter().take(GAMES_READ).flat_map(of_game).collect();
        // A pattern that is known can still be hard to spot, but a single number cannot.
        let can_count = self.known(games).contains(&Theme::Single);
        waiting.retain(|mistake| {
            self.is_waiting(&mistake.id, now) && !(can_count && mistake.theme == Theme::Single)
        });
        waiting.sort_by_key(|mistake| mistake.kind != MomentKind::Fatal);
        waiting.truncate(MOST_WAITING);
        waiting
    }

    /// The events that bring back the themes which were slow or fatal in these games. It is empty
    /// once they are applied, so it may be asked whenever training opens.
    pub fn stumbles(&self, games: &[DigestedGame]) -> Vec<ProgressEvent> {
        let stumble = |theme| {
            let hurt = games.iter().take(GAMES_READ).filter(|DigestedGame { digest, .. }| {
                digest.fatal == Some(theme) || digest.slow.contains(&theme)
            });
            let at = hurt.map(|game| game.summary.ended_at).max()?;
            self.theme(theme).is_news(at).then_some(ProgressEvent::Stumble { at, theme })
        };
        let known = self.known(games);
        Theme::ALL.into_iter().filter(|theme| !known.contains(theme)).filter_map(stumble).collect()
    }
}
