//! The system's own sound, on Windows and macOS.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// For what is still in the system's buffers when the last sample is handed over.
const TAIL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Device {}

impl Device {
    /// Returns when the sound has ended. `samples` is given the rate.
    pub fn play(&self, samples: impl FnOnce(u32) -> Vec<f32>) {
        // Asked each time, since headphones come and go.
        let Some(device) = cpal::default_host().default_output_device() else { return };
        let Ok(config) = device.default_output_config() else { return };
        let config = cpal::StreamConfig::from(config);
        let channels = usize::from(config.channels).max(1);
        let samples = samples(config.sample_rate);
        let seconds = samples.len() as f32 / config.sample_rate.max(1) as f32;
        let mut samples = samples.into_iter();
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                frame.fill(samples.next().unwrap_or(0.0));
            }
        };
        if let Ok(stream) = device.build_output_stream(config, fill, |_| {}, None)
            && stream.play().is_ok()
        {
            std::thread::sleep(Duration::from_secs_f32(seconds) + TAIL);
        }
    }
}
