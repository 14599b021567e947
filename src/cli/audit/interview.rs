//! Asks for price, appliance, power and hours in turn.

use super::report::Format;
use super::{as_warning, orders};
use crate::audit::deed::Deed;
use crate::audit::editor::{Edit, Editor};
use crate::audit::field::{Field, Kind, Often, Rating, Setting, Word, folded};
use crate::audit::text;
use crate::audit::{Appliance, Audit, Entry, Name, Notation, Price, Remark, Shown, Typical, Value};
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
    tell(words!("interview-welcome"))?;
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
        match &self.asking {
            Asking::Price => words!("interview-price", typical = Price::TYPICAL.shown()),
            Asking::Appliance => words!("interview-appliance"),
            Asking::Power(Chosen { row, kind: None }) => words!("interview-power", name = row.name.as_str()),
            Asking::Power(Chosen { row, kind: Some(kind) }) => {
                words!("interview-typical-power", name = row.name.as_str(), typical = kind.power.shown())
            }
            Asking::Cycles(_) => words!("interview-cycles"),
            Asking::Hours(Chosen { kind: None, .. }) => words!("interview-hours"),
            Asking::Hours(Chosen { kind: Some(kind), .. }) => {
                words!("interview-typical-hours", typical = kind.hours.shown())
            }
        }
    }

    fn take(&mut self, line: &str, terminal: &mut Terminal) -> String {
        let is_yes = Word::Yes.is(&folded(line));
        let (asked, answer) = match self.offer.take() {
            Some(offer) if is_yes => offer,
            _ => (self.asking.clone(), line.to_owned()),
        };
        let is_midway = asked.chosen().is_some();
        if is_midway && ["undo", "cancel"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            self.asking = Asking::Appliance;
            return words!("interview-not-added");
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
            Ok(Entry { value, warning: None }) => return value,
            Ok(Entry { value, warning: Some(warning) }) => {
                (value, Remark { message: as_warning(&warning), ..warning })
            }
            Err(refusal) => (String::new(), refusal),
        };
        let Remark { message, offer } = remark;
        let message = match &offer {
            Some(offer) => words!("interview-offer", message, offer),
            None => message,
        };
        self.offer = offer.map(|offer| (asked, offer));
        format!("{message}\n{reply}")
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
                let Entry { value: often, warning } = Often::read_cycles(text, Notation::typed())?;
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
        self.editor.edit(Edit::add(vec![appliance]), Deed::Adding(name.clone()))?;

        let audit = self.editor.audit();
        let line = audit.bill().lines().last().copied().unwrap_or_default();
        let costs = text::costs(line, &audit.currency);
        Ok(Entry { value: words!("interview-costs", name = name.as_str(), costs), warning })
    }
}

impl Chosen {
    fn new(name: Name, kind: Option<&'static Typical>) -> Self {
        let row = match kind {
            Some(kind) => Appliance { kind: Kind::implied_by(name.as_str()), name, ..kind.appliance() },
            None => Appliance::blank(name),
        };
        Self { row, kind }
    }

    /// With the user's own figure in `field`, unless an empty answer takes the typical one.
    fn answered(self, field: Field, text: &str) -> Result<Entry<Self>, Remark> {
        if text.is_empty() && self.kind.is_some() {
            return Ok(Entry::plain(self));
        }
        let Entry { value, warning } = field.read(text, Notation::typed())?;
        Ok(Entry { value: Self { row: self.row.with(value)?, ..self }, warning })
    }
}

/// The appliance with this number in the list, or the only one that the words begin, or one's own.
fn choose(text: &str) -> Result<Entry<Chosen>, Remark> {
    let listed =
        |kind: &'static Typical| Ok(Entry::plain(Chosen::new(kind.shown_name().clone(), Some(kind))));
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        let all = Typical::all();
        let kind = text.parse::<usize>().ok().and_then(|number| all.get(number.checked_sub(1)?));
        let refusal = || Remark::new(words!("interview-no-such-number", count = all.len()));
        return listed(kind.ok_or_else(refusal)?);
    }
    match (Typical::named(text), Typical::recognise(text), Typical::search(text).as_slice()) {
        // A script that gives an English name has the same audit in every language.
        (Some(kind), ..) if Typical::called(text) == Some(kind) => {
            Ok(Entry::plain(Chosen::new(kind.name.clone(), Some(kind))))
        }
        (Some(kind), ..) | (None, None, &[kind]) => listed(kind),
        (None, kind, _) => Ok(Name::typed(text)?.map(|name| Chosen::new(name, kind))),
    }
}
