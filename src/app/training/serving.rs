//! Which puzzle comes next.

use jiff::Timestamp;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::Progress;
use super::estimate::usual_ratings;
use crate::deduce::Theme;
use crate::generate::Seed;

/// How often a theme that is due takes the turn. Were it always, the player would know the theme.
const DUE_SHARE: f64 = 0.4;
/// Themes that miss the wanted rating by this much more than the best one are still served.
const LEEWAY: u16 = 60;
/// At least this many themes share the puzzles above the first lessons.
const LEAST_THEMES: usize = 3;
/// A run of right answers that is no surprise at three in four.
const USUAL_RUN: usize = 5;
const STRETCH_PER_PUZZLE: usize = 60;
const MOST_STRETCH: usize = 600;
/// Of this many latest puzzles, each that was solved beyond three in four adds so many points.
const RECENT: usize = 40;
const POINTS_PER_EXTRA_GAIN: i16 = 35;

/// What to make a [`Puzzle`](super::Puzzle) from. The same order gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub theme: Theme,
    /// The rating to come close to, as far as the theme allows.
    pub near: Option<u16>,
    pub seed: Seed,
}

impl PuzzleSpec {
    /// A puzzle of any of `themes` that has some near this rating, but never of the theme that
    /// both of the last two `before` it had.
    pub(super) fn among(themes: &[Theme], rating: u16, before: &[Theme], seed: Seed) -> Self {
        let mut fitting = themes.to_vec();
        fitting.retain(|&theme| !would_be_third(theme, before));
        let best = fitting.iter().map(|&theme| gap(theme, rating)).min().unwrap_or_default();
        // A theme that is too easy does less harm than always the same.
        let mut too_easy_by: Vec<u16> =
            fitting.iter().map(|&theme| rating.saturating_sub(usual_ratings(theme)[1])).collect();
        too_easy_by.sort_unstable();
        let allowed = too_easy_by.get(LEAST_THEMES - 1).copied().unwrap_or_default();
        fitting.retain(|&theme| gap(theme, rating) <= allowed.max(best + LEEWAY));
        let theme =
            fitting.choose(&mut stream(seed, SeedUse::PickTheme)).copied().unwrap_or(Theme::Single);
        Self { theme, near: Some(rating), seed }
    }
}

impl Progress {
    /// The next rated puzzle, which the player should solve three times in four. `before` are the
    /// themes of the puzzles just posed, the latest last.
    pub fn next_puzzle(&self, now: Timestamp, before: &[Theme], seed: Seed) -> PuzzleSpec {
        // A theme that is beyond the player would be missed, and so be due, for ever.
        let is_worth_it = |theme| {
            usual_ratings(theme)[0] <= self.rating().points()
                || self.theme(theme).stumbled_at.is_some()
        };
        let longest_due = (Theme::ALL.into_iter())
            .filter(|&theme| self.theme(theme).is_due(now) && is_worth_it(theme))
            .filter(|&theme| !would_be_third(theme, before))
            .min_by_key(|&theme| self.theme(theme).due_at);
        match longest_due {
            Some(theme) if stream(seed, SeedUse::PickDue).random_bool(DUE_SHARE) => {
                self.next_puzzle_of(theme, seed)
            }
            _ => PuzzleSpec::among(&Theme::ALL, self.wanted_rating(), before, seed),
        }
    }

    /// The next puzzle of a lesson, or of a theme that the player chose.
    pub fn next_puzzle_of(&self, theme: Theme, seed: Seed) -> PuzzleSpec {
        PuzzleSpec { theme, near: Some(self.wanted_rating()), seed }
    }

    /// Easy puzzles say little about a strong player, so a long run of gains makes them harder.
    /// So do too many gains of late: at the top, most themes fall short of what is wanted.
    fn wanted_rating(&self) -> u16 {
        let gains = self.ratings().windows(2).rev().map(|two| two[0] <= two[1]);
        let run = gains.clone().take_while(|&is_gain| is_gain).count();
        let recent = gains.take(RECENT);
        let extra = recent.clone().filter(|&is_gain| is_gain).count() as i16
            - (recent.len() * 3 / 4) as i16;
        let stretch = STRETCH_PER_PUZZLE * run.saturating_sub(USUAL_RUN);
        let wanted = self.rating().comfortable() + stretch.min(MOST_STRETCH) as u16;
        wanted.saturating_add_signed(extra * POINTS_PER_EXTRA_GAIN)
    }
}

fn would_be_third(theme: Theme, before: &[Theme]) -> bool {
    before.ends_with(&[theme; 2])
}

fn gap(theme: Theme, rating: u16) -> u16 {
    let [low, high] = usual_ratings(theme);
    rating.abs_diff(rating.clamp(low, high))
}

#[derive(Clone, Copy)]
pub(super) enum SeedUse {
    PickTheme,
    PickDue,
    Board(Theme),
}

/// Each purpose draws from its own far stretch of the seed's numbers, so none tells of another.
pub(super) fn stream(seed: Seed, purpose: SeedUse) -> ChaCha8Rng {
    let stretch = match purpose {
        SeedUse::PickTheme => 0,
        SeedUse::PickDue => 1,
        SeedUse::Board(theme) => 2 + theme as u128,
    };
    let mut rng = seed.rng();
    rng.set_word_pos(stretch << 56);
    rng
}
