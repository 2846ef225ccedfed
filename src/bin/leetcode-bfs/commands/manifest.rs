//! The text of `attempts/Cargo.toml`. It is the user's file, so a `[[test]]` table is only ever
//! added at its end, or dropped while it is still just as it was added.

const HEADER: &str = "\n[[test]]\n";

/// Why a `[[test]]` table would break this manifest, if it would. It completes "it …".
pub fn obstacle(text: &str) -> Option<&'static str> {
    let text = text.replace([' ', '\t', '"', '\'', '\u{feff}'], "");
    if !text.lines().any(|line| line.starts_with("[package]")) {
        return Some("has no `[package]`");
    }
    let mut top = text.lines().take_while(|line| !line.starts_with('['));
    top.any(|line| line.starts_with("test=")).then_some("lists its tests inline")
}

/// Without the tables whose path, as it is written, `is_gone`.
pub fn without_tests(text: &str, is_gone: impl Fn(&str) -> bool) -> String {
    let mut kept = text.to_owned();
    // From the last, so that a cut moves none of those that are still to come.
    for (start, _) in text.rmatch_indices(HEADER) {
        let mut lines = text[start + HEADER.len()..].lines();
        let mut value = |key| lines.next()?.strip_prefix(key)?.strip_suffix('"');
        let (Some(name), Some(path)) = (value("name = \""), value("path = \"")) else { continue };
        // A key that the user has added would fall to the table before.
        let next = lines.map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
        if next.map_or(true, |line| line.starts_with('[')) && is_gone(path) {
            // Unless an empty line stands before it, its last line end must stay.
            let length = table(name, path).len() - usize::from(!text[..start].ends_with('\n'));
            kept.drain(start..kept.len().min(start + length));
        }
    }
    kept
}

/// With a table for the file, unless some line names it, even one that is commented out.
pub fn with_test(text: String, file_name: &str) -> String {
    if names(&text, file_name) {
        return text;
    }
    let stem = file_name.trim_end_matches(".rs");
    let mut name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    while names(&text, &name) {
        name.push('_');
    }
    text + &table(&name, &escaped(file_name))
}

/// The name of the file's test, which the user may have changed.
pub fn test_of<'t>(text: &'t str, file_name: &str) -> Option<&'t str> {
    let mut tests = text.split("\n[").filter(|table| table.starts_with("[test]]"));
    let test = tests.find(|test| line_of(test, "path").is_some_and(|it| names(it, file_name)))?;
    line_of(test, "name")?.split(['"', '\'']).nth(1)
}

/// As it stands between TOML's double quotes.
pub fn escaped(file_name: &str) -> String {
    file_name.replace('\\', "\\\\").replace('"', "\\\"")
}

fn table(name: &str, path: &str) -> String {
    format!("{HEADER}name = \"{name}\"\npath = \"{path}\"\n")
}

fn line_of<'t>(table: &'t str, key: &str) -> Option<&'t str> {
    table.lines().find(|line| line.trim_start().starts_with(key))
}

/// Whether `text` holds `name` as a whole string.
fn names(text: &str, name: &str) -> bool {
    let text = text.replace("./", "");
    text.contains(&format!("\"{}\"", escaped(name))) || text.contains(&format!("'{name}'"))
}
