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
