//! `parlour-cli manuals`: man pages and shell completions, made from the flags themselves.

use std::fs;
use std::path::PathBuf;

use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;

use super::Failure;
use super::args::Cli;
use crate::command_line::window::WindowArgs;
use crate::engine::storage::WriteError;
use crate::words::phrase;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-manuals-folder"), value_name = phrase!("value-folder"))]
    folder: PathBuf,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (man, completions) = (args.folder.join("man"), args.folder.join("completions"));
    let write = || {
        fs::create_dir_all(&man)?;
        fs::create_dir_all(&completions)?;
        for mut command in [WindowArgs::command(), Cli::command()] {
            clap_mangen::generate_to(command.clone(), &man)?;
            let name = command.get_name().to_owned();
            for &shell in Shell::value_variants() {
                clap_complete::generate_to(shell, &mut command, &name, &completions)?;
            }
        }
        Ok(())
    };
    write().map_err(WriteError::at(&args.folder)).map_err(Failure::failed)
}
