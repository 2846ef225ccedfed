//! One conversion for each Rust type in LeetCode's signatures, and the call of such a function.
//!
//! The functions are inline so that the driver compiles only those that its problem uses.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Case, Value};

pub trait FromValue {
    fn from_value(value: Value) -> Self;
}

pub trait IntoValue {
    fn into_value(self) -> Value;
}

impl FromValue for i32 {
    #[inline]
    fn from_value(value: Value) -> Self {
        value.as_number().expect("a case has the types of its signature")
    }
}

impl IntoValue for i32 {
    #[inline]
    fn into_value(self) -> Value {
        Value::Number(self)
    }
}

impl IntoValue for bool {
    #[inline]
    fn into_value(self) -> Value {
        Value::Bool(self)
    }
}

impl FromValue for String {
    #[inline]
    fn from_value(value: Value) -> Self {
        let Value::Text(text) = value else { panic!("a case has the types of its signature") };
        text.into()
    }
}

impl IntoValue for String {
    #[inline]
    fn into_value(self) -> Value {
        Value::Text(self.into())
    }
}

impl FromValue for Vec<char> {
    #[inline]
    fn from_value(value: Value) -> Self {
        // The cells of a case are ASCII.
        value.as_str().bytes().map(char::from).collect()
    }
}

impl IntoValue for Vec<char> {
    #[inline]
    fn into_value(self) -> Value {
        Value::chars(String::from_iter(self))
    }
}

impl<Item: FromValue> FromValue for Vec<Item> {
    fn from_value(value: Value) -> Self {
        value.into_items().into_iter().map(Item::from_value).collect()
    }
}

impl<Item: IntoValue> IntoValue for Vec<Item> {
    fn into_value(self) -> Value {
        self.into_iter().map(Item::into_value).collect()
    }
}

pub type Link<Node> = Option<Rc<RefCell<Node>>>;

/// Builds a tree from its values in level order. The library and each attempt have a `TreeNode`
/// of their own, so `node` makes one from a value and two children.
pub fn tree<Node>(values: Value, node: fn(i32, Link<Node>, Link<Node>) -> Node) -> Link<Node> {
    let mut values = values.into_items();
    let nodes = values.iter().filter_map(Value::as_number).count();
    values.resize(2 * nodes + 1, Value::Null);
    // From the last value to the first, the two oldest subtrees belong to the next node.
    let mut subtrees = VecDeque::new();
    for value in values.iter().rev() {
        let subtree = value.as_number().map(|number| {
            let right = subtrees.pop_front().flatten();
            let left = subtrees.pop_front().flatten();
            Rc::new(RefCell::new(node(number, left, right)))
        });
        subtrees.push_back(subtree);
    }
    subtrees.pop_front().flatten()
}

/// A solution's function, of any signature.
pub trait Function: Copy {
    /// `lap` is called just before the function and just after it, so that a time can leave out
    /// the conversions.
    fn call(self, case: Case, lap: &mut dyn FnMut()) -> Value;
}

impl<A: FromValue, Answer: IntoValue> Function for fn(A) -> Answer {
    fn call(self, mut case: Case, lap: &mut dyn FnMut()) -> Value {
        let a = next(&mut case);
        between_laps(lap, || self(a)).into_value()
    }
}

impl<A: FromValue, B: FromValue, Answer: IntoValue> Function for fn(A, B) -> Answer {
    fn call(self, mut case: Case, lap: &mut dyn FnMut()) -> Value {
        let (a, b) = (next(&mut case), next(&mut case));
        between_laps(lap, || self(a, b)).into_value()
    }
}

impl<A: FromValue, B: FromValue, C: FromValue, Answer: IntoValue> Function
    for fn(A, B, C) -> Answer
{
    fn call(self, mut case: Case, lap: &mut dyn FnMut()) -> Value {
        let (a, b, c) = (next(&mut case), next(&mut case), next(&mut case));
        between_laps(lap, || self(a, b, c)).into_value()
    }
}

/// The answer of a function that works in place is its argument.
impl Function for fn(&mut Vec<Vec<char>>) {
    #[inline]
    fn call(self, mut case: Case, lap: &mut dyn FnMut()) -> Value {
        let mut board = next(&mut case);
        between_laps(lap, || self(&mut board));
        board.into_value()
    }
}

fn next<Argument: FromValue>(case: &mut Case) -> Argument {
    Argument::from_value(case.remove(0))
}

fn between_laps<Answer>(lap: &mut dyn FnMut(), solve: impl FnOnce() -> Answer) -> Answer {
    lap();
    let answer = solve();
    lap();
    answer
}
