//! The columns of a pack, as people and the address books of Google, Outlook and Thunderbird head them.

use crate::engine::table::Column;
#[cfg(feature = "gui")]
use crate::{
    engine::table::{Assignment, Decoded, Mapping},
    guessmaster::date_entry::Written,
};

pub(crate) const NAME: Column = Column::required(
    "name",
    &["names", "full name", "display name", "person", "who", "entity", "nom", "nombre", "nombre completo"],
);

pub(crate) const FIRST_NAME: Column =
    Column::optional("first name", &["given name", "forename", "vorname", "prénom", "prenom"])
        .instead_of(NAME);

pub(crate) const LAST_NAME: Column = Column::optional(
    "last name",
    &["surname", "family name", "nachname", "nom de famille", "apellido", "apellidos"],
)
.instead_of(NAME);

pub(crate) const BORN: Column = Column::required(
    "born",
    &[
        "date",
        "birthday",
        "birth date",
        "date of birth",
        "dob",
        "born on",
        "geburtstag",
        "geburtsdatum",
        "datum",
        "date de naissance",
        "naissance",
        "anniversaire",
        "fecha",
        "fecha de nacimiento",
        "cumpleaños",
    ],
)
.with_remark();

pub(crate) const YEAR: Column = Column::optional(
    "year",
    &[
        "birth year",
        "year of birth",
        "jahr",
        "geburtsjahr",
        "année",
        "annee",
        "année de naissance",
        "año",
        "año de nacimiento",
    ],
)
.instead_of(BORN);

pub(crate) const MONTH: Column = Column::optional(
    "month",
    &["birth month", "month of birth", "monat", "geburtsmonat", "mois", "mois de naissance", "mes"],
);

pub(crate) const DAY: Column =
    Column::optional("day", &["day of birth", "tag", "jour", "jour de naissance", "día", "dia"]);

pub(crate) const ABOUT: Column =
    Column::optional("about", &["description", "beschreibung", "descripción", "descripcion"]);

pub(crate) const ALL: [Column; 8] = [NAME, FIRST_NAME, LAST_NAME, BORN, YEAR, MONTH, DAY, ABOUT];

/// The roles of rows that have no header: the dates are found by their look, and the names stand beside them.
#[cfg(feature = "gui")]
pub(crate) fn by_position(file: &Decoded) -> Vec<Assignment> {
    let mapping = Mapping::of(file, &ALL, &[]);
    let mut headings = mapping.iter().flat_map(Mapping::headings);
    let dates = headings.position(|heading| heading.samples.iter().any(|cell| Written::parse(cell).is_ok()));
    let order: &[Column] = match dates {
        Some(0) => &[BORN, NAME, ABOUT],
        Some(2) => &[FIRST_NAME, LAST_NAME, BORN, ABOUT],
        _ => &[NAME, BORN, ABOUT],
    };
    Assignment::unless_headed(file, &ALL, order)
}
