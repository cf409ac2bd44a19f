//! Adds up the sounds that are ringing. Its only clock is the samples that it has made.

use super::Sound;

/// Repeats that come closer than this would fuse into a buzz.
const LEAST_GAP_S: f32 = 0.03;
/// Moves that come closer than this are a run, in which each is softer than the last.
const RUN_GAP_S: f32 = 0.15;
const RUN_SOFTENING: f32 = 0.88;
const SOFTEST: f32 = 0.6;
/// Moves take turns at these speeds, a sixth of a semitone apart at most from the written pitch,
/// since the very same sound over and over is heard as a machine.
const SPEEDS: [f32; 5] = [1.0, 1.009, 0.995, 1.004, 0.991];
/// The silence after the last sound, which pushes it through a device's buffers.
const TAIL_S: f32 = 0.2;

#[derive(Debug)]
struct Voice {
    sound: Sound,
    gain: f32,
    speed: f32,
    /// The samples made since it began.
    age: u32,
}

#[derive(Debug)]
pub struct Mixer {
    /// Samples a second.
    rate: f32,
    /// Oldest first. Each stays until its tail is over.
    voices: Vec<Voice>,
    moves: usize,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate: rate as f32, voices: Vec::new(), moves: 0 }
    }

    /// Begins `sound` with the next sample, over whatever is ringing.
    pub fn start(&mut self, sound: Sound) {
        let rate = self.rate;
        let within = |gap_s| self.voices.iter().filter(move |it| it.age as f32 / rate < gap_s);
        if within(LEAST_GAP_S).any(|it| it.sound == sound) {
            return;
        }
        let mut voice = Voice { sound, gain: 1.0, speed: 1.0, age: 0 };
        if sound.is_a_move() {
            if let Some(last) = within(RUN_GAP_S).rfind(|it| it.sound.is_a_move()) {
                voice.gain = (last.gain * RUN_SOFTENING).max(SOFTEST);
            }
            voice.speed = SPEEDS[self.moves % SPEEDS.len()];
            self.moves += 1;
        }
        self.voices.push(voice);
    }

    /// Writes the next samples of one channel.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        self.voices.retain_mut(|voice| {
            let (notes, step_s) = (voice.sound.notes(), voice.speed / self.rate);
            for sample in samples.iter_mut() {
                let time_s = voice.age as f32 * step_s;
                *sample += voice.gain * notes.iter().map(|note| note.at(time_s)).sum::<f32>();
                voice.age += 1;
            }
            notes.iter().any(|note| voice.age as f32 * step_s < note.end_s() + TAIL_S)
        });
        // All but straight at the level of one sound, and within full scale for any pile of them.
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
    }

    /// Whether the device may stop.
    pub fn is_at_rest(&self) -> bool {
        self.voices.is_empty()
    }
}
