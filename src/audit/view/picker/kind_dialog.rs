//! Choosing an appliance's kind, which leaves its figures as they are.

use egui::{Button, Context, ScrollArea, Ui, vec2};

use crate::audit::field::Kind;
use crate::audit::{Shown, Typical};
use crate::ui::widgets::form::{self, Ask};
use crate::ui::widgets::{self, Check};
use crate::ui::{Offer, dialog};
use crate::words::phrase;

const WIDTH: f32 = 380.0;

pub(crate) struct KindDialog {
    query: String,
}

pub(crate) enum KindAnswer {
    Chosen(Kind),
    Closed,
}

impl KindAnswer {
    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            Self::Chosen(kind) => Some(kind),
            Self::Closed => None,
        }
    }
}

impl KindDialog {
    pub(crate) fn open(ctx: &Context) -> Self {
        ctx.memory_mut(|memory| memory.stop_text_input());
        Self { query: String::new() }
    }

    /// Call it every frame until it answers.
    pub(crate) fn show(&mut self, ctx: &Context, current: Option<&'static Typical>) -> Option<KindAnswer> {
        let current = current.map_or(Kind::Other, Kind::Listed);
        match dialog::show(ctx, phrase!("audit-kind-title"), WIDTH, |ui| self.contents(ui, current)) {
            Some(chosen) => chosen.map(KindAnswer::Chosen),
            None => Some(KindAnswer::Closed),
        }
    }

    fn contents(&mut self, ui: &mut Ui, current: Kind) -> Option<Kind> {
        widgets::note(ui, phrase!("audit-kind-explained"));
        let [search] = form::row(
            ui,
            [Ask::new("kind search", phrase!("audit-kind-search"), &mut self.query, |_| Check::Fine)],
        );
        if crate::ui::keys::nothing_focused(ui) && !ui.is_sizing_pass() {
            widgets::focus(ui.ctx(), search.id);
        }
        let mut kinds: Vec<Kind> = Typical::search(&self.query).into_iter().map(Kind::Listed).collect();
        let is_searching = !self.query.trim().is_empty();
        kinds.insert(if is_searching { kinds.len() } else { 0 }, Kind::Other);
        let mut chosen = kinds.first().copied().filter(|_| search.entered && is_searching);

        // Its height is fixed, so that the field stays put as the list shortens.
        let height = (ui.ctx().content_rect().height() - 230.0).clamp(60.0, 340.0);
        ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (place, &kind) in kinds.iter().enumerate() {
                    let is_lit = if is_searching { place == 0 } else { kind == current };
                    let name = if kind == Kind::Other {
                        phrase!("audit-kind-other").to_owned()
                    } else {
                        kind.shown()
                    };
                    let row = Button::selectable(is_lit, name)
                        .right_text("")
                        .min_size(vec2(ui.available_width() - 12.0, 0.0));
                    let row = widgets::offered(ui, row, Offer::Yes);
                    if row.gained_focus() {
                        row.scroll_to_me(None);
                    }
                    chosen = chosen.or(row.clicked().then_some(kind));
                }
            },
        );
        chosen
    }
}
