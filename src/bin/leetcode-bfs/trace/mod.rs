//! Tells of a search in text or in a picture, finished or step by step.
//!
//! The steps are narrated here, for every problem. A [`Figure`] says how the places are drawn: as
//! the cells of a [`Board`], or as the nodes of a [`Graph`].

mod board;
mod canvas;
mod figure;
mod graph;
mod layout;
mod paint;
mod tree;

use crate::output::svg::{Svg, ADDED, QUEUED};
use crate::output::text::{commas, counted, wrap, WIDTH};
use crate::search::Search;
pub use board::Board;
pub use figure::Figure;
use figure::{shown_levels, Shown};
pub use graph::{Arrangement, Graph};
pub use paint::Paint;
pub use tree::tree_text;

/// These are in characters.
const LONGEST_ANSWER: usize = 1000;
const SUBTITLE_WIDTH: usize = 50;

#[derive(Clone, Copy)]
pub enum View {
    Text,
    /// Each step, and then the finished search.
    TextWithSteps,
    Picture,
    MovingPicture,
}

pub struct Trace<'t> {
    pub search: &'t Search,
    pub figure: &'t dyn Figure,
    /// One line on what was found.
    pub summary: String,
    /// How the search runs. It stands above the steps.
    pub rule: &'t str,
    /// Gives any further lines on the step in which a level leaves the queue.
    pub after_step: Option<&'t dyn Fn(usize) -> String>,
    /// Any lines that stand under the figure.
    pub conclusion: String,
    pub answer: String,
}

impl Trace<'_> {
    pub fn render(&self, view: View) -> String {
        let steps = shown_levels(self.search.levels(), self.figure.most_steps());
        match view {
            View::Text => self.finished(),
            View::TextWithSteps => self.steps(&steps) + &self.finished(),
            View::Picture => self.picture(&[]),
            View::MovingPicture => {
                self.picture(&Vec::from_iter(steps.iter().filter_map(Shown::level)))
            }
        }
    }

    fn finished(&self) -> String {
        let mut answer = self.answer.as_str();
        if answer.len() > LONGEST_ANSWER {
            answer = "it is too long to show here, and `run` prints it.";
        }
        let mut paragraphs = vec![
            wrap(&self.summary),
            self.figure.finished(self.search),
            self.conclusion.clone(),
            format!("Answer: {answer}\n"),
        ];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n")
    }

    /// In each step, one level leaves the queue and the next joins it.
    fn steps(&self, steps: &[Shown]) -> String {
        if steps.is_empty() {
            return "Nothing joins the queue, so there are no steps.\n\n".to_owned();
        }
        let mut text = wrap(self.rule) + &self.figure.key_to_steps();
        for step in steps {
            text += "\n";
            text += &match *step {
                Shown::Level(level) => self.step(level),
                Shown::LeftOut(count) => format!("… {} left out\n", counted(count, "step")),
            };
        }
        text + "\n"
    }

    fn step(&self, level: usize) -> String {
        let mut text = format!("Step {} of {}", commas(level + 1), commas(self.search.levels()));
        if self.search.floods() > 1 && self.search.starts_a_flood(level) {
            text += ": a search starts";
        }
        text += &format!("\n{}", self.figure.at_step(self.search, level));
        for line in self.queue_lines(level, WIDTH - "  ".len()) {
            text += &format!("  {line}\n");
        }
        text + &self.after_step.map(|lines| lines(level)).unwrap_or_default()
    }

    /// What the queue holds, and what the step adds, each within `width`.
    fn queue_lines(&self, level: usize, width: usize) -> [String; 2] {
        let names = |places: &[usize]| self.figure.names(places, width - "queue:  ".len());
        let added = match (&self.search.added_by(level)[..], self.search.goal) {
            ([], Some(_)) => "nothing: the goal is in the queue".to_owned(),
            ([], None) => "nothing, so this search ends".to_owned(),
            (added, _) => names(added),
        };
        [format!("queue:  {}", names(&self.search.level(level))), format!("adds:   {added}")]
    }

    /// It plays the steps of these levels in a loop. With none, it stands still.
    fn picture(&self, frames: &[usize]) -> String {
        let mut svg = Svg::new(&self.summary);
        self.figure.draw(&mut svg, self.search, frames);
        if !frames.is_empty() {
            svg.caption(Some(QUEUED), "in the queue");
            if frames.iter().any(|&level| !self.search.added_by(level).is_empty()) {
                svg.caption(Some(ADDED), "joins the queue");
            }
            let lines = |&level: &usize| self.queue_lines(level, SUBTITLE_WIDTH);
            let last = match self.search.levels() - frames.len() {
                0 => String::new(),
                count => format!("{} in the middle left out", counted(count, "step")),
            };
            let subtitles: Vec<_> = frames.iter().map(lines).collect();
            svg.subtitles(&subtitles, &["The search is over.".to_owned(), last]);
        }
        for line in self.conclusion.lines() {
            svg.caption(None, &line.trim().replace('`', "\""));
        }
        svg.finish()
    }
}
