//! Take each course once it waits for nothing.
//!
//! This is Kahn's algorithm. Each course counts the prerequisites that it still waits for, and
//! joins the queue when that count reaches 0. Courses leave the queue in topological order. The
//! courses of a cycle wait for each other, so they never join it.
//!
//! ```text
//! 0 → 1      course     0 1 2 3   queue
//! ↓   ↓      waits for  0 1 1 2   0
//! 2 → 3      take 0     . 0 0 2   1 2
//!            take 1     . . 0 1   2
//!            take 2     . . . 0   3
//! ```
//!
//! Time O(n + p) on n courses and p pairs, space O(n + p).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        // These are the graph's adjacency lists and its in-degrees.
        let mut unlocks = vec![Vec::new(); n];
        let mut waits_for = vec![0; n];
        for pair in &prerequisites {
            let (course, before) = (pair[0] as usize, pair[1] as usize);
            unlocks[before].push(course);
            waits_for[course] += 1;
        }

        let mut queue: VecDeque<usize> = (0..n).filter(|&course| waits_for[course] == 0).collect();
        let mut taken = 0;
        while let Some(course) = queue.pop_front() {
            taken += 1;
            for &next in &unlocks[course] {
                waits_for[next] -= 1;
                // A count reaches 0 only once, so no visited set is needed.
                if waits_for[next] == 0 {
                    queue.push_back(next);
                }
            }
        }
        taken == n
    }
}
