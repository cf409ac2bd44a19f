//! What makes a sound easy on the ear, as far as it can be measured.

use std::f32::consts::TAU;

use minesweeper::app::runtime::sound::Mixer;
use minesweeper::app::runtime::sound::Sound::{self, *};

const RATE: u32 = 48_000;
const MS: usize = RATE as usize / 1000;
const MOVES: [Sound; 5] = [Unflag, Flag, Open, Chord, Area];
const OUTCOMES: [Sound; 4] = [Wrong, Right, Loss, Win];

fn all() -> impl Iterator<Item = Sound> {
    MOVES.into_iter().chain(OUTCOMES)
}

/// Plays each sound at its millisecond, until the mixer is at rest.
fn played_at(rate: u32, starts: &[(usize, Sound)]) -> Vec<f32> {
    let (mut mixer, mut wave) = (Mixer::new(rate), Vec::new());
    let mut block = vec![0.0; rate as usize / 1000];
    for ms in 0..10_000 {
        starts.iter().filter(|it| it.0 == ms).for_each(|it| mixer.start(it.1));
        mixer.fill(&mut block);
        wave.extend(&block);
        if mixer.is_at_rest() && starts.iter().all(|it| it.0 <= ms) {
            return wave;
        }
    }
    panic!("the mixer never comes to rest");
}

fn played(starts: &[(usize, Sound)]) -> Vec<f32> {
    played_at(RATE, starts)
}

/// Without the silence that follows it.
fn alone(sound: Sound) -> Vec<f32> {
    let mut wave = played(&[(0, sound)]);
    wave.truncate(wave.iter().rposition(|&sample| sample != 0.0).unwrap() + 1);
    wave
}

fn peak(wave: &[f32]) -> f32 {
    wave.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The level of the loudest tenth of a second, over which the ear adds up, in dB of full scale.
fn loudness(wave: &[f32]) -> f32 {
    let energy = |from| wave[from..].iter().take(100 * MS).map(|it: &f32| it * it).sum::<f32>();
    let most = (0..wave.len()).step_by(10 * MS).map(energy).fold(0.0, f32::max);
    10.0 * (most / (100 * MS) as f32).log10()
}

/// Of the semitones from C3 to C7, the one that is strongest in `wave`, as a MIDI number.
fn pitch(wave: &[f32], rate: u32) -> u8 {
    let strength = |key: u8| {
        let turn = TAU * 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2() / rate as f32;
        let along = |axis: fn(f32) -> f32| -> f32 {
            wave.iter().enumerate().map(|(i, sample)| sample * axis(turn * i as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos))
    };
    (48..=96).map(|key| (key, strength(key))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn no_sound_clicks() {
    for sound in all() {
        let wave = alone(sound);
        assert!(peak(&wave[..MS / 4]) < 0.005, "{sound:?} begins abruptly");
        assert!(peak(&wave[wave.len() - MS..]) < 0.001, "{sound:?} ends abruptly");
        // The fourth difference lets through what is shrill, as any step or corner is.
        let shrill = |it: &[f32]| it[0] - 4.0 * it[1] + 6.0 * it[2] - 4.0 * it[3] + it[4];
        let shrill: Vec<f32> = wave.windows(5).map(shrill).collect();
        assert!(peak(&shrill) < 0.002, "{sound:?} has a corner of {}", peak(&shrill));
    }
}

#[test]
fn every_sound_is_there_at_once() {
    for sound in all() {
        let wave = alone(sound);
        assert!(peak(&wave[..5 * MS]) > 0.4 * peak(&wave), "{sound:?}");
    }
}

#[test]
fn moves_are_short_and_quiet_and_outcomes_are_about_as_loud_as_each_other() {
    let kinds = [(&MOVES[..], 40..=220, -34.0..-26.0), (&OUTCOMES[..], 300..=1000, -22.0..-19.0)];
    for (sounds, lengths_ms, levels_db) in kinds {
        for &sound in sounds {
            let wave = alone(sound);
            assert!(lengths_ms.contains(&(wave.len() / MS)), "{sound:?}: {}", wave.len() / MS);
            assert!(levels_db.contains(&loudness(&wave)), "{sound:?}: {}", loudness(&wave));
            assert!(peak(&wave) < 0.33, "{sound:?}: {}", peak(&wave));
        }
    }
}

#[test]
fn good_news_rises_and_bad_news_falls() {
    for (sound, rises) in
        [(Flag, true), (Right, true), (Win, true), (Unflag, false), (Wrong, false), (Loss, false)]
    {
        let wave = alone(sound);
        let (first, last) = (&wave[..25 * MS], &wave[wave.len() / 2..][..25 * MS]);
        let step = pitch(last, RATE).cmp(&pitch(first, RATE));
        assert!(if rises { step.is_gt() } else { step.is_lt() }, "{sound:?}");
    }
}

#[test]
fn the_pitch_is_the_same_on_every_device() {
    for rate in [16_000, 44_100, 192_000] {
        let wave = played_at(rate, &[(0, Open)]);
        assert_eq!(pitch(&wave[..rate as usize / 20], rate), 72, "at {rate}");
    }
}

#[test]
fn sounds_that_overlap_are_both_heard() {
    let (win, flag) = (played(&[(0, Win)]), played(&[(100, Flag)]));
    let both = played(&[(0, Win), (100, Flag)]);
    assert_eq!(both.len(), win.len());
    let rest: Vec<f32> = flag.iter().enumerate().map(|(i, flag)| both[i] - win[i] - flag).collect();
    assert!(peak(&rest) < 0.05 * peak(&flag), "{}", peak(&rest));
}

#[test]
fn twenty_clicks_a_second_are_each_on_time_and_grow_softer() {
    let mut clicks: Vec<_> = (0..20).map(|click| (50 * click, Open)).collect();
    clicks.push((1300, Open));
    let wave = played(&clicks);
    let strikes: Vec<f32> = clicks.iter().map(|it| peak(&wave[it.0 * MS..][..8 * MS])).collect();
    assert!(strikes[5..20].iter().all(|it| (0.5..0.7).contains(&(it / strikes[0]))), "{strikes:?}");
    assert!(strikes[20] > 0.95 * strikes[0], "after a pause it is as loud as ever");
    assert_eq!(peak(&wave[1000 * MS..1300 * MS]), 0.0);
    assert_ne!(wave[500 * MS..550 * MS], wave[550 * MS..600 * MS]);
}

#[test]
fn a_burst_of_one_sound_is_heard_once() {
    let burst: Vec<_> = (0..25).map(|ms| (ms, Chord)).collect();
    assert_eq!(played(&burst), played(&[(0, Chord)]));
}

#[test]
fn no_pile_of_sounds_clips() {
    let pile: Vec<_> = (0..10).flat_map(|turn| all().map(move |it| (31 * turn, it))).collect();
    assert!((0.8..1.0).contains(&peak(&played(&pile))));
}
