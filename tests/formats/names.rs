//! The names of players and programs, and the dates beside them.

use jiff::tz::TimeZone;
use minesweeper::record::{Record, clean_name, stored};
use proptest::prelude::*;

use crate::replay;
use crate::samples::Sample;

#[test]
fn ordinary_names_stay_as_they_are() {
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let emoji = ["👨‍👩‍👧‍👦", "👩🏽‍🚀", "🏳️‍🌈", "1️⃣", "🇨🇳", scotland];
    let words =
        ["José", "Nguye\u{302}\u{303}n", "无名　侠", "葛\u{e0100}城", "שָּׁלוֹם", "علی‌رضا", "น้ำ"];
    for name in emoji.into_iter().chain(words) {
        assert_eq!(clean_name(name), name);
    }
}

#[test]
fn a_name_cannot_disturb_the_text_around_it() {
    assert_eq!(clean_name("A\u{202e}d\u{2066}a\u{200f}"), "Ada");
    assert_eq!(clean_name("\0A\u{2028}B\u{9b}C\nD\u{7f}"), "A B C D");
    let accents = |count| "\u{301}".repeat(count);
    assert_eq!(
        clean_name(&format!("{}e{}x", accents(9), accents(250))),
        format!("e{}x", accents(4))
    );
}

#[test]
fn a_long_name_is_cut_between_two_letters() {
    assert_eq!(clean_name(&"雷".repeat(100_000)), "雷".repeat(32));
    assert_eq!(clean_name(&format!("{}👨‍👩‍👧‍👦", "a".repeat(30))), "a".repeat(30));
}

proptest! {
    #[test]
    fn cleaning_twice_changes_nothing_more(name in "[a \n\u{301}\u{200d}\u{202e}\u{e0067}👩🇨雷]{0,60}") {
        let clean = clean_name(&name);
        prop_assert!(clean.chars().count() <= 32);
        prop_assert_eq!(clean_name(&clean), clean);
    }
}

#[test]
fn every_reader_cleans_the_name() {
    let name = format!("\u{202e}A\u{2028}d\u{9b}{}", "a".repeat(60));
    let sample = Sample { name: name.clone().into(), ..Sample::default() };
    let mut own = replay(sample.rawvf());
    own.player = name;
    let files = sample.replays().into_iter().map(|(_, file)| file);
    for file in files.chain([stored::to_json(&own).into()]) {
        assert_eq!(replay(file).player, format!("A d {}", "a".repeat(28)));
    }
}

#[test]
fn evf_4_names_are_in_the_encoding_that_the_file_declares() {
    let names = [
        ("big5", "陳大文", encoding_rs::BIG5),
        ("shift-jis", "田中", encoding_rs::SHIFT_JIS),
        ("CP932", "たなか", encoding_rs::SHIFT_JIS),
        ("latin-1", "Çé", encoding_rs::WINDOWS_1252),
        ("big5", "陳大文", encoding_rs::UTF_8),
        ("", "无名侠", encoding_rs::GBK),
    ];
    for (label, name, encoding) in names {
        let sample = Sample { name: encoding.encode(name).0.into_owned(), ..Sample::default() };
        assert_eq!(replay(sample.evf4_declaring(label)).player, name, "{label}");
    }
}

fn origin(record: &Record) -> String {
    let date = record.date(&TimeZone::UTC).map(|date| date.to_string());
    format!("{} {}", record.program.as_deref().unwrap_or("?"), date.as_deref().unwrap_or("?"))
}

#[test]
fn a_replay_tells_its_program_and_date_also_after_saving() {
    let sample = Sample::default();
    let rawvf = |header: &str| [header.as_bytes(), b"\n", &sample.rawvf()].concat();
    for (file, expected) in [
        (sample.avf(52), "Minesweeper Arbiter 2025-09-03T17:00:08"),
        (sample.rmv(2, &[]), "Vienna Minesweeper 2023-11-14T22:13:20"),
        (sample.evf4(), "test 2023-11-14T22:13:20"),
        (sample.mvf(b'7'), "Minesweeper Clone 2013-05-22T15:12:19"),
        (sample.old_mvf(96), "Minesweeper Clone ?"),
        (rawvf("Program: Llama\nVersion: R1\nTimestamp: soon"), "Llama R1 ?"),
        (rawvf("Timestamp: 2021-10-16T16:06:24"), "? 2021-10-16T16:06:24"),
        (rawvf("Timestamp: 2021-10-16T16:06:24+08:00"), "? 2021-10-16T08:06:24"),
        (rawvf("Timestamp: 1700000000000"), "? 2023-11-14T22:13:20"),
        (rawvf("Timestamp: 3.9.2025.17:00:08:6660"), "? 2025-09-03T17:00:08"),
    ] {
        let record = replay(file);
        assert_eq!(origin(&record), expected);
        assert_eq!(origin(&replay(stored::to_json(&record))), expected);
    }
}
