//! What every example has: flags, tables and saving. None of it is mathematics.

#![allow(dead_code, unused_imports, reason = "each example uses only a part")]

mod figures;
pub mod files;
mod numbers;
pub mod streams;
mod table;

use std::process::ExitCode;

pub use figures::{Figures, Page};
pub use files::{Csv, claim_input};
pub use numbers::{between, position, thousands_note, whole_number, whole_numbers};
pub use streams::tell;
pub use table::Table;

/// Any failure that can be told to the user.
pub type Result<T = ()> =
    std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Reads the flags and runs the example. A failure becomes one message.
pub fn run<Flags: clap::Parser>(example: impl FnOnce(Flags) -> Result) -> ExitCode {
    // With this, -4 is refused as a negative number, and not as an unknown flag.
    let signed = |flag: clap::Arg| {
        let takes_values = flag.get_action().takes_values();
        flag.allow_negative_numbers(takes_values)
    };
    let mut words = Flags::command().mut_args(signed).get_matches();
    // This comes first, since reading the flags takes them out of `words`.
    let prepared = Figures::prepare(&words);
    let flags =
        Flags::from_arg_matches_mut(&mut words).unwrap_or_else(|error| error.exit());
    let Err(error) = prepared.and_then(|()| example(flags)) else {
        return ExitCode::SUCCESS;
    };
    tell("error", error);
    ExitCode::FAILURE
}
