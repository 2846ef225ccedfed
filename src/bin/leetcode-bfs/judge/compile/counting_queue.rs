//! A `VecDeque` that logs each item that joins it or leaves it. It is no part of this program: it is
//! compiled into a stand-in for std, which an attempt gets when its queue is to be watched.
//!
//! A line of the log has four fields, apart by spaces: `+` for a push or `-` for a pop, the queue's
//! number, the attempt's line or `?`, and the item.

use std::collections::VecDeque as Real;
use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write as _};
use std::ops::{Deref, DerefMut, RangeBounds};
use std::panic::{self, AssertUnwindSafe, Location};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

/// The process ends at either of these, so that a search that never ends has a count too.
const MOST_PUSHES: usize = 1_000_000;
const MOST_BYTES: usize = 64 << 20;
/// So much is written at once, so that a short search is whole even if the process is stopped.
const UNBUFFERED_BYTES: usize = 64 << 10;
/// An item of more bytes is cut off, and ends in `…`.
const LONGEST_ITEM: usize = 200;

static QUEUES: AtomicUsize = AtomicUsize::new(0);
static PUSHES: AtomicUsize = AtomicUsize::new(0);
static LOG: Mutex<Option<Log>> = Mutex::new(None);

struct Log {
    file: BufWriter<File>,
    bytes: usize,
    attempt_file: &'static str,
}

/// The judge implements it for every type: by `Debug` if that compiles, or else by the number.
pub trait Item {
    fn write(&self, number: usize, text: &mut dyn fmt::Write) -> fmt::Result;
}

/// Makes the call with a new log.
pub fn watch<A>(log_file: &str, attempt_file: &'static str, call: impl FnOnce() -> A) -> A {
    let file = BufWriter::new(File::create(log_file).unwrap());
    *LOG.lock().unwrap() = Some(Log { file, bytes: 0, attempt_file });
    PUSHES.store(0, Relaxed);
    let answer = panic::catch_unwind(AssertUnwindSafe(call));
    LOG.lock().unwrap().take().unwrap().file.flush().unwrap();
    answer.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

struct Clipped(String);

impl fmt::Write for Clipped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > LONGEST_ITEM {
            return Err(fmt::Error);
        }
        self.0.extend(text.chars().map(|c| if c == '\n' { ' ' } else { c }));
        Ok(())
    }
}

fn record(sign: char, queue: usize, caller: &Location, item: &dyn Item, number: usize) {
    let mut text = Clipped(String::with_capacity(LONGEST_ITEM));
    let end = if item.write(number, &mut text).is_ok() { "" } else { "…" };
    let Some(log) = &mut *LOG.lock().unwrap() else { return };
    // `collect` does not pass its caller's place on.
    let is_own = caller.file().ends_with(log.attempt_file);
    let line = caller.line();
    let line: &dyn fmt::Display = if is_own { &line } else { &'?' };
    let entry = format!("{sign} {queue} {line} {}{end}\n", text.0);
    log.file.write_all(entry.as_bytes()).unwrap();
    log.bytes += entry.len();
    let is_full = PUSHES.load(Relaxed) >= MOST_PUSHES || log.bytes > MOST_BYTES;
    if is_full || log.bytes < UNBUFFERED_BYTES {
        log.file.flush().unwrap();
    }
    if is_full {
        process::exit(0);
    }
}

/// Any method that it lacks is the real queue's, and is not logged. The bound is on the type, since
/// a push whose own bound failed would go to the real queue too, without an error.
pub struct VecDeque<T: Item> {
    items: Real<T>,
    /// For each item, which push brought it, from 1. They are 0 once the items may have moved.
    numbers: Real<usize>,
    /// A queue gets its own number at its first push.
    number: Option<usize>,
}

impl<T: Item> VecDeque<T> {
    pub const fn new() -> Self {
        Self { items: Real::new(), numbers: Real::new(), number: None }
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: Real::with_capacity(capacity), ..Self::new() }
    }

    fn numbers(&mut self) -> &mut Real<usize> {
        self.numbers.resize(self.items.len(), 0);
        &mut self.numbers
    }

    #[track_caller]
    pub fn push_back(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    #[track_caller]
    pub fn push_front(&mut self, item: T) {
        self.insert(0, item);
    }

    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        let queue = *self.number.get_or_insert_with(|| QUEUES.fetch_add(1, Relaxed));
        let number = PUSHES.fetch_add(1, Relaxed) + 1;
        record('+', queue, Location::caller(), &item, number);
        self.numbers().insert(index, number);
        self.items.insert(index, item);
    }

    #[track_caller]
    pub fn pop_front(&mut self) -> Option<T> {
        self.remove(0)
    }

    #[track_caller]
    pub fn pop_back(&mut self) -> Option<T> {
        self.remove(self.len().checked_sub(1)?)
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.remove_for(Location::caller(), index)
    }

    #[track_caller]
    pub fn drain(&mut self, range: impl RangeBounds<usize> + Clone) -> Leaving<T> {
        let numbers = self.numbers().drain(range.clone()).collect();
        Self { items: self.items.drain(range).collect(), numbers, number: self.number }.into_iter()
    }

    fn remove_for(&mut self, caller: &Location, index: usize) -> Option<T> {
        let number = self.numbers().remove(index)?;
        let item = self.items.remove(index)?;
        record('-', self.number.unwrap_or_default(), caller, &item, number);
        Some(item)
    }
}

impl<T: Item> Deref for VecDeque<T> {
    type Target = Real<T>;
    fn deref(&self) -> &Real<T> {
        &self.items
    }
}

impl<T: Item> DerefMut for VecDeque<T> {
    fn deref_mut(&mut self) -> &mut Real<T> {
        self.numbers.clear();
        &mut self.items
    }
}

impl<T: Item> Default for VecDeque<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Item + Clone> Clone for VecDeque<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), numbers: self.numbers.clone(), number: None }
    }
}

impl<T: Item + fmt::Debug> fmt::Debug for VecDeque<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.items.fmt(formatter)
    }
}

impl<T: Item> Extend<T> for VecDeque<T> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.push_back(item);
        }
    }
}

impl<'a, T: Item + Copy + 'a> Extend<&'a T> for VecDeque<T> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T: Item> FromIterator<T> for VecDeque<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut queue = Self::new();
        queue.extend(items);
        queue
    }
}

impl<T: Item, const N: usize> From<[T; N]> for VecDeque<T> {
    #[track_caller]
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Item> From<Vec<T>> for VecDeque<T> {
    #[track_caller]
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Item> From<VecDeque<T>> for Vec<T> {
    fn from(queue: VecDeque<T>) -> Self {
        queue.items.into()
    }
}

impl<'a, T: Item> IntoIterator for &'a VecDeque<T> {
    type Item = &'a T;
    type IntoIter = std::collections::vec_deque::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<T: Item> IntoIterator for VecDeque<T> {
    type Item = T;
    type IntoIter = Leaving<T>;
    #[track_caller]
    fn into_iter(self) -> Leaving<T> {
        Leaving(self, Location::caller())
    }
}

/// Each item leaves when it is asked for, so that the pushes that it leads to come next in the log.
pub struct Leaving<T: Item>(VecDeque<T>, &'static Location<'static>);

impl<T: Item> Iterator for Leaving<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.remove_for(self.1, 0)
    }
}

impl<T: Item> DoubleEndedIterator for Leaving<T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.remove_for(self.1, self.0.len().checked_sub(1)?)
    }
}
