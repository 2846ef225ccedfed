//! The project's own Markdown pages, as text for a terminal.

use super::shell::suggestion;
use super::text::{hang, hang_within, table, WIDTH};

/// Stands for a space inside code, where no line may break.
const JOINER: &str = "\u{a0}";

pub fn render(page: &str) -> String {
    let page = page.replace("<code>", "`").replace("</code>", "`").replace("</details>", "");
    blocks(&page).into_iter().map(render_block).collect::<Vec<_>>().join("\n")
}

/// The parts between empty lines. A block of code is one part, whatever it holds.
pub fn blocks(page: &str) -> Vec<&str> {
    let mut blocks = Vec::new();
    let mut rest = page.trim();
    while !rest.is_empty() {
        let end = if rest.starts_with("```") { "\n```" } else { "\n\n" };
        let length = rest.find(end).map_or(rest.len(), |start| start + end.len());
        blocks.push(rest[..length].trim_end());
        rest = rest[length..].trim_start();
    }
    blocks
}

fn render_block(block: &str) -> String {
    if block.starts_with("```") {
        code(block)
    } else if block.starts_with('#') {
        let heading = plain(block.trim_start_matches(['#', ' ']));
        let rule = if block.starts_with("# ") { "=" } else { "-" };
        format!("{heading}\n{}\n", rule.repeat(heading.chars().count()))
    } else if block.starts_with('|') {
        columns(block)
    } else if let Some(picture) = block.strip_prefix("![") {
        // The command that drew it comes next.
        prose("", &format!("[{picture}. To see this:"))
    } else if let Some(items) = block.strip_prefix("- ") {
        items.split("\n- ").map(|item| prose("- ", item)).collect()
    } else if let Some(question) = block.strip_prefix("<details>\n<summary>") {
        prose("> ", question.trim_end_matches("</summary>"))
    } else {
        // A comment may stand before a paragraph.
        prose("", block.rsplit("-->").next().unwrap_or_default())
    }
}

/// A fenced block, indented. A command starts this very program, and writes no picture.
pub fn code(block: &str) -> String {
    let block = block.replace("cargo run -q -- ", &suggestion("")).replace(" --svg trace.svg", "");
    let lines = block.lines().filter(|line| !line.starts_with("```"));
    lines.map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// A paragraph after `start`, broken into lines.
pub fn prose(start: &str, markdown: &str) -> String {
    hang(start, &with_whole_code(markdown)).replace(JOINER, " ")
}

/// Plain text on one line, with each piece of code as one word.
fn with_whole_code(markdown: &str) -> String {
    let line = plain(markdown).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> = line.split('`').map(String::from).collect();
    for code in parts.iter_mut().skip(1).step_by(2) {
        *code = code.replace(' ', JOINER);
    }
    parts.join("`")
}

/// Without bold or italic type, and with links as their words.
pub fn plain(markdown: &str) -> String {
    let mut text = String::new();
    let mut is_in_code = false;
    let mut is_in_italics = false;
    let mut rest = markdown;
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        is_in_code ^= next == '`';
        match next {
            _ if is_in_code => text.push(next),
            '*' if rest.starts_with('*') => rest = &rest[1..],
            // The star of A* follows a letter, and opens nothing.
            '*' if is_in_italics || !text.ends_with(char::is_alphanumeric) => is_in_italics ^= true,
            ']' if rest.starts_with('(') => {
                text.remove(text.rfind('[').expect("a link has words"));
                rest = rest.split_once(')').expect("a link ends").1;
            }
            _ => text.push(next),
        }
    }
    text
}

/// A table. Its widest column is broken into lines, if that is enough to make it fit.
fn columns(block: &str) -> String {
    let cells = |line: &str| -> Vec<String> {
        let cells = line.trim_matches('|').split(" | ");
        cells.map(|cell| with_whole_code(cell).replace("\\|", "|")).collect()
    };
    let rows: Vec<_> = block.lines().filter(|line| !line.starts_with("|-")).map(cells).collect();
    let width = |i: usize| rows.iter().map(|row| row[i].chars().count()).max().unwrap_or(0);
    let count = rows[0].len();
    let widest = (0..count).max_by_key(|&i| width(i)).unwrap_or(0);
    let others: usize = (0..count).filter(|&i| i != widest).map(|i| width(i) + 2).sum();
    let room = WIDTH.saturating_sub(others).min(width(widest));

    let rule = (0..count).map(|i| "-".repeat(if i == widest { room } else { width(i) }));
    let mut lines = broken(&rows[0], widest, room);
    lines.push(rule.collect());
    lines.extend(rows[1..].iter().flat_map(|row| broken(row, widest, room)));
    let text = table(&lines, count);
    let fits = 2 * room >= width(widest) && text.lines().all(|it| it.chars().count() <= WIDTH);
    let text = if fits { text } else { stacked(&rows) };
    text.replace(JOINER, " ")
}

/// One row of a table as several, so that its cell in `column` fits `room`.
fn broken(row: &[String], column: usize, room: usize) -> Vec<Vec<String>> {
    if row[column].chars().count() <= room {
        return vec![row.to_vec()];
    }
    let mut lines = Vec::new();
    // The later lines are indented, so that the start of each row stands out.
    for part in hang_within("  ", &row[column], room).trim_start().lines() {
        let mut line = if lines.is_empty() { row.to_vec() } else { vec![String::new(); row.len()] };
        line[column] = part.to_owned();
        lines.push(line);
    }
    lines
}

/// A table that is too wide for columns: each cell has its own line, under its row's first cell.
fn stacked(rows: &[Vec<String>]) -> String {
    let mut text = String::new();
    for row in &rows[1..] {
        text += &hang(&format!("{}: ", rows[0][0]), &row[0]);
        for (heading, cell) in rows[0].iter().zip(row).skip(1) {
            text += &hang(&format!("  {heading}: "), cell);
        }
    }
    text
}
