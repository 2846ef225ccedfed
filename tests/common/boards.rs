//! Boards to test on, and a brute-force oracle for their regions.

use super::generate::shapes::{self, Shape};
use super::generate::Rng;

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

/// Every board up to 4×4, and random ones up to 12×12.
pub fn small() -> impl Iterator<Item = Shape> {
    let mut rng = Rng::new(1);
    shapes::all_tiny().chain(
        (0..2000).map(move |_| shapes::random(rng.between(1, 12), rng.between(1, 12), &mut rng)),
    )
}

/// Random boards whose rows end near the end of a 64-bit word, flat and tall.
pub fn wide() -> impl Iterator<Item = Shape> {
    let mut rng = Rng::new(2);
    let widths = [31, 32, 33, 62, 63, 64, 65, 66, 127, 128, 129, 192, 193].into_iter();
    widths
        .flat_map(|cols| [6, 6, 6, 40].repeat(15).into_iter().map(move |rows| (rows, cols)))
        .map(move |(rows, cols)| shapes::random(rng.between(1, rows), cols, &mut rng))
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
