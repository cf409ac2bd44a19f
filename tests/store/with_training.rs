//! A data folder with every file and key added after release 1. Never edit it.

use std::path::Path;

use minesweeper::app::store::Settings;
use minesweeper::coach::Fate;

use crate::folder::{Folder, minute};

fn fixture() -> Folder {
    Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/with-training"))
}

#[test]
fn the_settings_open() {
    let expected = Settings {
        plain: true,
        counters: true,
        pause_unfocused: true,
        keys_follow_pointer: true,
        has_opened: true,
        has_flagged: true,
        has_chorded: true,
        has_hinted: true,
        ..Settings::default()
    };
    assert_eq!(fixture().store().load_settings(), expected);
}

#[test]
fn the_history_opens_with_a_waiting_loss_and_a_crashed_windows_game() {
    let folder = fixture();
    assert_eq!(folder.launch().1.unwrap().started_at, Some(minute(7)));
    let history = folder.history();
    let games: Vec<_> = history.games().map(|it| (it.fate.unwrap(), it.by_solver)).collect();
    let (won, lost) = (Fate::Won, (Fate::PlainMine, false));
    assert_eq!(games, [(won, false), (won, true), lost, lost]);
    assert_eq!(history.games().next().unwrap().name(), None);
}

#[test]
fn the_training_opens() {
    let folder = fixture();
    let mut store = folder.store();
    let (state, errors) = (store.load_training(), store.take_errors());
    let progress = &state.progress;
    assert_eq!((progress.ratings(), progress.solved()), (&[900, 1092][..], 1));
    assert_eq!((progress.best_rush(), errors), (7, vec![]));
    let waiting = progress.waiting(&state.digested(), minute(9));
    let games: Vec<_> = waiting.iter().map(|mistake| &*mistake.id.game.0).collect();
    assert_eq!(games, ["20270115-080400-000000"]);
}
