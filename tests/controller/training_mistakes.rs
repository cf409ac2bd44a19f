//! From a hint, a result or a replay to training, and back.

use minesweeper::app::controller::{
    Dialog, DialogCommand, Input, Panel, Screen, SeriesKind, Stride, TrainingChoice, TrainingView,
};
use minesweeper::app::history::Outcome;
use minesweeper::app::report::MomentKind;
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;

use crate::rig::{H, LOGIC, Rig, assert_panel};

const A_DAY_MS: u64 = 24 * 3_600_000;

fn lost_to_a_pattern() -> Rig {
    let mut rig = Rig::playing(&LOGIC, 2, 2);
    rig.wait(3000);
    rig.click(0, 1);
    rig
}

fn waiting(rig: &mut Rig) -> usize {
    rig.play(Input::Train(TrainingChoice::Overview));
    let Some(TrainingView::Overview(Some(overview))) = rig.training() else { panic!() };
    overview.mistakes_waiting()
}

#[test]
fn a_loss_is_practised_on_its_own_board_where_any_safe_cell_is_right() {
    for column in [0, 2, 4] {
        let mut rig = lost_to_a_pattern();
        rig.play(Input::Practise);
        assert_eq!(rig.picture(), [".....", "11211", "00000"]);
        let played_move = rig.session().played_move().unwrap();
        assert_eq!((played_move.kind, played_move.cell), (MomentKind::Fatal, Pos::new(0, 1)));
        rig.click(0, column);
        rig.play(Input::GoOn);
        assert_panel!(rig, Panel::Over { .. });
        assert_eq!((rig.outcomes(), waiting(&mut rig)), (vec![Outcome::Lost], 0));
    }
}

#[test]
fn a_stored_mistake_that_is_missed_returns_after_a_day() {
    let mut rig = lost_to_a_pattern().restarted();
    assert_eq!(waiting(&mut rig), 1);
    rig.play(Input::Train(TrainingChoice::Advised));
    assert_eq!(rig.series().kind, SeriesKind::Mistakes { count: 1, right: 0 });
    rig.miss();
    assert_eq!((waiting(&mut rig), rig.progress().rating().points()), (0, 900));
    rig.play(Input::Train(TrainingChoice::Mistakes));
    assert!(rig.series().is_over);
    rig.wait(A_DAY_MS);
    assert_eq!(waiting(&mut rig), 1);
}

#[test]
fn a_loss_without_a_safe_cell_leads_to_puzzles_of_its_theme() {
    let mut rig = Rig::playing(&["*.", "..", ".."], 2, 0);
    rig.click(0, 0);
    rig.play(Input::Practise);
    assert_eq!(
        rig.series().kind,
        SeriesKind::Rated { theme: Some(Theme::FiftyFifty), right: 0, change: 0 }
    );
    assert_eq!(rig.session().attempt().puzzle().theme(), Theme::FiftyFifty);
}

#[test]
fn a_proof_leads_to_its_lesson_and_back() {
    let mut rig = lost_to_a_pattern();
    rig.play(Input::ShowWhy);
    let Panel::Proof(pager) = rig.panel() else { panic!() };
    let theme = pager.story().theme;
    rig.play(Input::Lesson);
    assert!(matches!(rig.training(), Some(TrainingView::Lesson(it, _, _)) if it == theme));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Proof(_));
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_to_the_paused_game() {
    let mut rig = Rig::playing(&LOGIC, 2, 2);
    rig.plays([H, H, H]);
    let Panel::Why(_, pager) = rig.panel() else { panic!("{:?}", rig.panel()) };
    let theme = pager.story().theme;
    rig.play(Input::Lesson);
    assert!(matches!(rig.training(), Some(TrainingView::Lesson(it, _, _)) if it == theme));
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Paused);
}

#[test]
fn an_exercise_from_a_replay_leads_back_to_the_replay() {
    let mut rig = lost_to_a_pattern();
    rig.plays([Input::Watch, Input::MoveCursor(Stride::End), Input::Practise]);
    rig.solve();
    rig.play(Input::Dismiss);
    assert!(rig.replay().is_at_end());
    rig.play(Input::Dismiss);
    assert_panel!(rig, Panel::Over { .. });
}

#[test]
fn a_moment_of_the_details_leads_back_to_them() {
    let mut rig = lost_to_a_pattern();
    rig.play(Input::Show(Screen::Details));
    rig.answer(DialogCommand::Practise(0));
    assert!(rig.dialog().is_none());
    rig.solve();
    rig.play(Input::GoOn);
    assert!(rig.training().is_none() && matches!(rig.dialog(), Some(Dialog::Details(_))));
}
