//! Plays sounds on a thread of its own. The device is open only around a sound, and without one nothing happens.

mod mixer;
mod synth;

use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

pub(super) use mixer::Mixer;

use super::system::SoundDevice;
use crate::ui::Sound;

/// How long after a sound the device stays open: longer than any lasts, with its delay.
const LINGER: Duration = Duration::from_secs(4);
/// A sound that has waited this long for a device would no longer belong to its event.
const STALE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Speaker(OnceCell<Sender<(Sound, Instant)>>);

impl Speaker {
    pub(super) fn play(&self, sound: Sound) {
        let sounds = self.0.get_or_init(|| {
            let (sender, sounds) = channel();
            let _ = std::thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&sounds));
            sender
        });
        let _ = sounds.send((sound, Instant::now()));
    }
}

fn serve(sounds: &Receiver<(Sound, Instant)>) {
    let mut device = SoundDevice::default();
    while let Ok(first) = sounds.recv() {
        let mixer = Mixer::default();
        let Some((_stream, rate)) = device.open(mixer.clone()) else { continue };
        let following = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for (sound, asked) in
            std::iter::once(first).chain(following).filter(|(_, asked)| asked.elapsed() < STALE)
        {
            let samples = synth::render(sound.cue, rate);
            let delay = (sound.delay - asked.elapsed().as_secs_f32()).max(0.0);
            // Squared, since the ear hears half the amplitude as much more than half as loud.
            mixer.add(&samples, (delay * rate as f32) as usize, sound.volume.powi(2));
        }
    }
}
