//! A search on places that have names: a table of its levels, or a picture of boxes and lines.

use super::figure::{shown_levels, Figure, Shown, State};
use super::layout::{Layout, Lines};
use super::tree::Children;
use crate::output::colour::Colour;
use crate::output::svg::{Svg, ADDED, QUEUED, UNMARKED};
use crate::output::text::{clip, commas, counted, LONGEST_NAME, WIDTH};
use crate::search::Search;

const MOST_STEPS: usize = 15;
const MOST_TABLE_ROWS: usize = 30;
/// These are in characters.
const CHOSEN_WIDTH: usize = 28;
const LISTS_WIDTH: usize = 60;

const CHOSEN: &str = "#d5f2d0";
const OTHER: &str = "#e8e9eb";
const BLOCKED: &str = "#f4845f";
const DONE: &str = "#dce8f7";

pub struct Graph<'g> {
    /// Any lines that draw the input in text.
    pub sketch: String,
    pub name: &'g dyn Fn(usize) -> String,
    /// Gives the places from which lines lead to a place.
    pub parents: &'g dyn Fn(usize) -> Vec<usize>,
    /// Says whether a place is a part of the answer.
    pub is_chosen: &'g dyn Fn(usize) -> bool,
    /// What the chosen places are called, and what the others are.
    pub kinds: [&'g str; 2],
    /// The number that is shown for the level of the starts.
    pub first_level: usize,
    pub arrangement: Arrangement<'g>,
}

/// Where the places stand in the picture.
pub enum Arrangement<'g> {
    /// Each level is a column.
    Columns,
    /// The columns also hold places that the search meets and may not enter. Each comes with the
    /// level that it would have had.
    ColumnsAndBlocked { blocked: &'g [(usize, usize)], meaning: &'g str },
    /// Lines are arrows, and a last column holds the places that were never reached. A place shows
    /// its count, unless that is 0. The function is also given how many levels have left the queue.
    Counters { count: &'g dyn Fn(usize, usize) -> usize, meaning: &'g str },
    /// Each level is a row.
    Tree(Children<'g>),
}

impl Figure for Graph<'_> {
    fn name(&self, place: usize) -> String {
        clip(&(self.name)(place), LONGEST_NAME)
    }

    fn most_steps(&self) -> usize {
        MOST_STEPS
    }

    fn key_to_steps(&self) -> String {
        if self.sketch.is_empty() {
            return String::new();
        }
        format!("\n{}", self.sketch)
    }

    fn at_step(&self, search: &Search, level: usize) -> String {
        if matches!(self.arrangement, Arrangement::Counters { .. } | Arrangement::Tree(_)) {
            // Trees and counts need no marks.
            return String::new();
        }
        let is_marked = |&place: &usize| search.level_of(place) <= Some(level);
        let marked: Vec<_> = search.reached().take_while(is_marked).collect();
        format!("  marked: {}\n", self.names(&marked, WIDTH - "  marked: ".len()))
    }

    fn finished(&self, search: &Search) -> String {
        if search.levels() == 0 {
            return self.sketch.clone();
        }
        // A kind that no place is of gets no column.
        let [chosen_kind, other_kind] = self.kinds;
        let (chosen_width, kinds) = match self.chosen_count(search) {
            0 => (0, ["", other_kind]),
            all if all == search.reached().len() => (LISTS_WIDTH, [chosen_kind, ""]),
            _ => (CHOSEN_WIDTH, self.kinds),
        };
        let line = |level: &str, size: &str, [chosen, others]: [&str; 2], colours: [Colour; 2]| {
            let padding = if others.is_empty() { 0 } else { chosen_width };
            let chosen = colours[0].paint(&format!("{chosen:padding$}"));
            let gap = if padding > 0 { "  " } else { "" };
            format!("  {level:>5}  {size:>6}  {chosen}{gap}{}\n", colours[1].paint(others))
        };
        let colours = [Colour::Green, Colour::Grey];
        let mut text = line("level", "size", kinds, colours);
        for shown in shown_levels(search.levels(), MOST_TABLE_ROWS) {
            text += &match shown {
                Shown::LeftOut(count) => format!("      …  {} left out\n", counted(count, "level")),
                Shown::Level(level) => {
                    let places = search.level(level);
                    let (chosen, others): (Vec<_>, Vec<_>) =
                        places.iter().partition(|&&place| (self.is_chosen)(place));
                    let chosen = self.names(&chosen, chosen_width);
                    let others = self.names(&others, LISTS_WIDTH - chosen_width);
                    let number = commas(level + self.first_level);
                    line(&number, &commas(places.len()), [&chosen, &others], colours)
                }
            };
        }
        if self.sketch.is_empty() {
            return text;
        }
        format!("{}\n{text}", self.sketch)
    }

    fn draw(&self, svg: &mut Svg, search: &Search, frames: &[usize]) {
        let (blocked, blocked_meaning) = match self.arrangement {
            Arrangement::ColumnsAndBlocked { blocked, meaning } => (blocked, meaning),
            _ => (&[][..], ""),
        };
        let mut layout = match self.arrangement {
            Arrangement::Tree(children) => Layout::tree(search, children),
            _ => Layout::columns(search, self.first_level, self.is_chosen, self.parents, blocked),
        };
        if let Arrangement::Counters { meaning, .. } = self.arrangement {
            layout.add_unreached(search);
            layout.lines = Lines::Arrows;
            if !frames.is_empty() || search.reached().len() < search.places() {
                layout.remarks.push(meaning.to_owned());
            }
        }
        let boxes = layout.place(svg, &|place| self.label(place, 0));
        boxes.draw_lines(svg, self.parents);
        let is_blocked = |place| blocked.iter().any(|&(other, _)| other == place);
        let fill = |place| match (self.is_chosen)(place) {
            true => CHOSEN,
            false if is_blocked(place) => BLOCKED,
            false => OTHER,
        };
        boxes.draw(svg, &|place| (fill(place), self.label(place, search.levels())));
        for (frame, &level) in frames.iter().enumerate() {
            let fill = |place| match State::of(search, level, place) {
                State::Unmarked if is_blocked(place) => BLOCKED,
                State::Unmarked => UNMARKED,
                State::Done => DONE,
                State::Added => ADDED,
                State::Queued => QUEUED,
            };
            let look = |place| (fill(place), self.label(place, level + 1));
            svg.during(frame..frame + 1, |svg| boxes.draw(svg, &look));
        }
        let [chosen, other] = self.kinds;
        for (kind, meaning) in [(CHOSEN, chosen), (OTHER, other), (BLOCKED, blocked_meaning)] {
            if boxes.places().any(|place| fill(place) == kind) {
                svg.caption(Some(kind), meaning);
            }
        }
        svg.captions(&layout.remarks);
    }
}

impl Graph<'_> {
    fn chosen_count(&self, search: &Search) -> usize {
        search.reached().filter(|&place| (self.is_chosen)(place)).count()
    }

    /// The text in a place's box, once so many levels have left the queue.
    fn label(&self, place: usize, levels_done: usize) -> String {
        match self.arrangement {
            Arrangement::Counters { count, .. } if count(place, levels_done) > 0 => {
                format!("{}({})", self.name(place), count(place, levels_done))
            }
            _ => self.name(place),
        }
    }
}
