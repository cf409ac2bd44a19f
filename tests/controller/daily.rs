use jiff::ToSpan;
use minesweeper::app::controller::{
    Aid, Command, Cost, Dialog, DialogCommand, FilePurpose, GamesCommand, Input, Notice, Panel,
    Screen,
};
use minesweeper::app::history::{Glimpse, Outcome, Streak};
use minesweeper::board::{Edges, Grid, Level, Pos, Size};
use minesweeper::formats::share;
use minesweeper::game::{Action, Layout, Status};
use minesweeper::generate::{self, FirstClick, Seed, daily};
use minesweeper::record::{Deal, Move, Record, Rules, Unranked, stored};
use minesweeper::solver::Budget;

use crate::rig::{H, Rig, assert_panel};

const DAY_MS: u64 = 24 * 3600 * 1000;

/// Opens the marked start.
fn begin(rig: &mut Rig) {
    let (start, _) = rig.signs()[0];
    rig.click(start.row, start.column);
    assert_eq!(rig.status(), Status::Playing);
}

fn from_the_calendar(rig: &mut Rig, days_ago: i32) {
    rig.plays([Input::NewGame, Input::Show(Screen::Daily)]);
    rig.answer(DialogCommand::MoveInCalendar((-days_ago).days()));
    rig.answer(DialogCommand::Accept);
    begin(rig);
}

fn streak(rig: &Rig) -> (u32, u32) {
    let Streak { current, longest } = rig.history().streak(rig.today());
    (current, longest)
}

#[test]
fn todays_board_is_ranked_on_a_list_of_its_own_under_the_classic_rules() {
    let mut rig = Rig::new();
    rig.set(|settings| (settings.rules, settings.time_limit_s) = (Rules::Strict, Some(1)));
    rig.play(Input::Daily);
    let today = todays_board(&rig);
    assert!(!rig.can(Input::Copy) && !rig.can(Input::SameBoard), "that would be a free try");
    rig.play(Input::Show(Screen::File(FilePurpose::Save)));
    assert_panel!(rig, Panel::Notice(Notice::NothingToSave));
    rig.plays([Input::Dismiss, Input::ToggleSolver]);
    assert_panel!(rig, Panel::Confirm(Aid::Solver));
    let mine = today.layout.mines().next().unwrap();
    rig.click(mine.row, mine.column);
    assert_eq!((rig.status(), rig.signs()[0].0), (Status::Ready, today.start));
    begin(&mut rig);
    assert_eq!(rig.layout(), today.layout);
    rig.wait(5000);
    rig.clear_board();
    let category = rig.result().category();
    assert_eq!((category.deal, category.rules), (Deal::Daily(today.grade), Rules::Classic));
    assert_eq!((rig.rank(), streak(&rig)), (Some(1), (1, 1)));
}

#[test]
fn the_first_try_goes_on_after_a_quit_however_it_is_asked_for() {
    let mut rig = Rig::new();
    from_the_calendar(&mut rig, 0);
    rig.wait(3000);
    let mut rig = rig.restarted();
    rig.plays([Input::Daily, Input::Show(Screen::Daily)]);
    assert!(matches!(rig.dialog(), Some(Dialog::Daily(it)) if it.running == Some(rig.today())));
    rig.answer(DialogCommand::Accept);
    assert_eq!((rig.dialog(), rig.clock_ms(), rig.unranked()), (None, 3000, None));
    assert_eq!(rig.outcomes(), []);
}

#[test]
fn no_way_of_starting_over_gives_a_second_try_that_counts() {
    let ways: [fn(Rig) -> Rig; 4] = [
        |mut rig| {
            rig.plays([Input::SameBoard, Input::Confirm]);
            rig
        },
        |mut rig| {
            rig.plays([Input::NewGame, Input::Confirm, Input::Daily]);
            rig
        },
        |mut rig| {
            rig.step_on_a_mine();
            rig.play(Input::Daily);
            rig
        },
        // As with `--daily`, the board is there before the history.
        |mut rig| {
            rig.plays([Input::NewGame, Input::Confirm]);
            let (folder, ms) = rig.killed();
            let mut rig = Rig::launch(folder, ms, |_| {});
            rig.play(Input::Daily);
            rig.appeared()
        },
    ];
    for start_over in ways {
        let mut rig = Rig::new();
        from_the_calendar(&mut rig, 0);
        let mut rig = start_over(rig);
        assert_eq!(rig.unranked(), Some(Unranked::KnownBoard));
        begin(&mut rig);
        rig.clear_board();
        assert_ne!(rig.history().first_try(rig.today()).unwrap().outcome, Outcome::Won);
        assert_eq!((rig.rank(), streak(&rig)), (None, (0, 0)));
    }
}

#[test]
fn a_win_with_a_hint_keeps_the_streak_and_offers_its_lesson() {
    let mut rig = Rig::new();
    from_the_calendar(&mut rig, 0);
    rig.plays([H, H, Input::Dismiss]);
    rig.clear_board();
    assert_panel!(rig, Panel::Over { lesson: Some(_), .. });
    assert!(rig.can(Input::Lesson) && streak(&rig) == (1, 1));
}

#[test]
fn a_streak_is_of_days_won_on_their_own_day() {
    let mut rig = Rig::new();
    let mut streaks = Vec::new();
    // Won, lost, missed, or missed and made up for.
    for day in "wwlwwwm+w".chars() {
        rig.ms += DAY_MS;
        rig.send(Command::Tick);
        streaks.push(streak(&rig).0);
        match day {
            'm' => continue,
            '+' => from_the_calendar(&mut rig, 1),
            _ => from_the_calendar(&mut rig, 0),
        }
        if day == 'l' { rig.step_on_a_mine() } else { rig.clear_board() }
    }
    assert_eq!(streaks, [0, 1, 2, 0, 1, 2, 3, 0, 0], "each morning");
    assert_eq!(streak(&rig.restarted()), (1, 3));
}

#[test]
fn the_calendar_stops_at_today() {
    let mut rig = Rig::new();
    rig.play(Input::Show(Screen::Daily));
    rig.answer(DialogCommand::MoveInCalendar(1.month()));
    assert!(matches!(rig.dialog(), Some(Dialog::Daily(it)) if it.selected == rig.today()));
}

#[test]
fn a_board_left_on_the_table_overnight_keeps_its_day_and_does_not_stand_in_for_todays() {
    let mut rig = Rig::new();
    rig.play(Input::Daily);
    rig.ms += DAY_MS;
    begin(&mut rig);
    rig.step_on_a_mine();
    assert!(!rig.result().daily.unwrap().late);
    rig.ms += DAY_MS;
    rig.play(Input::Show(Screen::Daily));
    assert!(matches!(rig.dialog(), Some(Dialog::Daily(it)) if it.selected == rig.today()));
}

#[test]
fn of_two_windows_only_the_one_that_began_first_has_the_try_that_counts() {
    let mut first = Rig::new();
    let mut second = first.second_window();
    [&mut first, &mut second].into_iter().for_each(|rig| from_the_calendar(rig, 0));
    first.step_on_a_mine();
    second.clear_board();
    assert_eq!((second.rank(), streak(&second)), (None, (0, 0)));
    assert!(second.restarted().history().hero_lists().is_empty());
}

#[test]
fn whatever_would_end_the_first_try_asks_first_however_often_it_is_pressed() {
    let mut rig = Rig::new();
    from_the_calendar(&mut rig, 0);
    let code = Input::Paste("9x9:4,4,mb071b49fbd1cb6a0d5868".to_owned());
    let expert = Input::SetLevel(Level::EXPERT);
    for input in [Input::NewGame, Input::SameBoard, Input::ToggleNoGuess, code, expert] {
        rig.play(Input::TogglePause);
        rig.plays([input.clone(), input]);
        assert_panel!(rig, Panel::Question(Cost::OnlyTry));
    }
    assert_eq!(rig.outcomes(), []);
    rig.play(Input::Confirm);
    assert_eq!((rig.outcomes(), rig.category().level), (vec![Outcome::Abandoned], Level::EXPERT));
}

fn todays_board(rig: &Rig) -> daily::Daily {
    daily::board(rig.today(), &mut Budget::new(u64::MAX)).unwrap()
}

/// Sets the clock to this many milliseconds before midnight.
fn go_to_midnight(rig: &mut Rig, short_ms: u64) {
    let today = rig.today();
    rig.ms -= rig.ms % 60_000;
    while rig.today() == today {
        rig.ms += 60_000;
    }
    rig.ms -= short_ms;
}

#[test]
fn a_board_that_is_opened_on_its_day_keeps_the_streak_though_it_is_begun_after_midnight() {
    let mut rig = Rig::new();
    go_to_midnight(&mut rig, 4000);
    rig.play(Input::Daily);
    rig.wait(9000);
    begin(&mut rig);
    rig.clear_board();
    assert_eq!((rig.rank(), streak(&rig)), (Some(1), (1, 1)));
}

#[test]
fn an_open_calendar_moves_on_at_midnight() {
    let mut rig = Rig::new();
    go_to_midnight(&mut rig, 90_500);
    let tomorrow = rig.today().tomorrow().unwrap();
    rig.play(Input::Show(Screen::Daily));
    rig.wait(90_500);
    assert!(
        matches!(rig.dialog(), Some(Dialog::Daily(it)) if [it.today, it.selected] == [tomorrow; 2])
    );
}

#[test]
fn a_board_that_was_seen_before_is_unranked_however_it_was_reached() {
    let board = todays_board(&Rig::new());
    let mut game = Record::new(board.layout.clone());
    game.moves.push(Move { time_ms: 0, action: Action::Open(board.start) });
    let (replay, code) = (stored::to_json(&game), share::code(&board.layout, Some(board.start)));
    let position = share::position_text(&game.game().clues(), &[]);
    let routes: [&dyn Fn(&mut Rig); 4] = [
        &|rig| rig.paste(&code),
        &|rig| rig.paste(&position),
        &|rig| rig.open_file("game.msreplay", &replay),
        &|rig| {
            std::fs::write(rig.path("game.msreplay"), &replay).unwrap();
            rig.play(Input::RaceFile(rig.path("game.msreplay")));
        },
    ];
    for see in routes {
        let mut rig = Rig::new();
        let mut other_window = rig.second_window();
        see(&mut rig);
        other_window.play(Input::Daily);
        assert_eq!(other_window.unranked(), Some(Unranked::KnownBoard));
        let mut rig = rig.restarted();
        rig.play(Input::Daily);
        begin(&mut rig);
        rig.clear_board();
        assert!(rig.result().category().deal.is_daily() && rig.rank().is_none());
    }
}

/// A part of `layout` with every safe cell open.
fn part_of(layout: &Layout, side: usize) -> Grid<Option<u8>> {
    let size = Size::new(side, side).unwrap();
    Grid::from_fn(size, |at| layout.number(Pos::new(at.row + 3, at.column + 2)))
}

#[test]
fn a_part_of_any_days_board_unranks_that_day_and_no_other() {
    for days_ago in [0, 40, -1] {
        let mut rig = Rig::new();
        let board = daily::board(rig.today() - days_ago.days(), &mut Budget::new(u64::MAX));
        rig.paste(&share::part_text(&part_of(&board.unwrap().layout, 8), &[], Edges::ALL));
        assert_panel!(rig, Panel::Analysis);
        rig.ms += DAY_MS;
        let mut rig = rig.restarted();
        from_the_calendar(&mut rig, days_ago + 1);
        assert_eq!(rig.unranked(), Some(Unranked::KnownBoard), "{days_ago}");
        rig.step_on_a_mine();
        from_the_calendar(&mut rig, days_ago + 8);
        assert_eq!(rig.unranked(), None, "{days_ago}");
    }
}

#[test]
fn no_part_of_another_board_is_taken_for_one_of_the_days() {
    let date = Rig::new().today();
    let deal =
        |it| generate::random(Level::EXPERT, Pos::new(0, 0), FirstClick::Safe, Seed::new(it));
    let others: Vec<Layout> = (100..110).map(deal).collect();
    for (seed, side) in (0..60).zip((3..9).cycle()) {
        let layout = deal(seed);
        let Some(glimpse) = Glimpse::new(&part_of(&layout, side), date) else { continue };
        assert!(side < 7 || glimpse.is_of(&layout, date), "{glimpse:?}");
        assert!(!others.iter().any(|other| glimpse.is_of(other, date)), "{glimpse:?}");
    }
}

#[test]
fn another_board_or_position_of_the_days_level_costs_nothing() {
    let mut rig = Rig::new();
    let next_week = daily::board(rig.today() + 7.days(), &mut Budget::new(u64::MAX)).unwrap();
    rig.paste(&share::code(&next_week.layout, Some(next_week.start)));
    begin(&mut rig);
    rig.plays([Input::Copy, Input::NewGame]);
    rig.paste(&rig.clipboard.clone());
    rig.play(Input::Daily);
    assert_eq!((rig.category().deal.is_daily(), rig.unranked()), (true, None));
}

#[test]
fn a_board_shown_in_another_window_unranks_the_running_first_try() {
    let mut rig = Rig::new();
    from_the_calendar(&mut rig, 0);
    rig.second_window().paste(&share::code(&rig.layout(), None));
    rig.send(Command::OnScreen(true));
    assert_eq!(rig.unranked(), Some(Unranked::KnownBoard));
}

#[test]
fn a_try_that_was_deleted_or_runs_in_another_window_is_still_the_first() {
    let mut rig = Rig::new();
    let mut other_window = rig.second_window();
    from_the_calendar(&mut rig, 0);
    other_window.play(Input::Daily);
    assert!(!other_window.category().deal.is_daily());
    rig.step_on_a_mine();
    rig.play(Input::Show(Screen::MyGames));
    for command in [GamesCommand::AskDelete, GamesCommand::Delete] {
        rig.answer(DialogCommand::Games(command));
    }
    rig.answer(DialogCommand::Cancel);
    assert_eq!(rig.outcomes(), []);
    rig.play(Input::Daily);
    assert!(!rig.category().deal.is_daily());
    let mut rig = rig.restarted();
    rig.play(Input::Daily);
    begin(&mut rig);
    rig.clear_board();
    assert_eq!((rig.rank(), streak(&rig)), (None, (0, 0)));
}
