//! The list of games: its order, and the restarts folded away.

use std::ops::Range;

use jiff::tz::TimeZone;

use super::{GameId, Selection, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Time,
    Bbbv,
    Solved,
    Pace,
    Rate,
    Efficiency,
}

/// The newest or the best first, unless it is reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub by: Column,
    pub reversed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    /// Its place in [`Listing::games`].
    Game(usize),
    Restarts {
        places: Range<usize>,
        is_unfolded: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// In order, with the restarts.
    pub games: Vec<GameId>,
    pub rows: Vec<Row>,
}

impl Listing {
    pub fn game_at(&self, row: usize) -> Option<&GameId> {
        if let Row::Game(place) = self.rows.get(row)? { self.games.get(*place) } else { None }
    }

    pub fn row_of(&self, id: &GameId) -> Option<usize> {
        (0..self.rows.len()).find(|&row| self.game_at(row) == Some(id))
    }
}

impl Column {
    /// As they stand on screen.
    pub const ALL: [Self; 7] = [
        Self::Date,
        Self::Time,
        Self::Bbbv,
        Self::Solved,
        Self::Pace,
        Self::Rate,
        Self::Efficiency,
    ];

    /// Lower is better.
    fn score(self, game: &Summary) -> f64 {
        match self {
            Self::Date => 0.0,
            Self::Time => game.time_ms.into(),
            Self::Bbbv => -f64::from(game.bbbv),
            Self::Solved => -game.share_solved(),
            Self::Pace => game.pace_ms().unwrap_or(u32::MAX).into(),
            Self::Rate => -game.bbbv_per_second(),
            Self::Efficiency => -game.efficiency(),
        }
    }

    /// Whether the game's figure says anything. A quick loss is no best time.
    fn counts(self, game: &Summary) -> bool {
        match self {
            Self::Date | Self::Bbbv | Self::Solved => true,
            Self::Pace => game.has_telling_pace(),
            Self::Time | Self::Rate | Self::Efficiency => game.sets_a_time(),
        }
    }
}

impl Selection<'_> {
    /// The restarts of a day share a row, and in any other order all do. The row that holds
    /// `unfolded` also has them under it.
    pub fn listing(&self, order: Order, unfolded: Option<&GameId>) -> Listing {
        let (games, mut rows, mut place) = (self.sorted(order), Vec::new(), 0);
        for run in games.chunk_by(|a, b| a.is_restart() && b.is_restart()) {
            let places = place..place + run.len();
            place = places.end;
            if run[0].is_restart() {
                let is_unfolded = run.iter().any(|game| Some(&game.id) == unfolded);
                rows.push(Row::Restarts { places: places.clone(), is_unfolded });
                if !is_unfolded {
                    continue;
                }
            }
            rows.extend(places.map(Row::Game));
        }
        Listing { games: games.iter().map(|game| game.id.clone()).collect(), rows }
    }

    /// Stable, so that equal games stand as on a hero list.
    fn sorted(&self, Order { by, reversed }: Order) -> Vec<&Summary> {
        if by == Column::Date {
            let mut games = self.games.clone();
            if !reversed {
                games.reverse();
            }
            let zone = TimeZone::system();
            let day = |game: &Summary| zone.to_datetime(game.ended_at).date();
            for of_a_day in games.chunk_by_mut(|a, b| day(a) == day(b)) {
                of_a_day.sort_by_key(|game| game.is_restart());
            }
            return games;
        }
        // Times on different boards do not mix, and the compared ones lead.
        let is_a_time = matches!(by, Column::Time | Column::Pace);
        let compared = self.timed.first().map(|game| game.category());
        let group = |game: &Summary| {
            let category = Some(game.category()).filter(|&it| is_a_time && Some(it) != compared);
            (game.is_restart(), !by.counts(game), category)
        };
        let sign = if reversed { -1.0 } else { 1.0 };
        let mut keyed: Vec<_> =
            self.games.iter().map(|&game| (group(game), sign * by.score(game), game)).collect();
        keyed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        keyed.into_iter().map(|(.., game)| game).collect()
    }
}
