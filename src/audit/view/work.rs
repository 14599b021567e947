//! The audit being worked on, and the figures that follow from it.

use egui::{Context, Id};

use crate::audit::editor::{Edit, Editor};
use crate::audit::{Audit, Bill, Currency, Tip};
use crate::ui::Desk;

/// Worked out once for each change, not for each frame.
pub(super) struct Figures {
    pub(super) bill: Bill,
    /// On the second tariff.
    pub(super) other_bill: Option<Bill>,
    /// The rows, the costliest first.
    pub(super) ranking: Vec<usize>,
    pub(super) tips: Vec<Tip>,
}

impl Figures {
    fn of(audit: &Audit) -> Self {
        let bill = audit.bill();
        let ranking = bill.ranking();
        let tips = bill.tips_among(audit.appliances(), &ranking);
        Self {
            bill,
            other_bill: audit.other_tariff.as_ref().map(|other| audit.bill_on(other)),
            ranking,
            tips,
        }
    }
}

pub(super) struct Work {
    editor: Editor,
    figures: Figures,
    /// The field whose typing made the last step, so that a whole entry is one step to undo.
    typed_in: Option<Id>,
    /// Whether the autosave is behind.
    changed: bool,
}

impl Work {
    pub(super) fn new(audit: Audit) -> Self {
        Self { figures: Figures::of(&audit), editor: Editor::new(audit), typed_in: None, changed: false }
    }

    pub(super) fn audit(&self) -> &Audit {
        self.editor.audit()
    }

    pub(super) fn currency(&self) -> &Currency {
        &self.audit().currency
    }

    pub(super) fn figures(&self) -> &Figures {
        &self.figures
    }

    pub(super) fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Makes one step, which `what` names for undo. Returns whether there was room for it.
    pub(super) fn edit(&mut self, edit: Edit, what: impl Into<String>, desk: &mut Desk) -> bool {
        self.typed_in = None;
        let outcome = self.editor.edit(edit, what).inspect_err(|full| desk.refuse(full));
        if outcome == Ok(true) {
            self.refresh();
        }
        outcome.is_ok()
    }

    /// Follows the typing in `field`. `edit` sees the audit as it was before that typing began, and
    /// returns `None` for a wrong entry: so the 2 of a refused 25 does not stay behind.
    pub(super) fn typing(
        &mut self,
        field: Id,
        what: impl Into<String>,
        edit: impl FnOnce(&Audit) -> Option<Edit>,
    ) {
        let retracted = self.typed_in.take() == Some(field);
        if retracted {
            self.editor.retract();
        }
        let made = edit(self.audit()).is_some_and(|edit| self.editor.edit(edit, what) == Ok(true));
        self.typed_in = made.then_some(field);
        if made || retracted {
            self.refresh();
        }
    }

    /// Closes the step of a field that the keyboard has left.
    pub(super) fn follow_focus(&mut self, ctx: &Context) {
        self.typed_in = self.typed_in.filter(|&field| ctx.memory(|memory| memory.has_focus(field)));
    }

    pub(super) fn end_typing(&mut self) {
        self.typed_in = None;
    }

    /// Undoes or redoes, and says what.
    pub(super) fn travel(&mut self, step: fn(&mut Editor) -> Option<String>) -> Option<String> {
        self.typed_in = None;
        step(&mut self.editor).inspect(|_| self.refresh())
    }

    /// Whether the audit has changed since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    fn refresh(&mut self) {
        (self.figures, self.changed) = (Figures::of(self.audit()), true);
    }
}
