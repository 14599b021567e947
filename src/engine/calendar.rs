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

/// How long it is until the date changes.
#[cfg(feature = "gui")]
pub(crate) fn until_tomorrow() -> std::time::Duration {
    // Where the clocks go forward at midnight, there is none.
    const THEN_SOON: std::time::Duration = std::time::Duration::from_secs(600);
    let midnight = today().succ_opt().map(|day| day.and_time(chrono::NaiveTime::MIN));
    let midnight = midnight.and_then(|midnight| midnight.and_local_timezone(Local).earliest());
    midnight.and_then(|midnight| (midnight.to_utc() - now()).to_std().ok()).unwrap_or(THEN_SOON)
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
