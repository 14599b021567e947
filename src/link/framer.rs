//! Cuts a stream of bytes into messages, however the network split or merged them.

/// The longest message, in bytes, not counting its line ending.
pub(crate) const LINE_LIMIT: usize = 4096;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A message went past [`LINE_LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Lines,
    /// XML documents, which span lines and end with this tag.
    Documents(&'static [u8]),
}

/// Bytes that do not yet make a whole message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Framer {
    bytes: Vec<u8>,
    /// Settled by the first byte that is not white space.
    shape: Option<Shape>,
    closing_tag: Option<&'static [u8]>,
}

impl Framer {
    /// For lines, or for documents with this closing tag if the stream starts with `<`.
    pub(crate) fn or_documents(closing_tag: &'static str) -> Self {
        Self { closing_tag: Some(closing_tag.as_bytes()), ..Self::default() }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// The next whole message, trimmed and never blank.
    pub(crate) fn pop(&mut self) -> Result<Option<String>, TooLong> {
        self.skip_blanks();
        let Some(&first) = self.bytes.first() else { return Ok(None) };
        let closing_tag = self.closing_tag.filter(|_| first == b'<');
        let shape = *self.shape.get_or_insert(closing_tag.map_or(Shape::Lines, Shape::Documents));
        let end = match shape {
            Shape::Lines => self.bytes.iter().position(|&byte| byte == b'\n'),
            Shape::Documents(tag) => {
                let start = self.bytes.windows(tag.len()).position(|part| part == tag);
                start.map(|start| start + tag.len())
            }
        };
        let message = &self.bytes[..end.unwrap_or(self.bytes.len())];
        if message.strip_suffix(b"\r").unwrap_or(message).len() > LINE_LIMIT {
            return Err(TooLong);
        }
        let Some(end) = end else { return Ok(None) };
        let text = String::from_utf8_lossy(message).trim_end().to_owned();
        self.bytes.drain(..end);
        Ok(Some(text))
    }

    /// What is left when the stream ends: a last line without its line ending, or half of one.
    pub(crate) fn rest(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.bytes)).trim().to_owned()
    }

    fn skip_blanks(&mut self) {
        let rest = self.bytes.trim_ascii_start();
        let rest = rest.strip_prefix(BYTE_ORDER_MARK).unwrap_or(rest).trim_ascii_start();
        self.bytes.drain(..self.bytes.len() - rest.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(reads: &[&str]) -> Vec<String> {
        let mut framer = Framer::or_documents("</kmessage>");
        let mut messages = Vec::new();
        for read in reads {
            framer.push(read.as_bytes());
            messages.extend(std::iter::from_fn(|| framer.pop().unwrap()));
        }
        messages
    }

    #[test]
    fn merged_lines_are_two_messages_and_a_split_line_is_one() {
        assert_eq!(messages(&["yourTurn()\nguess(1, 1)\n"]), ["yourTurn()", "guess(1, 1)"]);
        assert_eq!(messages(&["gue", "ss(1, 1)\n"]), ["guess(1, 1)"]);
    }

    #[test]
    fn crlf_blank_lines_and_a_byte_order_mark_are_passed_over() {
        assert_eq!(messages(&["\u{feff}a\r\n\r\n \n\tb\r\n"]), ["a", "b"]);
    }

    #[test]
    fn a_document_ends_at_its_closing_tag_and_not_at_a_newline() {
        let reads = ["<kmessage>\n<a/>\n</kmes", "sage>\n\n<kmessage></kmessage><km"];
        assert_eq!(messages(&reads), ["<kmessage>\n<a/>\n</kmessage>", "<kmessage></kmessage>"]);
    }

    #[test]
    fn a_line_one_byte_over_the_limit_is_refused_before_it_ends() {
        assert_eq!(messages(&[&"x".repeat(LINE_LIMIT), "\r", "\n"]).len(), 1);
        let mut framer = Framer::default();
        framer.push(&[b'x'; LINE_LIMIT + 1]);
        assert_eq!(framer.pop(), Err(TooLong));
    }

    #[test]
    fn endless_blank_lines_take_no_memory() {
        let mut framer = Framer::default();
        framer.push(&[b'\n'; 3 * LINE_LIMIT]);
        assert_eq!((framer.pop(), framer.bytes.len()), (Ok(None), 0));
    }
}
