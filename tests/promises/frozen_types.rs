//! A caller written against release 1. It builds each exhaustive type by literal and takes it apart
//! with no `_` and no `..`, so it stops compiling if one grows or turns `#[non_exhaustive]`.

use minesweeper::board::{Grid, Pos, Size};
use minesweeper::coach::{Hint, HintKind, Verdict, VerdictKind};
use minesweeper::formats::{self, Content, Format, FormatErrorKind, Opened, Position};
use minesweeper::game::{Action, Cell, Layout, Mark, Status};
use minesweeper::generate::FirstClick;
use minesweeper::record::{Clicks, Move, Record};
use minesweeper::solver::Choice;

use crate::support::{flag, layout_from, open, played};

/// Matches on just these variants, and checks the discriminants that `as` gives a caller.
macro_rules! assert_variants {
    ($type:ident: $($variant:ident),+) => {
        for (place, value) in [$($type::$variant),+].into_iter().enumerate() {
            let name = match value { $($type::$variant => stringify!($variant)),+ };
            assert_eq!(value as usize, place, "{name}");
        }
    };
}

#[test]
fn plain_enums_keep_their_variants_in_their_order() {
    assert_variants!(Status: Ready, Playing, Won, Lost);
    assert_variants!(Mark: Blank, Flag, Question);
    assert_variants!(FirstClick: Opening, Safe);
    assert_variants!(HintKind: Safe, Mine, Guess);
    assert_variants!(VerdictKind:
        Won, Unfinished, OutOfTime, KnownMine, WrongFlag, NeedlessGuess, ForcedGuess);
    assert_variants!(FormatErrorKind:
        NotFound, Denied, Io, TooLarge, Empty, Foreign, Cut, Damaged, Newer, UnknownExtension,
        Unwritable);
}

#[test]
fn a_cell_is_one_of_five() {
    let game = played(&["*.*", "..."], &[open(0, 1), flag(1, 0), open(0, 2)]);
    let rebuilt = game.cells().map(|&cell| match cell {
        Cell::Closed(mark) => Cell::Closed(mark),
        Cell::Open(number) => Cell::Open(number),
        Cell::Mine => Cell::Mine,
        Cell::Exploded => Cell::Exploded,
        Cell::WrongFlag => Cell::WrongFlag,
    });
    let blank = Cell::Closed(Mark::Blank);
    let expected = [Cell::Mine, Cell::Open(2), Cell::Exploded, Cell::WrongFlag, blank, blank];
    assert_eq!(rebuilt.values(), expected);
}

#[test]
fn verdicts_keep_their_fields_and_their_names_in_json() {
    let (at, risk, proof) = (Pos { row: 0_u8, column: 1_u8 }, 0.5_f64, None::<Hint>);
    for verdict in [
        Verdict::Won,
        Verdict::Unfinished,
        Verdict::OutOfTime,
        Verdict::KnownMine { mine: at, proof: proof.clone() },
        Verdict::WrongFlag { number: at, flag: at, mine: at },
        Verdict::NeedlessGuess { cell: at, risk, safe_cell: at, proof },
        Verdict::ForcedGuess { cell: at, risk, least_risk: risk, safest: at, unavoidable: true },
    ] {
        let name = match verdict {
            Verdict::Won => "won",
            Verdict::Unfinished => "unfinished",
            Verdict::OutOfTime => "out_of_time",
            Verdict::KnownMine { mine: _, proof: _ } => "known_mine",
            Verdict::WrongFlag { number: _, flag: _, mine: _ } => "wrong_flag",
            Verdict::NeedlessGuess { cell: _, risk: _, safe_cell: _, proof: _ } => "needless_guess",
            Verdict::ForcedGuess { cell: _, risk: _, least_risk: _, safest: _, unavoidable: _ } => {
                "forced_guess"
            }
        };
        assert_eq!(serde_json::to_value(verdict.kind()).unwrap(), name);
    }
}

#[test]
fn what_a_file_holds_is_a_board_or_a_replay() {
    let layout: Layout = layout_from(&["*."]);
    for content in [Content::Board(layout.clone()), Content::Replay(Record::new(layout.clone()))] {
        let Opened { format: _, content } = Opened { format: Format::Msreplay, content };
        let held = match content {
            Content::Board(layout) => layout,
            Content::Replay(record) => record.layout,
        };
        assert_eq!(held, layout);
    }
}

#[test]
fn plain_structs_keep_their_fields() {
    let cell = Pos { row: 0, column: 1 };
    let action = Action::Open(cell);
    let Move { time_ms, action } = Move { time_ms: 7_u32, action };
    let Choice { cell: Pos { row, column }, risk } = Choice { cell, risk: 0.0_f64 };
    assert_eq!((time_ms, action.cell(), risk), (7, Some(Pos::new(row, column)), 0.0));
    assert_eq!(Clicks { left: 0_u32, right: 0_u32, double: 0_u32 }, Clicks::default());

    let numbers = Grid::from_fn(Size::new(1, 2).unwrap(), |at| (at != cell).then_some(1_u8));
    let written = Position { numbers, flags: vec![cell], line: 1_usize };
    assert_eq!(formats::positions(b"1F\n").unwrap(), [written]);
}
