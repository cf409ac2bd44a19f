//! Each switch of another program that changes the rules is honoured, or refused by its name.

use minesweeper::formats::{self, FormatErrorKind::Damaged, FormatErrorKind::Foreign};
use minesweeper::game::Status;
use minesweeper::record::{Clicks, Rules, Unranked};

use crate::samples::{GAME, Sample};
use crate::{assert_refused, clicks, replay};

const OPEN_THE_ONE: &str = "0.000 lc 2 1 (24 8)\n0.000 lr 2 1 (24 8)\n";
const OPEN_THE_RIGHT: &str = "0.000 lc 3 1 (40 8)\n0.000 lr 3 1 (40 8)\n";
const WIN: &str = "0.900 lc 1 2 (8 24)\n1.000 lr 1 2 (8 24)\n";
const HIT_THE_MINE: &str = "0.500 lc 1 1 (8 8)\n0.500 lr 1 1 (8 8)\n";

fn rawvf(header: &str, events: &[&str]) -> String {
    format!("RawVF_Version: Rev7\n{header}\nBoard:\n*00\n000\nEvents:\n{}", events.concat())
}

#[track_caller]
fn result(file: impl AsRef<[u8]>) -> (Status, u32, Clicks) {
    let record = replay(file);
    (record.game().status(), record.time_ms, record.clicks())
}

fn replaced(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = file.windows(old.len()).position(|bytes| bytes == old).unwrap();
    [&file[..at], new, &file[at + old.len()..]].concat()
}

/// As EVF and as RMV.
fn in_mode(mode: u8, sample: &Sample) -> [Vec<u8>; 2] {
    let mut evf = sample.evf(3);
    evf[9] = mode;
    [evf, replaced(&sample.rmv(2, &[]), &[0, 3, 4, 0, 24], &[mode, 3, 4, 0, 24])]
}

#[test]
fn super_click_makes_a_left_click_on_a_number_chord() {
    let events = [OPEN_THE_ONE, "0.8 rc (8 8)\n0.8 rr (8 8)\n1.5 lc (24 8)\n1.5 lr (24 8)\n"];
    assert_eq!(result(rawvf("SuperClick: On", &events)), (Status::Won, 1500, clicks(1, 1, 1)));
    assert_eq!(result(rawvf("superclick: off", &events)), (Status::Playing, 1500, clicks(2, 1, 0)));
    assert_refused(
        rawvf("SuperClick: Maybe", &events),
        Damaged,
        "SuperClick is neither On nor Off",
    );
}

#[test]
fn super_flag_makes_a_right_click_on_a_number_flag_its_certain_mines() {
    let file = |switch| {
        let events = "0 lc (0 0)\n0 lr (0 0)\n1 rc (16 0)\n1 rr (16 0)\n";
        format!("SuperFlag: {switch}\nBoard:\n00*0\nEvents:\n{events}")
    };
    let flags = |switch| replay(file(switch)).game().flags().count();
    assert_eq!((flags("On"), flags("Off")), (1, 0));
    assert_eq!(replay(file("On")).clicks(), clicks(1, 1, 0));
    let undecided = rawvf("SuperFlag: On", &[OPEN_THE_ONE, "1 rc (24 8)\n"]);
    assert_eq!(replay(undecided).game().flags().count(), 0);
}

#[test]
fn switches_that_cannot_be_played_are_refused_by_name() {
    for name in ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse"] {
        assert_refused(rawvf(&format!("{name}: On"), &[OPEN_THE_RIGHT, WIN]), Foreign, name);
        assert_eq!(result(rawvf(&format!("{name}: Off"), &[OPEN_THE_RIGHT, WIN])).0, Status::Won);
    }
    assert_refused(rawvf("Level: Marathon", &[OPEN_THE_RIGHT, WIN]), Foreign, "Marathon");
}

#[test]
fn other_modes_open_only_where_the_classic_rules_give_the_same_game() {
    for (header, words) in [
        ("Lives: 3", "Lives"),
        ("Mode: Cheat", "cheat mode"),
        ("Mode: Lucky", "mines move"),
        ("Mode: Hexagons", "Hexagons"),
    ] {
        assert_eq!(result(rawvf(header, &[OPEN_THE_RIGHT, WIN])).0, Status::Won, "{header}");
        assert_eq!(result(rawvf(header, &[OPEN_THE_RIGHT, HIT_THE_MINE])).0, Status::Lost);
        assert_refused(rawvf(header, &[OPEN_THE_RIGHT, HIT_THE_MINE, WIN]), Foreign, words);
        assert_refused(rawvf(header, &[OPEN_THE_RIGHT, "won\n"]), Foreign, words);
        assert_refused(rawvf(&format!("{header}\nStatus: won"), &[OPEN_THE_RIGHT]), Foreign, words);
    }
    assert_refused(rawvf("", &[OPEN_THE_RIGHT, "0.5 sx 3 0\nwon\n"]), Foreign, "scrolled");
    assert_eq!(result(rawvf("", &[OPEN_THE_RIGHT, HIT_THE_MINE, WIN])).0, Status::Lost);
}

#[test]
fn modes_that_change_only_the_deal_are_kept() {
    assert!(replay(rawvf("Mode: NG", &[OPEN_THE_RIGHT])).no_guess);
    let known = replay(rawvf("Mode: UPK", &[OPEN_THE_RIGHT])).unranked;
    assert_eq!(known, Some(Unranked::KnownBoard));
}

#[test]
fn a_game_in_a_cheat_mode_is_unranked() {
    for file in in_mode(2, &Sample::default()) {
        assert_eq!(replay(file).unranked, Some(Unranked::Hint));
    }
    assert_eq!(replay(rawvf("Mode: Cheat", &[OPEN_THE_RIGHT, WIN])).unranked, Some(Unranked::Hint));
}

#[test]
fn evf_and_rmv_modes_are_refused_where_they_would_play_wrongly() {
    let modes =
        [(2, "cheat"), (6, "guesses lose"), (8, "mines move"), (10, "mines move"), (77, "\"77\"")];
    for (mode, words) in modes.into_iter().chain([11, 12, 13].map(|mode| (mode, "recursive"))) {
        // Both samples claim a win.
        for file in in_mode(mode, &Sample::playing(&GAME[..9])) {
            assert_refused(file, Foreign, words);
        }
        for file in in_mode(mode, &Sample::default()) {
            assert_eq!(result(file).0, Status::Won);
        }
    }
}

#[test]
fn evf_and_rmv_modes_give_the_rules() {
    use Rules::{Classic, Fair, Strict};
    for (mode, rules) in [(5, Classic), (6, Strict), (7, Strict), (8, Fair), (10, Classic)] {
        for file in in_mode(mode, &Sample::default()) {
            assert_eq!(replay(file).rules, rules);
        }
    }
}

#[test]
fn an_unassigned_evf_setting_is_named() {
    let mut file = Sample::playing(&GAME[..9]).evf(3);
    file[2] = 0x60;
    assert_eq!(result(&file).0, Status::Playing);
    file[2] = 0x10;
    assert_refused(file, Foreign, "setting 0x10");
}

#[test]
fn rmv_extensions_for_other_rules_are_refused_by_name() {
    const EXTENSIONS_LENGTH: usize = 23;
    let with = |value: u8| {
        let (old, new) =
            (b"\x0aclone_name\x04test", [b"\x14prop_elmar_technique\x01", &[value][..]]);
        let mut file = replaced(&Sample::default().rmv(2, &[]), old, &new.concat());
        file[EXTENSIONS_LENGTH] += (new.concat().len() - old.len()) as u8;
        file
    };
    assert_refused(with(1), Foreign, "prop_elmar_technique");
    assert_eq!(result(with(0)).0, Status::Won);
}

#[test]
fn cheating_in_mvf_and_luck_in_avf_are_refused_where_play_goes_on_past_a_mine() {
    let events = [&GAME[..2], &[(100, "lc", 0, 0), (100, "lr", 0, 0)], &GAME[11..]].concat();
    let (mut mvf, mut avf) = (Sample::playing(&events).mvf(b'7'), Sample::playing(&events).avf(0));
    assert_eq!((result(&mvf).0, result(&avf).0), (Status::Lost, Status::Lost));
    (mvf[79], avf[2]) = (4, 1);
    assert_refused(mvf, Foreign, "cheat mode");
    assert_refused(avf, Foreign, "mines move");
}

#[test]
fn old_arbiter_opens_the_closed_cell_under_a_missed_chord() {
    let missed = ["lc", "rc", "rr", "lr"].map(|name| (3000, name, 0, 1));
    let sample = Sample::playing(&[&GAME[..11], &missed].concat());
    assert_eq!(
        (result(sample.avf(44)).0, result(sample.avf(45)).0),
        (Status::Won, Status::Playing)
    );
    let converted = [&b"Program: Arbiter\nVersion: 0.43 demo3\n"[..], &sample.rawvf()].concat();
    assert_eq!(result(converted).0, Status::Won);
}

#[test]
fn rawvf_needs_no_line_that_the_board_shows() {
    let whole = rawvf("Width: 3\nHeight: 2\nMines: 1", &[OPEN_THE_RIGHT, WIN]);
    for line in ["Width: 3\n", "Height: 2\n", "Mines: 1\n", "Board:\n", "Events:\n"] {
        assert_eq!(
            formats::read(whole.replace(line, "").as_bytes()),
            formats::read(whole.as_bytes())
        );
    }
}

#[test]
fn rawvf_knows_every_name_of_a_loss() {
    for ending in ["0.500 lost\n", "0.500 boom\n", "0.500 blast\n", "lost", "blast 1 1\n"] {
        let file = rawvf("", &[OPEN_THE_ONE, HIT_THE_MINE, ending]);
        assert_eq!(result(file), (Status::Lost, 500, clicks(2, 0, 0)));
    }
}

#[test]
fn rawvf_opens_after_the_formats_own_analyser() {
    let file = format!(
        "Width: 3\nHeight: 2\nRAW_3BV/s: 2.000  \n*00\n000\nEvents:\n{OPEN_THE_RIGHT}\
         Cell opened (Number 0) 3 1\n0.000 Solved 3BV: 1 of 2\n{WIN}1.000 Solved 3BV: 2 of 2\n"
    );
    assert_eq!(result(file), (Status::Won, 1000, clicks(2, 0, 0)));
}

#[test]
fn the_clock_starts_at_the_release_even_if_the_press_is_stamped_later() {
    let events = [(10, "lc", 3, 0), (0, "lr", 3, 0), (900, "lc", 0, 1), (1000, "lr", 0, 1)];
    let sample = Sample::playing(&events);
    assert_eq!((replay(sample.rawvf()).time_ms, replay(sample.avf(52)).time_ms), (1000, 1000));
}
