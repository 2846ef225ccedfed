//! Find a cycle by recursion, in three colours.
//!
//! A course is white until the search meets it, grey while it is on the current path, and black
//! once everything after it has been searched. Only a step to a grey course closes a cycle. A step
//! to a black course is just a second way to get there.
//!
//! ```text
//! 0 → 1    3 is black when 2    0 → 1    0 is grey when 2
//! ↓   ↓    steps to it:         ↑ ↙      steps to it:
//! 2 → 3    no cycle             2        a cycle
//! ```
//!
//! Time O(n + p) on n courses and p pairs, space O(n + p), with up to n calls on the stack.

pub struct Solution;

#[derive(Clone, Copy)]
enum Colour {
    White,
    Grey,
    Black,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        for pair in &prerequisites {
            let (course, before) = (pair[0] as usize, pair[1] as usize);
            unlocks[before].push(course);
        }
        // All the searches share the colours, so each course is searched once.
        let mut colours = vec![Colour::White; n];
        !(0..n).any(|course| finds_cycle(course, &unlocks, &mut colours))
    }
}

fn finds_cycle(course: usize, unlocks: &[Vec<usize>], colours: &mut [Colour]) -> bool {
    match colours[course] {
        Colour::Grey => true,
        Colour::Black => false,
        Colour::White => {
            colours[course] = Colour::Grey;
            for &next in &unlocks[course] {
                if finds_cycle(next, unlocks, colours) {
                    return true;
                }
            }
            colours[course] = Colour::Black;
            false
        }
    }
}
