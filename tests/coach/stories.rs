//! The stories of the textbook positions, page by page.

use minesweeper::board::{Grid, Level, Pos, Size};
use minesweeper::coach::story::{Page, Sentence, Story};
use minesweeper::coach::{self, explain};
use minesweeper::deduce::Theme;
use minesweeper::game::{Action, Game};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::solver::Budget;

use crate::{at, position};

/// The sentence's name and the board, with `/` between rows: a digit is an outlined number as what
/// it needs, `a` to `d` areas by tone, `s` and `*` what is proved, `F` a mine leaned on, `S` a safe
/// cell leaned on, and `!` what is supposed.
fn picture(page: &Page, size: Size) -> String {
    let mut board = Grid::filled(size, '.');
    let areas = page.areas.iter().map(|area| (&area.cells, char::from(b'a' + area.tone as u8)));
    let leaned_on =
        [(&page.known_mines, 'F'), (&page.earlier_mines, 'F'), (&page.earlier_safe, 'S')];
    for (cells, sign) in areas.chain(leaned_on).chain([(&page.safe, 's'), (&page.mines, '*')]) {
        cells.iter().for_each(|&at| board[at] = sign);
    }
    page.numbers.iter().for_each(|n| board[n.at] = char::from(b'0' + n.needs.unwrap_or(n.shown)));
    page.supposed.iter().for_each(|supposed| board[supposed.at] = '!');
    let rows: Vec<String> = board.rows().map(String::from_iter).collect();
    let sentence = format!("{:?}", page.sentence);
    format!("{} {}", sentence.split(' ').next().unwrap(), rows.join("/"))
}

/// In the position a digit is open, `*` a mine, `F` a mine with a flag and `.` safe.
fn story(diagram: &str, cell: Pos) -> (Story, Vec<String>) {
    let rows: Vec<&str> = diagram.split('/').collect();
    let (clues, flags) = position(&rows, diagram.matches(['*', 'F']).count());
    let budget = &mut Budget::default();
    let hint = explain(&clues, &flags, cell, budget).unwrap().unwrap();
    let story = Story::of(&hint, &clues, &flags, budget);
    let pictures = story.pages.iter().map(|page| picture(page, clues.size())).collect();
    (story, pictures)
}

#[track_caller]
fn assert_told(diagram: &str, cell: Pos, theme: Theme, pages: &[&str]) {
    let (story, pictures) = story(diagram, cell);
    assert_eq!(pictures, pages);
    assert_eq!(story.theme, theme);
}

#[test]
fn one_number_takes_one_page() {
    assert_told(".2**/*222", at(0, 3), Theme::Single, &["Full ..**/..2."]);
    assert_told("1F..*/1111.", at(0, 2), Theme::Single, &["Satisfied .Fs../.0..."]);
}

#[test]
fn a_pair_shows_the_area_that_it_shares() {
    assert_told("*..*./111..", at(0, 2), Theme::OneOne, &["PairSafe aas../11..."]);
    assert_told(
        "*.*.*./.2122*",
        at(0, 1),
        Theme::OneTwo,
        &["PairMines ..aa*./..12..", "PairSafe .sbbF./..11.."],
    );
    assert_told("*..../.*1.*/.112*", at(0, 2), Theme::Hole, &["PairSafe .sss./.a1a./..1.."]);
    assert_told("...*/.1*./.11.", at(0, 1), Theme::Triangle, &["PairSafe sss./a1a./a1.."]);
}

#[test]
fn a_line_proves_a_mine_from_each_end_and_then_its_safe_cells() {
    assert_told(
        ".*.*./.121.",
        at(0, 2),
        Theme::OneTwoOne,
        &["PairMines .aa*./.12..", "PairMines .*cc./..21.", "AllSatisfied sFsFs/s0.0s"],
    );
    assert_told(
        "..**../.1221.",
        at(0, 1),
        Theme::OneTwoTwoOne,
        &["PairMines .aa*../.12...", "PairMines ..*cc./...21.", "AllSatisfied ssFFss/s0..0s"],
    );
}

#[test]
fn a_reduced_pattern_shows_what_its_numbers_still_need() {
    assert_told(
        "*.*/232/1F1",
        at(0, 1),
        Theme::Reduction,
        &["PairMines aa*/12./.F.", "PairMines *cc/.21/.F.", "Satisfied Fs./0../.F."],
    );
    let (story, _) = story("*.*/232/1F1", at(0, 1));
    let numbers = story.pages[0].numbers.iter().map(|number| (number.shown, number.needs));
    assert_eq!(numbers.collect::<Vec<_>>(), [(2, Some(1)), (3, Some(2))]);
    assert_eq!(story.pattern, Some(Theme::OneTwoOne));
}

#[test]
fn a_chain_hands_an_area_from_number_to_number() {
    assert_told(
        "...**/.113./*101*/.223./.*.**",
        at(0, 4),
        Theme::Corner,
        &[
            "Holds ..aa./..1../...../...../.....",
            "Holds ..aa./....b/...1b/...../.....",
            "AreasMines ..aa*/...3b/....b/...../.....",
        ],
    );
    assert_told(
        "*..**..../.112.11**",
        at(0, 5),
        Theme::Chain,
        &[
            "Holds ..aa...../..1......",
            "Passes ..aab..../...2b....",
            "AreasSafe ....bss../....b1...",
        ],
    );
}

#[test]
fn a_mine_count_marks_only_what_is_undecided_and_explains_the_counter() {
    assert_told(
        "*1..",
        at(0, 3),
        Theme::MineCount,
        &["MinesLeft a.aa", "Holds a1a.", "CountSafe a.as"],
    );
    assert_told(
        ".*./2F2/111",
        at(0, 0),
        Theme::MineCount,
        &["MinesLeft aaa/.../...", "Holds .aa/.F1/...", "CountSafe saa/.../..."],
    );
    assert_told(
        "*.*/2*2/111",
        at(0, 0),
        Theme::MineCount,
        &[
            "MinesLeft aaa/.../...",
            "Counter aaa/.../...",
            "Holds .aa/.F1/...",
            "CountMines *aa/.../...",
        ],
    );
    let (story, _) = story("*.*/2*2/111", at(0, 0));
    assert_eq!(
        story.pages[1].sentence,
        Sentence::Counter { counter: 3, unflagged: 1, unproven: 0 }
    );
}

#[test]
fn without_a_budget_a_long_proof_is_told_in_one_page() {
    let (clues, _) = position(&["*1.."], 1);
    let hint = explain(&clues, &[], at(0, 3), &mut Budget::default()).unwrap().unwrap();
    let [page] = &Story::of(&hint, &clues, &[], &mut Budget::new(0)).pages[..] else { panic!() };
    assert_eq!(page.sentence, Sentence::EveryWay { with_total: true, is_mine: false });
    assert_eq!(page.safe, [at(0, 3)]);
}

/// The story of each hint of an Expert game, with the first click at row 8, column 8.
fn stories_of_seed(seed: u64) -> Vec<Story> {
    let (mut cell, mut stories) = (at(7, 7), Vec::new());
    let mut game = Game::new(random(Level::EXPERT, cell, FirstClick::Opening, Seed::new(seed)));
    while game.apply(Action::Open(cell)) && !game.status().is_over() {
        let (clues, budget) = (game.clues(), &mut Budget::default());
        let hint = coach::hint(&clues, &[], Some(cell), budget).unwrap();
        let hint = hint.guess.as_deref().unwrap_or(&hint);
        stories.push(Story::of(hint, &clues, &[], budget));
        cell = hint.cell;
    }
    stories
}

#[test]
fn an_even_guess_beside_safer_cells_says_that_it_is_a_fifty_fifty() {
    let story = stories_of_seed(3).pop().unwrap();
    assert!(matches!(story.pages[0].sentence, Sentence::FiftyFifty { .. }), "{story:?}");
    assert_eq!(story.theme, Theme::FiftyFifty);
}

#[test]
fn a_mine_count_at_the_end_of_expert_marks_few_of_the_known_mines() {
    let story = stories_of_seed(8).into_iter().find(|story| story.theme == Theme::MineCount);
    let pages = story.unwrap().pages;
    assert!(pages.len() <= 5 && pages.iter().all(|page| page.known_mines.len() <= 8), "{pages:?}");
}
