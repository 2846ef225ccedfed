//! Writes the records that the judge reads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, OnceLock};

use super::super::wire::{END_OF_FIELD, END_OF_RECORD};

static TROUBLE_FILE: OnceLock<PathBuf> = OnceLock::new();
static RESULTS: Mutex<Option<BufWriter<File>>> = Mutex::new(None);

pub fn open(results_file: &Path, trouble_file: &Path) {
    TROUBLE_FILE.get_or_init(|| trouble_file.to_owned());
    let file = or_give_up(File::options().append(true).open(results_file));
    *RESULTS.lock().unwrap() = Some(BufWriter::new(file));
}

/// This allocates nothing, so the allocator may call it.
pub fn record(tag: u8, fields: &[&str]) {
    let mut results = RESULTS.lock().unwrap();
    let results = results.as_mut().unwrap();
    let mut write = || {
        results.write_all(&[tag])?;
        for field in fields {
            results.write_all(field.as_bytes())?;
            results.write_all(&[END_OF_FIELD])?;
        }
        results.write_all(&[END_OF_RECORD])?;
        // The next call may crash, and the judge must know that this one did not.
        results.flush()
    };
    or_give_up(write());
}

/// Writes a last record, and ends the process.
pub fn finish(tag: u8, fields: &[&str]) -> ! {
    record(tag, fields);
    process::exit(0)
}

/// Ends the process on an error of the machine, for which the solution must not be blamed.
pub fn or_give_up<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        let _ = fs::write(TROUBLE_FILE.get().unwrap(), error.to_string());
        process::exit(1)
    })
}
