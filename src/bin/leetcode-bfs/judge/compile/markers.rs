//! The comments that editor plugins put around the part of a file that they submit.

use std::ops::Range;

/// What the line before that part holds, and what the line after it holds.
const MARKERS: [(&str, &str); 5] = [
    // vscode-leetcode, and leetgo
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    // JetBrains
    ("leetcode submit region begin", "leetcode submit region end"),
    // leetcode.nvim
    ("@leet start", "@leet end"),
    // leetup
    ("@leetup=code", "@leetup=code"),
];

/// The numbers of the lines between a pair of markers, counted from 1.
pub fn lines_between(text: &str) -> Option<Range<usize>> {
    MARKERS.iter().find_map(|(opening, closing)| {
        let mut lines = (1..).zip(text.lines());
        let (before, _) = lines.find(|(_, line)| line.contains(opening))?;
        let (after, _) = lines.find(|(_, line)| line.contains(closing))?;
        Some(before + 1..after)
    })
}
