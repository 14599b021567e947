//! What is still to be heard, shared with the device that asks for it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub(in crate::app) struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    fn coming(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lays `samples` over what is coming, after `delay` of them.
    pub(super) fn add(&self, samples: &[f32], delay: usize, gain: f32) {
        let mut coming = self.coming();
        let length = coming.len().max(delay + samples.len());
        coming.resize(length, 0.0);
        coming.iter_mut().skip(delay).zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
    }

    /// The next samples, then silence for ever. However many sounds overlap, they stay short of full scale.
    pub(in crate::app) fn take(&self) -> impl Iterator<Item = f32> {
        const CEILING: f32 = 0.9;
        let mut coming = self.coming();
        std::iter::repeat_with(move || coming.pop_front().map_or(0.0, |sum| (sum / CEILING).tanh() * CEILING))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_keep_their_delay_and_a_pile_of_them_does_not_clip() {
        let mixer = Mixer::default();
        (0..50).for_each(|_| mixer.add(&[0.5, -0.5], 1, 1.0));
        assert_eq!(Vec::from_iter(mixer.take().take(4)), [0.0, 0.9, -0.9, 0.0]);
    }
}
