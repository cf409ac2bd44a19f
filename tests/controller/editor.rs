//! Editing the position under analysis. Cells of the board on screen count the margin too.

use minesweeper::app::controller::{
    AnalysisPosition, BoardEdge, CellEntry, Command, Cost, Edit, EditorPrompt, Input, Panel, Reply,
    Stride,
};
use minesweeper::board::{Edges, Pos};
use minesweeper::coach::HintKind;
use minesweeper::formats;
use minesweeper::record::Unranked;
use minesweeper::solver::SolveError;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::analysis::{analysis, risk};
use crate::rig::{ENTER, H, LOGIC, Rig, assert_panel};

fn edit(rig: &mut Rig, edit: Edit) {
    rig.play(Input::Edit(edit));
}

fn type_cells(rig: &mut Rig, cells: &str) {
    for symbol in cells.bytes() {
        let entry = match symbol {
            b'.' => CellEntry::Closed,
            b'F' => CellEntry::Flag,
            digit => CellEntry::Number(digit - b'0'),
        };
        edit(rig, Edit::Type(entry));
    }
}

fn begin_empty(rig: &mut Rig, rows: u8, columns: u8) {
    rig.play(Input::Analyse);
    edit(rig, Edit::Rows(rows.to_string()));
    edit(rig, Edit::Columns(columns.to_string()));
}

/// As if a picture had been pasted and read so.
fn analyse(rig: &mut Rig, position: AnalysisPosition) {
    rig.dispatch(Command::Input(Input::Paste("1.".into())));
    rig.worker.finish();
    for command in rig.worker.commands() {
        if let Command::Reply(ticket, Reply::Position(_)) = command {
            rig.send(Command::Reply(ticket, Reply::Position(position.clone().into())));
        }
    }
}

fn position(text: &str) -> AnalysisPosition {
    let read = formats::positions(text.as_bytes()).unwrap().remove(0);
    AnalysisPosition::new(read.numbers, read.flags, None)
}

#[test]
fn an_empty_position_is_typed_in_reading_order_and_its_odds_follow() {
    let mut rig = Rig::new();
    begin_empty(&mut rig, 2, 3);
    assert_eq!(analysis(&rig).prompt, Some(EditorPrompt::Fill));
    type_cells(&mut rig, "F..121");
    assert_eq!((rig.picture(), risk(&rig, 0, 1)), (vec!["F..".into(), "121".into()], Some(0.0)));
    edit(&mut rig, Edit::Undo);
    assert_eq!((rig.picture()[1].as_str(), analysis(&rig).selected), ("12.", Some(Pos::new(1, 2))));
    assert!(risk(&rig, 0, 1) > Some(0.0));
}

#[test]
fn a_size_that_is_typed_digit_by_digit_loses_no_cell() {
    let mut rig = Rig::new();
    rig.paste("...........1\n............");
    let before = rig.picture();
    for typed in ["", "1", "0", "999", "12"] {
        edit(&mut rig, Edit::Columns(typed.into()));
    }
    assert_eq!(rig.picture(), before);
}

#[test]
fn after_a_hint_the_player_enters_what_its_safe_cells_show() {
    let mut rig = Rig::new();
    rig.paste("0..\n...");
    rig.plays([H, ENTER]);
    assert_eq!(analysis(&rig).prompt, Some(EditorPrompt::EnterOpened));
    type_cells(&mut rig, "000");
    assert_eq!((rig.picture(), analysis(&rig).prompt), (vec!["00.".into(), "00.".into()], None));
    assert_eq!(risk(&rig, 0, 2), Some(0.0));
}

#[test]
fn a_contradiction_points_at_the_number_just_typed() {
    for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut rig = Rig::new();
        rig.paste("01.\n13.\n...");
        edit(&mut rig, Edit::ShowTools(true));
        rig.play(Input::Activate(Pos::new(row, column)));
        type_cells(&mut rig, "8");
        assert_eq!(rig.signs().iter().map(|it| it.0).collect::<Vec<_>>(), [Pos::new(row, column)]);
    }
}

#[test]
fn numbers_that_fit_only_beyond_an_edge_offer_to_open_it() {
    let mut rig = Rig::new();
    rig.paste("000.\n000.\n100.\n000.\n000.");
    assert!(matches!(analysis(&rig).count, Some(Err(SolveError::Contradiction(_)))));
    assert!(!rig.can(Input::Edit(Edit::OpenCutEdges)), "the zeros forbid a mine beyond too");
    rig.paste("10.\n10.\n10.");
    edit(&mut rig, Edit::OpenCutEdges);
    assert_eq!(analysis(&rig).draft.open_edges(), Edges { left: true, ..Edges::default() });
    assert!(matches!(analysis(&rig).count, Some(Ok(_))));
}

#[test]
fn an_open_edge_takes_back_what_only_a_wall_proves_and_a_copy_keeps_it() {
    let mut rig = Rig::new();
    rig.paste("....\n111.");
    assert_eq!(risk(&rig, 0, 2), Some(0.0));
    edit(&mut rig, Edit::ToggleEdge(BoardEdge::Left));
    let (doubt, margin) = (risk(&rig, 0, 3), risk(&rig, 0, 0));
    assert!(doubt > Some(0.0) && margin.is_none());
    rig.play(Input::Copy);
    let copy = rig.clipboard.clone();
    rig.paste(&copy);
    assert_eq!(risk(&rig, 0, 3), doubt);
}

#[test]
fn a_hint_that_leans_on_a_doubtful_cell_asks_first_and_the_odds_wait() {
    let mut rig = Rig::new();
    let doubtful = vec![Pos::new(0, 5), Pos::new(0, 0)];
    analyse(&mut rig, AnalysisPosition { doubtful, ..position("0....1\n......") });
    assert_eq!((analysis(&rig).prompt, risk(&rig, 0, 1)), (Some(EditorPrompt::CheckDoubt), None));
    rig.play(H);
    assert_eq!(analysis(&rig).prompt, Some(EditorPrompt::CheckForHint));
    assert_eq!(analysis(&rig).selected, Some(Pos::new(0, 0)));
    edit(&mut rig, Edit::CheckDoubt);
    assert!(matches!(rig.panel(), Panel::Why(hint, _) if hint.kind == HintKind::Safe));
    rig.play(Input::Dismiss);
    assert_eq!((analysis(&rig).prompt, risk(&rig, 0, 1)), (Some(EditorPrompt::FindDoubt), None));
    edit(&mut rig, Edit::CheckDoubt);
    type_cells(&mut rig, "3");
    assert_eq!((analysis(&rig).prompt, risk(&rig, 0, 4)), (None, Some(1.0)));
}

#[test]
fn a_suggested_total_proves_nothing_until_it_is_taken_and_then_lasts_for_that_game() {
    let mut rig = Rig::new();
    analyse(&mut rig, AnalysisPosition { suggested_mines: Some(1), ..position("001...\n001...") });
    assert_eq!(risk(&rig, 0, 5), Some(0.2));
    edit(&mut rig, Edit::UseSuggestedTotal);
    assert_eq!(risk(&rig, 0, 5), Some(0.0));
    analyse(&mut rig, position("001..0\n001..."));
    assert_eq!(analysis(&rig).draft.total, "1");
    analyse(&mut rig, position("1.....\n......"));
    assert_eq!(analysis(&rig).draft.total, "");
}

#[test]
fn the_next_picture_of_a_game_keeps_the_edges_and_cells_that_the_player_has_settled() {
    let read =
        |text, doubtful| AnalysisPosition { open_edges: Edges::ALL, doubtful, ..position(text) };
    let mut rig = Rig::new();
    analyse(&mut rig, read("004...\n001...", vec![Pos::new(0, 2)]));
    type_cells(&mut rig, "1");
    edit(&mut rig, Edit::ToggleEdge(BoardEdge::Top));
    analyse(&mut rig, read("004..0\n001...", vec![Pos::new(0, 2), Pos::new(0, 5)]));
    let draft = analysis(&rig).draft;
    assert_eq!(draft.open_edges(), Edges { top: false, ..Edges::ALL });
    assert_eq!(draft.cell(Pos::new(0, 2)), CellEntry::Number(1));
    assert!(draft.doubtful().eq([Pos::new(0, 5)]));

    analyse(&mut rig, read("1.....\n......", Vec::new()));
    assert_eq!(analysis(&rig).draft.open_edges(), Edges::ALL, "another game");
}

#[test]
fn undo_brings_back_a_position_that_was_left_or_replaced() {
    for way_out in [Input::Leave, Input::NewGame, Input::Paste("2.\n..".into())] {
        let mut rig = Rig::new();
        begin_empty(&mut rig, 2, 3);
        type_cells(&mut rig, "F..121");
        let typed = analysis(&rig).draft.clone();
        rig.play(way_out.clone());
        if rig.can(Input::Analyse) {
            // An empty one that is left does not take its place.
            rig.plays([Input::Analyse, Input::Leave, Input::Analyse]);
        }
        assert_ne!(analysis(&rig).draft, &typed);
        edit(&mut rig, Edit::Undo);
        assert_eq!(analysis(&rig).draft, &typed, "{way_out:?}");
    }
}

#[test]
fn the_ranked_game_is_help_also_as_a_part_or_typed_in() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    rig.paste("# open edges: right\n....\n1121\n0000");
    assert_panel!(rig, Panel::Question(Cost::Ranking));
    rig.play(Input::Dismiss);

    begin_empty(&mut rig, 3, 5);
    type_cells(&mut rig, ".....112110");
    assert_panel!(rig, Panel::Question(Cost::Ranking));
    rig.play(Input::Dismiss);
    assert_eq!(rig.picture()[2], ".....");
    type_cells(&mut rig, "0");
    rig.plays([Input::Confirm, Input::Leave]);
    assert_eq!(rig.unranked(), Some(Unranked::Odds));
}

#[test]
fn the_largest_position_makes_way_for_its_margin() {
    let mut rig = Rig::new();
    rig.paste(&format!("# open edges: left\n1{}", ".".repeat(254)));
    let draft = analysis(&rig).draft;
    assert!(draft.open_edges().right && draft.size().columns() == 253);
}

#[test]
fn any_edits_can_be_undone() {
    for seed in 0..20 {
        let (mut rig, rng) = (Rig::new(), &mut ChaCha8Rng::seed_from_u64(seed));
        let doubtful = vec![Pos::new(1, 1), Pos::new(2, 3)];
        analyse(&mut rig, AnalysisPosition { doubtful, ..position("....\n1121\n0000") });
        let before = analysis(&rig).draft.clone();
        for _ in 0..60 {
            match rng.random_range(0..6) {
                0 => rig.play(H),
                1 => rig.play(Input::MoveCursor(Stride::Down)),
                2 => rig.click(rng.random_range(0..4), rng.random_range(0..5)),
                _ => rig.play(crate::monkey::edit(rng)),
            }
        }
        while rig.can(Input::Edit(Edit::Undo)) {
            edit(&mut rig, Edit::Undo);
        }
        assert_eq!(analysis(&rig).draft, &before, "seed {seed}");
    }
}
