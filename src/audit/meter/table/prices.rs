//! A supplier's list of prices by the half hour.

use rust_decimal::Decimal;

use super::super::point::{Point, out_of_range};
use super::super::remarks::Remarks;
use super::super::timeline::{Timeline, Twice};
use super::super::{Edge, Flow, Refusal, Role, Setting, Settings, WayOut};
use super::columns::{Column, Content};
use super::rows::RowReader;
use super::vocabulary::{self as say, Meaning, Words};
use super::{Table, localise, spelling};
use crate::audit::Price;
use crate::audit::readings::{Moment, Quote};
use crate::engine::DateOrder;
use crate::words::{all_of, phrase, words};

impl Table<'_> {
    /// Whether it has prices and no energy.
    pub(in crate::audit::meter) fn is_price_list(&self) -> bool {
        let is_energy = |column: &Column| {
            let is_named = matches!(column.words.meaning(), Meaning::Flow(_) | Meaning::Value);
            column.content == Content::Numbers && is_named && !self.is_price(column)
        };
        self.columns.named.iter().any(|column| self.is_price(column))
            && !self.columns.named.iter().any(is_energy)
            && self.columns.timed.is_empty()
    }

    fn is_price(&self, column: &Column) -> bool {
        let header = self.grid.header(column.index).to_lowercase().replace(' ', "");
        let is_per_energy = ["/kwh", "perkwh", "per_kwh", "/mwh"].iter().any(|per| header.contains(per));
        let is_rate = column.words.has(say::RATE) && column.words.unit().is_none();
        matches!(column.content, Content::Numbers | Content::Nothing)
            && (column.words.has(say::PRICE) || is_per_energy || is_rate)
    }

    /// Of several prices, the one that a household pays.
    fn price_column(&self) -> Result<&Column, Refusal> {
        let mut prices: Vec<&Column> =
            self.columns.named.iter().filter(|column| self.is_price(column)).collect();
        for word in ["export", "exc", "excl", "wholesale"] {
            if prices.iter().any(|column| !column.words.has_word(word)) {
                prices.retain(|column| !column.words.has_word(word));
            }
        }
        match prices[..] {
            [only] => Ok(only),
            _ => {
                let names = all_of(prices.iter().take(5).map(|column| self.grid.name(column.index)));
                Err(Refusal::faulty(words!("meter-prices-which", names)))
            }
        }
    }

    pub(in crate::audit::meter) fn quotes(mut self) -> Result<Vec<Quote>, Refusal> {
        let price = self.price_column()?;
        let (index, scale) = (price.index, scale(&price.words));
        for column in self
            .columns
            .named
            .iter_mut()
            .filter(|column| !matches!(column.role, Role::Time | Role::Start | Role::End))
        {
            column.role = if column.index == index { Role::Energy(Flow::Net) } else { Role::Ignore };
        }
        let points = self.price_points().map_err(|refusal| match refusal.way_out {
            WayOut::Say(Setting::Order) => {
                Refusal::faulty(words!("meter-prices-order", cause = refusal.to_string()))
            }
            _ => refusal,
        })?;
        let quote = |point: Point| {
            let price = Price::new(Decimal::new(point.value, 6 + scale)).map_err(Refusal::faulty)?;
            let start = Moment::at(point.clock.clock()).ok_or_else(out_of_range)?;
            Ok(Quote { start, minutes: point.minutes.unwrap_or(1), price })
        };
        let quotes = points
            .into_iter()
            .map(|point| quote(point).map_err(|refusal: Refusal| refusal.on_line(point.line)));
        let mut quotes = quotes.collect::<Result<Vec<_>, _>>()?;
        quotes.sort_by_key(|quote| quote.start);
        Ok(quotes)
    }

    fn price_points(&self) -> Result<Vec<Point>, Refusal> {
        let remarks = &mut Remarks::default();
        let order = spelling::order(&self.grid, &self.columns, self.layout.and_then(|layout| layout.order))?;
        let notation = spelling::notation(&self.grid, &self.columns);
        let reader =
            RowReader::new(&self.grid, &self.columns, order.unwrap_or(DateOrder::DayFirst), notation)?;
        let mut registers = reader.registers(remarks)?;
        localise(&mut registers, &self.columns, &Settings::default(), remarks);
        let register = registers.pop().ok_or_else(|| Refusal::faulty(phrase!("meter-prices-none")))?;
        let edge = if reader.has_only_ends() { Edge::End } else { Edge::Start };
        Timeline::of(register.points, Twice::Refuse, remarks)?.into_intervals(edge, remarks)
    }
}

/// By how many places the point moves to make the main unit for a kilowatt-hour.
fn scale(header: &Words) -> u32 {
    // Octopus's own interface gives `value_inc_vat` in pence.
    let is_hundredths = header.has(say::HUNDREDTHS) || header.has_word("value") && header.has_word("vat");
    2 * u32::from(is_hundredths) + 3 * u32::from(header.has_word("mwh"))
}
