//! A real bill beside the list: how much of it is unexplained.

use egui::{Ui, vec2};

use super::checked;
use super::work::Work;
use crate::audit::Shown;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::optional;
use crate::audit::view::retyping;
use crate::audit::{Audit, BillDays, Kwh, Metered, Remark, text};
use crate::ui::chart::drawn;
use crate::ui::theme;
use crate::ui::widgets::{self, form, grown};
use crate::words::{Language, phrase, words};

/// The keys of the fields.
const ENERGY: &str = "real bill energy";
const DAYS: &str = "real bill days";

pub(super) struct RealBill {
    kwh: String,
    days: String,
}

impl RealBill {
    pub(super) fn of(audit: &Audit) -> Self {
        let kwh = audit.metered.map(|metered| metered.kwh.shown());
        let days = audit.metered.and_then(|metered| metered.days).map(|days| days.shown());
        Self { kwh: kwh.unwrap_or_default(), days: days.unwrap_or_default() }
    }

    pub(super) fn reword(&mut self, was: Language) {
        retyping::figures(&mut self.kwh, was);
        retyping::figures(&mut self.days, was);
    }

    fn read(&self) -> Result<Option<Metered>, Remark> {
        let (kwh, days) = (optional(&self.kwh)?.value, optional(&self.days)?.value);
        Ok(kwh.map(|kwh| Metered { kwh, days }))
    }

    fn is_in_use(&self, ui: &Ui) -> bool {
        let fields = [ENERGY, DAYS].map(form::id_of);
        let has_focus = ui.memory(|memory| fields.into_iter().any(|field| memory.has_focus(field)));
        has_focus || !self.kwh.is_empty() || !self.days.is_empty()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, work: &mut Work) {
        widgets::heading(ui, phrase!("use-real-bill-title"));
        if !work.audit().readings.is_empty() && !self.is_in_use(ui) {
            widgets::note(ui, phrase!("use-real-bill-readings"));
            return;
        }
        let touches = form::row(
            ui,
            [
                checked::ask(ENERGY, phrase!("use-real-bill-energy"), &mut self.kwh, optional::<Kwh>)
                    .suffix("kWh"),
                checked::ask(DAYS, phrase!("use-real-bill-days"), &mut self.days, optional::<BillDays>)
                    .hint(phrase!("what-if-bill-days-hint")),
            ],
        );
        if let Some(field) = form::changed(&touches) {
            work.typing(field, Deed::RealBill, |_| self.read().ok().map(Edit::Metered));
        }
        let bill = &work.figures().bill;
        let Ok(Some(metered)) = self.read() else {
            let monthly = text::kwh(bill.total().energy.kwh_per_month());
            widgets::note(ui, words!("what-if-no-bill", monthly));
            return;
        };
        let (left, palette) = (bill.unexplained(metered), theme::palette(ui.ctx()));
        let (listed, real) = (drawn(left.listed_kwh), drawn(metered.kwh.get()));
        let (_, bar) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 12.0)));
        let (agreed, _) = bar.split_left_right_at_fraction((listed.min(real) / listed.max(real)) as f32);
        ui.painter().rect_filled(bar, 4, if listed > real { palette.bad } else { palette.series[1] });
        ui.painter().rect_filled(agreed, 4, palette.series[0]);
        widgets::live(&ui.label(text::unexplained(metered, &left, work.currency())));
    }
}
