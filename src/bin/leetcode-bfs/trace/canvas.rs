//! The part of a picture that shows the cells of a grid.

use crate::output::svg::{Svg, INK, PAPER};

/// These are in pixels.
const LONGEST_SIDE: usize = 900;
const LARGEST_CELL: usize = 32;
const SMALLEST_LABELLED_CELL: usize = 24;

/// A cell's fill and label, unless it is left as it is.
type Look = Option<(&'static str, Option<String>)>;

pub struct Canvas {
    rows: usize,
    cols: usize,
    left: usize,
    top: usize,
    cell: usize,
}

impl Canvas {
    pub fn new(svg: &mut Svg, rows: usize, cols: usize) -> Self {
        let cell = (LONGEST_SIDE / rows.max(cols).max(1)).min(LARGEST_CELL);
        let (left, top) = svg.reserve(cols * cell, rows * cell);
        Self { rows, cols, left, top, cell }
    }

    pub fn paint(&self, svg: &mut Svg, look: &dyn Fn(usize, usize) -> Look) {
        let &Self { rows, cols, left, top, cell } = self;
        // One path for each colour, and one stroke for each run of it, keep a big map's file small.
        let mut paths: Vec<(&str, String)> = Vec::new();
        let mut labels = Vec::new();
        for r in 0..rows {
            let mut fills = Vec::new();
            for c in 0..cols {
                let (fill, label) = look(r, c).unzip();
                fills.push(fill);
                labels.extend(label.flatten().map(|label| (r, c, label)));
            }
            let mut c = 0;
            while c < cols {
                let run = fills[c..].iter().take_while(|&&fill| fill == fills[c]).count();
                if let Some(fill) = fills[c] {
                    let stroke = format!("M{c} {r}h{run}");
                    match paths.iter_mut().find(|(other, _)| *other == fill) {
                        Some((_, path)) => *path += &stroke,
                        None => paths.push((fill, stroke)),
                    }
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
        if cell >= SMALLEST_LABELLED_CELL {
            for (r, c, label) in labels {
                svg.label((left + c * cell + cell / 2, top + r * cell + cell / 2), INK, &label);
            }
        }
    }

    /// Draws lines between the cells, if they are big enough.
    pub fn rule(&self, svg: &mut Svg) {
        let &Self { rows, cols, left, top, cell } = self;
        if cell >= SMALLEST_LABELLED_CELL {
            let across = (1..rows).map(|r| format!("M{left} {}h{}", top + r * cell, cols * cell));
            let down = (1..cols).map(|c| format!("M{} {top}v{}", left + c * cell, rows * cell));
            let lines: String = across.chain(down).collect();
            svg.add(&format!(r#"<path stroke="{PAPER}" d="{lines}"/>"#));
        }
    }
}
