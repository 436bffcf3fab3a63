//! PulseAudio's protocol, which PipeWire speaks too. It needs no library to build or to run.

use std::io::{Cursor, Read};
use std::sync::{Mutex, PoisonError};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

const RATE: u32 = 48_000;
/// 60 ms. The server's own choice is two seconds.
const BUFFER_BYTES: u32 = RATE * size_of::<f32>() as u32 * 60 / 1000;

#[derive(Default)]
pub struct Device {
    client: Mutex<Option<Client>>,
}

impl Device {
    /// Returns when the sound has ended. `samples` is given the rate.
    pub fn play(&self, samples: impl FnOnce(u32) -> Vec<f32>) {
        let Some(client) = self.connect() else { return };
        if pollster::block_on(stream(&client, &samples(RATE))).is_err() {
            // The server may have been started again.
            *self.client.lock().unwrap_or_else(PoisonError::into_inner) = None;
        }
    }

    fn connect(&self) -> Option<Client> {
        let mut client = self.client.lock().unwrap_or_else(PoisonError::into_inner);
        if client.is_none() {
            *client = Client::from_env(c"Bondesjakk").ok();
        }
        client.clone()
    }
}

async fn stream(client: &Client, samples: &[f32]) -> pulseaudio::Result<()> {
    let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let mut bytes = Cursor::new(bytes);
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    client.create_playback_stream(parameters, source.as_playback_source()).await?.play_all().await
}
