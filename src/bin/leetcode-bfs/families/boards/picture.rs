//! The search on a board, as a shaded map.

use std::collections::BTreeMap;

use super::drawing::Drawing;
use super::searched_board::Mark;
use super::steps::{left_out, queue_lines, State, MOST_STEPS};
use crate::output::svg::{Svg, ADDED, INK, PAPER, QUEUED, UNMARKED};

/// Enough for any board within LeetCode's limits.
const MOST_SIDE: usize = 300;
/// These three are in pixels.
const LONGEST_SIDE: usize = 900;
const LARGEST_CELL: usize = 32;
const SMALLEST_LABELLED_CELL: usize = 24;
/// In characters.
const SUBTITLE_WIDTH: usize = 46;

/// Where the board is in the picture.
struct Grid {
    rows: usize,
    cols: usize,
    left: usize,
    top: usize,
    cell: usize,
}

pub fn still(drawing: &Drawing) -> String {
    picture(drawing, |_, _| ())
}

pub fn moving(drawing: &Drawing) -> String {
    let searched = drawing.searched;
    let steps = searched.waves().min(MOST_STEPS);
    picture(drawing, |svg, grid| {
        let look = |state: State, fill| (fill, state.symbol(drawing).0.to_string());
        // Each wave stays covered until its step, and so does whatever no step that is shown marks.
        let covered_until = |r, c| match searched.mark(r, c) {
            Mark::Closed => 0,
            Mark::Unreached => steps,
            Mark::Reached { wave, .. } => wave.min(steps),
        };
        for end in 1..=steps {
            let cover = |r, c| {
                if covered_until(r, c) == end {
                    Some(look(State::Unmarked, UNMARKED))
                } else {
                    None
                }
            };
            svg.during(0..end, |svg| grid.paint(svg, &cover));
        }
        for step in 0..steps {
            let highlight = |r, c| match State::of(searched, step, r, c) {
                State::Queued => Some(look(State::Queued, QUEUED)),
                State::Added => Some(look(State::Added, ADDED)),
                _ => None,
            };
            svg.during(step..step + 1, |svg| grid.paint(svg, &highlight));
        }
        let subtitles: Vec<_> =
            (0..steps).map(|step| queue_lines(searched, step, SUBTITLE_WIDTH)).collect();
        let last = left_out(searched, steps).unwrap_or("The search is over.".to_owned());
        svg.subtitles(&subtitles, &["queue: empty".to_owned(), last]);
        svg.caption(Some(QUEUED), "@ in the queue");
        svg.caption(Some(ADDED), "+ joins it, and is marked");
    })
}

fn picture(drawing: &Drawing, add_layers: impl FnOnce(&mut Svg, &Grid)) -> String {
    let searched = drawing.searched;
    let rows = searched.rows.min(MOST_SIDE);
    let cols = searched.cols.min(MOST_SIDE);
    let cell = (LONGEST_SIDE / rows.max(cols).max(1)).min(LARGEST_CELL);
    let mut svg = Svg::new(&drawing.summary);
    let (left, top) = svg.reserve(cols * cell, rows * cell);
    let grid = Grid { rows, cols, left, top, cell };
    grid.paint(&mut svg, &|r, c| {
        let paint = drawing.cell(r, c);
        let label = if searched.mark(r, c) == Mark::Closed { String::new() } else { paint.symbol };
        Some((paint.fill, label))
    });
    add_layers(&mut svg, &grid);
    if cell >= SMALLEST_LABELLED_CELL {
        let across = (1..rows).map(|r| format!("M{left} {}h{}", top + r * cell, cols * cell));
        let down = (1..cols).map(|c| format!("M{} {top}v{}", left + c * cell, rows * cell));
        let lines: String = across.chain(down).collect();
        svg.add(&format!(r#"<path stroke="{PAPER}" d="{lines}"/>"#));
    }

    for (fill, meaning) in drawing.swatches {
        svg.caption(Some(fill), meaning);
    }
    if let Some(cropped) = drawing.cropped(rows, cols) {
        svg.caption(None, &cropped);
    }
    svg.finish()
}

/// A cell's fill and label, unless it is left as it is.
type Look = Option<(&'static str, String)>;

impl Grid {
    fn paint(&self, svg: &mut Svg, look: &dyn Fn(usize, usize) -> Look) {
        let &Self { rows, cols, left, top, cell } = self;
        // One path for each colour, and one stroke for each run of it, keep a big map's file small.
        let mut paths = BTreeMap::<_, String>::new();
        let fill_at = |r, c| look(r, c).map(|(fill, _)| fill);
        for r in 0..rows {
            let mut c = 0;
            while c < cols {
                let fill = fill_at(r, c);
                let run = (c..cols).take_while(|&c| fill_at(r, c) == fill).count();
                if let Some(fill) = fill {
                    *paths.entry(fill).or_default() += &format!("M{c} {r}h{run}");
                }
                c += run;
            }
        }
        let transform = format!("translate({left} {top}) scale({cell}) translate(0 .5)");
        svg.add(&format!(r#"<g transform="{transform}" shape-rendering="crispEdges">"#));
        for (fill, path) in paths {
            svg.add(&format!(r#"<path stroke="{fill}" d="{path}"/>"#));
        }
        svg.add("</g>");

        if cell < SMALLEST_LABELLED_CELL {
            return;
        }
        for r in 0..rows {
            for c in 0..cols {
                if let Some((_, label)) = look(r, c).filter(|(_, label)| !label.is_empty()) {
                    svg.label((left + c * cell + cell / 2, top + r * cell + cell / 2), INK, &label);
                }
            }
        }
    }
}
