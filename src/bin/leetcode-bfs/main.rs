//! The command line. Everything here is private, and the library knows nothing of it.

#![deny(unsafe_code)]

mod args;
mod commands;
mod domains;
mod error;
mod input;
mod judge;
mod output;
mod problems;
mod rng;
mod search;
mod trace;
mod value;

use std::process::ExitCode;

use args::Request;
use error::{Error, Result};
use output::terminal;

fn main() -> ExitCode {
    match execute() {
        Ok(status) => status,
        Err(Error::ClosedPipe) => ExitCode::SUCCESS,
        Err(Error::Message(message)) => {
            terminal::labelled("error", &message);
            ExitCode::from(2)
        }
    }
}

fn execute() -> Result<ExitCode> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if words == [judge::scratch::KEEPER] {
        return judge::scratch::keep().map(|()| ExitCode::SUCCESS);
    }
    match args::parse(&words)? {
        Request::Print(text) => terminal::print(&text).map(|()| ExitCode::SUCCESS),
        Request::Do(command, args) => commands::execute(command, &args),
    }
}
