//! Ways to make a failing grid smaller, and then emptier.

use std::ops::Range;

use super::grid::Grid;
use super::rules::{Grids, Sides};
use crate::domains::cuts::{each, is_at_an_end, spans, Cut};
use crate::value::Case;

pub fn of<'c>(rules: &'c Grids, case: &'c Case) -> Vec<Cut<'c>> {
    let grid = Grid::of(case);
    let mut cuts = each(lines_to_remove(rules, &grid), move |(rows, cols)| {
        rules.with_grid(case, &without(&grid, rows, cols))
    });

    let grid = Grid::of(case);
    let open: Vec<_> = (0..grid.cells.len()).filter(|&it| grid.cells[it] != rules.closed).collect();
    cuts.extend(each(spans(open.len()), move |span| {
        let mut emptier = grid.clone();
        for &cell in &open[span] {
            emptier.cells[cell] = rules.closed;
        }
        rules.with_grid(case, &emptier)
    }));
    cuts
}

/// Pairs of rows and columns. Those at an edge come first, and then those with the most cells.
fn lines_to_remove(rules: &Grids, grid: &Grid) -> Vec<(Range<usize>, Range<usize>)> {
    let Grid { rows, cols, .. } = *grid;
    let mut lines = Vec::new();
    if rules.sides == Sides::Equal {
        for span in spans(rows) {
            let (first, last) = (0..span.len(), rows - span.len()..rows);
            lines.push((span.clone(), span.clone()));
            for edge in [first, last] {
                lines.extend([(span.clone(), edge.clone()), (edge, span.clone())]);
            }
        }
    } else {
        lines.extend(spans(rows).into_iter().map(|span| (span, 0..0)));
        lines.extend(spans(cols).into_iter().map(|span| (0..0, span)));
    }
    lines.sort_by_cached_key(|(across, down)| {
        let is_at_an_edge = is_at_an_end(across, rows) && is_at_an_end(down, cols);
        let cells_left = (rows - across.len()) * (cols - down.len());
        (!is_at_an_edge, cells_left)
    });
    lines
}

fn without(grid: &Grid, rows: Range<usize>, cols: Range<usize>) -> Grid {
    let mut cells = Vec::new();
    for (r, row) in grid.cells.chunks(grid.cols).enumerate() {
        if !rows.contains(&r) {
            cells.extend_from_slice(&row[..cols.start]);
            cells.extend_from_slice(&row[cols.end..]);
        }
    }
    Grid { rows: grid.rows - rows.len(), cols: grid.cols - cols.len(), cells }
}
