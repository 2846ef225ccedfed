//! A stand-in for each kind of signature, with a small check that refuses by a path.

use crate::input::{Form, Parameter, Refusal, Syntax};
use crate::output::text::character;
use crate::value::{Case, Value};

pub struct Problem {
    parameters: &'static [(&'static str, &'static [&'static str], Form)],
    cells: &'static str,
    pub check: fn(&Case) -> Result<(), Refusal>,
}

impl Problem {
    pub fn syntax(&self) -> Syntax {
        let parameter = |&(name, other_names, form)| Parameter { name, other_names, form };
        let parameters = self.parameters.iter().map(parameter).collect();
        Syntax { parameters, cells: self.cells, sample: "a sample".to_owned() }
    }
}

pub const DIGITS: &Problem = &Problem {
    parameters: &[("grid", &["board", "matrix"], Form::CharGrid)],
    cells: "01",
    check: |case| check_cells(case, "01"),
};
pub const LETTERS: &Problem =
    &Problem { cells: "XO", check: |case| check_cells(case, "XO"), ..*DIGITS };
pub const ORANGES: &Problem = &Problem {
    parameters: &[("grid", &["mat"], Form::DigitGrid)],
    cells: "012",
    check: |case| check_cells(case, "012"),
};
pub const BUDGET: &Problem =
    &Problem { parameters: &[("grid", &[], Form::DigitGrid), ("k", &[], Form::Number)], ..*DIGITS };
pub const WORDS: &Problem = &Problem {
    parameters: &[
        ("begin_word", &["begin", "start"], Form::Word),
        ("end_word", &["end"], Form::Word),
        ("word_list", &["dict", "words"], Form::Words),
    ],
    cells: "",
    check: check_words,
};
pub const TREE: &Problem =
    &Problem { parameters: &[("root", &[], Form::Tree)], cells: "", check: check_tree };
pub const COURSES: &Problem = &Problem {
    parameters: &[("num_courses", &[], Form::Number), ("prerequisites", &[], Form::NumberLists)],
    cells: "",
    check: check_pairs,
};
pub const LOCK: &Problem = &Problem {
    parameters: &[("deadends", &[], Form::Codes), ("target", &[], Form::Code)],
    cells: "",
    check: check_codes,
};

fn refuse(path: &[usize], cause: impl Into<String>) -> Result<(), Refusal> {
    Err(Refusal { path: path.to_vec(), cause: cause.into() })
}

fn check_cells(case: &Case, cells: &str) -> Result<(), Refusal> {
    for (row, values) in case[0].items().iter().enumerate() {
        for (column, value) in values.items().iter().enumerate() {
            let text = value.as_number().map_or(value.as_str().to_owned(), |n| n.to_string());
            if let Some(cell) = text.chars().find(|&cell| !cells.contains(cell)) {
                let cause = format!("row {row}, column {column} is {}", character(cell));
                return refuse(&[0, row, column], cause);
            }
        }
    }
    Ok(())
}

fn check_words(case: &Case) -> Result<(), Refusal> {
    let list = case[2].items();
    let listed = list.iter().enumerate().map(|(index, word)| (vec![2, index], word));
    for (path, word) in [(vec![0], &case[0]), (vec![1], &case[1])].into_iter().chain(listed) {
        for (index, letter) in word.as_str().chars().enumerate() {
            if !letter.is_ascii_lowercase() {
                return refuse(&[&path[..], &[index]].concat(), format!("`{letter}` is no letter"));
            }
        }
    }
    if case[0].as_str().len() != case[1].as_str().len() {
        return refuse(&[1], "the ends differ");
    }
    Ok(())
}

fn check_tree(case: &Case) -> Result<(), Refusal> {
    let mut places = 1;
    for (index, node) in case[0].items().iter().enumerate() {
        if index == places {
            return refuse(&[0, index], "it has no parent");
        }
        if *node != Value::Null {
            places += 2;
        }
    }
    Ok(())
}

fn check_pairs(case: &Case) -> Result<(), Refusal> {
    for (index, pair) in case[1].items().iter().enumerate() {
        if pair.items().len() != 2 {
            return refuse(&[1, index], "it is no pair");
        }
        if let Some(side) = pair.items().iter().position(|course| *course >= case[0]) {
            return refuse(&[1, index, side], "it is no course");
        }
    }
    Ok(())
}

fn check_codes(case: &Case) -> Result<(), Refusal> {
    match case[0].items().iter().position(|code| code.as_str().len() != 4) {
        Some(index) => refuse(&[0, index], "it is no code"),
        None if case[1].as_str().len() != 4 => refuse(&[1], "it is no code"),
        None => Ok(()),
    }
}
