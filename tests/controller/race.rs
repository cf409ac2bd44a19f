use minesweeper::app::controller::{Dialog, Input, Notice, Panel, RaceView, Screen};
use minesweeper::game::{Action, Status};
use minesweeper::record::{Deal, Rules, Unranked, stored};

use crate::rig::{RACE, Rig, WALL, assert_panel};
use crate::support::{open, record_from};

/// Four numbers that each take a click.
const ROW: [&str; 1] = [".*.*.*."];

/// The rival makes a click each second, the first at 0.
fn racing(clicks: &[Action]) -> Rig {
    let (mut rig, mut record) = (Rig::new(), record_from(&ROW, clicks));
    record.player = "李雷".to_owned();
    std::fs::write(rig.path("rival.msreplay"), stored::to_json(&record)).unwrap();
    rig.play(Input::RaceFile(rig.path("rival.msreplay")));
    rig
}

fn against_a_win() -> Rig {
    racing(&[open(0, 2), open(0, 0), open(0, 4), open(0, 6)])
}

fn race(rig: &Rig) -> RaceView<'_> {
    rig.app.scene().race.expect("a race is on")
}

fn score(rig: &Rig) -> (f32, f32, Option<i64>) {
    let RaceView { own, theirs, lead_ms, .. } = race(rig);
    (own, theirs, lead_ms)
}

#[test]
fn a_race_begins_at_the_rivals_first_click_and_nowhere_else() {
    let mut rig = against_a_win();
    assert_eq!((race(&rig).rival, race(&rig).to_beat_ms), ("李雷", Some(3000)));
    rig.click(0, 1);
    assert_eq!((rig.status(), score(&rig)), (Status::Ready, (0.0, 0.0, Some(0))));
    assert_panel!(rig, Panel::FirstClick { has_known_start: true, .. });
    rig.click(0, 2);
    assert_eq!((rig.status(), rig.unranked()), (Status::Playing, Some(Unranked::KnownBoard)));
}

#[test]
fn the_lead_is_the_time_that_the_rival_took_to_get_as_far() {
    let mut rig = against_a_win();
    rig.click(0, 2);
    rig.wait(300);
    assert_eq!(score(&rig), (0.25, 0.25, Some(0)));
    rig.click(0, 6);
    assert_eq!(score(&rig), (0.5, 0.25, Some(700)));
    rig.wait(2200);
    assert_eq!(score(&rig), (0.5, 0.75, Some(-500)));
    rig.wait(1750);
    rig.clear_board();
    assert_eq!((score(&rig), rig.rank()), ((1.0, 1.0, Some(-1250)), None));
}

#[test]
fn a_rival_who_lost_can_be_passed() {
    let mut rig = racing(&[open(0, 0), open(0, 2), open(0, 3)]);
    assert_eq!(race(&rig).to_beat_ms, None);
    [0, 2, 4].into_iter().for_each(|column| rig.click(0, column));
    rig.wait(9000);
    assert_eq!(score(&rig), (0.75, 0.5, None));
}

#[test]
fn a_race_goes_on_after_a_restart_and_can_be_run_again() {
    let mut rig = against_a_win();
    rig.click(0, 2);
    rig.wait(1500);
    let mut rig = rig.restarted();
    assert_eq!(score(&rig), (0.25, 0.5, Some(-500)));
    rig.play(Input::SameBoard);
    assert_eq!((rig.status(), race(&rig).to_beat_ms), (Status::Ready, Some(3000)));
    rig.play(Input::NewGame);
    assert!(rig.app.scene().race.is_none());
}

#[test]
fn a_race_is_saved_as_often_as_any_game() {
    let saves_in_five_seconds = |mut rig: Rig| {
        let before = rig.saves;
        rig.wait(5000);
        rig.saves - before
    };
    let mut racing = against_a_win();
    racing.click(0, 2);
    assert_eq!([racing, Rig::playing(&WALL, 0, 0)].map(saves_in_five_seconds), [5, 5]);
}

#[test]
fn the_best_game_is_raced_unless_a_replay_is_on_screen() {
    let mut rig = Rig::new();
    rig.play(RACE);
    assert_panel!(rig, Panel::Notice(Notice::NoBestToRace));
    rig.set(|settings| settings.rules = Rules::Fair);
    rig.begin();
    assert!(!rig.can(RACE), "it would end the game");
    [9000, 4000, 7000].into_iter().for_each(|ms| rig.win_in(ms));
    rig.plays([RACE, RACE]);
    assert_panel!(rig, Panel::Ready { .. });
    assert_eq!(race(&rig).to_beat_ms, Some(4000));
    rig.plays([Input::Watch, RACE]);
    assert_eq!(race(&rig).to_beat_ms, Some(7000));
}

#[test]
fn what_cannot_be_raced_is_refused_and_the_game_goes_on() {
    let blown_up_at_once = stored::to_json(&record_from(&ROW, &[open(0, 1)]));
    for text in ["*..\n...", &blown_up_at_once] {
        let mut rig = Rig::playing(&WALL, 0, 0);
        std::fs::write(rig.path("file"), text).unwrap();
        rig.play(Input::RaceFile(rig.path("file")));
        assert_panel!(rig, Panel::Notice(Notice::NotRaceable));
        assert_eq!(rig.status(), Status::Playing);
    }
}

#[test]
fn races_count_apart_also_after_a_take_back_and_are_reported_beside_their_rival() {
    let mut rig = against_a_win();
    [2, 3].into_iter().for_each(|column| rig.click(0, column));
    rig.play(Input::TakeBack);
    rig.clear_board();
    assert_eq!((rig.category().deal, rig.statistics().played), (Deal::Race, 2));
    assert_eq!(rig.history().counts().len(), 1);
    rig.play(Input::Show(Screen::Details));
    let Some(Dialog::Details(details)) = rig.dialog() else { panic!() };
    let curve = &details.best.as_ref().unwrap().progress;
    assert!(curve.iter().map(|it| (it.time_ms, it.bbbv_solved)).eq([
        (0, 0),
        (0, 1),
        (1000, 2),
        (2000, 3),
        (3000, 4)
    ]));
}
