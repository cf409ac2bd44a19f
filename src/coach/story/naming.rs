//! What a story calls its numbers and areas. Each keeps its name from page to page.

use std::collections::BTreeMap;

use super::{Page, Place, Sentence, Tone};
use crate::board::Pos;

/// Gives each number a tone, unlike those that it meets on a page as far as the tones go round.
pub(super) fn assign_tones(pages: &mut [Page]) {
    let on_each_page: Vec<Vec<Pos>> = pages.iter().map(|page| toned(page).collect()).collect();
    let mut tones = BTreeMap::<Pos, Tone>::new();
    for &at in on_each_page.iter().flatten() {
        if !tones.contains_key(&at) {
            let met = on_each_page.iter().filter(|page| page.contains(&at)).flatten();
            let uses = |tone: &Tone| {
                let clashes = met.clone().filter(|other| tones.get(other) == Some(tone)).count();
                (clashes, tones.values().filter(|used| *used == tone).count())
            };
            let tone = Tone::ALL.into_iter().min_by_key(uses).unwrap_or(Tone::First);
            tones.insert(at, tone);
        }
    }
    for page in pages {
        for area in &mut page.areas {
            area.tone = area.giver.map_or(area.tone, |giver| tones[&giver]);
        }
        for number in page.numbers.iter_mut().chain(page.sentence.numbers_mut()) {
            number.tone = tones[&number.at];
        }
    }
}

/// The numbers whose tones show on a page.
fn toned(page: &Page) -> impl Iterator<Item = Pos> {
    let givers = page.areas.iter().filter_map(|area| area.giver);
    givers.chain(page.numbers.iter().map(|number| number.at))
}

/// Tells equal digits apart by where they stand. The numbers of a pattern are seen as one figure,
/// and keep their places on every page. In any other story "left" needs its "right" in sight.
pub(super) fn assign_places(pages: &mut [Page], is_a_pattern: bool) {
    let digits = |page: &Page| -> BTreeMap<Pos, u8> {
        page.numbers.iter().map(|number| (number.at, number.shown)).collect()
    };
    let all: BTreeMap<Pos, u8> = pages.iter().flat_map(digits).collect();
    for page in pages {
        let own = digits(page);
        for number in page.numbers.iter_mut().chain(page.sentence.numbers_mut()) {
            let among = |digits: &BTreeMap<Pos, u8>| {
                let equal = digits.iter().filter(|&(_, &shown)| shown == number.shown);
                place(number.at, &equal.map(|(&at, _)| at).collect::<Vec<_>>())
            };
            let in_the_story = is_a_pattern.then(|| among(&all)).flatten();
            number.place = in_the_story.or_else(|| among(&own));
        }
    }
}

/// Where `at` stands among two or three `equals`, itself included.
fn place(at: Pos, equals: &[Pos]) -> Option<Place> {
    let along = |of: fn(&Pos) -> u8, ends: [Place; 2]| {
        let mut steps: Vec<u8> = equals.iter().map(of).collect();
        steps.sort_unstable();
        steps.dedup();
        let (first, last) = (*steps.first()?, *steps.last()?);
        let place = match of(&at) {
            step if step == first => ends[0],
            step if step == last => ends[1],
            _ => Place::Middle,
        };
        (steps.len() == equals.len()).then_some((last - first, place))
    };
    let across = along(|at| at.column, [Place::Left, Place::Right]);
    let down = along(|at| at.row, [Place::Upper, Place::Lower]);
    let widest = across.into_iter().chain(down).max_by_key(|&(span, _)| span);
    match (equals.len(), widest) {
        (2 | 3, Some((_, place))) => Some(place),
        (3, None) => place_at_a_corner(at, equals),
        _ => None,
    }
}

/// Of three around a corner, one end has its row to itself and the other its column.
fn place_at_a_corner(at: Pos, equals: &[Pos]) -> Option<Place> {
    let others = || equals.iter().filter(move |&&other| other != at);
    Some(if others().all(|other| other.row != at.row) {
        if others().all(|other| at.row < other.row) { Place::Upper } else { Place::Lower }
    } else if others().all(|other| other.column != at.column) {
        if others().all(|other| at.column < other.column) { Place::Left } else { Place::Right }
    } else {
        Place::Middle
    })
}

/// Gives a letter to each area that some sentence has to tell from another.
pub(super) fn assign_letters(pages: &mut [Page]) {
    let mut named: Vec<Vec<Pos>> = Vec::new();
    for page in pages.iter().filter(|page| page.areas.len() > 1) {
        let spoken_of = match page.sentence {
            Sentence::Together { .. } => &page.areas[page.areas.len() - 1..],
            Sentence::AreasHold { .. }
            | Sentence::CountSafe { .. }
            | Sentence::CountMines { .. }
            | Sentence::CountTooMany { .. }
            | Sentence::CountTooFew { .. } => &[],
            _ => &page.areas[..],
        };
        for area in spoken_of {
            if !named.contains(&area.cells) {
                named.push(area.cells.clone());
            }
        }
    }
    for area in pages.iter_mut().flat_map(|page| &mut page.areas) {
        let mut lettered = named.iter().zip(('A'..='Z').cycle());
        area.letter = lettered.find(|(cells, _)| **cells == area.cells).map(|(_, letter)| letter);
    }
}
