//! The details of a game, and the counters.

use std::fs;

use minesweeper::app::controller::{
    ComparedGameKind, Counters, DetailsDialog, Dialog, DialogCommand, Input, Panel, Screen, Sign,
    Stride, Weight,
};
use minesweeper::app::report::MomentKind;
use minesweeper::board::Pos;
use minesweeper::game::Status;
use minesweeper::metrics::Measures;
use minesweeper::record::{Clicks, Record, Unranked, stored};

use crate::rig::{LOGIC, Rig, WALL, assert_panel};
use crate::support::{open, record_from};

const DETAILS: Input = Input::Show(Screen::Details);

fn details(rig: &Rig) -> &DetailsDialog {
    let Some(Dialog::Details(dialog)) = rig.dialog() else { panic!("{:?}", rig.dialog()) };
    dialog
}

fn measures(rig: &Rig) -> Measures {
    let counters = rig.app.scene().counters();
    let Some(Counters::All(measures)) = counters else { panic!("{counters:?}") };
    measures
}

/// A second after its opening, a click on a mine that a 1-2-1 gives away.
fn played_move() -> Record {
    record_from(&LOGIC, &[open(2, 0), open(0, 1)])
}

fn lost_by_a_blunder() -> Rig {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.wait(1000);
    rig.click(0, 1);
    rig
}

#[test]
fn a_running_game_has_no_details_and_neither_has_the_game_before_it() {
    let mut rig = Rig::new();
    assert!(!rig.can(DETAILS));
    rig.win_in(3000);
    assert!(rig.can(DETAILS));
    rig.play(Input::NewGame);
    assert!(rig.can(DETAILS));
    rig.begin();
    rig.plays([DETAILS, Input::TogglePause, DETAILS]);
    assert_eq!(rig.dialog(), None);
}

#[test]
fn the_fewest_clicks_are_searched_only_when_their_page_is_shown() {
    let mut rig = lost_by_a_blunder();
    rig.play(DETAILS);
    assert!(details(&rig).report.is_some() && details(&rig).clicks.review.is_none());
    rig.answer(DialogCommand::SearchClicks);
    let fewest = details(&rig).clicks.review.as_ref().unwrap().losses.fewest.path.len();

    rig.answer(DialogCommand::WatchBestWay);
    rig.wait(10_000);
    let scene = rig.app.scene();
    let Panel::Replay(playback) = scene.panel else { panic!("{:?}", scene.panel) };
    assert_eq!((playback.game.status(), playback.moves_played), (Status::Won, fewest));
    assert!(!rig.can(Input::NextMistake) && !rig.can(Input::RaceReplay));
}

#[test]
fn the_details_of_the_saved_game_cost_its_ranking() {
    let mut rig = Rig::new();
    rig.begin();
    rig.plays([Input::OpenFile(rig.path("data/current.msreplay")), DETAILS]);
    assert!(details(&rig).report.is_some());
    assert_eq!(rig.saved.as_ref().unwrap().unranked, Some(Unranked::KnownBoard));
}

#[test]
fn a_game_is_set_beside_the_best_and_the_best_beside_the_next() {
    let mut rig = Rig::new();
    let mut best_after = |time_ms| {
        rig.win_in(time_ms);
        rig.play(DETAILS);
        let best = details(&rig).best.as_ref().map(|best| {
            let end = best.progress.last().unwrap();
            assert_eq!(end.bbbv_solved, best.bbbv);
            (end.time_ms, matches!(best.kind, ComparedGameKind::RunnerUp(_)))
        });
        rig.answer(DialogCommand::Cancel);
        best
    };
    let seen = [5000, 7000, 3000].map(&mut best_after);
    assert_eq!(seen, [None, Some((5000, false)), Some((5000, true))]);
}

#[test]
fn the_last_game_of_an_earlier_run_is_loaded() {
    let mut rig = Rig::new();
    rig.win_in(2000);
    rig.win_in(4000);
    let mut rig = rig.restarted();
    rig.play(DETAILS);
    let dialog = details(&rig);
    assert_eq!(dialog.report.as_ref().unwrap().measures.time_ms, 4000);
    assert_eq!(dialog.best.as_ref().unwrap().progress.last().unwrap().time_ms, 2000);
}

#[test]
fn a_damaged_best_game_costs_only_its_curve() {
    let mut rig = Rig::new();
    rig.win_in(2000);
    let file = rig.path(&format!("data/games/{}.msreplay", rig.ending().summary.id));
    rig.win_in(4000);
    fs::write(file, "{").unwrap();
    rig.play(DETAILS);
    assert!(details(&rig).report.is_some() && details(&rig).best.is_none());
}

#[test]
fn a_late_report_does_not_reach_the_details_of_another_game() {
    let mut rig = lost_by_a_blunder();
    rig.holds_answers = true;
    rig.play(DETAILS);
    assert!(details(&rig).report.is_none());
    rig.answer(DialogCommand::Look(0));
    rig.answer(DialogCommand::Cancel);
    rig.win_in(3000);
    rig.play(DETAILS);
    rig.deliver();
    assert_eq!(details(&rig).report.as_ref().unwrap().measures.time_ms, 3000);
}

#[test]
fn look_stands_before_the_move_with_a_safe_cell_and_leads_back() {
    let mut rig = lost_by_a_blunder();
    rig.play(DETAILS);
    let moments = details(&rig).moments();
    assert_eq!(moments.iter().map(|it| it.kind).collect::<Vec<_>>(), [MomentKind::Fatal]);
    for way_back in [Input::Dismiss, DETAILS] {
        rig.answer(DialogCommand::Look(0));
        rig.wait(5000);
        assert_eq!(rig.picture(), [".....", "11211", "00000"]);
        let [
            (safe, Sign::Tick(Weight::News)),
            (played, Sign::Frame { risk: 1.0, .. }),
            ref read @ ..,
        ] = rig.signs()[..]
        else {
            panic!("{:?}", rig.signs())
        };
        assert!(!played_move().layout.is_mine(safe) && played == Pos::new(0, 1));
        let is_outlined = |sign| matches!(sign, Sign::Outline { .. });
        assert!(read.iter().any(|&(at, sign)| is_outlined(sign) && at.distance(safe) == 1));
        rig.play(Input::MoveCursor(Stride::Left));
        assert_eq!(rig.signs(), []);
        rig.play(way_back);
        assert_eq!(details(&rig).moments(), moments);
    }
    rig.answer(DialogCommand::Cancel);
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn the_way_back_from_a_moment_passes_the_report_the_replay_and_the_list() {
    let mut rig = lost_by_a_blunder();
    let id = rig.ending().summary.id.clone();
    rig.play(Input::Show(Screen::MyGames));
    rig.answer(DialogCommand::Watch(id));
    rig.wait(400);
    rig.play(DETAILS);
    rig.answer(DialogCommand::Look(0));
    rig.wait(9000);
    rig.play(Input::Dismiss);
    rig.answer(DialogCommand::Cancel);
    rig.wait(160);
    assert_eq!(
        (rig.replay().time_ms, rig.replay().is_playing()),
        (400, false),
        "it is found paused"
    );
    rig.play(Input::Dismiss);
    assert!(rig.dialog().is_some());
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn practising_poses_the_position_before_the_move_and_leads_back() {
    let mut rig = lost_by_a_blunder();
    rig.play(DETAILS);
    for practise in [DialogCommand::Practise(0), DialogCommand::Accept] {
        rig.answer(practise);
        assert_panel!(rig, Panel::Training);
        assert_eq!(rig.picture()[1..], ["11211", "00000"]);
        assert!(!rig.can(DETAILS) && rig.app.scene().counters().is_none());
        rig.play(Input::Dismiss);
        assert_eq!(details(&rig).exercises(), [1]);
    }
}

#[test]
fn a_game_of_the_solver_has_nothing_to_practise() {
    let mut rig = Rig::new();
    let mut record = played_move();
    record.unranked = Some(Unranked::Solver);
    rig.open_file("solver.msreplay", &stored::to_json(&record));
    rig.play(DETAILS);
    assert!(details(&rig).report.is_some() && details(&rig).moments().is_empty());
    rig.answer(DialogCommand::Accept);
    assert_eq!(rig.dialog(), None);
}

#[test]
fn a_ranked_game_counts_only_clicks_even_while_a_setting_would_unrank_it() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.flag(0, 3);
    rig.mouse("Mm", 0, 2);
    rig.wait(700);
    // Switched off before the next move, it leaves the game ranked.
    rig.set(|all| all.win_by_flags = true);
    let clicks = Clicks { left: 1, right: 1, double: 1 };
    assert_eq!(rig.app.scene().counters(), Some(Counters::Clicks { clicks, time_ms: 700 }));
}

#[test]
fn an_unranked_game_is_counted_live_and_ends_at_the_figures_of_its_record() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.plays([Input::ToggleOdds, Input::ToggleOdds]);
    rig.flag(0, 3);
    for row in 0..3 {
        assert_eq!(measures(&rig).bbbv_solved, 1 + u32::from(row));
        rig.wait(500);
        // The way beside the board does not count.
        rig.mouse(">", 9, 9);
        assert_eq!(measures(&rig).path, Some(16.0 * f64::from(row)));
        rig.click(row, 4);
    }
    assert_eq!(measures(&rig), Measures::of(&rig.ending().record));
    assert_eq!((measures(&rig).bbbv_solved, measures(&rig).path), (4, Some(48.0)));
}

#[test]
fn the_counters_of_a_replay_go_back_with_it() {
    let mut rig = Rig::new();
    let record = record_from(&WALL, &[open(0, 0), open(0, 4), open(1, 4), open(2, 4)]);
    rig.open_file("game.msreplay", &stored::to_json(&record));
    rig.wait(9000);
    assert_eq!(measures(&rig), Measures::of(&record));
    rig.play(Input::MoveCursor(Stride::Left));
    assert_eq!((measures(&rig).bbbv_solved, measures(&rig).time_ms), (3, 2000));
}

#[test]
fn the_best_games_curve_reaches_a_report_that_waits_under_its_replay() {
    let mut rig = Rig::new();
    rig.win_in(4000);
    rig.begin();
    rig.step_on_a_mine();
    rig.holds_answers = true;
    rig.play(Input::Show(Screen::Details));
    rig.deliver_once();
    let has_curve = |rig: &Rig| matches!(rig.dialog(), Some(Dialog::Details(it)) if !it.best.as_ref().unwrap().progress.is_empty());
    assert!(!has_curve(&rig));
    rig.answer(DialogCommand::Look(0));
    rig.deliver();
    assert_panel!(rig, Panel::Replay(_));
    rig.play(Input::Dismiss);
    assert!(has_curve(&rig));
}

#[test]
fn a_click_on_a_provable_mine_is_not_timed_as_a_guess() {
    let mut rig = lost_by_a_blunder();
    rig.play(DETAILS);
    let report = details(&rig).report.as_ref().unwrap();
    assert_eq!(report.moves.last().unwrap().risk, Some(1.0));
    assert_eq!(report.rungs.at(minesweeper::deduce::Rung::Guess).moves, 0);
}
