//! A search on the cells of a grid.

use std::ops::Range;

use super::canvas::Canvas;
use super::figure::{Figure, State};
use crate::output::colour::Colour;
use crate::output::numbering::Numbering;
use crate::output::svg::{Svg, ADDED, QUEUED, UNMARKED};
use crate::output::text::window;
use crate::search::Search;

const MOST_STEPS: usize = 40;
/// All the steps together fit this many lines.
const MOST_LINES: usize = 400;
/// A step also has a heading, numbers, two lists, a remark and a blank line.
const LINES_ROUND_A_STEP: usize = 9;
const MOST_ROWS_IN_A_STEP: usize = 12;
const MOST_ROWS: usize = 40;
/// This many characters are left for the cells, beside the rows' numbers.
const ROOM: usize = 70;
/// A picture has room for any square grid within LeetCode's limits.
const LONGEST_DRAWN_SIDE: usize = 300;

const WALL: &str = "#3f4652";
/// The shades from the first level to the last.
const SHADES: [&str; 8] =
    ["#eefbe4", "#d5f2d0", "#b7e7c3", "#97dac1", "#79ccc8", "#63b9d3", "#5ca3da", "#668fe0"];

/// Cells are numbered row by row. If there are more places than cells, the places start again at
/// the first cell.
pub struct Board<'b> {
    pub rows: usize,
    pub cols: usize,
    /// The input's characters.
    pub cells: &'b [u8],
    /// The character that the search can never enter, if there is one.
    pub closed: Option<u8>,
    /// Gives what else a place holds, to write after its cell.
    pub extra: Option<&'b dyn Fn(usize) -> String>,
    /// Gives a cell's look once the search is over.
    pub paint: &'b dyn Fn(usize) -> Paint,
    /// Samples of those looks, each with its meaning.
    pub legend: &'b [(Paint, &'b str)],
}

pub struct Paint {
    symbol: String,
    /// The terminal has colours, and the picture has fills.
    colour: Colour,
    fill: &'static str,
}

impl Paint {
    pub fn new(symbol: impl ToString, colour: Colour, fill: &'static str) -> Self {
        Self { symbol: symbol.to_string(), colour, fill }
    }

    pub fn wall() -> Self {
        Self::new('.', Colour::Grey, WALL)
    }

    /// For a cell that could be entered, and plays no part.
    pub fn unreached() -> Self {
        Self::new('-', Colour::Blue, "#e8e9eb")
    }

    /// For a cell that stands out, since the search did not reach it or had to pay for it.
    pub fn red(symbol: impl ToString) -> Self {
        Self::new(symbol, Colour::Red, "#f4845f")
    }

    /// For a cell on the route to the goal.
    pub fn route(symbol: impl ToString) -> Self {
        Self::new(symbol, Colour::Green, "#74c476")
    }

    /// It is bluer for a later one of so many levels.
    pub fn shaded(symbol: impl ToString, level: usize, levels: usize) -> Self {
        Self::new(symbol, Colour::Cyan, SHADES[level * SHADES.len() / levels])
    }
}

impl Figure for Board<'_> {
    fn name(&self, place: usize) -> String {
        let (r, c) = self.row_and_column(place);
        format!("({r},{c}{})", self.extra.map(|extra| extra(place)).unwrap_or_default())
    }

    fn most_steps(&self) -> usize {
        let lines_per_step = self.rows.min(MOST_ROWS_IN_A_STEP) + LINES_ROUND_A_STEP;
        MOST_STEPS.min(MOST_LINES / lines_per_step)
    }

    fn key_to_steps(&self) -> String {
        let closed = if self.closed.is_some() { "   . cannot be entered" } else { "" };
        format!(
            "Rows and columns count from 0. A cell that is not marked shows its own value.\n  \
            @ in the queue   + joins it now   # has left it{closed}\n"
        )
    }

    /// It shows the part of the board around the front of the queue.
    fn at_step(&self, search: &Search, level: usize) -> String {
        let (front_r, front_c) = self.row_and_column(search.level(level)[0]);
        let rows = window(self.rows, MOST_ROWS_IN_A_STEP, front_r);
        let cols = window(self.cols, ROOM / " @".len(), front_c);
        let paint = |cell| self.paint_in(self.state(search, level, cell), cell);
        let mut text = self.text(&rows, &cols, &paint);
        if rows.len() < self.rows || cols.len() < self.cols {
            let (last_r, last_c) = (rows.end - 1, cols.end - 1);
            text += &format!("  Cropped to ({},{}) through ", rows.start, cols.start);
            text += &format!("({last_r},{last_c}).\n");
        }
        text
    }

    fn finished(&self, _: &Search) -> String {
        let rows = 0..self.rows.min(MOST_ROWS);
        // How many columns fit depends on the widest of the cells that could be shown.
        let widest = self.cell_width(&rows, &(0..self.cols.min(ROOM)), self.paint);
        let cols = 0..self.cols.min(ROOM / widest);
        let mut text = self.text(&rows, &cols, self.paint) + "\n";
        for (paint, meaning) in self.legend {
            text += &format!("  {:<5}  {meaning}\n", paint.symbol);
        }
        if let Some(sentence) = self.cropped(rows.len(), cols.len()) {
            text += &format!("{sentence}\n");
        }
        text
    }

    fn draw(&self, svg: &mut Svg, search: &Search, frames: &[usize]) {
        let rows = self.rows.min(LONGEST_DRAWN_SIDE);
        let cols = self.cols.min(LONGEST_DRAWN_SIDE);
        let canvas = Canvas::new(svg, rows, cols);
        let paint_where = |svg: &mut Svg, paint: &dyn Fn(usize) -> Option<Paint>| {
            let look = |r, c| paint(r * self.cols + c).map(|it| (it.fill, it.symbol));
            canvas.paint(svg, &look);
        };
        paint_where(svg, &|cell| Some((self.paint)(cell)));
        for (frame, &level) in frames.iter().enumerate() {
            // A cell stays covered up to the last frame in which it is not marked.
            let cover = |cell| {
                let is_unmarked =
                    |&level: &usize| self.state(search, level, cell) == State::Unmarked;
                let is_last =
                    is_unmarked(&level) && !frames.get(frame + 1).is_some_and(is_unmarked);
                let is_open = Some(self.cells[cell]) != self.closed;
                (is_open && is_last).then(|| self.paint_in(State::Unmarked, cell))
            };
            svg.during(0..frame + 1, |svg| paint_where(svg, &cover));
            let highlight = |cell| match self.state(search, level, cell) {
                state @ (State::Added | State::Queued) => Some(self.paint_in(state, cell)),
                State::Unmarked | State::Done => None,
            };
            svg.during(frame..frame + 1, |svg| paint_where(svg, &highlight));
        }
        canvas.rule(svg);
        for (paint, meaning) in self.legend {
            svg.caption(Some(paint.fill), meaning);
        }
        svg.captions(&Vec::from_iter(self.cropped(rows, cols)));
    }
}

impl Board<'_> {
    fn row_and_column(&self, place: usize) -> (usize, usize) {
        let cell = place % self.cells.len();
        (cell / self.cols, cell % self.cols)
    }

    fn state(&self, search: &Search, level: usize, cell: usize) -> State {
        let places = (cell..search.places()).step_by(self.cells.len());
        places.map(|place| State::of(search, level, place)).fold(State::Unmarked, State::max)
    }

    fn paint_in(&self, state: State, cell: usize) -> Paint {
        match state {
            State::Queued => Paint::new('@', Colour::Yellow, QUEUED),
            State::Added => Paint::new('+', Colour::Green, ADDED),
            State::Done => Paint::new('#', Colour::Cyan, SHADES[0]),
            State::Unmarked if Some(self.cells[cell]) == self.closed => Paint::wall(),
            State::Unmarked => Paint::new(char::from(self.cells[cell]), Colour::Blue, UNMARKED),
        }
    }

    fn text(
        &self,
        rows: &Range<usize>,
        cols: &Range<usize>,
        paint: &dyn Fn(usize) -> Paint,
    ) -> String {
        let width = self.cell_width(rows, cols, paint);
        let numbering = Numbering::new(rows, cols);
        let mut text = String::new();
        for line in numbering.above(width) {
            text += &format!(" {}{line}\n", numbering.margin());
        }
        for r in rows.clone() {
            text += &format!(" {}", numbering.beside(r));
            for c in cols.clone() {
                let Paint { symbol, colour, .. } = paint(r * self.cols + c);
                text += &colour.paint(&format!("{symbol:>width$}"));
            }
            text += "\n";
        }
        text
    }

    /// It includes a space before the symbol.
    fn cell_width(
        &self,
        rows: &Range<usize>,
        cols: &Range<usize>,
        paint: &dyn Fn(usize) -> Paint,
    ) -> usize {
        let cells = rows.clone().flat_map(|r| cols.clone().map(move |c| r * self.cols + c));
        1 + cells.map(|cell| paint(cell).symbol.len()).fold(1, usize::max)
    }

    fn cropped(&self, rows: usize, cols: usize) -> Option<String> {
        if (rows, cols) == (self.rows, self.cols) {
            return None;
        }
        Some(format!("Cropped to the top left {rows}×{cols} of {}×{}.", self.rows, self.cols))
    }
}
