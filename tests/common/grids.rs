//! Grids of numbers for the tests, and an oracle for distances on them.

use super::rng::Rng;

pub type Grid = Vec<Vec<i32>>;

/// The distance of a cell that no path reaches.
pub const FAR: i32 = i32::MAX / 2;

pub const FOUR_WAYS: &[(isize, isize)] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const EIGHT_WAYS: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Reads rows of digits that are joined by `/`.
pub fn parse(text: &str) -> Grid {
    text.split('/').map(|row| row.bytes().map(|digit| i32::from(digit - b'0')).collect()).collect()
}

pub fn draw<T: Into<i32>>(
    rows: usize,
    cols: usize,
    mut cell: impl FnMut(usize, usize) -> T,
) -> Grid {
    (0..rows).map(|r| (0..cols).map(|c| cell(r, c).into()).collect()).collect()
}

pub fn transpose(grid: &Grid) -> Grid {
    draw(grid[0].len(), grid.len(), |r, c| grid[c][r])
}

/// Scatters 1s among 0s, at a random density of up to `most` per cent.
pub fn noise(rng: &mut Rng, rows: usize, cols: usize, most: usize) -> Grid {
    let percent = rng.between(0, most);
    draw(rows, cols, |_, _| rng.chance(percent))
}

/// Sets the top left and bottom right cells to 0.
pub fn clear_corners(mut grid: Grid) -> Grid {
    let (rows, cols) = (grid.len(), grid[0].len());
    grid[0][0] = 0;
    grid[rows - 1][cols - 1] = 0;
    grid
}

/// Draws one corridor of 0s that runs along every even row, to the right and to the left in turn.
pub fn serpentine(rows: usize, cols: usize) -> Grid {
    draw(rows, cols, |r, c| r % 2 == 1 && c != if r % 4 == 1 { cols - 1 } else { 0 })
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
    let (rows, cols) = (grid.len(), grid[0].len());
    (0..rows).flat_map(move |r| (0..cols).map(move |c| (r, c)))
}

/// Gives the least of the values beside a cell, or `FAR` if it has no neighbours.
pub fn least_beside(values: &Grid, (r, c): (usize, usize), ways: &[(isize, isize)]) -> i32 {
    let beside = |&(dr, dc): &(isize, isize)| {
        values.get(r.checked_add_signed(dr)?)?.get(c.checked_add_signed(dc)?).copied()
    };
    ways.iter().filter_map(beside).min().unwrap_or(FAR)
}

/// Lowers the distance of each `open` cell of the grid to one more than a neighbour's, until none
/// changes. This is the Bellman-Ford algorithm, which shares no queue or levels with a BFS.
pub fn relax(grid: &Grid, open: i32, ways: &[(isize, isize)], mut distances: Grid) -> Grid {
    loop {
        let before = distances.clone();
        for (r, c) in cells(grid).filter(|&(r, c)| grid[r][c] == open) {
            distances[r][c] = distances[r][c].min(least_beside(&distances, (r, c), ways) + 1);
        }
        if distances == before {
            return distances;
        }
    }
}
