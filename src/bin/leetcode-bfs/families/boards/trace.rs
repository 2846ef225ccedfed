//! The finished search on a board, in text.

use super::drawing::Drawing;

const MOST_ROWS: usize = 40;
const LINE_WIDTH: usize = 78;

pub fn text(drawing: &Drawing) -> String {
    let Drawing { map, summary, legend, answer, .. } = drawing;
    let rows = map.rows.min(MOST_ROWS);
    let widest = |cols: usize| {
        let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| drawing.cell(r, c)));
        cells.map(|cell| cell.symbol.len()).max().unwrap_or(1)
    };
    let cols = map.cols.min(LINE_WIDTH / (1 + widest(map.cols.min(LINE_WIDTH / 2))));
    let width = widest(cols);

    let mut text = format!("{summary}\n\n");
    for r in 0..rows {
        text += " ";
        for cell in (0..cols).map(|c| drawing.cell(r, c)) {
            text += &cell.colour.paint(&format!(" {:>width$}", cell.symbol));
        }
        text += "\n";
    }
    text += &format!("\n{legend}");
    let cropped = drawing.cropped(rows, cols);
    if let Some(cropped) = &cropped {
        text += &format!("{cropped}\n");
    }
    text + &format!("\nAnswer: {}\n", answer(cropped.is_some()))
}
