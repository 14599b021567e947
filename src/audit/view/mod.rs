//! The panel in the window.

use crate::ui::{Desk, Panel};

pub(crate) fn panel(_desk: &mut Desk) -> Result<Box<dyn Panel>, String> {
    Ok(Box::new(crate::ui::Unbuilt))
}
