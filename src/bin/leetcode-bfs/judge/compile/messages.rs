//! The compiler's errors and warnings on one file, without what it says of the judge's own code.

/// The start of the name of each file that holds the judge's call of a solution.
pub const GLUE: &str = "judges_call_";

#[derive(Clone)]
pub struct Message {
    pub is_error: bool,
    /// The line that it points at, if that is in the user's file.
    pub line: Option<usize>,
    pub is_about_glue: bool,
    pub text: String,
}

/// `file` is the path that the compiler was given, and `name` what to call it.
pub fn parse(output: &str, file: &str, name: &str) -> Vec<Message> {
    let mut blocks: Vec<Vec<&str>> = Vec::new();
    for line in output.lines() {
        if line.starts_with("error") || line.starts_with("warning") {
            blocks.push(Vec::new());
        }
        blocks.last_mut().into_iter().for_each(|block| block.push(line));
    }
    let is_summary = |line: &str| line.contains("aborting due to") || line.ends_with(" emitted");
    blocks.retain(|block| !is_summary(block[0]));
    blocks.into_iter().map(|block| message(block, file, name)).collect()
}

fn message(mut lines: Vec<&str>, file: &str, name: &str) -> Message {
    let is_error = lines[0].starts_with("error");
    let place = lines.iter().find_map(|line| line.trim_start().strip_prefix("--> "));
    let line = place.and_then(|place| place.strip_prefix(file)?.split(':').nth(1)?.parse().ok());
    let is_about_glue = place.is_some_and(|place| place.contains(GLUE));
    if let Some(first) = lines.iter().position(|line| line.contains(GLUE)) {
        // The line before a place is its heading, or a rule.
        lines.truncate(first.saturating_sub(1).max(1));
    }
    let text = lines.join("\n").trim_end().replace(file, name) + "\n";
    Message { is_error, line, is_about_glue, text }
}

impl Message {
    /// Whether the code is at fault. Trouble with the machine has neither a place nor a number.
    pub fn blames_the_code(&self) -> bool {
        let has_place = self.is_about_glue || self.text.contains("--> ");
        self.is_error && (has_place || self.text.starts_with("error[E"))
    }

    pub fn heading(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }
}
