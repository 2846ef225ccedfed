//! The text of `attempts/Cargo.toml`. It is the user's file, so it is changed line by line, and
//! only in its `[[test]]` tables.

use super::toml_line::{code, comment_start, key, quote, value};

const TEST_HEADER: &str = "[[test]]";

pub struct Manifest {
    /// The first has no header. Together they hold every line of the file.
    tables: Vec<Table>,
}

/// A header and the lines up to the next one, with their line ends.
#[derive(Default)]
struct Table {
    lines: Vec<String>,
}

impl Manifest {
    pub fn parse(text: &str) -> Self {
        let mut tables = Vec::new();
        let mut table = Table::default();
        for line in text.split_inclusive('\n') {
            if code(line).starts_with('[') {
                tables.push(std::mem::take(&mut table));
            }
            table.lines.push(line.to_owned());
        }
        tables.push(table);
        Self { tables }
    }

    pub fn text(&self) -> String {
        self.lines().collect()
    }

    /// Why a `[[test]]` table would break this manifest, if it would. It completes "it …".
    pub fn obstacle(&self) -> Option<&'static str> {
        if !self.tables.iter().any(|table| table.has_header("[package]")) {
            return Some("has no `[package]`");
        }
        if self.tables[0].lines.iter().any(|line| key(line) == Some("test")) {
            return Some("lists its tests inline");
        }
        None
    }

    /// Drops each test that has only a name and a path, if its file is gone. Its comments stay.
    pub fn drop_tests(&mut self, is_gone: impl Fn(&str) -> bool) {
        for i in 1..self.tables.len() {
            let table = &mut self.tables[i];
            if !table.is_a_plain_test() || !table.value("path").is_some_and(|path| is_gone(&path)) {
                continue;
            }
            table.keep_only_comments();
            // The blank line that was added with it goes too.
            if let Some(before) = self.tables[..i].iter_mut().rfind(|it| !it.lines.is_empty()) {
                if before.lines.last().is_some_and(|line| line.trim().is_empty()) {
                    before.lines.pop();
                }
            }
        }
    }

    /// Adds a test for the file, unless some line names it, even one that is commented out.
    pub fn add_test(&mut self, file_name: &str) {
        if self.lines().any(|line| value(line).is_some_and(|value| value == file_name)) {
            return;
        }
        let stem = file_name.trim_end_matches(".rs");
        let mut name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        while self.lines().any(|line| line.contains("name") && value(line).as_ref() == Some(&name))
        {
            name.push('_');
        }
        let line_end = if self.lines().any(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
        let lines = [
            "",
            TEST_HEADER,
            &format!("name = {}", quote(&name)),
            &format!("path = {}", quote(file_name)),
        ];
        *self = Self::parse(&(self.text() + &lines.join(line_end) + line_end));
    }

    /// The name of the file's test, which the user may have changed.
    pub fn test_of(&self, file_name: &str) -> Option<String> {
        let mut tests = self.tables.iter().filter(|table| table.has_header(TEST_HEADER));
        tests.find(|test| test.value("path").is_some_and(|path| path == file_name))?.value("name")
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.tables.iter().flat_map(|table| &table.lines).map(String::as_str)
    }
}

impl Table {
    fn has_header(&self, header: &str) -> bool {
        self.lines.first().is_some_and(|line| code(line).replace([' ', '\t'], "") == header)
    }

    fn is_a_plain_test(&self) -> bool {
        let entries = self.lines.iter().skip(1).filter(|line| !code(line).is_empty());
        let mut keys: Vec<_> = entries.map(|line| key(line)).collect();
        keys.sort();
        self.has_header(TEST_HEADER) && keys == [Some("name"), Some("path")]
    }

    fn value(&self, wanted: &str) -> Option<String> {
        value(self.lines.iter().find(|line| key(line) == Some(wanted))?)
    }

    /// Blank lines stay as well.
    fn keep_only_comments(&mut self) {
        for line in self.lines.iter_mut().filter(|line| !code(line).is_empty()) {
            line.drain(..comment_start(line));
        }
        self.lines.retain(|line| !line.is_empty());
    }
}
