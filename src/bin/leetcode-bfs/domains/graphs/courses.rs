//! A directed graph, as a number of courses and a list of pairs.

use crate::rng::Rng;
use crate::value::{Case, Value};

#[derive(Clone)]
pub struct Courses {
    pub count: usize,
    /// In `[a, b]`, b comes before a.
    pub pairs: Vec<[usize; 2]>,
}

impl Courses {
    pub fn of(case: &Case) -> Self {
        let number = |value: &Value| value.as_number().unwrap_or(0) as usize;
        let pair = |pair: &Value| [number(&pair.items()[0]), number(&pair.items()[1])];
        Self { count: number(&case[0]), pairs: case[1].items().iter().map(pair).collect() }
    }

    /// For each course, the courses that wait for it.
    pub fn adjacency_list(&self) -> Vec<Vec<usize>> {
        let mut later = vec![Vec::new(); self.count];
        for &[course, earlier] in &self.pairs {
            later[earlier].push(course);
        }
        later
    }

    /// The same graph with other numbers, and with its pairs in another order.
    pub fn shuffled(mut self, rng: &mut Rng) -> Self {
        let mut numbers: Vec<_> = (0..self.count).collect();
        rng.shuffle(&mut numbers);
        rng.shuffle(&mut self.pairs);
        self.pairs = self.pairs.iter().map(|pair| pair.map(|course| numbers[course])).collect();
        self
    }

    /// The same graph with every pair reversed.
    pub fn reversed(mut self) -> Self {
        for pair in &mut self.pairs {
            pair.reverse();
        }
        self
    }

    pub fn with(mut self, pair: [usize; 2]) -> Self {
        self.pairs.push(pair);
        self
    }
}

impl From<Courses> for Case {
    fn from(Courses { count, pairs }: Courses) -> Self {
        let number = |number: usize| Value::Number(number as i32);
        let pair = |pair: [usize; 2]| pair.into_iter().map(number).collect::<Value>();
        vec![number(count), pairs.into_iter().map(pair).collect()]
    }
}
