//! `autoplay --rules`.

use serde_json::Value;

use crate::support::console::{Run, cli, feed};

fn autoplay(flags: &str) -> Run {
    let command = format!("autoplay --level 8x8/14 --games 40 --seed 5 {flags}");
    feed(cli().args(command.split(' ')), b"")
}

fn report(flags: &str) -> Value {
    autoplay(&format!("--json {flags}")).objects().remove(0)
}

#[test]
fn the_solver_wins_every_game_in_which_forced_guesses_are_rescued() {
    let classic = report("--threads 1");
    assert!(classic["rules"] == "classic" && classic["rescues"] == 0);
    let lost = 40 - classic["wins"].as_u64().unwrap();
    assert!(lost > 0);
    for rules in ["fair", "strict"] {
        let [one, three] = [1, 3].map(|n| report(&format!("--rules {rules} --threads {n}")));
        assert!(one["rules"] == rules && one["wins"] == 40, "{one}");
        // Up to its first rescue, a game is the classic one.
        assert!(one["rescues"].as_u64().unwrap() >= lost, "{one}");
        assert_eq!(one["rescues"], three["rescues"]);
    }
}

#[test]
fn the_text_names_the_rules_and_counts_the_rescues() {
    let (out, rescues) = (autoplay("--rules fair").out, &report("--rules fair")["rescues"]);
    assert!(out.contains("Rules        fair\n"), "{out}");
    assert!(out.contains(&format!("Rescues      {rescues}\n")), "{out}");
}

#[test]
fn unknown_rules_are_bad_usage() {
    let run = autoplay("--rules kind");
    assert!(run.code == 2 && run.err.contains("classic, fair, strict"), "{}", run.err);
}
