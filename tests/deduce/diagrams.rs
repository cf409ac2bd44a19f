//! `/` starts a row, `s` is proven safe, `*` a proven mine, `?` undecided, `F` a known mine, and
//! `-` an open cell that is not used.

use minesweeper::board::{Clues, Grid, Pos, Size};
use minesweeper::deduce::{Ladder, Proof, Rung, Theme};
use minesweeper::solver::{Budget, SolveError};

const LESSONS: [(Theme, &str, usize); 15] = [
    (Theme::Single, "-**/-2-", 2),
    (Theme::Single, "Fss/-1-", 1),
    (Theme::OneOne, "??s/11-", 1),
    (Theme::OneTwo, "s??*/-12-", 2),
    (Theme::OneTwoOne, "s*s*s/-121-", 2),
    (Theme::OneTwoTwoOne, "ss**ss/-1221-", 2),
    (Theme::Reduction, "s*s*s/-232-/--F--", 3),
    (Theme::Hole, "sss/?1?/-1-", 1),
    (Theme::Triangle, "sss/?1?/?1-", 1),
    (Theme::Corner, "s??*/-13?/--1?/---s", 3),
    (Theme::Corner, "*??s/-22?/--2?/---*", 4),
    (Theme::Chain, "s???ss/-12?1-", 2),
    (Theme::Chain, "*??s/-32s/?1??/--1-", 3),
    (Theme::MineCount, "s*s/1-1", 1),
    (Theme::MineCount, "*s*/1-1", 2),
];

struct Diagram(Grid<char>);

impl Diagram {
    fn new(text: &str) -> Self {
        let rows: Vec<Vec<char>> = text.split('/').map(|row| row.chars().collect()).collect();
        let size = Size::new(rows.len(), rows[0].len()).unwrap();
        Self(Grid::from_fn(size, |at| rows[usize::from(at.row)][usize::from(at.column)]))
    }

    fn orientations(text: &str) -> Vec<Self> {
        let mut all = vec![Self::new(text)];
        for turn in 0..7 {
            let last = &all[turn].0;
            let (rows, columns) = (last.size().rows(), last.size().columns());
            all.push(Self(if turn % 2 == 0 {
                let size = Size::new(columns.into(), rows.into()).unwrap();
                Grid::from_fn(size, |at| last[Pos::new(at.column, at.row)])
            } else {
                Grid::from_fn(last.size(), |at| last[Pos::new(rows - 1 - at.row, at.column)])
            }));
        }
        all
    }

    fn cells(&self, signs: &str) -> Vec<Pos> {
        self.0.iter().filter(|(_, sign)| signs.contains(**sign)).map(|(at, _)| at).collect()
    }

    fn ladder(&self, mines: usize) -> Ladder {
        let numbers = self.0.map(|sign| sign.to_digit(10).map(|number| number as u8));
        let mut ladder = Ladder::new(&Clues::new(numbers, mines)).with_mines(self.cells("F"));
        self.cells("-").into_iter().for_each(|at| ladder.settle(at, false));
        ladder
    }
}

fn first_proof(text: &str) -> Proof {
    Diagram::new(text).ladder(0).starts(Rung::Chain, &mut Budget::default()).unwrap().remove(0)
}

#[test]
fn every_diagram_gets_its_own_theme_in_every_orientation() {
    let budget = &mut Budget::default();
    for (theme, text, mines) in LESSONS {
        for diagram in Diagram::orientations(text) {
            let ladder = diagram.ladder(mines);
            let starts = ladder.starts(Rung::Count, budget).unwrap();
            assert!(!starts.is_empty(), "{text}");
            assert!(starts.iter().all(|p| p.theme == theme && p.is_textbook), "{text} {starts:?}");
            for cell in diagram.cells("s*") {
                let proof = ladder.proof_of(&[cell], budget).unwrap();
                assert_eq!(proof.map(|proof| proof.theme), Some(theme), "{text} at {cell}");
            }
        }
    }
}

#[test]
fn a_diagram_is_proven_by_its_rung_and_not_by_those_below() {
    let budget = &mut Budget::default();
    for (theme, text, mines) in LESSONS {
        let (diagram, rung) = (Diagram::new(text), theme.rung().unwrap());
        let all = diagram.ladder(mines).climb(rung, budget).unwrap();
        assert_eq!((all.rung, all.safe, all.mines), (rung, diagram.cells("s"), diagram.cells("*")));
        for lower in Rung::ALL.into_iter().filter(|&lower| lower < rung) {
            assert_eq!(diagram.ladder(mines).round(lower, budget), Ok(None), "{text}");
        }
    }
}

#[test]
fn a_fifty_fifty_has_no_proof() {
    let (mut ladder, budget) = (Diagram::new("??/11").ladder(1), &mut Budget::default());
    assert_eq!(ladder.proof_of(&[Pos::new(0, 0)], budget), Ok(None));
    assert_eq!(ladder.step(budget).unwrap().rung, Rung::Guess);
}

#[test]
fn a_reduction_tells_what_is_left() {
    let line = first_proof("s*s*s/-232-/--F--");
    assert_eq!((line.pattern, line.numbers.len()), (Theme::OneTwoOne, 3));
    assert_eq!(line.known_mines, [Pos::new(2, 2)]);
    assert_eq!(first_proof("??s/12-/--F").pattern, Theme::OneOne);
}

#[test]
fn other_pairs_take_the_name_of_their_reasoning_but_are_not_textbook() {
    for (theme, text) in
        [(Theme::OneTwo, "s??*/-13*"), (Theme::OneOne, "-?s/1?1/-?s"), (Theme::Hole, "***/?4?/-1-")]
    {
        let proof = first_proof(text);
        assert_eq!((proof.theme, proof.is_textbook), (theme, false), "{text}");
    }
}

#[test]
fn the_rungs_above_pairs_report_an_impossible_total_and_a_spent_budget() {
    let ladder = Diagram::new("??/11").ladder(2);
    let impossible = ladder.clone().step(&mut Budget::default());
    assert!(matches!(impossible, Err(SolveError::MineTotal { .. })));
    assert_eq!(ladder.clone().step(&mut Budget::new(3)), Err(SolveError::TooHard));
}

#[test]
fn a_theme_is_written_and_read_by_its_slug() {
    for theme in Theme::ALL {
        let json = serde_json::to_string(&theme).unwrap();
        assert_eq!(json, format!("\"{theme}\""));
        assert_eq!(serde_json::from_str::<Theme>(&json).unwrap(), theme);
    }
    assert_eq!("Mine-Count".parse(), Ok(Theme::MineCount));
    assert!("1-3".parse::<Theme>().unwrap_err().to_string().contains("single, 1-1, 1-2,"));
}
