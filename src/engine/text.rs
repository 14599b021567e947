//! Games in words, for the terminal, the status line and screen readers alike.

use super::Game;

/// A game that can say what is going on.
pub(crate) trait TextGame: Game {
    /// What the player can do now, in a sentence. Once the game is over it begins `You won` or
    /// `You lost`, and shows the secret.
    fn situation(&self) -> String;

    /// What `mv` did, in a sentence, given the position before and after it.
    fn narrate(&self, mv: &Self::Move, after: &Self) -> String;

    /// How the game went, in a few lines that spoil nothing for someone yet to play the deal.
    fn spoiler_free(&self) -> String;
}

/// `text` with whatever could steer a terminal or break a line replaced, so that it stays text.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// The printable start of `text`, at most `limit` characters of it, for quoting in a message.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// "1 guess" or "3 guesses".
pub(crate) fn counted<N: std::fmt::Display>(count: N, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// "a", "a and b" or "a, b and c".
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_line_breaks_do_not_get_through() {
        assert_eq!(printable("a\x1b[2J\r\nb\u{202e}é"), "a\u{fffd}[2J  b\u{fffd}é");
    }

    #[test]
    fn an_excerpt_ends_between_characters() {
        assert_eq!(excerpt("ééé", 2), "éé…");
        assert_eq!(excerpt("éé", 2), "éé");
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!([listed([1]), listed([1, 2]), listed([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
        assert_eq!([counted(1, "row", "rows"), counted(0, "row", "rows")], ["1 row", "0 rows"]);
    }
}
