//! Kahn's algorithm, with all edges in one array.
//!
//! The interview answer spends most of its time allocating, growing and freeing one `Vec` for each
//! course. Here every adjacency list is a linked list inside one shared array. A course knows its
//! newest edge, and each edge knows the one that was added to the same course before it.
//!
//! ```text
//! edge     0      1      2          course   0  1  2
//! pair     [1,0]  [2,1]  [2,0]      newest   2  1  -
//! older    -      -      0
//! ```
//!
//! So course 0 has edge 2, and then edge 0. The whole search makes three allocations.
//!
//! Time O(n + p) on n courses and p pairs, space O(n + p).

pub struct Solution;

/// This index is past every edge, so it ends a list.
const NO_EDGE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Course {
    newest_edge: u32,
    waits_for: u32,
}

struct Edge {
    unlocks: u32,
    older_edge: u32,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        let mut courses = vec![Course { newest_edge: NO_EDGE, waits_for: 0 }; n];
        let mut edges = Vec::with_capacity(prerequisites.len());
        // This comes first. Once the pairs are freed, the allocator may stop to merge them all.
        let mut order = vec![0; n + 1];
        // Each pair is freed as soon as it is read, while it is still in the cache.
        for pair in prerequisites {
            let (course, before) = (pair[0] as usize, pair[1] as usize);
            let older_edge = courses[before].newest_edge;
            courses[before].newest_edge = edges.len() as u32;
            edges.push(Edge { unlocks: course as u32, older_edge });
            courses[course].waits_for += 1;
        }

        // The queue is `order[taken..queued]`. The processor cannot predict which courses are
        // ready, so every candidate is written at the back, and only a ready one is counted.
        let mut queued = 0;
        for (number, course) in courses.iter().enumerate() {
            order[queued] = number as u32;
            queued += usize::from(course.waits_for == 0);
        }
        let mut taken = 0;
        while taken < queued {
            let mut index = courses[order[taken] as usize].newest_edge;
            taken += 1;
            while let Some(edge) = edges.get(index as usize) {
                let next = &mut courses[edge.unlocks as usize];
                next.waits_for -= 1;
                order[queued] = edge.unlocks;
                queued += usize::from(next.waits_for == 0);
                index = edge.older_edge;
            }
        }
        taken == n
    }
}
