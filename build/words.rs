//! Joins the files of each folder in `languages` into one text, and lists the English messages with their
//! arguments, so that the compiler can check each use of one.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LANGUAGES: &str = "languages";
const ENGLISH: &str = "en";

pub(crate) fn gather() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    let mut folders = sorted_entries(Path::new(LANGUAGES))?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with(ENGLISH));
    let mut sources = String::new();
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let Catalogue { text, signatures } = Catalogue::read(&folder)?;
        let joined = out.join(format!("{tag}.ftl"));
        fs::write(&joined, text)?;
        sources += &format!("Source {{ tag: {tag:?}, text: include_str!({joined:?}) }},\n");
        if tag == ENGLISH {
            fs::write(
                out.join("signatures.rs"),
                format!("&[{}]", String::from_iter(signatures.into_values())),
            )?;
        }
    }
    Ok(fs::write(out.join("sources.rs"), format!("&[{sources}]"))?)
}

#[derive(Default)]
struct Catalogue {
    text: String,
    /// The source of each `words::Signature`, by id.
    signatures: BTreeMap<String, String>,
}

impl Catalogue {
    fn read(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut whole = Self::default();
        for path in sorted_entries(folder)? {
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let text = fs::read_to_string(&path)?.replace("\r\n", "\n");
                whole.add(&text).map_err(|fault| format!("{}: {fault}", path.display()))?;
            }
        }
        Ok(whole)
    }

    fn add(&mut self, text: &str) -> Result<(), String> {
        let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
            let line = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            String::from_iter(errors.iter().map(|error| format!("line {}: {error}. ", line(error.pos.start))))
        })?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
            if self.signatures.insert(id.to_owned(), signature(id, pattern)).is_some() {
                return Err(format!("there is another message named {id}"));
            }
        }
        // Comments are for translators, and would only be parsed at every start.
        self.text.extend(text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]));
        Ok(())
    }
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn signature(id: &str, pattern: &Pattern<&str>) -> String {
    let mut arguments = BTreeSet::new();
    collect_arguments(pattern, &mut arguments);
    let arguments = Vec::from_iter(arguments);
    format!("Signature {{ id: {id:?}, arguments: &{arguments:?} }},\n")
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
