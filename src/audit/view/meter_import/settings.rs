//! The lists from which the user says how a file is to be read.

use egui::{Label, RichText, Ui};

use crate::audit::Notation;
use crate::audit::meter::{
    Clock, Counting, Edge, Flow, Format, Heading, Outline, Role, RowFilter, Setting, Settings, Unit,
};
use crate::audit::view::fit;
use crate::engine::DateOrder;
use crate::engine::text::excerpt;
use crate::ui::theme::{self, size};
use crate::ui::{Offer, widgets};
use crate::words::{phrase, words};

/// How many lists stand side by side, if their words let them.
const MOST_ACROSS: usize = 3;

type Effect = Box<dyn Fn(&mut Settings)>;

/// One list, and what choosing each of its lines does.
struct List {
    label: String,
    /// A cell of the file, which helps to choose.
    example: Option<String>,
    lines: Vec<(String, Effect)>,
    chosen: Option<usize>,
}

impl List {
    fn of<T: Clone + PartialEq + 'static>(
        label: &str,
        current: Option<T>,
        choices: impl IntoIterator<Item = (T, impl Into<String>)>,
        set: impl Fn(&mut Settings, T) + Clone + 'static,
    ) -> Self {
        let mut list = Self { label: label.to_owned(), example: None, lines: Vec::new(), chosen: None };
        for (value, name) in choices {
            if current.as_ref() == Some(&value) {
                list.chosen = Some(list.lines.len());
            }
            let set = set.clone();
            list.lines.push((name.into(), Box::new(move |settings| set(settings, value.clone()))));
        }
        list
    }

    fn show(&self, ui: &mut Ui, settings: &mut Settings) {
        let weak = theme::palette(ui.ctx()).weak;
        ui.spacing_mut().item_spacing.y = 3.0;
        let label = RichText::new(&self.label).font(theme::bold(size::SMALL_TEXT)).color(weak);
        let label = ui.add(Label::new(label).truncate());
        let chosen = self.chosen.and_then(|place| self.lines.get(place));
        let shown = chosen.map_or(phrase!("meter-import-choose"), |(name, _)| name);
        let list = widgets::drop_down("list").selected_text(shown).width(ui.available_width());
        let list = list.show_ui(ui, |ui| {
            for (place, (name, set)) in self.lines.iter().enumerate() {
                if ui.selectable_label(self.chosen == Some(place), name).clicked() {
                    set(settings);
                    ui.close();
                }
            }
        });
        list.response.labelled_by(label.id);
        if let Some(example) = &self.example {
            ui.add(Label::new(RichText::new(example).small().weak()).truncate());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Only the settings that the file has left open.
    Asked,
    All,
}

pub(super) fn show(ui: &mut Ui, format: &Format, scope: Scope, asked: &[Setting], settings: &mut Settings) {
    let Format::Table(outline) = format else {
        widgets::note(ui, format.describe());
        return grid(ui, "general", vec![clock(settings.clock.or(Some(Clock::File)))], settings);
    };
    let all =
        [Setting::Unit, Setting::Counting, Setting::Edge, Setting::Order, Setting::Notation, Setting::Rows];
    let wanted = if scope == Scope::All { &all } else { asked };
    let mut lists: Vec<List> = wanted
        .iter()
        .filter_map(|&setting| list(setting, outline, settings, asked.contains(&setting)))
        .collect();
    if scope == Scope::All {
        lists.push(clock(settings.clock.or(outline.used.clock)));
    }
    grid(ui, "general", lists, settings);
    if scope == Scope::All || asked.contains(&Setting::Columns) {
        ui.label(widgets::strong(phrase!("meter-import-columns")));
        grid(ui, "columns", columns(outline), settings);
    }
    if scope == Scope::All {
        let is_changed = *settings != Settings::default();
        let offer = if is_changed { Offer::Yes } else { Offer::No(phrase!("meter-import-unchanged")) };
        if widgets::button(ui, phrase!("meter-import-reset"), offer) {
            *settings = Settings::default();
        }
    }
}

fn grid(ui: &mut Ui, name: &str, lists: Vec<List>, settings: &mut Settings) {
    let lines = lists.iter().flat_map(|list| &list.lines).map(|(name, _)| name.as_str());
    let gap = ui.spacing().item_spacing.x;
    let across =
        (((ui.available_width() + gap) / (fit::list_width(ui, lines) + gap)) as usize).clamp(2, MOST_ACROSS);
    for (row, lists) in lists.chunks(across).enumerate() {
        ui.push_id((name, row), |ui| {
            ui.columns(across, |cells| {
                for (column, (cell, list)) in cells.iter_mut().zip(lists).enumerate() {
                    cell.push_id(column, |cell| list.show(cell, settings));
                }
            });
        });
    }
}

/// `None` for a setting that has no list of its own, or that makes no difference to this file.
fn list(setting: Setting, outline: &Outline, given: &Settings, is_asked: bool) -> Option<List> {
    let used = &outline.used;
    let list = match setting {
        Setting::Columns => return None,
        Setting::Rows => return rows(outline, given),
        Setting::Unit => {
            let name = |unit: Unit| (unit, words!("meter-import-unit-name", unit = unit.symbol()));
            List::of(
                phrase!("meter-import-unit"),
                given.unit.or(used.unit),
                Unit::ALL.map(name),
                |to, unit| to.unit = Some(unit),
            )
        }
        Setting::Counting => {
            let choices = [
                (Counting::Interval, phrase!("meter-import-interval")),
                (Counting::Running, phrase!("meter-import-running")),
            ];
            List::of(
                phrase!("meter-import-counting"),
                given.counting.or(used.counting),
                choices,
                |to, counting| to.counting = Some(counting),
            )
        }
        Setting::Edge => {
            let choices =
                [(Edge::Start, phrase!("meter-import-start")), (Edge::End, phrase!("meter-import-end"))];
            List::of(phrase!("meter-import-edge"), given.edge.or(used.edge), choices, |to, edge| {
                to.edge = Some(edge)
            })
        }
        Setting::Order => {
            let choices = [
                (DateOrder::DayFirst, phrase!("meter-import-day-first")),
                (DateOrder::MonthFirst, phrase!("meter-import-month-first")),
            ];
            List::of(phrase!("meter-import-order"), given.order.or(used.order), choices, |to, order| {
                to.order = Some(order)
            })
        }
        Setting::Notation => {
            let choices = [
                (Notation::DecimalPoint, phrase!("meter-import-point")),
                (Notation::DecimalComma, phrase!("meter-import-comma")),
            ];
            List::of(
                phrase!("meter-import-notation"),
                given.notation.or(used.notation),
                choices,
                |to, notation| to.notation = Some(notation),
            )
        }
    };
    (is_asked || list.chosen.is_some()).then_some(list)
}

fn rows(outline: &Outline, given: &Settings) -> Option<List> {
    let mut choices = vec![(None, phrase!("meter-import-all-rows").to_owned())];
    for heading in outline.columns.iter().filter(|heading| heading.choices.len() > 1) {
        for text in &heading.choices {
            let name = words!("meter-import-rows-with", column = heading.name, text = excerpt(text, 40));
            choices.push((Some(RowFilter { header: heading.key.clone(), text: text.clone() }), name));
        }
    }
    let has_choice = choices.len() > 1 || given.rows.is_some();
    has_choice.then(|| {
        List::of(phrase!("meter-import-rows"), Some(given.rows.clone()), choices, |to, rows| to.rows = rows)
    })
}

fn clock(current: Option<Clock>) -> List {
    let choices = [
        (Clock::File, phrase!("meter-import-file-clock")),
        (Clock::Computer, phrase!("meter-import-computer-clock")),
    ];
    List::of(phrase!("meter-import-clock"), current, choices, |to, clock| to.clock = Some(clock))
}

fn columns(outline: &Outline) -> Vec<List> {
    let roles = [
        (Role::Ignore, phrase!("meter-role-ignore")),
        (Role::Energy(Flow::Import), phrase!("meter-role-import")),
        (Role::Energy(Flow::Export), phrase!("meter-role-export")),
        (Role::Energy(Flow::Net), phrase!("meter-role-net")),
        (Role::Time, phrase!("meter-role-time")),
        (Role::Start, phrase!("meter-role-start")),
        (Role::End, phrase!("meter-role-end")),
        (Role::Minutes, phrase!("meter-role-minutes")),
        (Role::Unit, phrase!("meter-role-unit")),
        (Role::Direction, phrase!("meter-role-direction")),
    ];
    let list = |heading: &Heading| {
        let key = heading.key.clone();
        let set = move |to: &mut Settings, role| {
            to.columns.retain(|(other, _)| *other != key);
            to.columns.push((key.clone(), role));
        };
        List { example: Some(heading.example.clone()), ..List::of(&heading.name, heading.role, roles, set) }
    };
    outline.columns.iter().map(list).collect()
}
