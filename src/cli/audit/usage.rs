//! What the readings say of the home, for people.

use crate::audit::Audit;
use crate::engine::console::Look;

/// Nothing, for an audit without readings.
pub(super) fn lines(_audit: &Audit, _look: Look) -> Vec<String> {
    Vec::new()
}
