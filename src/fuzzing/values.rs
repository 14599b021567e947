//! Dates and numbers, as they are typed.

use std::fmt::Debug;

use super::harmless;
use crate::audit::{
    BillDays, Carbon, Currency, Days, Hours, Kwh, Money, Name, Notation, Power, Price, Quantity, Span,
    Standby, Tax, TimeOfDay, Value,
};
use crate::engine::DateOrder;
use crate::guessmaster::read_date;
use crate::guessmaster::text::spelt;

/// A typed date, in either order.
pub fn dates(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for order in [DateOrder::MonthFirst, DateOrder::DayFirst] {
        match read_date(&text, order) {
            Ok(date) => assert_eq!(read_date(&spelt(date).to_string(), order), Ok(date)),
            Err(error) => harmless(error),
        }
    }
}

/// Every value of the audit, in every notation.
pub fn numbers(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let readers = [
        value::<BillDays>,
        value::<Carbon>,
        value::<Currency>,
        value::<Days>,
        value::<Hours>,
        value::<Kwh>,
        value::<Money>,
        value::<Name>,
        value::<Power>,
        value::<Price>,
        value::<Quantity>,
        value::<Span>,
        value::<Standby>,
        value::<Tax>,
        value::<TimeOfDay>,
    ];
    for notation in [Notation::Typed, Notation::DecimalPoint, Notation::DecimalComma, Notation::Unknown] {
        readers.iter().for_each(|read| read(&text, notation));
        let _ = Power::read_watts(&text, notation).map_err(harmless);
    }
}

fn value<T: Value + PartialEq + Debug>(text: &str, notation: Notation) {
    match T::read(text, notation) {
        Ok(entry) => {
            entry.warning.iter().for_each(harmless);
            assert_eq!(T::typed(&entry.value.to_string()).map(|again| again.value), Ok(entry.value));
        }
        Err(remark) => harmless(remark),
    }
}
