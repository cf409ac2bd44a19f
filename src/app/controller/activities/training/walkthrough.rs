//! A solution shown step by step, forward and back.

use crate::app::controller::protocol::Input;
use crate::app::controller::shared::{BoardView, Marks, Sign, StoryPager, Weight};
use crate::app::training::{self, Puzzle, PuzzleTask};
use crate::board::{Grid, Level, Pos, Size};
use crate::coach::story::{Sentence, Story, Tone};
use crate::deduce::Theme;
use crate::game::{Action, Game, Mark};

#[derive(Debug)]
pub enum SlideKind {
    /// A lesson's position before anything is said of it. They count from 0.
    Bare { example: usize },
    /// Every layout of an example, side by side.
    Layouts(Marks),
    /// One page of a story.
    Page(StoryPager),
    /// An example's whole answer: its certain cells, or the risk of each.
    Whole(Marks),
    /// A click of the shortest way, from 1.
    Click { action: Action, number: usize, of: usize },
}

#[derive(Debug)]
struct Slide {
    kind: SlideKind,
    /// With all that the slides before have shown.
    game: Game,
    ticked: Vec<Pos>,
}

#[derive(Debug, Default)]
pub struct Walkthrough {
    slides: Vec<Slide>,
    shown: usize,
}

impl Walkthrough {
    pub(super) fn through_lesson(theme: Theme, examples: &[Puzzle]) -> Self {
        let mut walk = Self::default();
        for (example, puzzle) in examples.iter().enumerate() {
            let (kind, game) = (SlideKind::Bare { example }, puzzle.game());
            walk.slides.push(Slide { kind, game: game.clone(), ticked: Vec::new() });
            if puzzle.task() == PuzzleTask::Clear {
                walk.slides.extend(Self::through_clicks(game, puzzle.clicks()).slides);
                continue;
            }
            if theme == Theme::BestGuess {
                walk.slides.push(layouts_slide(puzzle));
            }
            walk.slides.extend(Self::through_stories(game, &[], &puzzle.stories()).slides);
            // One number's single page is its whole answer already.
            if theme != Theme::Single {
                let kind = SlideKind::Whole(whole_answer(puzzle));
                walk.slides.push(Slide { kind, game: game.clone(), ticked: Vec::new() });
            }
        }
        walk
    }

    pub(super) fn through_stories<'a>(
        game: &Game,
        ticked: &[Pos],
        stories: impl IntoIterator<Item = &'a Story>,
    ) -> Self {
        let (mut game, mut ticked, mut slides) = (game.clone(), ticked.to_vec(), Vec::new());
        for story in stories {
            // A puzzle has no counter to explain.
            let pages = story.pages.iter();
            for page in pages.filter(|page| !matches!(page.sentence, Sentence::Counter { .. })) {
                let alone = Story { pages: vec![page.clone()], ..*story };
                let kind = SlideKind::Page(StoryPager::new(alone));
                // An area's count takes in the mines that have been found in it since.
                let mut shown = game.clone();
                let counted = page.areas.iter().flat_map(|area| &area.cells);
                counted.for_each(|&at| _ = shown.apply(Action::Mark(at, Mark::Blank)));
                slides.push(Slide { kind, game: shown, ticked: ticked.clone() });
                if page.supposed.is_empty() {
                    ticked.extend(&page.safe);
                    page.mines.iter().for_each(|&at| _ = game.apply(Action::Mark(at, Mark::Flag)));
                }
            }
        }
        Self { slides, shown: 0 }
    }

    pub(super) fn through_clicks(game: &Game, clicks: &[Action]) -> Self {
        let mut game = game.clone();
        let slide = |(&action, number)| {
            let (kind, before) =
                (SlideKind::Click { action, number, of: clicks.len() }, game.clone());
            game.apply(action);
            Slide { kind, game: before, ticked: Vec::new() }
        };
        Self { slides: clicks.iter().zip(1..).map(slide).collect(), shown: 0 }
    }

    pub fn kind(&self) -> &SlideKind {
        &self.slides[self.shown].kind
    }

    /// The step on screen, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.shown + 1, self.slides.len())
    }

    /// The most rows of any of its boards.
    pub fn rows(&self) -> u8 {
        self.slides.iter().map(|slide| slide.game.level().size().rows()).max().unwrap_or(0)
    }

    /// From 0.
    pub(super) fn go_to(&mut self, step: usize) {
        self.shown = step.min(self.slides.len() - 1);
    }

    pub fn is_at_its_end(&self) -> bool {
        self.shown + 1 == self.slides.len() && !self.digresses()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.slides.is_empty()
    }

    fn digresses(&self) -> bool {
        matches!(self.kind(), SlideKind::Page(pager) if pager.is_a_digression())
    }

    pub(super) fn allows(&self, input: &Input) -> bool {
        match (input, self.kind()) {
            (_, SlideKind::Page(pager)) if pager.allows(input) => true,
            (Input::NextPage, _) => !self.is_at_its_end(),
            (Input::PageBack, _) => self.shown > 0,
            _ => false,
        }
    }

    pub(super) fn handle(&mut self, input: &Input) {
        let last = self.slides.len() - 1;
        let Slide { kind, game, .. } = &mut self.slides[self.shown];
        match (input, kind) {
            (_, SlideKind::Page(pager)) if pager.allows(input) => pager.handle(input, game),
            (Input::NextPage, _) => self.shown = last.min(self.shown + 1),
            (Input::PageBack, _) => self.shown = self.shown.saturating_sub(1),
            _ => {}
        }
    }

    pub(super) fn board(&self) -> BoardView<'_> {
        let Slide { kind, game, ticked } = &self.slides[self.shown];
        let marks = match kind {
            SlideKind::Bare { .. } => Marks::default(),
            SlideKind::Page(pager) => pager.marks(),
            SlideKind::Whole(marks) | SlideKind::Layouts(marks) => marks.clone(),
            SlideKind::Click { action, .. } => marks_of_click(*action, game),
        };
        BoardView { marks, ticked, ..BoardView::of(game) }
    }
}

/// Two rows of small boards with a dimmed gap between them. The best guess is ticked where it is safe.
fn layouts_slide(puzzle: &Puzzle) -> Slide {
    let (layouts, clues) = (training::layouts(puzzle), puzzle.clues());
    let (own, across) = (clues.size(), layouts.len().div_ceil(2) as u8);
    let [down, right] = [own.rows() + 1, own.columns() + 1];
    let size = Size::new(usize::from(2 * down - 1), usize::from(across * right - 1))
        .expect("an example is small");
    let (mut numbers, mut marks) = (Grid::filled(size, Some(0)), Marks::default());
    for (layout, index) in layouts.iter().zip(0..) {
        for at in own.positions() {
            let place =
                Pos::new(index / across * down + at.row, index % across * right + at.column);
            numbers[place] = clues.numbers()[at];
            marks.lit.push(place);
            marks.signs.extend(match (layout.is_mine(at), puzzle.to_open().contains(&at)) {
                (true, true) => Some((place, Sign::Flag(Weight::News))),
                (true, false) => Some((place, Sign::Flag(Weight::Supposed))),
                (false, true) => Some((place, Sign::Tick(Weight::News))),
                (false, false) => None,
            });
        }
    }
    let level = Level::new(size, puzzle.game().level().mines()).expect("the board has grown");
    Slide {
        kind: SlideKind::Layouts(marks),
        game: Game::showing(level, &numbers),
        ticked: Vec::new(),
    }
}

fn whole_answer(puzzle: &Puzzle) -> Marks {
    let sign = |(at, &risk): (Pos, &Option<f64>)| {
        let is_right = puzzle.to_open().contains(&at);
        let sign = match risk? {
            risk if puzzle.task().is_a_guess() => {
                Sign::Frame { tone: if is_right { Tone::First } else { Tone::Second }, risk }
            }
            _ if is_right => Sign::Tick(Weight::News),
            _ => puzzle.to_flag().contains(&at).then_some(Sign::Flag(Weight::News))?,
        };
        Some((at, sign))
    };
    Marks { signs: puzzle.odds().grid().iter().filter_map(sign).collect(), ..Marks::default() }
}

/// A chord shows its number, and ticks what it opens.
pub(super) fn marks_of_click(action: Action, game: &Game) -> Marks {
    let own = match action {
        Action::Mark(at, _) => Some((at, Sign::Flag(Weight::News))),
        Action::Chord(at) => Some((at, Sign::Outline { tone: Tone::First, needs: None })),
        _ => None,
    };
    let opened = game.targets(action).into_iter().map(|at| (at, Sign::Tick(Weight::News)));
    Marks { signs: own.into_iter().chain(opened).collect(), ..Marks::default() }
}
