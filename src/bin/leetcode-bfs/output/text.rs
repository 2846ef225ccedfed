//! Small pieces of wording and layout.

use std::ops::Range;
use std::time::Duration;

/// Output for people fits this many columns.
pub const WIDTH: usize = 80;

/// A longer word is clipped wherever it stands among others.
pub const LONGEST_NAME: usize = 20;

/// `12345` as `12,345`.
pub fn commas(number: usize) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", commas(number / 1000), number % 1000),
    }
}

pub fn signed(number: i64) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", commas(number.unsigned_abs() as usize))
}

/// To two or three digits, in the unit that suits it.
pub fn time(time: Duration) -> String {
    let (number, unit) = match time.as_secs_f64() {
        seconds if seconds < 1e-3 => (seconds * 1e6, "µs"),
        seconds if seconds < 1.0 => (seconds * 1e3, "ms"),
        seconds => (seconds, "s"),
    };
    // Anything larger would be rounded to `10.0`.
    let decimals = if number < 9.95 { 1 } else { 0 };
    format!("{number:.decimals$} {unit}")
}

/// `1 word`, `2 words`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", commas(number), if number == 1 { "" } else { "s" })
}

/// A count that may be astronomic: exact while a float holds it exactly.
pub fn huge(number: f64) -> String {
    const EXACT_BELOW: f64 = 1e15;
    if number < EXACT_BELOW {
        commas(number as usize)
    } else if number.is_finite() {
        format!("about {number:.1e}").replace('e', " × 10^")
    } else {
        "more than 10^308".to_owned()
    }
}

/// At most `width` characters, with none that could upset a terminal.
pub fn clip(text: &str, width: usize) -> String {
    let kept = if text.chars().nth(width).is_some() { width - 1 } else { width };
    let printable =
        |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
    let mut clipped: String = text.chars().take(kept).map(printable).collect();
    if kept < width {
        clipped.push('…');
    }
    clipped
}

/// Something that the user wrote, fit for a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", clip(text, WIDTH / 2))
}

/// With its code point unless it is plain ASCII, as it may be invisible or look like another.
pub fn character(c: char) -> String {
    let code =
        if c.is_ascii_graphic() { String::new() } else { format!(" (U+{:04X})", u32::from(c)) };
    quoted(&c.to_string()) + &code
}

/// The first `most` lines of `text`, each clipped, and a line that says if more were left out.
pub fn excerpt(text: &str, most: usize) -> String {
    // Not ours to wrap, so a line may run over a few rows of the screen.
    const LONGEST_LINE: usize = 200;
    let mut lines = text.lines();
    let mut shown = String::new();
    for line in lines.by_ref().take(most) {
        shown += &(clip(line, LONGEST_LINE) + "\n");
    }
    if lines.next().is_some() {
        shown += "… (the rest is left out)\n";
    }
    shown
}

/// Each line of `text`, broken at spaces to fit the terminal.
pub fn wrap(text: &str) -> String {
    text.lines().map(|line| hang("", line)).collect()
}

/// `text` after `start`, broken at spaces, with the later lines indented to match.
pub fn hang(start: &str, text: &str) -> String {
    hang_within(start, text, WIDTH)
}

pub fn hang_within(start: &str, text: &str, width: usize) -> String {
    let indent = start.chars().count();
    let mut lines = start.to_owned();
    let mut column = indent;
    for (i, word) in text.split(' ').enumerate() {
        let length = word.chars().count();
        if i > 0 && column + 1 + length > width {
            lines += &format!("\n{:indent$}", "");
            column = indent;
        } else if i > 0 {
            lines.push(' ');
            column += 1;
        }
        lines += word;
        column += length;
    }
    lines + "\n"
}

/// The places of a route, indented. The middle of a long one is left out.
pub fn route(places: &[impl AsRef<str>]) -> String {
    const LONGEST_LISTED: usize = 16;
    const AT_EACH_END: usize = 3;
    let join = |range: Range<usize>| {
        let names: Vec<_> =
            places[range].iter().map(|it| clip(it.as_ref(), LONGEST_NAME)).collect();
        names.join(" → ")
    };
    match places.len() {
        0 => "  (empty)\n".to_owned(),
        length @ 1..=LONGEST_LISTED => hang("  ", &join(0..length)),
        length => {
            let (head, tail) = (join(0..AT_EACH_END), join(length - AT_EACH_END..length));
            hang("  ", &format!("{head} → … → {tail} ({} in all)", commas(length)))
        }
    }
}

/// As many of `count` items as fit `width`, apart by spaces, and a count of the rest.
pub fn fit(items: impl Iterator<Item = String>, count: usize, width: usize) -> String {
    // Each takes a character and a space at least.
    let mut shown: Vec<_> = items.take(width / 2 + 1).collect();
    loop {
        let mut parts = shown.clone();
        if shown.len() < count {
            parts.push(format!("+{} more", commas(count - shown.len())));
        }
        let line = parts.join(" ");
        if line.chars().count() <= width || shown.pop().is_none() {
            return line;
        }
    }
}

/// At most `most` of `0..count`, around `focus`.
pub fn window(count: usize, most: usize, focus: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(count.saturating_sub(most));
    start..count.min(start + most)
}

/// Rows of cells in aligned columns. The columns from `first_number` on are aligned to the right.
pub fn table(rows: &[Vec<String>], first_number: usize) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let width = width(column);
            if column < first_number {
                line += &format!("{cell:<width$}  ");
            } else {
                line += &format!("{cell:>width$}  ");
            }
        }
        text += &format!("{}\n", line.trim_end());
    }
    text
}
