//! The hero list and the statistics.

use minesweeper::app::controller::{Dialog, DialogCommand, HeroTask, Input, Screen};
use minesweeper::board::Level;
use minesweeper::coach::VerdictKind;
use minesweeper::game::Status;

use crate::rig::{ENTER, H, Rig};

fn task(rig: &Rig) -> Option<&HeroTask> {
    let Dialog::Heroes(dialog) = rig.dialog()? else { return None };
    Some(&dialog.task)
}

fn enter_name(rig: &mut Rig, name: &str) {
    rig.answer(DialogCommand::EditName(name.to_owned()));
    rig.answer(DialogCommand::Accept);
}

#[test]
fn the_list_has_ten_places_and_a_tie_goes_to_the_earlier() {
    let mut rig = Rig::new();
    let ranks = [5, 3, 5, 9, 8, 7, 6, 2, 4, 1, 9, 1].map(|seconds| {
        rig.win_in(seconds * 1000);
        rig.rank().unwrap_or(0)
    });
    assert_eq!(ranks, [1, 1, 3, 4, 4, 4, 4, 1, 3, 1, 0, 2]);
    let marked = rig.app.scene().profile.latest_hero(rig.category());
    assert_eq!(marked, Some(&rig.ending().summary.id));
    let times: Vec<u32> = rig.restarted().heroes().iter().map(|hero| hero.1 / 1000).collect();
    assert_eq!(times, [1, 1, 2, 3, 4, 5, 5, 6, 7, 8]);
}

#[test]
fn a_win_is_stored_before_the_name_is_asked() {
    let mut rig = Rig::new();
    rig.win_in(4321);
    assert_eq!(rig.crashed().heroes(), [("", 4321)]);
}

#[test]
fn only_a_best_time_asks_for_the_name_which_later_wins_take() {
    let mut rig = Rig::new();
    rig.win_in(5000);
    assert_eq!(task(&rig), None);
    rig.wait(3000);
    assert!(matches!(task(&rig), Some(HeroTask::Naming { new_best: true, .. })));
    enter_name(&mut rig, " 李雷\n💣 ");
    assert_eq!(task(&rig), Some(&HeroTask::Browsing));

    let mut rig = rig.restarted();
    rig.win_in(6000);
    rig.wait(10_000);
    assert_eq!(task(&rig), None);
    assert_eq!(rig.heroes(), [("李雷 💣", 5000), ("李雷 💣", 6000)]);
}

#[test]
fn the_next_game_is_not_interrupted_for_the_name() {
    let mut rig = Rig::new();
    rig.win_in(5000);
    rig.play(Input::NewGame);
    rig.wait(10_000);
    assert_eq!(task(&rig), None);
}

#[test]
fn an_entry_is_renamed_up_to_32_characters() {
    let mut rig = Rig::new();
    rig.win_in(5000);
    rig.win_in(6000);
    let id = rig.ending().summary.id.clone();
    rig.play(Input::Show(Screen::Heroes));
    rig.answer(DialogCommand::Rename(id));
    enter_name(&mut rig, &"雷".repeat(33));
    assert!(matches!(task(&rig), Some(HeroTask::Naming { new_best: false, .. })));
    enter_name(&mut rig, &"雷".repeat(32));
    assert_eq!(rig.restarted().heroes(), [("", 5000), (&"雷".repeat(32), 6000)]);
}

#[test]
fn a_reset_asks_first_and_keeps_the_games() {
    let mut rig = Rig::new();
    rig.win_in(5000);
    rig.plays([Input::NewGame, Input::Show(Screen::Heroes)]);
    use DialogCommand::{Accept, AskReset, Cancel, Reset};
    [Reset, AskReset, Accept, Cancel, Reset].into_iter().for_each(|it| rig.answer(it));
    assert_eq!(rig.heroes().len(), 1);
    [AskReset, Reset, Cancel].into_iter().for_each(|it| rig.answer(it));
    assert!(rig.history().hero_lists().is_empty());

    rig.win_in(9000);
    let rig = rig.restarted();
    assert_eq!(rig.heroes(), [("", 9000)]);
    assert_eq!((rig.statistics().won, rig.statistics().best_ms), (2, Some(5000)));
}

#[test]
fn each_level_has_its_own_lists_with_and_without_guessing() {
    let mut rig = Rig::new();
    let changes = [Input::NewGame, Input::ToggleNoGuess, Input::SetLevel(Level::INTERMEDIATE)];
    for (ms, change) in (7000..).zip(changes) {
        rig.play(change);
        rig.win_in(ms.into());
        assert_eq!(rig.heroes(), [("", ms)]);
    }
    assert_eq!(rig.restarted().history().hero_lists().len(), 3);
}

#[test]
fn a_rank_told_before_the_history_has_loaded_is_corrected() {
    let mut rig = Rig::new();
    rig.win_in(1000);
    let (folder, ms) = rig.killed();
    let mut rig = Rig::launch(folder, ms, |_| {});
    rig.holds_answers = true;
    let mut rig = rig.appeared();
    rig.win_in(2000);
    rig.deliver();
    rig.wait(5000);
    assert_eq!((rig.rank(), task(&rig)), (Some(2), None));
}

#[test]
fn statistics_count_every_game_and_only_ranked_times() {
    let mut rig = Rig::new();
    rig.win_in(4000);
    rig.win_in(9000);
    rig.begin();
    rig.win_in(5000);
    rig.begin();
    rig.plays([H, H]);
    rig.clear_board();
    assert_eq!(rig.statistics().streak, 1);
    rig.win_in(6000);
    rig.begin();
    rig.step_on_a_mine();
    let verdict = rig.ending().judgement.ready().unwrap().verdict.kind();
    let losses = [(Some(VerdictKind::Unfinished), 1), (Some(verdict), 1)].into();
    assert_eq!(rig.statistics().losses, losses);
    rig.plays([Input::NewGame, Input::NewGame]);

    let rig = rig.restarted();
    let stats = rig.statistics();
    assert_eq!((stats.played, stats.won, stats.streak, stats.best_streak), (7, 5, 0, 2));
    assert_eq!((stats.best_ms, stats.median_ms, stats.losses), (Some(4000), Some(5500), losses));
}

#[test]
fn one_press_leaves_the_name_prompt_and_the_entry_stays() {
    let ways =
        [(DialogCommand::Cancel, "", Status::Won), (DialogCommand::NewGame, "Ada", Status::Ready)];
    for (leave, name, status) in ways {
        let mut rig = Rig::new();
        rig.win_in(5000);
        rig.wait(3000);
        rig.answer(DialogCommand::EditName("Ada".to_owned()));
        rig.answer(leave);
        rig.wait(10_000);
        assert_eq!((rig.dialog(), rig.status()), (None, status));
        assert_eq!(rig.restarted().heroes(), [(name, 5000)]);
    }
}

#[test]
fn enter_during_the_fireworks_of_a_best_time_brings_the_prompt() {
    let mut rig = Rig::new();
    rig.win_in(5000);
    rig.wait(1000);
    rig.play(ENTER);
    assert!(matches!(task(&rig), Some(HeroTask::Naming { new_best: true, .. })));
}
