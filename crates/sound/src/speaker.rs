use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::device::Device;
use crate::sound::Sound;

/// More are dropped, so that a sound server that hangs cannot pile up threads.
const MAX_AT_ONCE: usize = 8;

/// Opens nothing before the first sound, and does no work between sounds.
#[derive(Default)]
pub struct Speaker {
    device: Arc<Device>,
}

impl Speaker {
    /// Returns at once. `volume` runs from 0 to 1.
    pub fn play(&self, sound: Sound, volume: f32, delay: Duration) {
        if Arc::strong_count(&self.device) > MAX_AT_ONCE {
            return;
        }
        let device = self.device.clone();
        // The ear hears ratios, so the square spreads the steps more evenly.
        let gain = volume.clamp(0.0, 1.0).powi(2);
        // No thread, like no device, means silence.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            thread::sleep(delay);
            device
                .play(|rate| sound.samples(rate).into_iter().map(|sample| gain * sample).collect());
        });
    }
}
