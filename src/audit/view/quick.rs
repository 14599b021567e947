//! The first page: a price, one appliance, and its cost at once.

mod details;
mod working;

use details::Details;
use egui::{Align2, Id, Rect, RichText, Ui, vec2};
pub(super) use working::working;

use super::draft::{Companion, Draft};
use super::meter;
use super::picker::Picker;
use super::tariff_form::{self, TariffForm, Which};
use super::work::Work;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::{Field, Word};
use crate::audit::text;
use crate::audit::view::fit;
use crate::audit::{Appliance, Estimated, Price, Typical, Value};
use crate::ui::theme::{self, size};
use crate::ui::widgets::form::{Remarks, id_of};
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, Offer, Tone, keys};
use crate::words::{Language, phrase, words};

/// The keys of the fields.
pub(super) const NAME: &str = Field::Name.word();
const POWER: &str = Field::Power.word();
const HOURS: &str = Field::Hours.word();
const PRICE: &str = "first price";
const LEAST_METER: f32 = 72.0;
/// Down to the power and hours, which no remark may cover.
const LEAST_FORM: f32 = 184.0;
/// A meter lower than this gives way to a line of text.
const LEAST_DRUMS: f32 = 56.0;

#[derive(Default)]
pub(super) struct QuickPage {
    draft: Draft,
    picker: Picker,
    details: Details,
    /// Of the remarks under the form, in the last frame.
    remarks_height: f32,
}

impl QuickPage {
    pub(super) fn resuming(draft: Option<Draft>) -> Self {
        Self { draft: draft.unwrap_or_default(), ..Self::default() }
    }

    pub(super) fn reword(&mut self, was: Language) {
        self.draft.reword(was);
        self.picker = Picker::default();
    }

    /// The appliance that is begun and not yet added.
    pub(super) fn draft(&self) -> Option<&Draft> {
        (!self.draft.is_blank()).then_some(&self.draft)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        tariff: &mut TariffForm,
        work: &mut Work,
        desk: &mut Desk,
    ) {
        let width = (room.width() * 0.36).max(grown(ui, 410.0)).min(room.width() * 0.6);
        let (left, right) = widgets::beside(ui, room, width);
        // The cost and what is wrong stay in view: in a small window it is the form that scrolls.
        let for_form = left.height() - grown(ui, LEAST_METER) - foot(ui) - widgets::gutter(ui);
        let most = (for_form - self.remarks_height).max(for_form.min(grown(ui, LEAST_FORM)));
        let mut remarks = Remarks::default();
        let (wants_adding, height) = widgets::column(ui, "quick", left.with_max_y(left.top() + most), |ui| {
            let entered = widgets::page_card(ui, 0.0, |ui| {
                if left.height() > grown(ui, 540.0) {
                    ui.label(
                        RichText::new(phrase!("quick-title")).font(widgets::bold(ui, size::HEADING_TEXT)),
                    );
                }
                price(ui, &mut remarks, tariff, work);
                self.name(ui, &mut remarks, desk);
                let entered = self.figures(ui, &mut remarks);
                self.details.show(ui, &mut remarks, &mut self.draft) || entered
            });
            (entered, ui.min_rect().height())
        });
        let (_, rest) = widgets::above(ui, left, height.min(most));
        let under = &mut widgets::part(ui, "result", rest);
        let remarks_height = remarks.show(under);
        if std::mem::replace(&mut self.remarks_height, remarks_height) != remarks_height {
            ui.ctx().request_repaint();
        }
        self.result(under, wants_adding, tariff, work, desk);
        if let Some(kind) = self.picker.show(ui, right, work, self.draft.kind()) {
            self.pick(ui, kind, desk);
        }
    }

    fn name(&mut self, ui: &mut Ui, remarks: &mut Remarks, desk: &mut Desk) {
        let is_text = |event: &egui::Event| matches!(event, egui::Event::Text(_));
        if keys::nothing_focused(ui)
            && keys::board_has_keys(ui)
            && ui.input(|input| input.events.iter().any(is_text))
        {
            widgets::focus(ui.ctx(), id_of(NAME));
        }
        if ui.memory(|memory| memory.has_focus(id_of(NAME)))
            && let Some(kind) = self.picker.steer(ui)
        {
            desk.say(words!("quick-pointed", kind = kind.shown_name().as_str()));
        }
        let label_line = ui.available_rect_before_wrap();
        let [name] = self.draft.edit([(Field::Name, phrase!("quick-name"))], |[name]| {
            remarks.row(ui, [name.hint(phrase!("quick-name-hint"))])
        });
        self.name_kind(ui, label_line.with_max_y(label_line.top() + grown(ui, 17.0)));
        if name.changed {
            self.picker.search(&self.draft.name);
            self.draft.renamed();
            match self.picker.pointed() {
                Some(kind) => desk.say(words!("quick-found", kind = kind.shown_name().as_str())),
                None => desk.hush(),
            }
        }
        match self.picker.pointed() {
            Some(kind) if name.entered => self.pick(ui, kind, desk),
            None if name.entered => widgets::focus(ui.ctx(), id_of(POWER)),
            Some(_) if ui.memory(|memory| memory.has_focus(id_of(POWER))) => self.picker.stop_pointing(),
            _ => {}
        }
    }

    /// Says, at the end of the name's label, what kind the tips will take it for.
    fn name_kind(&self, ui: &Ui, line: Rect) {
        let Some(kind) = self.draft.kind() else { return };
        let text = if self.draft.waits.of(Some(kind)) {
            words!("audit-kind-that-waits", kind = kind.shown_name().as_str())
        } else {
            words!("audit-kind-is", kind = kind.shown_name().as_str())
        };
        let label = fit::text_width(ui, phrase!("quick-name"), widgets::bold(ui, size::SMALL_TEXT));
        let room = line.with_min_x(line.left() + label + size::GAP);
        let (font, colour) = (widgets::regular(ui, size::SMALL_TEXT), theme::palette(ui.ctx()).weak);
        let place = widgets::write_fitted(ui.painter(), room, Align2::RIGHT_TOP, &text, font, colour);
        widgets::describe(ui, Id::unique("audit draft kind"), place, || text.clone());
    }

    /// Returns whether the user pressed Enter in the second field.
    fn figures(&mut self, ui: &mut Ui, remarks: &mut Remarks) -> bool {
        let (estimated, companion) = (self.draft.estimated, self.draft.companion());
        let power_unit = if estimated.power() { phrase!("audit-unit-kw-estimate") } else { "kW" };
        let hours_unit =
            if estimated.hours() { phrase!("audit-unit-h-estimate") } else { Word::Hours.shown() };
        let (label, hint, unit) = match companion {
            Companion::Hours => (phrase!("audit-ask-hours"), phrase!("audit-hint-hours"), hours_unit),
            Companion::Cycles => (phrase!("audit-ask-cycles"), phrase!("audit-hint-cycles"), ""),
            Companion::OptionalHours => (phrase!("audit-ask-hours"), phrase!("audit-hint-not-needed"), ""),
        };
        let [power, time] = self.draft.edit(
            [(Field::Power, phrase!("quick-power")), (Field::Hours, label)],
            |[power, time]| {
                let power = power.hint(phrase!("audit-hint-power")).suffix(power_unit);
                let power = if companion == Companion::Hours {
                    power
                } else {
                    power.labelled(phrase!("audit-ask-label"))
                };
                remarks.row(ui, [power, time.hint(hint).suffix(unit)])
            },
        );
        let hours_changed = time.changed && companion == Companion::Hours;
        self.draft.estimated =
            Estimated::of(estimated.power() && !power.changed, estimated.hours() && !hours_changed);
        // There is always one line, so that nothing under it moves.
        let note = match companion {
            Companion::Hours if self.draft.estimated.hours() => phrase!("audit-note-average-hours"),
            Companion::Hours => phrase!("audit-note-label"),
            Companion::Cycles => phrase!("audit-note-cycle"),
            Companion::OptionalHours => phrase!("audit-note-no-hours"),
        };
        small_print(ui, note);
        if power.entered {
            widgets::focus(ui.ctx(), id_of(HOURS));
        }
        time.entered
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        wants_adding: bool,
        tariff: &TariffForm,
        work: &mut Work,
        desk: &mut Desk,
    ) {
        let has_price = Price::typed(&tariff.price).is_ok();
        let appliance = if has_price { self.draft.appliance() } else { Err(words!("audit-lack-price")) };
        let line = appliance.as_ref().ok().map(|appliance| work.figures().bill.line_for(appliance, None));
        let caption = appliance
            .as_ref()
            .map_or_else(String::clone, |it| words!("quick-caption", name = it.name.as_str()));

        let height = (widgets::height_left(ui) - foot(ui)).max(0.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
        if height >= grown(ui, LEAST_DRUMS) {
            meter::show(ui, rect, &caption, line, work.currency());
        } else if let Some(line) = line.filter(|_| height > grown(ui, 16.0)) {
            let costs = text::costs(line, work.currency());
            let (font, colour) = (widgets::bold(ui, size::BODY_TEXT), theme::palette(ui.ctx()).text);
            widgets::write_fitted(ui.painter(), rect, Align2::LEFT_TOP, &costs, font, colour);
            widgets::live(&widgets::describe(ui, Id::unique("audit cost"), rect, || costs.clone()));
        }
        if let Ok(appliance) = &appliance {
            meter::footnote(ui, rect, &working(appliance));
        }

        let offer = Offer::when(appliance.is_ok(), phrase!("audit-add-needs-figures"));
        let clicked = ui.horizontal(|ui| {
            let clicked = widgets::offered(ui, widgets::primary(ui, phrase!("quick-add")), offer).clicked();
            widgets::note(ui, phrase!("quick-calendar"));
            clicked
        });
        match appliance {
            Ok(appliance) if clicked.inner || wants_adding => self.add(ui, appliance, work, desk),
            Err(lack) if wants_adding => desk.refuse(words!("quick-lack", lack)),
            _ => {}
        }
    }

    fn pick(&mut self, ui: &Ui, kind: &'static Typical, desk: &mut Desk) {
        self.draft = Draft::of(kind);
        self.picker.stop_pointing();
        widgets::focus(ui.ctx(), id_of(POWER));
        desk.say(words!("quick-picked", kind = kind.shown_name().as_str()));
    }

    fn add(&mut self, ui: &Ui, appliance: Appliance, work: &mut Work, desk: &mut Desk) {
        let name = appliance.name.clone();
        if work.edit(Edit::add(vec![appliance]), Deed::Adding(name.clone()), desk) {
            self.draft = Draft::default();
            self.picker.search("");
            widgets::focus(ui.ctx(), id_of(NAME));
            let count = work.audit().appliances().len();
            let sum = work.currency().sum(work.figures().bill.energy_cost().per_year());
            desk.announce(Tone::Good, words!("quick-added", name = name.as_str(), count, sum));
        }
    }
}

/// A note that keeps to one line.
fn small_print(ui: &mut Ui, note: &str) {
    let font = widgets::regular(ui, size::SMALL_TEXT);
    let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
    widgets::write_fitted(ui.painter(), rect, Align2::LEFT_CENTER, note, font, theme::palette(ui.ctx()).weak);
    widgets::describe(ui, id, rect, || note.to_owned());
}

/// The height under the meter, for the button.
fn foot(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y + ui.spacing().item_spacing.y + 1.0
}

fn price(ui: &mut Ui, remarks: &mut Remarks, form: &mut TariffForm, work: &mut Work) {
    let (currency, tariff) = (work.currency().clone(), &work.audit().tariff);
    let aside = match tariff.price {
        _ if !tariff.has_one_price() => words!("quick-other-prices"),
        price if price == Price::TYPICAL => words!("quick-typical-price"),
        _ => words!("quick-own-price"),
    };
    let ask = tariff_form::ask_price(PRICE, phrase!("tariff-price"), &mut form.price, &currency);
    let [touch] = remarks.row_with(ui, [ask], ui.available_width() * 0.58, |ui| {
        widgets::note(ui, aside);
    });
    if touch.changed {
        form.apply(Which::Own, touch.id, work);
    }
    if touch.entered {
        widgets::focus(ui.ctx(), id_of(NAME));
    }
}
