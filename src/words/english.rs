//! English grammar in code, for the screens whose sentences are not yet messages.

/// "1 guess" or "3 guesses".
pub(crate) fn counted<N: std::fmt::Display>(count: N, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// `text` with its first letter in upper case.
#[cfg(feature = "gui")]
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
