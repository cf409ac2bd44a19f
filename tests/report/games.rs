use minesweeper::app::report::{MomentKind, Report, RungTime};
use minesweeper::board::Pos;
use minesweeper::coach;
use minesweeper::deduce::{Rung, Theme};
use minesweeper::game::{Action, Status};
use minesweeper::record::{Clicks, Record, Unranked};
use minesweeper::solver::Budget;

use crate::support::{chord, flag, layout_from, open};
use crate::{WALL, game_on, report_on, win_on_wall};

fn moments(record: &Record) -> Vec<(MomentKind, usize, Theme, u32)> {
    report_on(record).moments.iter().map(|m| (m.kind, m.index, m.theme, m.cost_ms)).collect()
}

#[test]
fn each_move_after_the_first_has_its_rung_and_gap() {
    let report = report_on(&win_on_wall(900));
    assert_eq!(report.status, Status::Won);
    let rungs: String = report.moves.iter().map(|m| &m.rung.unwrap().slug()[..1]).collect();
    assert_eq!(rungs, "psssssssps");
    assert_eq!(report.rungs.at(Rung::Pair), RungTime { moves: 2, median_ms: Some(600) });
    assert_eq!(report.rungs.at(Rung::Single), RungTime { moves: 8, median_ms: Some(300) });
    assert_eq!(report.rungs.at(Rung::Guess), RungTime { moves: 0, median_ms: None });
    assert_eq!(report.moments, []);
}

#[test]
fn progress_runs_from_nothing_to_the_end_of_the_game() {
    let mut record = game_on(&WALL, &[(500, open(2, 0)), (100, flag(2, 1)), (100, open(2, 2))]);
    record.time_ms = 9000;
    let points = report_on(&record).progress.into_iter().map(|p| (p.time_ms, p.bbbv_solved));
    assert_eq!(Vec::from_iter(points), [(0, 0), (0, 1), (500, 2), (700, 3), (9000, 3)]);
}

#[test]
fn a_flag_is_no_evidence_and_does_not_end_a_gap() {
    let report = report_on(&game_on(&WALL, &[(400, flag(2, 1)), (200, chord(3, 0))]));
    let [played] = report.moves[..] else { panic!("{:?}", report.moves) };
    assert_eq!((played.index, played.rung, played.gap_ms), (2, Some(Rung::Pair), 600));
}

#[test]
fn idle_clicks_are_wasted_and_flags_without_a_chord_unused() {
    let actions = [open(4, 4), chord(3, 0), flag(2, 1), flag(2, 3), flag(1, 2), chord(3, 0)];
    let report = report_on(&game_on(&WALL, &actions.map(|action| (100, action))));
    assert_eq!(report.wasted, Clicks { left: 1, right: 1, double: 1 });
    assert_eq!((report.flags, report.unused_flags), (3, vec![Pos::new(1, 2), Pos::new(2, 3)]));
}

#[test]
fn a_long_pause_is_named_after_its_pattern() {
    assert_eq!(moments(&win_on_wall(5000)), [(MomentKind::Pause, 1, Theme::OneTwoOne, 4700)]);
}

#[test]
fn time_spent_reading_a_hint_is_no_pause() {
    let mut game = win_on_wall(5000);
    game.unranked = Some(Unranked::Hint);
    assert_eq!(moments(&game), []);
}

#[test]
fn time_spent_flagging_is_no_pause() {
    let mut record = win_on_wall(1500);
    assert_eq!(moments(&record).len(), 1);
    let first = record.moves[0];
    let flags =
        [flag(2, 1), flag(2, 3)].map(|action| minesweeper::record::Move { action, ..first });
    record.moves.splice(1..1, flags);
    assert_eq!(moments(&record), []);
}

#[test]
fn a_needless_guess_costs_its_risk_of_the_time_played() {
    let record = game_on(&WALL, &[(2000, open(0, 1))]);
    assert_eq!(moments(&record), [(MomentKind::NeedlessGuess, 1, Theme::OneOne, 600)]);
    let moment = report_on(&record).moments[0];
    assert!((moment.risk.unwrap() - 0.3).abs() < 1e-9);
    assert_eq!(moment.safe_cell, Some(Pos::new(2, 2)));
}

#[test]
fn a_lucky_guess_that_cost_under_half_a_second_is_no_moment() {
    let record = game_on(&WALL, &[(1000, open(0, 1))]);
    assert_eq!((report_on(&record).moves[0].needless, moments(&record)), (true, vec![]));
}

#[test]
fn of_many_searches_the_longest_is_named_and_leads_to_no_lesson() {
    let mut record = win_on_wall(300);
    for (from, wait_ms) in [(2, 3000), (4, 5000), (6, 4000)] {
        record.moves[from..].iter_mut().for_each(|played| played.time_ms += wait_ms);
    }
    let [moment] = report_on(&record).moments[..] else { panic!("{:?}", moments(&record)) };
    assert_eq!((moment.index, moment.is_a_search(), moment.lesson), (4, true, None));
}

#[test]
fn a_plain_mine_after_many_one_number_moves_is_a_slip() {
    let row = ".*.".repeat(11);
    let rows = [&*".".repeat(33), &row, &".".repeat(33), &".".repeat(33)];
    let lesson = |moves: usize| {
        let safe = (0..33).filter(|column| column % 3 != 1).map(|column| open(1, column));
        let beyond = (0..33).map(|column| open(0, column));
        let clicks = safe.chain(beyond).take(moves).chain([open(1, 1)]);
        let moment =
            report_on(&game_on(&rows, &clicks.map(|it| (300, it)).collect::<Vec<_>>())).moments[0];
        assert_eq!((moment.kind, moment.theme), (MomentKind::Fatal, Theme::Single));
        moment.lesson
    };
    assert_eq!([lesson(6), lesson(50)], [Some(Theme::Single), None]);
}

#[test]
fn the_fatal_move_comes_first_with_the_theme_of_the_verdict() {
    let record = game_on(&WALL, &[(9000, open(1, 4)), (100, open(2, 2)), (100, open(2, 1))]);
    let kinds: Vec<_> =
        moments(&record).into_iter().map(|(kind, index, ..)| (kind, index)).collect();
    assert_eq!(kinds, [(MomentKind::Fatal, 3), (MomentKind::NeedlessGuess, 1)]);
    assert_eq!(moments(&record)[0], (MomentKind::Fatal, 3, Theme::Single, 9200));
    let verdict = coach::judge(&record, &mut Budget::default()).unwrap();
    assert_eq!(verdict.theme(), Some(Theme::Single));
}

#[test]
fn a_chord_on_a_wrong_flag_is_fatal() {
    let record = game_on(&WALL, &[(100, flag(2, 0)), (100, chord(3, 0))]);
    assert_eq!(moments(&record), [(MomentKind::Fatal, 2, Theme::OneTwo, 200)]);
}

#[test]
fn bad_luck_and_the_time_limit_are_no_moments() {
    let fifty_fifty = game_on(&["*.", "..", ".."], &[(9000, open(0, 0))]);
    let first_click = game_on(&["..", "*."], &[]);
    let out_of_time = game_on(&WALL, &[(300, open(2, 0)), (9000, Action::TimeOut)]);
    for record in [fifty_fifty, first_click, out_of_time] {
        assert_eq!((record.game().status(), moments(&record)), (Status::Lost, vec![]));
    }
}

#[test]
fn a_forced_guess_is_a_moment_only_if_another_was_clearly_safer() {
    // The 2 makes its three neighbours far riskier than the other cells.
    let rows = ["....*", ".....", "*....", ".*..."];
    let reckless = game_on(&rows, &[(7000, open(2, 0))]);
    assert_eq!(moments(&reckless), [(MomentKind::Fatal, 1, Theme::BestGuess, 7000)]);
    assert_eq!(report_on(&reckless).moments[0].safe_cell, None);
    assert_eq!(moments(&game_on(&rows, &[(7000, open(0, 4))])), []);
}

#[test]
fn without_a_budget_the_two_lowest_rungs_are_still_told() {
    let record = game_on(&WALL, &[(300, open(2, 0)), (300, open(2, 2)), (300, open(0, 1))]);
    let report = Report::new(&record, &mut Budget::new(0));
    let rungs: Vec<_> = report.moves.iter().map(|played| played.rung).collect();
    assert_eq!(rungs, [Some(Rung::Pair), Some(Rung::Single), None]);
}

#[test]
fn moves_off_the_board_or_after_the_end_and_an_empty_record_are_harmless() {
    let strays = [open(99, 99), chord(9, 0), flag(0, 200), open(2, 1), open(2, 0)];
    assert_eq!(report_on(&game_on(&WALL, &strays.map(|action| (1, action)))).moves.len(), 1);
    let empty = report_on(&Record::new(layout_from(&WALL)));
    assert_eq!((empty.status, empty.moves.len(), empty.progress.len()), (Status::Ready, 0, 1));
}
