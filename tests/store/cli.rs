//! The commands `heroes`, `stats` and `history`.

use std::path::Path;

use serde_json::{Value, json};

use crate::folder::*;
use crate::support::console::{cli, feed};

/// The exit code, the output and the errors.
pub fn run(command: &str, data: &Path) -> (i32, String, String) {
    let mut cli = cli();
    // So far east that the games ended on the next day.
    cli.env("TZ", "<+17>-17").args(command.split(' ')).arg("--data-dir").arg(data);
    feed(&mut cli, b"").parts()
}

pub fn objects(command: &str, folder: &Folder) -> Vec<Value> {
    let (code, out, err) = run(command, &folder.path(""));
    assert_eq!((code, err.as_str()), (0, ""));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn played() -> Folder {
    let (folder, mut best) = (Folder::new(), won(2, 1239));
    best.player = "李雷\x1b[2J\u{202E}".to_owned();
    [won(1, 12_000), best, lost(3)].iter().for_each(|game| folder.store().add_game(game));
    folder
}

#[test]
fn heroes_prints_json_with_local_dates() {
    let hero = |rank, name, time_ms| {
        json!({"level": "4x1/1", "no_guess": false, "rank": rank, "name": name, "anonymous": false,
               "time_ms": time_ms, "bbbv": 2, "date": "2027-01-16",
               "grade": null, "rules": "classic", "daily": false})
    };
    let expected = [hero(1, "李雷 [2J", 1239), hero(2, "Ada", 12_000)];
    assert_eq!(objects("heroes --json", &played()), expected);
}

#[test]
fn heroes_aligns_wide_names_and_passes_on_no_control_character() {
    let table = [
        "4x1/1",
        "#  Name       Time  3BV/s        Date",
        "1  李雷 [2J   1.23   1.61  2027-01-16",
        "2  Ada       12.00   0.17  2027-01-16",
    ];
    assert_eq!(run("heroes", &played().path("")).1.lines().collect::<Vec<_>>(), table);
}

#[test]
fn stats_prints_each_level() {
    let folder = played();
    let expected = json!({
        "level": "4x1/1", "no_guess": false, "played": 3, "won": 2, "best_ms": 1239,
        "median_ms": 6619, "streak": 0, "best_streak": 2, "losses": {"known_mine": 1},
        "restarts": 0, "by_solver": 0, "grade": null, "rules": "classic", "daily": false,
        "race": false, "imported": 0,
    });
    assert_eq!(objects("stats --json", &folder), [expected]);
    let (_, table, _) = run("stats", &folder.path(""));
    let last_row: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last_row, ["4x1/1", "3", "2", "0", "2", "1.23", "6.61"]);
}

#[test]
fn a_damaged_game_is_named_the_rest_is_printed_and_nothing_changes() {
    let folder = played();
    folder.write("index-1.jsonl", "");
    folder.write(&file_of(&lost(3)), "{");
    let before = folder.files();
    for command in ["heroes", "stats", "history"] {
        let (code, out, err) = run(command, &folder.path(""));
        assert!(code == 1 && out.contains("1.23") && err.contains(".msreplay is damaged"), "{err}");
    }
    assert_eq!(folder.files(), before);
}

#[test]
fn a_missing_folder_is_empty_and_a_file_is_refused() {
    let folder = Folder::new();
    assert!(run("heroes", &folder.path("none")).1.contains("Win a ranked game"));
    assert_eq!(run("stats --json", &folder.path("none")), (0, String::new(), String::new()));
    assert!(!folder.path("none").exists());
    folder.write("file", "");
    let (code, _, err) = run("stats", &folder.path("file"));
    assert!(code == 1 && err.contains("is a file, not a folder"));
}

#[test]
fn a_hero_without_a_name_is_anonymous_in_every_release() {
    let folder = Folder::new();
    for (number, name) in (1..).zip(["", "Anonymous", "无名侠"]) {
        let mut game = won(number, 1000);
        game.player = name.to_owned();
        folder.store().add_game(&game);
    }
    let names = |command| objects(command, &folder).into_iter().map(|it| it["name"].clone());
    assert!(names("heroes --json").eq(["Anonymous", "Anonymous", "无名侠"]));
    assert!(names("history --json").eq(["Anonymous"; 3]));
    assert!(objects("heroes --json", &folder).iter().all(|hero| hero["anonymous"] == true));
    assert_eq!(run("heroes", &folder.path("")).1.matches("Anonymous").count(), 3);
}

#[test]
fn history_prints_the_same_games_as_json_csv_and_a_table() {
    let folder = played();
    let games = objects("history --json", &folder);
    let loss = json!({
        "date": "2027-01-16", "time_of_day": "01:04:00", "level": "4x1/1", "no_guess": false,
        "result": "lost", "name": "Ada", "time_ms": lost(3).time_ms, "bbbv": 2, "bbbv_solved": 1,
        "clicks": 2, "ranked": true, "by_solver": false,
        "grade": null, "rules": "classic", "rescues": 0, "daily": null, "race": false,
        "imported": false, "program": null,
    });
    assert_eq!((games.len(), &games[2]), (3, &loss));

    let (_, file, _) = run("history --csv", &folder.path(""));
    assert!(
        file.starts_with("\u{FEFF}date,") && file.ends_with("false,,classic,0,,false,false,\r\n")
    );
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let columns = reader.headers().unwrap().clone();
    let as_object = |row: csv::StringRecord| {
        let text = |cell: &str| json!(Some(cell).filter(|it| !it.is_empty()));
        let value = |cell: &str| serde_json::from_str(cell).unwrap_or_else(|_| text(cell));
        columns.iter().zip(&row).map(|(key, cell)| (key, value(cell))).collect::<Value>()
    };
    assert_eq!(reader.records().map(|row| as_object(row.unwrap())).collect::<Vec<_>>(), games);

    let (_, table, _) = run("history", &folder.path(""));
    let first: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(first.join(" "), "2027-01-16 01:02 4x1/1 won yes 12.00 2/2 0.17 2 Ada");
    assert_eq!(run("history --csv --json", &folder.path("")).0, 2);
}
