//! The reference search: the judge's source of right answers, and what `trace` draws.

use leetcode_bfs::Role;

use crate::case::Board;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Closed,
    /// Open, and out of the search's reach.
    Unreached,
    /// Both count from 0, and the waves run on from one flood to the next.
    Reached {
        flood: usize,
        wave: usize,
    },
}

const CLOSED: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// A board after the search. Its cells are numbered row by row.
#[derive(Default)]
pub struct SearchedBoard {
    pub rows: usize,
    pub cols: usize,
    pub floods: usize,
    /// For each cell, its wave, `CLOSED` or `UNREACHED`.
    wave_of: Vec<u32>,
    /// Every cell that was queued, in order.
    queue: Vec<u32>,
    waves: Vec<Wave>,
    /// The most cells that one flood reached.
    largest_flood: usize,
}

struct Wave {
    flood: u32,
    /// Where it starts in the queue.
    start: u32,
}

impl SearchedBoard {
    /// One flood, from all the open cells of the border.
    pub fn from_border(board: &Board, open: char) -> Self {
        let mut searched = Self::unsearched(board, open);
        let (rows, cols) = board.size();
        for r in 0..rows {
            for c in 0..cols {
                if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
                    searched.claim(r * cols + c);
                }
            }
        }
        searched.flood(0);
        searched
    }

    /// A flood from each open cell that a scan finds unreached.
    pub fn by_scan(board: &Board, open: char) -> Self {
        let mut searched = Self::unsearched(board, open);
        for cell in 0..searched.wave_of.len() {
            if searched.wave_of[cell] == UNREACHED {
                searched.claim(cell);
                searched.flood(searched.queue.len() - 1);
            }
        }
        searched
    }

    fn unsearched(board: &Board, open: char) -> Self {
        let (rows, cols) = board.size();
        let mark = |cell| if char::from(cell) == open { UNREACHED } else { CLOSED };
        let wave_of = board.0.concat().bytes().map(mark).collect();
        Self { rows, cols, wave_of, ..Self::default() }
    }

    /// Spreads from the cells that the queue holds from `start` on.
    fn flood(&mut self, start: usize) {
        let cols = self.cols;
        let mut front = start;
        while front < self.queue.len() {
            let back = self.queue.len();
            self.waves.push(Wave { flood: self.floods as u32, start: front as u32 });
            for at in front..back {
                let cell = self.queue[at] as usize;
                let col = cell % cols;
                if cell >= cols {
                    self.claim(cell - cols);
                }
                self.claim(cell + cols);
                if col > 0 {
                    self.claim(cell - 1);
                }
                if col + 1 < cols {
                    self.claim(cell + 1);
                }
            }
            front = back;
        }
        self.floods += 1;
        self.largest_flood = self.largest_flood.max(front - start);
    }

    /// Queues a cell for the next wave, if it is on the board and unreached.
    fn claim(&mut self, cell: usize) {
        if self.wave_of.get(cell) == Some(&UNREACHED) {
            self.wave_of[cell] = self.waves.len() as u32;
            self.queue.push(cell as u32);
        }
    }

    pub fn mark(&self, r: usize, c: usize) -> Mark {
        match self.wave_of[r * self.cols + c] {
            CLOSED => Mark::Closed,
            UNREACHED => Mark::Unreached,
            wave => {
                let wave = wave as usize;
                Mark::Reached { flood: self.waves[wave].flood as usize, wave }
            }
        }
    }

    pub fn waves(&self) -> usize {
        self.waves.len()
    }

    /// Its cells, in the order of the queue.
    pub fn wave(&self, wave: usize) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        let start =
            |wave| self.waves.get(wave).map_or(self.queue.len(), |it: &Wave| it.start as usize);
        let place = |&cell: &u32| (cell as usize / self.cols, cell as usize % self.cols);
        self.queue[start(wave)..start(wave + 1)].iter().map(place)
    }

    /// Whether the wave before it, if there is one, did not queue it.
    pub fn starts_a_flood(&self, wave: usize) -> bool {
        wave == 0 || self.waves.get(wave).map_or(true, |it| it.flood != self.waves[wave - 1].flood)
    }

    pub fn reached(&self) -> usize {
        self.queue.len()
    }

    pub fn unreached(&self) -> usize {
        self.wave_of.iter().filter(|&&wave| wave == UNREACHED).count()
    }

    pub fn recursion_depth(role: Role, search: impl Fn() -> Self) -> usize {
        match role {
            Role::DeepStack => search().largest_flood,
            _ => 0,
        }
    }
}
