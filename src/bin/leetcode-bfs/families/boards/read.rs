//! Values to boards.

use super::Boards;
use crate::case::{Board, Case};
use crate::input::{fault, Gap, List, Parsed, Token, Value};
use crate::output::text::{character, counted, quoted};

/// A row as it was written: one word of all its cells, or a word for each.
struct Row<'t, 'a> {
    start: &'t Token<'a>,
    words: Vec<&'t Token<'a>>,
}

pub fn boards<'a>(rules: &Boards, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Case>> {
    refuse_unknown_names(values)?;
    let mut boards = Vec::new();
    for run in values.split(Value::is_name).filter(|run| !run.is_empty()) {
        let lists: Vec<_> = run.iter().filter_map(Value::as_list).collect();
        let is_plain_row = |list: &&List| {
            list.items.len() > 1
                && list.items.iter().all(|item| item.as_word().is_some_and(is_cell))
        };
        if lists.is_empty() {
            refuse_blank_lines(run)?;
            boards.push(board(rules, unbracketed_rows(run, false)?)?);
        } else if let Some(stray) = run.iter().find(|value| value.as_list().is_none()) {
            let text = stray.start().text;
            return fault(text, format!("{} stands outside the board's brackets", quoted(text)));
        } else if lists.len() > 1 && lists.iter().all(is_plain_row) {
            // Rows that were printed one by one, with no brackets round them all.
            refuse_blank_lines(run)?;
            boards.push(board(rules, bracketed_rows(run)?)?);
        } else {
            for list in lists {
                let is_flat = list.items.iter().all(|item| item.as_list().is_none());
                let rows = if is_flat {
                    unbracketed_rows(&list.items, true)?
                } else {
                    bracketed_rows(&list.items)?
                };
                boards.push(board(rules, rows)?);
            }
        }
    }
    Ok(boards)
}

/// A later board under a new name that we do not know may be an answer.
fn refuse_unknown_names<'a>(values: &[Value<'_, 'a>]) -> Parsed<'a, ()> {
    let stem =
        |value: &Value<'_, 'a>| value.start().text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_new = |value: &&Value<'_, 'a>| {
        matches!(value, Value::Name(_, None)) && stem(value) != stem(&values[0])
    };
    let Some(name) = values.iter().find(is_new) else { return Ok(()) };
    let (word, advice) = (quoted(name.start().text), "name it `board` or `expected`");
    fault(stem(name), format!("{word} could be another case or an answer; {advice}"))
}

fn is_cell(word: &Token) -> bool {
    word.text.chars().nth(1).is_none()
}

fn refuse_blank_lines<'a>(values: &[Value<'_, 'a>]) -> Parsed<'a, ()> {
    const CAUSE: &str = "a blank line comes before this row, so this could be one board or two; \
        remove it, or put each board in brackets";
    let row = values[1..].iter().map(Value::start).find(|token| token.gap == Gap::BlankLine);
    row.map_or(Ok(()), |row| fault(row.text, CAUSE))
}

fn bracketed_rows<'t, 'a>(values: &[Value<'t, 'a>]) -> Parsed<'a, Vec<Row<'t, 'a>>> {
    let row = |(r, value): (usize, &Value<'t, 'a>)| {
        let start = value.start();
        let Some(list) = value.as_list() else {
            let cause = format!("row {} is not in brackets, as the other rows are", r + 1);
            return fault(start.text, cause);
        };
        let word = |item: &Value<'t, 'a>| {
            item.word_or_fault("the brackets are nested deeper than rows of cells")
        };
        Ok(Row { start, words: list.items.iter().map(word).collect::<Parsed<_>>()? })
    };
    values.iter().enumerate().map(row).collect()
}

/// Rows from plain words: either each word is a row, or each line is.
fn unbracketed_rows<'t, 'a>(
    values: &[Value<'t, 'a>],
    in_list: bool,
) -> Parsed<'a, Vec<Row<'t, 'a>>> {
    let words: Vec<_> = values.iter().map(Value::start).collect();
    let gaps = || words.iter().skip(1).map(|word| word.gap);
    let row_gap = if !words.iter().all(|word| is_cell(word))
        && (in_list || gaps().all(|gap| gap < Gap::Break))
    {
        Gap::None
    } else if gaps().any(|gap| gap < Gap::Semicolon) {
        Gap::Semicolon // As in `1 0; 0 1`.
    } else {
        Gap::Break
    };
    let mut rows: Vec<Row> = Vec::new();
    for &word in &words {
        match rows.last_mut() {
            Some(row) if word.gap < row_gap => row.words.push(word),
            _ => rows.push(Row { start: word, words: vec![word] }),
        }
    }
    let is_a_line = rows.len() == 1 || rows.len() == words.len();
    if in_list && row_gap != Gap::None && words.len() > 1 && is_a_line {
        let cause = "a flat list of cells could be one row or one column";
        return fault(words[0].text, format!("{cause}; put each row in brackets of its own"));
    }
    Ok(rows)
}

fn board<'a>(rules: &Boards, rows: Vec<Row<'_, 'a>>) -> Parsed<'a, Case> {
    let mut board: Vec<String> = Vec::with_capacity(rows.len());
    for (number, row) in (1..).zip(rows) {
        let mut cells = String::new();
        for word in &row.words {
            for (offset, written) in word.text.char_indices() {
                let cell = written.to_ascii_uppercase();
                if cell != rules.open && cell != rules.closed {
                    let (column, what) = (cells.len() + 1, foreign(rules, cell, written));
                    let cause = format!("row {number}, column {column} is {what}");
                    return fault(&word.text[offset..], cause);
                }
                cells.push(cell);
            }
            if row.words.len() > 1 && !is_cell(word) {
                let cause = format!("row {number} has {} for a cell", quoted(word.text));
                return fault(word.text, cause + ", which must be one character");
            }
        }
        if let Some(width) = board.first().map(String::len).filter(|&width| width != cells.len()) {
            let cause = format!("row {number} has {}", counted(cells.len(), "cell"));
            return fault(row.start.text, format!("{cause} where row 1 has {width}"));
        }
        board.push(cells);
    }
    Ok(Board(board).into())
}

fn foreign(rules: &Boards, cell: char, written: char) -> String {
    let (own, other) = match rules.open {
        'O' => ("cells are X or O", "problem 200 takes 1 or 0"),
        _ => ("cells are 1 or 0", "problem 130 takes X or O"),
    };
    let plain = format!("{}, but {own}", character(written));
    match cell {
        '0' => format!("the digit zero, not the letter O: {own}, and {other}"),
        'O' => format!("the letter O, not the digit zero: {own}, and {other}"),
        '1' => plain + "; this looks like problem 200",
        'X' => plain + "; this looks like problem 130",
        _ => plain,
    }
}
