//! My games. The markup asks for the rows in view, and only those are put into words.

mod filter;
mod import;
mod plot;
mod rows;

use std::rc::Rc;

use slint::ComponentHandle;

use super::convert::{file_name, level_info, synced};
use crate::app::controller::{Dialog, DialogCommand, GamesCommand, GamesTask, MyGames, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, DialogKind, FigureKind, GamesAction, GamesPage, MainWindow};
use crate::app::history::{ChartKind, Column, EarlierTime, Figures, WinRate, seconds_text};

pub fn connect(app: &Rc<App>) {
    let (games, weak) = (app.window.global::<ui::Games>(), Rc::downgrade(app));
    games.on_row(move |_, row| {
        let row =
            |app: Rc<App>| app.read(|scene| rows::row(&app, scene, open(scene)?, row as usize));
        weak.upgrade().and_then(row).unwrap_or_default()
    });
    games.on_select(with!(app, |row| send(app, |_| Some(GamesCommand::Select(row as usize)))));
    games.on_choose(with!(app, |row| send(app, |_| Some(GamesCommand::Choose(row as usize)))));
    games.on_choose_tab(with!(app, |tab| send(app, |it| Some(filter::tab(it, tab as usize)))));
    games.on_show_chart(with!(app, |tab| {
        send(app, |_| ChartKind::ALL.get(tab as usize).copied().map(GamesCommand::ShowChart))
    }));
    games.on_point_at(with!(app, |x, y, aspect| {
        send(app, |it| plot::nearest(&it.chart, [x, y], aspect).map(GamesCommand::SelectGame))
    }));
    games.on_sort(with!(app, |column| {
        send(app, |_| Column::ALL.get(column as usize).copied().map(GamesCommand::Sort))
    }));
    games.on_act(with!(app, |action| app.in_dialog(command(app, action))));
}

fn command(app: &App, action: GamesAction) -> DialogCommand {
    DialogCommand::Games(match action {
        GamesAction::Cancel => return DialogCommand::Cancel,
        GamesAction::Accept => return DialogCommand::Accept,
        GamesAction::OfferModes => GamesCommand::OfferModes,
        GamesAction::Import => GamesCommand::Import,
        GamesAction::Export => GamesCommand::Export {
            anonymous: app.window.global::<ui::App>().get_anonymous().into(),
        },
        GamesAction::AskDelete => GamesCommand::AskDelete,
        GamesAction::Delete => GamesCommand::Delete,
        GamesAction::DeleteImport => GamesCommand::DeleteImport,
        GamesAction::Replay => GamesCommand::Open,
        GamesAction::ChooseAll => GamesCommand::ChooseAllPlayers,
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
    let games = window.global::<ui::Games>();
    let is_opening = window.global::<ui::App>().get_dialog() != DialogKind::MyGames;
    if is_opening || games.get_edition() != dialog.edition as i32 {
        games.set_edition(dialog.edition as i32);
        plot::show(&games, &dialog.chart);
    }
    games.set_page(match &dialog.task {
        GamesTask::ChoosingLevel(_) => GamesPage::Levels,
        GamesTask::ChoosingMode(_) => GamesPage::Modes,
        GamesTask::ConfirmingDelete { .. } => GamesPage::Deleting,
        GamesTask::Importing(import) => import::page(import),
        _ => GamesPage::Games,
    });
    import::show(window, dialog);
    games.set_revision(games.get_revision().wrapping_add(1));
    games.set_filter(filter::info(dialog));
    games.set_figures(figures(dialog));
    let cards = cards(&dialog.figures).filter(|_| games.get_lists_games());
    games.set_cards(synced(games.get_cards(), cards));
    games.set_has_chart(games.get_lists_games() && dialog.figures.games >= MyGames::SEVERAL_GAMES);
    games.set_chosen_dot(plot::dot_of(&dialog.chart, dialog.chosen()).unwrap_or_default().into());
    games.set_is_empty(dialog.counts.is_empty());
    games.set_count(dialog.row_count() as i32);
    games.set_selected(dialog.current_row() as i32);
    games.set_has_game(dialog.chosen().is_some());
    games.set_order(dialog.order.by as i32);
    games.set_reversed(dialog.order.reversed);
    games.set_is_still_reading(scene.profile.training().is_none_or(|it| it.games_left > 0));
    let mut news = ui::GamesNews::default();
    match &dialog.task {
        GamesTask::ConfirmingDelete { import, .. } => news.imported_together = import.len() as i32,
        GamesTask::Deleted(count) => news.deleted = *count as i32,
        GamesTask::Exported(path) => news.exported = fonts.legible(&file_name(path)),
        _ => {}
    }
    games.set_news(news);
    DialogKind::MyGames
}

/// Those that have something to say, and after a few games no more than two.
fn cards(it: &Figures) -> impl Iterator<Item = FigureKind> {
    let (is_few, is_all_today) = (it.games < MyGames::SEVERAL_GAMES, it.recent == it.today);
    let has_today = it.today.played + it.restarts_today > 0;
    let cards = [
        (FigureKind::Today, has_today && (is_all_today || !is_few)),
        (FigureKind::Recent, !is_all_today || it.recent.played >= MyGames::SEVERAL_GAMES),
        (FigureKind::Best, it.best.is_some()),
        (FigureKind::Usual, it.usual_ms.is_some() && !is_few),
    ];
    cards.into_iter().filter_map(|(kind, is_shown)| is_shown.then_some(kind))
}

fn figures(dialog: &MyGames) -> ui::GameFigures {
    let (figures, best) = (&dialog.figures, dialog.figures.best.as_ref());
    let exact = |ms: Option<u32>| ms.map(seconds_text).unwrap_or_default().into();
    let rough = |ms: u32| slint::format!("{}.{}", ms / 1000, ms % 1000 / 100);
    let rate = |it: WinRate| ui::WinRate { won: it.won as i32, played: it.played as i32 };
    let earlier = figures.earlier.map(|(EarlierTime::YearAgo(ms) | EarlierTime::AtFirst(ms))| ms);
    ui::GameFigures {
        compared: best.map(|game| level_info(game.category())).unwrap_or_default(),
        today: rate(figures.today),
        restarts_today: figures.restarts_today as i32,
        best_today: exact(figures.best_today_ms),
        recent: rate(figures.recent),
        unranked_wins: figures.recent_unranked_wins as i32,
        most_recent_wins: figures.most_recent_wins as i32,
        streak: figures.streak as i32,
        best_streak: figures.best_streak as i32,
        best: exact(best.map(|game| game.time_ms)),
        best_bbbv: best.map_or(0, |game| game.bbbv as i32),
        best_date: best.map(|game| rows::date(game, dialog.today)).unwrap_or_default(),
        usual: figures.usual_ms.map(rough).unwrap_or_default(),
        earlier: earlier.map(rough).unwrap_or_default(),
        earlier_is_a_year_ago: matches!(figures.earlier, Some(EarlierTime::YearAgo(_))),
    }
}
