//! What can be heard. The shell makes the noise.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Stone,
    Peg,
    Tile,
    Splash,
    Hit,
    Sinking,
    Refusal,
    Win,
    YourTurn,
    Chat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sound {
    pub(crate) cue: Cue,
    /// In seconds, to fall together with a movement.
    pub(crate) delay: f32,
    /// Above 0, and at most 1.
    pub(crate) volume: f32,
}

/// The frame that first shows a sound's event.
#[derive(Clone, Copy)]
pub(crate) enum Drawn {
    InThisFrame,
    /// A move is made after its board has been painted.
    InTheNext,
}

/// Sounds that wait for their picture, which a slow screen shows long after the frame was laid out.
#[derive(Default)]
pub(super) struct Wings(Vec<(Sound, u64)>);

impl Wings {
    pub(super) fn hold(&mut self, sound: Sound, drawn: Drawn, frame: u64) {
        let shown_in = match drawn {
            Drawn::InThisFrame => frame,
            Drawn::InTheNext => frame + 1,
        };
        self.0.push((sound, shown_in));
    }

    /// Those whose frames are on the screen as `frame` begins.
    pub(super) fn release(&mut self, frame: u64) -> impl Iterator<Item = Sound> {
        self.0.extract_if(.., move |(_, shown_in)| *shown_in < frame).map(|(sound, _)| sound)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
