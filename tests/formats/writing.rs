//! The EVF that this program writes, as ms_toollib and this program play it.

use minesweeper::board::Pos;
use minesweeper::formats::{self, Content, Format, FormatErrorKind};
use minesweeper::game::{Action, Cell, Game, Mark, Status};
use minesweeper::metrics;
use minesweeper::record::{Clicks, Move, Point, PointerEvent, PointerKind, Record};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{EvfVideo, GameBoardState, MinesweeperBoard};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::samples::{BOARD, Sample};
use crate::support::{chord, clear, flag, open, question, record_from};
use crate::{clicks, random_layout, replay};

fn evf(record: &Record) -> Vec<u8> {
    formats::write(Format::Evf, &Content::Replay(record.clone())).unwrap()
}

/// Checks the result, the time and the 3BV in both readers, and gives the clicks that both count.
#[track_caller]
pub fn assert_plays_the_same(record: &Record) -> Clicks {
    let (file, game) = (evf(record), record.game());
    let exploded = game.cells().values().contains(&Cell::Exploded);

    let mut video = EvfVideo::new(file.clone(), "game.evf");
    video.parse().unwrap();
    video.data.analyse();
    let theirs = &video.data;
    assert_eq!(theirs.is_completed, game.status() == Status::Won, "{record:?}");
    assert_eq!(theirs.get_rtime_ms(), Ok(record.time_ms));
    assert_eq!(theirs.static_params.bbbv as u32, metrics::bbbv(&record.layout));
    assert_eq!(theirs.player_identifier, record.player);

    let mut board = MinesweeperBoard::<Vec<Vec<i32>>>::new(theirs.board.clone());
    for state in &theirs.video_action_state_recorder {
        let Some(ms_toollib::Event::Mouse(event)) = &state.event else { panic!("no mouse event") };
        board.step(&event.mouse, (usize::from(event.y / 16), usize::from(event.x / 16))).unwrap();
    }
    assert_eq!(board.game_board_state == GameBoardState::Loss, exploded, "{record:?}");
    let open_cells = board.game_board.concat().into_iter().map(|n| (n <= 8).then_some(n as u8));
    assert_eq!(open_cells.collect::<Vec<_>>(), game.clues().numbers().values(), "{record:?}");

    let ours = replay(file);
    assert_eq!((ours.game().clues(), ours.time_ms), (game.clues(), record.time_ms), "{record:?}");
    assert_eq!(ours.clicks(), clicks(board.left as u32, board.right as u32, board.double as u32));
    ours.clicks()
}

#[test]
fn question_marks_and_wasted_clicks_keep_their_counts() {
    let marks = [flag(0, 1), question(0, 1), clear(0, 1), flag(0, 1), question(0, 1)];
    let wasted = [open(3, 0), chord(1, 1), flag(3, 0), chord(0, 0)];
    let rest = [flag(3, 3), open(3, 3), chord(2, 2), chord(2, 3), open(0, 1)];
    let record = record_from(&BOARD, &[&[open(3, 0)][..], &marks, &wasted, &rest].concat());
    assert_eq!(record.game().status(), Status::Won);
    assert_eq!(assert_plays_the_same(&record), record.clicks());
}

#[test]
fn a_wasted_click_before_the_start_does_not_swallow_the_next_flag() {
    let before = [flag(0, 0), open(0, 0), chord(1, 1), flag(3, 3), question(0, 0), clear(0, 0)];
    let play = [open(3, 0), chord(2, 2), chord(2, 3), open(0, 1)];
    let record = record_from(&BOARD, &[&before[..], &play].concat());
    assert_eq!(record.game().status(), Status::Won);
    assert_plays_the_same(&record);
}

#[test]
fn a_win_by_flags_opens_the_remaining_cells() {
    let flags = [open(3, 0), flag(0, 0), flag(0, 2), flag(3, 3), Action::WinByFlags];
    assert_eq!(assert_plays_the_same(&record_from(&BOARD, &flags)).right, 3);
}

#[test]
fn a_game_out_of_time_keeps_its_time_and_blames_no_click() {
    let record = record_from(&BOARD, &[open(3, 0), flag(0, 0), Action::TimeOut]);
    assert_eq!(assert_plays_the_same(&record), clicks(1, 1, 0));
}

#[test]
fn an_imported_game_keeps_its_path_and_its_clicks_beside_the_board() {
    let mut sample = Sample::default();
    let misses = ["lc", "lr", "rc", "rr"].map(|name| (3000, name, -2, 1));
    sample.events.splice(11..11, misses);
    let record = replay(sample.avf(52));
    assert_eq!(assert_plays_the_same(&record), clicks(3, 2, 2));
    let again = replay(evf(&record));
    assert_eq!(again.moves, record.moves);
    assert!(again.pointer.iter().any(|event| event.at == Point::centre_of(Pos::new(1, 2))));
}

/// Mostly sound moves, so that many games are won, and a pointer that has nothing to do with them.
fn random_game(rng: &mut ChaCha8Rng) -> Record {
    let mut record = Record::new(random_layout(rng, 7));
    let mut game = Game::new(record.layout.clone());
    let cells: Vec<Pos> = record.layout.size().positions().collect();
    for _ in 0..rng.random_range(0..200) {
        if game.status() == Status::Playing {
            record.time_ms += rng.random_range(0..3) * 400;
        }
        let at = cells[rng.random_range(0..cells.len())];
        let action = match (rng.random_range(0..100), game.cells()[at]) {
            (0, _) => Action::TimeOut,
            (1..10, _) => Action::WinByFlags,
            (10..25, _) => Action::Chord(at),
            (25..35, Cell::Closed(mark)) => Action::Mark(at, mark.next(true)),
            (38.., _) if record.layout.is_mine(at) => Action::Mark(at, Mark::Flag),
            (70.., Cell::Closed(Mark::Flag)) => Action::Mark(at, Mark::Blank),
            _ => Action::Open(at),
        };
        game.apply(action);
        record.moves.push(Move { time_ms: record.time_ms, action });
        if rng.random() {
            let at = Point { x: rng.random_range(-20..130), y: rng.random_range(-20..130) };
            record.pointer.push(PointerEvent {
                time_ms: record.time_ms,
                kind: PointerKind::Move,
                at,
            });
        }
        if game.status().is_over() {
            break;
        }
    }
    record
}

#[test]
fn random_games_play_the_same() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let mut results = Vec::new();
    for _ in 0..300 {
        let record = random_game(&mut rng);
        assert_plays_the_same(&record);
        results.push(record.game().status());
    }
    for status in [Status::Playing, Status::Won, Status::Lost] {
        assert!(results.iter().filter(|&&result| result == status).count() >= 20, "{status:?}");
    }
}

#[test]
fn the_header_names_this_program_and_claims_no_ranking() {
    let mut record = replay(Sample::default().evf(3));
    record.player = "无名\0侠".into();
    let file = evf(&record);
    assert_eq!(file[..2], [3, 0x80]);
    assert!(file[15..].starts_with(b"minesweeper-rs "));
    let again = replay(file);
    assert_eq!((again.player.as_str(), again.started_at), ("无名侠", record.started_at));
}

#[test]
fn what_does_not_fit_a_format_is_refused() {
    let mut record = record_from(&BOARD, &[open(3, 0)]);
    record.time_ms = 1 << 24;
    let (board, long) = (Content::Board(record.layout.clone()), Content::Replay(record));
    let cases = [
        (Format::Evf, &long),
        (Format::Avf, &long),
        (Format::Evf, &board),
        (Format::Msreplay, &board),
    ];
    for (format, content) in cases {
        assert_eq!(
            formats::write(format, content).unwrap_err().kind(),
            FormatErrorKind::Unwritable
        );
    }
}
