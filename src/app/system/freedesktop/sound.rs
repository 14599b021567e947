//! Sound through PulseAudio or PipeWire.

use std::os::unix::net::UnixStream;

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

/// Not `Client::from_env`, which sends an empty cookie where there is no file of one. A server that asks for
/// none still hangs up unless it has the usual length.
fn connect() -> Option<Client> {
    const COOKIE_BYTES: usize = 256;
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Client::new_unix(c"Parlour", socket, Some(cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]))).ok()
}

impl SoundDevice {
    /// Plays `mixer` until the stream is dropped. Returns it with its samples a second.
    pub(in crate::app) fn open(&mut self, mixer: Mixer) -> Option<(PlaybackStream, u32)> {
        let client = self.0.take().or_else(connect)?;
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
