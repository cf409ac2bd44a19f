use minesweeper::app::gui::ui;
use slint::platform::{Key, PointerEventButton as Button, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, Model};

use crate::rig::{Rig, at_level};

const BOARD: [&str; 4] = ["*...", "....", "....", "*.**"];
const OFF_THE_BOARD: LogicalPosition = LogicalPosition::new(2.0, 60.0);

fn sunk_cells(rig: &Rig) -> usize {
    rig.app.window.global::<ui::Board>().get_cells().iter().filter(|cell| cell.pressed).count()
}

fn ready_to_chord() -> Rig {
    let rig = Rig::on_board(&BOARD);
    rig.open(2, 2);
    rig.flag(1, 1);
    rig
}

#[test]
fn a_click_opens_the_cell_and_the_clock_starts() {
    let rig = Rig::on_board(&BOARD);
    rig.wait(5000);
    rig.expect("Seconds: 0");
    rig.open(2, 2);
    assert_eq!([rig.state(2, 2), rig.state(1, 1)], ["1", "closed"]);
    rig.wait(2000);
    rig.expect("Seconds: 2");
}

#[test]
fn both_buttons_chord_in_all_four_orders() {
    let orders = [[Button::Left, Button::Right], [Button::Right, Button::Left]];
    for (down, up) in orders.into_iter().flat_map(|down| orders.map(|up| (down, up))) {
        let rig = ready_to_chord();
        let number = rig.cell(2, 2);
        down.into_iter().for_each(|button| rig.press(number, button));
        assert_eq!(sunk_cells(&rig), 7);
        rig.release(number, up[0]);
        rig.release(rig.cell(4, 2), up[1]);
        assert_eq!([rig.state(1, 3), rig.state(4, 2)], ["empty", "closed"], "{down:?} {up:?}");
        assert_eq!(sunk_cells(&rig), 0);
        rig.expect("Mines left: 3");
    }
}

#[test]
fn control_click_flags_and_shift_click_chords() {
    let rig = Rig::on_board(&BOARD);
    rig.open(2, 2);
    rig.holding(Key::Control, || rig.open(1, 1));
    assert_eq!(rig.state(1, 1), "flag");
    rig.holding(Key::Shift, || rig.open(3, 3));
    assert_eq!(rig.state(3, 3), "closed");
    rig.holding(Key::Shift, || rig.open(2, 2));
    assert_eq!(rig.state(3, 3), "2");
}

#[test]
fn a_release_that_never_arrives_leaves_no_button_held() {
    let rig = ready_to_chord();
    rig.press(rig.cell(2, 2), Button::Left);
    rig.press(rig.cell(2, 2), Button::Right);
    rig.release(OFF_THE_BOARD, Button::Left);
    rig.release(OFF_THE_BOARD, Button::Right);
    rig.open(4, 2);
    assert_eq!([rig.state(4, 2), rig.state(1, 2)], ["2", "closed"]);
}

#[test]
fn the_cell_that_looks_pressed_is_the_one_that_opens() {
    let rig = Rig::on_board(&BOARD);
    rig.press(rig.cell(1, 1), Button::Left);
    rig.move_to(rig.cell(1, 2));
    let cells = rig.app.window.global::<ui::Board>().get_cells();
    assert_eq!(cells.iter().position(|cell| cell.pressed), Some(1));
    assert_eq!(rig.app.window.global::<ui::Header>().get_face(), ui::FaceMood::Surprised);
    rig.release(rig.cell(1, 2), Button::Left);
    assert_eq!([rig.state(1, 1), rig.state(1, 2)], ["closed", "1"]);
}

#[test]
fn thirteen_flags_on_ten_mines_read_minus_three() {
    let rig = Rig::new();
    let cells = (1..=2).flat_map(|row| (1..=9).map(move |column| (row, column))).take(13);
    cells.clone().for_each(|(row, column)| rig.flag(row, column));
    rig.expect("Mines left: -3");
    cells.for_each(|(row, column)| rig.flag(row, column));
    rig.expect("Mines left: 10");
}

#[test]
fn a_loss_shows_every_mine_and_the_face_starts_afresh() {
    let rig = ready_to_chord();
    rig.flag(4, 2);
    rig.open(4, 1);
    let states = [(4, 1), (4, 2), (4, 3), (1, 1)].map(|(row, column)| rig.state(row, column));
    assert_eq!(states, ["exploded mine", "wrong flag", "mine", "flag"]);
    rig.click_at(crate::rig::middle(&rig.labelled("New game")[0]), Button::Left);
    assert_eq!(rig.state(9, 9), "closed");
}

#[test]
fn a_game_can_be_won_by_keyboard_alone() {
    let rig = Rig::on_board(&["*..", "...", "..."]);
    for key in [Key::UpArrow, Key::Space, Key::UpArrow, Key::Home] {
        rig.key(key);
    }
    rig.key("f");
    for key in [Key::DownArrow, Key::RightArrow, Key::Return] {
        rig.key(key);
    }
    rig.expect("You win");
}

#[test]
fn a_pause_and_a_dialog_hide_the_board_and_stop_the_clock() {
    let rig = ready_to_chord();
    for (hide, show) in [('p', 'p'), (Key::F6.into(), Key::Escape.into())] {
        rig.key(hide);
        rig.wait(60_000);
        assert_eq!(rig.state(2, 2), "closed");
        rig.key(show);
        assert_eq!(rig.state(2, 2), "1");
        rig.expect("Seconds: 0");
    }
}

#[test]
fn a_restart_finds_the_game_paused() {
    let rig = ready_to_chord();
    rig.wait(7000);
    let rig = rig.restart();
    rig.expect("Paused");
    rig.expect("Seconds: 7");
    rig.click("Go on");
    assert_eq!([rig.state(1, 1), rig.state(2, 2)], ["flag", "1"]);
}

#[test]
fn expert_opens_with_the_whole_board_and_the_clock_in_view() {
    let rig = Rig::new();
    rig.control("3");
    let window = rig.app.window.window().size().to_logical(1.0);
    for element in [rig.cell_element(16, 30).unwrap(), rig.labelled("Seconds: 0").remove(0)] {
        let (corner, size) = (element.absolute_position(), element.size());
        assert!(corner.x + size.width <= window.width && corner.y + size.height <= window.height);
    }
}

#[test]
fn the_largest_board_scrolls_and_the_view_follows_the_cursor() {
    let rig = Rig::with(at_level("255x255/9000"));
    rig.app.window.window().set_size(LogicalSize::new(400.0, 520.0));
    rig.wait(1);
    assert!(rig.app.window.global::<ui::Board>().get_cells().row_count() < 400);
    rig.key(Key::End);
    rig.key(Key::End);
    rig.key("f");
    assert_eq!(rig.state(128, 255), "flag");
    let position = rig.cell(128, 255);
    rig.event(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -1e5 });
    rig.flag(255, 255);
    assert_eq!(rig.state(255, 255), "flag");
}

#[test]
fn a_release_beyond_the_view_opens_no_hidden_cell() {
    let rig = Rig::with(at_level("100x100/10"));
    rig.app.window.window().set_size(LogicalSize::new(400.0, 520.0));
    rig.wait(1);
    rig.press(LogicalPosition::new(200.0, 200.0), Button::Left);
    rig.release(LogicalPosition::new(200.0, 480.0), Button::Left);
    assert!(rig.app.read(|scene| scene.board.status == minesweeper::game::Status::Ready));
}

#[test]
fn zoom_changes_the_cells_and_is_remembered() {
    let rig = Rig::new();
    let side = |rig: &Rig| rig.cell_element(1, 1).unwrap().size().width;
    let fitted = side(&rig);
    rig.control("+");
    rig.holding(Key::Control, || {
        let position = rig.cell(1, 1);
        rig.event(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: 60.0 });
    });
    let rig = rig.restart();
    assert_eq!(side(&rig), fitted + 16.0);
    rig.control("0");
    rig.app.window.window().set_size(LogicalSize::new(400.0, 478.0));
    rig.wait(1);
    assert_eq!(side(&rig), 34.0);
}

#[test]
fn animations_hold_back_no_input_and_clear_themselves_away() {
    let rig = Rig::on_board(&["*..", "...", "..."]);
    let effects = rig.app.window.global::<ui::Animations>();
    rig.open(3, 3);
    assert_eq!((effects.get_bursts().row_count(), rig.state(1, 1).as_str()), (1, "flag"));
    rig.wait(2700);
    let layers = [effects.get_ripples(), effects.get_flares(), effects.get_bursts()];
    assert_eq!(layers.map(|layer| layer.row_count()), [0; 3]);
}

#[test]
fn a_zoom_does_not_cut_off_the_next_level() {
    let rig = Rig::new();
    rig.control("+");
    rig.control("3");
    assert!(rig.cell_element(16, 30).is_some());
    rig.control("1");
    assert_eq!(rig.cell_element(1, 1).unwrap().size().width, 48.0, "and comes back where it fits");
}

#[test]
fn the_chosen_window_size_returns_after_a_replay_of_another_board() {
    let rig = Rig::with(at_level("5x4/17"));
    rig.open(1, 1);
    rig.control("1");
    rig.app.window.window().set_size(LogicalSize::new(450.0, 530.0));
    rig.wait(1);
    rig.wait(1000);
    for key in [Key::F8, Key::Return, Key::Escape] {
        rig.key(key);
        rig.wait(1000);
    }
    assert_eq!(rig.app.window.window().size().to_logical(1.0), LogicalSize::new(450.0, 530.0));
}

#[test]
fn a_frame_shows_a_crossed_flag_in_place_of_its_risk() {
    let rig = Rig::new();
    let picture = |state, odds| {
        let cell = ui::CellModel { state, odds, ..Default::default() };
        let mark = ui::MarkedCell { cell, sign: ui::SignKind::Frame, ..Default::default() };
        let image = rig.app.window.global::<ui::Art>().invoke_mark(Default::default(), 32, mark);
        image.to_rgba8().unwrap().as_bytes().to_vec()
    };
    let (closed, crossed) = (ui::CellState::Closed, ui::CellState::WrongFlag);
    assert_ne!(picture(closed, 10), picture(closed, 50));
    assert_eq!(picture(crossed, 10), picture(crossed, 50));
    assert_ne!(picture(crossed, 10), picture(closed, 10));
}
