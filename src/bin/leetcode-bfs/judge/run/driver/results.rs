//! Writes the records that the judge reads.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, OnceLock};

use super::super::wire::{Mode, END_OF_FIELD, END_OF_RECORD};
use super::allocator;

/// Room for the answers to a few thousand small tests.
const BLOCK_BYTES: usize = 64 << 10;

static JOB_FILE: OnceLock<PathBuf> = OnceLock::new();
static RESULTS: Mutex<Option<BufWriter<File>>> = Mutex::new(None);

pub fn open(results_file: &Path, job_file: &Path, mode: Mode) {
    JOB_FILE.get_or_init(|| job_file.to_owned());
    let file = or_give_up(File::options().append(true).open(results_file));
    let capacity = if mode == Mode::CheckMany { BLOCK_BYTES } else { 0 };
    *RESULTS.lock().unwrap() = Some(BufWriter::with_capacity(capacity, file));
}

pub fn put(field: &str, fields: &mut Vec<u8>) {
    fields.extend_from_slice(field.as_bytes());
    fields.push(END_OF_FIELD);
}

pub fn put_number(number: i64, fields: &mut Vec<u8>) {
    let _ = write!(fields, "{number}");
    fields.push(END_OF_FIELD);
}

pub fn record(tag: u8, fields: &[u8]) {
    let mut results = RESULTS.lock().unwrap();
    for part in [&[tag], fields, &[END_OF_RECORD]] {
        or_give_up(results.as_mut().unwrap().write_all(part));
    }
}

pub fn flush() {
    or_give_up(RESULTS.lock().unwrap().as_mut().unwrap().flush());
}

/// Writes a last record, and ends the process.
pub fn finish(tag: u8, fields: &[u8]) -> ! {
    allocator::set_counting(false);
    record(tag, fields);
    flush_and_exit()
}

pub fn flush_and_exit() -> ! {
    flush();
    process::exit(0)
}

/// For trouble with the machine. The cause is written over the job, where even a full disk has
/// room.
pub fn or_give_up<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        allocator::set_counting(false);
        let _ = fs::write(JOB_FILE.get().unwrap(), error.to_string());
        process::exit(1)
    })
}
