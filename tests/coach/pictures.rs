//! The rules by which a hint's picture cannot mislead, on 10,000 hints of whole games.
//! `MINESWEEPER_WINS` may name a folder of real players' replays to take the positions from.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::{Discriminant, discriminant};
use std::sync::LazyLock;

use minesweeper::app::controller::mark_layout::{self, BoardRect, Label, LabelRoom, LabelText};
use minesweeper::app::controller::{Marks, Sign};
use minesweeper::app::training::examples;
use minesweeper::board::{Clues, Level, Pos};
use minesweeper::coach::story::{Bound, CitedNumber, Page, Sentence, Story};
use minesweeper::coach::{self, HintKind};
use minesweeper::deduce::Theme;
use minesweeper::formats::{self, Content};
use minesweeper::game::{Action, Game, Mark};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::solver::{self, Budget};
use rayon::prelude::*;

const HINTS: usize = 10_000;
/// Choosing a guess takes a hundred times as long as another hint, so later games ask for none.
const GAMES_WITH_GUESSES: u64 = 20;

static STORIES: LazyLock<Vec<(Clues, Story)>> = LazyLock::new(|| {
    let stories: Vec<_> = match std::env::var_os("MINESWEEPER_WINS") {
        Some(folder) => {
            let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            files.flat_map(|file| in_a_replay(&file)).take(HINTS).collect()
        }
        None => {
            // Every test here waits for them, so they are played on all cores.
            let batch = |first: u64| -> Vec<_> {
                (first..first + 16).into_par_iter().flat_map_iter(in_a_game_by_hints).collect()
            };
            let stories: Vec<_> = (0..).step_by(16).flat_map(batch).take(HINTS).collect();
            let themes: BTreeSet<Theme> = stories.iter().map(|(_, story)| story.theme).collect();
            assert_eq!(Vec::from_iter(themes), Theme::ALL[..Theme::ALL.len() - 1]);
            stories
        }
    };
    assert_eq!(stories.len(), HINTS);
    stories
});

fn hint_in(game: &Game, near: Pos) -> (coach::Hint, (Clues, Story)) {
    let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
    let budget = &mut Budget::default();
    let hint = coach::hint(&clues, &flags, Some(near), budget).unwrap();
    let story = Story::of(&hint, &clues, &flags, budget);
    (hint, (clues, story))
}

/// A player who follows every hint, and is lucky in every guess. The board is as
/// dense as Expert and a quarter of its size, which keeps the test quick.
fn in_a_game_by_hints(seed: u64) -> Vec<(Clues, Story)> {
    let (level, mut cell): (Level, _) = ("12x10/25".parse().unwrap(), Pos::new(4, 4));
    let layout = random(level, cell, FirstClick::Opening, Seed::new(seed));
    let (mut game, mut stories) = (Game::new(layout.clone()), Vec::new());
    game.apply(Action::Open(cell));
    while !game.status().is_over() {
        let has_a_safe_cell = |odds: solver::Odds| odds.grid().values().contains(&Some(0.0));
        let is_asked = seed < GAMES_WITH_GUESSES
            || solver::odds(&game.clues(), &mut Budget::default()).is_ok_and(has_a_safe_cell);
        let (hint, story) = is_asked.then(|| hint_in(&game, cell)).unzip();
        stories.extend(story);
        match hint {
            Some(hint) if hint.kind == HintKind::Mine => {
                game.apply(Action::Mark(hint.cell, Mark::Flag));
            }
            Some(hint) if !layout.is_mine(hint.cell) => {
                cell = hint.cell;
                for &at in hint.safe.iter().chain([&cell]) {
                    game.apply(Action::Open(at));
                }
            }
            _ => {
                let is_lucky = |&at: &Pos| game.cells()[at].can_open() && !layout.is_mine(at);
                game.apply(Action::Open(level.size().positions().find(is_lucky).unwrap()));
            }
        }
    }
    stories
}

fn in_a_replay(file: &std::path::Path) -> Vec<(Clues, Story)> {
    let Content::Replay(record) = formats::open(file).unwrap().content else { return Vec::new() };
    let (mut game, mut stories) = (Game::new(record.layout.clone()), Vec::new());
    for played in &record.moves {
        if game.apply(played.action) && !game.just_opened().is_empty() && !game.status().is_over() {
            stories.push(hint_in(&game, played.action.cell().unwrap()).1);
        }
    }
    stories
}

fn pages() -> impl Iterator<Item = (&'static Clues, &'static Page)> {
    STORIES.iter().flat_map(|(clues, story)| story.pages.iter().map(move |page| (clues, page)))
}

/// As in a window of the usual size that the board fills: cells of 30 px and a font of 11 px.
fn labels(marks: &Marks, clues: &Clues) -> Vec<Label> {
    let to = [clues.size().columns(), clues.size().rows()].map(f32::from);
    let cells = BoardRect { from: [0.0; 2], to };
    mark_layout::labels(marks, LabelRoom { cells, bounds: cells.grown(0.3), em: 11.0 / 30.0 })
}

fn marked(marks: &Marks) -> Vec<Pos> {
    let in_areas = marks.areas.iter().flat_map(|area| area.cells.iter().copied());
    marks.signs.iter().map(|&(at, _)| at).chain(in_areas).collect()
}

/// The label hides nothing of a mark, a digit or another label, and its line starts on `own`.
fn assert_stands_outside(label: &Label, own: &[Pos], marks: &Marks, all: &[Label], clues: &Clues) {
    let start = BoardRect { from: label.line[0], to: label.line[0] };
    assert!(own.iter().any(|&at| BoardRect::of_cell(at).contains(start)), "{label:?}");
    // Four cells meet at a corner, and a pin has to tell which is meant.
    let is_at_a_corner = label.line[0].iter().all(|it| it.fract() == 0.0);
    let pinned = label.pin.map(|[x, y]| Pos::new(y as u8, x as u8));
    assert!(!is_at_a_corner || pinned.is_some_and(|at| own.contains(&at)), "{label:?}");
    for at in marked(marks) {
        let hidden = label.rect.overlap(BoardRect::of_cell(at).grown(-0.1));
        assert_eq!(hidden, 0.0, "{label:?} hides {at} in {clues:?}");
    }
    let others = all.iter().filter(|other| *other != label);
    assert!(
        others.into_iter().all(|it| label.rect.overlap(it.rect.grown(-0.1)) == 0.0),
        "{clues:?}"
    );
}

#[test]
fn an_area_is_visibly_one_and_its_count_stands_outside_it() {
    for (clues, page) in pages().filter(|(_, page)| !page.areas.is_empty()) {
        let marks = Marks::of_page(page);
        let all = labels(&marks, clues);
        for ((area, joins), label) in marks.areas.iter().zip(mark_layout::joins(&marks)).zip(&all) {
            assert_eq!(label.text, LabelText::Holds { letter: area.letter, amount: area.holds });
            assert_stands_outside(label, &area.cells, &marks, &all, clues);
            let claims = |&(at, sign): &(Pos, Sign)| {
                area.cells.contains(&at) && !matches!(sign, Sign::Frame { .. })
            };
            assert!(!marks.signs.iter().any(claims), "{page:?}");

            let cell_at = |[x, y]: [f32; 2]| Pos::new(y as u8, x as u8);
            let linked: Vec<[Pos; 2]> = joins
                .links
                .iter()
                .map(|line| [line[0], line[line.len() - 1]].map(cell_at))
                .collect();
            let touch = |a: Pos, b: Pos| {
                a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
                    || linked.contains(&[a, b])
                    || linked.contains(&[b, a])
            };
            let mut apart = [&area.cells[..], &joins.bands].concat();
            let mut reached = vec![apart.remove(0)];
            while let Some(at) = reached.pop() {
                reached.extend(apart.extract_if(.., |&mut other| touch(at, other)));
            }
            assert_eq!(apart, [], "{page:?}");
        }
        assert!(all.len() >= marks.areas.len(), "{page:?}");
    }
}

#[test]
fn every_closed_neighbour_of_a_number_in_use_has_one_mark_and_the_sums_add_up() {
    for (clues, page) in pages() {
        let marks = Marks::of_page(page);
        let marked = marked(&marks);
        let around = page.numbers.iter().flat_map(|number| clues.size().neighbours(number.at));
        for at in around.filter(|&at| clues.numbers()[at].is_none()) {
            assert!(marks.lit.contains(&at), "{at} in {page:?}");
            assert_eq!(marked.iter().filter(|&&it| it == at).count(), 1, "{at} in {page:?}");
        }
        let (giver, holds, given) = match page.sentence {
            Sentence::Passes { giver, holds } => {
                (giver, holds, &page.areas[..page.areas.len() - 1])
            }
            Sentence::Holds { giver, holds }
            | Sentence::PairSafe { giver, holds, .. }
            | Sentence::PairMines { giver, holds, .. } => (giver, holds, &[][..]),
            _ => continue,
        };
        let dots = page.spare_beside(giver) as u16;
        let elsewhere = given.iter().map(|area| area.holds.mines).sum::<u16>()
            + if holds.bound == Bound::AtMost { 0 } else { dots };
        assert_eq!(
            u16::from(giver.needs.unwrap_or(giver.shown)),
            holds.mines + elsewhere,
            "{page:?}"
        );
        // A bound from a number alone is explained by its dots, and by nothing else.
        assert!(!given.is_empty() || (dots == 0) == (holds.bound == Bound::Exactly), "{page:?}");
    }
}

#[test]
fn a_number_keeps_its_sign_through_a_hint_and_words_tell_equal_digits_and_areas_apart() {
    for (clues, story) in STORIES.iter() {
        let first = Marks::where_to_look(story, clues.size());
        let mut tones = BTreeMap::new();
        for marks in story.pages.iter().map(Marks::of_page).chain([first]) {
            for (at, sign) in marks.signs {
                if let Sign::Outline { tone, .. } = sign {
                    assert_eq!(*tones.entry(at).or_insert(tone), tone, "{story:?}");
                }
            }
        }
        for page in &story.pages {
            let words = |number: &CitedNumber| (number.shown, number.place);
            let (named, areas) = match page.sentence {
                Sentence::PairSafe { giver, number, .. }
                | Sentence::PairMines { giver, number, .. } => (vec![giver, number], true),
                Sentence::Holds { giver, .. } | Sentence::Passes { giver, .. } => {
                    (vec![giver], true)
                }
                Sentence::CornerEnds { middle, .. } => (vec![middle], true),
                _ => (Vec::new(), false),
            };
            for number in named {
                let meant = page.numbers.iter().filter(|other| words(other) == words(&number));
                assert_eq!(meant.collect::<Vec<_>>(), [&number], "{page:?}");
            }
            let letters: BTreeSet<char> = page.areas.iter().filter_map(|it| it.letter).collect();
            assert!(
                !areas || page.areas.len() == 1 || letters.len() == page.areas.len(),
                "{page:?}"
            );
        }
    }
}

#[test]
fn what_a_number_still_needs_is_always_a_label_and_never_covers_a_digit() {
    for (clues, page) in pages() {
        let marks = Marks::of_page(page);
        let all = labels(&marks, clues);
        let needy = page.numbers.iter().filter(|number| number.needs.is_some_and(|it| it > 0));
        assert_eq!(all.len(), page.areas.len() + needy.clone().count(), "{page:?}");
        for (number, label) in needy.zip(&all[page.areas.len()..]) {
            assert_eq!(Some(label.text), number.needs.map(LabelText::Needs));
            assert_stands_outside(label, &[number.at], &marks, &all, clues);
        }
    }
}

/// The kinds of its sentences. One number that has its mines counts as several do.
fn argument(story: &Story) -> Vec<Discriminant<Sentence>> {
    let kind = |page: &Page| match page.sentence {
        Sentence::Satisfied { .. } => discriminant(&Sentence::AllSatisfied),
        ref other => discriminant(other),
    };
    story.pages.iter().map(kind).collect()
}

#[test]
fn a_named_pattern_is_argued_as_in_its_lesson() {
    let mut lessons = BTreeMap::new();
    for (clues, story) in STORIES.iter() {
        let Some(pattern) = story.pattern else { continue };
        let taught: &Vec<Vec<_>> = lessons.entry(pattern).or_insert_with(|| {
            let told = |stories: Vec<Story>| stories.iter().flat_map(argument).collect();
            examples(pattern).iter().map(|example| told(example.stories())).collect()
        });
        let hinted = argument(story);
        assert!(taught.iter().any(|lesson| lesson.starts_with(&hinted)), "{story:?} in {clues:?}");
    }
}

#[test]
fn every_tick_follows_from_the_sentence_beside_it_or_from_an_earlier_one() {
    for (_, story) in STORIES.iter() {
        let mut explained = Vec::new();
        for page in &story.pages {
            assert!(page.earlier_safe.iter().all(|at| explained.contains(at)), "{story:?}");
            let filled: Vec<Pos> = match page.sentence {
                Sentence::Satisfied { number }
                | Sentence::PairSafe { number, .. }
                | Sentence::AreasSafe { number } => vec![number.at],
                Sentence::AllSatisfied | Sentence::CornerEnds { .. } => {
                    page.numbers.iter().map(|number| number.at).collect()
                }
                Sentence::Refuted { .. }
                | Sentence::MinesLeft { left: 0 }
                | Sentence::CountSafe { .. } => page.safe.clone(),
                _ => Vec::new(),
            };
            let is_beside = |at: &Pos| filled.iter().any(|number| number.distance(*at) <= 1);
            assert!(page.safe.iter().all(is_beside), "{page:?}");
            explained.extend(&page.safe);
        }
    }
}
