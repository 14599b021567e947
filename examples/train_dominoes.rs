//! Trains the Dominoes coach's networks anew, and writes their weights in `assets/dominoes`:
//!
//! `cargo run --release --features internals --example train_dominoes`

use std::path::Path;
use std::{fs, io};

use parlour::dominoes::Level::{self, Beginner, Chain, Easy, Hard, Standard};
use parlour::dominoes::coach::trained_weights;

/// Each network's name, the levels that it plays in turn, and how many games.
const NETWORKS: [(&str, &[Level], usize); 3] = [
    ("standard", &[Standard, Standard, Standard, Standard, Standard, Standard, Easy, Beginner], 2_000_000),
    ("hard", &[Hard], 1_500_000),
    ("chain", &[Chain], 300_000),
];

fn main() -> io::Result<()> {
    for (name, levels, games) in NETWORKS {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/dominoes/{name}.i16"));
        fs::write(&path, trained_weights(levels, games))?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}
