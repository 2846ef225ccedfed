//! A directed graph in text: its edges, and one of its cycles.

use super::Courses;
use crate::output::text::{counted, fit, route};

/// The answers under the graph are then on the first screen.
const MOST_LINES: usize = 7;
/// This is in characters.
const LIST_WIDTH: usize = 60;

impl Courses {
    pub fn sketch(&self) -> String {
        let later = self.adjacency_list();
        let sources: Vec<_> = (0..self.count).filter(|&course| !later[course].is_empty()).collect();
        if sources.is_empty() {
            return String::new();
        }
        let mut text =
            "An arrow leads from a course to those that must come after it:\n".to_owned();
        for &course in sources.iter().take(MOST_LINES) {
            let names = later[course].iter().map(usize::to_string);
            text += &format!("  {course} → {}\n", fit(names, later[course].len(), LIST_WIDTH));
        }
        if sources.len() > MOST_LINES {
            let rest = counted(sources.len() - MOST_LINES, "more course");
            text += &format!("  … and the arrows of {rest}\n");
        }
        if let Some(cycle) = cycle(&later) {
            let names: Vec<_> = cycle.iter().map(usize::to_string).collect();
            text += &format!("One cycle is:\n{}", route(&names));
        }
        text
    }
}

/// It starts and ends at the same course. A depth-first search finds it.
fn cycle(later: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut untried: Vec<_> = later.iter().map(|courses| courses.iter()).collect();
    let mut is_on_path = vec![false; later.len()];
    for start in 0..later.len() {
        let mut path = vec![start];
        while let Some(&course) = path.last() {
            is_on_path[course] = true;
            match untried[course].next() {
                Some(&next) if is_on_path[next] => {
                    let round = path.into_iter().skip_while(|&course| course != next);
                    return Some(round.chain([next]).collect());
                }
                Some(&next) => path.push(next),
                None => {
                    is_on_path[course] = false;
                    path.pop();
                }
            }
        }
    }
    None
}
