//! What a trace says of a search for ladders.

use super::ladders::Ladders;
use super::listing::listing;
use super::spelling::letters_apart;
use crate::output::text::{clip, commas, counted, huge, quoted, wrap, LONGEST_NAME};
use crate::trace::{Arrangement, Graph, Trace, View};

impl Ladders<'_> {
    /// The arguments are those of a [`Trace`].
    pub fn trace(
        &self,
        rule: &str,
        after_step: Option<&dyn Fn(usize) -> String>,
        answer: String,
        view: View,
    ) -> String {
        let ways = self.ways_to_end();
        let figure = &Graph {
            sketch: String::new(),
            name: &|word| self.words[word].to_owned(),
            parents: &|word| self.predecessors(word),
            is_chosen: &|word| ways[word] > 0.0,
            kinds: ["on a shortest ladder", "dead ends"],
            first_level: 1,
            arrangement: Arrangement::Columns,
        };
        let [begin, end] = [self.begin, self.end].map(|word| clip(word, LONGEST_NAME));
        let summary = format!("{begin} to {end}: {}", self.in_words());
        let conclusion = if self.length() > 0 { listing(self.all()) } else { self.why_stopped() };
        Trace { search: &self.search, figure, summary, rule, after_step, conclusion, answer }
            .render(view)
    }

    pub fn in_words(&self) -> String {
        let count = self.count();
        if count < 1.0 {
            return "no ladder".to_owned();
        }
        let noun = if count < 2.0 { "ladder" } else { "ladders" };
        format!("{} shortest {noun} of {}", huge(count), counted(self.length(), "word"))
    }

    fn why_stopped(&self) -> String {
        let end = quoted(self.end);
        let last = commas(self.search.levels());
        let mut text =
            format!("The search stopped at level {last}, whose words have no new neighbours.\n");
        let reached = self.search.reached().map(|word| self.words[word]);
        let nearest = reached.map(|word| (letters_apart(word, self.end), word)).min();
        if !self.is_end_listed {
            text += &format!("The end word {end} is not in the list, so no ladder may end on it.");
        } else if let Some((distance, word)) = nearest {
            let count = counted(self.search.reached().len(), "word");
            let letters = counted(distance, "letter");
            text += &format!("It reached {count}, and none is one letter from {end}.\n");
            text += &format!("The nearest is {}, which differs in {letters}.", quoted(word));
        }
        wrap(&text)
    }
}
