//! The coach's marks on the board.

use std::collections::BTreeMap;

use crate::app::report::Moment;
use crate::board::{Pos, Size};
use crate::coach::story::{Area, Page, Sentence, Story, Tone};
use crate::coach::{Judgement, Verdict};
use crate::deduce::in_order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// A safe cell.
    Tick(Weight),
    /// A proven mine.
    Flag(Weight),
    /// A number that is used, and what it still needs once the mines beside it are taken off.
    Outline { tone: Tone, needs: Option<u8> },
    /// An undecided cell beside a number that is used, and in no area.
    Dot,
    /// A cell to guess.
    Frame { tone: Tone, risk: f64 },
}

/// How much a tick or a flag claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// What the sentence on screen proves.
    News,
    /// What it leans on.
    Known,
    /// What would follow from a supposition, and must not look like advice.
    Supposed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The first is the one to bring into view.
    pub signs: Vec<(Pos, Sign)>,
    pub areas: Vec<Area>,
    /// The cells that stay bright while the rest is dimmed. If there are none, nothing is dimmed.
    pub lit: Vec<Pos>,
}

impl Marks {
    pub(crate) fn tick(at: Option<Pos>) -> Self {
        let signs = at.map(|at| (at, Sign::Tick(Weight::News)));
        Self { signs: signs.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn frame(at: Pos, risk: f64) -> Self {
        Self { signs: vec![(at, Sign::Frame { tone: Tone::First, risk })], ..Self::default() }
    }

    pub fn of_page(page: &Page) -> Self {
        let news = if page.supposed.is_empty() { Weight::News } else { Weight::Supposed };
        let earlier = if page.supposed.is_empty() { Weight::Known } else { Weight::Supposed };
        let groups = [
            (&page.safe, Sign::Tick(news)),
            (&page.mines, Sign::Flag(news)),
            (&page.earlier_safe, Sign::Tick(earlier)),
            (&page.earlier_mines, Sign::Flag(earlier)),
            (&page.known_mines, Sign::Flag(Weight::Known)),
            (&page.spare, Sign::Dot),
        ];
        // The cells of a 50/50 are alike, and a frame would set one apart from their area.
        let framed =
            page.framed.iter().filter(|_| !matches!(page.sentence, Sentence::FiftyFifty { .. }));
        let frames = framed.map(|it| (it.at, Sign::Frame { tone: it.tone, risk: it.risk }));
        let outlines =
            page.numbers.iter().map(|it| (it.at, Sign::Outline { tone: it.tone, needs: it.needs }));
        let supposed = page.supposed.iter().map(|it| match it.is_mine {
            true => (it.at, Sign::Flag(Weight::Supposed)),
            false => (it.at, Sign::Tick(Weight::Supposed)),
        });
        let proven = groups.iter().flat_map(|(cells, sign)| cells.iter().map(|&at| (at, *sign)));
        let signs = frames.chain(outlines).chain(supposed).chain(proven).collect();
        Self { signs, areas: page.areas.clone(), lit: page.lit() }
    }

    /// The numbers of a story and the cells around them with their known mines, without the answer.
    pub fn where_to_look(story: &Story, size: Size) -> Self {
        let numbers = story.pages.iter().flat_map(|page| &page.numbers);
        let tones: BTreeMap<Pos, Tone> = numbers.map(|number| (number.at, number.tone)).collect();
        let mut marks = Self::around(&tones.keys().copied().collect::<Vec<_>>(), size);
        let known = story.pages.iter().flat_map(|page| &page.known_mines).copied();
        let outlines = tones.iter().map(|(&at, &tone)| (at, Sign::Outline { tone, needs: None }));
        let flags = in_order(known).into_iter().map(|at| (at, Sign::Flag(Weight::Known)));
        marks.signs = outlines.chain(flags).collect();
        marks
    }

    pub(crate) fn around(numbers: &[Pos], size: Size) -> Self {
        let around = numbers.iter().flat_map(|&at| size.neighbours(at).chain([at]));
        Self { lit: around.collect(), ..Self::outlines(numbers) }
    }

    /// What a verdict's sentence speaks of, on the lost board.
    pub(crate) fn of_verdict(judgement: &Judgement) -> Self {
        let mut marks = match &judgement.verdict {
            Verdict::KnownMine { proof: Some(proof), .. } if !proof.reason.uses_total() => {
                Self::outlines(&proof.numbers)
            }
            Verdict::NeedlessGuess { .. } => Self::tick(judgement.safe_cell()),
            _ => Self::outlines(judgement.chord.map(|chord| chord.number).as_slice()),
        };
        let frame = |risk| Sign::Frame { tone: Tone::First, risk };
        marks.signs.extend(judgement.safer.map(|safer| (safer.cell, frame(safer.risk))));
        marks
    }

    /// The cell that was safe, the risk that the next move takes instead, and what `proof` reads.
    pub(crate) fn of_moment(moment: &Moment, proof: Option<&Story>, size: Size) -> Self {
        let mut marks = Self::tick(moment.safe_cell);
        let risk = moment.risk.filter(|&risk| risk > 0.0);
        marks.signs.extend(risk.map(|risk| (moment.cell, Sign::Frame { tone: Tone::First, risk })));
        let read = proof.into_iter().flat_map(|story| Self::where_to_look(story, size).signs);
        marks.signs.extend(read.filter(|&(at, _)| risk.is_none() || at != moment.cell));
        marks
    }

    pub(crate) fn outlines(numbers: &[Pos]) -> Self {
        let outline = Sign::Outline { tone: Tone::First, needs: None };
        Self { signs: numbers.iter().map(|&at| (at, outline)).collect(), ..Self::default() }
    }

    /// Where the eye should go first.
    pub fn focus(&self) -> Option<Pos> {
        let in_an_area = || self.areas.first()?.cells.first().copied();
        self.signs.first().map(|&(at, _)| at).or_else(in_an_area)
    }
}
