//! The progress in training, and the digests of the player's games.

use std::io::ErrorKind;
use std::sync::mpsc;

use minesweeper::app::history::GameId;
use minesweeper::app::store::{DIGESTED_GAMES, Service, StoreError, StoreEvent, StoreRequest};
use minesweeper::app::training::{MistakeId, Progress, ProgressEvent};
use minesweeper::deduce::Theme;
use minesweeper::record::{Unranked, stored};
use serde_json::json;

use crate::cli::objects;
use crate::folder::*;

fn solved() -> ProgressEvent {
    ProgressEvent::Puzzle {
        at: minute(0),
        theme: Theme::Chain,
        rating: 1000,
        chosen: false,
        right: true,
    }
}

#[test]
fn two_windows_that_train_at_once_keep_every_answer() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for mut store in [folder.store(), folder.store()] {
            scope.spawn(move || (0..25).for_each(|_| store.train(solved())));
        }
    });
    assert_eq!(folder.store().open_training().progress.solved(), 50);
}

#[test]
fn an_answer_that_was_not_written_is_shown_told_and_later_stored_once() {
    let (folder, mut outage) = (Folder::new(), 0..2);
    let hook = move |_: &_| outage.next().map_or(Ok(()), |_| Err(ErrorKind::StorageFull.into()));
    let mut store = folder.store().with_write_hook(hook);
    store.train(solved());
    let state = store.open_training();
    assert_eq!((state.progress.solved(), state.not_saved), (1, Some(ErrorKind::StorageFull)));
    drop(store);
    let mut expected = Progress::default();
    expected.apply(&solved());
    assert_eq!(folder.store().open_training().progress, expected);
}

#[test]
fn a_damaged_or_newer_progress_costs_no_game_and_is_not_overwritten() {
    for (text, kept_as) in
        [("{", "training.json.damaged-1"), (r#"{"version": 9}"#, "training.json")]
    {
        let folder = Folder::new();
        folder.store().add_game(&won(1, 1000));
        folder.write("training.json", text);
        assert_eq!(folder.maintained().games().len(), 1, "a launch does not even read it");
        let mut store = folder.store();
        store.train(solved());
        assert_eq!(store.load_training().progress.solved(), 1);
        let told = store.take_errors();
        assert!(
            matches!(told[..], [StoreError::Damaged { .. } | StoreError::Newer { .. }]),
            "{told:?}"
        );
        drop(store);
        assert_eq!(folder.read(kept_as), text);
    }
}

#[test]
fn a_loss_becomes_a_mistake_that_waits_until_it_is_answered() {
    let (folder, (tell, news)) = (Folder::new(), mpsc::channel());
    let service = Service::start(folder.store(), move |news| {
        if let StoreEvent::Training(state) = news {
            tell.send(state).unwrap();
        }
    });
    let latest_after = |task| {
        service.ask(task);
        service.finish();
        news.try_iter().last()
    };
    assert_eq!(latest_after(StoreRequest::LoadHistory), None);
    assert_eq!(latest_after(StoreRequest::LoadTraining).unwrap().games, []);

    let state = latest_after(StoreRequest::AddGame(lost(1).into())).unwrap();
    let id = MistakeId { game: GameId::of(&lost(1)), move_index: 1 };
    let waiting = state.progress.waiting(&state.digested(), minute(9));
    let [mistake] = &waiting[..] else { panic!("{state:?}") };
    assert_eq!((&mistake.id, state.games_left), (&id, 0));
    assert_eq!(state.progress.theme(mistake.theme).stumbled_at, Some(minute(2)));

    let answer = ProgressEvent::Mistake { at: minute(9), id, right: true };
    let state = latest_after(StoreRequest::Train(answer)).unwrap();
    assert_eq!(state.progress.waiting(&state.digested(), minute(9)), []);
    assert_eq!(folder.store().open_training(), *state, "the next launch has it all at once");
}

#[test]
fn only_the_players_latest_games_are_digested_and_only_when_needed() {
    let folder = Folder::new();
    let (mut solvers, last) = (won(900, 1000), DIGESTED_GAMES as u32 + 4);
    solvers.unranked = Some(Unranked::Solver);
    for game in (0..=last).map(|number| won(number, 1000)).chain([solvers, unfinished(901)]) {
        folder.write(&file_of(&game), stored::to_json(&game));
    }
    let (mut store, _) = folder.launch();
    store.maintain();
    assert!(!folder.path("digests-2.json").exists());
    assert_eq!(store.open_training().games_left, DIGESTED_GAMES);
    store.maintain();
    let whole = folder.store().open_training();
    let expected = (5..=last).map(|number| GameId::started_at(minute(number)));
    assert!(whole.games.iter().map(|game| game.summary.id.clone()).eq(expected));

    folder.write("digests-2.json", "{\"2027");
    let mut store = folder.store();
    assert_eq!((store.load_training(), store.take_errors()), (whole, vec![]));
}

#[test]
fn the_command_prints_the_progress_and_changes_nothing() {
    let folder = Folder::new();
    folder.store().train(solved());
    folder.store().add_game(&lost(1));
    let before = folder.files();
    let [printed] = &objects("training --json", &folder)[..] else { panic!("not one object") };
    assert_eq!(folder.files(), before);
    assert_eq!(
        ["solved", "missed", "mistakes"].map(|key| &printed[key]),
        [1, 0, 1].map(|it| json!(it)).each_ref()
    );
    assert_eq!(printed["rating"], folder.store().open_training().progress.rating().points());
    assert_eq!(printed["themes"]["chain"]["solved"], 1);
    assert_eq!(printed["themes"].as_object().unwrap().len(), Theme::ALL.len());
}
