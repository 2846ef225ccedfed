//! Values to boards.

use super::Boards;
use crate::case::Board;
use crate::families::MAX_STRINGS;
use crate::input::{fault, Gap, List, Parsed, Token, Value};
use crate::output::text::{character, commas, counted, quoted};
use crate::value::Case;

/// The weakest gap. As the gap between rows, it makes each word a row.
const EVERY_GAP: Gap = Gap::None;

pub fn boards<'a>(rules: &Boards, values: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Case>> {
    refuse_unknown_names(values)?;
    let mut cases = Vec::new();
    // A run is the values from one name to the next.
    for run in values.split(Value::is_name).filter(|run| !run.is_empty()) {
        let boards = with_or_without_size(rules, run)?;
        cases.extend(boards.into_iter().map(Case::from));
    }
    Ok(cases)
}

/// A later board under a new name that we do not know may be an answer.
fn refuse_unknown_names<'a>(values: &[Value<'_, 'a>]) -> Parsed<'a, ()> {
    for value in values {
        let Value::Name(name, None) = value else { continue };
        if without_digits(name.text) != without_digits(values[0].start().text) {
            let cause = format!("{} could be another case or an answer", quoted(name.text));
            return fault(name.text, cause + "; name it `board` or `expected`");
        }
    }
    Ok(())
}

/// So that `b1` and `b2` count as one name.
fn without_digits(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Contest judges write a board under a line of two numbers. That line is taken as the size only
/// if it cannot be read as a row.
fn with_or_without_size<'a>(rules: &Boards, run: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Board>> {
    let without_size = boards_in(rules, run);
    if without_size.is_ok() {
        return without_size;
    }
    let Some(size) = size_on_first_line(run) else { return without_size };
    let (first_line, below) = run.split_at(2);
    let with_size = board_of_size(rules, below, size, first_line[0].start());

    // If both readings fail, give the fault of the likelier one.
    let is_all_cells = |value: &Value| value.start().text.chars().all(|c| is_cell(rules, c));
    if with_size.is_err() && first_line.iter().all(is_all_cells) {
        return without_size;
    }
    with_size
}

/// Rows and columns, if the first of several lines is two numbers.
fn size_on_first_line(run: &[Value]) -> Option<(usize, usize)> {
    let [Value::Word(rows), Value::Word(cols), next, ..] = run else { return None };
    if cols.starts_line() || !next.start().starts_line() {
        return None;
    }
    Some((rows.text.parse().ok()?, cols.text.parse().ok()?))
}

fn board_of_size<'a>(
    rules: &Boards,
    run: &[Value<'_, 'a>],
    size: (usize, usize),
    size_line: &Token<'a>,
) -> Parsed<'a, Vec<Board>> {
    let boards = boards_in(rules, run)?;
    if boards.len() == 1 && boards[0].size() == size {
        return Ok(boards);
    }
    let show = |(rows, cols)| format!("{rows}×{cols}");
    let cause =
        format!("this line says {}, but the rows below are {}", show(size), show(boards[0].size()));
    fault(size_line.text, cause)
}

/// Bare text is one board. With brackets, each outer list is a board, unless the lists are rows.
fn boards_in<'a>(rules: &Boards, run: &[Value<'_, 'a>]) -> Parsed<'a, Vec<Board>> {
    if !run.iter().any(Value::is_list) {
        refuse_blank_lines(run)?;
        return Ok(vec![from_bare_text(rules, run)?]);
    }
    if let Some(stray) = run.iter().find(|value| !value.is_list()) {
        let text = stray.start().text;
        return fault(text, format!("{} stands outside the board's brackets", quoted(text)));
    }
    let lists = run.iter().filter_map(Value::as_list);
    // Rows that were printed one by one, with no brackets round them all.
    if run.len() > 1 && lists.clone().all(is_plain_row) {
        refuse_blank_lines(run)?;
        return Ok(vec![from_bracketed_rows(rules, run)?]);
    }
    lists.map(|list| from_list(rules, list)).collect()
}

fn is_plain_row(list: &List) -> bool {
    list.items.len() > 1
        && list.items.iter().all(|item| item.as_word().is_some_and(is_one_character))
}

fn is_one_character(word: &Token) -> bool {
    word.text.chars().nth(1).is_none()
}

fn are_single_cells(words: &[Value]) -> bool {
    words.iter().all(|word| is_one_character(word.start()))
}

fn is_cell(rules: &Boards, c: char) -> bool {
    c == rules.open || c == rules.closed
}

fn refuse_blank_lines<'a>(values: &[Value<'_, 'a>]) -> Parsed<'a, ()> {
    if let Some(row) = values[1..].iter().find(|value| value.start().gap == Gap::BlankLine) {
        let cause = "a blank line comes before this row, so this could be one board or two; \
            remove it, or put each board in brackets";
        return fault(row.start().text, cause);
    }
    Ok(())
}

fn from_list<'a>(rules: &Boards, list: &List<'_, 'a>) -> Parsed<'a, Board> {
    if !list.holds_a_list() {
        return from_flat_list(rules, &list.items);
    }
    if let [Value::List(first), second] = &list.items[..] {
        let first_is_a_board = first.items.iter().any(|item| item.as_word().is_none());
        if first_is_a_board {
            let cause = "a second value follows the board; if it is the expected answer, remove it";
            return fault(second.start().text, cause);
        }
    }
    from_bracketed_rows(rules, &list.items)
}

fn from_bracketed_rows<'a>(rules: &Boards, rows: &[Value<'_, 'a>]) -> Parsed<'a, Board> {
    let mut board = board_with_room(rows.len(), rows[0].start())?;
    for (number, row) in (1..).zip(rows) {
        let Some(list) = row.as_list() else {
            let cause = format!("row {number} is not in brackets, as the other rows are");
            return fault(row.start().text, cause);
        };
        add_row(rules, &mut board, list.start, &list.items)?;
    }
    Ok(board)
}

/// As in `110 001`, where each word is a row, or in `1 1 0` above `0 0 1`.
fn from_bare_text<'a>(rules: &Boards, words: &[Value<'_, 'a>]) -> Parsed<'a, Board> {
    let is_one_line = gaps(words).all(|gap| gap < Gap::Break);
    if is_one_line && !are_single_cells(words) {
        return from_words(rules, words, EVERY_GAP);
    }
    from_words(rules, words, gap_between_rows(words))
}

/// As in `["110", "001"]`, where each word is a row, or in `[1 1 0; 0 0 1]`.
fn from_flat_list<'a>(rules: &Boards, words: &[Value<'_, 'a>]) -> Parsed<'a, Board> {
    if words.is_empty() {
        return Ok(Board(Vec::new()));
    }
    if !are_single_cells(words) {
        return from_words(rules, words, EVERY_GAP);
    }
    let row_gap = gap_between_rows(words);
    let rows = count_rows(words, row_gap);
    if words.len() > 1 && (rows == 1 || rows == words.len()) {
        let cause = "a flat list of cells could be one row or one column; \
            put each row in brackets of its own";
        return fault(words[0].start().text, cause);
    }
    from_words(rules, words, row_gap)
}

fn gaps<'v>(words: &'v [Value]) -> impl Iterator<Item = Gap> + 'v {
    words[1..].iter().map(|word| word.start().gap)
}

/// A `;` ends a row in `1 0; 0 1`, but only a cell in a spreadsheet's `1;0`.
fn gap_between_rows(words: &[Value]) -> Gap {
    if gaps(words).any(|gap| gap < Gap::Semicolon) {
        Gap::Semicolon
    } else {
        Gap::Break
    }
}

fn count_rows(words: &[Value], row_gap: Gap) -> usize {
    1 + gaps(words).filter(|&gap| gap >= row_gap).count()
}

/// A new row starts at each gap that is at least as strong as `row_gap`.
fn from_words<'a>(rules: &Boards, words: &[Value<'_, 'a>], row_gap: Gap) -> Parsed<'a, Board> {
    let mut board = board_with_room(count_rows(words, row_gap), words[0].start())?;
    let mut rest = words;
    while !rest.is_empty() {
        let length = 1 + gaps(rest).take_while(|&gap| gap < row_gap).count();
        let (row, below) = rest.split_at(length);
        add_row(rules, &mut board, row[0].start(), row)?;
        rest = below;
    }
    Ok(board)
}

fn board_with_room<'a>(rows: usize, start: &Token<'a>) -> Parsed<'a, Board> {
    if rows > MAX_STRINGS {
        let limit = commas(MAX_STRINGS);
        let cause = format!("the board has {}, past the limit of {limit}", counted(rows, "row"));
        return fault(start.text, cause);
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
    let number = board.0.len() + 1;
    let mut cells = String::new();
    for item in items {
        let word = item.word_or_fault("the brackets are nested deeper than rows of cells")?;
        for (offset, written) in word.text.char_indices() {
            let cell = written.to_ascii_uppercase();
            if !is_cell(rules, cell) {
                let column = cells.len() + 1;
                let what = foreign(rules, cell, written);
                let cause = format!("row {number}, column {column} is {what}");
                return fault(&word.text[offset..], cause);
            }
            cells.push(cell);
        }
        if items.len() > 1 && !is_one_character(word) {
            let cause = format!("row {number} has {} for a cell", quoted(word.text));
            return fault(word.text, cause + ", which must be one character");
        }
    }
    let (rows_above, width) = board.size();
    if rows_above > 0 && cells.len() != width {
        let cause = format!("row {number} has {}", counted(cells.len(), "cell"));
        return fault(start.text, format!("{cause} where row 1 has {width}"));
    }
    board.0.push(cells);
    Ok(())
}

fn foreign(rules: &Boards, cell: char, written: char) -> String {
    let mut what = match rules.look_alikes.iter().find(|(look_alike, _)| *look_alike == cell) {
        Some((_, words)) => words.to_string(),
        None => character(written),
    };
    what += &format!(", but cells are {} or {}", rules.open, rules.closed);
    if let Some((_, number)) = rules.other_problems.iter().find(|(cells, _)| cells.contains(cell)) {
        what += &format!("; this looks like problem {number}");
    }
    what
}
