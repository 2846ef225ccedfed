//! The one reference search. It gives the judge its right answers, and `trace` what it draws.
//!
//! Places are numbered from 0. A problem says which are the starts and the goal, and gives a rule
//! for a place's neighbours. It calls none of the solutions.

const UNMARKED: u32 = u32::MAX;

/// Places are stored as `u32`, since there may be tens of millions.
pub struct Search {
    /// The first goal in the last level, if the search met one.
    pub goal: Option<usize>,
    /// Every place that joined the queue, in order.
    queue: Vec<u32>,
    levels: Vec<Level>,
    level_of: Vec<u32>,
    /// For each place, the one that queued it. A start has itself.
    found_by: Vec<u32>,
}

struct Level {
    /// Its first index in the queue.
    start: u32,
    flood: u32,
}

/// For a search that runs until its queue is empty.
pub fn no_goal(_: usize) -> bool {
    false
}

pub fn search<Neighbours: IntoIterator<Item = usize>>(
    places: usize,
    starts: impl IntoIterator<Item = usize>,
    is_goal: impl Fn(usize) -> bool,
    neighbours: impl FnMut(usize) -> Neighbours,
) -> Search {
    let mut search = Search::new(places);
    search.flood(starts, is_goal, neighbours);
    search
}

impl Search {
    /// No place is marked yet.
    pub fn new(places: usize) -> Self {
        let (level_of, found_by) = (vec![UNMARKED; places], vec![0; places]);
        Self { goal: None, queue: Vec::new(), levels: Vec::new(), level_of, found_by }
    }

    /// Spreads from the starts a level at a time, up to a level that holds a goal. The marks of
    /// earlier floods stay, and the levels count on.
    pub fn flood<Neighbours: IntoIterator<Item = usize>>(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        is_goal: impl Fn(usize) -> bool,
        mut neighbours: impl FnMut(usize) -> Neighbours,
    ) {
        let flood = self.floods() as u32;
        let mut front = self.queue.len();
        for start in starts {
            self.mark(start, start);
        }
        while front < self.queue.len() {
            let back = self.queue.len();
            self.levels.push(Level { start: front as u32, flood });
            self.goal = self.queue[front..].iter().map(|&it| it as usize).find(|&it| is_goal(it));
            if self.goal.is_some() {
                return;
            }
            for index in front..back {
                let place = self.queue[index] as usize;
                for neighbour in neighbours(place) {
                    self.mark(neighbour, place);
                }
            }
            front = back;
        }
    }

    /// Queues a place for the next level, unless it is marked already.
    #[inline]
    fn mark(&mut self, place: usize, found_by: usize) {
        if self.level_of[place] == UNMARKED {
            self.level_of[place] = self.levels.len() as u32;
            self.found_by[place] = found_by as u32;
            self.queue.push(place as u32);
        }
    }

    pub fn places(&self) -> usize {
        self.level_of.len()
    }

    pub fn levels(&self) -> usize {
        self.levels.len()
    }

    pub fn floods(&self) -> usize {
        self.levels.last().map_or(0, |last| last.flood as usize + 1)
    }

    /// Every place that was marked, in the order of the queue.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.queue.iter().map(|&place| place as usize)
    }

    /// The places of a level, in the order of the queue.
    pub fn level(&self, level: usize) -> Vec<usize> {
        let start = self.levels[level].start as usize;
        let end = self.levels.get(level + 1).map_or(self.queue.len(), |next| next.start as usize);
        self.queue[start..end].iter().map(|&place| place as usize).collect()
    }

    /// The places that this level queues. The starts of the next flood are not among them.
    pub fn added_by(&self, level: usize) -> Vec<usize> {
        if level + 1 == self.levels() || self.starts_a_flood(level + 1) {
            return Vec::new();
        }
        self.level(level + 1)
    }

    #[inline]
    pub fn level_of(&self, place: usize) -> Option<usize> {
        match self.level_of[place] {
            UNMARKED => None,
            level => Some(level as usize),
        }
    }

    pub fn flood_of(&self, level: usize) -> usize {
        self.levels[level].flood as usize
    }

    pub fn starts_a_flood(&self, level: usize) -> bool {
        level == 0 || self.flood_of(level) != self.flood_of(level - 1)
    }

    /// The most places that one flood reached.
    pub fn largest_flood(&self) -> usize {
        let mut sizes = vec![0; self.floods()];
        for level in self.reached().filter_map(|place| self.level_of(place)) {
            sizes[self.flood_of(level)] += 1;
        }
        sizes.into_iter().max().unwrap_or(0)
    }

    /// The place that queued a marked place. A start has none.
    pub fn found_by(&self, place: usize) -> Option<usize> {
        Some(self.found_by[place] as usize).filter(|&finder| finder != place)
    }

    /// The places of one shortest route to the goal, from its start. It is empty without a goal.
    pub fn route(&self) -> Vec<usize> {
        self.route_to(self.goal)
    }

    /// The same, but without a goal it leads to the last place that was reached.
    pub fn farthest_route(&self) -> Vec<usize> {
        self.route_to(self.goal.or(self.reached().next_back()))
    }

    fn route_to(&self, end: Option<usize>) -> Vec<usize> {
        let mut route: Vec<_> = std::iter::successors(end, |&it| self.found_by(it)).collect();
        route.reverse();
        route
    }

    /// The steps from a start to the goal, or LeetCode's -1 if there is no route.
    pub fn steps_to_goal(&self) -> i32 {
        self.goal.map_or(-1, |goal| self.level_of[goal] as i32)
    }
}
