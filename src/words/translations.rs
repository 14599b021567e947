//! Holds every language to the English: the same messages, arguments, choices and typed words.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::catalogue::SOURCES;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation must keep of a message.
#[derive(Debug, Default, PartialEq)]
struct Frame {
    arguments: BTreeSet<String>,
    /// The flags that it names, such as `--load`.
    flags: BTreeSet<String>,
}

#[derive(Default)]
struct Message {
    frame: Frame,
    /// The variants that the code chooses by a key, without the defaults, which need no name.
    keys: BTreeSet<(String, String)>,
    /// The same, with the defaults.
    all_keys: BTreeSet<(String, String)>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let words = value.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
                    self.frame.flags.extend(words.filter(|word| word.starts_with("--")).map(str::to_owned));
                }
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let InlineExpression::VariableReference { id } = inline else { return };
        self.frame.arguments.insert(id.name.to_owned());
        let Expression::Select { variants, .. } = expression else { return };
        for variant in variants {
            self.read(&variant.value);
            let key = match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => name,
                // A list by number, such as the months. A lone [0] or [1] is a matter of grammar.
                VariantKey::NumberLiteral { value } if variants.len() > 4 => value,
                _ => continue,
            };
            let key = (id.name.to_owned(), key.to_owned());
            self.keys.extend((!variant.default).then(|| key.clone()));
            self.all_keys.insert(key);
        }
    }
}

fn messages(text: &str) -> BTreeMap<&str, Message> {
    let entries = fluent_syntax::parser::parse_runtime(text).unwrap().body.into_iter();
    let read = |entry| {
        let Entry::Message(parsed) = entry else { return None };
        let mut message = Message::default();
        message.read(&parsed.value.unwrap());
        Some((parsed.id.name, message))
    };
    entries.filter_map(read).collect()
}

fn faults(english: &str, translation: &str) -> Vec<String> {
    let (english, mut translated) = (messages(english), messages(translation));
    let mut faults = Vec::new();
    for (id, original) in &english {
        match translated.remove(id) {
            None => faults.push(format!("{id} is missing")),
            Some(message) if message.frame != original.frame => {
                faults.push(format!("{id} has {:?}, and English {:?}", message.frame, original.frame));
            }
            Some(message) => {
                let lacking = original.keys.difference(&message.all_keys);
                faults.extend(lacking.map(|(argument, key)| format!("{id} lacks [{key}] for ${argument}")));
            }
        }
    }
    faults.extend(translated.keys().map(|id| format!("{id} is not in English")));
    faults
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let tags = Vec::from_iter(SOURCES.iter().map(|source| source.tag));
    assert!(["de", "es", "fr"].iter().all(|tag| tags.contains(tag)), "{tags:?}");
    let of_one = |source: &super::catalogue::Source| {
        let tag = source.tag;
        faults(SOURCES[0].text, source.text).into_iter().map(move |fault| format!("{tag}: {fault}"))
    };
    let faults = Vec::from_iter(SOURCES.iter().flat_map(of_one));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_difference_is_found() {
    let english = "a = { $n } of --load\nb = { $k ->\n [x] X\n *[y] Y\n}\n";
    assert_eq!(faults(english, english), [""; 0]);
    for (from, to) in [("a =", "c ="), ("$n", "$m"), ("--load", "--laden"), ("[x]", "[z]")] {
        assert!(!faults(english, &english.replace(from, to)).is_empty(), "{from}");
    }
}
