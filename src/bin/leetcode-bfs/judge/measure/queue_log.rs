//! Runs an attempt with a `VecDeque` that writes a log, and reads that log.
//!
//! Nothing here decides a verdict. Whatever goes wrong, there is only no log.

use std::fs;
use std::time::Duration;

use crate::judge::compile::{Compiler, Items, Profile, Source, NODE_MARK, QUEUE_LOG};
use crate::judge::run::{Failure, Mode, Program};
use crate::judge::suite::Test;

/// It is more than the time limit, since the log slows the attempt.
const TIME_FOR_LOG: Duration = Duration::from_secs(2);

/// An attempt that is built with the counting queue.
pub struct Watched {
    program: Program,
    items: Items,
}

pub struct QueueLog {
    text: String,
    pub items: Items,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Returned,
    Panicked,
    /// The log is full, or the call met a limit or crashed. Its last events may be missing.
    Stopped,
}

/// An item joins a queue, or leaves one.
#[derive(Clone, Copy)]
pub struct Event<'l> {
    pub is_push: bool,
    pub queue: usize,
    pub line: Option<usize>,
    /// [`shown`] makes it fit for people.
    pub item: &'l str,
}

impl Watched {
    pub fn build(compiler: &Compiler, source: &Source) -> Option<Self> {
        if !source.names_a_queue() {
            return None;
        }
        [Items::Printed, Items::Numbered].into_iter().find_map(|items| {
            let compiled = compiler.compile(source.clone(), Profile::Counting(items)).ok()?;
            if compiled.has_errors() {
                return None;
            }
            Some(Self { program: compiler.link(&compiled).ok()?, items })
        })
    }

    /// The log of the last call that is made.
    pub fn run(&self, tests: &[&Test]) -> Option<QueueLog> {
        let ending = match self.program.run(Mode::BigStack, TIME_FOR_LOG, tests).ok()?.failure {
            None | Some(Failure::Wrong(_)) => Ending::Returned,
            Some(Failure::Panic { .. }) => Ending::Panicked,
            Some(_) => Ending::Stopped,
        };
        let text = fs::read_to_string(self.program.scratch.folder().join(QUEUE_LOG)).ok()?;
        Some(QueueLog { text, items: self.items, ending })
    }
}

impl QueueLog {
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        self.text.split_inclusive('\n').filter_map(|entry| {
            let mut fields = entry.strip_suffix('\n')?.splitn(4, ' ');
            Some(Event {
                is_push: fields.next()? == "+",
                queue: fields.next()?.parse().ok()?,
                line: fields.next()?.parse().ok(),
                item: fields.next()?,
            })
        })
    }
}

/// An item of the log, with each node of a tree as its value alone.
pub fn shown(item: &str) -> String {
    let item = item.replace(&format!("RefCell {{ value: {NODE_MARK}"), NODE_MARK);
    let item = item.replace(&format!("{NODE_MARK} }}"), NODE_MARK);
    // Other text, a value and an address take turns.
    let pieces: Vec<_> = item.split(NODE_MARK).collect();
    pieces.chunks(3).flat_map(|turn| turn.iter().take(2)).copied().collect()
}
