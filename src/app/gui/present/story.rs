//! Turns a page of a story into data for the markup's sentences.

use slint::{Color, SharedString, StyledText};

use super::convert::percent_text;
use super::marks::bound;
use crate::app::controller::StoryPager;
use crate::app::gui::ui::{self, NumberInfo, PageInfo, SentenceKind as Kind};
use crate::coach::story::{Amount, Area, Bound, CitedNumber, GuessLead, Page, Place, Sentence};
use crate::deduce::Theme;

const WORD_ENDS: &str = "**</font>";

pub fn page_info(pager: &StoryPager) -> PageInfo {
    let (story, page) = (pager.story(), pager.page());
    PageInfo {
        mines: page.mines.len() as i32,
        safe: page.safe.len() as i32,
        supposed: page.supposed.len() as i32,
        lesson: lesson(story.theme),
        pattern: story.pattern.map(lesson).unwrap_or_default(),
        has_pattern: story.pattern.is_some(),
        is_digression: pager.is_a_digression(),
        page: pager.page_number() as i32,
        pages: story.pages.len() as i32,
        ..sentence_info(page)
    }
}

pub fn lesson(theme: Theme) -> ui::Lesson {
    match theme {
        Theme::Single => ui::Lesson::Single,
        Theme::OneOne => ui::Lesson::OneOne,
        Theme::OneTwo => ui::Lesson::OneTwo,
        Theme::OneTwoOne => ui::Lesson::OneTwoOne,
        Theme::OneTwoTwoOne => ui::Lesson::OneTwoTwoOne,
        Theme::Reduction => ui::Lesson::Reduction,
        Theme::Hole => ui::Lesson::Hole,
        Theme::Triangle => ui::Lesson::Triangle,
        Theme::Corner => ui::Lesson::Corner,
        Theme::Chain => ui::Lesson::Chain,
        Theme::MineCount => ui::Lesson::MineCount,
        Theme::FiftyFifty => ui::Lesson::FiftyFifty,
        Theme::BestGuess => ui::Lesson::BestGuess,
        Theme::Efficiency => ui::Lesson::Efficiency,
    }
}

fn sentence_info(page: &Page) -> PageInfo {
    let says =
        |sentence| PageInfo { sentence, areas: areas_info(&page.areas), ..PageInfo::default() };
    let about = |sentence, number| PageInfo { number: number_info(number), ..says(sentence) };
    let holding = |info, holds: Amount| PageInfo {
        bound: bound(holds.bound),
        holds: holds.mines.into(),
        ..info
    };
    let last_area = || areas_info(&page.areas[page.areas.len() - 1..]);
    let given = |info, giver: CitedNumber, holds| PageInfo {
        giver: number_info(giver),
        dots: page.spare_beside(giver) as i32,
        areas: last_area(),
        ..holding(info, holds)
    };
    let counting = |sentence, holds: u16, left: u16| PageInfo {
        holds: holds.into(),
        left: left.into(),
        ..says(sentence)
    };
    let risking = |sentence, risk| PageInfo { risk: percent_text(risk), ..says(sentence) };
    match page.sentence {
        Sentence::Satisfied { number } => about(Kind::Satisfied, number),
        Sentence::AllSatisfied => says(Kind::AllSatisfied),
        Sentence::Full { number, mines } => {
            PageInfo { holds: mines.into(), ..about(Kind::Full, number) }
        }
        Sentence::PairSafe { giver, holds, number } => {
            given(about(Kind::PairSafe, number), giver, holds)
        }
        Sentence::PairMines { giver, holds, number } => {
            given(about(Kind::PairMines, number), giver, holds)
        }
        Sentence::Holds { giver, holds } => given(says(Kind::Holds), giver, holds),
        Sentence::Passes { giver, holds } => PageInfo {
            taken: areas_info(&page.areas[..page.areas.len() - 1]),
            ..given(says(Kind::Passes), giver, holds)
        },
        Sentence::AreasSafe { number } => about(Kind::AreasSafe, number),
        Sentence::AreasMines { held, number } => {
            PageInfo { holds: held.into(), ..about(Kind::AreasMines, number) }
        }
        Sentence::CornerEnds { middle, are_mines } => {
            PageInfo { is_mine: are_mines, ..about(Kind::CornerEnds, middle) }
        }
        Sentence::Suppose { is_mine } => PageInfo { is_mine, ..says(Kind::Suppose) },
        Sentence::TooMany { number } => about(Kind::TooMany, number),
        Sentence::TooFew { number } => about(Kind::TooFew, number),
        Sentence::Refuted { is_mine } => PageInfo { is_mine, ..says(Kind::Refuted) },
        Sentence::MinesLeft { left } => counting(Kind::MinesLeft, 0, left),
        Sentence::Counter { counter, unflagged, unproven } => PageInfo {
            counter,
            unflagged: unflagged.into(),
            unproven: unproven.into(),
            ..says(Kind::Counter)
        },
        Sentence::AreasHold { sum } => holding(says(Kind::AreasHold), sum),
        Sentence::Together { holds } => {
            PageInfo { areas: last_area(), ..holding(says(Kind::Together), holds) }
        }
        Sentence::CountSafe { left } => counting(Kind::CountSafe, 0, left),
        Sentence::CountMines { left, rest } => counting(Kind::CountMines, rest, left),
        Sentence::CountTooMany { needed, left } => counting(Kind::CountTooMany, needed, left),
        Sentence::CountTooFew { room, left } => counting(Kind::CountTooFew, room, left),
        Sentence::EveryWay { with_total, is_mine } => PageInfo {
            is_mine,
            ..says(if with_total { Kind::EveryWayWithTotal } else { Kind::EveryWay })
        },
        Sentence::Safest { guess, lead } => match lead {
            GuessLead::Untold => risking(Kind::Safest, guess.risk),
            GuessLead::Alone { next_risk } => PageInfo {
                other_chance: percent_text(next_risk),
                ..risking(Kind::SafestAlone, guess.risk)
            },
            GuessLead::AmongEquals { cells, progress } => PageInfo {
                holds: cells as i32,
                other_chance: percent_text(progress),
                ..risking(
                    if progress > 0.0 { Kind::SafestOfEquals } else { Kind::Safest },
                    guess.risk,
                )
            },
        },
        Sentence::FiftyFifty { guess } => risking(Kind::FiftyFifty, guess.risk),
        Sentence::Sealed { guess } => risking(Kind::Sealed, guess.risk),
        Sentence::CostsNothing { guess } => risking(Kind::CostsNothing, guess.risk),
        Sentence::TellsMost { guess, safest } => PageInfo {
            other_chance: percent_text(safest.risk),
            ..risking(Kind::TellsMost, guess.risk)
        },
    }
}

fn number_info(CitedNumber { shown, needs, tone, place, .. }: CitedNumber) -> NumberInfo {
    let (reduced, needs) = (needs.is_some(), needs.unwrap_or(shown).into());
    let place = match place {
        None => ui::NumberPlace::Only,
        Some(Place::Left) => ui::NumberPlace::Left,
        Some(Place::Right) => ui::NumberPlace::Right,
        Some(Place::Upper) => ui::NumberPlace::Upper,
        Some(Place::Lower) => ui::NumberPlace::Lower,
        Some(Place::Middle) => ui::NumberPlace::Middle,
    };
    NumberInfo { shown: shown.into(), reduced, needs, tone: tone as i32, place }
}

fn areas_info(areas: &[Area]) -> ui::AreasInfo {
    let letters: Vec<String> = areas.iter().filter_map(|it| it.letter.map(String::from)).collect();
    let mut bounds = areas.iter().map(|area| area.holds.bound);
    ui::AreasInfo {
        count: areas.len() as i32,
        letters: letters.join(" + ").into(),
        tone: areas.first().map_or(0, |area| area.tone as i32),
        bound: bound(bounds.find(|&it| it != Bound::Exactly).unwrap_or(Bound::Exactly)),
        mines: areas.iter().map(|area| i32::from(area.holds.mines)).sum(),
    }
}

pub fn coloured(word: SharedString, ink: Color) -> SharedString {
    slint::format!("<font color=\"#{:06X}\">**{word}{WORD_ENDS}", ink.as_argb_encoded() & 0xFF_FFFF)
}

/// The sentence without what [`coloured`] has put in.
pub fn bare(markup: SharedString) -> SharedString {
    let markup = markup.replace(WORD_ENDS, "");
    let parts = markup.split("<font ").map(|part| part.split_once("\">**").map_or(part, |it| it.1));
    parts.collect::<String>().into()
}

pub fn styled(markup: SharedString) -> StyledText {
    StyledText::from_markdown(&markup)
        .unwrap_or_else(|_| StyledText::from_plain_text(&bare(markup)))
}
