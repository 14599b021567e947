//! Keeps a press from carrying over into what it opens: a held Enter or Space, or the second half of a double click.

use egui::{Context, Event, Id, Key, LayerId, PointerButton, Pos2};

/// The most seconds, and points, between the clicks of a double click.
const SOON: f64 = 0.45;
pub(super) const NEAR: f32 = 8.0;
/// What a click opens is on the screen this many frames later.
pub(super) const FRAMES_TO_OPEN: u64 = 3;

#[derive(Default)]
pub(super) struct CarryOver {
    held: Vec<Key>,
    last_click: Option<Click>,
    is_dropping_a_click: bool,
}

struct Click {
    widget: Id,
    layer: Option<LayerId>,
    place: Pos2,
    time: f64,
    frame: u64,
}

#[derive(PartialEq)]
pub(super) enum Fate {
    Pass,
    /// It is too early to tell.
    Wait,
    Drop,
}

impl CarryOver {
    /// To be asked of each event in order, and again of one that had to wait.
    pub(super) fn judge(&mut self, event: &Event, ctx: &Context, now: f64) -> Fate {
        match *event {
            Event::Key { key: key @ (Key::Enter | Key::Space), pressed, .. } => {
                let was_held = self.held.contains(&key);
                self.held.retain(|other| *other != key);
                self.held.extend(pressed.then_some(key));
                if pressed && was_held { Fate::Drop } else { Fate::Pass }
            }
            // The release will go to another window.
            Event::WindowFocused(false) => {
                self.held.clear();
                Fate::Pass
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                let fate =
                    self.last_click.as_ref().map_or(Fate::Pass, |click| click.followed_at(pos, ctx, now));
                self.is_dropping_a_click = fate == Fate::Drop;
                fate
            }
            Event::PointerButton { button: PointerButton::Primary, .. } if self.is_dropping_a_click => {
                Fate::Drop
            }
            _ => Fate::Pass,
        }
    }

    /// At the end of a frame.
    pub(super) fn note_click(&mut self, ctx: &Context) {
        let place =
            ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
        if let Some((widget, place)) = ctx.interaction_snapshot(|interaction| interaction.clicked).zip(place)
        {
            let response = ctx.read_response(widget);
            let layer = response.as_ref().map(|response| response.layer_id);
            // Pieces and text open nothing, and on a slow screen the wait would spoil their own double clicks.
            let is_a_button = response.is_none_or(|response| !response.sense.senses_drag());
            let click = Click { widget, layer, place, time: ctx.time(), frame: ctx.cumulative_frame_nr() };
            self.last_click = is_a_button.then_some(click);
        }
    }
}

impl Click {
    fn followed_at(&self, place: Pos2, ctx: &Context, now: f64) -> Fate {
        if now - self.time > SOON || place.distance(self.place) > NEAR {
            return Fate::Pass;
        }
        if ctx.cumulative_frame_nr() < self.frame + FRAMES_TO_OPEN {
            return Fate::Wait;
        }
        let rect =
            ctx.viewport(|viewport| viewport.prev_pass.widgets.get(self.widget).map(|widget| widget.rect));
        let is_covered =
            self.layer.is_some_and(|layer| !ctx.memory(|memory| memory.allows_interaction(layer)));
        if !is_covered && rect.is_some_and(|rect| rect.expand(NEAR).contains(place)) {
            Fate::Pass
        } else {
            Fate::Drop
        }
    }
}
