//! The sounds, each made of a few struck tones and bursts of noise.

use std::f32::consts::TAU;

use crate::engine::Dice;
use crate::ui::Cue;

/// A voice is let go once it has died away to a thousandth.
const DECAYS: f32 = 7.0;

#[derive(Clone, Copy)]
enum Source {
    /// A sine that glides from the first pitch to the second, in hertz.
    Tone(f32, f32),
    /// Noise, of which only what is under a cut-off passes. That glides too.
    Noise(f32, f32),
}

/// Times are in seconds.
#[derive(Clone, Copy)]
struct Voice {
    source: Source,
    start: f32,
    attack: f32,
    /// The time in which it falls to about a third.
    decay: f32,
    level: f32,
}

fn struck(pitch: f32, decay: f32, level: f32) -> Voice {
    Voice { source: Source::Tone(pitch, pitch), start: 0.0, attack: 0.001, decay, level }
}

fn swell(source: Source, attack: f32, decay: f32, level: f32) -> Voice {
    Voice { source, start: 0.0, attack, decay, level }
}

/// Soft bells, one every `pace` seconds.
fn chime(pitches: &[f32], pace: f32, decay: f32) -> Vec<Voice> {
    let bell = |(index, &pitch): (usize, &f32)| {
        let partials = [
            struck(pitch, decay, 0.15),
            struck(pitch * 2.0, decay / 2.0, 0.04),
            struck(pitch * 3.0, decay / 4.0, 0.015),
        ];
        partials.map(|voice| Voice { start: index as f32 * pace, attack: 0.004, ..voice })
    };
    pitches.iter().enumerate().flat_map(bell).collect()
}

fn voices(cue: Cue) -> Vec<Voice> {
    use Source::{Noise, Tone};
    match cue {
        Cue::Stone => {
            vec![struck(520.0, 0.018, 0.22), struck(1480.0, 0.009, 0.1), struck(2900.0, 0.004, 0.05)]
        }
        Cue::Peg => vec![struck(1760.0, 0.012, 0.13), struck(3300.0, 0.005, 0.04)],
        Cue::Tile => vec![
            struck(310.0, 0.022, 0.18),
            struck(1130.0, 0.012, 0.14),
            struck(2350.0, 0.007, 0.08),
            swell(Noise(5000.0, 2000.0), 0.001, 0.005, 0.12),
        ],
        Cue::Splash => {
            vec![swell(Tone(260.0, 700.0), 0.003, 0.025, 0.16), swell(Noise(3600.0, 700.0), 0.02, 0.08, 0.26)]
        }
        Cue::Hit => {
            vec![swell(Tone(150.0, 45.0), 0.002, 0.08, 0.3), swell(Noise(1800.0, 160.0), 0.002, 0.09, 0.5)]
        }
        Cue::Sinking => {
            let groan = Voice { start: 0.12, ..swell(Tone(220.0, 60.0), 0.06, 0.18, 0.16) };
            let wash = Voice { start: 0.25, ..swell(Noise(1500.0, 200.0), 0.12, 0.14, 0.25) };
            [voices(Cue::Hit), vec![groan, wash]].concat()
        }
        Cue::Refusal => {
            let knock = |start, pitch| Voice { start, attack: 0.004, ..struck(pitch, 0.03, 0.2) };
            vec![knock(0.0, 233.0), knock(0.09, 196.0)]
        }
        Cue::Win => chime(&[523.25, 659.26, 783.99, 1046.5], 0.1, 0.17),
        Cue::YourTurn => chime(&[659.26, 880.0], 0.12, 0.11),
        Cue::Chat => chime(&[1174.7], 0.0, 0.06),
    }
}

/// The sound at full volume, at `rate` samples a second.
pub(super) fn render(cue: Cue, rate: u32) -> Vec<f32> {
    let (rate, mut dice, mut samples) = (rate as f32, Dice::new("noise", 0), Vec::new());
    for Voice { source, start, attack, decay, level } in voices(cue) {
        let (first, count) = ((start * rate) as usize, ((attack + DECAYS * decay) * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let (Source::Tone(from, to) | Source::Noise(from, to)) = source;
        let (glide, fall) = ((to / from).powf(1.0 / count as f32), (-1.0 / (decay * rate)).exp());
        let (mut step, mut loudness, mut state) = (TAU * from / rate, level, 0.0_f32);
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let wave = match source {
                Source::Tone(..) => {
                    state += step;
                    state.sin()
                }
                Source::Noise(..) => {
                    state += (dice.below(2001) as f32 / 1000.0 - 1.0 - state) * step.min(1.0);
                    state
                }
            };
            let risen = index as f32 / (attack * rate);
            *sample += wave * loudness * risen.min(1.0);
            loudness *= if risen < 1.0 { 1.0 } else { fall };
            step *= glide;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_begins_at_once_is_short_and_soft_and_ends_in_silence() {
        use Cue::*;
        for cue in [Stone, Peg, Tile, Splash, Hit, Sinking, Refusal, Win, YourTurn, Chat] {
            let samples = render(cue, 48_000);
            let peak = |part: &[f32]| part.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!(peak(&samples[..240]) > 0.02, "{cue:?} is late");
            assert!((0.1..0.6).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
            assert!(samples.len() < 75_000 && peak(&samples[samples.len() - 48..]) < 0.002, "{cue:?}");
        }
    }
}
