//! What a solution prints.

use std::io::Read;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::wire::THREAD_NAME;
use super::Failure;

/// This much is kept from each end of each stream.
const KEPT_BYTES: usize = 4096;
/// A pipe holds this much on Linux.
const BYTES_PER_READ: usize = 64 << 10;
/// A process that the attempt started may keep a stream open after the attempt has ended.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Rust's runtime prints this, after the thread's name, before it ends the process.
const STACK_OVERFLOW: &str = "has overflowed its stack";

#[derive(Default)]
pub struct Prints {
    /// The first lines of each stream, without the runtime's own message on a crash.
    pub start: String,
    pub stack_overflow: Option<Failure>,
}

/// Drains whichever of a child's streams are piped, each in a thread of its own.
pub struct Listener {
    streams: Vec<Arc<Mutex<Ends>>>,
    /// Nothing is sent. The channel closes when every stream has ended.
    all_ended: Receiver<()>,
}

#[derive(Default)]
struct Ends {
    start: Vec<u8>,
    end: Vec<u8>,
}

impl Listener {
    pub fn new(child: &mut Child) -> Self {
        let (sender, all_ended) = mpsc::channel();
        let mut streams = Vec::new();
        streams.extend(child.stdout.take().map(|stream| drain(stream, sender.clone())));
        streams.extend(child.stderr.take().map(|stream| drain(stream, sender)));
        Self { streams, all_ended }
    }

    pub fn finish(self) -> Prints {
        let _ = self.all_ended.recv_timeout(LONGEST_WAIT);
        let mut prints = Prints::default();
        for ends in self.streams {
            let ends = ends.lock().unwrap();
            for line in String::from_utf8_lossy(&ends.start).lines() {
                if !line.contains(STACK_OVERFLOW) && !line.starts_with("fatal runtime") {
                    prints.start += &format!("{line}\n");
                }
            }
            let end = String::from_utf8_lossy(&ends.end);
            if let Some(line) = end.lines().find(|line| line.contains(STACK_OVERFLOW)) {
                let is_ours = line.contains(THREAD_NAME);
                let kind =
                    if is_ours { Failure::StackOverflow } else { Failure::ThreadStackOverflow };
                prints.stack_overflow = Some(kind);
            }
        }
        prints
    }
}

/// Returns the stream's ends, which a new thread keeps up to date.
fn drain(mut stream: impl Read + Send + 'static, until_ended: Sender<()>) -> Arc<Mutex<Ends>> {
    let ends = Arc::new(Mutex::new(Ends::default()));
    let shared = Arc::clone(&ends);
    thread::spawn(move || {
        let mut buffer = [0; BYTES_PER_READ];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            let Ends { start, end } = &mut *shared.lock().unwrap();
            start.extend(&buffer[..count.min(KEPT_BYTES - start.len())]);
            end.extend(&buffer[..count]);
            end.drain(..end.len().saturating_sub(KEPT_BYTES));
        }
        drop(until_ended);
    });
    ends
}
