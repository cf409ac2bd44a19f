//! What a long history costs the store: 10,000 Expert games beside ten, and 100,000 small ones.

mod support;

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use minesweeper::app::history::{self, Criterion, GameId, HeroList, Query, SortBy};
use minesweeper::app::store::{Access, Service, Store, StoreEvent, StoreRequest};
use minesweeper::board::{Level, Pos};
use minesweeper::game::gesture::Button;
use minesweeper::game::{Action, Game, Mark, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Point, PointerEvent, PointerKind, Record, stored};
use support::Timings;
use tempfile::TempDir;

const START: Pos = Pos::new(3, 3);
const MOVE_MS: u32 = 400;
/// As often as the game samples a pointer that never rests.
const PATH_STEP_MS: u32 = 20;

fn main() {
    for games in [10, 10_000] {
        let folder = folder_of((0..games).map(|it| with_path(game(Level::EXPERT, it, false))));
        println!("{games} Expert wins");
        let (service, _) = serve(folder.path());
        service.ask(StoreRequest::SaveCurrent(unfinished(Level::EXPERT, games)));
        service.finish();
        drop(service);
        browse(folder.path());
        train(folder.path());
        store_games(folder.path(), games);
    }
    let folder = folder_of((0..100_000).map(|it| game(Level::BEGINNER, it, it % 2 == 0)));
    println!("100000 Beginner games, half of them lost");
    rebuild(folder.path());
    browse(folder.path());
}

/// A player who flags and chords, working outwards from the open area. One who `loses` never flags.
fn game(level: Level, number: u64, loses: bool) -> Record {
    let layout = generate::random(level, START, FirstClick::Opening, Seed::new(4).nth(number));
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    let mut play = |action| {
        if matches!(game.status(), Status::Ready | Status::Playing) && game.apply(action) {
            record.moves.push(Move { time_ms: record.moves.len() as u32 * MOVE_MS, action });
        }
    };
    let mut cells: Vec<Pos> = level.size().positions().collect();
    cells.sort_by_key(|at| at.distance(START));
    for at in cells {
        if layout.is_mine(at) && !loses {
            play(Action::Mark(at, Mark::Flag));
        } else {
            play(Action::Open(at));
            play(Action::Chord(at));
        }
    }
    let minute = |it| Timestamp::UNIX_EPOCH + SignedDuration::from_mins(30_000_000 + it as i64);
    record.time_ms = record.moves.last().unwrap().time_ms;
    (record.started_at, record.ended_at) = (Some(minute(number * 5)), Some(minute(number * 5 + 4)));
    record
}

fn with_path(mut record: Record) -> Record {
    for played in &record.moves[1..] {
        let at = Point::centre_of(played.action.cell().unwrap());
        let moving = (played.time_ms - MOVE_MS..played.time_ms).step_by(PATH_STEP_MS as usize);
        let click = [PointerKind::Press(Button::Left), PointerKind::Release(Button::Left)];
        let events = moving.map(|time_ms| (time_ms, PointerKind::Move));
        let events = events.chain(click.map(|kind| (played.time_ms, kind)));
        record.pointer.extend(events.map(|(time_ms, kind)| PointerEvent { time_ms, kind, at }));
    }
    record
}

fn unfinished(level: Level, number: u64) -> Record {
    let mut record = with_path(game(level, number, false));
    record.moves.pop();
    record.ended_at = None;
    record
}

/// A data folder with the games' files and no index.
fn folder_of(games: impl Iterator<Item = Record>) -> TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for game in games {
        let file = folder.path().join(format!("games/{}.msreplay", GameId::of(&game)));
        fs::write(file, stored::to_packed_json(&game)).unwrap();
    }
    folder
}

/// All that the game reads before its window shows.
fn launch(folder: &Path) -> Store {
    let mut store = Store::new(Some(folder.to_owned()), Access::ReadWrite);
    store.load_settings();
    store.resume();
    store
}

fn serve(folder: &Path) -> (Service, Receiver<StoreEvent>) {
    let (tell, news) = mpsc::channel();
    let service = Service::start(launch(folder), move |it| _ = tell.send(it));
    service.ask(StoreRequest::LoadHistory);
    (service, news)
}

fn show<T>(name: &str, runs: usize, mut job: impl FnMut() -> T) {
    let mut timings = Timings::default();
    (0..runs).for_each(|_| _ = timings.time(&mut job));
    println!("  {name}: {timings}");
}

fn browse(folder: &Path) {
    show("launch", 100, || launch(folder));
    let mut store = launch(folder);
    show("loading the history", 5, || store.open_history());
    let history = store.open_history();
    let category = history.categories().pop_first().unwrap();
    let list = HeroList { by: Criterion::Rate, no_flags: false };
    show("a hero list", 20, || history.heroes_by(category, list));
    show("statistics", 20, || (history.categories(), history.statistics(category)));
    for sort in [SortBy::Date, SortBy::Best(Criterion::Rate)] {
        let query = Query { category: Some(category), sort, ..Query::default() };
        show(&format!("all games by {sort:?}"), 20, || history.find(&query));
    }
    show("CSV", 3, || history::csv(history.games(), "Anonymous"));
}

/// From asking until the Train screen has its answer.
fn train(folder: &Path) {
    let [mut first, mut whole, mut later] = [(); 3].map(|()| Timings::default());
    for launch in 0..10 {
        let (service, news) = serve(folder);
        service.finish();
        let asked = Instant::now();
        service.ask(StoreRequest::LoadTraining);
        news.iter().find(|it| matches!(it, StoreEvent::Training(_)));
        if launch == 0 {
            first.add(asked.elapsed());
            service.finish();
            whole.add(asked.elapsed());
        } else {
            later.add(asked.elapsed());
        }
    }
    println!("  training, with no digest: {first}\n  until all are there: {whole}");
    println!("  training at a later launch: {later}");
}

fn store_games(folder: &Path, games: u64) {
    let ((service, _), mut timings) = (serve(folder), Timings::default());
    service.finish();
    for number in games..games + 220 {
        let record = with_path(game(Level::EXPERT, number, false)).into();
        timings.time(|| {
            service.ask(StoreRequest::AddGame(record));
            service.flush();
        });
    }
    println!("  storing a game: {timings}");
}

/// Saves and quits while the index is being rebuilt.
fn rebuild(folder: &Path) {
    let [mut first, mut saves, mut quits] = [(); 3].map(|()| Timings::default());
    for launch in 0..5 {
        let _ = fs::remove_file(folder.join("index-1.jsonl"));
        let (service, _) = serve(folder);
        for number in 0..20 {
            let record = game(Level::BEGINNER, 200_000 + launch * 20 + number, false).into();
            let timings = if number == 0 { &mut first } else { &mut saves };
            timings.time(|| {
                service.ask(StoreRequest::AddGame(record));
                service.flush();
            });
            sleep(Duration::from_millis(10));
        }
        quits.time(|| drop(service));
    }
    println!(
        "  no index, a game stored at once: {first}\n  and later: {saves}\n  quitting: {quits}"
    );
    let _ = fs::remove_file(folder.join("index-1.jsonl"));
    show("the whole rebuild, with verdicts", 1, || serve(folder).0.finish());
}
