use crate::console::{Console, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _console: &mut Console) -> Outcome {
    match command {}
}
