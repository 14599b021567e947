//! What the first page keeps out of view until it is asked for.

use egui::{Button, Ui, vec2};

use crate::audit::Shown;
use crate::audit::field::{Field, Kind, Waits};
use crate::audit::view::draft::Draft;
use crate::audit::view::picker::KindDialog;
use crate::ui::Offer;
use crate::ui::widgets::form::Remarks;
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct Details {
    is_open: bool,
    choosing: Option<KindDialog>,
}

impl Details {
    /// Returns whether the user pressed Enter in one of its fields.
    pub(super) fn show(&mut self, ui: &mut Ui, remarks: &mut Remarks, draft: &mut Draft) -> bool {
        let mut is_open = self.is_open || draft.has_details();
        if widgets::switch(ui, &mut is_open, phrase!("audit-details")).changed() {
            self.is_open = is_open;
            draft.clear_details();
        }
        if !is_open {
            return false;
        }
        let when = [
            (Field::Quantity, phrase!("audit-ask-quantity")),
            (Field::Days, phrase!("audit-ask-days")),
            (Field::Months, phrase!("audit-ask-months")),
        ];
        let upper = draft.edit(when, |[quantity, days, months]| {
            let days = days.hint(phrase!("audit-hint-days"));
            remarks.row(ui, [quantity.hint("1"), days, months.hint(phrase!("audit-hint-months"))])
        });
        let how = [
            (Field::Duty, phrase!("audit-ask-duty")),
            (Field::Standby, phrase!("audit-ask-standby")),
            (Field::Start, phrase!("audit-ask-start")),
        ];
        let lower = draft.edit(how, |[duty, standby, start]| {
            let standby = standby.hint("0").suffix("W");
            remarks.row(
                ui,
                [duty.hint(phrase!("audit-hint-duty")), standby, start.hint(phrase!("audit-hint-start"))],
            )
        });
        ui.horizontal_wrapped(|ui| self.kind(ui, draft));
        if let Some(usual) = draft.kind().and_then(|kind| kind.standby).filter(|_| draft.standby.is_empty())
            && widgets::button(ui, &words!("audit-typical-standby", watts = usual.shown()), Offer::Yes)
        {
            draft.standby = usual.shown();
        }
        upper.iter().chain(&lower).any(|touch| touch.entered)
    }

    fn kind(&mut self, ui: &mut Ui, draft: &mut Draft) {
        let kind = draft.kind();
        let label = words!("audit-kind-button", kind = kind.map_or(Kind::Other, Kind::Listed).shown());
        let least = vec2(
            ((ui.available_width() - ui.spacing().item_spacing.x / 2.0) * 0.6).max(0.0),
            grown(ui, 28.0),
        );
        let button = widgets::offered(ui, Button::new(label).wrap().min_size(least), Offer::Yes);
        if button.clicked() {
            self.choosing = Some(KindDialog::open(ui.ctx()));
        }
        let mut can_wait = draft.waits.of(kind);
        let switch = widgets::switch(ui, &mut can_wait, Field::Wait.heading());
        if switch.on_hover_text(phrase!("audit-wait-explained")).changed() {
            draft.waits = Waits::said(can_wait);
        }
        if let Some(answer) = self.choosing.as_mut().and_then(|dialog| dialog.show(ui.ctx(), kind)) {
            draft.chosen = answer.kind().unwrap_or(draft.chosen);
            self.choosing = None;
            button.request_focus();
        }
    }
}
