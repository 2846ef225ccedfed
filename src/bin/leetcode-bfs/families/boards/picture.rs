//! The search on a board, as a shaded map.

use std::collections::BTreeMap;

use super::drawing::Drawing;
use super::search::Mark;
use crate::output::svg::{Svg, INK, PAPER};

/// Enough for any board within LeetCode's limits.
const MOST_SIDE: usize = 300;
const LARGEST_CELL: usize = 32;
const SMALLEST_LABELLED_CELL: usize = 24;

pub fn svg(drawing: &Drawing) -> String {
    let map = drawing.map;
    let (rows, cols) = (map.rows.min(MOST_SIDE), map.cols.min(MOST_SIDE));
    let cell = (3 * MOST_SIDE / rows.max(cols).max(1)).min(LARGEST_CELL);
    let mut svg = Svg::new(&drawing.summary);
    let (left, top) = svg.reserve(cols * cell, rows * cell);

    // One path for each colour, and one stroke for each run of it, keep a big map's file small.
    let mut paths = BTreeMap::<_, String>::new();
    for r in 0..rows {
        let mut c = 0;
        while c < cols {
            let fill = drawing.cell(r, c).fill;
            let run = (c..cols).take_while(|&c| drawing.cell(r, c).fill == fill).count();
            *paths.entry(fill).or_default() += &format!("M{c} {r}h{run}");
            c += run;
        }
    }
    let transform = format!("translate({left} {top}) scale({cell}) translate(0 .5)");
    svg.add(&format!(r#"<g transform="{transform}" shape-rendering="crispEdges">"#));
    for (fill, path) in paths {
        svg.add(&format!(r#"<path stroke="{fill}" d="{path}"/>"#));
    }
    svg.add("</g>");

    if cell >= SMALLEST_LABELLED_CELL {
        let across = (1..rows).map(|r| format!("M{left} {}h{}", top + r * cell, cols * cell));
        let down = (1..cols).map(|c| format!("M{} {top}v{}", left + c * cell, rows * cell));
        let lines: String = across.chain(down).collect();
        svg.add(&format!(r#"<path stroke="{PAPER}" d="{lines}"/>"#));
        for r in 0..rows {
            for c in (0..cols).filter(|&c| map.mark(r, c) != Mark::Closed) {
                let centre = (left + c * cell + cell / 2, top + r * cell + cell / 2);
                svg.label(centre, INK, &drawing.cell(r, c).symbol);
            }
        }
    }

    for (fill, meaning) in drawing.swatches {
        svg.caption(Some(fill), meaning);
    }
    if let Some(cropped) = drawing.cropped(rows, cols) {
        svg.caption(None, &cropped);
    }
    svg.finish()
}
