//! Patterns for grids. A mask says which cells are open to a search.

use super::grid::{EIGHT_WAYS, FOUR_SIDES};
use crate::rng::Rng;

pub type Mask = Vec<Vec<bool>>;

pub fn draw(rows: usize, cols: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Mask {
    (0..rows).map(|r| (0..cols).map(|c| is_open(r, c)).collect()).collect()
}

/// A quarter turn clockwise.
pub fn turn(mask: &Mask) -> Mask {
    draw(mask[0].len(), mask.len(), |r, c| mask[mask.len() - 1 - c][r])
}

/// With rows for columns. The top left and the bottom right stay where they are.
pub fn transposed(mask: &Mask) -> Mask {
    draw(mask[0].len(), mask.len(), |r, c| mask[c][r])
}

pub fn open(side: usize) -> Mask {
    draw(side, side, |_, _| true)
}

pub fn noise(rows: usize, cols: usize, percent_open: usize, rng: &mut Rng) -> Mask {
    draw(rows, cols, |_, _| rng.chance(percent_open))
}

/// Noise that thickens downwards in each band of rows, until the band's last row is all open. Many
/// regions then merge at once, which makes the trees of a union-find deep.
pub fn bands(rows: usize, cols: usize, rng: &mut Rng) -> Mask {
    const SPARSEST: usize = 20;
    let height = rng.between(8, 12);
    draw(rows, cols, |r, _| rng.chance(SPARSEST + (100 - SPARSEST) * (r % height) / (height - 1)))
}

const MOST_FLIPS: usize = 3;

/// A board of one of several kinds, with a few cells flipped.
pub fn random(rows: usize, cols: usize, rng: &mut Rng) -> Mask {
    let percent_open = rng.between(0, 100);
    let mut mask = match rng.below(9) {
        0 if rows.min(cols) > 2 => framed(&maze(rows - 2, cols - 2, FOUR_SIDES, rng)),
        0 | 1 => with_loops(maze(rows, cols, EIGHT_WAYS, rng), rng),
        5 | 6 => with_loops(maze(rows, cols, FOUR_SIDES, rng), rng),
        2 => {
            // Noise inside a wall. It is at least half open, so that its regions are big.
            let percent_open = 50 + percent_open / 2;
            draw(rows, cols, |r, c| ring(rows, cols, r, c) > 0 && rng.chance(percent_open))
        }
        3 => {
            // Streaks, of 2 to 35 cells on average.
            let mean_length = 2 + percent_open / 3;
            let mut open = false;
            draw(rows, cols, |_, _| {
                open ^= rng.below(mean_length) == 0;
                open
            })
        }
        4 => bands(rows, cols, rng),
        _ => noise(rows, cols, percent_open, rng),
    };
    for _ in 0..rng.below(MOST_FLIPS + 1) {
        mask[rng.below(rows)][rng.below(cols)] ^= true;
    }
    mask
}

/// Some walls of a maze open, so that winding routes race each other.
fn with_loops(maze: Mask, rng: &mut Rng) -> Mask {
    let percent = *rng.pick(&[0, 8, 16, 30]);
    draw(maze.len(), maze[0].len(), |r, c| maze[r][c] || rng.chance(percent))
}

/// How far a cell is from the nearest edge.
pub fn ring(rows: usize, cols: usize, r: usize, c: usize) -> usize {
    r.min(c).min(rows - 1 - r).min(cols - 1 - c)
}

pub fn checkerboard(side: usize) -> Mask {
    draw(side, side, |r, c| (r + c) % 2 == 0)
}

/// Open inside a wall.
pub fn lake(side: usize) -> Mask {
    draw(side, side, |r, c| ring(side, side, r, c) > 0)
}

/// A lake with one outlet, beside the bottom right corner.
pub fn lake_with_outlet(side: usize) -> Mask {
    let mut mask = lake(side);
    mask[side - 1][side - 2] = true;
    mask
}

/// One corridor that starts on the border and sweeps from side to side.
pub fn serpentine(side: usize) -> Mask {
    let bend = |r: usize| if r % 4 == 2 { side - 2 } else { 1 };
    draw(side, side, |r, c| {
        (r, c) == (1, 0) || (ring(side, side, r, c) > 0 && (r % 2 == 1 || c == bend(r)))
    })
}

/// One corridor that starts on the border and winds in to the centre.
pub fn spiral(side: usize) -> Mask {
    // Concentric rings, each cut just under its top left corner and bridged to the one outside.
    draw(side, side, |r, c| {
        let depth = ring(side, side, r, c);
        (depth % 2 == 1) != (c == depth && r == depth + 1)
    })
}

/// Corridors without loops for a search that takes these steps, from the top left to the bottom
/// right. A random walk carves them, and backs up when it is stuck.
pub fn maze(rows: usize, cols: usize, steps: &[(isize, isize)], rng: &mut Rng) -> Mask {
    let mut mask = draw(rows, cols, |_, _| false);
    let mut open_beside = vec![vec![0_u8; cols]; rows];
    let step = |(r, c): (usize, usize), way: usize| {
        let (r, c) = (r.wrapping_add_signed(steps[way].0), c.wrapping_add_signed(steps[way].1));
        (r < rows && c < cols).then_some((r, c))
    };
    let percent_steady = *rng.pick(&[0, 70, 95]);
    // Each cell of the walk, with the ways of the two steps that led to it.
    let mut walk = vec![((0, 0), [0, 0])];
    while let Some(&((r, c), [before, last])) = walk.last() {
        if !std::mem::replace(&mut mask[r][c], true) {
            for way in 0..steps.len() {
                let Some((r, c)) = step((r, c), way) else { continue };
                open_beside[r][c] += 1;
            }
        }
        // Repeating the step before the last makes straight lines, stairs and zigzags.
        let first = if rng.chance(percent_steady) { before } else { rng.below(steps.len()) };
        let mut next = None;
        for turn in 0..steps.len() {
            let way = (first + turn) % steps.len();
            let Some((r, c)) = step((r, c), way) else { continue };
            if !mask[r][c] && open_beside[r][c] == 1 {
                next = Some(((r, c), [last, way]));
                break;
            }
        }
        match next {
            Some(next) => walk.push(next),
            None => _ = walk.pop(),
        }
    }
    for r in (0..rows).rev() {
        if std::mem::replace(&mut mask[r][cols - 1], true) || open_beside[r][cols - 1] > 0 {
            break;
        }
    }
    mask
}

/// One corridor that starts at the top left, turns after long straight parts, and has a few gaps.
pub fn burrow(rows: usize, cols: usize, rng: &mut Rng) -> Mask {
    let mut mask = draw(rows, cols, |_, _| false);
    let (mut at, mut gap) = ([0, 0], 0);
    let (first, cells_per_gap) = (rng.below(2), rng.between(4, rows + cols));
    for axis in (first..first + rng.between(3, 9)).map(|part| part % 2) {
        // It goes to and fro along one axis, and only onwards along the other.
        let side = [rows, cols][axis];
        let across = (at[axis] + rng.between(2, 2 + side / 2)).min(side - 1);
        let along =
            if 2 * at[axis] < side { side - 1 - rng.below(side / 3) } else { rng.below(side / 3) };
        let to = if axis == first { along } else { across };
        while at[axis] != to {
            if rng.below(cells_per_gap) == 0 {
                gap = rng.between(1, 3);
            }
            mask[at[0]][at[1]] |= gap == 0;
            gap = gap.max(1) - 1;
            at[axis] = if to > at[axis] { at[axis] + 1 } else { at[axis] - 1 };
        }
    }
    mask
}

/// Inside a wall, with one gap beside the top left corner.
pub fn framed(mask: &Mask) -> Mask {
    let (rows, cols) = (mask.len() + 2, mask[0].len() + 2);
    draw(rows, cols, |r, c| (r, c) == (1, 0) || (ring(rows, cols, r, c) > 0 && mask[r - 1][c - 1]))
}

/// One corridor that starts on the border and sweeps in diagonal staircases.
pub fn staircases(side: usize) -> Mask {
    // Every third diagonal is a wall, which leaves a staircase between each two.
    let mut mask = draw(side, side, |r, c| {
        (r, c) == (1, 0) || (ring(side, side, r, c) > 0 && (r + c) % 3 != 1)
    });
    for (i, sum) in (4..2 * side - 4).step_by(3).enumerate() {
        // One door at an end of each wall, at the two ends in turn.
        let near = sum.saturating_sub(side - 2).max(1);
        let (r, c) = if i % 2 == 0 { (near, sum - near) } else { (sum - near, near) };
        mask[r][c] = true;
    }
    mask
}

/// A tree of H shapes, entered from the top edge at its centre. Its thousands of leaves are equally
/// far from there, so a BFS holds far more cells at once than on any open board.
///
/// More ways in to a twig make the queue longer. With one, a cell that a full queue drops is lost.
pub fn h_tree(side: usize, most_ways_in: usize) -> Mask {
    let centre = side / 2;
    let mut mask = draw(side, side, |r, c| c == centre && r <= centre);
    let mut tips = vec![(centre, centre)];
    let mut arm = (centre - 1) / 2;
    // Any smaller, and the branches would touch.
    while arm >= 2 {
        for (r, c) in std::mem::take(&mut tips) {
            for step in 0..=2 * arm {
                mask[r][c - arm + step] = true;
                mask[r - arm + step][c - arm] = true;
                mask[r - arm + step][c + arm] = true;
            }
            tips.extend([
                (r - arm, c - arm),
                (r - arm, c + arm),
                (r + arm, c - arm),
                (r + arm, c + arm),
            ]);
        }
        arm /= 2;
    }
    // Twigs fill the room that is left, wherever they make no short cut.
    let around = |&(r, c): &(usize, usize)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
    while !tips.is_empty() {
        let mut level = std::mem::take(&mut tips);
        level.sort_unstable();
        for (r, c) in level.iter().flat_map(around).filter(|&(r, c)| ring(side, side, r, c) > 0) {
            if mask[r][c] {
                continue;
            }
            let mut ways_in = around(&(r, c)).to_vec();
            ways_in.retain(|&(r, c)| mask[r][c]);
            let fits = ways_in.len() <= most_ways_in
                && ways_in.iter().all(|way| level.binary_search(way).is_ok());
            if fits {
                mask[r][c] = true;
                tips.push((r, c));
            }
        }
    }
    mask
}

/// One corridor that sweeps from side to side, with a dead end at nearly every step.
pub fn fishbone(side: usize) -> Mask {
    draw(side, side, |r, c| {
        // The corridor takes every third row, and turns at the right and at the left in turn.
        let bend = if (r + 5) % 6 < 3 { side - 2 } else { 1 };
        let is_bend = c == bend;
        // The dead ends above and below a row alternate, so that they do not touch.
        let is_bone = (c + r % 3 / 2) % 2 == 0 && (3..side - 3).contains(&c);
        (r, c) == (1, 0) || (ring(side, side, r, c) > 0 && (r % 3 == 1 || is_bend || is_bone))
    })
}

/// Full rows, joined by staggered single cells: the most runs in one region.
pub fn bricks(side: usize) -> Mask {
    draw(side, side, |r, c| r % 2 == 0 || (c + r / 2) % 2 == 0)
}

/// Toothed rows that are joined only by the first column, so that labels merge in a long chain.
pub fn ribs(side: usize) -> Mask {
    draw(side, side, |r, c| c == 0 || r % 3 == 0 || (c + r % 3) % 2 == 0)
}

/// With a wall for its border, but for one gap beside the top left corner.
pub fn walled(mask: &Mask) -> Mask {
    let side = mask.len();
    draw(side, side, |r, c| (r < 3 && c == 1) || (mask[r][c] && ring(side, side, r, c) > 0))
}

/// An open border with a dead end inside every other cell. Gaps cut off the cells near each corner,
/// where any order of visiting the border ends.
pub fn fringe(side: usize) -> Mask {
    let from_corner = |r: usize, c: usize| r.min(side - 1 - r) + c.min(side - 1 - c);
    draw(side, side, |r, c| match ring(side, side, r, c) {
        0 => !matches!(from_corner(r, c), 1 | 3),
        depth => depth == 1 && from_corner(r, c) % 2 == 1,
    })
}

/// One corridor that starts at the top left and sweeps from side to side, down to the last row.
pub fn sweep(side: usize) -> Mask {
    let gap = |r: usize| if r % 4 == 1 { side - 1 } else { 0 };
    draw(side, side, |r, c| r % 2 == 0 || r == side - 1 || c == gap(r))
}
