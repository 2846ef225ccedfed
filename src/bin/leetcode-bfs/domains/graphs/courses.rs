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
    pub fn shuffled(self, rng: &mut Rng) -> Self {
        let numbers = (0..self.count).collect();
        self.renumbered(numbers, rng)
    }

    /// The same pairs among more courses, up to `most`. Their numbers lie in short runs that are a
    /// round number apart, so a key that is made of two of them often meets its twin.
    pub fn scattered(self, most: usize, rng: &mut Rng) -> Self {
        let gap = *rng.pick(&[10, 32, 64, 100, 128, 256, 512, 1000, 1024, most - 2]);
        let runs = rng.between(2, 3).min(most / gap + 1);
        let run = self.count.div_ceil(runs);
        let numbers: Vec<_> =
            (0..self.count).map(|it| it / run * gap.max(run) + it % run).collect();
        let room = most.saturating_sub(numbers[self.count - 1] + 1);
        let choices = [0, room.min(1), rng.between(0, room), room];
        let first = *rng.pick(&choices);
        self.renumbered(numbers.iter().map(|number| first + number).collect(), rng)
    }

    fn renumbered(mut self, mut numbers: Vec<usize>, rng: &mut Rng) -> Self {
        let count = numbers[self.count - 1] + 1;
        rng.shuffle(&mut numbers);
        rng.shuffle(&mut self.pairs);
        let pairs = self.pairs.iter().map(|pair| pair.map(|course| numbers[course])).collect();
        Self { count, pairs }
    }

    /// The same graph with every pair reversed.
    pub fn reversed(mut self) -> Self {
        for pair in &mut self.pairs {
            pair.reverse();
        }
        self
    }

    /// Each pair then closes a cycle.
    pub fn both_ways(mut self) -> Self {
        self.pairs.extend(self.clone().reversed().pairs);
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
