//! My games. The markup asks for the rows in view, and only those are put into words.

mod choices;
mod plot;
mod rows;

use std::rc::Rc;

use slint::ComponentHandle;

use super::convert::{file_name, level_info};
use crate::app::controller::{Dialog, DialogCommand, GamesCommand, GamesTask, MyGames, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, DialogKind, GamesAction, MainWindow};
use crate::app::history::{ChartKind, Column, EarlierTime, seconds_text};

const COLUMNS: [(ui::GameColumn, Column); 7] = [
    (ui::GameColumn::Date, Column::Date),
    (ui::GameColumn::Time, Column::Time),
    (ui::GameColumn::Bbbv, Column::Bbbv),
    (ui::GameColumn::Solved, Column::Solved),
    (ui::GameColumn::Pace, Column::Pace),
    (ui::GameColumn::Rate, Column::Rate),
    (ui::GameColumn::Efficiency, Column::Efficiency),
];
/// In the order of the markup's tabs.
const CHARTS: [ChartKind; 6] = [
    ChartKind::Time,
    ChartKind::Rate,
    ChartKind::Efficiency,
    ChartKind::BestByBbbv,
    ChartKind::Reading,
    ChartKind::Losses,
];

pub fn connect(app: &Rc<App>) {
    let (games, weak) = (app.window.global::<ui::Games>(), Rc::downgrade(app));
    games.on_row(move |_, row| {
        let row = |app: Rc<App>| {
            app.read(|scene| rows::row(scene, open(scene)?, row as usize, &app.fonts))
        };
        weak.upgrade().and_then(row).unwrap_or_default()
    });
    games.on_select(with!(app, |row| send(app, |_| Some(GamesCommand::Select(row as usize)))));
    games.on_choose_tab(with!(app, |tab| send(app, |it| Some(choices::tab(it, tab as usize)))));
    games.on_choose(with!(app, |row| send(app, |it| choices::choice(it, row as usize))));
    games.on_show_chart(with!(app, |tab| {
        send(app, |_| CHARTS.get(tab as usize).copied().map(GamesCommand::ShowChart))
    }));
    games.on_point_at(with!(app, |x, y, aspect| {
        send(app, |it| plot::nearest(it, [x, y], aspect).map(GamesCommand::SelectGame))
    }));
    games.on_sort(with!(app, |column| {
        send(app, |_| COLUMNS.iter().find(|it| it.0 == column).map(|it| GamesCommand::Sort(it.1)))
    }));
    games.on_act(with!(app, |action| app.in_dialog(command(app, action))));
}

fn command(app: &App, action: GamesAction) -> DialogCommand {
    DialogCommand::Games(match action {
        GamesAction::Cancel => return DialogCommand::Cancel,
        GamesAction::Details | GamesAction::AddGames | GamesAction::Done => {
            return DialogCommand::Accept;
        }
        GamesAction::OfferKinds => GamesCommand::OfferKinds,
        GamesAction::Import => GamesCommand::Import,
        GamesAction::Export => GamesCommand::Export {
            anonymous: app.window.global::<ui::App>().get_anonymous().into(),
        },
        GamesAction::AskDelete => GamesCommand::AskDelete,
        GamesAction::Delete => GamesCommand::Delete,
        GamesAction::DeleteImport => GamesCommand::DeleteImport,
        GamesAction::Replay => GamesCommand::Open,
    })
}

fn open<'a>(scene: &Scene<'a>) -> Option<&'a MyGames> {
    if let Dialog::MyGames(dialog) = scene.dialog? { Some(dialog) } else { None }
}

fn send(app: &Rc<App>, command: impl FnOnce(&MyGames) -> Option<GamesCommand>) {
    if let Some(command) = app.read(|scene| command(open(scene)?)) {
        app.in_dialog(DialogCommand::Games(command));
    }
}

pub fn show(window: &MainWindow, scene: &Scene, dialog: &MyGames, fonts: &Fonts) -> DialogKind {
    let (games, shown) = (window.global::<ui::Games>(), &dialog.shown);
    let is_opening = window.global::<ui::App>().get_dialog() != DialogKind::MyGames;
    if is_opening || games.get_revision() != dialog.revision as i32 {
        games.set_revision(dialog.revision as i32);
        games.set_figures(figures(dialog));
        plot::show(&games, dialog);
    }
    plot::show_chosen(&games, dialog);
    choices::show(window, dialog, fonts);
    games.set_is_empty(shown.counts.is_empty());
    games.set_count(shown.listing.rows.len() as i32);
    games.set_selected(dialog.selected as i32);
    games.set_has_game(dialog.chosen().is_some());
    games.set_order(
        COLUMNS.iter().find(|it| it.1 == dialog.order.by).map(|it| it.0).unwrap_or_default(),
    );
    games.set_reversed(dialog.order.reversed);
    games.set_chart_tab(CHARTS.iter().position(|it| *it == dialog.chart_kind).unwrap_or(0) as i32);
    games.set_is_still_reading(scene.profile.training().is_none_or(|it| it.games_left > 0));
    games.set_exported(match &dialog.task {
        GamesTask::Exported(path) => fonts.legible(&file_name(path)),
        _ => Default::default(),
    });
    DialogKind::MyGames
}

fn figures(dialog: &MyGames) -> ui::GameFigures {
    let figures = &dialog.shown.figures;
    let exact = |ms: Option<u32>| ms.map(seconds_text).unwrap_or_default().into();
    let rough = |ms: u32| slint::format!("{}.{}", ms / 1000, ms % 1000 / 100);
    let earlier = figures.earlier.map(|(EarlierTime::YearAgo(ms) | EarlierTime::AtFirst(ms))| ms);
    ui::GameFigures {
        compared: dialog.shown.compared.map(level_info).unwrap_or_default(),
        won_today: figures.today.won as i32,
        played_today: figures.today.played as i32,
        restarts_today: figures.restarts_today as i32,
        best_today: exact(figures.best_today_ms),
        recent_wins: figures.recent.won as i32,
        recent_games: figures.recent.played as i32,
        most_recent_wins: figures.most_recent_wins as i32,
        streak: figures.streak as i32,
        best_streak: figures.best_streak as i32,
        best: exact(figures.best.as_ref().map(|game| game.time_ms)),
        best_bbbv: figures.best.as_ref().map_or(0, |game| game.bbbv as i32),
        best_date: figures.best.as_ref().map(|it| rows::date(it, dialog.today)).unwrap_or_default(),
        usual: figures.usual_ms.map(rough).unwrap_or_default(),
        earlier: earlier.map(rough).unwrap_or_default(),
        earlier_is_a_year_ago: matches!(figures.earlier, Some(EarlierTime::YearAgo(_))),
    }
}
