//! What a column holds whose header means nothing to the reader.

/// What starts or ends a word that heads a column of money, as in Stromkosten.
const COST_STEMS: [&str; 9] =
    ["cost", "price", "kosten", "preis", "coût", "prix", "precio", "prezzo", "prijs"];
/// The same as whole words only: Imported and Custom are no costs.
const COST_WORDS: [&str; 13] = [
    "bill", "cout", "importe", "custo", "usd", "eur", "euro", "euros", "gbp", "chf", "cad", "aud", "dollars",
];
const CURRENCY_SIGNS: [char; 12] = ['$', '€', '£', '¥', '₹', '¢', '₩', '₽', '₺', '₱', '₦', '₪'];

/// What a column that only counts the rows is headed.
const COUNTER_HEADERS: [&str; 9] = ["", "no", "nr", "n", "id", "index", "row", "sno", "pos"];

/// What the cells of an unknown column are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Also dates, the rows' own numbers, and nothing at all.
    Text,
    Costs,
    /// Figures that might change the answer.
    Numbers,
}

/// The cells of one column, counted by kind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    filled: usize,
    numbers: usize,
    sums: usize,
    /// The cells that are one more than the cell above, or start the count at 0 or 1.
    counting: usize,
    last: Option<u32>,
}

impl Tally {
    pub(super) fn add(&mut self, cell: &str) {
        if !cell.contains(char::is_alphanumeric) || cell.eq_ignore_ascii_case("n/a") {
            return;
        }
        self.filled += 1;
        if cell.contains(CURRENCY_SIGNS) {
            self.sums += 1;
        } else if is_figure(cell) && !is_date(cell) {
            self.numbers += 1;
        }
        let count = cell.parse::<u32>().ok();
        let follows = |count: u32| self.last.map_or(count <= 1, |last| count.checked_sub(1) == Some(last));
        self.counting += usize::from(count.is_some_and(follows));
        self.last = count;
    }

    pub(super) fn content(self, header: &str) -> Content {
        let header = header.to_lowercase();
        let words = || header.split(|c: char| !c.is_alphabetic());
        let counts_rows =
            self.counting == self.filled && COUNTER_HEADERS.contains(&&*words().collect::<String>());
        let is_cost = |word: &str| {
            COST_WORDS.contains(&word)
                || COST_STEMS.iter().any(|cost| word.starts_with(cost) || word.ends_with(cost))
        };
        if self.filled == 0 || counts_rows || (self.numbers + self.sums) * 2 < self.filled {
            Content::Text
        } else if self.sums > self.numbers || header.contains(CURRENCY_SIGNS) || words().any(is_cost) {
            Content::Costs
        } else {
            Content::Numbers
        }
    }
}

/// Whether `cell` is a number, a time or a date, perhaps with a unit; `55UH6150` and `2nd floor` are not.
pub(super) fn is_figure(cell: &str) -> bool {
    let cell = cell.trim_start_matches(['~', '≈', '<', '>', '+', '-', '−', '.', ',', 'x', '×', ' ']);
    let unit = cell.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_ordinal = ["st", "nd", "rd", "th"].contains(&unit.split(' ').next().unwrap_or_default());
    let is_code = unit.starts_with(char::is_uppercase) && unit.contains(char::is_numeric);
    cell.starts_with(char::is_numeric) && !is_ordinal && (!is_code || is_date(cell))
}

/// Whether `cell` ends in a day and a year, as `March 4, 1985` does.
pub(super) fn is_spelt_date(cell: &str) -> bool {
    let mut numbers = cell.rsplit(|c: char| !c.is_ascii_digit());
    numbers.next().is_some_and(|year| year.len() == 4) && numbers.any(|day| matches!(day.len(), 1 | 2))
}

fn is_date(cell: &str) -> bool {
    let date = cell.split([' ', 'T']).next().unwrap_or_default();
    let lengths: Vec<usize> = date.split(['-', '/', '.']).take(4).map(str::len).collect();
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4])
}
