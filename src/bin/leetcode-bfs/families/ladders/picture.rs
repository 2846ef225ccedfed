//! The search as a graph, with one column a level. Dead ends are drawn if all of them fit.

use std::collections::HashMap;

use super::search::Search;
use super::steps::queue_lines;
use super::wording::{levels_left_out, shown_levels, summary, why_stopped};
use super::Narration;
use crate::output::svg::{text_width, Svg, ADDED, FAINT_INK, INK, PAPER, QUEUED};
use crate::output::text::{clip, commas, counted};

const MOST_COLUMNS: usize = 15;
const MOST_ROWS: usize = 12;
const MOST_LETTERS: usize = 12;
/// In characters.
const SUBTITLE_WIDTH: usize = 50;
/// These are in pixels.
const ROW_HEIGHT: usize = 34;
const BOX_HEIGHT: usize = 24;
const BOX_PADDING: usize = 16;
const ROOM_FOR_LINES: usize = 44;
/// Wide enough for a footnote.
const NARROWEST_COLUMN: usize = 92;
/// The fill and the outline of a word.
type Style = (&'static str, &'static str);
const ON_LADDER: Style = ("#d5f2d0", "#2f7d4f");
const DEAD_END: Style = ("#e8e9eb", "#8a919c");
/// Until the search is over, nobody knows which words are dead ends.
const MARKED: Style = ("#dce8f7", "#5b7ba6");

struct Column {
    /// None for the levels that are left out.
    level: Option<usize>,
    x: usize,
    words: Vec<(usize, Style)>,
    /// What it does not draw.
    footnote: String,
}

struct Graph<'g> {
    search: &'g Search<'g>,
    columns: Vec<Column>,
    centres: HashMap<usize, (usize, usize)>,
    box_width: usize,
    corner: (usize, usize),
    size: (usize, usize),
}

pub fn still(search: &Search) -> String {
    picture(search, |_, _| ())
}

pub fn moving(search: &Search, narration: &Narration) -> String {
    picture(search, |svg, graph| {
        let steps =
            graph.columns.iter().enumerate().filter_map(|(i, column)| Some((i, column.level?)));
        let mut subtitles = Vec::new();
        for (frame, (current, level)) in steps.enumerate() {
            svg.during(frame..frame + 1, |svg| {
                svg.rect(graph.corner, graph.size, &format!(r#"fill="{PAPER}""#));
                for (i, column) in graph.columns.iter().enumerate().take(current + 2) {
                    let fill = if i < current {
                        MARKED.0
                    } else if i == current {
                        QUEUED
                    } else {
                        ADDED
                    };
                    graph.draw(svg, column, Some((fill, MARKED.1)));
                }
            });
            subtitles.push(queue_lines(search, level, SUBTITLE_WIDTH));
        }
        svg.subtitles(&subtitles, &["The search is over.".to_owned(), String::new()]);
        svg.caption(Some(QUEUED), "in the queue");
        svg.caption(Some(ADDED), narration.legend);
        svg.caption(Some(MARKED.0), "has left it");
    })
}

fn picture(search: &Search, add_layers: impl FnOnce(&mut Svg, &Graph)) -> String {
    let mut svg = Svg::new(&summary(search));
    let graph = Graph::new(search, &mut svg);
    for column in &graph.columns {
        graph.draw(&mut svg, column, None);
    }
    add_layers(&mut svg, &graph);
    svg.caption(Some(ON_LADDER.0), "on a shortest ladder");
    svg.caption(Some(DEAD_END.0), "a dead end");
    let left_out = levels_left_out(search.levels.len(), MOST_COLUMNS);
    if left_out > 0 {
        let count = counted(left_out, "level");
        svg.caption(None, &format!("The dots stand for {count} left out."));
    }
    if search.length() == 0 {
        for line in why_stopped(search) {
            svg.caption(None, &line.replace('`', "\""));
        }
    }
    svg.finish()
}

impl<'g> Graph<'g> {
    fn new(search: &'g Search<'g>, svg: &mut Svg) -> Self {
        let levels = shown_levels(search.levels.len(), MOST_COLUMNS);
        let split = search.splitter();
        let all_fit = levels.iter().flatten().all(|&level| search.levels[level].len() <= MOST_ROWS);
        let column = |level: Option<usize>| {
            let (on_ladder, dead) = level.map(&split).unwrap_or_default();
            let mut words: Vec<_> = on_ladder.into_iter().map(|word| (word, ON_LADDER)).collect();
            if all_fit || search.length() == 0 {
                words.extend(dead.into_iter().map(|word| (word, DEAD_END)));
            }
            words.truncate(MOST_ROWS);
            let footnote = match level.map_or(0, |level| search.levels[level].len()) - words.len() {
                0 => String::new(),
                hidden => format!("+{} more", commas(hidden)),
            };
            Column { level, x: 0, words, footnote }
        };
        let mut columns: Vec<_> = levels.into_iter().map(column).collect();

        let rows = columns.iter().map(|column| column.words.len()).max().unwrap_or(1);
        let box_width = text_width(&clip(&search.puzzle.begin, MOST_LETTERS)) + BOX_PADDING;
        let column_width = (box_width + ROOM_FOR_LINES).max(NARROWEST_COLUMN);
        // The headings take a row, and so do the footnotes.
        let all_rows = if all_fit { rows + 1 } else { rows + 2 };
        let size = (columns.len() * column_width, all_rows * ROW_HEIGHT);
        let corner = svg.reserve(size.0, size.1);
        let mut centres = HashMap::<usize, (usize, usize)>::new();
        for (i, column) in columns.iter_mut().enumerate() {
            column.x = corner.0 + i * column_width + column_width / 2;
            // Each word goes near its parents, so that few lines cross.
            column.words.sort_by_cached_key(|&(word, style)| {
                let heights: Vec<_> =
                    search.parents(word).iter().filter_map(|it| Some(centres.get(it)?.1)).collect();
                (style == DEAD_END, heights.iter().sum::<usize>() / heights.len().max(1))
            });
            // The middle of the first word: under the heading, and under half of the spare rows.
            let spare_rows = rows - column.words.len();
            let first = corner.1 + ROW_HEIGHT + (spare_rows + 1) * ROW_HEIGHT / 2;
            for (row, &(word, _)) in column.words.iter().enumerate() {
                centres.insert(word, (column.x, first + row * ROW_HEIGHT));
            }
        }
        Self { search, columns, centres, box_width, corner, size }
    }

    /// Its words with the lines that lead to them, in their own styles or all in `style`.
    fn draw(&self, svg: &mut Svg, column: &Column, style: Option<Style>) {
        let top = self.corner.1;
        let height = self.size.1;
        let half = self.box_width / 2;
        let heading = column.level.map_or("· · ·".to_owned(), |level| commas(level + 1));
        svg.label((column.x, top + ROW_HEIGHT / 2), FAINT_INK, &heading);
        if !column.footnote.is_empty() {
            svg.label((column.x, top + height - ROW_HEIGHT / 2), FAINT_INK, &column.footnote);
        }
        for &(word, own_style) in &column.words {
            let (x, y) = self.centres[&word];
            let (fill, outline) = style.unwrap_or(own_style);
            let parents = self.search.parents(word);
            for (from_x, from_y) in parents.iter().filter_map(|it| self.centres.get(it)) {
                let line = format!("M{} {from_y}L{} {y}", from_x + half, x - half);
                svg.add(&format!(r#"<path d="{line}" stroke="{outline}" stroke-width="1.5"/>"#));
            }
            let style = format!(r#"rx="6" fill="{fill}" stroke="{outline}""#);
            svg.rect((x - half, y - BOX_HEIGHT / 2), (self.box_width, BOX_HEIGHT), &style);
            svg.label((x, y), INK, &clip(self.search.words[word], MOST_LETTERS));
        }
    }
}
