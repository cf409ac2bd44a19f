//! The calendar of daily boards.

use std::rc::Rc;

use jiff::ToSpan;
use jiff::civil::Date;
use slint::ComponentHandle;

use crate::app::controller::{DailyDialog, Dialog, DialogCommand, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::present::convert::{copying, day, grade, level_info, minutes_text, synced};
use crate::app::gui::present::strip::result_info;
use crate::app::gui::ui::{self, DayState, DialogKind, MainWindow};
use crate::app::history::History;
use crate::generate::daily;
use crate::record::{Category, Deal};

pub fn connect(app: &Rc<App>) {
    let calendar = app.window.global::<ui::Calendar>();
    calendar.on_move(with!(app, |days, months| {
        app.in_dialog(DialogCommand::MoveInCalendar(if days == 0 {
            months.months()
        } else {
            days.days()
        }))
    }));
    calendar
        .on_copy_result(with!(app, |text| app.in_dialog(DialogCommand::CopyResult(text.into()))));
    calendar.on_watch(with!(app, || watch(app)));
}

pub fn show(window: &MainWindow, scene: &Scene, dialog: &DailyDialog) -> DialogKind {
    let (calendar, history) = (window.global::<ui::Calendar>(), scene.profile.history());
    let month = dialog.selected.first_of_month().series(1.day());
    let month = month.take(dialog.selected.days_in_month() as usize);
    let mut week: Vec<_> = month.clone().take(7).collect();
    week.sort_by_key(|date| date.weekday().to_monday_zero_offset());
    let grades = week.into_iter().map(|date| grade(daily::plan(date).1));
    calendar.set_grades(synced(calendar.get_grades(), grades));
    calendar.set_days(synced(calendar.get_days(), month.map(|it| day_info(it, dialog, history))));

    let (level, grade) = daily::plan(dialog.selected);
    calendar.set_level(level_info(Category {
        deal: Deal::Daily(grade),
        ..Category::plain(level, true)
    }));
    calendar.set_chosen(day_info(dialog.selected, dialog, history));
    calendar.set_date(slint::format!("{}", dialog.selected));
    let first_try = history.first_try(dialog.selected);
    calendar.set_result(first_try.map(|game| result_info(game, None)).unwrap_or_default());
    let streak = history.streak(dialog.today);
    calendar.set_streak(streak.current as i32);
    calendar.set_longest(streak.longest as i32);
    calendar.set_copying(copying(&dialog.copy));
    DialogKind::Daily
}

fn day_info(date: Date, dialog: &DailyDialog, history: &History) -> ui::DayInfo {
    let first_try = history.first_try(date);
    let seconds = first_try.filter(|game| game.is_own_win()).map(|game| game.time_ms / 1000);
    ui::DayInfo {
        day: day(date),
        week: ((date.day() - 1 + date.first_of_month().weekday().to_monday_zero_offset()) / 7)
            .into(),
        state: match first_try {
            _ if date > dialog.today => DayState::ToCome,
            Some(game) if game.is_own_win() => DayState::Won,
            Some(_) => DayState::NotWon,
            None if dialog.running == Some(date) => DayState::Running,
            None if history.first_try_id(date).is_some() => DayState::Taken,
            None => DayState::Open,
        },
        is_today: date == dialog.today,
        late: first_try.and_then(|game| game.daily).is_some_and(|daily| daily.late),
        helped: first_try.is_some_and(|game| !game.ranked),
        clock: seconds.map(minutes_text).unwrap_or_default(),
    }
}

fn watch(app: &Rc<App>) {
    let id = app.read(|scene| {
        let Dialog::Daily(dialog) = scene.dialog? else { return None };
        Some(scene.profile.history().first_try(dialog.selected)?.id.clone())
    });
    if let Some(id) = id {
        app.in_dialog(DialogCommand::Watch(id));
    }
}
