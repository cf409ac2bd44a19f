//! One struck note: a few sine waves that swell quickly and die away.

use std::f32::consts::{PI, TAU};

/// Short enough to be heard as a strike, and long enough not to click.
const ATTACK_S: f32 = 0.004;
/// How often a note's fundamental falls by a factor of e in its length.
const DECAYS: f32 = 3.5;

#[derive(Clone, Copy, Debug)]
pub(super) enum Timbre {
    /// A marimba's bar, which is tuned to sound its double octave.
    Wood,
    Bell,
    /// Rich in low harmonics, which carry a deep note on small loudspeakers.
    Felt,
}

impl Timbre {
    /// Each harmonic with its share of the amplitude.
    fn harmonics(self) -> &'static [(f32, f32)] {
        match self {
            Self::Wood => &[(1.0, 0.85), (4.0, 0.15)],
            Self::Bell => &[(1.0, 0.75), (2.0, 0.18), (3.0, 0.07)],
            Self::Felt => &[(1.0, 0.55), (2.0, 0.3), (3.0, 0.15)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub timbre: Timbre,
    pub hertz: f32,
    pub start_s: f32,
    pub length_s: f32,
    /// Of full scale.
    pub amplitude: f32,
}

impl Note {
    pub fn end_s(&self) -> f32 {
        self.start_s + self.length_s
    }

    /// The wave at `time_s` into the sound. It leaves zero and returns to it without a corner.
    pub fn at(&self, time_s: f32) -> f32 {
        let age_s = time_s - self.start_s;
        if !(0.0..self.length_s).contains(&age_s) {
            return 0.0;
        }
        let spent = age_s / self.length_s;
        let envelope = ease(age_s / ATTACK_S) * ease(3.0 * (1.0 - spent));
        let waves = self.timbre.harmonics().iter().map(|&(harmonic, share)| {
            // As on anything that is struck, the higher harmonics die first.
            let left = (-DECAYS * spent * harmonic.sqrt()).exp();
            share * left * (TAU * self.hertz * harmonic * age_s).sin()
        });
        self.amplitude * envelope * waves.sum::<f32>()
    }
}

/// Rises from 0 to 1 as `part` does, level at both ends.
fn ease(part: f32) -> f32 {
    0.5 - 0.5 * (PI * part.min(1.0)).cos()
}
