//! Pasting a friend's result.

use minesweeper::app::controller::{Notice, Panel};
use minesweeper::app::history::ResultLine;
use minesweeper::record::{Deal, Unranked};

use crate::rig::{Rig, assert_panel};

#[test]
fn the_time_and_the_day_are_found_in_either_language_amid_a_chat() {
    let day = "2027-01-15".parse().ok();
    let cases = [
        (
            "[10:02] Bo: Minesweeper Expert in 41.89 s. Can you beat it? 9x9",
            Some((None, Some(41_890))),
        ),
        ("看\n扫雷高级 5.03 秒，你能更快吗？", Some((None, Some(5030)))),
        (
            "> Minesweeper daily board 2027-01-15 · Hard · Won in 9.10 s · 3BV/s 1.25",
            Some((day, Some(9100))),
        ),
        ("扫雷每日一局 2027-01-15 · 困难 · 未获胜 · 3BV 3/40", Some((day, None))),
        ("Minesweeper 1.20 sucks, and 99999999.00 s or 1.5 s is no time", None),
        ("> Minesweeper daily\r\n> board 2027-01-15 - Won in\r\n> 9.10 s", Some((day, Some(9100)))),
        ("MINESWEEPER\u{a0}DAILY  BOARD 2027-01-15 ? Not won", Some((day, None))),
        ("扫雷高级５．０３秒，你能更快吗？", Some((None, Some(5030)))),
        ("I ran it in 41.89 s", None),
    ];
    for (text, expected) in cases {
        assert_eq!(ResultLine::find(text).map(|it| (it.daily, it.time_ms)), expected, "{text}");
    }
}

#[test]
fn a_result_with_a_code_starts_a_race_against_its_time() {
    let mut friend = Rig::new();
    friend.win_in(4000);
    let record = friend.ending().record.clone();
    let code = minesweeper::formats::share::code(&record.layout, record.first_opening());
    let mut rig = Rig::new();
    rig.paste(&format!("Minesweeper Beginner in 4.00 s. Can you beat it? {code}"));
    assert_eq!(rig.app.scene().race.unwrap().to_beat_ms, Some(4000));
    assert_eq!((rig.category().deal, rig.unranked()), (Deal::Race, Some(Unranked::KnownBoard)));
    let start = record.first_opening().unwrap();
    rig.click(start.row, start.column);
    assert_eq!(rig.layout(), record.layout);
}

#[test]
fn a_daily_result_starts_a_ranked_first_try_but_not_before_its_day() {
    let mut rig = Rig::new();
    let (today, tomorrow) = (rig.today(), rig.today().tomorrow().unwrap());
    let line = |day| format!("Minesweeper daily board {day} · Hard · Won in 9.10 s · 3BV/s 1.25");
    rig.paste(&line(tomorrow));
    assert_panel!(rig, Panel::Notice(Notice::DailyNotYet));
    rig.paste(&line(today));
    assert!(rig.category().deal.is_daily() && rig.unranked().is_none());
    assert_eq!(rig.app.profile().daily_time_to_beat, Some((today, 9100)));
}
