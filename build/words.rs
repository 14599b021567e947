//! Joins every `en.ftl` under `src` into one text, and lists its messages with their arguments, so that
//! the compiler can check each use of one.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub(crate) fn gather() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut whole = String::new();
    let mut messages = BTreeMap::new();
    for path in catalogues(Path::new("src"))? {
        let text = fs::read_to_string(&path)?.replace("\r\n", "\n");
        let resource = fluent_syntax::parser::parse_runtime(text.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
            if messages.insert(id.to_owned(), signature(id, pattern)).is_some() {
                return Err(format!("{}: there is another message named {id}", path.display()).into());
            }
        }
        whole += &text;
        whole += "\n";
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    fs::write(out.join("en.ftl"), whole)?;
    fs::write(out.join("signatures.rs"), format!("&[{}]", messages.into_values().collect::<String>()))?;
    Ok(())
}

fn catalogues(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(catalogues(&path)?);
        } else if path.ends_with("en.ftl") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// The source of a `words::Signature`.
fn signature(id: &str, pattern: &Pattern<&str>) -> String {
    let mut arguments = BTreeSet::new();
    collect_arguments(pattern, &mut arguments);
    let arguments = Vec::from_iter(arguments);
    let is_fixed = matches!(pattern.elements[..], [PatternElement::TextElement { .. }]);
    format!("Signature {{ id: {id:?}, arguments: &{arguments:?}, is_fixed: {is_fixed} }},\n")
}

fn collect_arguments<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| collect_arguments(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
    }
}
