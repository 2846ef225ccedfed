//! Values to boards.

use super::Boards;
use crate::case::{Board, Case};
use crate::families::MAX_STRINGS;
use crate::input::{fault, Gap, List, Parsed, Token, Value};
use crate::output::text::{character, commas, counted, quoted};

pub fn boards<'a>(rules: &Boards, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Case>> {
    refuse_unknown_names(values)?;
    let mut boards = Vec::new();
    for run in values.split(Value::is_name).filter(|run| !run.is_empty()) {
        let read =
            unnamed(rules, run).or_else(|fault| under_a_size(rules, run).unwrap_or(Err(fault)));
        boards.extend(read?.into_iter().map(Case::from));
    }
    Ok(boards)
}

fn unnamed<'a>(rules: &Boards, run: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Board>> {
    let lists = || run.iter().filter_map(Value::as_list);
    let is_plain_row = |list: &List| {
        list.items.len() > 1 && list.items.iter().all(|item| item.as_word().is_some_and(is_cell))
    };
    if lists().next().is_none() {
        refuse_blank_lines(run)?;
        return Ok(vec![unbracketed(rules, run, false)?]);
    }
    if let Some(stray) = run.iter().find(|value| value.as_list().is_none()) {
        let text = stray.start().text;
        return fault(text, format!("{} stands outside the board's brackets", quoted(text)));
    }
    if run.len() > 1 && lists().all(is_plain_row) {
        // Rows that were printed one by one, with no brackets round them all.
        refuse_blank_lines(run)?;
        return Ok(vec![bracketed(rules, run)?]);
    }
    let is_flat = |items: &[Value]| items.iter().all(|item| item.as_list().is_none());
    let board = |list: &List<'_, 'a>| match &list.items[..] {
        items if is_flat(items) => unbracketed(rules, items, true),
        [Value::List(first), extra] if first.items.iter().any(|it| it.as_word().is_none()) => {
            let cause = "a second value follows the board; if it is the expected answer, remove it";
            fault(extra.start().text, cause)
        }
        items => bracketed(rules, items),
    };
    lists().map(board).collect()
}

/// If the first line is two numbers, as contest judges write it, the board under them.
fn under_a_size<'a>(rules: &Boards, run: &[Value<'_, 'a>]) -> Option<Parsed<'a, Vec<Board>>> {
    let [Value::Word(rows), Value::Word(cols), rest @ ..] = run else { return None };
    let size: (usize, usize) = (rows.text.parse().ok()?, cols.text.parse().ok()?);
    if cols.starts_line() || !rest.first()?.start().starts_line() {
        return None;
    }
    let could_be_cells = [rows, cols]
        .iter()
        .all(|word| word.text.chars().all(|c| c == rules.open || c == rules.closed));
    match unnamed(rules, rest) {
        Ok(boards) if boards.len() == 1 && boards[0].size() == size => Some(Ok(boards)),
        _ if could_be_cells => None,
        Ok(boards) => {
            let [said, found] = [size, boards[0].size()].map(|(r, c)| format!("{r}×{c}"));
            let cause = format!("this line says {said}, but the rows below are {found}");
            Some(fault(rows.text, cause))
        }
        fault => Some(fault),
    }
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

fn bracketed<'a>(rules: &Boards, values: &[Value<'_, 'a>]) -> Parsed<'a, Board> {
    let mut board = with_room(values.len(), &values[0])?;
    for (number, value) in (1..).zip(values) {
        let Some(list) = value.as_list() else {
            let cause = format!("row {number} is not in brackets, as the other rows are");
            return fault(value.start().text, cause);
        };
        add_row(rules, &mut board, list.start, &list.items)?;
    }
    Ok(board)
}

/// From plain words: either each word is a row, or each line is.
fn unbracketed<'a>(rules: &Boards, values: &[Value<'_, 'a>], in_list: bool) -> Parsed<'a, Board> {
    let Some(first) = values.first() else { return Ok(Board(Vec::new())) };
    let gaps = || values[1..].iter().map(|value| value.start().gap);
    let are_cells = values.iter().all(|value| is_cell(value.start()));
    let row_gap = if !are_cells && (in_list || gaps().all(|gap| gap < Gap::Break)) {
        Gap::None
    } else if gaps().any(|gap| gap < Gap::Semicolon) {
        Gap::Semicolon // As in `1 0; 0 1`.
    } else {
        Gap::Break
    };
    let rows = 1 + gaps().filter(|&gap| gap >= row_gap).count();
    if in_list && row_gap != Gap::None && values.len() > 1 && (rows == 1 || rows == values.len()) {
        let cause = "a flat list of cells could be one row or one column";
        return fault(first.start().text, format!("{cause}; put each row in brackets of its own"));
    }
    let (mut board, mut rest) = (with_room(rows, first)?, values);
    while let Some(start) = rest.first() {
        let length = 1 + rest[1..].iter().take_while(|value| value.start().gap < row_gap).count();
        add_row(rules, &mut board, start.start(), &rest[..length])?;
        rest = &rest[length..];
    }
    Ok(board)
}

fn with_room<'a>(rows: usize, first: &Value<'_, 'a>) -> Parsed<'a, Board> {
    if rows > MAX_STRINGS {
        let (rows, most) = (counted(rows, "row"), commas(MAX_STRINGS));
        let cause = format!("the board has {rows}, past the limit of {most}");
        return fault(first.start().text, cause);
    }
    Ok(Board(Vec::with_capacity(rows)))
}

/// A row is written as one word of all its cells, or as a word for each.
fn add_row<'a>(
    rules: &Boards,
    board: &mut Board,
    start: &Token<'a>,
    items: &[Value<'_, 'a>],
) -> Parsed<'a, ()> {
    let (number, mut cells) = (board.0.len() + 1, String::new());
    for item in items {
        let word = item.word_or_fault("the brackets are nested deeper than rows of cells")?;
        for (offset, written) in word.text.char_indices() {
            let cell = written.to_ascii_uppercase();
            if cell != rules.open && cell != rules.closed {
                let (column, what) = (cells.len() + 1, foreign(rules, cell, written));
                let cause = format!("row {number}, column {column} is {what}");
                return fault(&word.text[offset..], cause);
            }
            cells.push(cell);
        }
        if items.len() > 1 && !is_cell(word) {
            let cause = format!("row {number} has {} for a cell", quoted(word.text));
            return fault(word.text, cause + ", which must be one character");
        }
    }
    if let Some(width) = board.0.first().map(String::len).filter(|&width| width != cells.len()) {
        let cause = format!("row {number} has {}", counted(cells.len(), "cell"));
        return fault(start.text, format!("{cause} where row 1 has {width}"));
    }
    board.0.push(cells);
    Ok(())
}

fn foreign(rules: &Boards, cell: char, written: char) -> String {
    let (high, low) = (rules.open.max(rules.closed), rules.open.min(rules.closed));
    let own = format!("cells are {high} or {low}");
    let plain = format!("{}, but {own}", character(written));
    match cell {
        '0' => format!("the digit zero, not the letter O: {own}, and problem 200 takes 1 or 0"),
        'O' => format!("the letter O, not the digit zero: {own}, and problem 130 takes X or O"),
        '1' => plain + "; this looks like problem 200",
        'X' => plain + "; this looks like problem 130",
        _ => plain,
    }
}
