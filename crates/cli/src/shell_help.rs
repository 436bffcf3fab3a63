//! Completions and man pages, both made from the flags' own descriptions.

use std::io::Write;
use std::path::Path;

use clap::Command;
use clap_complete::Shell;

use crate::Failure;

pub fn completions(mut command: Command, shell: Shell, out: &mut dyn Write) -> Result<(), Failure> {
    // The generator would panic on a closed pipe.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(out.write_all(&script)?)
}

pub fn manual(command: Command, folder: &Path) -> Result<(), Failure> {
    Ok(clap_mangen::generate_to(command, folder)?)
}
