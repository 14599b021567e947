//! Sound through PulseAudio or PipeWire.

use futures_lite::future::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use crate::app::speaker::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// How much the server holds ahead: 25 ms.
const AHEAD: u32 = RATE / 40 * SAMPLE_BYTES as u32;

/// The connection is kept between sounds. It costs nothing while no stream is open.
#[derive(Default)]
pub(in crate::app) struct SoundDevice(Option<Client>);

impl SoundDevice {
    /// Plays `mixer` until the stream is dropped. Returns it with its samples a second.
    pub(in crate::app) fn open(&mut self, mixer: Mixer) -> Option<(PlaybackStream, u32)> {
        let client = self.0.take().or_else(|| Client::from_env(c"Parlour").ok())?;
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: AHEAD, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let fill = move |bytes: &mut [u8]| {
            let (samples, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
            samples.iter_mut().zip(mixer.take()).for_each(|(place, sample)| *place = sample.to_le_bytes());
            size_of_val(samples)
        };
        let stream = block_on(client.create_playback_stream(parameters, fill.as_playback_source())).ok()?;
        self.0 = Some(client);
        Some((stream, RATE))
    }
}
