//! Where the boxes of a graph stand in its picture.

use super::figure::{shown_levels, Shown};
use super::tree::{left_to_right, Children};
use crate::output::svg::{text_width, Svg, FAINT_INK, INK};
use crate::output::text::{commas, counted};
use crate::search::Search;

const MOST_COLUMNS: usize = 15;
const MOST_ROWS: usize = 12;
const MOST_BLOCKED_ROWS: usize = 8;
const MOST_TREE_NODES: usize = 31;

/// These are in pixels.
const HALF_ROW: usize = 17;
const BOX_HEIGHT: usize = 24;
const BOX_PADDING: usize = 16;
const ROOM_FOR_LINES: usize = 50;
const LINE: &str = "#8a919c";

/// A column, and a height in half rows.
type Spot = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lines {
    /// From the right side of a box to the left side of another.
    #[default]
    Across,
    /// The same, with a head.
    Arrows,
    /// From a node to its child.
    Down,
}

#[derive(Default)]
pub struct Layout {
    spots: Vec<(usize, Spot)>,
    /// Headings, and counts of what is not drawn.
    labels: Vec<(Spot, String)>,
    pub lines: Lines,
    /// Sentences on what is left out.
    pub remarks: Vec<String>,
}

impl Layout {
    /// The places that are not chosen are drawn if all of them fit, or if no others are.
    pub fn columns(
        search: &Search,
        first_level: usize,
        is_chosen: &dyn Fn(usize) -> bool,
        parents: &dyn Fn(usize) -> Vec<usize>,
        blocked: &[(usize, usize)],
    ) -> Self {
        let count = blocked.iter().map(|&(_, level)| level + 1).fold(search.levels(), usize::max);
        let shown = shown_levels(count, MOST_COLUMNS);
        let reached =
            |level| if level < search.levels() { search.level(level) } else { Vec::new() };
        let mut levels = shown.iter().filter_map(Shown::level);
        let all_fit = levels.all(|level| reached(level).len() <= MOST_ROWS);
        let only_chosen = !all_fit && search.reached().any(is_chosen);

        let mut layout = Self::default();
        for shown in shown {
            match shown {
                Shown::LeftOut(count) => {
                    layout.add_column("· · ·".to_owned(), &[], 0);
                    let levels = counted(count, "level");
                    layout.remarks.push(format!("The dots stand for {levels} left out."));
                }
                Shown::Level(level) => {
                    let mut places = reached(level);
                    let met = blocked.iter().filter(|it| it.1 == level).map(|&(place, _)| place);
                    let size = places.len() + met.clone().count();
                    places.retain(|&place| is_chosen(place) || !only_chosen);
                    places.truncate(MOST_ROWS);
                    // Each place goes near its parents, so that few lines cross.
                    places.sort_by_cached_key(|&place| {
                        (!is_chosen(place), layout.height(parents(place)))
                    });
                    places.extend(met.take(MOST_BLOCKED_ROWS));
                    layout.add_column(commas(level + first_level), &places, size);
                }
            }
        }
        layout
    }

    pub fn add_unreached(&mut self, search: &Search) {
        let count = search.places() - search.reached().len();
        let unreached = (0..search.places()).filter(|&place| search.level_of(place).is_none());
        if count > 0 {
            self.add_column("never".to_owned(), &Vec::from_iter(unreached.take(MOST_ROWS)), count);
        }
    }

    /// `size` also counts the places that are not drawn.
    fn add_column(&mut self, heading: String, places: &[usize], size: usize) {
        let column = self.labels.last().map_or(0, |((last, _), _)| last + 1);
        self.labels.push(((column, 0), heading));
        for (row, &place) in (1..).zip(places) {
            self.spots.push((place, (column, 2 * row)));
        }
        if size > places.len() {
            let more = format!("+{} more", commas(size - places.len()));
            self.labels.push(((column, 2 * places.len() + 2), more));
        }
    }

    /// The mean height of those of the places that are drawn.
    fn height(&self, places: Vec<usize>) -> usize {
        let heights: Vec<_> = self
            .spots
            .iter()
            .filter(|(it, _)| places.contains(it))
            .map(|(_, spot)| spot.1)
            .collect();
        heights.iter().sum::<usize>() / heights.len().max(1)
    }

    pub fn tree(search: &Search, children: Children) -> Self {
        let shown: Vec<_> = search.reached().take(MOST_TREE_NODES).collect();
        let mut layout = Self { lines: Lines::Down, ..Self::default() };
        for (column, node) in (1..).zip(left_to_right(&shown, children)) {
            let level = search.level_of(node).expect("every node is reached");
            layout.spots.push((node, (column, 3 * level)));
            if search.level(level)[0] == node {
                layout.labels.push(((0, 3 * level), level.to_string()));
            }
        }
        if shown.len() < search.reached().len() {
            layout.remarks.push(format!("Cropped to the first {MOST_TREE_NODES} nodes."));
        }
        layout
    }

    /// Sets room aside in the picture, and writes the headings. `label` gives a box's longest text.
    pub fn place(&self, svg: &mut Svg, label: &dyn Fn(usize) -> String) -> Boxes {
        let widths = self.spots.iter().map(|&(place, _)| text_width(&label(place)));
        let width = widths.max().unwrap_or(0) + BOX_PADDING;
        let column_width = if self.lines == Lines::Down { width } else { width + ROOM_FOR_LINES };

        let all_spots =
            self.spots.iter().map(|(_, spot)| spot).chain(self.labels.iter().map(|(spot, _)| spot));
        let columns = all_spots.clone().map(|spot| spot.0 + 1).max().unwrap_or(0);
        let half_rows = all_spots.map(|spot| spot.1 + 2).max().unwrap_or(0);
        let (left, top) = svg.reserve(columns * column_width, half_rows * HALF_ROW);
        let centre = |(column, height): Spot| {
            (left + column * column_width + column_width / 2, top + (height + 1) * HALF_ROW)
        };
        for (spot, text) in &self.labels {
            svg.label(centre(*spot), FAINT_INK, text);
        }
        let centres = self.spots.iter().map(|&(place, spot)| (place, centre(spot))).collect();
        Boxes { centres, width, lines: self.lines }
    }
}

/// A layout in pixels.
pub struct Boxes {
    centres: Vec<(usize, (usize, usize))>,
    width: usize,
    lines: Lines,
}

impl Boxes {
    pub fn places(&self) -> impl Iterator<Item = usize> + '_ {
        self.centres.iter().map(|&(place, _)| place)
    }

    pub fn draw_lines(&self, svg: &mut Svg, parents: &dyn Fn(usize) -> Vec<usize>) {
        let mut head = "";
        if self.lines == Lines::Arrows {
            let size = r#"markerWidth="9" markerHeight="8" refX="9" refY="4" orient="auto""#;
            let tip = format!(r#"<path d="M0 0L9 4L0 8z" fill="{FAINT_INK}"/>"#);
            svg.add(&format!(r#"<marker id="head" {size}>{tip}</marker>"#));
            head = r#" marker-end="url(#head)""#;
        }
        for &(place, to) in &self.centres {
            let parents = parents(place);
            for &(_, from) in self.centres.iter().filter(|(it, _)| parents.contains(it)) {
                let path = self.line(from, to);
                svg.add(&format!(r#"<path d="{path}" fill="none" stroke="{LINE}"{head}/>"#));
            }
        }
    }

    fn line(&self, (from_x, from_y): (usize, usize), (x, y): (usize, usize)) -> String {
        if self.lines == Lines::Down {
            return format!("M{from_x} {from_y}L{x} {y}");
        }
        let (start, end) = (from_x + self.width / 2, x - self.width / 2);
        if from_x == x {
            // Within a column it bends out to the right, and may come back to its own box.
            // A line that goes up bends further, and so passes round those that go down.
            let bend = start + if y < from_y { ROOM_FOR_LINES } else { ROOM_FOR_LINES / 2 };
            let (from_y, y) = (from_y + BOX_HEIGHT / 4, y - BOX_HEIGHT / 4);
            return format!("M{start} {from_y}C{bend} {from_y} {bend} {y} {start} {y}");
        }
        if end > start + 2 * ROOM_FOR_LINES {
            // It passes the columns between in the gap under a row, and not behind their boxes.
            let (gap, reach) = (y + HALF_ROW, ROOM_FOR_LINES / 2);
            return format!("M{start} {from_y}L{} {gap}H{}L{end} {y}", start + reach, end - reach);
        }
        format!("M{start} {from_y}L{end} {y}")
    }

    /// `look` gives a place's fill and text.
    pub fn draw(&self, svg: &mut Svg, look: &dyn Fn(usize) -> (&'static str, String)) {
        for &(place, (x, y)) in &self.centres {
            let (fill, text) = look(place);
            let style = format!(r#"rx="6" fill="{fill}" stroke="{LINE}""#);
            svg.rect((x - self.width / 2, y - BOX_HEIGHT / 2), (self.width, BOX_HEIGHT), &style);
            svg.label((x, y), INK, &text);
        }
    }
}
