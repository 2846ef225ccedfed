//! 130\. Surrounded Regions: every `O` with no path of `O`s to the border becomes `X`.
//!
//! The board must be rectangular and hold only `X` and `O`: the signature cannot report an error.
//! Past LeetCode's limits, every approach that is not too slow takes a board of any size, with no
//! rows, or with empty rows. [`recursive_dfs`] needs a stack to match.
//!
//! ```
//! use leetcode_bfs::surrounded_regions::Solution;
//!
//! let mut board = vec![vec!['X'; 3], vec!['X', 'O', 'X'], vec!['X'; 3]];
//! Solution::solve(&mut board);
//! assert_eq!(board, [['X'; 3]; 3]);
//! ```

use crate::approach::{approach, Approach};

pub mod bit_flood;
pub mod border_bfs;
pub mod border_bfs_levels;
pub mod border_bfs_mask;
pub mod recursive_dfs;
pub mod search_each_cell;
pub mod search_each_region;
pub mod union_find;

pub use border_bfs::Solution;

type Signature = fn(&mut Vec<Vec<char>>);

/// Every approach, from the first idea to the fastest.
pub const APPROACHES: &[Approach<Signature>] = &[
    approach!(search_each_cell::solve, TooSlow),
    approach!(search_each_region::solve, TooSlow),
    approach!(recursive_dfs::solve, DeepStack),
    approach!(border_bfs_mask::solve, Accepted),
    approach!(border_bfs::solve, Interview),
    approach!(border_bfs_levels::solve, Accepted),
    approach!(union_find::solve, Accepted),
    approach!(bit_flood::solve, Fastest),
];
