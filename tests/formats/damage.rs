//! Cut, damaged, oversized and foreign files.

use minesweeper::formats::{self, Format, FormatErrorKind};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::assert_refused;
use crate::codes::{CODE, HEX, LINK, PLAIN};
use crate::positions::{MINE, REAL, VIEW, board_file, in_emoji};
use crate::samples::Sample;
use crate::sound::assert_refused_or_sound;

fn mutate(file: &mut Vec<u8>, rng: &mut ChaCha8Rng) {
    let at = rng.random_range(0..file.len());
    let span = at..file.len().min(at + rng.random_range(1..9));
    match rng.random_range(0..6) {
        0 => file[at] = rng.random(),
        1 => file[at] ^= 1 << rng.random_range(0..8),
        2 => file[span].fill(if rng.random() { 0 } else { 255 }),
        3 => file[at] = file[rng.random_range(0..file.len())],
        4 if span.len() < file.len() => _ = file.drain(span),
        _ => _ = file.splice(at..at, file[span].to_vec()),
    }
}

fn assert_mutants_refused_or_sound(original: &[u8], count: usize, rng: &mut ChaCha8Rng) {
    let mut mutants = vec![original.to_vec(); count];
    for file in &mut mutants {
        (0..rng.random_range(1..4)).for_each(|_| mutate(file, rng));
    }
    mutants.par_iter().for_each(|file| assert_refused_or_sound(file));
}

#[test]
fn a_mutated_file_is_refused_or_sound() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let header = "Program: Arbiter\nVersion: 0.43\nTimestamp: 3.9.2025.17:00:08:6660\n\
        SuperClick: On\nSuperFlag: On\nLives: 2\nMode: lucky\nStatus: won\n";
    let typed = [
        [header.as_bytes(), &Sample::default().rawvf()].concat(),
        "我的棋盘,,\n,,\n,\"*\",2.0,*\n# row\n,1，2，1\n,,\n*0\n".into(),
        format!("// 雷\n{}", include_str!("version-1.msreplay")).into(),
    ];
    for original in Sample::default().all_files().into_iter().map(|(_, file)| file).chain(typed) {
        assert_mutants_refused_or_sound(&original, 300, &mut rng);
    }
}

#[test]
fn a_mutated_notation_is_refused_or_sound() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let (both, chat) = (board_file(&[REAL, VIEW]), format!("看：“{CODE}”，%33x4：2，3，m5fb。"));
    let (unspaced, unfolded) = (HEX.replace(' ', ""), MINE.replace('\n', " "));
    for original in
        [CODE, PLAIN, LINK, HEX, &unspaced, &chat, MINE, &unfolded, &both, &in_emoji(&both)]
    {
        assert_mutants_refused_or_sound(original.as_bytes(), 250, &mut rng);
    }
}

#[test]
fn mutated_positions_are_refused_or_have_possible_numbers() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..2000 {
        let mut file = "\u{feff}# two\r\n1 F ?\r\n2 . 8\r\n\r\n0．\r\n".as_bytes().to_vec();
        mutate(&mut file, &mut rng);
        for position in formats::positions(&file).unwrap_or_default() {
            assert!(position.numbers.values().iter().flatten().all(|&number| number <= 8));
        }
    }
}

#[test]
fn a_file_cut_anywhere_says_so() {
    for (format, file) in Sample::default().all_files() {
        // A text cut between two lines is a shorter text, and an AVF's banner says nothing needed.
        let needed = match format {
            Format::Text | Format::Rawvf => continue,
            Format::Avf => file.iter().rposition(|&byte| byte == b'\r').unwrap(),
            Format::Msreplay => file.len() - 1,
            _ => file.len(),
        };
        // The first bytes alone may be too few to tell the format.
        let recognisable = if file.starts_with(&[0, 0]) { 40 } else { 10 };
        for length in 1..needed {
            match formats::read(&file[..length]) {
                // The oldest MVF begins with what is a whole MBF.
                Ok(opened) => assert_eq!((format, opened.format), (Format::Mvf, Format::Mbf)),
                Err(error) if length >= recognisable + 3 => {
                    assert_eq!(error.kind(), FormatErrorKind::Cut, "{format}, {length}: {error}");
                }
                Err(_) => {}
            }
        }
    }
    assert_refused([9, 9, 0, 10, 1, 1, 2], FormatErrorKind::Cut, "MBF board is cut short");
}

#[test]
fn a_claimed_length_is_checked_against_the_file() {
    let mut rmv = Sample::default().rmv(2, &[]);
    rmv[24..28].fill(255);
    assert_refused(rmv, FormatErrorKind::Cut, "in the events");

    let mut mvf = Sample::default().mvf(b'7');
    mvf[100..103].fill(255);
    assert_refused(mvf, FormatErrorKind::Cut, "in the mouse samples");

    let mut rmv = Sample::default().rmv(2, &[]);
    rmv[50] = 255;
    assert_refused(rmv, FormatErrorKind::Damaged, "in the player's name");
}

#[test]
fn damage_is_reported_with_its_format_and_place() {
    use FormatErrorKind::Damaged;
    let changed = |mut file: Vec<u8>, at: usize, byte| {
        file[at] = byte;
        file
    };
    let (evf, avf) = (Sample::default().evf(3), Sample::default().avf(52));
    let last_event = evf.len() - 9;
    let message = format!("EVF replay is damaged at byte {last_event}, in the events");
    assert_refused(changed(evf.clone(), last_event, 77), Damaged, &message);
    assert_refused(changed(evf, 6, 4), Damaged, "3 mines, not 4");
    assert_refused(changed(avf, 10, 9), Damaged, "row 9, column 1 is off the board");
    assert_refused([3, 2, 0, 2, 1, 1, 1, 1], Damaged, "row 2, column 2 is listed twice");
    assert_refused([3, 2, 0, 1, 3, 0], Damaged, "MBF board is damaged at byte 4");
}

#[test]
fn a_later_version_is_told_from_damage() {
    let (mut evf, mut rmv) = (Sample::default().evf4(), Sample::default().rmv(2, &[]));
    (evf[0], rmv[5]) = (5, 3);
    assert_refused(evf, FormatErrorKind::Newer, "version 5");
    assert_refused(rmv, FormatErrorKind::Newer, "version 3");
}

#[test]
fn other_kinds_of_file_are_foreign() {
    let files: [&[u8]; 9] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01",
        b"PK\x03\x04\x14\0\0\0\x08\0\0\0\x21\0\xff\xfe",
        b"\x1f\x8b\x08\0\0\0\0\0\0\x03\xed\xbd",
        b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0",
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
        b"<!doctype html><title>404 Not Found</title>",
        b"Dear Ada,\nhere is the replay.\n",
        &[0; 500],
    ];
    for file in files {
        assert_refused(file, FormatErrorKind::Foreign, "unknown format");
    }
    assert_refused("", FormatErrorKind::Empty, "empty");
    assert_refused(vec![0; (64 << 20) + 1], FormatErrorKind::TooLarge, "64 MiB");
}
