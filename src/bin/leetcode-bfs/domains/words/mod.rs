//! Two ends and a list of words.

pub mod classic;
mod cuts;
pub mod extremes;
mod ladders;
mod listing;
pub mod lists;
mod neighbours;
mod puzzle;
pub mod shapes;
mod spelling;
mod test_groups;
mod trace;
pub mod traps;
mod word_maze;

use std::collections::HashSet;

use super::compare;
use super::cuts::Cut;
use super::domain::{refuse, AddGroup, Domain, Quantity};
use crate::input::{Form, Refusal};
use crate::output::text::{character, counted, quoted};
use crate::rng::Rng;
use crate::value::{Case, Value};
pub use ladders::{Ladders, LADDERS};
use puzzle::parts;
pub use puzzle::Puzzle;
pub use spelling::ALPHABET;

pub struct Words {
    pub max_words: usize,
    pub max_letters: usize,
}

impl Domain for Words {
    fn arguments(&self) -> Vec<(Form, &'static [&'static str])> {
        vec![
            (Form::Word, &["begin", "start", "startword", "source", "from"]),
            (Form::Word, &["end", "target", "targetword", "to", "e"]),
            (Form::Words, &["dict", "worddict", "dictionary", "words", "list", "wordset"]),
        ]
    }

    fn check(&self, case: &Case) -> Result<(), Refusal> {
        let (begin, end, words) = parts(case);
        check_spelling(begin, &[0])?;
        check_spelling(end, &[1])?;
        for (index, word) in words.into_iter().enumerate() {
            check_spelling(word, &[2, index])?;
        }
        if begin.len() != end.len() {
            let [begin, end] = [begin, end]
                .map(|word| format!("{} has {}", quoted(word), counted(word.len(), "letter")));
            return refuse(&[1], format!("the ends must be equally long, but {begin} and {end}"));
        }
        Ok(())
    }

    fn quantities(&self, case: &Case) -> Vec<Quantity> {
        vec![
            Quantity::new("the number of words", case[2].len(), 1..=self.max_words),
            Quantity::new("the length of a word", case[0].as_str().len(), 1..=self.max_letters),
        ]
    }

    fn oddities(&self, case: &Case) -> Vec<String> {
        let (begin, end, words) = parts(case);
        let mut oddities = Vec::new();
        if begin == end {
            oddities.push("the two ends are the same word, which LeetCode rules out".to_owned());
        }
        let mut misfits = words.iter().filter(|word| word.len() != begin.len());
        if let Some(first) = misfits.next() {
            oddities.push(format!(
                "skipped {} of another length than the ends, such as {}",
                counted(1 + misfits.count(), "word"),
                quoted(first)
            ));
        }
        let mut seen = HashSet::new();
        if let Some(repeat) = words.iter().find(|&&word| !seen.insert(word)) {
            oddities.push(format!(
                "{} is listed more than once, which LeetCode rules out; it counts once",
                quoted(repeat)
            ));
        }
        oddities
    }

    fn size(&self, case: &Case) -> usize {
        case[2].len()
    }

    fn unit(&self) -> &'static str {
        "words"
    }

    fn is_tiny(&self, case: &Case) -> bool {
        self.size(case) <= 9
    }

    fn describe(&self, case: &Case) -> String {
        let letters = counted(case[0].as_str().len(), "letter");
        format!("{} of {letters}", counted(self.size(case), "word"))
    }

    fn test_groups(&self, rng: &mut Rng, add: AddGroup) {
        test_groups::of(self.max_words, self.max_letters, rng, add);
    }

    fn changed(&self, case: &Case, _: &[usize], rng: &mut Rng) -> Case {
        Puzzle::of(case).changed(rng).into()
    }

    fn disguised(&self, case: &Case, rng: &mut Rng) -> Case {
        Puzzle::of(case).disguised(rng).into()
    }

    fn cuts<'c>(&'c self, case: &'c Case) -> Vec<Cut<'c>> {
        cuts::of(case)
    }

    fn compare(&self, names: &[&str], case: &Case, right: &Value, given: Option<&Value>) -> String {
        let answers = match given {
            Some(ladders) if ladders.is_list() => {
                listing::differences(&right.items(), &ladders.items())
            }
            _ => compare::answers(right, given),
        };
        compare::arguments(names, case) + "\n" + &answers
    }
}

fn check_spelling(word: &str, path: &[usize]) -> Result<(), Refusal> {
    let Some((index, odd)) = word.char_indices().find(|(_, c)| !c.is_ascii_lowercase()) else {
        return Ok(());
    };
    let cause = format!("the word {} has {}", quoted(word), character(odd));
    refuse(&[path, &[index]].concat(), cause + ", which is not a letter from a to z")
}
