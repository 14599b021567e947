//! Asks for price, appliance, power and hours in turn.

use super::orders;
use super::report::Format;
use crate::audit::editor::{Edit, Editor};
use crate::audit::field::{Field, Often, Rating, Setting};
use crate::audit::text::{self, CALENDAR};
use crate::audit::{Appliance, Audit, Entry, Name, Notation, Price, Remark, Typical, Value};
use crate::cli::Failure;
use crate::cli::failure::warn;
use crate::cli::terminal::{Terminal, say};
use crate::engine::table::Encoding;
use crate::words::words;

/// The audit as it stands at `quit` or the end of input.
pub(super) fn run(
    terminal: &mut Terminal,
    audit: Audit,
    has_price: bool,
    format: Format,
    encoding: Option<Encoding>,
) -> Result<Audit, Failure> {
    // CSV and JSON keep standard output to themselves.
    let tell = |text: String| {
        if format == Format::Table {
            return say(text);
        }
        warn(text);
        Ok(())
    };
    let asking = if has_price { Asking::Appliance } else { Asking::Price };
    let mut interview = Interview { editor: Editor::new(audit), asking, encoding, offer: None };
    tell(format!("Energy audit. {CALENDAR} Type `help` for the commands."))?;
    loop {
        tell(interview.question())?;
        let Some(line) = terminal.read("> ")? else { break };
        let reply = match line.to_lowercase().as_str() {
            "quit" | "exit" | "done" => break,
            "help" | "?" => words!("interview-help"),
            "show" => Format::Table.report(interview.editor.audit(), terminal.look()),
            _ => interview.take(&line, terminal),
        };
        tell(reply)?;
    }
    if let Some(Chosen { row, .. }) = interview.asking.chosen() {
        warn(words!("interview-unfinished", name = row.name.as_str()));
    }
    Ok(interview.editor.audit().clone())
}

#[derive(Clone)]
struct Chosen {
    /// With the typical figures, if there are any, until the user's own replace them.
    row: Appliance,
    /// Where the typical figures come from.
    kind: Option<&'static Typical>,
}

#[derive(Clone)]
enum Asking {
    Price,
    Appliance,
    Power(Chosen),
    Hours(Chosen),
    Cycles(Chosen),
}

impl Asking {
    /// The appliance that is half entered.
    fn chosen(&self) -> Option<&Chosen> {
        match self {
            Self::Price | Self::Appliance => None,
            Self::Power(chosen) | Self::Hours(chosen) | Self::Cycles(chosen) => Some(chosen),
        }
    }
}

struct Interview {
    editor: Editor,
    asking: Asking,
    /// Of the tables that `import` reads.
    encoding: Option<Encoding>,
    /// What `yes` would answer, and to which question. A warning asks nothing more, so that a
    /// script's answers stay in step with the questions.
    offer: Option<(Asking, String)>,
}

impl Interview {
    fn question(&self) -> String {
        let typical = |kind: Option<&Typical>, figure: fn(&Typical) -> String| {
            kind.map(|kind| format!(" (Enter for {})", figure(kind))).unwrap_or_default()
        };
        match &self.asking {
            Asking::Price => format!("Price of a kWh? (Enter for a typical {})", Price::TYPICAL),
            Asking::Appliance => "Appliance? (a name, or `list`; `quit` to finish)".to_owned(),
            Asking::Power(Chosen { row: Appliance { name, .. }, kind }) => {
                format!(
                    "Power of {name} in kW?{}",
                    typical(*kind, |kind| format!("an estimate of {}", kind.power))
                )
            }
            Asking::Cycles(_) => words!("interview-cycles"),
            Asking::Hours(Chosen { kind, .. }) => {
                format!(
                    "Hours a day?{}",
                    typical(*kind, |kind| format!("{}, an average over the year", kind.hours))
                )
            }
        }
    }

    fn take(&mut self, line: &str, terminal: &mut Terminal) -> String {
        let is_yes = ["yes", "y"].iter().any(|yes| line.eq_ignore_ascii_case(yes));
        let (asked, answer) = match self.offer.take() {
            Some(offer) if is_yes => offer,
            _ => (self.asking.clone(), line.to_owned()),
        };
        let is_midway = asked.chosen().is_some();
        if is_midway && ["undo", "cancel"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            self.asking = Asking::Appliance;
            return "That appliance was not added.".to_owned();
        }
        let order =
            if is_midway { None } else { orders::obey(&mut self.editor, &answer, self.encoding, terminal) };
        if let Some(reply) = order {
            let has_appliances = !self.editor.audit().appliances().is_empty();
            if has_appliances || self.editor.audit().tariff.price != Price::TYPICAL {
                self.asking = Asking::Appliance;
            }
            return reply;
        }
        let (reply, remark) = match self.answer(asked.clone(), &answer) {
            Ok(entry) => (entry.value, entry.warning.map(|warning| ("Warning: ", warning))),
            Err(refusal) => (String::new(), Some(("", refusal))),
        };
        let Some((label, Remark { message, offer, .. })) = remark else { return reply };
        let way = offer.as_ref().map(|offer| format!(" Type `yes` to take {offer}.")).unwrap_or_default();
        self.offer = offer.map(|offer| (asked, offer));
        format!("{label}{message}{way}\n{reply}")
    }

    /// Takes the answer to `asked`, moves on to the next question, and says what came of it.
    fn answer(&mut self, asked: Asking, text: &str) -> Result<Entry<String>, Remark> {
        let next = match asked {
            Asking::Price => self.set_price(text)?.map(|()| Asking::Appliance),
            Asking::Appliance if text.is_empty() => Entry::plain(Asking::Appliance),
            Asking::Appliance => choose(text)?.map(Asking::Power),
            Asking::Power(chosen) => {
                let Entry { value: chosen, warning } = chosen.answered(Field::Power, text)?;
                let warning = chosen.row.power_doubt().or(warning);
                let value = match chosen.row.routine().rating {
                    Rating::Power(_) => Asking::Hours(chosen),
                    Rating::Energy(_) => return self.add(Entry { value: chosen.row, warning }),
                    Rating::Cycle(_) | Rating::HundredCycles(_) => Asking::Cycles(chosen),
                };
                Entry { value, warning }
            }
            Asking::Hours(chosen) => {
                return self.add(
                    chosen.answered(Field::Hours, text)?.map(|it| it.row).doubting(Appliance::duty_doubt),
                );
            }
            Asking::Cycles(Chosen { row, .. }) => {
                let Entry { value: often, warning } = Often::read_cycles(text, Notation::Typed)?;
                return self.add(Entry { value: row.with(Setting::Often(often))?, warning });
            }
        };
        Ok(next.map(|next| {
            self.asking = next;
            String::new()
        }))
    }

    fn set_price(&mut self, text: &str) -> Result<Entry<()>, Remark> {
        let entry = crate::audit::field::or(text, Price::TYPICAL)?;
        let Entry { warning, .. } = orders::set_price(&mut self.editor, entry, text)?;
        Ok(Entry { value: (), warning })
    }

    fn add(
        &mut self,
        Entry { value: appliance, warning }: Entry<Appliance>,
    ) -> Result<Entry<String>, Remark> {
        let name = appliance.name.clone();
        self.asking = Asking::Appliance;
        self.editor.edit(Edit::add(vec![appliance]), format!("adding {name}"))?;

        let audit = self.editor.audit();
        let line = audit.bill().lines().last().copied().unwrap_or_default();
        Ok(Entry { value: format!("{name} costs {}.", text::costs(line, &audit.currency)), warning })
    }
}

impl Chosen {
    fn new(name: Name, kind: Option<&'static Typical>) -> Self {
        let row = match kind {
            Some(kind) => Appliance { name, ..kind.appliance() },
            None => Appliance::blank(name),
        };
        Self { row, kind }
    }

    /// With the user's own figure in `field`, unless an empty answer takes the typical one.
    fn answered(self, field: Field, text: &str) -> Result<Entry<Self>, Remark> {
        if text.is_empty() && self.kind.is_some() {
            return Ok(Entry::plain(self));
        }
        let Entry { value, warning } = field.read(text, Notation::Typed)?;
        Ok(Entry { value: Self { row: self.row.with(value)?, ..self }, warning })
    }
}

/// The appliance with this number in the list, or the only one that the words begin, or one's own.
fn choose(text: &str) -> Result<Entry<Chosen>, Remark> {
    let listed = |kind: &'static Typical| Ok(Entry::plain(Chosen::new(kind.name.clone(), Some(kind))));
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        let all = Typical::all();
        let kind = text.parse::<usize>().ok().and_then(|number| all.get(number.checked_sub(1)?));
        let refusal = || {
            Remark::new(format!(
                "The list runs from 1 to {}. Enter a number from `list`, or a name.",
                all.len()
            ))
        };
        return listed(kind.ok_or_else(refusal)?);
    }
    match (Typical::named(text), Typical::recognise(text), Typical::search(text).as_slice()) {
        (Some(kind), ..) | (None, None, &[kind]) => listed(kind),
        (None, kind, _) => Ok(Name::typed(text)?.map(|name| Chosen::new(name, kind))),
    }
}
