//! Writes the picture of `trace --svg`, over nothing but another picture.

use std::path::Path;

use super::files;
use crate::error::{Error, Result};

/// The start and the end of each thing that may stand before or after the `svg` element.
const ASIDES: [(&str, &str); 3] = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE", ">")];

pub fn write(path: &Path, picture: &str) -> Result<()> {
    if path.exists() && !(path.is_file() && is_wholly_svg(&files::read_text(path)?)) {
        return Err(Error::new(format!(
            "{} exists and is not an SVG, so it is left as it is; choose another name",
            path.display()
        )));
    }
    files::replace_whole(path, picture)
        .map_err(|error| Error::io(format!("write {}", path.display()), error))
}

/// Whether the document is one `svg` element, and no text stands outside it.
fn is_wholly_svg(document: &str) -> bool {
    after_svg(after_asides(document)).is_some_and(|rest| after_asides(rest).is_empty())
}

fn after_asides(text: &str) -> &str {
    let text = text.trim_start();
    for (start, end) in ASIDES {
        if let Some((_, rest)) = text.strip_prefix(start).and_then(|rest| rest.split_once(end)) {
            return after_asides(rest);
        }
    }
    text
}

/// What follows the `svg` element that `text` starts with. It may hold other `svg` elements.
fn after_svg(mut text: &str) -> Option<&str> {
    let mut depth = 0;
    loop {
        let (tag, rest) = text.strip_prefix('<')?.split_once('>')?;
        match tag.trim_end_matches('/').split_whitespace().next() {
            Some("svg") if tag.ends_with('/') => {}
            Some("svg") => depth += 1,
            _ if depth == 0 => return None,
            Some("/svg") => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(rest);
        }
        text = &rest[rest.find('<')?..];
    }
}
