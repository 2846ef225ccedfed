//! Boards to test on. A shape says only which cells are open to a search.

use super::rng::Rng;

pub type Shape = Vec<Vec<bool>>;

pub fn draw(rows: usize, cols: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Shape {
    (0..rows).map(|r| (0..cols).map(|c| is_open(r, c)).collect()).collect()
}

pub fn to_rows(shape: &Shape, open: char, closed: char) -> Vec<String> {
    let spell =
        |row: &Vec<bool>| row.iter().map(|&cell| if cell { open } else { closed }).collect();
    shape.iter().map(spell).collect()
}

pub fn transposed(shape: &Shape) -> Shape {
    draw(shape[0].len(), shape.len(), |r, c| shape[c][r])
}

/// Adds a closed cell at each end of every row and column.
pub fn walled(shape: &Shape) -> Shape {
    let (rows, cols) = (shape.len(), shape[0].len());
    let is_inside = |r, c| (1..=rows).contains(&r) && (1..=cols).contains(&c);
    draw(rows + 2, cols + 2, |r, c| is_inside(r, c) && shape[r - 1][c - 1])
}

/// One corridor that starts at the top left and sweeps from side to side.
pub fn serpentine(side: usize) -> Shape {
    draw(side, side, |r, c| r % 2 == 0 || (r % 4, c) == (1, side - 1) || (r % 4, c) == (3, 0))
}

/// Every other column is open, and only the last row joins them.
pub fn comb(side: usize) -> Shape {
    draw(side, side, |r, c| c % 2 == 0 || r == side - 1)
}

pub fn noise(rows: usize, cols: usize, percent_open: usize, rng: &mut Rng) -> Shape {
    draw(rows, cols, |_, _| rng.chance(percent_open))
}

/// Noise of any density. Half of the boards are stretched sideways, so that they have long runs.
pub fn random(rows: usize, cols: usize, rng: &mut Rng) -> Shape {
    let cells = noise(rows, cols, rng.between(10, 95), rng);
    let stretch = if rng.chance(50) { 1 } else { rng.between(1, cols.div_ceil(3)) };
    draw(rows, cols, |r, c| cells[r][c / stretch])
}

/// Every board up to 4×4, and random ones up to 12×12.
pub fn small() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for rows in 1..=4 {
        for cols in 1..=4 {
            for bits in 0..1 << (rows * cols) {
                shapes.push(draw(rows, cols, |r, c| bits & (1 << (r * cols + c)) != 0));
            }
        }
    }
    let rng = &mut Rng::new(1);
    shapes.extend((0..2000).map(|_| random(rng.between(1, 12), rng.between(1, 12), rng)));
    shapes
}

/// Random boards whose rows end near the end of a 64-bit word: flat, tall, and with few exits.
pub fn wide() -> Vec<Shape> {
    let rng = &mut Rng::new(2);
    let mut shapes = Vec::new();
    for cols in [31, 32, 33, 62, 63, 64, 65, 66, 127, 128, 129, 192, 193] {
        for most_rows in [6, 6, 40].repeat(10) {
            let rows = rng.between(1, most_rows);
            shapes.push(random(rows, cols, rng));

            let mut nearly_sealed = walled(&random(rows, cols - 2, rng));
            nearly_sealed[rng.between(1, rows)][*rng.pick(&[0, cols - 1])] = true;
            shapes.push(nearly_sealed);
        }
    }
    shapes
}
