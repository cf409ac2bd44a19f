//! My games: its list, deleting, export and import.

use std::fs;
use std::path::Path;

use minesweeper::app::controller::DialogCommand::{Accept, Cancel, EditPath, Games, UsePath};
use minesweeper::app::controller::GamesCommand::{
    AskDelete, Choose, ChooseAllPlayers, ChooseLevel, Delete, DeleteImport, Export, Import,
    OfferLevels, OfferModes, Select, Sort,
};
use minesweeper::app::controller::{
    Command, Dialog, FileDialog, GamesTask, ImportStage, Input, MyGames, Reply, Screen,
};
use minesweeper::app::history::Column;
use minesweeper::board::Level;
use minesweeper::formats::FormatErrorKind;
use minesweeper::record::stored;

use crate::rig::Rig;

/// Wins in 5, 3 and 9 seconds.
fn opened() -> Rig {
    let mut rig = Rig::new();
    [5000, 3000, 9000].into_iter().for_each(|ms| rig.win_in(ms));
    rig.plays([Input::NewGame, Input::Show(Screen::MyGames)]);
    rig
}

fn dialog(rig: &Rig) -> &MyGames {
    let Some(Dialog::MyGames(dialog)) = rig.dialog() else { panic!("{:?}", rig.dialog()) };
    dialog
}

fn file(rig: &Rig) -> &FileDialog {
    let GamesTask::Exporting { file, .. } = &dialog(rig).task else { panic!("no export") };
    file
}

fn seconds(rig: &Rig) -> Vec<u32> {
    dialog(rig)
        .listing
        .games
        .iter()
        .map(|id| rig.history().get(id).unwrap().time_ms / 1000)
        .collect()
}

fn export(rig: &mut Rig) {
    rig.answer(Games(Export { anonymous: "无名侠".to_owned() }));
}

#[test]
fn the_games_are_listed_anew_only_when_they_change_and_the_selection_follows() {
    let mut rig = opened();
    let listing = dialog(&rig).edition;
    [Games(Select(1)), Games(AskDelete), Cancel].into_iter().for_each(|it| rig.answer(it));
    rig.send(Command::Tick);
    assert_eq!(dialog(&rig).edition, listing);

    let mut other = rig.second_window();
    other.win_in(7000);
    rig.answer(Games(AskDelete));
    let games = other.history().games().cloned().collect();
    rig.send(Command::Store(minesweeper::app::store::StoreEvent::Games {
        games,
        heroes_since: None,
    }));
    assert_eq!((seconds(&rig), dialog(&rig).current_row()), (vec![7, 9, 3, 5], 2));
    rig.answer(Games(Delete));
    assert_eq!(seconds(&rig), [7, 9, 5]);
}

#[test]
fn a_game_is_deleted_only_after_its_question_and_for_good() {
    let mut rig = opened();
    let near_misses = [
        Games(Delete),
        Games(AskDelete),
        Accept,
        Games(Delete),
        Games(AskDelete),
        Cancel,
        Games(Delete),
        Games(AskDelete),
        Games(Select(1)),
        Games(Delete),
    ];
    near_misses.into_iter().for_each(|it| rig.answer(it));
    assert_eq!(seconds(&rig), [9, 3, 5]);
    [Games(AskDelete), Games(Delete), Games(Delete)].into_iter().for_each(|it| rig.answer(it));
    assert_eq!((seconds(&rig), dialog(&rig).current_row()), (vec![9, 5], 1));
    assert_eq!(rig.restarted().heroes(), [("", 5000), ("", 9000)]);
}

#[test]
fn the_export_holds_the_listed_games_in_their_order() {
    let mut rig = opened();
    rig.answer(Games(Sort(Column::Time)));
    export(&mut rig);
    rig.answer(UsePath(rig.path("games.csv")));
    assert_eq!(dialog(&rig).task, GamesTask::Exported(rig.path("games.csv")));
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
fn the_picker_leads_back_to_the_list_either_way() {
    let mut rig = opened();
    rig.has_picker = true;
    let path = rig.path("picked.csv");
    for (reply, task) in [
        (Reply::PickCancelled, GamesTask::Browsing),
        (Reply::Picked(path.clone()), GamesTask::Exported(path.clone())),
    ] {
        export(&mut rig);
        let ticket = rig.pickers.pop().unwrap();
        rig.send(Command::Reply(ticket, reply));
        assert_eq!(dialog(&rig).task, task);
    }
    assert!(path.is_file());
}

#[test]
fn the_details_of_a_listed_game_lead_back_to_the_list() {
    let mut rig = opened();
    rig.answer(Games(Select(2)));
    rig.answer(Accept);
    assert_eq!(rig.dialog().unwrap().details().unwrap().summary.time_ms, 5000);
    rig.answer(Cancel);
    assert_eq!((&dialog(&rig).task, dialog(&rig).current_row()), (&GamesTask::Browsing, 2));
}

/// A folder of wins in 1, 2, 3... seconds, one for each name.
fn replays_of(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (seconds, name) in (1..).zip(names) {
        let mut other = Rig::new();
        other.win_in(seconds * 1000);
        let mut game = (*other.ending().record).clone();
        game.player = (*name).to_owned();
        fs::write(folder.path().join(format!("{seconds}.msreplay")), stored::to_json(&game))
            .unwrap();
    }
    folder
}

fn stage(rig: &Rig) -> &ImportStage {
    let GamesTask::Importing(import) = &dialog(rig).task else { panic!("no import") };
    &import.stage
}

fn open(rig: &mut Rig, path: &Path) {
    rig.play(Input::OpenFile(path.to_owned()));
}

#[test]
fn opening_a_folder_imports_it_and_its_best_game_is_the_one_to_race() {
    let (mut rig, folder) = (Rig::new(), replays_of(&["Ada", ""]));
    open(&mut rig, folder.path());
    assert!(matches!(stage(&rig), ImportStage::Done(report) if report.added == 2));
    assert_eq!((seconds(&rig).len(), rig.heroes()), (2, vec![]));
    rig.answer(Accept);
    rig.answer(Cancel);
    rig.play(Input::RaceBest);
    assert_eq!(rig.app.scene().race.unwrap().to_beat_ms, Some(1000));
}

#[test]
fn of_several_players_only_the_chosen_are_imported_and_an_import_is_removed_as_a_whole() {
    let (mut rig, folder) = (opened(), replays_of(&["Bo", "Ada", "Cy", "Ada"]));
    open(&mut rig, folder.path());
    let ImportStage::ChoosingPlayers(players) = stage(&rig) else { panic!("no question") };
    let offered = players.iter().map(|it| (&*it.name, it.games, it.is_chosen));
    assert!(offered.eq([("Ada", 2, true), ("Bo", 1, false), ("Cy", 1, false)]));
    assert_eq!(rig.history().games().len(), 3);
    for command in [Games(Choose(1)), Accept, Accept, Games(Sort(Column::Time))] {
        rig.answer(command);
    }
    assert_eq!(seconds(&rig), [1, 2, 3, 4, 5, 9]);
    rig.answer(Games(AskDelete));
    rig.answer(Games(DeleteImport));
    assert_eq!(dialog(&rig).task, GamesTask::Deleted(3));
    assert_eq!(seconds(&rig), [3, 5, 9]);
    assert_eq!(rig.restarted().history().games().len(), 3);
}

#[test]
fn folders_that_are_dropped_together_make_one_import_in_which_all_players_can_be_chosen() {
    let (mut rig, folders) =
        (Rig::new(), [replays_of(&["Ada", "ADA"]), replays_of(&["", "", "Bo"])]);
    fs::remove_file(folders[1].path().join("1.msreplay")).unwrap();
    fs::remove_file(folders[1].path().join("2.msreplay")).unwrap();
    rig.play(Input::Import(folders.iter().map(|it| it.path().to_owned()).collect()));
    let ImportStage::ChoosingPlayers(players) = stage(&rig) else { panic!("no question") };
    assert!(players.iter().map(|it| (&*it.name, it.games)).eq([("ADA", 2), ("Bo", 1)]));
    rig.answer(Games(ChooseAllPlayers));
    rig.answer(Accept);
    assert!(matches!(stage(&rig), ImportStage::Done(report) if report.added == 3));
}

#[test]
fn an_import_opens_the_picker_only_when_asked_and_outlasts_its_cancelling() {
    let mut rig = opened();
    rig.has_picker = true;
    rig.answer(Games(Import));
    assert!(rig.pickers.is_empty());
    rig.answer(minesweeper::app::controller::DialogCommand::Browse);
    let ticket = rig.pickers.pop().unwrap();
    rig.send(Command::Reply(ticket, Reply::PickCancelled));
    assert!(matches!(dialog(&rig).task, GamesTask::NamingImport(_)));
}

#[test]
fn moving_among_the_choices_changes_nothing_until_one_is_taken() {
    let mut rig = opened();
    for command in [Games(Select(2)), Games(OfferModes), Games(Select(1)), Cancel] {
        rig.answer(command);
    }
    assert_eq!((dialog(&rig).filter.mode, dialog(&rig).current_row()), (None, 2));
    for command in [Games(OfferModes), Games(Select(1)), Accept] {
        rig.answer(command);
    }
    assert!(dialog(&rig).filter.mode.is_some() && seconds(&rig).len() == 3);
    rig.answer(Games(ChooseLevel(Some(Level::EXPERT))));
    assert!(dialog(&rig).filter.mode.is_none() && seconds(&rig).is_empty());
    rig.answer(Games(OfferLevels));
    rig.answer(Games(Choose(0)));
    assert_eq!(seconds(&rig), [9, 3, 5]);
}
