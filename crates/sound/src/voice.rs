//! The two voices that every sound is made of.

use std::f32::consts::TAU;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// A sudden start would click.
const ATTACK_SECONDS: f32 = 0.002;
/// A voice dies away by e to this power, which cannot be heard.
const DECAY: f32 = 7.0;

#[derive(Clone, Copy)]
pub enum Voice {
    /// Wood on wood: a burst of noise over a short, falling tone.
    Knock,
    /// A small bell.
    Chime,
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub voice: Voice,
    pub start: f32,
    pub seconds: f32,
    pub hertz: f32,
    pub loudness: f32,
}

impl Tone {
    pub fn add_to(self, samples: &mut Vec<f32>, rate: u32) {
        let first = (self.start * rate as f32) as usize;
        let length = (self.seconds * rate as f32) as usize;
        samples.resize(samples.len().max(first + length), 0.0);
        let mut noise = ChaCha8Rng::seed_from_u64(first as u64);
        for (index, sample) in samples[first..first + length].iter_mut().enumerate() {
            let time = index as f32 / rate as f32;
            let fade = |speed: f32| (-DECAY * speed * time / self.seconds).exp();
            let tone = |multiple: f32| (TAU * self.hertz * multiple * time).sin();
            let wave = match self.voice {
                Voice::Knock => {
                    let body = tone(1.0 - 0.1 * time / self.seconds);
                    0.6 * body
                        + 0.2 * tone(2.7) * fade(2.0)
                        + 0.2 * noise.random_range(-1.0..1.0) * fade(6.0)
                }
                Voice::Chime => {
                    0.75 * tone(1.0) + 0.18 * tone(2.0) * fade(1.0) + 0.07 * tone(4.0) * fade(3.0)
                }
            };
            *sample += self.loudness * (time / ATTACK_SECONDS).min(1.0) * fade(1.0) * wave;
        }
    }
}
