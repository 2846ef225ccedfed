//! Times a call, without charging it for a busy machine.

use std::ffi::c_long;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::super::wire::HAS_PROCESSOR_CLOCK;

/// Most calls take less time than reading the processor's clock does. So a reading is used again
/// for this long, and a time may be off by as much.
const SLACK: Duration = Duration::from_micros(500);

static LAST_READING: Mutex<Option<Moment>> = Mutex::new(None);

/// Both clocks, as they stood at one moment.
#[derive(Clone, Copy)]
pub struct Moment {
    wall: Instant,
    processor: Option<Duration>,
}

impl Moment {
    pub fn now() -> Self {
        let mut last = LAST_READING.lock().unwrap();
        let reading = match *last {
            Some(reading) if reading.wall.elapsed() < SLACK => reading,
            _ => Self { wall: Instant::now(), processor: processor_time() },
        };
        *last = Some(reading);
        Self { wall: Instant::now(), processor: reading.processor }
    }

    /// The lesser of the two, so that neither waiting nor a second thread is charged.
    pub fn elapsed(self) -> Duration {
        let wall = self.wall.elapsed();
        if wall <= SLACK {
            return wall;
        }
        match (self.processor, processor_time()) {
            (Some(then), Some(now)) => wall.min(now.saturating_sub(then)),
            _ => wall,
        }
    }
}

/// On Windows C's clock is a wall clock, and on the BSDs it has other units.
fn processor_time() -> Option<Duration> {
    extern "C" {
        fn clock() -> c_long;
    }
    if !HAS_PROCESSOR_CLOCK {
        return None;
    }
    // SAFETY: it takes nothing, and returns a number.
    let micros = unsafe { clock() };
    Some(Duration::from_micros(micros as u64))
}
