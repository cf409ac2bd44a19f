use minesweeper::board::Pos;
use minesweeper::game::{Action, Game, Status};
use minesweeper::solver::tuning::{ENDGAME_LAYOUTS, RatingTerms, SecondTerms, Weights};
use minesweeper::solver::{self, Budget};

use crate::duel::Duel;
use crate::games::{Bet, Scorer, Series};
use crate::mean::Mean;
use crate::regression::Regression;
use crate::trials::Trials;
use crate::{compare, fit};

fn series(level: &str, games: u64) -> Series {
    Series { level: level.parse().unwrap(), games, seed: 7 }
}

/// Weights that seek the riskiest of many finalists.
fn reckless() -> Weights {
    let mut weights = *Weights::built_in();
    (weights.limits.safety_margin, weights.limits.final_margin) = (0.0, 0.0);
    (weights.limits.finalists, weights.limits.line_clicks) = (10.try_into().unwrap(), 0);
    Weights { second: SecondTerms { safety: -1.0, ..SecondTerms::default() }, ..weights }
}

#[test]
fn known_weights_are_recovered_from_the_terms_of_real_guesses() {
    let (series, known) = (series("12x12/30", 40), Weights::built_in());
    let (mut trials, mut regression) = (Trials::new(series, known), Regression::new());
    for index in 0..series.games {
        for trial in trials.of_game(index).unwrap() {
            // What the rivals share must not matter, even if it goes with their terms.
            let shared = 5.0 * trial[0].0.second.safety;
            let terms = trial.iter().map(|(rival, _)| rival.second);
            regression.add(terms.map(|terms| (terms, shared + terms.times(&known.second))));
        }
    }
    let fitted = regression.solve().unwrap();
    let errors = fitted.values().zip(known.second.values()).map(|(a, b)| (a - b).abs());
    assert!(errors.fold(0.0, f64::max) < 1e-6, "{fitted:?}");
}

#[test]
fn games_without_rated_guesses_give_no_weights() {
    let error = fit(series("4x4/2", 20), Weights::built_in()).unwrap_err();
    assert!(error.contains("too few"), "{error}");
}

#[test]
fn the_best_rival_is_the_solvers_guess() {
    let (series, weights, mut checked) = (series("expert", 30), Weights::built_in(), 0);
    for index in 0..series.games {
        let (_, Some(position)) = series.deal(index).unwrap() else { continue };
        let question = position.question(ENDGAME_LAYOUTS);
        let rivals = question.rivals(weights).unwrap().into_iter();
        let rated = rivals.map(|rival| (rival.second.times(&weights.second), rival.choice));
        if let Some((_, best)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
            assert_eq!(Ok(best), question.answer(weights), "game {index}");
            checked += 1;
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn either_side_of_a_duel_ends_as_the_solver_does_alone() {
    let (series, own) = (series("9x9/13", 40), *Weights::built_in());
    let mut duels = [[own, reckless()], [reckless(), own]].map(|pair| Duel::new(series, pair));
    let mut parted = 0;
    for index in 0..series.games {
        let mut game = Game::new(series.deal(index).unwrap().0);
        game.apply(Action::Open(Pos::new(0, 0)));
        let is_won = solver::play(&mut game, &Budget::default()) == Ok(Status::Won);
        let [first, second] = duels.each_mut().map(|duel| duel.play(index).unwrap().wins);
        assert_eq!([first, second], [[is_won, first[1]], [first[1], is_won]], "game {index}");
        parted += usize::from(first[0] != first[1]);
    }
    assert!(parted > 3, "{parted}");
}

#[test]
fn a_comparison_tells_worse_weights_from_equal_ones() {
    let (series, own) = (series("9x9/13", 40), *Weights::built_in());
    let worse = compare(series, [own, reckless()]).unwrap().scores[2];
    assert!(worse.value() + worse.margin() < 0.0, "{worse}");
    let equal = compare(series, [own, own]).unwrap();
    assert_eq!((equal.forks, equal.scores[2].value(), equal.scores[2].margin()), (0, 0.0, 0.0));
}

#[test]
fn taking_the_luck_out_keeps_the_mean_and_shrinks_the_noise() {
    let (layout, position) = series("expert", 2).deal(0).unwrap();
    let position = position.unwrap();
    let choice = position.question(ENDGAME_LAYOUTS).answer(Weights::built_in()).unwrap();
    let (mut bet, mut scorer) = (Bet::new(&position, choice, &layout), Scorer::default());
    // Whoever survives this guess wins.
    let mut gap = f64::INFINITY;
    for _ in 0..20 {
        let [safe, lost] = [false, true].map(|is_lost| {
            bet.is_lost = is_lost;
            scorer.before(bet, f64::from(!is_lost))
        });
        scorer.end_game();
        let mean = (1.0 - choice.risk) * safe + choice.risk * lost;
        assert!((mean - (1.0 - choice.risk)).abs() < 1e-12);
        gap = (safe - lost).abs();
    }
    assert!(gap < 0.05, "{gap}");
}

#[test]
fn the_interval_is_that_of_a_sample_mean() {
    let mut mean = Mean::default();
    [1.0, 1.0, 1.0, 0.0].into_iter().for_each(|value| mean.add(value));
    assert_eq!(mean.to_string(), " 75.000 ± 49.000");
}
