//! The audit being worked on, and the figures that follow from it.

use egui::{Context, Id};

use crate::audit::comparison::Comparison;
use crate::audit::deed::Deed;
use crate::audit::editor::{Edit, Editor};
use crate::audit::{Audit, Bill, Currency, Tip};
use crate::engine::job::Job;
use crate::ui::Desk;
use crate::words::phrase;

/// Worked out once for each change, not for each frame.
pub(super) struct Figures {
    pub(super) bill: Bill,
    /// The rows, the costliest first.
    pub(super) ranking: Vec<usize>,
    pub(super) tips: Vec<Tip>,
}

impl Figures {
    fn of(audit: &Audit) -> Self {
        let bill = audit.bill();
        let ranking = bill.ranking();
        let tips = bill.tips_among(audit.appliances(), &ranking);
        Self { bill, ranking, tips }
    }
}

pub(super) struct Work {
    editor: Editor,
    figures: Figures,
    /// The field whose typing made the last step, so that a whole entry is one step to undo.
    typed_in: Option<Id>,
    /// Whether the autosave is behind.
    changed: bool,
    comparing: Comparing,
}

/// The comparison goes through every reading, so it is made beside the window, and only for a page that shows it.
#[derive(Default)]
struct Comparing {
    /// While a field is typed in it may be a key behind, so that the figures do not flash.
    latest: Option<Comparison>,
    job: Option<Job<Option<Comparison>>>,
    /// Whether `latest` or `job` is of the audit as it is.
    is_asked: bool,
}

impl Work {
    pub(super) fn new(audit: Audit) -> Self {
        Self {
            figures: Figures::of(&audit),
            editor: Editor::new(audit),
            typed_in: None,
            changed: false,
            comparing: Comparing::default(),
        }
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

    /// Brings [`comparison`](Self::comparison) up to date, one job at a time.
    pub(super) fn compare(&mut self, desk: &Desk) {
        let Comparing { latest, job, is_asked } = &mut self.comparing;
        if let Some(answer) = job.as_mut().and_then(Job::take) {
            *latest = answer;
        }
        if job.as_ref().is_some_and(Job::has_failed) {
            *latest = None;
        }
        if !*is_asked && !job.as_ref().is_some_and(Job::is_running) {
            let audit = self.editor.audit().clone();
            *job = Some(Job::spawn(&desk.waker, move |_| Some(Comparison::of(&audit))));
            *is_asked = true;
        }
    }

    /// After the language has changed.
    pub(super) fn reword(&mut self) {
        self.comparing = Comparing::default();
    }

    pub(super) fn comparison(&self) -> Option<&Comparison> {
        self.comparing.latest.as_ref()
    }

    pub(super) fn why_no_comparison(&self) -> &'static str {
        let has_failed = self.comparing.job.as_ref().is_some_and(Job::has_failed);
        if has_failed { phrase!("compare-failed") } else { phrase!("compare-working") }
    }

    pub(super) fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Makes one step, which `what` names for undo. Returns whether there was room for it.
    pub(super) fn edit(&mut self, edit: Edit, what: Deed, desk: &mut Desk) -> bool {
        self.typed_in = None;
        let keeps_places = matches!(edit, Edit::Spread(_));
        let outcome = self.editor.edit(edit, what).inspect_err(|full| desk.refuse(full));
        if outcome == Ok(true) {
            if !keeps_places {
                self.comparing = Comparing::default();
            }
            self.refresh();
        }
        outcome.is_ok()
    }

    /// Follows the typing in `field`. `edit` sees the audit as it was before that typing began, and
    /// returns `None` for a wrong entry: so the 2 of a refused 25 does not stay behind.
    pub(super) fn typing(&mut self, field: Id, what: Deed, edit: impl FnOnce(&Audit) -> Option<Edit>) {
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
    pub(super) fn travel(&mut self, step: fn(&mut Editor) -> Option<Deed>) -> Option<Deed> {
        self.typed_in = None;
        self.comparing = Comparing::default();
        step(&mut self.editor).inspect(|_| self.refresh())
    }

    /// Whether the audit has changed since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    fn refresh(&mut self) {
        (self.figures, self.changed) = (Figures::of(self.audit()), true);
        self.comparing.is_asked = false;
    }
}
