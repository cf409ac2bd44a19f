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
    Category, Chart, ChartKind, Figures, Filter, GameId, GameMode, Listing, Order, Row, Summary,
};
use crate::app::store::StoreRequest;
use crate::board::Level;
use crate::deduce::Rung;
pub use import::{ImportStage, ImportTask, PlayerChoice};

#[derive(Debug, Default, PartialEq)]
pub struct MyGames {
    pub filter: Filter,
    pub order: Order,
    pub task: GamesTask,
    pub today: Date,
    /// Of all games, whatever the filter.
    pub counts: BTreeMap<Category, usize>,
    pub figures: Figures,
    pub chart: Chart,
    pub listing: Listing,
    /// Changes when those four are worked out. That takes all games, so it is done only when due.
    pub edition: u32,
    /// The game's row, and the row among the choices that stand in place of the games.
    selected: usize,
    choice: usize,
    chosen_chart: Option<ChartKind>,
    unfolded: Option<GameId>,
    /// The history's edition and the games that the coach has yet to read, as they were last used.
    source: Option<(u32, Option<usize>)>,
}

#[derive(Debug, Default, PartialEq)]
pub enum GamesTask {
    #[default]
    Browsing,
    /// Each filter with its number of games.
    ChoosingLevel(Vec<(Filter, usize)>),
    ChoosingMode(Vec<(Filter, usize)>),
    /// With all the games of its import, if it came with one.
    ConfirmingDelete {
        game: GameId,
        import: Vec<GameId>,
    },
    Deleted(usize),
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
    /// Fewer make no chart, and fit a small window.
    pub const SEVERAL_GAMES: usize = 5;

    /// It opens on `level`, unless that has nothing but restarts.
    pub(super) fn new(level: Level, profile: &Profile) -> Self {
        let has_games =
            profile.history().games().any(|game| game.level == level && !game.is_restart());
        Self { filter: Filter { level: has_games.then_some(level), mode: None }, ..Self::default() }
    }

    pub fn has_several_games(&self) -> bool {
        self.counts.values().sum::<usize>() >= Self::SEVERAL_GAMES
    }

    pub fn chosen(&self) -> Option<&GameId> {
        self.listing.game_at(self.selected)
    }

    pub fn row_count(&self) -> usize {
        self.choices().unwrap_or(self.listing.rows.len())
    }

    pub fn current_row(&self) -> usize {
        self.choices().map_or(self.selected, |rows| self.choice.min(rows.saturating_sub(1)))
    }

    /// How many rows stand in place of the games.
    fn choices(&self) -> Option<usize> {
        match &self.task {
            GamesTask::ChoosingLevel(all) | GamesTask::ChoosingMode(all) => Some(all.len()),
            GamesTask::Importing(import) => Some(import.row_count()),
            _ => None,
        }
    }

    pub(super) fn file(&mut self) -> Option<&mut FileDialog> {
        match &mut self.task {
            GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file) => Some(file),
            _ => None,
        }
    }

    /// After every command: acts on a file that was named, and follows the games.
    pub(super) fn settle(&mut self, profile: &Profile, now: Now, out: &mut Outbox) {
        match (self.file().and_then(FileDialog::take_named), &self.task) {
            (Some(NamedFile { path, replace }), GamesTask::Exporting { anonymous, .. }) => {
                let games = self.listing.games.iter().filter_map(|id| profile.history().get(id));
                let (games, anonymous) = (games.cloned().collect(), anonymous.clone());
                out.request(Request::Export(FileRequest::Export {
                    path,
                    games,
                    anonymous,
                    replace,
                }));
            }
            (Some(NamedFile { path, .. }), _) => self.import(vec![path], now.wall, out),
            (None, _) => {}
        }
        let training = profile.training().filter(|_| self.chosen_chart == Some(ChartKind::Reading));
        let source = Some((profile.edition(), training.map(|it| it.games_left)));
        if self.source != source || self.today != now.date() {
            (self.source, self.today) = (source, now.date());
            self.work_out(profile);
        }
    }

    pub(crate) fn import(&mut self, paths: Vec<PathBuf>, now: Timestamp, out: &mut Outbox) {
        self.choice = 0;
        match &mut self.task {
            GamesTask::Importing(import) => import.add(paths, now, out),
            task => *task = GamesTask::Importing(ImportTask::new(paths, now, out)),
        }
    }

    pub(super) fn handle(
        &mut self,
        command: DialogCommand,
        profile: &mut Profile,
        out: &mut Outbox,
        now: Now,
    ) -> After {
        if let DialogCommand::Games(GamesCommand::Select(row) | GamesCommand::Choose(row)) = command
            && self.choices().is_some()
        {
            self.choice = row;
        }
        let is_browsing = matches!(
            self.task,
            GamesTask::Browsing | GamesTask::Deleted(_) | GamesTask::Exported(_)
        );
        let mut after = After::Stay;
        match (command, &mut self.task) {
            (command, GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file)) => {
                after = file.handle(command, out);
            }
            (command, GamesTask::Details(details)) => after = details.handle(command, out),
            (command, GamesTask::Importing(import)) => {
                after = import.handle(command, now.wall, out)
            }
            (DialogCommand::Games(command), _) => self.browse(command, profile, out),
            (DialogCommand::Cancel, _) if is_browsing => return After::Close,
            (DialogCommand::Accept, _) if is_browsing => self.accept(profile, out),
            (DialogCommand::Accept, GamesTask::ChoosingLevel(_) | GamesTask::ChoosingMode(_)) => {
                self.browse(GamesCommand::Choose(self.choice), profile, out);
            }
            (DialogCommand::Cancel | DialogCommand::Accept, _) => after = After::Close,
            _ => {}
        }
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
                    self.list_anew(Filter::default());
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
            None if self.counts.is_empty() => self.browse(GamesCommand::Import, profile, out),
            None => self.toggle_restarts(),
        }
    }

    fn browse(&mut self, command: GamesCommand, profile: &mut Profile, out: &mut Outbox) {
        use GamesTask::{ChoosingLevel, ChoosingMode, ConfirmingDelete};
        match (command, std::mem::take(&mut self.task)) {
            (GamesCommand::OfferLevels, ChoosingLevel(_)) => {}
            (GamesCommand::OfferModes, ChoosingMode(_)) => {}
            (GamesCommand::OfferLevels, _) => {
                let levels = self.offer(|it| Filter { level: Some(it.level), mode: None });
                self.task = ChoosingLevel(levels);
            }
            (GamesCommand::OfferModes, _) => {
                let any = Filter { mode: None, ..self.filter };
                let mut modes = self.offer(|it| Filter { mode: Some(GameMode::of(it)), ..any });
                modes.insert(0, (any, modes.iter().map(|it| it.1).sum()));
                self.task = ChoosingMode(modes);
            }
            (GamesCommand::Select(_), choosing @ (ChoosingLevel(_) | ChoosingMode(_))) => {
                self.task = choosing;
            }
            (GamesCommand::Choose(row), ChoosingLevel(all) | ChoosingMode(all)) => {
                self.list_anew(all.get(row).map_or(self.filter, |it| it.0));
            }
            (GamesCommand::ChooseLevel(level), _) => {
                // A mode that this level lacks would hide all of its games.
                let filter = Filter { level, ..self.filter };
                let has_games = self.counts.keys().any(|&category| filter.admits(category));
                self.list_anew(Filter { level, mode: filter.mode.filter(|_| has_games) });
            }
            (GamesCommand::Sort(by), _) => {
                self.order = Order { by, reversed: self.order.by == by && !self.order.reversed };
                self.list_anew(self.filter);
            }
            (GamesCommand::ShowChart(kind), _) => {
                if kind == ChartKind::Reading {
                    out.store(StoreRequest::LoadTraining);
                }
                (self.chosen_chart, self.source) = (Some(kind), None);
            }
            (GamesCommand::Select(row) | GamesCommand::Choose(row), _) => self.select(Some(row)),
            (GamesCommand::SelectGame(id), _) => self.select(self.listing.row_of(&id)),
            (GamesCommand::Open, _) => match self.chosen() {
                Some(id) => out.request(Request::Open(FileRequest::Load(id.clone()))),
                None => self.toggle_restarts(),
            },
            (GamesCommand::AskDelete, _) => self.ask_delete(profile),
            (GamesCommand::Delete, ConfirmingDelete { game, .. }) => {
                self.task = GamesTask::Deleted(1);
                profile.delete(vec![game], out);
            }
            (GamesCommand::DeleteImport, ConfirmingDelete { import, .. }) => {
                self.task = GamesTask::Deleted(import.len());
                profile.delete(import, out);
            }
            (GamesCommand::Export { anonymous }, _) if !self.listing.games.is_empty() => {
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

    /// The filters that let some game through, each with how many.
    fn offer(&mut self, filter_for: impl Fn(Category) -> Filter) -> Vec<(Filter, usize)> {
        let mut filters = BTreeMap::new();
        for (&category, games) in self.counts.iter().filter(|(it, _)| filter_for(**it).admits(**it))
        {
            *filters.entry(filter_for(category)).or_default() += games;
        }
        self.choice = 0;
        filters.into_iter().collect()
    }

    fn ask_delete(&mut self, profile: &Profile) {
        let Some(game) = self.chosen().and_then(|id| profile.history().get(id)) else { return };
        let came_with_it = |it: &&Summary| it.is_imported() && it.imported_at == game.imported_at;
        let import =
            profile.history().games().filter(came_with_it).map(|it| it.id.clone()).collect();
        self.task = GamesTask::ConfirmingDelete { game: game.id.clone(), import };
    }

    fn toggle_restarts(&mut self) {
        if let Some(Row::Restarts { places, is_unfolded }) = self.listing.rows.get(self.selected) {
            self.unfolded = self.listing.games.get(places.start).filter(|_| !is_unfolded).cloned();
            self.source = None;
        }
    }

    fn list_anew(&mut self, filter: Filter) {
        (self.filter, self.unfolded) = (filter, None);
        (self.listing, self.selected, self.source) = (Listing::default(), 0, None);
    }

    fn select(&mut self, row: Option<usize>) {
        self.selected = row.unwrap_or(self.selected).min(self.listing.rows.len().saturating_sub(1));
    }

    /// The selection stays with its game or its restarts, or else in its place.
    fn work_out(&mut self, profile: &Profile) {
        let read = profile.training().into_iter().flat_map(|state| &state.games);
        let reading_ms: BTreeMap<_, _> = read
            .map(|game| (&game.summary.id, game.digest.rungs.at(Rung::Pair).median_ms))
            .collect();
        let (chosen, selection) = (self.chosen().cloned(), profile.history().select(self.filter));
        let kind = self.chosen_chart.unwrap_or_else(|| selection.fullest_chart());
        self.counts = profile.history().counts();
        self.figures = selection.figures(self.today);
        self.chart = selection.chart(kind, |game| *reading_ms.get(&game.id)?);
        self.listing = selection.listing(self.order, self.unfolded.as_ref());
        self.edition = self.edition.wrapping_add(1);
        let is_unfolded = |row: &Row| matches!(row, Row::Restarts { is_unfolded: true, .. });
        self.select(match chosen {
            Some(id) => self.listing.row_of(&id),
            None => self.listing.rows.iter().position(is_unfolded),
        });
    }
}
