//! A shot coming down on one sea: its splash, its sound, and the banner of a sinking.

use egui::{Rect, Ui, vec2};

use crate::battleship::sea::Sea;
use crate::ui::motion::Once;
use crate::ui::theme::{self, navy};
use crate::ui::{Cue, Desk, Drawn, widgets};

/// Between the player's shot and the answer that was fired with it, in seconds.
pub(super) const BEAT: f32 = 0.55;
const SPLASH: f32 = 0.3;
const BANNER: f32 = 1.7;

#[derive(Default)]
pub(super) struct Landing {
    /// The sea in the last frame.
    seen: Option<Sea>,
    /// The sea without the shot, for as long as that is in the air.
    before: Sea,
    delay: f32,
    /// The length of the ship that it sank.
    sank: Option<u8>,
    once: Once,
}

fn shots(sea: &Sea) -> usize {
    (sea.hits | sea.misses).len()
}

impl Landing {
    /// Starts a landing, after `delay`, if `sea` has more shots than in the last frame. Returns whether it has.
    pub(super) fn watch(&mut self, sea: &Sea, delay: f32, desk: &Desk) -> bool {
        if self.seen.as_ref() == Some(sea) {
            return false;
        }
        self.once = Once::default();
        let Some(before) = self.seen.replace(sea.clone()).filter(|before| shots(before) < shots(sea)) else {
            return false;
        };
        let sunk = |sea: &Sea, length: u8| sea.roll.iter().filter(|ship| **ship == (length, true)).count();
        self.sank = sea
            .roll
            .iter()
            .map(|(length, _)| *length)
            .find(|&length| sunk(sea, length) > sunk(&before, length));
        // Where sinkings are silent, the last shot sinks the whole roll.
        self.sank = self.sank.filter(|_| !before.silent);
        let cue = match self.sank {
            Some(_) => Cue::Sinking,
            None if sea.hits != before.hits => Cue::Hit,
            None => Cue::Splash,
        };
        desk.play_after(delay, cue, Drawn::InThisFrame);
        (self.before, self.delay, self.once) = (before, delay, Once::start(&desk.ctx));
        true
    }

    /// The seconds since the shot landed, below 0 until it has; `None` when there is nothing more to show.
    fn age(&self, ui: &Ui) -> Option<f32> {
        let length = if self.sank.is_some() { BANNER } else { SPLASH };
        self.once.running(ui, self.delay + length).map(|seconds| seconds - self.delay)
    }

    /// The sea to paint, and how far its last shot has come down, from 0 to 1.
    pub(super) fn shown<'a>(&'a self, ui: &Ui, sea: &'a Sea) -> (&'a Sea, f32) {
        match self.age(ui) {
            Some(..0.0) => (&self.before, 1.0),
            Some(age) => (sea, egui::emath::easing::cubic_out((age / SPLASH).min(1.0))),
            None => (sea, 1.0),
        }
    }

    /// Across `water`, in the half that does not have the wreck. It takes no clicks.
    pub(super) fn banner(&self, ui: &Ui, water: Rect, words: fn(u8) -> String) {
        let Some((length, age)) = self.sank.zip(self.age(ui).filter(|age| *age >= 0.0)) else { return };
        let is_low =
            self.seen.as_ref().and_then(|sea| sea.latest.first()).is_some_and(|cell| cell.row() >= 5);
        let centre = water.lerp_inside(vec2(0.5, if is_low { 0.2 } else { 0.8 }));
        let mut painter = ui.painter().clone();
        painter.multiply_opacity((age / 0.1).min((BANNER - age) / 0.3).min(1.0));
        let band = Rect::from_center_size(centre, vec2(water.width(), water.height() * 0.14));
        painter.rect(band, 0, navy::FIRE[0], (2.0, navy::FIRE[2]), egui::StrokeKind::Inside);
        let font = theme::bold(water.width() * 0.062);
        let line =
            widgets::fitted_line(&painter, &words(length), font, theme::ON_TABLE, water.width() * 0.96);
        painter.galley(centre - line.size() / 2.0, line, theme::ON_TABLE);
    }
}
