//! What a long history costs the store: 10,000 Expert games beside ten, and 100,000 small ones.
//! With the argument `import` and a number, what importing so many Expert replays and ten times as
//! many costs; with `browse`, only My games over 100,000 games; with `launch`, only a launch over
//! 100,000 games beside one over ten.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use minesweeper::app::history::{
    self, ChartKind, Column, Criterion, Filter, GameId, HeroList, History, Order, Summary,
};
use minesweeper::app::store::{Access, Import, Service, Store, StoreEvent, StoreRequest};
use minesweeper::board::{Level, Pos};
use minesweeper::formats::{self, Content, Format};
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
    let mut words = std::env::args().skip(1);
    match words.next().as_deref() {
        Some("import") => import(words.next().and_then(|it| it.parse().ok()).unwrap_or(8000)),
        Some("browse") => my_games(&many_summaries()),
        Some("launch") => launches(),
        _ => long_history(),
    }
}

/// The two folders take turns, so that both meet the same machine.
fn launches() {
    let mut runs = [10, 100_000].map(|games| {
        let folder = folder_of((0..games).map(|it| game(Level::BEGINNER, it, false)));
        let mut store = launch(folder.path());
        store.load_history();
        store.leave(&unfinished(Level::EXPERT, games));
        (games, folder, Timings::default())
    });
    for _ in 0..500 {
        for (_, folder, timings) in &mut runs {
            timings.time(|| launch(folder.path()));
        }
    }
    for (games, _, timings) in runs {
        println!("launch with {games} games: {timings}");
    }
}

fn long_history() {
    for games in [10, 10_000] {
        let folder = folder_of((0..games).map(|it| with_path(game(Level::EXPERT, it, false))));
        println!("{games} Expert wins");
        let (service, _) = serve(folder.path());
        service.ask(StoreRequest::SaveCurrent(unfinished(Level::EXPERT, games).into()));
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
    let category = history.counts().pop_first().unwrap().0;
    let list = HeroList { by: Criterion::Rate, no_flags: false };
    show("a hero list", 20, || history.heroes_by(category, list));
    my_games(&history);
    show("CSV", 3, || history::csv(history.games(), "Anonymous"));
}

/// All that the screen works out when it opens, or when a filter or the order changes.
fn my_games(history: &History) {
    for by in [Column::Date, Column::Pace] {
        show(&format!("all of My games, by {by:?}"), 20, || {
            let selection = history.select(Filter::default());
            let listing = selection.listing(Order { by, reversed: false }, None);
            let chart = selection.chart(ChartKind::Time, |_| None);
            (history.counts(), selection.figures(Date::constant(2027, 1, 15)), chart, listing)
        });
    }
}

/// Expert games a few minutes apart: a third won, a third lost and a third restarts.
fn many_summaries() -> History {
    let records = [false, true].map(|loses| game(Level::EXPERT, 0, loses));
    let [win, loss] = records.map(|record| Summary::new(GameId::of(&record), &record));
    let summary = |number: u32| {
        let ended_at = win.ended_at + SignedDuration::from_mins(7 * i64::from(number));
        let time_ms = 40_000 + number * 7919 % 30_000;
        let game = match number % 3 {
            0 => Summary { time_ms, ..win.clone() },
            1 => Summary { time_ms, bbbv_solved: win.bbbv / 2, ..loss.clone() },
            _ => Summary { time_ms: 900, bbbv_solved: 1, ..loss.clone() },
        };
        Summary { id: GameId::started_at(ended_at), ended_at, ..game }
    };
    History::new((0..100_000).map(summary), None)
}

/// EVF files, each with the path of a pointer that never rests.
fn import(least: u64) {
    let (source, mut written) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), 0);
    // Both stay until the end: a file system is slower to make files just after deleting many.
    let folders = [(); 2].map(|()| folder_of(std::iter::empty()));
    for (replays, folder) in [least, 10 * least].into_iter().zip(&folders) {
        for number in written..replays {
            let replay = Content::Replay(with_path(game(Level::EXPERT, number, false)));
            let file = source.path().join(format!("{number}.evf"));
            fs::write(file, formats::write(Format::Evf, &replay).unwrap()).unwrap();
        }
        written = replays;
        // Or each sync of the import would wait behind the gigabytes that were just written.
        let _ = Command::new("sync").status();
        let import =
            Import { paths: vec![source.path().into()], players: None, began_at: Timestamp::now() };
        println!("{replays} Expert replays");
        for (name, added) in [("importing", replays), ("importing again", 0)] {
            let before = cpu_seconds();
            show(name, 1, || {
                assert_eq!(launch(folder.path()).import(&import, |_| true).added as u64, added);
            });
            let [user, system] = [0, 1].map(|kind| cpu_seconds()[kind] - before[kind]);
            println!("    CPU: {user:.1} s in the program, {system:.1} s in the system");
        }
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        println!("  {}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
    }
}

/// The user's and the system's, of all threads. They are 0 on any system but Linux.
fn cpu_seconds() -> [f64; 2] {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    [13, 14].map(|field| {
        stat.split(' ').nth(field).and_then(|it| it.parse().ok()).unwrap_or(0.0) / 100.0
    })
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
