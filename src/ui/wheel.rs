//! Whole steps from a mouse wheel or a trackpad.

use egui::{Event, MouseWheelSource, MouseWheelUnit, Ui};

/// How far a trackpad moves for one step, in points.
const POINTS_PER_STEP: f32 = 40.0;
/// Forty fortieths must make a step although floats add up to a little less.
const SLACK: f32 = 1e-3;

/// Adds up wheel events itself, because egui's smoothed delta spreads one notch over many frames.
#[derive(Default)]
pub(crate) struct Wheel {
    part: f32,
}

impl Wheel {
    /// The steps made this frame; rolling towards oneself counts up.
    pub(crate) fn steps(&mut self, ui: &Ui) -> i32 {
        ui.input(|input| input.events.iter().map(|event| self.add(event)).sum())
    }

    fn add(&mut self, event: &Event) -> i32 {
        let Event::MouseWheel { unit, delta, source, modifiers, .. } = event else { return 0 };
        if *source == MouseWheelSource::Momentum || modifiers.command || modifiers.ctrl || !delta.is_finite()
        {
            return 0;
        }
        let amount = -if *unit == MouseWheelUnit::Point { delta.y / POINTS_PER_STEP } else { delta.y };
        if amount * self.part < 0.0 {
            self.part = 0.0;
        }
        self.part += amount.clamp(-100.0, 100.0);
        let whole = (self.part + SLACK.copysign(self.part)).trunc();
        self.part -= whole;
        whole as i32
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, TouchPhase, vec2};

    use super::*;

    fn total(moves: &[f32], source: MouseWheelSource) -> i32 {
        let mut wheel = Wheel::default();
        let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
        moves
            .iter()
            .map(|&y| wheel.add(&Event::MouseWheel { unit, delta: vec2(0.0, y), phase, source, modifiers }))
            .sum()
    }

    #[test]
    fn forty_trackpad_events_that_add_up_to_a_notch_are_one_step() {
        assert_eq!(total(&[-1.0; 39], MouseWheelSource::Trackpad), 0);
        assert_eq!(total(&[-1.0; 40], MouseWheelSource::Trackpad), 1);
        assert_eq!(total(&[1.0; 40], MouseWheelSource::Trackpad), -1);
    }

    #[test]
    fn turning_back_starts_afresh() {
        assert_eq!(total(&[-30.0, 40.0], MouseWheelSource::Trackpad), -1);
    }

    #[test]
    fn momentum_does_not_count() {
        assert_eq!(total(&[-400.0], MouseWheelSource::Momentum), 0);
    }
}
