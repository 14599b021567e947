//! The commands that can be typed in place of an appliance.

use super::{Opened, as_warning, open};
use crate::audit::deed::Deed;
use crate::audit::editor::{Edit, Editor};
use crate::audit::field::{Field, Word, entered};
use crate::audit::text::Saving;
use crate::audit::{
    Appliance, Currency, Entry, Metered, Money, Payback, Price, Remark, Shown, Typical, Value, text,
};
use crate::cli::terminal::Terminal;
use crate::cli::writing;
use crate::engine::table::Encoding;
use crate::engine::text::printable;
use crate::engine::user_file::{FileKind, typed_path};
use crate::words::{all_of, words};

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
        ("list", query) => Ok(list(query)),
        ("undo", "") => Ok(editor.undo().map_or_else(
            || words!("audit-nothing-to-undo"),
            |what| words!("audit-undid", what = what.to_string()),
        )),
        ("redo", "") => Ok(editor.redo().map_or_else(
            || words!("audit-nothing-to-redo"),
            |what| words!("audit-redid", what = what.to_string()),
        )),
        ("set", _) if is_numeric => set(editor, rest),
        ("remove", _) if is_numeric => remove(editor, rest),
        ("replace", _) if is_numeric => replace(editor, rest),
        ("shift", _) if is_numeric => shift(editor, rest),
        ("price", _) if is_numeric => price(editor, rest),
        ("bill", _) if is_numeric => bill(editor, rest),
        (verb @ ("save" | "load"), "") => {
            Ok(words!("order-name-the-file", example = format!("{verb} home.parlour")))
        }
        (verb @ ("export" | "import"), "") => {
            Ok(words!("order-name-the-file", example = format!("{verb} home.csv")))
        }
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

fn list(query: &str) -> String {
    let found = Typical::search(query);
    let longest = Typical::all().iter().map(|kind| kind.shown_name().as_str().chars().count()).max();
    let width = longest.unwrap_or_default() + 1;
    let mut lines = Vec::new();
    let mut category = "";
    for (number, kind) in (1..).zip(Typical::all()).filter(|(_, kind)| found.contains(kind)) {
        if category != kind.category {
            category = &kind.category;
            lines.push(kind.shown_category().to_owned());
        }
        lines.push(format!(
            "{number:4}  {:width$}{:>9}  {:>4} {}",
            kind.shown_name(),
            kind.power.with_unit(),
            kind.hours.shown(),
            Word::Hours.shown()
        ));
    }
    lines.push(if found.is_empty() { words!("order-list-empty") } else { words!("order-list-note") });
    lines.join("\n")
}

/// The row whose number starts `text`, its appliance, and the rest of `text`.
fn row<'a>(editor: &Editor, text: &'a str) -> Result<(usize, Appliance, &'a str), Remark> {
    let (number, rest) = first_word(text);
    let appliances = editor.audit().appliances();
    let found = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let found = found.and_then(|row| Some((row, appliances.get(row)?.clone(), rest)));
    found.ok_or_else(|| match appliances.len() {
        0 => Remark::new(words!("order-no-appliances")),
        count => Remark::new(words!("order-no-such-row", count)),
    })
}

fn warned(warning: Option<Remark>, reply: String) -> String {
    warning.map(|warning| as_warning(warning) + "\n").unwrap_or_default() + &reply
}

fn set(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let (at, old, rest) = row(editor, text)?;
    let (word, value) = first_word(rest);
    let (word, value) = spelt_out(&word.to_lowercase(), value);
    let field = Field::ALL.into_iter().find(|field| field.word() == word);
    let field = field.ok_or_else(|| {
        Remark::new(words!("order-no-such-field", fields = all_of(Field::ALL.map(Field::word))))
    })?;
    let Entry { value: new, warning } = field.set(&old, &value)?;
    let audit = editor.audit();
    let costs = text::costs(audit.bill().line_for(&new, Some(&old)), &audit.currency);
    let reply = words!("interview-costs", name = new.name.as_str(), costs);
    editor.edit(Edit::set(at, new), Deed::Setting(field, old.name))?;
    Ok(warned(warning, reply))
}

/// The field and the value that `set 1 cycles 3` and the like stand for.
fn spelt_out(word: &str, value: &str) -> (String, String) {
    let is_bare = value.ends_with(|c: char| c.is_ascii_digit());
    let (field, unit) = match word {
        "label" => (Field::Power, ""),
        "minutes" => (Field::Hours, " min"),
        "cycles" => (Field::Days, " times a week"),
        "can_wait" => (Field::Wait, ""),
        _ => return (word.to_owned(), value.to_owned()),
    };
    (field.word().to_owned(), format!("{value}{}", if is_bare { unit } else { "" }))
}

fn remove(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let (at, Appliance { name, .. }, _) = row(editor, text)?;
    editor.edit(Edit::remove(at), Deed::Removing(name.clone()))?;
    Ok(words!("order-removed", name = name.as_str()))
}

fn replace(editor: &Editor, text: &str) -> Result<String, Remark> {
    let (_, old, rest) = row(editor, text)?;
    let (power, sum) = rest.split_once(" for ").map_or((rest, None), |(power, sum)| (power, Some(sum)));
    let Entry { value: new, warning } = Field::Power.set(&old, power)?;
    let each = sum.map(entered::<Money>).transpose()?;
    let audit = editor.audit();
    let saving = audit.bill().saving(&old, &new).cost;
    let payback = each.map(|each| text::payback(Payback::of(each, old.quantity, saving)));
    let Saving { way, sum } = Saving::of(saving, &audit.currency);
    let name = old.name.as_str();
    let power = Field::Power.with_unit(&new);
    let reply = match payback {
        Some(payback) => words!("order-replacing-pays-back", name, power, way, sum, payback),
        None => words!("order-replacing", name, power, way, sum),
    };
    Ok(warned(warning, reply))
}

fn shift(editor: &Editor, text: &str) -> Result<String, Remark> {
    let (_, appliance, _) = row(editor, text)?;
    let (audit, name) = (editor.audit(), appliance.name.as_str());
    Ok(match audit.bill().shift(&appliance) {
        Some(shift) => {
            words!(
                "order-shifting",
                name,
                start = shift.start.to_string(),
                sum = audit.currency.sum(shift.saving.per_year())
            )
        }
        None if !audit.tariff.has_hours() => {
            words!("order-no-cheap-hours")
        }
        None => words!("order-no-cheaper-start", name),
    })
}

fn price(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let Entry { value: price, warning } = set_price(editor, Price::typed(text)?, text)?;
    Ok(warned(warning, words!("order-price-set", price = editor.audit().currency.rate(price.get()))))
}

/// Takes the price that was read in `text`, and the currency if that names one, as `24.5p` does.
pub(super) fn set_price(
    editor: &mut Editor,
    price: Entry<Price>,
    text: &str,
) -> Result<Entry<Price>, Remark> {
    let mut audit = editor.audit().clone();
    audit.currency = Currency::named_in(text).unwrap_or(audit.currency);
    audit.tariff.price = price.value;
    let price = price.doubting(|price| price.doubt(&audit.currency));
    editor.edit(Edit::Everything(Box::new(audit)), Deed::Price)?;
    Ok(price)
}

fn bill(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let metered = Metered { kwh: entered(text)?, days: None };
    editor.edit(Edit::Metered(Some(metered)), Deed::EnteringRealBill)?;
    let audit = editor.audit();
    Ok(text::unexplained(metered, &audit.bill().unexplained(metered), &audit.currency))
}

fn load(editor: &mut Editor, line: &str, encoding: Option<Encoding>) -> Result<String, Remark> {
    // A refused table's message asks for these flags.
    let mut parts = line.split(" --column ");
    let file = parts.next().unwrap_or_default().trim();
    let columns = parts.map(|part| part.trim().trim_matches('"').parse()).collect::<Result<Vec<_>, String>>();
    let columns = columns.map_err(Remark::new)?;
    let (edit, reply) = match open(&typed_path(file), encoding, &columns).map_err(Remark::new)? {
        Opened::Save(audit) => {
            let reply = words!("order-loaded", count = audit.appliances().len());
            (Edit::Everything(audit), reply)
        }
        Opened::Sheet(sheet) => {
            let warnings: String = sheet.warnings.iter().map(|warning| as_warning(warning) + "\n").collect();
            let home = editor.audit().appliances();
            match sheet.updating(home) {
                Some(updated) => {
                    let reply = warnings + &updated.summary();
                    (Edit::Rows { at: 0, count: home.len(), rows: updated.appliances }, reply)
                }
                None => {
                    let reply = warnings + &words!("order-added", count = sheet.appliances.len());
                    (Edit::add(sheet.appliances), reply)
                }
            }
        }
    };
    editor.edit(edit, Deed::Reading(file.to_owned()))?;
    Ok(reply)
}
