//! Prints `assets/notices.txt`: the licence of every library that the lock file puts into a package.
//!
//! `.ci/run` checks that the file is what this prints.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SYSTEMS: [&str; 6] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
];
const MIT: &str = include_str!("../LICENSE-MIT");
const MIT_OPENING: &str = "Permission is hereby granted, free of charge, to any";
const APACHE: &str = include_str!("../LICENSE-APACHE");
const BOOST: &str = "Under the Boost Software License 1.0, which asks for no notice in a compiled program.";
const FONT: &str = include_str!("../assets/fonts/OFL.txt");

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Library>,
}

#[derive(Deserialize)]
struct Library {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

impl Library {
    /// Whether `licence` alone will do.
    fn offers(&self, licence: &str) -> bool {
        let terms = self.license.as_deref().unwrap_or_default();
        !terms.contains(" AND ") && terms.replace('/', " OR ").split(" OR ").any(|one| one.trim() == licence)
    }

    /// The texts of its own files whose names start so.
    fn files(&self, prefixes: &[&str]) -> Outcome<Vec<String>> {
        let mut texts = BTreeSet::new();
        for entry in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if entry.path().is_file() && prefixes.iter().any(|prefix| name.starts_with(prefix)) {
                texts.insert(fs::read_to_string(entry.path())?);
            }
        }
        Ok(texts.into_iter().collect())
    }

    /// The MIT licence where that is on offer, being the shortest; otherwise all that it has.
    fn notice(&self) -> Outcome<String> {
        let mut texts = self.files(&["LICEN", "COPYING", "UNLICENSE"])?;
        if self.offers("MIT") {
            texts.retain(|text| words(text).contains(MIT_OPENING));
            if texts.is_empty() {
                let authors =
                    if self.authors.is_empty() { "its authors".to_owned() } else { self.authors.join(", ") };
                texts.push(mit(&authors));
            }
        } else if texts.is_empty() && self.offers("Apache-2.0") {
            texts.push(APACHE.to_owned());
        } else if texts.is_empty() && self.offers("BSL-1.0") {
            texts.push(BOOST.to_owned());
        }
        if texts.is_empty() {
            return Err(format!("{} has no text for its licence, {:?}", self.name, self.license).into());
        }
        texts.extend(self.files(&["NOTICE"])?);
        Ok(texts.join("\n\n"))
    }
}

/// For a crate that names the licence but was published without its text.
fn mit(authors: &str) -> String {
    let terms = MIT.find("Permission").map_or(MIT, |start| &MIT[start..]);
    format!("MIT License\n\nCopyright (c) {authors}\n\n{terms}")
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn cargo(arguments: &[&str]) -> Outcome<String> {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments).arg("--locked");
    let output = command.stderr(Stdio::inherit()).output()?;
    if output.status.success() { Ok(String::from_utf8(output.stdout)?) } else { Err("cargo failed".into()) }
}

fn shipped() -> Outcome<Vec<Library>> {
    let mut arguments =
        vec!["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"];
    arguments.extend(SYSTEMS.iter().flat_map(|system| ["--target", system]));
    let tree = cargo(&arguments)?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let Metadata { mut packages } = serde_json::from_str(&cargo(&["metadata", "--format-version", "1"])?)?;
    packages.retain(|library| linked.contains(format!("{} v{}", library.name, library.version).as_str()));
    Ok(packages)
}

fn main() -> Outcome<()> {
    let mut notices = vec![
        ("Inter, the font".to_owned(), FONT.to_owned()),
        ("Rust's standard library".to_owned(), mit("The Rust Project Contributors")),
    ];
    for library in shipped()? {
        // Without versions, so that an update changes the file only if it changes a licence.
        notices.push((library.name.clone(), library.notice()?));
    }
    let mut by_wording: BTreeMap<String, (BTreeSet<String>, String)> = BTreeMap::new();
    for (name, text) in notices {
        by_wording.entry(words(&text)).or_insert((BTreeSet::new(), text)).0.insert(name);
    }
    println!("Parlour is built with the work named below, each under the licence that follows its name.");
    for (names, text) in BTreeSet::from_iter(by_wording.into_values()) {
        println!("\n{}\n{}\n", "#".repeat(80), Vec::from_iter(names).join(", "));
        for line in text.trim_start_matches(['\u{feff}', '\n', '\r']).trim_end().lines() {
            println!("{}", line.trim_end());
        }
    }
    Ok(())
}
