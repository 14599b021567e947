//! The commands that can be typed in place of an appliance.

use super::{Opened, open};
use crate::audit::editor::{Edit, Editor};
use crate::audit::field::Field;
use crate::audit::{Appliance, Entry, Metered, Money, Payback, Price, Remark, Tariff, Typical, Value, text};
use crate::cli::terminal::Terminal;
use crate::cli::writing;
use crate::engine::table::Encoding;
use crate::engine::text::printable;
use crate::engine::user_file::{FileKind, typed_path};
use crate::words::all_of;
use crate::words::english::counted;

pub(super) const HELP: &str = "\
Answer each question, or in place of an appliance type:
  list [WORDS]               common appliances; pick one by its name or number
  show                       the whole home, and what to do first; N below is the # in it
  set N FIELD VALUE          change the name, power, hours, quantity, days, standby or start
  remove N                   take an appliance out
  replace N POWER [for SUM]  what a new one would save, and when it pays back
  shift N                    what running it in the cheap hours would save
  price P                    change the price of a kWh
  bill KWH                   how much of a month's real bill the list does not explain
  undo, redo                 take a change back, or make it again
  save FILE, load FILE       keep the audit, or go on with one
  export FILE, import FILE   write the appliances as CSV, or add those in a CSV file
  help, quit                 this list; finish and print the result
Power may be `1.5`, `1.5 kW` or `1500 W`, and hours `1.5`, `1:30` or `90 min`.";

/// What came of `line`, or `None` if it is no command.
pub(super) fn obey(
    editor: &mut Editor,
    line: &str,
    encoding: Option<Encoding>,
    terminal: &mut Terminal,
) -> Option<String> {
    let (word, rest) = first_word(line);
    // "Set top box" and "Bill's laptop" are appliances.
    let is_numeric = rest.is_empty() || rest.starts_with(|c: char| !c.is_alphabetic());
    let outcome = match (word.to_lowercase().as_str(), rest) {
        ("list", words) => Ok(list(words)),
        ("undo", "") => {
            Ok(editor.undo().map_or("There is nothing to undo.".into(), |what| format!("Undid {what}.")))
        }
        ("redo", "") => {
            Ok(editor.redo().map_or("There is nothing to redo.".into(), |what| format!("Redid {what}.")))
        }
        ("set", _) if is_numeric => set(editor, rest),
        ("remove", _) if is_numeric => remove(editor, rest),
        ("replace", _) if is_numeric => replace(editor, rest),
        ("shift", _) if is_numeric => shift(editor, rest),
        ("price", _) if is_numeric => price(editor, rest),
        ("bill", _) if is_numeric => bill(editor, rest),
        (verb @ ("save" | "load"), "") => Ok(format!("Name the file, as in `{verb} home.parlour`.")),
        (verb @ ("export" | "import"), "") => Ok(format!("Name the file, as in `{verb} home.csv`.")),
        ("save", file) => {
            Ok(writing::to_typed_file(terminal, file, FileKind::Save, editor.audit().to_save().as_bytes()))
        }
        ("export", file) => {
            Ok(writing::to_typed_file(terminal, file, FileKind::Table, &editor.audit().to_csv()))
        }
        ("load" | "import", file) => load(editor, file, encoding),
        _ => return None,
    };
    let reply = outcome.unwrap_or_else(|refusal| refusal.message);
    Some(reply.lines().map(printable).collect::<Vec<_>>().join("\n"))
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn list(words: &str) -> String {
    let found = Typical::search(words);
    let mut lines = Vec::new();
    let mut category = "";
    for (number, kind) in (1..).zip(Typical::all()).filter(|(_, kind)| found.contains(kind)) {
        if category != kind.category {
            category = &kind.category;
            lines.push(category.to_owned());
        }
        lines.push(format!(
            "{number:4}  {:38}{:>9}  {:>4} h",
            kind.name,
            kind.power.with_unit(),
            kind.hours.to_string()
        ));
    }
    lines.push(if found.is_empty() {
        "Nothing in the list matches. Type any name to enter one of your own.".to_owned()
    } else {
        "These are estimates, and the hours a day are averages over the whole year.".to_owned()
    });
    lines.join("\n")
}

/// The row whose number starts `text`, its appliance, and the rest of `text`.
fn row<'a>(editor: &Editor, text: &'a str) -> Result<(usize, Appliance, &'a str), Remark> {
    let (number, rest) = first_word(text);
    let appliances = editor.audit().appliances();
    let found = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let found = found.and_then(|row| Some((row, appliances.get(row)?.clone(), rest)));
    found.ok_or_else(|| match appliances.len() {
        0 => Remark::new("There are no appliances yet. Enter one first."),
        count => Remark::new(format!("Name an appliance by its # in `show`, from 1 to {count}.")),
    })
}

fn warned(warning: Option<Remark>, reply: String) -> String {
    warning.map(|warning| format!("Warning: {warning}\n")).unwrap_or_default() + &reply
}

fn set(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let (at, old, rest) = row(editor, text)?;
    let (word, value) = first_word(rest);
    let field = Field::ALL.into_iter().find(|field| field.word().eq_ignore_ascii_case(word));
    let field = field.ok_or_else(|| {
        Remark::new(format!("The fields are {}. Name one.", all_of(Field::ALL.map(Field::word))))
    })?;
    let Entry { value: new, warning } = field.set(&old, value)?;
    let (audit, name) = (editor.audit(), &new.name);
    let reply =
        format!("{name} costs {}.", text::costs(audit.bill().line_for(&new, Some(&old)), &audit.currency));
    editor.edit(Edit::set(at, new), format!("changing the {} of {}", field.word(), old.name))?;
    Ok(warned(warning, reply))
}

fn remove(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let (at, Appliance { name, .. }, _) = row(editor, text)?;
    editor.edit(Edit::remove(at), format!("removing {name}"))?;
    Ok(format!("Removed {name}."))
}

fn replace(editor: &Editor, text: &str) -> Result<String, Remark> {
    let (_, old, rest) = row(editor, text)?;
    let (power, sum) = rest.split_once(" for ").map_or((rest, None), |(power, sum)| (power, Some(sum)));
    let Entry { value: new, warning } = Field::Power.set(&old, power)?;
    let each = sum.map(str::parse::<Money>).transpose()?;
    let audit = editor.audit();
    let saving = audit.bill().saving(&old, &new).cost;
    let payback = each.map(|each| format!(" and {}", text::payback(Payback::of(each, old.quantity, saving))));
    let (power, saving) = (new.power.with_unit(), text::saving(saving, &audit.currency));
    Ok(warned(
        warning,
        format!("Replacing {} with one of {power} {saving}{}.", old.name, payback.unwrap_or_default()),
    ))
}

fn shift(editor: &Editor, text: &str) -> Result<String, Remark> {
    let (_, appliance, _) = row(editor, text)?;
    let (audit, name) = (editor.audit(), &appliance.name);
    Ok(match audit.bill().shift(&appliance) {
        Some(shift) => {
            format!("Starting {name} at {} {}.", shift.start, text::saving(shift.saving, &audit.currency))
        }
        None if audit.tariff.rates.windows().is_empty() => {
            "This tariff has no cheap hours. Give them with --window.".into()
        }
        None => format!("No other start time makes {name} cheaper."),
    })
}

fn price(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let audit = editor.audit();
    let Entry { value: price, warning } = Price::typed(text)?.doubting(|price| price.doubt(&audit.currency));
    let reply = format!("A kWh now costs {}.", audit.currency.rate(price.get()));
    let edit = Edit::tariff(audit, 0, Tariff { price, ..audit.tariff.clone() });
    editor.edit(edit, "changing the price")?;
    Ok(warned(warning, reply))
}

fn bill(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let metered = Metered { kwh: text.parse()?, days: None };
    editor.edit(Edit::Metered(Some(metered)), "entering the real bill")?;
    let audit = editor.audit();
    Ok(text::unexplained(metered, &audit.bill().unexplained(metered), &audit.currency))
}

fn load(editor: &mut Editor, file: &str, encoding: Option<Encoding>) -> Result<String, Remark> {
    let count = |appliances: &[Appliance]| counted(appliances.len(), "appliance", "appliances");
    let (edit, reply) = match open(&typed_path(file), encoding, &[]).map_err(Remark::new)? {
        Opened::Save(audit) => {
            let reply = format!("Loaded {}. `undo` brings back what was here.", count(audit.appliances()));
            (Edit::Everything(audit), reply)
        }
        Opened::Sheet(sheet) => {
            let warnings: String =
                sheet.warnings.iter().map(|warning| format!("Warning: {warning}\n")).collect();
            let reply = format!("{warnings}Added {}.", count(&sheet.appliances));
            (Edit::add(sheet.appliances), reply)
        }
    };
    editor.edit(edit, format!("reading {file}"))?;
    Ok(reply)
}
