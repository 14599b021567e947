//! The commands that can be typed in place of an appliance.

use super::{Opened, open};
use crate::audit::editor::{Edit, Editor};
use crate::audit::field::Field;
use crate::audit::{
    Appliance, Currency, Entry, Metered, Money, Payback, Price, Remark, Typical, Value, text,
};
use crate::cli::terminal::Terminal;
use crate::cli::writing;
use crate::engine::table::Encoding;
use crate::engine::text::printable;
use crate::engine::user_file::{FileKind, typed_path};
use crate::words::english::counted;
use crate::words::{all_of, phrase, words};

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
    let (word, value) = spelt_out(&word.to_lowercase(), value);
    let field = Field::ALL.into_iter().find(|field| field.word() == word);
    let field = field.ok_or_else(|| {
        Remark::new(format!("The fields are {}. Name one.", all_of(Field::ALL.map(Field::word))))
    })?;
    let Entry { value: new, warning } = field.set(&old, &value)?;
    let (audit, name) = (editor.audit(), &new.name);
    let reply =
        format!("{name} costs {}.", text::costs(audit.bill().line_for(&new, Some(&old)), &audit.currency));
    editor.edit(
        Edit::set(at, new),
        words!("audit-step-field", field = field.word(), name = old.name.as_str()),
    )?;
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
    let (power, saving) = (Field::Power.with_unit(&new), text::saving(saving, &audit.currency));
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
        None if !audit.tariff.has_hours() => {
            "This tariff has no cheap hours. Give them with --window.".into()
        }
        None => format!("No other start time makes {name} cheaper."),
    })
}

fn price(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let Entry { value: price, warning } = set_price(editor, Price::typed(text)?, text)?;
    Ok(warned(warning, format!("A kWh now costs {}.", editor.audit().currency.rate(price.get()))))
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
    editor.edit(Edit::Everything(Box::new(audit)), phrase!("audit-step-price"))?;
    Ok(price)
}

fn bill(editor: &mut Editor, text: &str) -> Result<String, Remark> {
    let metered = Metered { kwh: text.parse()?, days: None };
    editor.edit(Edit::Metered(Some(metered)), "entering the real bill")?;
    let audit = editor.audit();
    Ok(text::unexplained(metered, &audit.bill().unexplained(metered), &audit.currency))
}

fn load(editor: &mut Editor, line: &str, encoding: Option<Encoding>) -> Result<String, Remark> {
    let count = |appliances: &[Appliance]| counted(appliances.len(), "appliance", "appliances");
    // A refused table's message asks for these flags.
    let mut parts = line.split(" --column ");
    let file = parts.next().unwrap_or_default().trim();
    let columns = parts.map(|part| part.trim().trim_matches('"').parse()).collect::<Result<Vec<_>, String>>();
    let columns = columns.map_err(Remark::new)?;
    let (edit, reply) = match open(&typed_path(file), encoding, &columns).map_err(Remark::new)? {
        Opened::Save(audit) => {
            let reply = format!("Loaded {}. `undo` brings back what was here.", count(audit.appliances()));
            (Edit::Everything(audit), reply)
        }
        Opened::Sheet(sheet) => {
            let warnings: String =
                sheet.warnings.iter().map(|warning| format!("Warning: {warning}\n")).collect();
            let home = editor.audit().appliances();
            match sheet.updating(home) {
                Some(updated) => {
                    let reply = warnings + &updated.summary();
                    (Edit::Rows { at: 0, count: home.len(), rows: updated.appliances }, reply)
                }
                None => {
                    let reply = format!("{warnings}Added {}.", count(&sheet.appliances));
                    (Edit::add(sheet.appliances), reply)
                }
            }
        }
    };
    editor.edit(edit, format!("reading {file}"))?;
    Ok(reply)
}
