use minesweeper::app::training::{DiagramCell, Puzzle, PuzzleTask, diagrams, examples};
use minesweeper::board::{Grid, Pos};
use minesweeper::coach;
use minesweeper::coach::story::Story;
use minesweeper::deduce::Theme;
use minesweeper::game::{Cell, Mark};
use minesweeper::generate::Seed;
use minesweeper::solver::Budget;

use crate::oracle::set;
use crate::puzzles::{check, drawn, puzzle};

fn shows(example: &Puzzle, diagram: &Grid<DiagramCell>, corner: Pos) -> bool {
    let cells = example.cells();
    diagram.iter().all(|(at, &sign)| {
        let at = Pos::new(corner.row + at.row, corner.column + at.column);
        let (opens, flags) = (example.to_open().contains(&at), example.to_flag().contains(&at));
        let is_guess = matches!(example.theme(), Theme::FiftyFifty | Theme::BestGuess);
        cells.size().contains(at)
            && match sign {
                // An open cell between the 1s of the mine count would give its answer away.
                DiagramCell::Number(1) if example.theme() == Theme::MineCount => {
                    cells[at] == Cell::Open(2) && example.flags() == [Pos::new(1, 1)]
                }
                DiagramCell::Number(number) => cells[at] == Cell::Open(number),
                DiagramCell::Unused => !cells[at].can_open(),
                DiagramCell::Flag => cells[at] == Cell::Closed(Mark::Flag),
                DiagramCell::Safe => opens && !is_guess,
                DiagramCell::Safest => opens && is_guess,
                DiagramCell::Mine => flags,
                DiagramCell::Undecided => cells[at].can_open() && !flags && (is_guess || !opens),
            }
    })
}

#[test]
fn every_example_is_a_true_puzzle_that_shows_its_diagram() {
    for theme in Theme::ALL {
        let (examples, diagrams) = (examples(theme), diagrams(theme));
        assert_eq!(examples.len(), diagrams.len(), "{theme}");
        for (example, diagram) in examples.iter().zip(&diagrams) {
            check(example);
            let mut corners = example.cells().size().positions();
            assert!(corners.any(|corner| shows(example, diagram, corner)), "{}", drawn(example));
        }
    }
}

#[test]
fn the_stories_of_a_puzzle_show_every_cell_to_find() {
    for theme in Theme::ALL.into_iter().filter(|&theme| theme != Theme::Efficiency) {
        let lessons = examples(theme);
        for example in &lessons {
            assert_eq!(example.stories()[0].theme, theme, "{}", drawn(example));
        }
        for puzzle in lessons.into_iter().chain([puzzle(theme, 0)]) {
            let pages: Vec<_> =
                puzzle.stories().into_iter().flat_map(|story| story.pages).collect();
            assert!(!pages.is_empty());
            let certain = pages.iter().filter(|page| page.supposed.is_empty());
            let shown = certain.flat_map(|page| page.safe.iter().chain(&page.mines));
            let asked = set(puzzle.to_open().iter().chain(puzzle.to_flag()).copied());
            let is_whole = set(shown.copied()) & asked == asked;
            assert!(is_whole || puzzle.task() != PuzzleTask::FindAll, "{}", drawn(&puzzle));
        }
    }
}

#[test]
fn a_hint_argues_a_pattern_as_its_lesson_does() {
    use Theme::*;
    for theme in [OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Hole, Triangle, Corner] {
        for example in examples(theme) {
            let (clues, flags, budget) = (example.clues(), example.flags(), &mut Budget::default());
            let hint = coach::hint(&clues, &flags, None, budget).unwrap();
            let (hinted, taught) =
                (Story::of(&hint, &clues, &flags, budget), &example.stories()[0]);
            assert_eq!((hinted.theme, hinted.pattern), (theme, taught.pattern));
            // A hint ends as soon as it has shown its cell.
            let is_same = taught.pages.starts_with(&hinted.pages);
            assert!(is_same, "{}\n{hinted:#?}\n{taught:#?}", drawn(&example));
        }
    }
}

#[test]
fn a_lessons_puzzles_begin_small_with_few_answers_and_grow() {
    for theme in Theme::ALL {
        let [first, third] =
            [0, 2].map(|run| [0, 1].map(|seed| Puzzle::for_lesson(theme, run, Seed::new(seed))));
        let cells = |all: &[Puzzle]| all.iter().map(|it| it.cells().size().cells()).sum::<usize>();
        assert!(cells(&first) < cells(&third), "{theme}");
        // The larger patterns decide more cells at once.
        let most_answers = match theme {
            Theme::OneTwo | Theme::OneTwoTwoOne => 4,
            Theme::OneTwoOne | Theme::Hole | Theme::Triangle | Theme::Corner => 3,
            _ => 2,
        };
        for puzzle in first {
            assert!(puzzle.theme() == theme && puzzle.clicks().len() <= most_answers, "{puzzle:?}");
        }
    }
}
