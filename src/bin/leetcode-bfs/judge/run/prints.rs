//! What a solution prints.

use std::io::Read;
use std::process::Child;
use std::thread::{self, JoinHandle};

/// How much is kept from each end of each stream.
const KEPT_BYTES: usize = 4096;
/// What a pipe holds on Linux.
const BYTES_PER_READ: usize = 64 << 10;
/// Rust's runtime prints this before it ends the process.
const STACK_OVERFLOW: &str = "has overflowed its stack";

#[derive(Default)]
pub struct Prints {
    /// The first lines of each stream, without the runtime's own message on a crash.
    pub start: String,
    pub tells_of_stack_overflow: bool,
}

/// Drains whichever of a child's streams are piped, each in a thread of its own.
pub struct Listener(Vec<JoinHandle<Ends>>);

struct Ends {
    start: String,
    end: String,
}

impl Listener {
    pub fn new(child: &mut Child) -> Self {
        let mut readers = Vec::new();
        if let Some(stream) = child.stdout.take() {
            readers.push(thread::spawn(|| ends_of(stream)));
        }
        if let Some(stream) = child.stderr.take() {
            readers.push(thread::spawn(|| ends_of(stream)));
        }
        Self(readers)
    }

    pub fn finish(self) -> Prints {
        let mut prints = Prints::default();
        for Ends { start, end } in self.0.into_iter().flat_map(JoinHandle::join) {
            for line in start.lines() {
                if !line.contains(STACK_OVERFLOW) && !line.starts_with("fatal runtime") {
                    prints.start += &format!("{line}\n");
                }
            }
            prints.tells_of_stack_overflow |= end.contains(STACK_OVERFLOW);
        }
        prints
    }
}

fn ends_of(mut stream: impl Read) -> Ends {
    let mut start = Vec::new();
    let _ = stream.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut start);
    let mut end = start.clone();
    let mut buffer = [0; BYTES_PER_READ];
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len() - KEPT_BYTES);
    }
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ends { start: text(&start), end: text(&end) }
}
