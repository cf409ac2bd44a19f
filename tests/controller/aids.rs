//! Hints, odds and the solver at play.

use minesweeper::app::controller::{Aid, Command, Input, Notice, Panel, Reply, Sign, Weight};
use minesweeper::board::{Level, Pos};
use minesweeper::coach::HintKind;
use minesweeper::game::Status;
use minesweeper::generate::FirstClick;
use minesweeper::record::Unranked;

use crate::rig::{H, LOGIC, Rig, WALL, assert_panel};

const COIN_TOSS: [&str; 2] = ["*...", "...."];

fn has_sign(rig: &Rig, sign: Sign) -> bool {
    rig.signs().iter().any(|shown| shown.1 == sign)
}

#[test]
fn the_first_aid_in_a_ranked_game_needs_a_second_press() {
    let aids = [
        (H, Unranked::Hint),
        (Input::ToggleOdds, Unranked::Odds),
        (Input::ToggleSolver, Unranked::Solver),
    ];
    for (key, reason) in aids {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.plays([key.clone(), Input::Dismiss, key.clone()]);
        assert_panel!(rig, Panel::Confirm(_));
        assert!(rig.signs().is_empty() && rig.board().odds.is_none());
        rig.flag(0, 1);
        rig.play(key.clone());
        assert_eq!(rig.unranked(), None);
        rig.play(key);
        rig.wait(1200);
        assert_eq!(rig.unranked(), Some(reason));
    }
}

#[test]
fn one_aid_does_not_confirm_another() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.plays([H, Input::ToggleOdds]);
    assert_panel!(rig, Panel::Confirm(Aid::Odds));
}

#[test]
fn a_notice_covers_neither_the_question_nor_the_hint() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.send(Command::Notify(Notice::NoChineseFont));
    rig.play(H);
    assert_panel!(rig, Panel::Confirm(Aid::Hint));
    rig.play(H);
    assert_panel!(rig, Panel::Where(_));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Notice(_));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Running { .. });
}

#[test]
fn a_hint_before_the_first_click_costs_nothing() {
    let mut rig = Rig::new();
    rig.plays([H, H]);
    assert_panel!(rig, Panel::FirstClick { is_safe: true, .. });
    assert_eq!(rig.unranked(), None);
}

#[test]
fn a_hint_shows_where_then_why_then_moves() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    let before = rig.picture();
    rig.plays([H, H]);
    assert_panel!(rig, Panel::Where(_));
    assert!(!rig.signs().is_empty() && !has_sign(&rig, Sign::Tick(Weight::News)));
    rig.play(H);
    let Panel::Why(hint, _) = rig.panel() else { panic!("no reason") };
    let cell = hint.cell;
    assert!(has_sign(&rig, Sign::Tick(Weight::News)) && rig.picture() == before);
    rig.play(H);
    assert!(!rig.board().cell(cell).can_open() && rig.status() != Status::Lost);
}

#[test]
fn tapping_for_hints_never_plays_a_guess() {
    let mut rig = Rig::playing(&COIN_TOSS, 0, 3);
    rig.plays(vec![H; 8]);
    let Panel::Why(hint, _) = rig.panel() else { panic!("no hint") };
    assert_eq!((hint.kind, hint.risk, rig.status()), (HintKind::Guess, 0.5, Status::Playing));
    rig.play(Input::FollowHint);
    assert!(rig.status().is_over());
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.holds_answers = true;
    rig.plays([H, H]);
    assert_panel!(rig, Panel::Thinking);
    rig.click(0, 0);
    rig.click(0, 2);
    rig.plays([H, H]);
    rig.deliver();
    let (Panel::Where(hint) | Panel::Why(hint, _)) = rig.panel() else { panic!("no hint") };
    assert_eq!(hint.cell, Pos::new(0, 4));
}

#[test]
fn odds_keep_up_with_play_hide_in_a_pause_and_end_with_the_game() {
    let mut rig = Rig::playing(&["*..", "...", "..*"], 0, 1);
    let chance = |rig: &Rig| rig.board().odds.map(|odds| odds.at(Pos::new(0, 0)).unwrap());
    rig.plays([Input::ToggleOdds, Input::ToggleOdds]);
    assert!((chance(&rig).unwrap() - 0.2).abs() < 1e-9);
    rig.click(0, 2);
    assert!((chance(&rig).unwrap() - 0.5).abs() < 1e-9);
    rig.play(Input::TogglePause);
    assert_eq!(chance(&rig), None);

    rig.holds_answers = true;
    rig.plays([Input::TogglePause, Input::ToggleOdds, Input::ToggleOdds]);
    rig.begin();
    rig.deliver();
    assert_eq!((chance(&rig), rig.shows_odds(), rig.unranked()), (None, false, None));
}

#[test]
fn the_solver_wins_a_no_guess_board_from_the_first_click() {
    let mut rig = Rig::new();
    rig.plays([Input::ToggleNoGuess, Input::ToggleSolver, Input::CycleSpeed, Input::CycleSpeed]);
    assert_panel!(rig, Panel::Solving { next: Some(_), speed: 10 });
    rig.wait(60_000);
    assert_eq!((rig.status(), rig.unranked()), (Status::Won, Some(Unranked::Solver)));
}

#[test]
fn the_solver_plays_to_the_end_past_wrong_flags() {
    let mut rig = Rig::new();
    for _ in 0..5 {
        rig.play(Input::NewGame);
        Level::BEGINNER.size().positions().step_by(4).for_each(|at| rig.flag(at.row, at.column));
        rig.play(Input::ToggleSolver);
        rig.wait(300_000);
        assert!(rig.status().is_over(), "{:#?}", rig.picture());
    }
}

#[test]
fn the_solver_waits_while_unseen_and_stops_for_a_click() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    let before = rig.picture();
    rig.plays([Input::ToggleSolver, Input::ToggleSolver]);
    rig.send(Command::OnScreen(false));
    rig.wait(60_000);
    rig.send(Command::OnScreen(true));
    rig.wait(500);
    rig.click(0, 3);
    rig.wait(60_000);
    assert_eq!(rig.picture(), before);
}

#[test]
fn odds_that_were_never_seen_cost_nothing() {
    let mut rig = Rig::new();
    rig.plays([Input::NewGame, Input::ToggleOdds, Input::ToggleOdds]);
    rig.click(1, 1);
    assert_eq!(rig.unranked(), None);

    rig.plays([Input::NewGame, Input::ToggleOdds]);
    rig.click(1, 1);
    assert_eq!(rig.unranked(), Some(Unranked::Odds));
}

#[test]
fn help_that_does_not_come_costs_nothing() {
    for aid in [H, Input::ToggleOdds, Input::ToggleSolver] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.finds_too_hard = |_| true;
        rig.plays([aid.clone(), aid]);
        assert_panel!(rig, Panel::TooHard);
        assert_eq!(rig.unranked(), None);
    }
}

#[test]
fn a_hint_comes_although_the_odds_fail() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.finds_too_hard = |reply| matches!(reply, Reply::Odds(_));
    rig.holds_answers = true;
    rig.plays([Input::ToggleOdds, Input::ToggleOdds, H, H]);
    rig.deliver();
    assert_panel!(rig, Panel::Where(_));
}

#[test]
fn odds_mark_only_what_differs_from_the_rest() {
    let mut rig = Rig::playing(&["*...*", ".....", "...*.", "*...*"], 0, 1);
    rig.plays([Input::ToggleOdds, Input::ToggleOdds]);
    // One mine among the five cells around the 1, and four among the other fourteen.
    let odds = rig.board().odds.unwrap();
    assert!((odds.rest.unwrap() - 4.0 / 14.0).abs() < 1e-9);
    let marked = rig.board().level().size().positions().filter(|&at| odds.marked(at).is_some());
    assert_eq!(marked.map(|at| at.distance(Pos::new(0, 1))).collect::<Vec<_>>(), [1; 5]);
    assert_eq!(odds.safest.map(|at| at.distance(Pos::new(0, 1))), Some(1));
}

#[test]
fn a_right_flag_needs_no_odds_and_a_wrong_one_does() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.flag(0, 1);
    rig.flag(0, 2);
    rig.plays([Input::ToggleOdds, Input::ToggleOdds]);
    let marked = [1, 2, 3].map(|column| rig.board().odds.unwrap().marked(Pos::new(0, column)));
    assert_eq!(marked, [None, Some(0.0), Some(1.0)]);
}

#[test]
fn the_proof_of_a_hints_known_mines_is_one_press_away_and_leads_back() {
    let mut rig = Rig::playing(&["*..*", "....", "...."], 2, 0);
    rig.click(0, 1);
    rig.plays([H, H, H]);
    let hint = rig.signs();
    assert!(has_sign(&rig, Sign::Flag(Weight::Known)) && !rig.can(Input::PageBack));
    rig.play(Input::WhyMines);
    assert!(has_sign(&rig, Sign::Flag(Weight::News)) && !rig.can(Input::FollowHint));
    rig.play(Input::PageBack);
    assert_eq!(rig.signs(), hint);
}

#[test]
fn the_solver_starts_in_a_corner_unless_an_area_is_promised() {
    for (rule, start) in [(FirstClick::Safe, Pos::new(0, 0)), (FirstClick::Opening, Pos::new(3, 3))]
    {
        let mut rig = Rig::new();
        rig.set(|settings| settings.first_click = rule);
        rig.plays([Input::SetLevel(Level::EXPERT), Input::ToggleSolver]);
        assert_eq!(rig.actions()[0].cell(), Some(start));
    }
}

#[test]
fn a_game_that_the_solver_took_over_is_not_among_the_players_wins() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.plays([H, H, Input::ToggleSolver]);
    rig.wait(60_000);
    assert_eq!((rig.status(), rig.statistics().won), (Status::Won, 0));
}
