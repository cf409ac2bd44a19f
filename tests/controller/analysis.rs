use minesweeper::app::controller::{AnalysisView, Cost, Edit, Input, Notice, Panel};
use minesweeper::board::Pos;
use minesweeper::coach::HintKind;
use minesweeper::game::Status;
use minesweeper::record::Unranked;
use minesweeper::solver::SolveError;

use crate::rig::{H, LOGIC, Rig, WALL, assert_panel};

pub fn analysis(rig: &Rig) -> AnalysisView<'_> {
    assert_panel!(rig, Panel::Analysis);
    rig.app.scene().analysis.unwrap()
}

pub fn risk(rig: &Rig, row: u8, column: u8) -> Option<f64> {
    rig.board().odds?.at(Pos::new(row, column))
}

#[test]
fn a_position_opens_with_its_odds_while_the_game_waits() {
    let mut rig = Rig::playing(&WALL, 0, 0);
    rig.wait(2000);
    rig.paste("3x3x2\nHHH\n121\n000");
    assert_eq!([0, 1, 2].map(|column| risk(&rig, 0, column)), [Some(1.0), Some(0.0), Some(1.0)]);
    rig.flag(0, 0);
    rig.click(0, 1);
    assert_eq!((rig.picture()[0].as_str(), rig.board().mines_left()), ("F..", 1));
    rig.wait(60_000);
    rig.plays([Input::Dismiss, Input::Dismiss]);
    assert_panel!(rig, Panel::Paused);
    assert_eq!((rig.clock_ms(), rig.unranked(), rig.outcomes()), (2000, None, vec![]));
}

#[test]
fn without_a_total_the_odds_are_estimates_and_each_one_typed_gives_its_odds_or_its_error() {
    let mut rig = Rig::new();
    rig.paste("1...");
    let allowed = |rig: &Rig| match analysis(rig).count {
        Some(&Err(SolveError::MineTotal { least, most, .. })) => (least, most),
        other => panic!("{other:?}"),
    };
    assert_eq!((risk(&rig, 0, 1), risk(&rig, 0, 3), rig.can(H)), (Some(1.0), Some(0.2), true));
    for (total, far_risk) in [("1", 0.0), (" ２", 0.5), ("3", 1.0)] {
        rig.play(Input::Edit(Edit::Total(total.to_owned())));
        assert_eq!(risk(&rig, 0, 3), Some(far_risk));
    }
    for total in ["0", "4", "-1", "99999999999999999999999"] {
        rig.play(Input::Edit(Edit::Total(total.to_owned())));
        assert_eq!((allowed(&rig), risk(&rig, 0, 3)), ((1, 3), None), "{total}");
    }
    rig.play(Input::Edit(Edit::Total("p".to_owned())));
    assert!(analysis(&rig).draft.mines().is_err() && risk(&rig, 0, 3).is_none() && !rig.can(H));
}

#[test]
fn a_click_explains_a_certain_cell_and_gives_the_risk_of_any_other() {
    let mut rig = Rig::new();
    rig.paste("4x1x2\n1HHH");
    rig.click(0, 3);
    assert_eq!(analysis(&rig).asked_risk, Some(0.5));
    rig.click(0, 1);
    assert!(matches!(rig.panel(), Panel::Why(hint, _) if hint.kind == HintKind::Mine));
    rig.play(Input::FollowHint);
    assert_eq!(rig.picture(), ["1F.."]);
    rig.play(H);
    assert!(matches!(rig.panel(), Panel::Why(hint, _) if hint.kind == HintKind::Guess));
    rig.play(Input::FollowHint);
    assert_eq!(rig.picture(), ["1F.."], "nothing can be opened");
}

#[test]
fn a_contradiction_is_pointed_at_and_a_cleared_board_is_called_so() {
    let mut rig = Rig::new();
    rig.paste("3x1x1\n1H0");
    assert!(matches!(analysis(&rig).count, Some(Err(SolveError::Contradiction(_)))));
    assert_eq!((rig.signs().len(), rig.can(H)), (1, false));
    rig.paste("3x1x1\n1H1");
    assert!(analysis(&rig).is_cleared && !rig.can(H));
}

#[test]
fn analysing_the_ranked_game_itself_asks_first_and_costs_the_rank() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.play(Input::Copy);
    let position = rig.clipboard.clone();
    rig.paste(&position);
    assert_panel!(rig, Panel::Question(Cost::Ranking));
    rig.wait(5000);
    assert_eq!((rig.board().hidden, rig.clock_ms(), rig.unranked()), (true, 0, None));
    rig.play(Input::Confirm);
    assert_eq!(risk(&rig, 0, 1), Some(1.0));
    let rig = rig.crashed();
    assert_eq!((rig.status(), rig.unranked()), (Status::Playing, Some(Unranked::Odds)));
}

#[test]
fn the_question_tells_nothing_of_the_mines_and_no_setting_gets_round_it() {
    // The closed upper left cell would show a 1.
    let asks = |position: &str| {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.set(|settings| settings.win_by_flags = true);
        rig.paste(position);
        matches!(rig.panel(), Panel::Question(Cost::Ranking))
    };
    assert_eq!(["1....\n.....\n.....", "2....\n.....\n....."].map(asks), [false; 2]);
    assert_eq!(["1....\n11211\n.....", "2....\n11211\n....."].map(asks), [true; 2]);
}

#[test]
fn the_first_of_several_grids_opens_with_a_word_about_the_others() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.paste("..\n1.\n\n.1\n..\n");
    assert_panel!(rig, Panel::Notice(Notice::FirstOfSeveral(2)));
    rig.play(Input::Leave);

    let boards = "*.\n..\n\n.*\n..\n\n..\n.*\n";
    rig.paste(boards);
    rig.play(Input::Dismiss);
    assert!(!matches!(rig.panel(), Panel::Notice(_)), "nothing was opened");
    rig.paste(boards);
    rig.play(Input::Confirm);
    assert_panel!(rig, Panel::Notice(Notice::FirstOfSeveral(3)));
}

#[test]
fn dots_in_the_clipboard_leave_the_game_alone() {
    for text in ["...", "0"] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        rig.paste(text);
        assert_panel!(rig, Panel::Notice(Notice::PasteFailed(_)));
        assert_eq!((rig.status(), rig.outcomes()), (Status::Playing, vec![]));
    }
}
