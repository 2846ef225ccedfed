//! Ways to make a failing grid smaller, and then emptier.

use std::cmp::Reverse;
use std::ops::Range;

use super::grid::Grid;
use super::rules::{budget, Grids, Sides};
use crate::domains::cuts::{each, is_at_an_end, spans, Cut};
use crate::value::{Case, Value};

pub fn of<'c>(rules: &'c Grids, case: &'c Case) -> Vec<Cut<'c>> {
    let with = move |grid: &Grid, budget: usize| {
        let mut smaller = vec![rules.value(grid)];
        if rules.has_budget {
            smaller.push(Value::Number(budget.min(grid.cells.len()) as i32));
        }
        smaller
    };
    let budget = budget(case);

    let grid = Grid::of(case);
    let mut cuts = each(lines_to_remove(rules, &grid), move |(rows, cols)| {
        with(&without(&grid, rows, cols), budget)
    });
    cuts.extend(each(spans(budget), move |span| with(&Grid::of(case), budget - span.len())));
    if rules.has_budget {
        // A route may have paid for a cell of the line, so the budget shrinks with it.
        let grid = Grid::of(case);
        cuts.extend(each(lines_to_remove(rules, &grid), move |(rows, cols)| {
            let cheaper = budget.saturating_sub(rows.len() + cols.len());
            with(&without(&grid, rows, cols), cheaper)
        }));
    }

    let grid = Grid::of(case);
    let open: Vec<_> = (0..grid.cells.len()).filter(|&it| grid.cells[it] != rules.closed).collect();
    cuts.extend(each(spans(open.len()), move |span| {
        let mut emptier = grid.clone();
        for &cell in &open[span] {
            emptier.cells[cell] = rules.closed;
        }
        with(&emptier, budget)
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
    lines.sort_by_key(|(across, down)| {
        let is_at_an_edge = is_at_an_end(across, rows) && is_at_an_end(down, cols);
        (!is_at_an_edge, Reverse(across.len() * cols + down.len() * rows))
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
