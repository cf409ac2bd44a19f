use minesweeper::deduce::Theme;
use serde_json::{Value, json};

use crate::support::console::{Run, cli, feed};

fn run(arguments: &str, input: &str) -> Run {
    feed(cli().args(arguments.split(' ')), input.as_bytes())
}

#[test]
fn a_printed_puzzle_agrees_with_the_odds_command() {
    for theme in Theme::ALL {
        let puzzle =
            run(&format!("puzzle --theme {theme} --seed 3 --json"), "").objects().remove(0);
        let rows: Vec<String> = serde_json::from_value(puzzle["position"].clone()).unwrap();
        let odds = run(&format!("odds - --mines {} --json", puzzle["mines"]), &rows.join("\n"));
        let odds: Vec<Vec<Option<f64>>> =
            serde_json::from_value(odds.objects()[0]["odds"].clone()).unwrap();
        let with_risk = |risk| -> Vec<Value> {
            let cells = (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c)));
            let found =
                cells.filter(|&(r, c)| rows[r].as_bytes()[c] == b'.' && odds[r][c] == Some(risk));
            found.map(|(r, c)| json!([r + 1, c + 1])).collect()
        };
        assert_eq!(
            (&puzzle["theme"], &puzzle["flag"]),
            (&json!(theme.slug()), &json!(with_risk(1.0)))
        );
        let is_guess = matches!(theme, Theme::FiftyFifty | Theme::BestGuess);
        assert_eq!(
            json!(with_risk(0.0)),
            if is_guess { json!([]) } else { puzzle["open"].clone() }
        );
        assert_eq!(puzzle["clicks"].is_array(), theme == Theme::Efficiency);
        assert!(puzzle["rating"].as_u64().unwrap() >= 300);
        for cell in puzzle["open"].as_array().unwrap().iter().filter(|_| theme != Theme::Efficiency)
        {
            let named = format!("({},{})", cell[0], cell[1]);
            assert!(puzzle["explanation"].as_str().unwrap().contains(&named), "{puzzle}");
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_puzzles() {
    let print = |arguments| run(&format!("puzzle --theme 1-2 {arguments}"), "").out;
    let three = print("--seed 5 --count 3");
    assert_eq!(three.matches("mines in all").count(), 3);
    assert!(three.starts_with(&print("--seed 5")) && !three.starts_with(&print("--seed 6")));
}

#[test]
fn an_unknown_theme_is_answered_with_the_known_ones() {
    let (code, out, err) = run("puzzle --theme 1-3", "").parts();
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(err.contains("no theme \"1-3\"") && err.contains("mine-count"), "{err}");
}
