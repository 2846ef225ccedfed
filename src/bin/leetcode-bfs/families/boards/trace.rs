//! The finished search on a board, in text.

use super::drawing::Drawing;
use super::numbering::Numbering;

const MOST_ROWS: usize = 40;
/// What 80 columns leave for the cells, beside the rows' numbers.
const ROOM: usize = 74;
/// A space and one character.
const NARROWEST_CELL: usize = 2;

pub fn text(drawing: &Drawing) -> String {
    let Drawing { searched, summary, legend, answer, short_answer, .. } = drawing;
    let rows = searched.rows.min(MOST_ROWS);
    // How many columns fit depends on the widest of the cells that could be shown.
    let most_cols = searched.cols.min(ROOM / NARROWEST_CELL);
    let cols = searched.cols.min(ROOM / cell_width(drawing, rows, most_cols));
    let width = cell_width(drawing, rows, cols);

    let numbering = Numbering::new(&(0..rows), &(0..cols));
    let mut text = format!("{summary}\n\n");
    for line in numbering.above(width) {
        text += &format!(" {}{line}\n", numbering.margin());
    }
    for r in 0..rows {
        text += &format!(" {}", numbering.beside(r));
        for c in 0..cols {
            let cell = drawing.cell(r, c);
            text += &cell.colour.paint(&format!("{:>width$}", cell.symbol));
        }
        text += "\n";
    }
    text += &format!("\n{legend}");
    match drawing.cropped(rows, cols) {
        Some(cropped) => text + &format!("{cropped}\n\nAnswer: {short_answer}\n"),
        None => text + &format!("\nAnswer: {}\n", answer()),
    }
}

/// For this much of the top left corner, with a space before each symbol.
fn cell_width(drawing: &Drawing, rows: usize, cols: usize) -> usize {
    let mut width = NARROWEST_CELL;
    for r in 0..rows {
        for c in 0..cols {
            width = width.max(1 + drawing.cell(r, c).symbol.len());
        }
    }
    width
}
