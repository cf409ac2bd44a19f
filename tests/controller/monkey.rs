//! Long random sequences of every command.

use std::collections::BTreeSet;

use jiff::ToSpan;
use minesweeper::app::controller::{
    Command, CustomForm, DialogCommand, FilePurpose, GamesCommand, Input, Panel, PuzzlePhase,
    Screen, Stride, TrainingChoice, TrainingView,
};
use minesweeper::app::history::History;
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::game::{Cell, Mark, Status};
use minesweeper::record::{Rules, stored};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::rig::{ENTER, H, RACE, Rig};

const LEVELS: [&str; 6] = ["6x5/5", "6x5/5", "8x8/10", "2x2/1", "3x3/8", "9x3/4"];
const FILES: [&str; 5] = ["a.msreplay", "a.evf", "a.txt", "a.mbf", "data/current.msreplay"];

fn pick<T: Clone>(rng: &mut ChaCha8Rng, items: &[T]) -> T {
    items.choose(rng).unwrap().clone()
}

fn random_play(rng: &mut ChaCha8Rng, rig: &Rig, at: Pos) -> Input {
    use {Input::*, Screen::*, Stride::*};
    let (open, save) = (File(FilePurpose::Open), File(FilePurpose::Save));
    let screens =
        [Custom, Heroes, MyGames, Settings, HowToPlay, Terms, About, BoardOptions, Screen::Daily];
    let theme = pick(rng, &Theme::ALL);
    let choices = [
        TrainingChoice::Overview,
        TrainingChoice::Advised,
        TrainingChoice::Lesson(theme),
        TrainingChoice::Puzzles(None),
        TrainingChoice::Puzzles(Some(theme)),
        TrainingChoice::Mistakes,
        TrainingChoice::Rush,
    ];
    match rng.random_range(0..35) {
        _ if rig.training().is_some() && rng.random() => pick(rng, &[GoOn, GoOn, ShowWhy, Lesson]),
        32 => pick(rng, &[Copy, Copy, RACE, RACE, Confirm, Confirm]),
        33 => Paste(pick(rng, &[&rig.clipboard, &rig.clipboard, "1..\n...", "9x9:m00"]).to_owned()),
        34 => edit(rng),
        30 => Train(pick(rng, &choices)),
        31 => pick(rng, &[Lesson, Practise, Practise, Skip, Leave]),
        0 => SetLevel(pick(rng, &LEVELS).parse().unwrap()),
        1 => pick(rng, &[NewGame, SameBoard, ToggleNoGuess]),
        2 => OpenFile(rig.path(pick(rng, &FILES))),
        3..5 => Show(pick(rng, &screens)),
        5 => Show(pick(rng, &[open, save, save, Heroes, Details, Details])),
        6..8 => MoveCursor(pick(rng, &[Up, Down, Left, Right, Home, End, PageUp, PageDown])),
        8 => Seek(rng.random_range(-0.2..1.2)),
        9..14 => pick(rng, &[PointerLost, ENTER, MarkAtCursor, Activate(at), TogglePause]),
        14..21 => pick(rng, &[H, H, FollowHint, ToggleOdds, ToggleSolver, CycleSpeed]),
        21..27 => pick(rng, &[ShowWhy, TakeBack, Watch, NextMistake, Dismiss, Dismiss]),
        _ => pick(rng, &[DealAgain, DealOrdinary, Dismiss, PageBack, WhyMines, PreviousMistake]),
    }
}

fn random_answer(rng: &mut ChaCha8Rng, rig: &Rig) -> DialogCommand {
    use DialogCommand::*;
    let mut number = || pick(rng, &["3", "4", "４", "2", "0", ""]).to_owned();
    let form =
        CustomForm { rows: number(), columns: number(), mines: number(), time_limit: number() };
    let mut answers = vec![Cancel, Accept, Accept, AskReset, Reset, EditCustom(form)];
    answers.extend([Look(rng.random_range(0..4)), Practise(rng.random_range(0..4))]);
    answers.extend([NewGame, EditPath]);
    let row = GamesCommand::Select(rng.random_range(0..4));
    answers.extend(
        [GamesCommand::AskDelete, GamesCommand::Delete, GamesCommand::Open, row].map(Games),
    );
    answers.push(MoveInCalendar(rng.random_range(-40..5).days()));
    answers.push(EditName("雷".repeat(rng.random_range(0..40))));
    answers.push(UsePath(rig.path(pick(rng, &FILES[..4]))));
    if let Some(game) = rig.history().games().choose(rng) {
        answers.extend([Choose(game.category()), Rename(game.id.clone()), Watch(game.id.clone())]);
    }
    pick(rng, &answers)
}

fn do_something(rng: &mut ChaCha8Rng, rig: &mut Rig) {
    let size = rig.board().level().size();
    let at = Pos::new(rng.random_range(0..=size.rows()), rng.random_range(0..=size.columns()));
    match rng.random_range(0..100) {
        0..70 if rig.dialog().is_some() => rig.answer(random_answer(rng, rig)),
        0..30 => {
            let script = pick(rng, &["Ll", "Ll", "Rr", "Mm", "L", "R", "l", "r", ">", "C", "S"]);
            rig.mouse(script, at.row, at.column);
        }
        30..80 => rig.play(random_play(rng, rig, at)),
        80..88 => rig.wait(rng.random_range(0..1500)),
        88..94 => rig.send(Command::OnScreen(rng.random_ratio(9, 10))),
        94..97 => rig.holds_answers = rng.random_ratio(1, 4),
        _ => rig.set(|settings| {
            (settings.question_marks, settings.click_chords) = rng.random();
            (settings.counters, settings.keys_follow_pointer) = rng.random();
            settings.rules = pick(rng, &Rules::ALL);
            settings.win_by_flags = rng.random_ratio(1, 6);
            settings.time_limit_s = rng.random_ratio(1, 4).then_some(2);
        }),
    }
}

fn assert_consistent(rig: &Rig) {
    let (app, view) = (&rig.app, rig.board());
    let size = view.level().size();
    assert!(
        view.cursor
            .iter()
            .chain(view.marks.signs.iter().map(|it| &it.0))
            .all(|&at| size.contains(at))
    );
    assert!(view.odds.and_then(|odds| odds.safest).is_none_or(|at| size.contains(at)));
    if !view.hidden {
        let is_flag =
            |&at: &Pos| matches!(view.cell(at), Cell::Closed(Mark::Flag) | Cell::WrongFlag);
        let flags = size.positions().filter(is_flag).count();
        assert_eq!(view.mines_left(), view.level().mines() as i32 - flags as i32);
    }
    let Some(standing) = app.scene().standing else { return };
    let is_helped = view.odds.is_some()
        || matches!(
            rig.panel(),
            Panel::Where(_) | Panel::Why(..) | Panel::Solving { next: Some(_), .. }
        );
    if rig.status() == Status::Playing {
        assert!(!is_helped || standing.unranked.is_some());
        // A dialog has wakeups of its own, such as the calendar's at midnight.
        let ticks = app.next_wakeup().is_some() && rig.dialog().is_none();
        assert_eq!(view.hidden, !ticks, "seen exactly while the clock runs");
        assert!(view.hidden || rig.dialog().is_none() && !standing.is_paused);
        let saved = rig.saved.as_ref().unwrap();
        assert!(view.hidden || saved.game().cells().iter().all(|(at, &it)| view.cell(at) == it));
        assert!(rig.clock_ms() - saved.time_ms <= 1000);
    }
}

/// The lists that are kept up to date, against sorting all games.
fn assert_heroes_are_the_best(history: &History) {
    for category in history.counts().into_keys() {
        let mut wins = history
            .games()
            .filter(|it| it.category() == category && it.is_ranked_win())
            .collect::<Vec<_>>();
        wins.retain(|game| Some(game.ended_at) > history.heroes_since());
        wins.sort_by_key(|game| game.time_ms);
        wins.truncate(10);
        assert_eq!(history.heroes(category), wins);
    }
}

fn assert_survives_a_restart(mut rig: Rig) -> Rig {
    rig.holds_answers = false;
    rig.send(Command::Tick);
    while rig.app.scene().standing.is_none() {
        rig.answer(DialogCommand::Cancel);
        rig.play(Input::Dismiss);
    }
    let (status, saved, clock_ms) = (rig.status(), rig.saved.clone(), rig.clock_ms());
    let results = |rig: &Rig| -> Vec<_> {
        rig.history().games().map(|it| (it.id.clone(), it.player.clone(), it.outcome)).collect()
    };
    let before = results(&rig);
    let mut rig = rig.restarted();
    assert_eq!(results(&rig), before);
    assert_eq!(rig.status() == Status::Playing, status == Status::Playing);
    if status == Status::Playing {
        rig.play(Input::TogglePause);
        let json = |record: &Option<_>| stored::to_json(record.as_ref().unwrap());
        // A wasted click or a pointer move is saved with the next second.
        let (old, new) = (saved.as_ref().unwrap(), rig.saved.as_ref().unwrap());
        assert!(new.moves.starts_with(&old.moves) && new.pointer.starts_with(&old.pointer));
        assert_eq!((new.game().cells(), new.time_ms), (old.game().cells(), clock_ms));
        assert_eq!((new.unranked, new.started_at), (old.unranked, old.started_at));
        assert_eq!(stored::from_json(&json(&rig.saved)).ok(), rig.saved);
    }
    rig
}

#[test]
fn no_sequence_of_commands_breaks_anything() {
    let runs: u64 = std::env::var("MONKEY_RUNS").map_or(6, |runs| runs.parse().unwrap());
    let run = |seed| {
        println!("seed {seed}");
        let mut panels = BTreeSet::new();
        let (mut rng, mut rig) = (ChaCha8Rng::seed_from_u64(seed), Rig::new());
        rig.play(Input::SetLevel(LEVELS[0].parse().unwrap()));
        for step in 1..=1500 {
            do_something(&mut rng, &mut rig);
            assert_consistent(&rig);
            panels.insert(rig.training().map_or_else(|| panel_name(&rig.panel()), training_name));
            if step % 150 == 0 {
                assert_heroes_are_the_best(rig.history());
                rig = assert_survives_a_restart(rig);
            }
        }
        panels
    };
    let panels: BTreeSet<_> = (0..runs).into_par_iter().flat_map_iter(run).collect();
    for name in [
        "over", "replay", "solving", "hint", "confirm", "failed", "lesson", "miss", "solution",
        "mistake", "analysis",
    ] {
        assert!(panels.contains(name), "never reached: {name}");
    }
}

fn panel_name(panel: &Panel) -> &'static str {
    match panel {
        Panel::Over { .. } => "over",
        Panel::Replay(_) => "replay",
        Panel::Solving { .. } => "solving",
        Panel::Why(..) => "hint",
        Panel::Confirm(_) => "confirm",
        Panel::DealFailed(_) => "failed",
        Panel::Analysis => "analysis",
        _ => "other",
    }
}

fn training_name(view: TrainingView) -> &'static str {
    let session = if let TrainingView::Series(series) = view { series.session } else { None };
    match (view, session.map(|it| (it.phase(), it.played_move()))) {
        (TrainingView::Lesson(..), _) => "lesson",
        (_, Some((_, Some(_)))) => "mistake",
        (_, Some((PuzzlePhase::Refuted { .. }, _))) => "miss",
        (_, Some((PuzzlePhase::Walking(_), _))) => "solution",
        _ => "other",
    }
}

pub fn edit(rng: &mut ChaCha8Rng) -> Input {
    use minesweeper::app::controller::{BoardEdge, CellEntry, Edit};
    let typed = pick(rng, &["", "1", "2", "5", "99", "x", "300"]).to_owned();
    let entry = pick(
        rng,
        &[
            CellEntry::Closed,
            CellEntry::Flag,
            CellEntry::Number(0),
            CellEntry::Number(1),
            CellEntry::Number(2),
        ],
    );
    let edge = pick(rng, &[BoardEdge::Top, BoardEdge::Bottom, BoardEdge::Left, BoardEdge::Right]);
    Input::Edit(match rng.random_range(0..14) {
        0 => return Input::Analyse,
        1 => Edit::ShowTools(rng.random_bool(0.8)),
        2 => Edit::Rows(typed),
        3 => Edit::Columns(typed),
        4 => Edit::Total(typed),
        5 => Edit::ToggleEdge(edge),
        6 => Edit::OpenCutEdges,
        7 => Edit::CheckDoubt,
        8 => Edit::Undo,
        9 => Edit::Pick(entry),
        _ => Edit::Type(entry),
    })
}
