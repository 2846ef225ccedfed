//! A search on the cells of a grid.

use std::ops::Range;

use super::canvas::Canvas;
use super::figure::{Figure, State};
use super::paint::{legend, Paint};
use crate::output::colour::Colour;
use crate::output::numbering::{Line, Numbering};
use crate::output::svg::{Svg, ADDED, QUEUED, UNMARKED};
use crate::output::text::{table, window};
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

/// Cells are numbered row by row. If there are more places than cells, the places start again at
/// the first cell.
pub struct Board<'b> {
    pub rows: usize,
    pub cols: usize,
    /// The input's characters.
    pub cells: &'b [u8],
    /// The looks of some of those characters. Any other stands for itself until it is marked.
    pub ground: &'b [(u8, Paint)],
    /// Gives what else a place holds, to write after its cell.
    pub extra: Option<&'b dyn Fn(usize) -> String>,
    /// Gives a cell's look once the search is over, unless it still looks as it did before.
    pub paint: &'b dyn Fn(usize) -> Option<Paint>,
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
        let mut key = "Rows and columns count from 0.\n".to_owned();
        key += "  @ in the queue   + joins it now   # has left it\n";
        for (_, paint) in self.ground.iter().filter(|(value, _)| self.cells.contains(value)) {
            key += &format!("  {} {}\n", paint.symbol, paint.meaning);
        }
        key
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
        let paint = |cell| self.paint_at_the_end(cell);
        let rows = 0..self.rows.min(MOST_ROWS);
        // How many columns fit depends on the widest of the cells that could be shown.
        let widest = self.cell_width(&rows, &(0..self.cols.min(ROOM)), &paint);
        let cols = 0..self.cols.min(ROOM / widest);
        let mut entries = Vec::new();
        for entry in legend(self.cells_in(&rows, &cols).map(paint)) {
            entries.push(vec![String::new(), entry.symbol, entry.meaning.to_owned()]);
        }
        let mut text = self.text(&rows, &cols, &paint) + "\n" + &table(&entries, usize::MAX);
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
            let look = |r, c| paint(r * self.cols + c).map(|it| (it.fill, it.label()));
            canvas.paint(svg, &look);
        };
        paint_where(svg, &|cell| Some(self.paint_at_the_end(cell)));
        for (frame, &level) in frames.iter().enumerate() {
            // A cell stays covered up to the last frame in which it is not marked.
            let cover = |cell| {
                let is_unmarked =
                    |&level: &usize| self.state(search, level, cell) == State::Unmarked;
                let is_last =
                    is_unmarked(&level) && !frames.get(frame + 1).is_some_and(is_unmarked);
                let needs_a_cover = is_last && (self.paint)(cell).is_some();
                needs_a_cover.then(|| self.paint_in(State::Unmarked, cell))
            };
            svg.during(0..frame + 1, |svg| paint_where(svg, &cover));
            let highlight = |cell| match self.state(search, level, cell) {
                state @ (State::Added | State::Queued) => Some(self.paint_in(state, cell)),
                State::Unmarked | State::Done => None,
            };
            svg.during(frame..frame + 1, |svg| paint_where(svg, &highlight));
        }
        canvas.rule(svg);
        let drawn = self.cells_in(&(0..rows), &(0..cols)).map(|cell| self.paint_at_the_end(cell));
        for entry in legend(drawn) {
            svg.caption(Some(entry.fill), entry.meaning);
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
        let plain = |symbol: char, colour, fill| Paint::new(symbol, colour, fill, "");
        let value = self.cells[cell];
        match (state, self.ground.iter().find(|(ground, _)| *ground == value)) {
            (State::Queued, _) => plain('@', Colour::Yellow, QUEUED),
            (State::Added, _) => plain('+', Colour::Green, ADDED),
            (State::Done, _) => plain('#', Colour::Cyan, UNMARKED),
            (State::Unmarked, Some((_, paint))) => paint.clone(),
            (State::Unmarked, None) => plain(value.into(), Colour::Blue, UNMARKED),
        }
    }

    fn paint_at_the_end(&self, cell: usize) -> Paint {
        (self.paint)(cell).unwrap_or_else(|| self.paint_in(State::Unmarked, cell))
    }

    fn cells_in(&self, rows: &Range<usize>, cols: &Range<usize>) -> impl Iterator<Item = usize> {
        let (width, cols) = (self.cols, cols.clone());
        rows.clone().flat_map(move |r| cols.clone().map(move |c| r * width + c))
    }

    fn text(
        &self,
        rows: &Range<usize>,
        cols: &Range<usize>,
        paint: &dyn Fn(usize) -> Paint,
    ) -> String {
        let width = self.cell_width(rows, cols, paint);
        let lines = |range: &Range<usize>| Vec::from_iter(range.clone().map(Line::Shown));
        let numbering = Numbering::new(&lines(rows), &lines(cols));
        let mut text = String::new();
        for line in numbering.above(width) {
            text += &format!(" {}{line}\n", numbering.margin());
        }
        for r in rows.clone() {
            text += &format!(" {}", numbering.beside(Line::Shown(r)));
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
        let widths = self.cells_in(rows, cols).map(|cell| paint(cell).symbol.chars().count());
        1 + widths.fold(1, usize::max)
    }

    fn cropped(&self, rows: usize, cols: usize) -> Option<String> {
        if (rows, cols) == (self.rows, self.cols) {
            return None;
        }
        Some(format!("Cropped to the top left {rows}×{cols} of {}×{}.", self.rows, self.cols))
    }
}
