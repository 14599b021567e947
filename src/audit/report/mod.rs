//! The audit as a page to print, and as a workbook.

use super::Audit;

pub(crate) fn html(_audit: &Audit) -> Vec<u8> {
    Vec::new()
}

pub(crate) fn workbook(_audit: &Audit) -> Result<Vec<u8>, String> {
    Ok(Vec::new())
}
