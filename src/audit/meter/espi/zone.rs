//! The local time that a feed describes in its `LocalTimeParameters`.

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveTime, Weekday};

#[derive(Clone, Copy, Default)]
pub(super) struct Zone {
    /// Seconds ahead of UTC in winter.
    pub(super) standard: i32,
    /// Seconds more in summer.
    pub(super) saving: i32,
    pub(super) begins: Option<u32>,
    pub(super) ends: Option<u32>,
}

impl Zone {
    /// How many minutes the clock is ahead of UTC at a Unix time.
    pub(super) fn offset_at(self, time: i64) -> i16 {
        let saving = if self.is_summer(time) == Some(true) { self.saving.clamp(0, 3600) } else { 0 };
        ((self.standard.clamp(-50_400, 50_400) + saving) / 60) as i16
    }

    fn is_summer(self, time: i64) -> Option<bool> {
        let winter_clock = time.checked_add(self.standard.into())?;
        let year = DateTime::from_timestamp(winter_clock, 0)?.year();
        let begins = change(self.begins?, year)?;
        let ends = change(self.ends?, year)? - i64::from(self.saving);
        // South of the equator, summer lies round the new year.
        Some(if begins < ends {
            (begins..ends).contains(&winter_clock)
        } else {
            !(ends..begins).contains(&winter_clock)
        })
    }
}

/// When `rule` falls in `year`, in seconds on the clock until then. `FFFFFFFF`, for no rule, has no such month.
fn change(rule: u32, year: i32) -> Option<i64> {
    let bits = |first: u32, count: u32| (rule >> first) & ((1 << count) - 1);
    let month = bits(28, 4);
    let weekday = || Weekday::try_from((bits(17, 3) as u8).checked_sub(1)?).ok();
    let nth = |n| NaiveDate::from_weekday_of_month_opt(year, month, weekday()?, n);
    let day = || NaiveDate::from_ymd_opt(year, month, bits(20, 5));
    let date = match bits(25, 3) {
        0 => day()?,
        1 => day()?.checked_add_days(Days::new(weekday()?.days_since(day()?.weekday()).into()))?,
        7 => nth(5).or_else(|| nth(4))?,
        operator => nth(operator as u8 - 1)?,
    };
    Some(date.and_time(NaiveTime::MIN).and_utc().timestamp() + i64::from(bits(12, 5) * 3600 + bits(0, 12)))
}
