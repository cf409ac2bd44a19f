//! What the service does when nothing is asked of it.

use std::sync::{Arc, Mutex, mpsc};

use minesweeper::app::history::{GameId, History};
use minesweeper::app::store::{Service, Store, StoreEvent, StoreRequest};
use minesweeper::coach::Fate;
use minesweeper::record::stored;

use crate::folder::*;

/// A service that has been asked for the history, and what a window makes of its news.
fn serve(store: Store) -> (Service, Arc<Mutex<History>>) {
    let heard = Arc::new(Mutex::new(History::default()));
    let window = heard.clone();
    let service = Service::start(store, move |news| {
        let mut history = window.lock().unwrap();
        match news {
            StoreEvent::History(stored) => *history = stored,
            StoreEvent::Games { games, .. } => {
                games.into_iter().for_each(|game| history.insert(game))
            }
            StoreEvent::Deleted(ids) => ids.iter().for_each(|id| _ = history.remove(id)),
            other => panic!("{other:?}"),
        }
    });
    service.ask(StoreRequest::LoadHistory);
    (service, heard)
}

fn fates(heard: &Mutex<History>) -> Vec<Option<Fate>> {
    heard.lock().unwrap().games().map(|game| game.fate).collect()
}

fn without_an_index(games: u32) -> Folder {
    let folder = Folder::new();
    (0..games).map(lost).for_each(|game| folder.write(&file_of(&game), stored::to_json(&game)));
    folder
}

#[test]
fn a_rebuild_comes_as_news_with_its_verdicts() {
    let folder = without_an_index(20);
    let (service, heard) = serve(folder.store());
    service.ask(StoreRequest::Delete(vec![GameId::of(&lost(0))]));
    service.finish();
    assert_eq!(fates(&heard), [Some(Fate::PlainMine); 19]);
    assert_eq!(*heard.lock().unwrap(), folder.store().open_history());
}

#[test]
fn a_save_waits_for_one_game_of_a_rebuild_and_quitting_drops_the_rest() {
    let folder = without_an_index(50);
    let ((began, has_begun), (go_on, may_go_on)) = (mpsc::channel(), mpsc::channel::<()>());
    let (service, _) = serve(folder.store().with_write_hook(move |path| {
        // The first change is the rebuild's, and holds it up until the save is asked for.
        let _ = (began.send(path.to_owned()), may_go_on.recv());
        Ok(())
    }));
    assert_eq!(has_begun.recv().unwrap(), folder.path("index-1.jsonl"));
    service.ask(StoreRequest::AddGame(won(99, 1000).into()));
    drop(go_on);
    assert_eq!(has_begun.recv().unwrap(), folder.path(&file_of(&won(99, 1000))));
    drop(service);
    assert_eq!(folder.history().games().len(), 51);

    // On a disk this slow the whole rebuild would take ten seconds.
    let folder = without_an_index(50);
    let (service, _) = serve(folder.store().with_write_hook(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        Ok(())
    }));
    drop(service);
    assert!(folder.store().open_history().games().len() < 25);
}

#[test]
fn the_store_judges_only_losses_that_nobody_has_judged() {
    let folder = Folder::new();
    let (service, heard) = serve(folder.store());
    (1..=3).for_each(|number| service.ask(StoreRequest::AddGame(lost(number).into())));
    // The solver would call each of them a plain mine.
    service.ask(StoreRequest::Judged(GameId::of(&lost(1)), Some(Fate::BadLuck)));
    service.ask(StoreRequest::Judged(GameId::of(&lost(2)), None));
    service.ask(StoreRequest::Rename(GameId::of(&lost(2)), "Bo".to_owned()));
    service.finish();
    assert_eq!(fates(&heard), [Some(Fate::BadLuck), None, None]);
    drop(service);

    let (next_launch, heard) = serve(folder.store());
    next_launch.finish();
    assert_eq!(fates(&heard), [Some(Fate::BadLuck), None, Some(Fate::PlainMine)]);
}
