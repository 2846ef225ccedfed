//! Search once for each step backwards.
//!
//! A path that only goes right and down is as short as a path can be. Each step left or up must be
//! made good, so it adds exactly two steps. So ask whether a path with no step back is within the
//! budget, then a path with one, and so on. As in `bfs`, each cell keeps the most removals that any
//! path has brought to it.
//!
//! ```text
//! 0 0 0    0 0 0
//! 1 1 0    · · 0
//! 0 0 0    2 1 0    the steps back on the way to each cell, with k = 0:
//! 0 1 1    2 · ·    the goal needs two, so 6 + 2·2 steps
//! 0 0 0    2 2 2
//! ```
//!
//! With no step back, a cell depends only on those above it and to its left. So one sweep in
//! reading order fills the grid, with no queue, and that is enough for most grids. After it, only
//! the paths that improve a cell are followed.
//!
//! Time O(m·n·k), as a cell improves at most k + 1 times; space O(m·n·k) at worst, for the paths.

pub struct Solution;

/// A cell, and the removals that a path has left once it has entered that cell.
type Arrival = (usize, i32);

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut steps = (rows + cols - 2) as i32;
        if k >= steps {
            return steps;
        }

        // The rows lie end to end, with a frame of extra cells around them.
        let width = cols + 1;
        let goal = rows * width + cols - 1;
        let mut most_left = vec![-1; (rows + 2) * width];
        let rows_reached = sweep(&grid, k, width, &mut most_left);
        if most_left[goal] >= 0 {
            return steps;
        }

        // No budget can pay for a cell of the frame.
        let mut cost = vec![i32::MAX; most_left.len()];
        for (row, costs) in grid.iter().zip(cost[width..].chunks_mut(width)) {
            costs[..cols].copy_from_slice(row);
        }
        let mut arrivals = first_steps_back(&grid[..rows_reached], width, &most_left);
        let mut steps_back = Vec::new();
        while !arrivals.is_empty() {
            steps += 2;
            go_forwards(&cost, width, &mut most_left, &mut arrivals, &mut steps_back);
            if most_left[goal] >= 0 {
                return steps;
            }
            std::mem::swap(&mut arrivals, &mut steps_back);
        }
        -1
    }
}

/// Fills `most_left` for the paths that never step back. Returns how many rows they reach.
fn sweep(grid: &[Vec<i32>], k: i32, width: usize, most_left: &mut [i32]) -> usize {
    for (r, row) in grid.iter().enumerate() {
        let (above, here) = most_left[r * width..].split_at_mut(width);
        let mut removals = if r == 0 { k } else { -1 };
        for ((cell, &up), &cost) in here.iter_mut().zip(&*above).zip(row) {
            removals = removals.max(up) - cost;
            *cell = removals.max(-1);
        }
        if here[..width].iter().all(|&removals| removals < 0) {
            return r;
        }
    }
    grid.len()
}

/// Finds the cells that a step left or up would improve after the sweep.
fn first_steps_back(grid: &[Vec<i32>], width: usize, most_left: &[i32]) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    for (r, row) in grid.iter().enumerate() {
        let first = (r + 1) * width;
        let cells_from = |start: usize| &most_left[start..start + row.len()];
        let (here, right, below) =
            (cells_from(first), cells_from(first + 1), cells_from(first + width));
        for c in 0..row.len() {
            let removals = right[c].max(below[c]) - row[c];
            if removals > here[c] {
                arrivals.push((first + c, removals));
            }
        }
    }
    arrivals
}

/// Follows all the arrivals right and down, and puts each useful step left or up in `steps_back`.
fn go_forwards(
    cost: &[i32],
    width: usize,
    most_left: &mut [i32],
    arrivals: &mut Vec<Arrival>,
    steps_back: &mut Vec<Arrival>,
) {
    // With lengths that it knows to be equal, the compiler checks one bound for both.
    let most_left = &mut most_left[..cost.len()];
    while let Some((mut cell, mut removals)) = arrivals.pop() {
        while removals > most_left[cell] {
            most_left[cell] = removals;
            let step = |to: usize, list: &mut Vec<Arrival>| {
                if removals - cost[to] > most_left[to] {
                    list.push((to, removals - cost[to]));
                }
            };
            step(cell - 1, steps_back);
            step(cell - width, steps_back);
            step(cell + width, arrivals);
            // The step right is taken at once, so it needs no list.
            cell += 1;
            removals -= cost[cell];
        }
    }
}
