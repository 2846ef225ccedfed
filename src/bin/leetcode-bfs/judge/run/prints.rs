//! What a solution prints.

use std::io::Read;
use std::process::Child;
use std::thread::{self, JoinHandle};

/// How much is kept from each end of each stream.
const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub struct Printed {
    /// The first lines of each stream, less the runtime's last words.
    pub start: String,
    pub tells_of_stack_overflow: bool,
}

/// Drains whichever of a child's streams are piped.
pub struct Listener([Option<JoinHandle<[String; 2]>>; 2]);

impl Listener {
    pub fn new(child: &mut Child) -> Self {
        let out = child.stdout.take().map(|stream| thread::spawn(|| ends_of(stream)));
        let err = child.stderr.take().map(|stream| thread::spawn(|| ends_of(stream)));
        Self([out, err])
    }

    pub fn finish(self) -> Printed {
        const OVERFLOW: &str = "has overflowed its stack";
        let is_own = |line: &&str| !line.contains(OVERFLOW) && !line.starts_with("fatal runtime");
        let mut printed = Printed::default();
        for [start, end] in self.0.into_iter().flatten().flat_map(JoinHandle::join) {
            printed.start.extend(start.lines().filter(is_own).flat_map(|line| [line, "\n"]));
            printed.tells_of_stack_overflow |= end.contains(OVERFLOW);
        }
        printed
    }
}

fn ends_of(mut stream: impl Read) -> [String; 2] {
    let mut start = Vec::new();
    let _ = stream.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut start);
    let (mut end, mut buffer) = (start.clone(), [0; 1 << 16]);
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len() - KEPT_BYTES);
    }
    [start, end].map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}
