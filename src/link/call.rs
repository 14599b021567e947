//! The one shape that every line has: `verb(argument, argument)`.

/// A line taken apart.
pub(crate) struct Call<'a> {
    /// In lower case, without spaces.
    pub(crate) verb: String,
    /// Everything between the first `(` and the last `)`.
    pub(crate) text: &'a str,
}

impl<'a> Call<'a> {
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let (verb, rest) = line.split_once('(')?;
        let text = rest.trim_end().strip_suffix(')')?.trim();
        Some(Self { verb: verb.split_whitespace().collect::<String>().to_ascii_lowercase(), text })
    }

    /// The arguments, trimmed and in lower case.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let arguments = self.text.split(',').map(|argument| argument.trim().to_ascii_lowercase());
        if self.text.is_empty() { Vec::new() } else { arguments.collect() }
    }
}

/// The items with `separator` between them.
pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
