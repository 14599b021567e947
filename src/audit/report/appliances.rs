//! The parts of a report that tell of the appliances: what each costs, and what to do about it.

use rust_decimal::Decimal;

use super::contents::{Block, Cell, Chart, Section, Table};
use crate::audit::field::Field;
use crate::audit::usage::Usage;
use crate::audit::{Appliance, Audit, Bill, Energy, Estimated, Tip, text};
use crate::words::{Language, phrase, words};

const TIPS_SHOWN: usize = 20;

pub(super) fn costs(audit: &Audit, bill: &Bill, usage: Option<&Usage>) -> Option<Section<'static>> {
    audit.appliances().first()?;
    let columns = [
        phrase!("report-column-appliance"),
        phrase!("report-column-kwh"),
        phrase!("report-column-year"),
        phrase!("report-column-share"),
    ];
    let all = bill.energy_cost();
    let row = |row: usize| {
        let (appliance, line) = audit.appliances().get(row).zip(bill.lines().get(row))?;
        Some(vec![
            Cell::text(&appliance.name),
            Cell::kwh(Some(line.energy.kwh_per_year())),
            Cell::Money(line.cost.per_year()),
            line.cost.percent_of(all).map_or(Cell::Empty, Cell::Percent),
        ])
    };
    let energy: Energy = bill.lines().iter().map(|line| line.energy).sum();
    let total = vec![
        Cell::text(phrase!("report-total")),
        Cell::kwh(Some(energy.kwh_per_year())),
        Cell::Money(all.per_year()),
        Cell::Empty,
    ];
    let table = Table::new(
        phrase!("report-appliances-caption"),
        &columns,
        bill.ranking().into_iter().filter_map(row),
    );
    let on_a_bill =
        || audit.metered.map(|real| text::unexplained(real, &bill.unexplained(real), &audit.currency));
    let check = usage.and_then(Usage::explained_in_words).or_else(on_a_bill);
    let mut blocks: Vec<Block> = check.into_iter().map(Block::Answer).collect();
    blocks.push(Block::Table(table.with_total(total).without_empty_columns().with_chart(Chart::Bars(2))));
    Some(Section { title: phrase!("report-appliances"), blocks })
}

/// The name, power and hours, and each other field that some appliance has set.
pub(super) fn as_entered(audit: &Audit) -> Option<Section<'static>> {
    audit.appliances().first()?;
    let tells = |field: Field, row: &Appliance| {
        if field == Field::Wait { row.can_wait() } else { !field.is_default(row) }
    };
    let is_used =
        |field: &Field| *field <= Field::Hours || audit.appliances().iter().any(|row| tells(*field, row));
    let fields: Vec<Field> = Field::ALL.into_iter().filter(is_used).collect();
    let cell = |field: Field, appliance: &Appliance| match Decimal::from_str_exact(
        &Language::ENGLISH.during(|| field.shown(appliance)),
    ) {
        Ok(number) if field != Field::Name => Cell::Number(number, number.scale().min(4)),
        _ => Cell::Text(field.shown(appliance)),
    };
    let row = |appliance: &Appliance| {
        let typical = match appliance.estimated {
            Estimated::Nothing => Cell::Empty,
            Estimated::Power => Cell::text(phrase!("report-typical-power")),
            Estimated::Hours => Cell::text(phrase!("report-typical-hours")),
            Estimated::Both => Cell::text(phrase!("report-typical-both")),
        };
        fields.iter().map(|&field| cell(field, appliance)).chain([typical]).collect()
    };
    let mut table = Table::new(phrase!("report-entered-caption"), &[], audit.appliances().iter().map(row));
    table.columns = fields
        .iter()
        .map(|field| field.heading().to_owned())
        .chain([words!("report-column-typical")])
        .collect();
    Some(Section {
        title: phrase!("report-entered"),
        blocks: vec![Block::Table(table.without_empty_columns())],
    })
}

pub(super) fn tips(audit: &Audit, bill: &Bill) -> Option<Section<'static>> {
    let row = |tip: &Tip| {
        let step = text::step(&tip.step, audit.appliances().get(tip.row)?);
        Some(vec![Cell::Text(step), Cell::Money(tip.saving.per_year())])
    };
    let rows: Vec<_> = bill.tips(audit.appliances()).iter().take(TIPS_SHOWN).filter_map(row).collect();
    rows.first()?;
    let columns = [phrase!("report-column-tip"), phrase!("report-column-saving")];
    let table = Table::new(phrase!("report-tips-caption"), &columns, rows).with_chart(Chart::Bars(1));
    Some(Section {
        title: phrase!("report-tips"),
        blocks: vec![Block::Table(table), Block::Text(words!("report-tips-apart"))],
    })
}
