use minesweeper::app::controller::{Dialog, DialogCommand, Input, NoBoardError, Panel, Screen};
use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Rung;
use minesweeper::game::Status;
use minesweeper::generate::graded::{self, Grade};
use minesweeper::record::{Category, Deal, Rules};
use minesweeper::solver::Budget;

use crate::rig::{Rig, assert_panel};

fn choose(rig: &mut Rig, level: Level, deal: Deal, rules: Rules) -> Category {
    let category = Category { level, deal, rules };
    rig.play(Input::Show(Screen::BoardOptions));
    rig.answer(DialogCommand::Choose(category));
    rig.answer(DialogCommand::Accept);
    category
}

#[test]
fn the_chosen_grade_is_dealt_and_is_kept_while_no_guess_boards_are_off() {
    let mut rig = Rig::new();
    let evil = choose(&mut rig, Level::INTERMEDIATE, Deal::NoGuess(Grade::Evil), Rules::Classic);
    rig.click(5, 5);
    let steps = graded::steps(&rig.layout(), Pos::new(5, 5), &mut Budget::default()).unwrap();
    assert!(steps.of(Rung::Chain) >= 3 && steps.of(Rung::Guess) == 0, "{steps:?}");
    let mut rig = rig.restarted();
    assert_eq!((rig.status(), rig.category()), (Status::Playing, evil));

    rig.plays([Input::ToggleNoGuess, Input::Confirm]);
    assert_eq!(rig.category(), Category::plain(Level::INTERMEDIATE, false));
    rig.play(Input::ToggleNoGuess);
    assert_eq!(rig.category(), evil);
}

#[test]
fn each_deal_under_each_rules_has_its_own_hero_list() {
    let mut rig = Rig::new();
    let deals = [Deal::Random, Deal::NoGuess(Grade::Easy), Deal::NoGuess(Grade::Normal)];
    let mut won = Vec::new();
    for (deal, rules) in deals.into_iter().flat_map(|deal| Rules::ALL.map(|rules| (deal, rules))) {
        let category = choose(&mut rig, Level::INTERMEDIATE, deal, rules);
        rig.click(8, 8);
        rig.ms += 1000 * (1 + won.len() as u64);
        rig.win_by_logic();
        won.push((category, vec![rig.result().time_ms]));
        rig.play(Input::NewGame);
    }
    let rig = rig.restarted();
    let lists = rig.history().hero_lists().into_iter();
    let times = lists.map(|(of, list)| (of, list.iter().map(|it| it.time_ms).collect::<Vec<_>>()));
    assert_eq!(times.collect::<Vec<_>>(), won);
}

#[test]
fn a_grade_that_a_level_cannot_have_is_refused_in_the_dialog_and_at_the_first_click() {
    let (mut rig, tiny) = (Rig::new(), "3x3/1".parse().unwrap());
    let refused = choose(&mut rig, tiny, Deal::NoGuess(Grade::Evil), Rules::Classic);
    assert_eq!(rig.dialog(), Some(&Dialog::BoardOptions(refused)));
    rig.answer(DialogCommand::Cancel);
    assert_eq!(rig.category(), Category::plain(Level::BEGINNER, false));

    choose(&mut rig, Level::EXPERT, Deal::NoGuess(Grade::Evil), Rules::Classic);
    rig.play(Input::SetLevel("4x4/5".parse().unwrap()));
    rig.click(0, 0);
    assert_panel!(rig, Panel::DealFailed(NoBoardError::Refused(_)));
    assert_eq!(rig.status(), Status::Ready);
    rig.play(Input::DealOrdinary);
    assert_eq!((rig.status(), rig.category().deal), (Status::Playing, Deal::Random));
    assert!(rig.saved.unwrap().category().is_plain());
}
