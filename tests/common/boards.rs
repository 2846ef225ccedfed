//! Boards as text, and a brute-force oracle for their regions.

use super::shapes::{self, Shape};

pub type Board = Vec<Vec<char>>;

/// Rows joined by `/`. An empty text has no rows.
pub fn parse(rows: &str) -> Board {
    rows.split('/').filter(|_| !rows.is_empty()).map(|row| row.chars().collect()).collect()
}

pub fn show(board: &Board) -> String {
    board.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

pub fn spell(shape: &Shape, open: char, closed: char) -> Board {
    parse(&shapes::to_rows(shape, open, closed).join("/"))
}

/// For each open cell, the first cell of its region. No search: each cell copies a smaller label
/// from a neighbour until nothing changes.
pub fn regions(shape: &Shape) -> Vec<Vec<Option<(usize, usize)>>> {
    let cells: Vec<_> =
        (0..shape.len()).flat_map(|r| (0..shape[r].len()).map(move |c| (r, c))).collect();
    let mut labels: Vec<Vec<_>> = (0..)
        .zip(shape)
        .map(|(r, row)| (0..).zip(row).map(|(c, open)| open.then_some((r, c))).collect())
        .collect();
    loop {
        let before = labels.clone();
        for &(r, c) in cells.iter().chain(cells.iter().rev()) {
            for (r2, c2) in [(r + 1, c), (r, c + 1)] {
                if let (Some(a), Some(&Some(b))) =
                    (labels[r][c], labels.get(r2).and_then(|row| row.get(c2)))
                {
                    (labels[r][c], labels[r2][c2]) = (Some(a.min(b)), Some(a.min(b)));
                }
            }
        }
        if labels == before {
            return labels;
        }
    }
}
