//! Two ends and a list of words.

mod check;
pub mod classic;
mod compare;
mod cuts;
mod narration;
mod patterns;
mod picture;
pub mod probes;
mod search;
mod steps;
mod test_groups;
mod trace;
mod wording;

use std::collections::HashSet;

use super::{Cut, Family, TestGroup};
use crate::case::Puzzle;
use crate::generate::Rng;
use crate::input::{Form, Parameter, Refusal, Syntax};
use crate::output::text::{commas, counted, quoted};
use crate::value::Case;
use crate::value::Value;
use crate::value::Value as Answer;
pub use compare::LONGEST_LISTED;
pub use narration::Narration;
pub use search::Search;
pub use wording::words_within;

pub struct Ladders {
    pub max_words: usize,
    pub max_letters: usize,
}

impl Family for Ladders {
    fn syntax(&self) -> Syntax {
        Syntax {
            parameters: vec![
                Parameter {
                    name: "begin_word",
                    other_names: &["begin", "start", "startword", "source", "from"],
                    form: Form::Word,
                },
                Parameter {
                    name: "end_word",
                    other_names: &["end", "target", "targetword", "to", "e"],
                    form: Form::Word,
                },
                Parameter {
                    name: "word_list",
                    other_names: &["dict", "worddict", "dictionary", "words", "list", "wordset"],
                    form: Form::Words,
                },
            ],
            cells: "",
            sample: "hit cog hot dot dog lot log cog".to_owned(),
        }
    }

    fn check(&self, arguments: &[Value]) -> Result<(), Refusal> {
        check::puzzle(arguments)
    }

    fn case(&self, mut arguments: Vec<Value>) -> Case {
        let text = |word: Value| word.as_str().to_owned();
        let words = arguments.remove(2).into_items().into_iter().map(text).collect();
        Puzzle { end: text(arguments.remove(1)), begin: text(arguments.remove(0)), words }.into()
    }

    fn size(&self, case: &Case) -> usize {
        case[2].items().len()
    }

    fn unit(&self) -> &'static str {
        "words"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.size(case) <= 9
    }

    fn describe(&self, case: &Case) -> String {
        let Puzzle { begin, words, .. } = &crate::families::puzzle(case);
        format!("{} of {}", counted(words.len(), "word"), counted(begin.len(), "letter"))
    }

    fn broken_constraints(&self, case: &Case) -> Vec<String> {
        let Puzzle { begin, end, words } = &crate::families::puzzle(case);
        let mut broken = Vec::new();
        let sizes = [
            ("the list has", words.len(), "word", self.max_words),
            ("the words have", begin.len(), "letter", self.max_letters),
        ];
        for (subject, count, noun, most) in sizes {
            if !(1..=most).contains(&count) {
                let size = counted(count, noun);
                let most = commas(most);
                broken.push(format!("{subject} {size}, outside LeetCode's limit of 1 to {most}"));
            }
        }
        if begin == end {
            broken.push("the two ends are the same word, which LeetCode rules out".to_owned());
        }
        let mut misfits = words.iter().filter(|word| word.len() != begin.len());
        if let Some(first) = misfits.next() {
            broken.push(format!(
                "skipped {} of another length than the ends, such as {}",
                counted(1 + misfits.count(), "word"),
                quoted(first)
            ));
        }
        let mut seen = HashSet::new();
        if let Some(repeat) = words.iter().find(|word| !seen.insert(*word)) {
            broken.push(format!(
                "{} is listed more than once, which LeetCode rules out; it counts once",
                quoted(repeat)
            ));
        }
        broken
    }

    fn small_tests(&self, rng: &mut Rng) -> Vec<TestGroup> {
        test_groups::small(self, rng)
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        let count = cuts::of(&super::puzzle(case)).len();
        let cut = |i: usize| -> Cut { Box::new(move || cuts::of(&super::puzzle(case))[i]()) };
        (0..count).map(cut).collect()
    }

    fn compare(&self, case: &Case, expected: &Answer, actual: Option<&Answer>) -> String {
        compare::differences(&crate::families::puzzle(case), expected, actual)
    }
}
