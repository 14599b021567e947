//! The files that utilities give out.

use super::readings::Quote;

/// Whether a file that the user has not described is one of meter readings or dated bills.
pub(crate) fn recognises(_bytes: &[u8]) -> bool {
    false
}

/// A supplier's prices by the half hour, in order and in the currency's main unit, or why they cannot be read.
/// `None` if the file is no price list.
pub(crate) fn price_list(_bytes: &[u8]) -> Option<Result<Vec<Quote>, String>> {
    None
}
