//! What a long history costs: 10,000 stored Expert games beside ten and none.

mod support;

use std::fs;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use minesweeper::board::{Level, Pos};
use minesweeper::controller::{
    Answer, Command, Controller, DialogCommand, Effect, Now, Play, Screen, Start, Storage,
};
use minesweeper::game::gesture::Button;
use minesweeper::game::{Action, Game, Mark};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::history::GameId;
use minesweeper::record::{Move, Point, PointerEvent, PointerKind, Record};
use minesweeper::store::{Access, Store};
use minesweeper::worker::Worker;
use support::Timings;

const START: Pos = Pos::new(3, 3);
const MOVE_MS: u32 = 400;
/// As often as the game samples a pointer that never rests.
const PATH_STEP_MS: u32 = 20;
/// One whole period of thinning, so that the mean includes it.
const FINISHED_GAMES: u64 = 200;

fn main() {
    let folders = [0, 10, 10_000].map(|games| {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fill(folder.path(), games);
        (games, folder)
    });
    let mut launches = [(); 3].map(|()| Timings::default());
    for _ in 0..200 {
        for ((_, folder), timings) in folders.iter().zip(&mut launches) {
            timings.time(|| launch(folder.path()));
        }
    }
    for ((games, folder), launches) in folders.iter().zip(launches) {
        let (bytes, blocks) = size(folder.path());
        println!("{games} games: {:.1} MB, {:.1} MB in 4 KiB blocks", bytes / 1e6, blocks / 1e6);
        println!("  launch: {launches}");
        browse(folder.path());
    }
    finish_games(&folders[1..]);
    seek(Level::EXPERT);
    seek("255x255/13400".parse().unwrap());
}

/// A won game of a player who flags and chords, working outwards from the open area.
fn won_game(level: Level, number: u64) -> Record {
    let layout = generate::random(level, START, FirstClick::Opening, Seed::new(4).nth(number));
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    let mut play = |action| {
        if game.apply(action) {
            record.moves.push(Move { time_ms: record.moves.len() as u32 * MOVE_MS, action });
        }
    };
    let mut cells: Vec<Pos> = level.size().positions().collect();
    cells.sort_by_key(|at| at.distance(START));
    for at in cells {
        if layout.is_mine(at) {
            play(Action::Mark(at, Mark::Flag));
        } else {
            play(Action::Open(at));
            play(Action::Chord(at));
        }
    }
    record.time_ms = record.moves.last().unwrap().time_ms;
    record.started_at = Some(at_minute(number * 5).wall);
    record.ended_at = Some(at_minute(number * 5 + 4).wall);
    record.player = "Anonymous".to_owned();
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

fn at_minute(minute: u64) -> Now {
    let wall = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(30_000_000 + minute as i64);
    Now { ms: 0, wall }
}

/// Every game is stored with its path, and thinned out as in play.
fn fill(folder: &Path, games: u64) {
    let (mut store, _) = launch(folder);
    (0..games).for_each(|number| store.add_game(&with_path(won_game(Level::EXPERT, number))));
    store.save_current(&all_but_the_last_move(games).0);
    assert_eq!(store.take_problems(), []);
}

fn all_but_the_last_move(number: u64) -> (Record, Pos) {
    let mut record = with_path(won_game(Level::EXPERT, number));
    let last = record.moves.pop().unwrap();
    record.ended_at = None;
    (record, last.action.cell().unwrap())
}

/// All that the game reads before its window shows.
fn launch(folder: &Path) -> (Store, Controller) {
    let mut store = Store::new(Some(folder.to_owned()), Access::ReadWrite);
    let (settings, saved_game) = (store.load_settings(), store.resume());
    let start = Start { settings, saved_game, level: None, seeds: Seed::new(1), chosen_seed: None };
    (store, Controller::new(start, Now::default()))
}

fn browse(folder: &Path) {
    let (mut store, mut app) = launch(folder);
    let [mut loads, mut heroes, mut statistics] = [(); 3].map(|()| Timings::default());
    for _ in 0..20 {
        let history = loads.time(|| store.load_history());
        app.handle(Command::Answer(Answer::History(history)), Now::default());
        for (screen, timings) in
            [(Screen::Heroes, &mut heroes), (Screen::Statistics, &mut statistics)]
        {
            timings.time(|| {
                app.handle(Command::Play(Play::Show(screen)), Now::default());
                let news = Answer::News { games: store.news(), heroes_since: store.heroes_since() };
                app.handle(Command::Answer(news), Now::default());
                let (history, category) = (app.history(), app.category());
                match screen {
                    Screen::Heroes => history.hero_lists().len() + history.heroes(category).len(),
                    _ => history.categories().len() + history.statistics(category).played,
                }
            });
            app.handle(Command::Dialog(DialogCommand::Cancel), Now::default());
        }
    }
    println!("  loading the history: {loads}\n  hero list: {heroes}\n  statistics: {statistics}");
}

/// Times the winning click and then its storage, in each folder by turns.
fn finish_games(folders: &[(u64, tempfile::TempDir)]) {
    let mut runs: Vec<_> = (folders.iter())
        .map(|(games, folder)| {
            let (mut store, app) = launch(folder.path());
            let history = store.load_history();
            store.tidy();
            let timings = [(); 2].map(|()| Timings::default());
            (games, history, app.settings().clone(), Worker::start(store, || {}), timings)
        })
        .collect();
    for number in 20_000..20_000 + FINISHED_GAMES {
        for (_, history, settings, worker, [clicks, storing]) in &mut runs {
            let ((record, last), now) = (all_but_the_last_move(number), at_minute(number * 5 + 4));
            let (id, settings, seeds) = (GameId::of(&record), settings.clone(), Seed::new(1));
            let start =
                Start { settings, saved_game: Some(record), level: None, seeds, chosen_seed: None };
            let mut app = Controller::new(start, now);
            app.handle(Command::Answer(Answer::History(history.clone())), now);
            app.handle(Command::OnScreen(true), now);
            app.handle(Command::Play(Play::TogglePause), now);
            let effects = clicks.time(|| {
                let effects = app.handle(Command::Play(Play::Activate(last)), now);
                (effects, app.history().heroes(app.category()).len())
            });
            assert!(app.history().get(&id).is_some_and(|game| game.is_ranked_win()));
            storing.time(|| {
                storage(effects.0).for_each(|task| worker.store(task));
                worker.finish();
                worker.answers()
            });
        }
    }
    for (games, .., [clicks, storing]) in runs {
        println!("finishing after {games} games\n  the click: {clicks}\n  storage: {storing}");
    }
}

fn storage(effects: Vec<Effect>) -> impl Iterator<Item = Storage> {
    effects
        .into_iter()
        .filter_map(|it| if let Effect::Storage(task) = it { Some(task) } else { None })
}

/// Jumps all over a replay, and works out what the window then draws.
fn seek(level: Level) {
    let folder = tempfile::tempdir().unwrap();
    let ((_, mut app), mut record) = (launch(folder.path()), with_path(won_game(level, 0)));
    // The game keeps no more of a path than this.
    record.pointer.truncate(40_000);
    let (moves, mut timings) = (record.moves.len(), Timings::default());
    app.handle(Command::Answer(Answer::Game(record)), Now::default());
    for jump in 0..500 {
        timings.time(|| {
            let share = (jump * 617 % 1000) as f32 / 1000.0;
            app.handle(Command::Play(Play::Seek(share)), Now::default());
            app.board().pointer
        });
    }
    println!("a seek in {level}, {moves} moves: {timings}");
}

/// The bytes in all files, as they are and rounded up to whole blocks.
fn size(path: &Path) -> (f64, f64) {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| size(&entry.unwrap().path()))
            .fold((0.0, 0.0), |sum, size| (sum.0 + size.0, sum.1 + size.1)),
        Err(_) => {
            let bytes = fs::metadata(path).unwrap().len();
            (bytes as f64, bytes.next_multiple_of(4096) as f64)
        }
    }
}
