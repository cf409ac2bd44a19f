//! The history dialog: filters, deleting and export.

use std::fs;

use minesweeper::app::controller::DialogCommand::{
    Accept, AskDelete, Cancel, Delete, EditPath, Export, Find, Select, UsePath,
};
use minesweeper::app::controller::{
    Command, Dialog, FileDialog, HistoryDialog, HistoryTask, Input, Reply, Screen,
};
use minesweeper::app::history::{Criterion, Outcome, Query, SortBy};
use minesweeper::formats::FormatErrorKind;

use crate::rig::Rig;

/// Wins in 5, 3 and 9 seconds, and then a restart.
fn opened() -> Rig {
    let mut rig = Rig::new();
    [5000, 3000, 9000].into_iter().for_each(|ms| rig.win_in(ms));
    rig.begin();
    rig.plays([Input::NewGame, Input::Show(Screen::History)]);
    rig
}

fn dialog(rig: &Rig) -> &HistoryDialog {
    let Some(Dialog::History(dialog)) = rig.dialog() else { panic!("{:?}", rig.dialog()) };
    dialog
}

fn file(rig: &Rig) -> &FileDialog {
    let HistoryTask::Exporting { file, .. } = &dialog(rig).task else { panic!("no export") };
    file
}

fn seconds(rig: &Rig) -> Vec<u32> {
    dialog(rig).rows().iter().map(|id| rig.history().get(id).unwrap().time_ms / 1000).collect()
}

fn export(rig: &mut Rig) {
    rig.answer(Export { anonymous: "无名侠".to_owned() });
}

#[test]
fn restarts_are_counted_whether_folded_or_shown() {
    let mut rig = opened();
    assert_eq!((seconds(&rig), dialog(&rig).restarts), (vec![9, 3, 5], 1));
    rig.answer(Find(Query { with_restarts: true, ..Query::default() }));
    assert_eq!((seconds(&rig), dialog(&rig).restarts), (vec![0, 9, 3, 5], 1));
    rig.answer(Find(Query { outcome: Some(Outcome::Lost), ..Query::default() }));
    assert_eq!((seconds(&rig), dialog(&rig).restarts), (vec![], 0));
}

#[test]
fn the_games_are_listed_anew_only_when_they_change_and_the_selection_follows() {
    let mut rig = opened();
    let listing = dialog(&rig).listing;
    [Select(1), AskDelete, Cancel].into_iter().for_each(|it| rig.answer(it));
    rig.send(Command::Tick);
    assert_eq!(dialog(&rig).listing, listing);

    let mut other = rig.second_window();
    other.win_in(7000);
    rig.answer(AskDelete);
    let games = other.history().games().cloned().collect();
    rig.send(Command::Store(minesweeper::app::store::StoreEvent::Games {
        games,
        heroes_since: None,
    }));
    assert_eq!((seconds(&rig), dialog(&rig).selected), (vec![7, 9, 3, 5], 2));
    rig.answer(Delete);
    assert_eq!(seconds(&rig), [7, 9, 5]);
}

#[test]
fn a_game_is_deleted_only_after_its_question_and_for_good() {
    let mut rig = opened();
    let near_misses = [Delete, AskDelete, Accept, Cancel, Delete, AskDelete, Select(1), Delete];
    near_misses.into_iter().for_each(|it| rig.answer(it));
    assert_eq!(seconds(&rig), [9, 3, 5]);
    [AskDelete, Delete, Delete].into_iter().for_each(|it| rig.answer(it));
    assert_eq!((seconds(&rig), dialog(&rig).selected), (vec![9, 5], 1));
    assert_eq!(rig.restarted().heroes(), [("", 5000), ("", 9000)]);
}

#[test]
fn the_export_holds_the_listed_games_in_their_order() {
    let mut rig = opened();
    rig.answer(Find(Query { sort: SortBy::Best(Criterion::Time), ..Query::default() }));
    export(&mut rig);
    rig.answer(UsePath(rig.path("games.csv")));
    assert_eq!(dialog(&rig).task, HistoryTask::Exported(rig.path("games.csv")));
    let text = fs::read_to_string(rig.path("games.csv")).unwrap();
    let names_and_times: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| line.split(',').collect::<Vec<_>>()[5..7].join(" "))
        .collect();
    assert_eq!(names_and_times, ["无名侠 3000", "无名侠 5000", "无名侠 9000"]);
}

#[test]
fn an_export_asks_before_replacing_and_tells_its_failure() {
    let mut rig = opened();
    let path = rig.path("mine.csv");
    fs::write(&path, "precious").unwrap();
    export(&mut rig);
    rig.answer(UsePath(rig.path("nowhere/games.csv")));
    assert_eq!(file(&rig).failure.as_ref().unwrap().kind, FormatErrorKind::NotFound);
    [UsePath(path.clone()), EditPath, UsePath(path.clone())]
        .into_iter()
        .for_each(|it| rig.answer(it));
    assert_eq!(file(&rig).existing.as_ref(), Some(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    rig.answer(UsePath(path.clone()));
    assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 4);
}

#[test]
fn the_picker_leads_back_to_the_history_either_way() {
    let mut rig = opened();
    rig.has_picker = true;
    let path = rig.path("picked.csv");
    for (reply, task) in [
        (Reply::PickCancelled, HistoryTask::Browsing),
        (Reply::Picked(path.clone()), HistoryTask::Exported(path.clone())),
    ] {
        export(&mut rig);
        let ticket = rig.pickers.pop().unwrap();
        rig.send(Command::Reply(ticket, reply));
        assert_eq!(dialog(&rig).task, task);
    }
    assert!(path.is_file());
}
