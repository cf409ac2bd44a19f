//! The custom-level and settings dialogs.

use minesweeper::app::controller::FieldError::{Empty, NotANumber, TooLarge, TooSmall};
use minesweeper::app::controller::{Command, CustomForm, Dialog, DialogCommand, Input, Screen};
use minesweeper::app::store::{Appearance, Language};
use minesweeper::board::Level;
use minesweeper::generate::graded::Grade;
use minesweeper::record::Rules;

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
    rig.play(Input::Show(Screen::Custom));
    rig.answer(DialogCommand::EditCustom(form(["5", "7", "35", "60"])));
    rig.answer(DialogCommand::Accept);
    rig.play(Input::SetLevel(Level::EXPERT));
    assert!(rig.dialog().is_some() && rig.board().level() == Level::BEGINNER);

    let good = form(["5", "7", "6", "60"]);
    rig.answer(DialogCommand::EditCustom(good.clone()));
    rig.answer(DialogCommand::Accept);
    let mut rig = rig.restarted();
    assert_eq!(rig.board().level().to_string(), "7x5/6");
    assert_eq!(rig.time_limit_s(), Some(60));

    rig.play(Input::Show(Screen::Custom));
    assert_eq!(rig.dialog(), Some(&Dialog::Custom(good)));

    rig.answer(DialogCommand::Cancel);
    rig.plays([Input::SetLevel(Level::EXPERT), Input::Show(Screen::Custom)]);
    assert_eq!(rig.dialog(), Some(&Dialog::Custom(form(["16", "30", "99", ""]))));
}

#[test]
fn cancelling_the_settings_undoes_them_on_disk_too() {
    let closings =
        [(DialogCommand::Cancel, Appearance::System), (DialogCommand::Accept, Appearance::Dark)];
    for (closing, theme) in closings {
        let mut rig = Rig::new();
        rig.play(Input::Show(Screen::Settings));
        rig.set(|settings| settings.theme = Appearance::Dark);
        rig.answer(closing);
        assert_eq!(rig.crashed().settings().theme, theme);
    }
}

fn launched_with_every_flag() -> Rig {
    let flags = minesweeper::app::controller::Flags {
        no_guess: true,
        grade: Some(Grade::Hard),
        rules: Some(Rules::Strict),
        plain: true,
        language: Some(Language::Zh),
    };
    Rig::launch(tempfile::tempdir().unwrap().into(), 0, |start| start.flags = flags).appeared()
}

fn flagged(rig: &Rig) -> (bool, bool, Language) {
    (rig.settings().no_guess, rig.settings().plain, rig.settings().language)
}

#[test]
fn a_flag_lasts_for_its_run() {
    let mut rig = launched_with_every_flag();
    rig.set(|settings| settings.theme = Appearance::Dark);
    assert_eq!(flagged(&rig), (true, true, Language::Zh));
    assert_eq!(rig.category().to_string(), "9x9/10 no-guess hard strict");
    let rig = rig.restarted();
    assert_eq!((rig.settings().grade, rig.settings().rules), (Grade::Normal, Rules::Classic));
    assert_eq!(
        (flagged(&rig), rig.settings().theme),
        ((false, false, Language::System), Appearance::Dark)
    );
}

#[test]
fn cancelling_the_settings_brings_a_flags_language_back_and_choosing_it_stores_it() {
    let mut rig = launched_with_every_flag();
    rig.play(Input::Show(Screen::Settings));
    rig.send(Command::ChooseLanguage(Language::En));
    assert_eq!(rig.settings().language, Language::En);
    rig.answer(DialogCommand::Cancel);
    assert_eq!(rig.settings().language, Language::Zh);
    rig.send(Command::ChooseLanguage(Language::Zh));
    assert_eq!(flagged(&rig.restarted()), (false, false, Language::Zh));
}

#[test]
fn a_step_stops_at_the_limits_and_mends_a_wrong_field() {
    use minesweeper::app::controller::CustomField::{Columns, Mines, Rows, TimeLimit};
    let mut rig = Rig::new();
    rig.play(Input::Show(Screen::Custom));
    for (before, field, by, after) in [
        (["９", "9", "10", ""], Rows, 1, ["10", "9", "10", ""]),
        (["9", "5", "10", ""], Columns, -10, ["9", "2", "10", ""]),
        (["ten", "9", "10", ""], Rows, 1, ["2", "9", "10", ""]),
        (["3", "3", "8", ""], Mines, 1, ["3", "3", "8", ""]),
        (["3", "3", "99", ""], Mines, -1, ["3", "3", "8", ""]),
        (["3", "3", "", ""], Mines, -1, ["3", "3", "1", ""]),
        (["9", "9", "10", ""], TimeLimit, 10, ["9", "9", "10", "10"]),
        (["9", "9", "10", "1"], TimeLimit, -1, ["9", "9", "10", ""]),
    ] {
        rig.answer(DialogCommand::EditCustom(form(before)));
        rig.answer(DialogCommand::Step(field, by));
        assert_eq!(rig.dialog(), Some(&Dialog::Custom(form(after))));
    }
}
