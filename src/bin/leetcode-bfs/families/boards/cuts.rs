//! Ways to make a failing board smaller, and then emptier.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::Boards;
use crate::case::Board;
use crate::families::cuts::{is_at_an_end, spans, Cut};

pub fn of<'c>(rules: &'c Boards, board: &'c Board) -> Vec<Cut<'c>> {
    let mut cuts = removing_lines(board);
    cuts.extend(closing_cells(rules, board));
    cuts
}

/// Rows and columns take turns: the cuts at an edge first, and then those that remove most cells.
fn removing_lines(board: &Board) -> Vec<Cut<'_>> {
    let (rows, cols) = board.size();
    let mut ranked = Vec::new();
    for span in spans(rows) {
        let rank = (!is_at_an_end(&span, rows), Reverse(span.len() * cols));
        ranked.push((rank, without(board, span, 0..0)));
    }
    for span in spans(cols) {
        let rank = (!is_at_an_end(&span, cols), Reverse(span.len() * rows));
        ranked.push((rank, without(board, 0..0, span)));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, cut)| cut).collect()
}

fn without(board: &Board, rows: Range<usize>, cols: Range<usize>) -> Cut<'_> {
    Box::new(move || {
        let kept = board.0[..rows.start].iter().chain(&board.0[rows.end..]);
        let narrower = |row: &String| [&row[..cols.start], &row[cols.end..]].concat();
        Board(kept.map(narrower).collect()).into()
    })
}

fn closing_cells<'c>(rules: &'c Boards, board: &'c Board) -> Vec<Cut<'c>> {
    let mut open = Vec::new();
    for (r, row) in board.0.iter().enumerate() {
        open.extend(row.match_indices(rules.open).map(|(c, _)| (r, c)));
    }
    // There are twice as many cuts as cells, so they share the one list.
    let open = Rc::new(open);
    let mut cuts: Vec<Cut> = Vec::new();
    for span in spans(open.len()) {
        let open = Rc::clone(&open);
        cuts.push(Box::new(move || {
            let closed = rules.closed.to_string();
            let mut emptier = board.clone();
            for &(r, c) in &open[span.clone()] {
                emptier.0[r].replace_range(c..=c, &closed);
            }
            emptier.into()
        }));
    }
    cuts
}
