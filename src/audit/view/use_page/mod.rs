//! The home as its meter saw it.

use egui::{Rect, Ui};

use super::Go;
use super::work::Work;
use crate::ui::Desk;

#[derive(Default)]
pub(super) struct UsePage {}

impl UsePage {
    pub(super) fn show(
        &mut self,
        _ui: &mut Ui,
        _room: Rect,
        _work: &mut Work,
        _desk: &mut Desk,
    ) -> Option<Go> {
        None
    }

    pub(super) fn status(&self, _work: &Work) -> String {
        String::new()
    }
}
