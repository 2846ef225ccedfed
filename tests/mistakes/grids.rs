//! Mistakes on grids.

use super::Expect::*;
use super::{Mistake, PANIC, WRONG};

const DIAGONALS: (&str, &str) = ("(r, c + 1)]", "(r, c + 1), (r + 1, c + 1)]");

#[rustfmt::skip]
pub const SURROUNDED_REGIONS: &[Mistake] = &[
    ("misses the top", "border_bfs", &[("[(0, c), (rows - 1, c)]", "[(rows - 1, c)]")], Wrong(6)),
    ("misses the left", "border_bfs", &[("[(r, 0), (r, cols - 1)]", "[(r, cols - 1)]")], Wrong(6)),
    ("misses the right", "border_bfs", &[("[(r, 0), (r, cols - 1)]", "[(r, 0)]")], Wrong(6)),
    ("guards by the wrong cell", "border_bfs_mask", &[("on_border && board[r][c]", "on_border && board[r][0]")], Wrong(2)),
    ("looks along straight lines", "search_each_cell", &[("!reaches_border(board, (r, c))",
        "board[r][..c].contains(&'X') && board[r][c..].contains(&'X') && (0..r).any(|i| board[i][c] == 'X') && (r..rows).any(|i| board[i][c] == 'X')")], Wrong(16)),
    ("takes rows for columns", "border_bfs", &[("nc < cols", "nc < rows")], Panic(2)),
    ("the border is where columns would end", "border_bfs_mask", &[("c == cols - 1", "c == rows - 1")], Wrong(12)),
    ("joins diagonals", "border_bfs", &[DIAGONALS], Wrong(9)),
    ("leaves the mark", "border_bfs", &[("{ 'O' }", "{ SAFE }")], Wrong(1)),
    ("never goes up", "recursive_dfs", &[("mark_safe(board, r.wrapping_sub(1), c);", "")], Wrong(9)),
    ("stops after 40 levels", "border_bfs_levels", &[("while !queue.is_empty()", "for _ in 0..40")], Wrong(900)),
    ("keeps columns in seven bits", "border_bfs", &[("while let Some((r, c)) = queue.pop_front() {", "while let Some((r, c)) = queue.pop_front() { let c = c % 128;")], Wrong(400)),
    ("has a queue of 3,000", "border_bfs", &[("nc < cols &&", "nc < cols && queue.len() < 3000 &&")], FoundBy("H-tree", WRONG)),
    ("has a ring of 4,096", "border_bfs", &[("queue.push_back((nr, nc));", "assert!(queue.len() < 4096); queue.push_back((nr, nc));")], FoundBy("bushy H-tree", PANIC)),
    ("takes 700 border cells", "border_bfs", &[("if board[r][c] == 'O' {", "if board[r][c] == 'O' && queue.len() < 700 {")], FoundBy("fringe", WRONG)),
    ("drops a row", "border_bfs", &[("for row in board {", "board.truncate(6); for row in board {")], Wrong(7)),
];

#[rustfmt::skip]
pub const NUMBER_OF_ISLANDS: &[Mistake] = &[
    ("floods right and down only", "bfs", &[("(r.wrapping_sub(1), c), ", ""), ("(r, c.wrapping_sub(1)), ", "")], Wrong(4)),
    ("joins diagonals", "bfs", &[DIAGONALS], Wrong(4)),
    ("a merge relabels only one cell", "union_find", &[("let (a, b) = (self.root(a), self.root(b));", "let (a, b) = (self.parent[a], self.parent[b]);")], Wrong(16)),
    ("finds a root in two steps", "union_find", &[("while self.parent[", "if self.parent[")], Wrong(2000)),
    ("counts in a byte on small grids", "bfs", &[("islands }", "if grid.len().max(grid[0].len()) < 64 { islands % 256 } else { islands } }")], Wrong(2500)),
    ("counts loops as merges", "union_find", &[("return false;", "return true;")], Wrong(4)),
    ("steps off the edge", "bfs", &[("nr < rows && ", "")], Panic(1)),
    ("counts in a byte", "bfs", &[("let mut islands = 0;", "let mut islands = 0_u8;"), ("islands }", "islands as i32 }")], Wrong(1500)),
    ("counts in 15 bits", "bfs", &[("islands }", "islands as i16 as i32 }")], Wrong(70_000)),
    ("has a queue of 8,000", "bfs", &[("nc < cols &&", "nc < cols && queue.len() < 8000 &&")], FoundBy("H-tree", WRONG)),
    ("has a stack of 16,384", "bfs", &[("pop_front", "pop_back"), ("nc < cols &&", "nc < cols && queue.len() < 16_384 &&")], Wrong(70_000)),
    ("keeps an island's size in 16 bits", "bfs", &[("islands += 1; sink(&mut grid, r, c);", "islands += i32::from(sink(&mut grid, r, c) != 0);"),
        ("usize) {", "usize) -> u16 { let mut size = 0_u16;"), ("pop_front() {", "pop_front() { size += 1;"), ("nc)); } } }", "nc)); } } } size")], FoundBy("powers of two", WRONG)),
    ("has 40,000 labels", "bit_runs", &[("if (runs & (runs - 1)) != 0 {", "if false {"), ("= self.parent.len() as u32;", "= self.parent.len().min(40_000) as u32;")], FoundBy("checkerboard on a base", WRONG)),
    ("caps the depth", "recursive_dfs", &[("if r >= grid.len() ||", "if r > 255 || r >= grid.len() ||")], Wrong(260)),
];

#[rustfmt::skip]
pub const SHORTEST_PATH_IN_BINARY_MATRIX: &[Mistake] = &[
    ("never goes up and left", "bfs", &[("if nr < rows", "if (nr >= r || nc >= c) && nr < rows")], Wrong(64)),
    ("never goes up and right", "bfs", &[("if nr < rows", "if (nr >= r || nc <= c) && nr < rows")], Wrong(49)),
    ("never goes left", "bfs", &[("if nr < rows", "if (nr != r || nc >= c) && nr < rows")], Wrong(64)),
    ("one cell is always 1", "bfs", &[("if grid[0][0] == 1", "if rows > 1 && grid[0][0] == 1")], Wrong(1)),
    ("has a queue of 150", "bfs", &[("queue.push_back", "assert!(queue.len() < 150); queue.push_back")], Panic(10_000)),
    ("goes depth first", "bfs", &[("pop_front", "pop_back")], Wrong(25)),
    ("sweeps twice for each row", "bfs", &[("let mut queue", SWEEPS)], FoundBy("winding routes", WRONG)),
    ("has a queue of 512", "bfs", &[("if nr < rows", "if queue.len() < 512 && nr < rows")], FoundBy("wide levels", WRONG)),
    ("stops after 4,096 cells", "bfs", &[("if nr < rows", "if length < 4096 && nr < rows")], Wrong(10_000)),
    ("counts in a byte on small grids", "bfs", &[("return length;", "return if rows <= 32 { length % 256 } else { length };")], Wrong(1024)),
    ("marks on leaving", "bfs", &[("grid[nr][nc] = 1;", ""), ("pop_front() {", "pop_front() { grid[r][c] = 1;")], Limit),
];

#[rustfmt::skip]
pub const ROTTING_ORANGES: &[Mistake] = &[
    ("starts from one rotten orange", "multi_source_bfs", &[("2 =>", "2 if queue.is_empty() =>")], Wrong(4)),
    ("takes one source at a time", "multi_source_bfs", &[("let mut minutes = 0;", "let mut minutes = 0; let mut sources = std::mem::take(&mut queue); let mut longest = 0;"),
        ("return -1;", "let Some(source) = sources.pop_front() else { return -1 }; queue.push_back(source); longest = longest.max(minutes - 1); minutes = 0;"), ("} minutes }", "} minutes.max(longest) }")], Wrong(4)),
    ("counts a minute too many", "multi_source_bfs", &[("while fresh > 0", "while fresh > 0 || !queue.is_empty()")], Wrong(1)),
    ("no orange is -1", "multi_source_bfs", &[("let mut minutes", "if queue.is_empty() { return -1; } let mut minutes")], Wrong(1)),
    ("a fresh pair counts as reachable", "multi_source_bfs", &[("return -1;", "return if fresh == 1 { -1 } else { minutes - 1 };")], Wrong(4)),
    ("sweeps until the latest minute holds", "multi_source_bfs", &[("let mut queue", SWEEPS_TO_A_STANDSTILL)], Wrong(100)),
    ("stops after an hour", "multi_source_bfs", &[("if queue.is_empty()", "if minutes == 60 || queue.is_empty()")], Wrong(100)),
];

#[rustfmt::skip]
pub const ZERO_ONE_MATRIX: &[Mistake] = &[
    ("no distance is over the longer side", "two_passes", &[("(rows + cols)", "rows.max(cols)")], Wrong(16)),
    ("makes one pass", "two_passes", &[("(0..rows).rev()", "(0..rows).take(0)")], Wrong(2)),
    ("9,000 is infinity", "two_passes", &[("(rows + cols)", "9000")], Wrong(10_000)),
    ("short sides have short distances", "two_passes", &[("(rows + cols)", "(if rows.max(cols) < 256 { 254 } else { 20_000 })")], Wrong(10_000)),
    ("goes depth first", "multi_source_bfs", &[("pop_front", "pop_back")], Wrong(4)),
    ("searches from each 1", "multi_source_bfs", &[("let mut queue = VecDeque::new();", "let nearest = |start: (usize, usize)| { let mut seen = mat.clone(); let mut queue = VecDeque::from([(start, 0)]);
        while let Some(((r, c), steps)) = queue.pop_front() { if r >= rows || c >= cols || seen[r][c] == 2 { continue; } if seen[r][c] == 0 { return steps; } seen[r][c] = 2;
        queue.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)].map(|next| (next, steps + 1))); } 0 };
        return (0..rows).map(|r| (0..cols).map(|c| nearest((r, c))).collect()).collect(); let mut queue = VecDeque::new();")], Limit),
];

#[rustfmt::skip]
pub const OBSTACLES_ELIMINATION: &[Mistake] = &[
    ("marks a cell without its budget", "bfs", &[("most_left[nr][nc] = left;", "most_left[nr][nc] = k;")], Wrong(13)),
    ("never goes up", "bfs", &[("(r.wrapping_sub(1), c), ", "")], Wrong(31)),
    ("never goes left", "bfs", &[("(r, c.wrapping_sub(1)), ", "")], Wrong(31)),
    ("removes only on the way forwards", "bfs", &[("if nr < rows && nc < cols", "if nr < rows && nc < cols && (grid[nr][nc] == 0 || nr + nc > r + c)")], Wrong(41)),
    ("never goes back through two obstacles", "bfs", &[("if nr < rows && nc < cols", "if nr < rows && nc < cols && (grid[r][c] + grid[nr][nc] < 2 || nr + nc > r + c)")], FoundBy("random burrows", WRONG)),
    ("comes to a cell at most eight times", "bfs", &[("let direct", "let mut visits = vec![vec![0; cols]; rows]; let direct"), ("most_left[nr][nc] = left;", "visits[nr][nc] += 1; most_left[nr][nc] = if visits[nr][nc] < 8 { left } else { k };")], FoundBy("late arrivals", WRONG)),
    ("keeps the budget in a byte", "bfs", &[("let direct", "let k = k as u8 as i32; let direct")], Wrong(600)),
    ("caps the budget at 64", "bfs", &[("let direct", "let k = k.min(64); let direct")], Wrong(1601)),
    ("counts steps in nine bits", "bfs", &[("return steps;", "return steps % 512;")], Wrong(1601)),
    ("marks nothing", "bfs", &[("most_left[nr][nc] = left;", "")], Limit),
];

/// Each round goes over all cells, forwards and then backwards.
const SWEEPS: &str = "
    let mut lengths = vec![vec![99_999; rows]; rows];
    lengths[0][0] = 1;
    for cell in (0..2 * rows).flat_map(|_| (0..rows * rows).chain((0..rows * rows).rev())) {
        let (r, c) = (cell / rows, cell % rows);
        let around = |at: usize| at.saturating_sub(1)..rows.min(at + 2);
        let least = *around(r).flat_map(|r| &lengths[r][around(c)]).min().unwrap();
        if grid[r][c] == 0 { lengths[r][c] = lengths[r][c].min(least + 1); }
    }
    return Some(lengths[rows - 1][rows - 1]).filter(|&length| length < 99_999).unwrap_or(-1);
    let mut queue";

/// A round may leave the latest minute as it is, while earlier ones still fall.
const SWEEPS_TO_A_STANDSTILL: &str = "
    let cells = grid.concat();
    let mut times: Vec<i32> = cells.iter().map(|&cell| [0, 999, 0][cell as usize]).collect();
    let mut before = (0, 0);
    loop {
        for at in (0..cells.len()).chain((0..cells.len()).rev()) {
            let beside = [(true, at + cols), (true, at.wrapping_sub(cols)), (at % cols > 0, at.wrapping_sub(1)), (at % cols + 1 < cols, at + 1)];
            for (is_inside, other) in beside {
                if is_inside && cells.get(other) > Some(&0) { times[at] = times[at].min(times[other] + 1); }
            }
        }
        let now = (times.iter().filter(|&&time| time == 999).count(), times.iter().map(|time| time % 999).max().unwrap());
        if now == before { return if now.0 > 0 { -1 } else { now.1 }; }
        before = now;
    }
    let mut queue";
