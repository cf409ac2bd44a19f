//! `minesweeper-cli read`, and pictures given to `odds` and `hint`.

use serde_json::json;

use crate::drawing::{Look, POSITION, add_counter, png, window};
use crate::support::console::{cli, feed};

#[test]
fn json_has_the_position_its_total_and_its_edges() {
    let mut image = window(Look::Bevelled);
    add_counter(&mut image, ["abcdef", "abcdef", "abc"]);
    let line = &feed(cli().args(["read", "-", "--json"]), &png(&image)).objects()[0];
    assert_eq!(line["position"], json!(POSITION));
    let keys = ["doubtful", "mines", "counter", "suggested_mines", "open_edges"];
    assert_eq!(json!(keys.map(|key| &line[key])), json!([[], 10, 7, null, []]));
}

#[test]
fn the_plain_output_is_a_grid_that_odds_reads() {
    let lost = Look::Bevelled.draw(&POSITION.map(|row| row.replace('F', "*")), [24.0; 2]);
    let run = feed(cli().args(["read", "-"]), &png(&lost));
    assert_eq!(
        run.out,
        format!("# open edges: top, bottom, left, right\n{}\n", POSITION.join("\n"))
    );
    let of_text = feed(cli().args(["odds", "-", "--json"]), run.out.as_bytes()).objects();
    let of_picture = feed(cli().args(["odds", "-", "--json"]), &png(&lost)).objects();
    assert_eq!(of_text[0]["odds"], of_picture[0]["odds"]);
    assert_eq!(of_picture[0]["estimated"], true);
}

#[test]
fn odds_use_a_counted_total_but_not_a_suggested_one() {
    let mut image = window(Look::Bevelled);
    let odds = |arguments: &[&str], file: &[u8]| {
        feed(cli().args(["odds", "-", "--json"]).args(arguments), file).objects().remove(0)
    };
    assert_eq!(odds(&[], &png(&image))["estimated"], true);
    add_counter(&mut image, ["abcdef", "abcdef", "abc"]);
    assert_eq!(odds(&[], &png(&image)), odds(&["--mines", "10"], POSITION.join("\n").as_bytes()));
}

#[test]
fn a_hint_does_not_lean_on_a_doubtful_cell() {
    let mut rows = POSITION;
    rows[4] = "000213...";
    let image = png(&Look::Bevelled.draw(&rows, [20.0; 2]));
    let run = feed(cli().args(["hint", "-", "--json"]), &image);
    assert!(
        run.err.contains("count as closed") && run.err.contains("row 5, column 4"),
        "{}",
        run.err
    );
    assert!(!run.objects()[0]["because"].as_array().unwrap().contains(&json!([5, 4])));
}

#[test]
fn a_picture_without_a_board_fails_and_the_rest_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let empty = folder.path().join("empty.png");
    std::fs::write(&empty, png(&image::RgbImage::new(60, 60))).unwrap();
    let run =
        feed(cli().arg("read").arg(&empty).args(["-", "--json"]), &png(&window(Look::Chequered)));
    assert_eq!((run.code, run.objects().len()), (1, 1));
    assert!(run.err.contains("empty.png: no Minesweeper board was found"), "{}", run.err);
}
