//! Reads a meter file, and lets the user correct how, over a preview.

use std::sync::Arc;

use egui::Context;

use super::work::Work;
use crate::ui::Desk;

#[derive(Default)]
pub(super) struct MeterImport {}

impl MeterImport {
    /// Several files may be begun at once; each waits its turn.
    pub(super) fn begin(&mut self, _name: String, _bytes: Arc<[u8]>, _desk: &mut Desk) {}

    /// Returns whether the audit has just taken readings.
    pub(super) fn show(&mut self, _ctx: &Context, _work: &mut Work, _desk: &mut Desk) -> bool {
        false
    }
}
