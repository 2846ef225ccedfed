//! Solutions to twelve of LeetCode's breadth-first search problems.
//!
//! Each problem is a module. Its `Solution` is the answer to learn for an interview, with
//! LeetCode's exact signature, and its `APPROACHES` lists every way that it is solved here.
//!
//! ```
//! use leetcode_bfs::number_of_islands::{Solution, APPROACHES};
//!
//! let grid = vec![vec!['1', '0'], vec!['0', '1']];
//! assert_eq!(Solution::num_islands(grid.clone()), 2);
//! for approach in APPROACHES {
//!     assert_eq!((approach.solve)(grid.clone()), 2, "{}", approach.name);
//! }
//! ```

#![forbid(unsafe_code)]

mod approach;
pub mod binary_tree_level_order_traversal;
pub mod binary_tree_right_side_view;
pub mod course_schedule;
pub mod number_of_islands;
pub mod obstacles_elimination;
pub mod open_the_lock;
pub mod rotting_oranges;
pub mod shortest_path_in_binary_matrix;
pub mod surrounded_regions;
mod tree_node;
pub mod word_ladder;
pub mod word_ladder_ii;
pub mod zero_one_matrix;

pub use approach::{Approach, Role};
pub use tree_node::TreeNode;
