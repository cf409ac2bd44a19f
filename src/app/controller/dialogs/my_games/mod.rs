//! My games: one filter over the figures, a chart and the list of stored games.

mod import;

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::after::After;
use super::details::DetailsDialog;
use super::file::{FileDialog, NamedFile};
use crate::app::controller::protocol::{
    DialogCommand, FilePurpose, FileRequest, GamesCommand, Now, Reply, Ticket,
};
use crate::app::controller::shared::{GameSource, Outbox, Profile, Request};
use crate::app::history::{
    Category, Chart, ChartKind, Figures, Filter, GameId, GameKind, Listing, Order, Row, Summary,
};
use crate::app::store::StoreRequest;
use crate::board::Level;
use crate::deduce::Rung;
pub use import::{ImportStage, ImportTask, PlayerChoice};

#[derive(Debug, PartialEq)]
pub struct MyGames {
    pub filter: Filter,
    pub order: Order,
    pub chart_kind: ChartKind,
    pub selected: usize,
    pub task: GamesTask,
    pub today: Date,
    /// Worked out once for each choice and each change of the games, since that takes them all.
    pub shown: ShownGames,
    /// Changes with `shown`.
    pub revision: u32,
    unfolded: Option<GameId>,
    now: Timestamp,
    source: Option<Source>,
}

#[derive(Debug, Default, PartialEq)]
pub struct ShownGames {
    /// Of all games, whatever the filter.
    pub counts: BTreeMap<Category, usize>,
    pub compared: Option<Category>,
    pub figures: Figures,
    pub chart: Chart,
    pub listing: Listing,
}

/// The history's edition, and how many games the coach has yet to read.
type Source = (u32, Option<usize>);

#[derive(Debug, PartialEq)]
pub enum GamesTask {
    Browsing,
    ChoosingLevel,
    ChoosingKind,
    /// With all the games of its import, if it came with one.
    ConfirmingDelete {
        game: GameId,
        import: Vec<GameId>,
    },
    Exporting {
        file: FileDialog,
        anonymous: String,
    },
    Exported(PathBuf),
    NamingImport(FileDialog),
    Importing(ImportTask),
    Details(Box<DetailsDialog>),
}

impl MyGames {
    /// It opens on `level`, unless that has nothing but restarts.
    pub(super) fn new(level: Level, profile: &Profile, now: Now) -> Self {
        let has_games =
            profile.history().games().any(|game| game.level == level && !game.is_restart());
        Self {
            filter: Filter { level: has_games.then_some(level), kind: None },
            order: Order::default(),
            chart_kind: ChartKind::default(),
            selected: 0,
            task: GamesTask::Browsing,
            today: now.date(),
            shown: ShownGames::default(),
            revision: 0,
            unfolded: None,
            now: now.wall,
            source: None,
        }
    }

    /// The levels with games, smallest first, each with their number.
    pub fn levels(&self) -> BTreeMap<Level, usize> {
        self.count_by(Filter::default(), |category| category.level)
    }

    /// The same for the kinds of game on the chosen level.
    pub fn kinds(&self) -> BTreeMap<GameKind, usize> {
        self.count_by(Filter { kind: None, ..self.filter }, GameKind::of)
    }

    fn count_by<K: Ord>(&self, filter: Filter, key: fn(Category) -> K) -> BTreeMap<K, usize> {
        let mut counts = BTreeMap::new();
        for (&category, games) in self.shown.counts.iter().filter(|(it, _)| filter.admits(**it)) {
            *counts.entry(key(category)).or_default() += games;
        }
        counts
    }

    pub fn chosen(&self) -> Option<&GameId> {
        self.shown.listing.game_at(self.selected)
    }

    pub(super) fn file(&mut self) -> Option<&mut FileDialog> {
        match &mut self.task {
            GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file) => Some(file),
            _ => None,
        }
    }

    /// After every command: acts on a file that was named, and follows the games.
    pub(super) fn settle(&mut self, profile: &Profile, now: Now, out: &mut Outbox) {
        self.now = now.wall;
        match (self.file().and_then(FileDialog::take_named), &self.task) {
            (Some(NamedFile { path, replace }), GamesTask::Exporting { anonymous, .. }) => {
                let games =
                    self.shown.listing.games.iter().filter_map(|id| profile.history().get(id));
                let (games, anonymous) = (games.cloned().collect(), anonymous.clone());
                out.request(Request::Export(FileRequest::Export {
                    path,
                    games,
                    anonymous,
                    replace,
                }));
            }
            (Some(NamedFile { path, .. }), _) => self.import(path, out),
            (None, _) => {}
        }
        let source = Some((profile.edition(), profile.training().map(|it| it.games_left)));
        if self.source != source || self.today != now.date() {
            (self.source, self.today) = (source, now.date());
            self.work_out(profile);
        }
    }

    /// Files that are dropped together come one by one, and make one import.
    pub(crate) fn import(&mut self, path: PathBuf, out: &mut Outbox) {
        match &mut self.task {
            GamesTask::Importing(import) => import.add(path, self.now, out),
            task => *task = GamesTask::Importing(ImportTask::new(vec![path], self.now, out)),
        }
    }

    pub(super) fn handle(
        &mut self,
        command: DialogCommand,
        profile: &mut Profile,
        out: &mut Outbox,
    ) -> After {
        let after = match (command, &mut self.task) {
            (command, GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file)) => {
                file.handle(command, out)
            }
            (command, GamesTask::Details(details)) => details.handle(command, out),
            (command, GamesTask::Importing(import)) => import.handle(command, out),
            (DialogCommand::Cancel, GamesTask::Browsing | GamesTask::Exported(_)) => {
                return After::Close;
            }
            (DialogCommand::Accept, GamesTask::Browsing | GamesTask::Exported(_)) => {
                self.accept(profile, out);
                After::Stay
            }
            (DialogCommand::Games(command), _) => {
                self.browse(command, profile, out);
                After::Stay
            }
            (DialogCommand::Cancel | DialogCommand::Accept, _) => After::Close,
            _ => After::Stay,
        };
        self.end_task_if(after);
        After::Stay
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        match &self.task {
            GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file) => {
                file.waits_for(ticket)
            }
            GamesTask::Details(details) => details.waits_for(ticket),
            GamesTask::Importing(import) => import.waits_for(ticket),
            _ => false,
        }
    }

    pub(super) fn answer(&mut self, reply: Reply, out: &mut Outbox) -> After {
        let after = match &mut self.task {
            GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file) => file.picked(reply),
            // The store says why a game is missing, in the strip behind the screen.
            GamesTask::Details(details) => return details.answer(reply, out),
            GamesTask::Importing(import) => {
                if import.answer(reply, out) {
                    // The new games may be of any level.
                    (self.filter, self.source) = (Filter::default(), None);
                    out.store(StoreRequest::Refresh);
                }
                After::Stay
            }
            _ => After::Stay,
        };
        self.end_task_if(after);
        After::Stay
    }

    fn end_task_if(&mut self, after: After) {
        if after == After::Close {
            self.task = GamesTask::Browsing;
        }
    }

    fn accept(&mut self, profile: &mut Profile, out: &mut Outbox) {
        match self.chosen().and_then(|id| profile.history().get(id)) {
            Some(game) => {
                let details = DetailsDialog::new(GameSource::Stored(game.clone()), profile, out);
                self.task = GamesTask::Details(details.into());
            }
            None if self.shown.counts.is_empty() => self.browse(GamesCommand::Import, profile, out),
            None => self.toggle_restarts(),
        }
    }

    fn browse(&mut self, command: GamesCommand, profile: &mut Profile, out: &mut Outbox) {
        let before = std::mem::replace(&mut self.task, GamesTask::Browsing);
        match (command, before) {
            (GamesCommand::OfferLevels, GamesTask::ChoosingLevel) => {}
            (GamesCommand::OfferLevels, _) => self.task = GamesTask::ChoosingLevel,
            (GamesCommand::OfferKinds, GamesTask::ChoosingKind) => {}
            (GamesCommand::OfferKinds, _) => self.task = GamesTask::ChoosingKind,
            (GamesCommand::ChooseLevel(level), _) => {
                self.filter.level = level;
                // A kind that this level lacks would hide all of its games.
                self.filter.kind = self.filter.kind.filter(|kind| self.kinds().contains_key(kind));
                self.list_anew();
            }
            (GamesCommand::ChooseKind(kind), _) => {
                self.filter.kind = kind;
                self.list_anew();
            }
            (GamesCommand::Sort(by), _) => {
                self.order = Order { by, reversed: self.order.by == by && !self.order.reversed };
                self.list_anew();
            }
            (GamesCommand::ShowChart(kind), _) => self.show_chart(kind, out),
            (GamesCommand::Select(row), _) => self.select(row),
            (GamesCommand::SelectGame(id), _) => {
                self.select(self.shown.listing.row_of(&id).unwrap_or(self.selected));
            }
            (GamesCommand::Open, _) => match self.chosen() {
                Some(id) => out.request(Request::Open(FileRequest::Load(id.clone()))),
                None => self.toggle_restarts(),
            },
            (GamesCommand::AskDelete, _) => self.ask_delete(profile),
            (GamesCommand::Delete, GamesTask::ConfirmingDelete { game, .. }) => {
                profile.delete(vec![game], out);
            }
            (GamesCommand::DeleteImport, GamesTask::ConfirmingDelete { import, .. }) => {
                profile.delete(import, out);
            }
            (GamesCommand::Export { anonymous }, _) if !self.shown.listing.games.is_empty() => {
                let file = FileDialog::new(FilePurpose::Export, false, out);
                self.task = GamesTask::Exporting { file, anonymous };
            }
            (GamesCommand::Import, _) => {
                self.task =
                    GamesTask::NamingImport(FileDialog::new(FilePurpose::Import, false, out));
            }
            _ => {}
        }
    }

    fn ask_delete(&mut self, profile: &Profile) {
        let Some(game) = self.chosen().and_then(|id| profile.history().get(id)) else { return };
        let came_with_it = |it: &&Summary| it.is_imported() && it.imported_at == game.imported_at;
        let import =
            profile.history().games().filter(came_with_it).map(|it| it.id.clone()).collect();
        self.task = GamesTask::ConfirmingDelete { game: game.id.clone(), import };
    }

    fn show_chart(&mut self, kind: ChartKind, out: &mut Outbox) {
        if kind == ChartKind::Reading {
            out.store(StoreRequest::LoadTraining);
        }
        (self.chart_kind, self.source) = (kind, None);
    }

    fn toggle_restarts(&mut self) {
        let listing = &self.shown.listing;
        if let Some(Row::Restarts { places, is_unfolded }) = listing.rows.get(self.selected) {
            self.unfolded = listing.games.get(places.start).filter(|_| !is_unfolded).cloned();
            self.source = None;
        }
    }

    fn list_anew(&mut self) {
        (self.shown.listing, self.selected, self.source) = (Listing::default(), 0, None);
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.shown.listing.rows.len().saturating_sub(1));
    }

    /// The selection stays with its game, or else in its place.
    fn work_out(&mut self, profile: &Profile) {
        let read = profile.training().into_iter().flat_map(|state| &state.games);
        let reading_ms: BTreeMap<_, _> = read
            .map(|game| (&game.summary.id, game.digest.rungs.at(Rung::Pair).median_ms))
            .collect();
        let (chosen, selection) = (self.chosen().cloned(), profile.history().select(self.filter));
        self.shown = ShownGames {
            counts: profile.history().counts(),
            compared: selection.compared,
            figures: selection.figures(self.today),
            chart: selection.chart(self.chart_kind, |game| *reading_ms.get(&game.id)?),
            listing: selection.listing(self.order, self.unfolded.as_ref()),
        };
        self.revision = self.revision.wrapping_add(1);
        let listing = &self.shown.listing;
        let is_unfolded = |row: &Row| matches!(row, Row::Restarts { is_unfolded: true, .. });
        let row = match chosen {
            Some(id) => listing.row_of(&id),
            None => listing.rows.iter().position(is_unfolded).filter(|_| self.selected > 0),
        };
        self.select(row.unwrap_or(self.selected));
    }
}
