//! A search on places that have names: a table of its levels, or a picture of boxes and lines.

use super::figure::{shown_levels, Figure, Shown, State};
use super::layout::Layout;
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
const DONE: &str = "#dce8f7";

pub struct Graph<'g> {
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
    /// A last column also holds the places that were never reached. The function gives a count
    /// that a place shows, once so many levels have left the queue.
    Counters(&'g dyn Fn(usize, usize) -> usize),
    /// Each level is a row. The function gives the left and the right child of a place.
    Tree(&'g dyn Fn(usize) -> [Option<usize>; 2]),
}

impl Figure for Graph<'_> {
    fn name(&self, place: usize) -> String {
        clip(&(self.name)(place), LONGEST_NAME)
    }

    fn most_steps(&self) -> usize {
        MOST_STEPS
    }

    fn key_to_steps(&self) -> String {
        String::new()
    }

    fn at_step(&self, search: &Search, level: usize) -> String {
        if !matches!(self.arrangement, Arrangement::Columns) {
            // Trees and counts need no marks.
            return String::new();
        }
        let is_marked = |&place: &usize| search.level_of(place) <= Some(level);
        let marked: Vec<_> = search.reached().take_while(is_marked).collect();
        format!("  marked: {}\n", self.names(&marked, WIDTH - "  marked: ".len()))
    }

    fn finished(&self, search: &Search) -> String {
        if search.levels() == 0 {
            return String::new();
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
        text
    }

    fn draw(&self, svg: &mut Svg, search: &Search, frames: &[usize]) {
        let mut layout = match self.arrangement {
            Arrangement::Tree(children) => Layout::tree(search, children),
            _ => Layout::columns(search, self.first_level, self.is_chosen, self.parents),
        };
        if let Arrangement::Counters(_) = self.arrangement {
            layout.add_unreached(search);
            layout.remarks.push("In brackets is how many others it waits for.".to_owned());
        }
        let boxes = layout.place(svg, &|place| self.label(place, 0));
        boxes.draw_lines(svg, self.parents);
        let fill = |place| if (self.is_chosen)(place) { CHOSEN } else { OTHER };
        boxes.draw(svg, &|place| (fill(place), self.label(place, 0)));
        for (frame, &level) in frames.iter().enumerate() {
            let fill = |place| match State::of(search, level, place) {
                State::Unmarked => UNMARKED,
                State::Done => DONE,
                State::Added => ADDED,
                State::Queued => QUEUED,
            };
            let look = |place| (fill(place), self.label(place, level + 1));
            svg.during(frame..frame + 1, |svg| boxes.draw(svg, &look));
        }
        for (kind, meaning) in [CHOSEN, OTHER].into_iter().zip(self.kinds) {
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
            Arrangement::Counters(count) => {
                format!("{}({})", self.name(place), count(place, levels_done))
            }
            _ => self.name(place),
        }
    }
}
