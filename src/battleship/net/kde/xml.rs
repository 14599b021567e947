//! KDE Naval Battle's documents: a `kmessage` holding a flat list of fields.

use std::str::FromStr;

use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

const ROOT: &str = "kmessage";

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::battleship::net) struct Field {
    pub(in crate::battleship::net) name: String,
    pub(in crate::battleship::net) text: String,
    attributes: Vec<(String, String)>,
}

impl Field {
    pub(in crate::battleship::net) fn new(name: impl ToString, text: impl ToString) -> Self {
        Self { name: name.to_string(), text: text.to_string(), attributes: Vec::new() }
    }

    pub(in crate::battleship::net) fn with(mut self, attribute: &str, value: impl ToString) -> Self {
        self.attributes.push((attribute.to_owned(), value.to_string()));
        self
    }

    pub(in crate::battleship::net) fn attribute<T: FromStr>(&self, name: &str) -> Option<T> {
        self.attributes.iter().find(|(key, _)| key == name)?.1.trim().parse().ok()
    }

    fn opened_by(tag: &BytesStart) -> Option<Self> {
        tag.attributes().try_fold(Self::new(tag.name().into_inner(), ""), |field, attribute| {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            Some(field.with(attribute.key.into_inner(), value))
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::battleship::net) struct Document(pub(in crate::battleship::net) Vec<Field>);

impl Document {
    pub(in crate::battleship::net) fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader::from_str(text);
        let (mut fields, mut depth) = (Vec::<Field>::new(), 0_usize);
        loop {
            match (reader.read_event().ok()?, depth) {
                (Event::Start(tag), 0) if tag.name().into_inner() == ROOT => depth = 1,
                (Event::Start(tag), 1) => {
                    fields.push(Field::opened_by(&tag)?);
                    depth = 2;
                }
                (Event::Empty(tag), 1) => fields.push(Field::opened_by(&tag)?),
                (Event::Text(text), 2) => fields.last_mut()?.text += &text.xml10_content(),
                (Event::CData(text), 2) => fields.last_mut()?.text += &text.xml10_content(),
                (Event::GeneralRef(name), 2) => {
                    fields.last_mut()?.text += &unescape(&format!("&{};", name.xml10_content())).ok()?;
                }
                (Event::End(_), 2) => depth = 1,
                (Event::End(_), 1) => return Some(Self(fields)),
                (Event::Start(_) | Event::Eof, _) => return None,
                _ => {}
            }
        }
    }

    /// The value of the first field called `name`.
    pub(in crate::battleship::net) fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.iter().find(|field| field.name == name)?.text.trim().parse().ok()
    }

    pub(in crate::battleship::net) fn write(&self) -> String {
        let mut xml = format!("<!DOCTYPE {ROOT}>\n<{ROOT}>\n");
        for Field { name, text, attributes } in &self.0 {
            let attributes = attributes.iter().map(|(key, value)| format!(" {key}=\"{}\"", escape(value)));
            xml += &format!(" <{name}{}>{}</{name}>\n", attributes.collect::<String>(), escape(text));
        }
        xml + &format!("</{ROOT}>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_looks_like_markup_comes_back_as_text() {
        let document = Document(vec![Field::new("chat", "a </kmessage> & \"é\"").with("size", "<1>")]);
        assert_eq!(document.write().matches("</kmessage>").count(), 1);
        assert_eq!(Document::parse(&document.write()), Some(document));
    }

    #[test]
    fn only_a_flat_kmessage_is_a_document() {
        for text in [
            "<html><a>1</a></html>",
            "<kmessage><a><b>1</b></a></kmessage>",
            "<kmessage><a>1</b></kmessage>",
            "<!DOCTYPE kmessage [<!ENTITY e \"x\">]><kmessage><a>&e;</a></kmessage>",
            "</kmessage>",
        ] {
            assert_eq!(Document::parse(text), None, "{text}");
        }
    }
}
