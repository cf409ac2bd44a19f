//! The intents of the markup that are inputs of the controller. One table serves both for sending
//! them and for asking which are allowed.

use super::ui::Intent;
use crate::board::Level;
use crate::controller::{FilePurpose, Input, Screen, Stride};

pub fn table() -> impl Iterator<Item = (Intent, Input)> {
    [
        (Intent::NewGame, Input::NewGame),
        (Intent::SameBoard, Input::SameBoard),
        (Intent::Pause, Input::TogglePause),
        (Intent::Beginner, Input::SetLevel(Level::BEGINNER)),
        (Intent::Intermediate, Input::SetLevel(Level::INTERMEDIATE)),
        (Intent::Expert, Input::SetLevel(Level::EXPERT)),
        (Intent::NoGuess, Input::ToggleNoGuess),
        (Intent::Up, Input::MoveCursor(Stride::Up)),
        (Intent::Down, Input::MoveCursor(Stride::Down)),
        (Intent::Left, Input::MoveCursor(Stride::Left)),
        (Intent::Right, Input::MoveCursor(Stride::Right)),
        (Intent::Home, Input::MoveCursor(Stride::Home)),
        (Intent::End, Input::MoveCursor(Stride::End)),
        (Intent::PageUp, Input::MoveCursor(Stride::PageUp)),
        (Intent::PageDown, Input::MoveCursor(Stride::PageDown)),
        (Intent::OpenCell, Input::OpenAtCursor),
        (Intent::MarkCell, Input::MarkAtCursor),
        (Intent::Hint, Input::Hint),
        (Intent::PageBack, Input::PageBack),
        (Intent::WhyMines, Input::WhyMines),
        (Intent::FollowHint, Input::FollowHint),
        (Intent::Odds, Input::ToggleOdds),
        (Intent::Solver, Input::ToggleSolver),
        (Intent::TakeBack, Input::TakeBack),
        (Intent::ShowWhy, Input::ShowWhy),
        (Intent::Watch, Input::Watch),
        (Intent::Speed, Input::CycleSpeed),
        (Intent::NextMistake, Input::NextMistake),
        (Intent::PreviousMistake, Input::PreviousMistake),
        (Intent::DealAgain, Input::DealAgain),
        (Intent::DealOrdinary, Input::DealOrdinary),
        (Intent::Dismiss, Input::Dismiss),
        (Intent::Custom, Input::Show(Screen::Custom)),
        (Intent::Heroes, Input::Show(Screen::Heroes)),
        (Intent::Statistics, Input::Show(Screen::Statistics)),
        (Intent::History, Input::Show(Screen::History)),
        (Intent::Settings, Input::Show(Screen::Settings)),
        (Intent::HowToPlay, Input::Show(Screen::HowToPlay)),
        (Intent::Terms, Input::Show(Screen::Terms)),
        (Intent::About, Input::Show(Screen::About)),
        (Intent::OpenFile, Input::Show(Screen::File(FilePurpose::Open))),
        (Intent::SaveFile, Input::Show(Screen::File(FilePurpose::Save))),
        (Intent::Details, Input::Show(Screen::Details)),
        (Intent::Lesson, Input::Lesson),
        (Intent::Practise, Input::Practise),
    ]
    .into_iter()
}
