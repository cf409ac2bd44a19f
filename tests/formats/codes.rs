//! Boards on one line: Tatham's game IDs, PTTACG links and MBF in hex.

use minesweeper::board::{Pos, Size};
use minesweeper::formats::FormatErrorKind::{Cut, Damaged, Foreign, TooLarge};
use minesweeper::formats::share::{self, Shared};
use minesweeper::formats::{self, Format};
use minesweeper::game::{Action, Game, Layout, Status};
use minesweeper::solver::{self, Budget};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::support::layout_from;
use crate::{assert_refused, random_layout};

// One board, which `sgt-mines` dealt.
pub const CODE: &str = "9x9n10:6,6,m86195b35da3f063c554c8";
pub const PLAIN: &str = "9x9:6,6,031001040007040000080";
pub const LINK: &str = "?b=1&m=0c8021000s2000080";
pub const HEX: &str = "09 09 00 0a 06 00 07 00 02 01 05 02 02 03 00 05 01 05 02 05 08 05 04 08";
const START: Pos = Pos::new(6, 6);

fn board() -> Layout {
    layout_from(&[
        "......**.",
        "..*......",
        ".....*...",
        "..*......",
        ".........",
        "***.....*",
        ".........",
        ".........",
        "....*....",
    ])
}

#[track_caller]
fn assert_reads(text: &str, start: Option<Pos>) {
    assert_eq!(
        share::read(text.as_bytes()),
        Ok(Shared::Board { layout: board(), start }),
        "{text}"
    );
}

fn is_won_without_a_guess(layout: &Layout, start: Pos) -> bool {
    let mut game = Game::new(layout.clone());
    game.apply(Action::Open(start));
    while game.status() == Status::Playing {
        let odds = solver::odds(&game.clues(), &mut Budget::default()).unwrap();
        let safe = layout.size().positions().filter(|&at| odds.at(at) == Some(0.0));
        if safe.filter(|&at| game.apply(Action::Open(at))).count() == 0 {
            return false;
        }
    }
    game.status() == Status::Won
}

/// From `sgt-mines --generate`, version 20230122. Its boards begin with an opening and need no guess.
#[test]
fn tathams_own_ids_give_solvable_boards_and_are_written_back_the_same() {
    for (mines, id) in [
        (2, "3x4:2,3,m5fb"),
        (9, "7x5:2,3,ma1c599ede"),
        (10, "9x9:6,6,m86195b35da3f063c554c8"),
        (30, "11x13:1,4,m9b02e6f8d3af7555a06a2f814b8199d37c5e"),
        (40, "16x16:3,10,m55ecc7b1d47d715938a4a2f6bc8b34af549798202a982463c0827d230b594318"),
        (
            99,
            "30x16:9,11,mcdf5e0b4b96faae23c8a9803c0bb925d22b16adededd25ca09ae9f4d697cefd5acc9428c27\
             eeb02373124739b99a8d2ffc737d9c704f85f22cf57a74",
        ),
    ] {
        let Ok(Shared::Board { layout, start: Some(start) }) = share::read(id.as_bytes()) else {
            panic!("{id}")
        };
        assert_eq!(layout.number(start), Some(0), "{id}");
        assert!(is_won_without_a_guess(&layout, start), "{id}");
        assert_eq!(share::code(&layout, Some(start)), id.replace(':', &format!("n{mines}:")));
    }
}

#[test]
fn every_form_of_an_id_gives_the_same_board() {
    let (masked, plain) = (&CODE[11..], &PLAIN[8..]);
    for size in ["9x9", "9x9n10", "9x9a", "9x9n10a"] {
        for digits in [masked, plain, &format!("u{plain}")] {
            assert_reads(&format!("{size}:6,6,{digits}"), Some(START));
            assert_reads(&format!("{size}:{digits}"), None);
        }
    }
}

#[test]
fn an_id_survives_a_spreadsheet() {
    for comma in ["\t", ";", "\",\""] {
        assert_reads(&CODE.replace(',', comma), Some(START));
    }
}

#[test]
fn the_column_comes_before_the_row() {
    let layout = layout_from(&["..*", "..."]);
    let start = Some(Pos::new(1, 2));
    assert_eq!(share::read(b"3x2:2,1,20"), Ok(Shared::Board { layout: layout.clone(), start }));
    assert!(share::pttacg_link(&layout).unwrap().ends_with("/?b=0302&m=40"));
    assert_eq!(share::mbf_hex(&layout), "03 02 00 01 02 00");
}

#[test]
fn any_board_survives_each_notation() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let corners = [Pos::new(0, 1), Pos::new(254, 254)];
    let largest = Layout::new(Size::new(255, 255).unwrap(), corners).unwrap();
    for layout in (0..300).map(|round| random_layout(&mut rng, 1 + round / 8)).chain([largest]) {
        let start = Some(Pos::new(0, 0));
        let link = share::pttacg_link(&layout).ok();
        assert_eq!(link.is_some(), layout.size().columns() <= 100);
        let texts = [
            (share::code(&layout, start), start),
            (share::code(&layout, None), None),
            (share::mbf_hex(&layout), None),
        ];
        for (text, start) in texts.into_iter().chain(link.map(|link| (link, None))) {
            let expected = Shared::Board { layout: layout.clone(), start };
            assert_eq!(share::read(text.as_bytes()), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_code_leaves_out_a_start_that_could_not_be_read() {
    let layout = board();
    for start in [layout.mines().next(), Some(Pos::new(9, 0))] {
        assert_eq!(share::code(&layout, start), share::code(&layout, None));
    }
}

#[test]
fn links_come_in_the_forms_of_both_sites() {
    let mines = LINK.split_once("m=").unwrap().1;
    for query in ["b=1&m=#", "b=0909&m=#", "b=99&m=#&c=Ab-3_x", "m=#&b=1", "v=2&b=1&amp;m=#"] {
        let query = query.replace('#', mines);
        assert_reads(&format!("https://llamasweeper.com/#/game/board-editor?{query}"), None);
    }
    let tall = formats::read(b"?b=110&m=g0").unwrap();
    assert_eq!(tall.content.layout().level().to_string(), "1x10/1");
}

#[test]
fn hex_comes_with_any_separator_or_none() {
    for separator in ["", ",", ", 0x", "\t", "\n", "+"] {
        assert_reads(&HEX.replace(' ', separator), None);
    }
    assert_reads(&format!("Ada 2026-03-14 16:31:05\n{HEX}\n10 mines"), None);
}

#[test]
fn a_code_is_found_in_whatever_a_chat_makes_of_it() {
    let full_width =
        |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c != ' ').unwrap_or('　');
    for (code, start) in [(CODE, Some(START)), (PLAIN, Some(START)), (LINK, None), (HEX, None)] {
        let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let (front, back) = code.split_at(code.len() - 11);
        for text in [
            format!("Try {code}."),
            format!("Expert is 30x16x99, but a 9x9: this one, \"{code}\", beat a friend of mine"),
            format!("试试这个：{code}。很难！"),
            format!("「{}」", code.chars().map(full_width).collect::<String>()),
            code.replace(':', "：").replace(',', "，").replace('?', "？"),
            code.to_uppercase(),
            format!("```\n{code}\n```"),
            format!("```{code}```"),
            format!("**`{code}`**\nthanks\n"),
            format!("Beginner 9x9: {code}"),
            format!("不是 4x4：{code}"),
            format!("Board: {code}\nMines: 10"),
            format!("{front}\r\n{back}\r\n"),
            format!("> {front}\n> {back}\n\nNice"),
            format!("{front} {back}"),
            format!("{front}\u{200b}{back}"),
            format!("[{code}](https://example.org/mines.html#{escaped})"),
            format!("https://example.org/?to={}&x=1", escaped.replace('%', "%25")),
        ] {
            assert_reads(&text, start);
            assert_eq!(formats::read_all(text.as_bytes()).unwrap().len(), 1, "{text}");
        }
    }
}

#[test]
fn a_line_may_break_anywhere_among_the_digits() {
    for (code, first, start) in [(CODE, 7, Some(START)), (LINK, 6, None), (HEX, 11, None)] {
        for at in first..code.len() {
            assert_reads(&format!("{}\n{}", &code[..at], &code[at..]), start);
        }
    }
}

#[test]
fn a_text_board_stays_one_whatever_its_title() {
    for title in [CODE, LINK, "9x9n10:4,4,mb07 is cut", &format!("# {HEX}"), "Level 2x2x1"] {
        let opened = formats::read(format!("{title}\n*.\n..\n").as_bytes()).unwrap();
        assert_eq!(opened.format, Format::Text);
        assert_eq!(opened.content.layout(), &layout_from(&["*.", ".."]));
    }
    assert_refused("Level 2x2x1\n*.\n.\n", Damaged, "line 3: this row has 1 cells");
}

#[test]
fn a_list_gives_every_board_or_the_line_of_the_broken_one() {
    let all = formats::read_all(format!("{CODE}\n3x4:2,3,m5fb\n{PLAIN}\n").as_bytes()).unwrap();
    let totals: Vec<_> = all.iter().map(|it| it.content.layout().level().mines()).collect();
    assert_eq!(totals, [10, 2, 10]);
    assert_refused(format!("{CODE}\n3x4:2,3,m5\n{PLAIN}\n"), Cut, "line 2: the board code is cut");
    assert_refused(
        format!("{CODE}\n{}", CODE.replace("6,6", "6,")),
        Damaged,
        "line 2: the board code",
    );
}

#[test]
fn a_cut_code_says_how_much_is_missing() {
    for (code, digits) in [(CODE, 21), (PLAIN, 21), (LINK, 17), (HEX, 48)] {
        for length in code.len() - 12..code.len() {
            let missing = code[length..].replace(' ', "").len();
            for sequel in ["", "…", " a good one", "\nthanks", "，很难"] {
                let words = format!("{missing} of its {digits} digits");
                // One more letter does complete hex that lacks one digit.
                if missing > 1 || !sequel.starts_with(" a") {
                    assert_refused(format!("{}{sequel}", &code[..length]), Cut, &words);
                }
            }
        }
    }
    assert_refused("9x9n10", Cut, "a colon and the mines must follow");
    assert_refused("9x9n10:", Cut, "21 of its 21 digits are missing");
    assert_refused("https://example.org/?b=3", Damaged, "it has no \"m=\"");
}

#[test]
fn a_mistyped_code_names_the_mistake() {
    let mine = board().mines().next().unwrap();
    for (text, words) in [
        (CODE.replace("f06", "fo6"), "digit 13 is 'o', where only 0 to 9 and a to f"),
        (CODE.replace("f06", "f-6"), "digit 13 is '-'"),
        (CODE.replace("f06", "f006"), "22 digits, 1 more than the 21"),
        (CODE.replace("n10", "n11"), "10 mines, but it states 11"),
        (CODE.replace("c8", "c9"), "its last digit does not fit"),
        (CODE.replace("6,6,", "9,6,"), "its start 9,6 is off the 9x9 board"),
        (CODE.replace("6,6,", "6,6"), "its start must be two numbers"),
        (CODE.replace("6,6,", &format!("{},{},", mine.column, mine.row)), "is a mine"),
        (CODE.replace("9x9", "9x300"), "1 to 255 rows, not 300"),
        ("2x2n4:uf".into(), "at most 3 mines"),
        ("?b=1&m=000000000z0000000".into(), "digit 10 is 'z', where only 0 to 9 and a to v"),
        (LINK.replace("b=1", "b=4"), "b=4 is no size"),
        (LINK.replace("b=1", "b=0808"), "4 more than the 13"),
        ("03 03 00 02 00 0o 02 00".into(), "digit 12 is 'o'"),
        ("03 03 00 02 00 00 03 00".into(), "row 1, column 4 is off the board"),
        ("03 03 00 02 01 00 01 00".into(), "row 1, column 2 is listed twice"),
        (HEX.replacen("0a", "09", 1), "48 digits, 4 more than the 44"),
    ] {
        assert_refused(text, Damaged, words);
    }
}

#[test]
fn no_wrong_digit_gets_past_the_total() {
    for at in 12..CODE.len() {
        for digit in "0123456789abcdef".chars().filter(|&c| !CODE[at..].starts_with(c)) {
            assert_refused(
                format!("{}{digit}{}", &CODE[..at], &CODE[at + 1..]),
                Damaged,
                "mistyped",
            );
        }
    }
}

#[test]
fn the_tail_of_broken_hex_is_not_taken_for_a_board() {
    assert_refused("09 09 00 05 01 01 03 04 00 01 00 00", Cut, "4 of its 28 digits");
}

#[test]
fn an_id_without_a_board_says_so() {
    assert_refused("9x9n10#871346502984", Foreign, "a random seed and holds no board");
    assert_refused("9x9:r10,u,4f1c09aa", Foreign, "before the first click and holds no board");
}

#[test]
fn too_much_text_is_refused_unread() {
    for unit in ["09 09 00 0a ", "9x9n10:4,4,m0123456789"] {
        assert_refused(unit.repeat((5 << 20) / unit.len()), TooLarge, "4 MiB");
    }
    assert_refused("99999999x99999999:m00", Damaged, "1 to 255 rows");
}
