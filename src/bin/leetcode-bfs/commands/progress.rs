//! How far the user is with a problem. The record is a copy of the text that was last Accepted, in
//! `attempts/.accepted/<module>.txt`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{attempt, files};
use crate::problems::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    NotStarted,
    Started,
    Accepted,
}

pub fn of(problem: &Problem) -> Progress {
    let Some(attempt) = attempt::nearest(problem) else { return Progress::NotStarted };
    match (files::read_text(&attempt), files::read_text(&record_of(&attempt))) {
        (Ok(text), Ok(accepted)) if text == accepted => Progress::Accepted,
        _ => Progress::Started,
    }
}

/// Notes that `file` was Accepted with this text, unless it is a kept try or lies elsewhere.
pub fn record(problem: &Problem, file: &Path, text: &str) -> io::Result<()> {
    if !file.ends_with(attempt::file_name(problem)) || !attempt::is_in_folder(file) {
        return Ok(());
    }
    let record = record_of(file);
    fs::create_dir_all(record.parent().unwrap_or(&record))?;
    // An old record may be a link to some other file, so nothing is written into it.
    let _ = fs::remove_file(&record);
    files::create(&record, text)
}

fn record_of(attempt: &Path) -> PathBuf {
    let name = attempt.file_name().unwrap_or_default();
    attempt.with_file_name(".accepted").join(name).with_extension("txt")
}
