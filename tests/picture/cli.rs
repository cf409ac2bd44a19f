//! `minesweeper-cli read`.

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
    assert_eq!(run.out.lines().collect::<Vec<_>>(), POSITION);
    assert!(run.err.contains("may go on beyond these edges: top,bottom,left,right"), "{}", run.err);
    assert_eq!(feed(cli().args(["odds", "-", "--mines", "10"]), run.out.as_bytes()).code, 0);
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
