//! The compiler's errors and warnings on one file, without what it shows of the judge's own code.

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

impl Message {
    /// `file` is the path that the compiler was given, and `name` what to call it.
    pub fn all_in(output: &str, file: &str, name: &str) -> Vec<Self> {
        let mut blocks: Vec<Vec<&str>> = Vec::new();
        for line in output.lines() {
            if line.starts_with("error") || line.starts_with("warning") {
                blocks.push(vec![line]);
            } else if let Some(block) = blocks.last_mut() {
                if !line.starts_with("For more information") && !line.starts_with("Some errors") {
                    block.push(line);
                }
            }
        }
        let is_summary =
            |line: &str| line.contains("aborting due to") || line.ends_with(" emitted");
        blocks.retain(|block| !is_summary(block[0]));
        blocks.iter().map(|block| Self::new(block, file, name)).collect()
    }

    fn new(lines: &[&str], file: &str, name: &str) -> Self {
        // Such as `attempt_0.rs:12:5`.
        let place = lines.iter().find_map(|line| line.trim_start().strip_prefix("--> "));
        let in_file = place.and_then(|place| place.strip_prefix(file));
        Self {
            is_error: lines[0].starts_with("error"),
            line: in_file.and_then(|numbers| numbers.split(':').nth(1)?.parse().ok()),
            is_about_glue: place.is_some_and(|place| place.contains(GLUE)),
            text: without_glue(lines).join("\n").trim_end().replace(file, name) + "\n",
        }
    }

    /// Whether the code is at fault. Trouble with the machine has neither a place nor a number.
    pub fn blames_the_code(&self) -> bool {
        let has_place = self.is_about_glue || self.text.contains("--> ");
        self.is_error && (has_place || self.text.starts_with("error[E"))
    }

    pub fn heading(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }

    /// Its heading, labels and notes, one a line, without the code that it quotes or any path.
    pub fn own_words(&self) -> String {
        let is_quoted = |line: &&str| {
            line.starts_with(|c: char| c.is_ascii_digit())
                || line.starts_with("-->")
                || line.starts_with(":::")
        };
        let lines = self.text.lines().map(str::trim).filter(|line| !is_quoted(line));
        let words = lines.map(|line| line.trim_start_matches([' ', '|', '^', '-', '_', '/', '=']));
        words.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

/// Leaves out each excerpt of the glue, and a `note:` that only introduces one.
fn without_glue<'l>(lines: &[&'l str]) -> Vec<&'l str> {
    let starts = |line: &str, starts: &[&str]| starts.iter().any(|it| line.trim().starts_with(it));
    let mut kept: Vec<&str> = Vec::new();
    let mut is_in_glue = false;
    for &line in lines {
        if starts(line, &["--> ", "::: "]) {
            is_in_glue = line.contains(GLUE);
            if is_in_glue && kept.last().is_some_and(|last| last.starts_with("note:")) {
                kept.pop();
            }
        } else if starts(line, &["help:", "note:", "= "]) {
            is_in_glue = false;
        }
        if !is_in_glue {
            kept.push(line);
        }
    }
    kept
}
