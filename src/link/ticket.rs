//! What a joiner is given by the host: an invitation, or a short code.

use std::str::FromStr;

use super::address::{AddressError, Invitation};
use super::code::Code;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ticket {
    Invitation(Invitation),
    Code(Code),
}

impl Ticket {
    /// One that could be nothing else, among any other words: for what is pasted outside a field.
    #[cfg(any(feature = "gui", fuzzing, test))]
    pub(crate) fn within(text: &str) -> Option<Self> {
        let code = || Code::find(text).filter(Code::is_drawn).map(Self::Code);
        Invitation::within(text).map(Self::Invitation).or_else(code)
    }
}

impl FromStr for Ticket {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let is_an_address = |word: &str| word.trim_end_matches(['.', ':']).contains(['.', ':', '/']);
        match Code::find(text).filter(|_| !text.split_whitespace().any(is_an_address)) {
            Some(code) => Ok(Self::Code(code)),
            None => text.parse().map(Self::Invitation),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_told_from_an_address() {
        for line in ["Code: 4822 amber otter.", "Code\u{a0}: 4822-amber-otter", "Código: «4822-amber-otter»"]
        {
            assert_eq!(line.parse(), Ok(Ticket::Code(Code::find("4822-amber-otter").unwrap())), "{line}");
        }
        for address in ["localhost:7654/abcdef", "7654", "1234-my-host.lan", "join me: 10.0.0.2:7654/abcdef"]
        {
            assert!(matches!(address.parse(), Ok(Ticket::Invitation(_))), "{address}");
        }
    }

    #[test]
    fn other_text_on_the_clipboard_is_no_ticket() {
        for text in [
            "in 1984 they met",
            "2024-annual-report",
            "dominoes/hard/42",
            "localhost",
            "https://example.org/page",
        ] {
            assert_eq!(Ticket::within(text), None, "{text}");
        }
        assert!(Ticket::within(&format!("try {}!", Code::random()).to_uppercase()).is_some());
    }
}
