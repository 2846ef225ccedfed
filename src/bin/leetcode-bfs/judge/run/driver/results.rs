//! Writes the records that the judge reads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, OnceLock};

use super::super::wire::{Mode, END_OF_FIELD, END_OF_RECORD};

/// A block holds the answers to a few thousand small tests.
const BLOCK_BYTES: usize = 64 << 10;

static TROUBLE_FILE: OnceLock<PathBuf> = OnceLock::new();
static RESULTS: Mutex<Option<BufWriter<File>>> = Mutex::new(None);

pub fn open(results_file: &Path, trouble_file: &Path, mode: Mode) {
    TROUBLE_FILE.get_or_init(|| trouble_file.to_owned());
    let file = or_give_up(File::options().append(true).open(results_file));
    let capacity = if mode == Mode::CheckMany { BLOCK_BYTES } else { 0 };
    *RESULTS.lock().unwrap() = Some(BufWriter::with_capacity(capacity, file));
}

/// This allocates nothing, so the allocator may call it.
pub fn record(tag: u8, fields: &[&str]) {
    let mut results = RESULTS.lock().unwrap();
    let mut write = |bytes: &[u8]| or_give_up(results.as_mut().unwrap().write_all(bytes));
    write(&[tag]);
    for field in fields {
        write(field.as_bytes());
        write(&[END_OF_FIELD]);
    }
    write(&[END_OF_RECORD]);
}

pub fn flush() {
    or_give_up(RESULTS.lock().unwrap().as_mut().unwrap().flush());
}

/// Writes a last record, and ends the process.
pub fn finish(tag: u8, fields: &[&str]) -> ! {
    record(tag, fields);
    flush_and_exit()
}

pub fn flush_and_exit() -> ! {
    flush();
    process::exit(0)
}

/// Ends the process on an error of the machine, for which the solution must not be blamed.
pub fn or_give_up<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        let _ = fs::write(TROUBLE_FILE.get().unwrap(), error.to_string());
        process::exit(1)
    })
}
