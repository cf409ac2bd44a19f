//! Boards and positions as other programs and chat bots write them.

use minesweeper::board::Pos;
use minesweeper::formats::FormatErrorKind::{Cut, Damaged, Foreign};
use minesweeper::formats::share::{self, Shared};
use minesweeper::formats::{self};
use minesweeper::record::Unranked;

use crate::codes::CODE;
use crate::positions::{VIEW, assert_is_the_position, assert_unshared, board_file};
use crate::support::layout_from;
use crate::{assert_refused, replay};

#[track_caller]
fn assert_board(text: &str, rows: &[&str]) {
    let layout = layout_from(rows);
    assert_eq!(formats::read(text.as_bytes()).unwrap().content.layout(), &layout, "{text}");
    assert_eq!(share::read(text.as_bytes()), Ok(Shared::Board { layout, start: None }));
}

#[test]
fn a_board_reads_the_same_quoted_or_behind_spoilers() {
    for text in [
        "> *.\n> ..\n",
        "Ada wrote:\n>> ```\n>> *.\n>> ..\n>> ```\n",
        "||:bomb:||||:one:||\n||:one:||||:one:||\n",
        "2x2, one mine\n||:boom:|| ||:one:||\n:one: ||:one:||\n",
        "||💣||||1️⃣||\n||1️⃣||||1️⃣||\n",
        ">!💥!< >!1!<\n>!1!< >!1!<\n",
        "||`*`||||`1`||\n||`1`||||`1`||\n",
        "[[-1, 1], [1, 1]]",
    ] {
        assert_board(text, &["*.", ".."]);
    }
}

#[test]
fn a_position_reads_as_an_array_in_emoji_and_without_its_keys() {
    for text in [
        "[[11, 10, 10, 10],\n [1, 1, 1, 1],\n [0, 0, 0, 0]]",
        "board = [\n  [11,12,10,10],\n  [1,1,1,1],\n  [0,0,0,0],\n]",
        "🚩⬜❓⬜\n1️⃣1️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣\n",
        "FU?U\n1111\n0000\n",
        "> F...\n> 1111\n> 0000\n",
    ] {
        assert_is_the_position(text, None);
        assert_eq!(share::positions(text.as_bytes()).unwrap().len(), 1);
    }
}

#[test]
fn a_broken_array_names_the_mistake() {
    assert_unshared("[[10, 10],\n [1, 1]", Cut, "its closing ]] is missing");
    assert_unshared("[[10, 10],\n [1, 1, 1]]", Damaged, "line 2");
    assert_unshared("[[10, 13], [1, 1]]", Damaged, "\"13\" in column 2 is no cell");
    assert_unshared("[[0, 1], [0, 0]]", Damaged, "does not agree with the mines");
}

#[test]
fn the_array_of_a_lost_game_is_its_board() {
    assert_board("[[15, 14, 16], [2, 10, 10], [11, 10, 10]]", &["*.*", "...", "*.."]);
}

#[test]
fn the_analysis_mode_of_metasweeper_copies_a_position() {
    assert_is_the_position(&board_file(&["[real]\n0000\n0000\n0000\n", VIEW]), Some(2));
}

#[test]
fn a_mine_that_metasweeper_added_to_punish_a_guess_is_on_the_board() {
    let view = "[view]\n@UU@\n111U\n000X\n";
    for real in ["[real]\n*11*\n1122\n001*\n", "[real]\n*11*\n1111\n000*\n", ""] {
        assert_board(&board_file(&[real, view]), &["*..*", "....", "...*"]);
    }
    let unexploded = board_file(&["[real]\n*11*\n1122\n001*\n", "[view]\nUUUU\n11UU\n00UU\n"]);
    assert_unshared(&unexploded, Damaged, "it has 3 mines, not 2");
}

#[test]
fn a_saved_game_of_tathams_mines_gives_its_board_and_start() {
    let file = |description: &str| {
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n\
             GAME    :5:Mines\nPARAMS  :8:16x16n40\nCPARAMS :6:9x9n10\n{description}MOVE    :4:O6,6\n"
        )
    };
    let saved = share::read(file(&format!("DESC    :26:{}\n", &CODE[7..])).as_bytes());
    assert!(matches!(saved, Ok(Shared::Board { start, .. }) if start == Some(Pos::new(6, 6))));
    assert_eq!(saved, share::read(CODE.as_bytes()));
    assert_refused(file("DESC    :14:r10,u,4f1c09aa\n"), Foreign, "before the first click");
    assert_refused(file(""), Damaged, "it has no \"DESC\"");
}

#[test]
fn the_modes_of_llamasweeper_are_understood() {
    let game = |mode| {
        let game = replay(format!("Mode: {mode}\nBoard:\n*0\nEvents:\n0 lc (20 0)\n0 lr (20 0)\n"));
        (game.no_guess, game.unranked)
    };
    assert_eq!(game("Classic NG"), (true, None));
    assert_eq!(game("Eff Boards"), (false, None));
    assert_eq!(game("Cheat (hinted)"), (false, Some(Unranked::Hint)));
}

#[test]
fn a_rawvf_that_ends_before_its_stated_result_is_cut() {
    let file = "Status: won\nBoard:\n0*0\nEvents:\n0 lc (0 0)\n0 lr (0 0)\n";
    assert_refused(file, Cut, "before the win or loss that it states");
}

#[test]
fn a_rawvf_without_a_status_is_cut_if_it_ends_before_its_stated_time() {
    let file =
        |header| format!("{header}\nBoard:\n0*0\nEvents:\n0 lc (0 0)\n0 lr (0 0)\n4 mv (1 1)\n");
    assert_refused(file("Time: 31.20"), Cut, "before the time that it states");
    for whole in ["Time: 4.00", "Time: 5.00", "Time: 31.20\nStatus: abandoned", "Player: Ada"] {
        assert_eq!(replay(file(whole)).time_ms, 4000, "{whole}");
    }
}
