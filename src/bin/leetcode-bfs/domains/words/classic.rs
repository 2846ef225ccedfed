//! The rule of 2014, under which the end word need not be listed.

use super::ladders::Ladders;
use super::puzzle::parts;
use crate::output::text::{counted, quoted};
use crate::value::{Case, Value};

/// Rewrites a case so that today's rule gives the classic rule's answer.
pub fn adapt(case: &mut Case) {
    if !case[2].strings().contains(&case[1].as_str()) {
        let mut words = case.remove(2).into_items();
        words.push(case[1].clone());
        case.push(Value::list(words));
    }
}

/// A remark on a case that has a ladder under the classic rule alone.
pub fn remark(case: &Case) -> Option<String> {
    let (begin, end, mut words) = parts(case);
    if words.contains(&end) {
        return None;
    }
    words.push(end);
    let length = Ladders::new(begin, end, words).length();
    if length == 0 {
        return None;
    }
    Some(format!(
        "the end word {} is not listed, so there is no ladder today. The 2014 rule finds one of \
        {}: add --classic",
        quoted(end),
        counted(length, "word")
    ))
}
