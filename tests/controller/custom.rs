//! The custom-level and settings dialogs.

use minesweeper::board::Level;
use minesweeper::controller::FieldError::{Empty, NotANumber, TooLarge, TooSmall};
use minesweeper::controller::{CustomForm, Dialog, DialogCommand, Play, Screen};
use minesweeper::store::Theme;

use crate::rig::Rig;

fn form(fields: [&str; 4]) -> CustomForm {
    let [rows, columns, mines, time_limit] = fields.map(str::to_owned);
    CustomForm { rows, columns, mines, time_limit }
}

#[test]
fn a_side_is_read_as_typed_and_never_clamped() {
    let cases = [
        ("2", Ok(2)),
        ("255", Ok(255)),
        (" 20 ", Ok(20)),
        ("２０\u{3000}", Ok(20)),
        ("+020", Ok(20)),
        ("1", Err(TooSmall)),
        ("－５", Err(TooSmall)),
        ("256", Err(TooLarge)),
        ("99999999999999999999999", Err(TooLarge)),
        (" ", Err(Empty)),
        ("-", Err(NotANumber)),
        ("2.5", Err(NotANumber)),
        ("二十", Err(NotANumber)),
    ];
    for (typed, read) in cases {
        let check = form([typed, typed, "1", ""]).check();
        assert_eq!((check.rows, check.columns), (read, read), "{typed:?}");
        assert_eq!(check.accepted().is_some(), read.is_ok());
    }
}

#[test]
fn mines_leave_one_cell_and_a_time_limit_has_four_digits() {
    let mines = |typed| form(["3", "4", typed, ""]).check().mines;
    assert_eq!(["0", "1", "11", "12"].map(mines), [Err(TooSmall), Ok(1), Ok(11), Err(TooLarge)]);
    assert!(form(["255", "255", "65024", ""]).check().accepted().is_some());
    let limit = |typed| form(["3", "4", "1", typed]).check().time_limit_s;
    assert_eq!(["", "1", "9999"].map(limit), [Ok(None), Ok(Some(1)), Ok(Some(9999))]);
    assert_eq!(["0", "65537"].map(limit), [Err(TooSmall), Err(TooLarge)]);
}

#[test]
fn the_dialog_refuses_bad_input_and_remembers_good() {
    let mut rig = Rig::new();
    rig.play(Play::Show(Screen::Custom));
    rig.answer(DialogCommand::EditCustom(form(["5", "7", "35", "60"])));
    rig.answer(DialogCommand::Accept);
    rig.play(Play::SetLevel(Level::EXPERT));
    assert!(rig.app.dialog().is_some() && rig.app.board().level() == Level::BEGINNER);

    let good = form(["5", "7", "6", "60"]);
    rig.answer(DialogCommand::EditCustom(good.clone()));
    rig.answer(DialogCommand::Accept);
    let mut rig = rig.restarted();
    assert_eq!(rig.app.board().level().to_string(), "7x5/6");
    assert_eq!(rig.app.time_limit_s(), Some(60));

    rig.plays([Play::SetLevel(Level::EXPERT), Play::Show(Screen::Custom)]);
    assert_eq!(rig.app.time_limit_s(), None);
    assert_eq!(rig.app.dialog(), Some(&Dialog::Custom(good)));
}

#[test]
fn cancelling_the_settings_undoes_them_on_disk_too() {
    let closings = [(DialogCommand::Cancel, Theme::System), (DialogCommand::Accept, Theme::Dark)];
    for (closing, theme) in closings {
        let mut rig = Rig::new();
        rig.play(Play::Show(Screen::Settings));
        rig.set(|settings| settings.theme = Theme::Dark);
        rig.answer(closing);
        assert_eq!(rig.crashed().app.settings().theme, theme);
    }
}
