use crate::voice::{Tone, Voice};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Cross,
    Nought,
    Dice,
    Step,
    Leap,
    /// A piece comes home, or a puzzle is solved.
    Success,
    /// A move that is refused, or wrong.
    Slip,
    /// The others wait for a yes or a no.
    Question,
    LowTime,
    Win,
    Loss,
    Draw,
}

impl Sound {
    pub const ALL: &[Self] = &[
        Self::Cross,
        Self::Nought,
        Self::Dice,
        Self::Step,
        Self::Leap,
        Self::Success,
        Self::Slip,
        Self::Question,
        Self::LowTime,
        Self::Win,
        Self::Loss,
        Self::Draw,
    ];

    /// One channel, between -1 and 1, with `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.add_to(&mut samples, rate);
        }
        samples
    }

    fn notes(self) -> Vec<Tone> {
        match self {
            Self::Cross => vec![knock(0.0, 620.0, 0.8)],
            Self::Nought => vec![knock(0.0, 490.0, 0.8)],
            Self::Step => vec![knock(0.0, 360.0, 0.6)],
            Self::Leap => tune(&[-5, 2, 9], 0.06, 0.2),
            Self::Dice => vec![
                knock(0.0, 1250.0, 0.5),
                knock(0.06, 980.0, 0.4),
                knock(0.15, 1400.0, 0.45),
                knock(0.22, 1100.0, 0.35),
                knock(0.33, 1320.0, 0.3),
                knock(0.41, 1040.0, 0.2),
            ],
            Self::Success => tune(&[7, 12], 0.09, 0.5),
            Self::Slip => tune(&[-12, -14], 0.1, 0.25),
            Self::Question => tune(&[4, 0, 9], 0.13, 0.5),
            Self::LowTime => tune(&[16, 16, 16], 0.16, 0.2),
            Self::Win => tune(&[0, 4, 7, 12, 16], 0.11, 0.9),
            Self::Loss => tune(&[-1, -3, -5], 0.22, 0.8),
            Self::Draw => tune(&[2, 2], 0.22, 0.7),
        }
    }
}

fn knock(start: f32, hertz: f32, loudness: f32) -> Tone {
    Tone { voice: Voice::Knock, start, seconds: 0.12, hertz, loudness }
}

/// Notes by their semitones from the C above middle C, `gap` seconds apart.
fn tune(semitones: &[i8], gap: f32, seconds: f32) -> Vec<Tone> {
    let note = |(index, &semitone): (usize, &i8)| Tone {
        voice: Voice::Chime,
        start: index as f32 * gap,
        seconds,
        hertz: 523.25 * (f32::from(semitone) / 12.0).exp2(),
        loudness: 0.45,
    };
    semitones.iter().enumerate().map(note).collect()
}

#[test]
fn every_sound_is_short_audible_and_free_of_clicks_and_clipping() {
    for sound in Sound::ALL {
        let samples = sound.samples(48_000);
        let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.2..1.0).contains(&peak), "{sound:?}: {peak}");
        assert!(samples.len() < 72_000, "{sound:?}");
        assert!(samples[0].abs() < 0.002 && samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
    }
}
