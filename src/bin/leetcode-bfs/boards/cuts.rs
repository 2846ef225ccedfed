//! Ways to make a failing board smaller.

use std::ops::Range;

use super::{Board, Boards};
use crate::family::{spans, Cut};

/// Closing single cells only makes a board easier to read, which a larger one will never be.
const MOST_CELLS_TO_TIDY: usize = 400;

pub fn of<'c>(rules: &'c Boards, board: &'c Board) -> Vec<Cut<'c, Board>> {
    let (rows, cols) = board.size();
    let without = move |gone_rows: Range<usize>, gone_cols: Range<usize>| -> Cut<'c, Board> {
        Box::new(move || {
            let kept = board.0[..gone_rows.start].iter().chain(&board.0[gone_rows.end..]);
            Board(
                kept.map(|row| [&row[..gone_cols.start], &row[gone_cols.end..]].concat()).collect(),
            )
        })
    };
    let row_cuts = spans(rows).map(|span| (span.len() * cols, without(span, 0..0)));
    let col_cuts = spans(cols).map(|span| (span.len() * rows, without(0..0, span)));
    let mut by_cells_lost: Vec<_> = row_cuts.chain(col_cuts).collect();
    by_cells_lost.sort_by_key(|&(lost, _)| std::cmp::Reverse(lost));
    let mut cuts: Vec<_> = by_cells_lost.into_iter().map(|(_, cut)| cut).collect();

    if rows * cols <= MOST_CELLS_TO_TIDY {
        let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        for (r, c) in cells.filter(|&(r, c)| board.0[r][c..].starts_with(rules.open)) {
            cuts.push(Box::new(move || {
                let mut tidier = board.clone();
                tidier.0[r].replace_range(c..=c, &rules.closed.to_string());
                tidier
            }));
        }
    }
    cuts
}
