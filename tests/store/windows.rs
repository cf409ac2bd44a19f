//! Several windows on one folder.

use jiff::civil::Date;
use minesweeper::app::history::{GameId, Outcome, Seen};
use minesweeper::coach::Fate;
use minesweeper::record::{DailyGame, DailyTry, Mode, Record};

use crate::folder::*;
use crate::support::layout_from;

const DAY: Date = Date::constant(2027, 1, 15);

fn outcomes(folder: &Folder) -> Vec<Outcome> {
    folder.history().games().map(|game| game.outcome).collect()
}

fn daily(mut game: Record) -> Record {
    game.mode = Mode::Daily(DailyGame::First(DailyTry { date: DAY, late: false }));
    game
}

#[test]
fn a_second_windows_game_is_resumed_once_that_window_has_ended() {
    let folder = Folder::new();
    let (_first, (mut second, _)) = (folder.launch(), folder.launch());
    second.save_current(&unfinished(1));
    assert_eq!(folder.launch().1, None);
    drop(second);
    let (mut third, resumed) = folder.launch();
    assert_eq!((resumed, folder.launch().1), (Some(unfinished(1)), None));
    third.add_game(&won(1, 1000));
    drop(third);
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert!(folder.files().keys().all(|name| !name.starts_with("windows")));
}

#[test]
fn every_windows_game_comes_back_a_daily_board_first_and_then_the_latest() {
    let (folder, games) = (Folder::new(), [unfinished(2), daily(unfinished(1)), unfinished(3)]);
    let mut windows = [(); 3].map(|()| folder.launch().0);
    for (window, game) in windows.iter_mut().zip(&games) {
        window.leave(game);
    }
    drop(windows);
    let expected = [Some(1), Some(2), Some(0), None].map(|it| it.map(|it| games[it].clone()));
    for _ in 0..2 {
        let launches = [(); 4].map(|()| folder.launch());
        assert_eq!(launches.each_ref().map(|(_, resumed)| resumed.clone()), expected);
    }
    assert_eq!(outcomes(&folder), []);
}

#[test]
fn a_date_has_one_first_try_across_windows_and_deletions() {
    let (folder, first_id) = (Folder::new(), GameId::of(&lost(1)));
    let ((mut first, _), (mut second, _)) = (folder.launch(), folder.launch());
    first.save_current(&daily(unfinished(1)));
    assert_eq!(second.open_history().first_try_id(DAY), Some(&first_id));
    first.add_game(&daily(lost(1)));
    first.delete(std::slice::from_ref(&first_id));
    second.add_game(&daily(won(2, 1000)));
    let history = folder.history();
    assert_eq!((history.first_try_id(DAY), history.games().len()), (Some(&first_id), 1));
    assert_eq!((history.hero_lists().len(), history.streak(DAY).current), (0, 0));
}

#[test]
fn the_boards_that_any_window_has_seen_stay_known() {
    let (folder, boards) =
        (Folder::new(), ["*...", ".*..", "..*.", "...*"].map(|it| layout_from(&[it])));
    let ((mut first, _), (mut second, _)) = (folder.launch(), folder.launch());
    first.see(Seen::board(&boards[0]));
    second.see(Seen::board(&boards[1]));
    first.add_game(&won(1, 1000));
    let history = folder.history();
    assert_eq!(boards.map(|board| history.knows_board(&board)), [true, true, true, false]);
}

#[cfg(unix)]
#[test]
fn after_the_folder_was_deleted_one_window_has_the_turn_and_both_results_are_kept() {
    for saves_before_the_second_opens in [true, false] {
        let folder = Folder::new();
        let (mut first, _) = folder.launch();
        first.save_current(&unfinished(1));
        std::fs::remove_dir_all(folder.path("")).unwrap();
        if saves_before_the_second_opens {
            first.save_current(&unfinished(1));
        }
        let (mut second, resumed) = folder.launch();
        assert_eq!(resumed, None);
        assert!(second.save_current(&unfinished(2)) && first.save_current(&unfinished(1)));
        let owner = if saves_before_the_second_opens { 1 } else { 2 };
        assert!(folder.read("current.msreplay").contains(&minute(owner).to_string()));
        first.add_game(&won(1, 1000));
        second.add_game(&lost(2));
        assert_eq!(outcomes(&folder), [Outcome::Won, Outcome::Lost]);
    }
}

#[cfg(unix)]
#[test]
fn a_window_that_slept_through_the_deletion_leaves_the_newer_saved_game_alone() {
    let folder = Folder::new();
    let (mut first, _) = folder.launch();
    first.save_current(&unfinished(1));
    std::fs::remove_dir_all(folder.path("")).unwrap();
    folder.launch().0.leave(&unfinished(2));
    first.add_game(&won(1, 1000));
    first.save_current(&unfinished(3));
    assert_eq!(folder.launch().1, Some(unfinished(2)));
}

#[test]
fn two_results_of_one_game_are_both_kept_each_with_its_own_name_and_verdict() {
    let (folder, id) = (Folder::new(), GameId::of(&unfinished(1)));
    let ((mut first, _), (mut second, _)) = (folder.launch(), folder.launch());
    first.add_game(&won(1, 1000));
    second.add_game(&lost(1));
    second.judged(&id, Some(Fate::BadLuck));
    second.rename(&id, "Bo".to_owned());
    let history = folder.history();
    let games: Vec<_> = history.games().map(|game| (game.fate, &*game.player)).collect();
    assert_eq!(games, [(Some(Fate::Won), "Ada"), (Some(Fate::BadLuck), "Bo")]);
}

#[test]
fn a_saved_game_that_another_displaces_is_stored_as_abandoned() {
    let folder = Folder::new();
    folder.launch().0.leave(&unfinished(1));
    assert!(folder.launch().0.save_current(&unfinished(2)));
    assert_eq!(
        (outcomes(&folder), folder.launch().1),
        (vec![Outcome::Abandoned], Some(unfinished(2)))
    );
}

#[test]
fn a_game_whose_start_moved_to_a_free_id_is_still_one_game() {
    let (folder, mut moved) = (Folder::new(), won(1, 1000));
    moved.started_at = Some(minute(1) + jiff::SignedDuration::from_micros(1));
    let (mut store, _) = folder.launch();
    store.save_current(&unfinished(1));
    store.add_game(&moved);
    drop(store);
    assert_eq!((folder.launch().1, outcomes(&folder)), (None, vec![Outcome::Won]));
}

#[test]
fn a_deletion_is_heard_by_the_other_window_and_a_rename_is_not_taken_for_one() {
    let (folder, [kept, gone]) = (Folder::new(), [1, 2].map(|it| GameId::of(&won(it, 1000))));
    [1, 2].iter().for_each(|&number| folder.store().add_game(&won(number, 1000)));
    let ((mut first, _), (mut second, _)) = (folder.launch(), folder.launch());
    first.delete(std::slice::from_ref(&gone));
    first.rename(&kept, "Bo".to_owned());
    let heard = second.changes();
    assert_eq!((heard.deleted, heard.games.len(), &*heard.games[0].player), (vec![gone], 1, "Bo"));
    assert_eq!(folder.history().games().map(|game| &game.id).collect::<Vec<_>>(), [&kept]);
}
