//! The system's clock, which may be set to any time at all.

use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Local, NaiveDate, TimeDelta, Utc};

/// Not `Utc::now`, which panics before 1970.
pub(crate) fn now() -> DateTime<Utc> {
    moment(SystemTime::now()).unwrap_or_default()
}

pub(crate) fn today() -> NaiveDate {
    now().with_timezone(&Local).date_naive()
}

pub(super) fn moment(time: SystemTime) -> Option<DateTime<Utc>> {
    let since_1970 = match time.duration_since(UNIX_EPOCH) {
        Ok(after) => TimeDelta::from_std(after).ok()?,
        Err(before) => -TimeDelta::from_std(before.duration()).ok()?,
    };
    DateTime::UNIX_EPOCH.checked_add_signed(since_1970)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_clock_before_1970_tells_the_date() {
        let date = moment(UNIX_EPOCH - Duration::from_secs(3600)).unwrap().date_naive();
        assert_eq!(date.to_string(), "1969-12-31");
    }
}
