//! Sound on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::app::speaker::Mixer;

/// Holds nothing, so that each sound goes to whatever is then the default output.
#[derive(Default)]
pub(in crate::app) struct SoundDevice(());

impl SoundDevice {
    /// Plays `mixer` until the stream is dropped. Returns it with its samples a second.
    pub(in crate::app) fn open(&mut self, mixer: Mixer) -> Option<(cpal::Stream, u32)> {
        let device = cpal::default_host().default_output_device()?;
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
        // Both systems mix in floats.
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            frames.chunks_mut(channels).zip(mixer.take()).for_each(|(frame, sample)| frame.fill(sample));
        };
        let stream = device.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some((stream, rate))
    }
}
