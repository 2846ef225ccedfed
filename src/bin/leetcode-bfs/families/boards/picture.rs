//! The search on a board, as a map shaded by wave or by island.

use std::collections::BTreeMap;

use super::search::{Map, Mark};
use super::trace::{cropped, summary, symbol};
use super::{Boards, Goal};
use crate::output::svg::{Svg, INK, PAPER};

/// Enough for any board within LeetCode's limits.
const MOST_SIDE: usize = 300;
const LARGEST_CELL: usize = 32;
const SMALLEST_LABELLED_CELL: usize = 24;

const WALL: &str = "#3f4652";
const CAPTURED: &str = "#f4845f";
const WATER: &str = "#e3eef7";
const WAVES: [&str; 8] =
    ["#eefbe4", "#d5f2d0", "#b7e7c3", "#97dac1", "#79ccc8", "#63b9d3", "#5ca3da", "#668fe0"];
const ISLANDS: [&str; 7] =
    ["#74c476", "#f2b544", "#b39ddb", "#f28e8e", "#4fc3c7", "#c9a27e", "#d3d94f"];

pub fn svg(rules: &Boards, map: &Map) -> String {
    let (rows, cols) = (map.rows.min(MOST_SIDE), map.cols.min(MOST_SIDE));
    let cell = (3 * MOST_SIDE / rows.max(cols).max(1)).min(LARGEST_CELL);
    let mut svg = Svg::new(&summary(rules, map));
    let (left, top) = svg.reserve(cols * cell, rows * cell);

    // One path for each colour, and one stroke for each run of it, keep a big map's file small.
    let mut paths = BTreeMap::<_, String>::new();
    for (r, row) in map.marks[..rows].iter().enumerate() {
        let mut c = 0;
        while c < cols {
            let colour = fill(rules, map, row[c]);
            let run =
                row[c..cols].iter().take_while(|&&mark| fill(rules, map, mark) == colour).count();
            *paths.entry(colour).or_default() += &format!("M{c} {r}h{run}");
            c += run;
        }
    }
    svg.add(&format!(r#"<g transform="translate({left} {top}) scale({cell}) translate(0 .5)" shape-rendering="crispEdges">"#));
    for (colour, path) in paths {
        svg.add(&format!(r#"<path stroke="{colour}" d="{path}"/>"#));
    }
    svg.add("</g>");

    if cell >= SMALLEST_LABELLED_CELL {
        let across = (1..rows).map(|r| format!("M{left} {}h{}", top + r * cell, cols * cell));
        let down = (1..cols).map(|c| format!("M{} {top}v{}", left + c * cell, rows * cell));
        svg.add(&format!(
            r#"<path stroke="{PAPER}" d="{}"/>"#,
            across.chain(down).collect::<String>()
        ));
        for (r, row) in map.marks.iter().enumerate() {
            for (c, &mark) in row.iter().enumerate().filter(|(_, &mark)| mark != Mark::Closed) {
                svg.label(
                    (left + c * cell + cell / 2, top + r * cell + cell / 2),
                    INK,
                    &symbol(rules, mark),
                );
            }
        }
    }

    let legend: &[_] = match rules.goal {
        Goal::Capture => {
            &[(WAVES[3], "safe: bluer for later waves"), (CAPTURED, "captured"), (WALL, "wall")]
        }
        Goal::CountIslands => {
            &[(ISLANDS[0], "land: islands take the colours in turn"), (WATER, "water")]
        }
    };
    for (colour, meaning) in legend {
        svg.caption(Some(colour), meaning);
    }
    if (rows, cols) != (map.rows, map.cols) {
        svg.caption(None, &cropped(map, rows, cols));
    }
    svg.finish()
}

fn fill(rules: &Boards, map: &Map, mark: Mark) -> &'static str {
    match (mark, rules.goal) {
        (Mark::Closed, Goal::Capture) => WALL,
        (Mark::Closed, Goal::CountIslands) => WATER,
        (Mark::Unreached, _) => CAPTURED,
        (Mark::Reached(wave), Goal::Capture) => WAVES[wave as usize * WAVES.len() / map.numbers],
        (Mark::Reached(island), Goal::CountIslands) => ISLANDS[island as usize % ISLANDS.len()],
    }
}
