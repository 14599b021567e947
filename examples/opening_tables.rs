//! Writes Mastermind's opening tables in `assets/mastermind` anew, or only the one named:
//!
//! `cargo run --release --features internals --example opening_tables -- 5x8`

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use parlour::mastermind::coach::opening_tables;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted = env::args_os().nth(1);
    let is_wanted = |name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
    let names: Vec<&str> = opening_tables().map(|(name, _)| name).collect();
    if !names.iter().any(|name| is_wanted(name)) {
        return Err(
            format!("There is no such table. Name one of {}, or none for all.", names.join(", ")).into()
        );
    }
    for (name, search) in opening_tables().filter(|(name, _)| is_wanted(name)) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/mastermind/{name}.txt"));
        fs::write(&path, search())?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}
