//! Times a call, without charging it for a busy machine.

use std::time::{Duration, Instant};

/// The processor's clock may be this far behind. Windows moves it only 64 times a second, and C's
/// `clock` counts whole microseconds.
const LAG: Duration = Duration::from_micros(if cfg!(windows) { 16_000 } else { 1 });

/// Both clocks, as they stood at one moment.
#[derive(Clone, Copy)]
pub struct Moment {
    wall: Instant,
    processor: Option<Duration>,
}

impl Moment {
    pub fn now() -> Self {
        // The wall clock comes last, since reading the other takes longer than many calls do.
        Self { processor: processor_time(), wall: Instant::now() }
    }

    /// This is the lesser of the two times, so that neither waiting nor a second thread is charged.
    pub fn elapsed(self) -> Duration {
        let wall = self.wall.elapsed();
        match (self.processor, processor_time()) {
            (Some(then), Some(now)) => wall.min(now.saturating_sub(then) + LAG),
            _ => wall,
        }
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn processor_time() -> Option<Duration> {
    extern "C" {
        fn clock() -> std::ffi::c_long;
    }
    // SAFETY: it takes nothing, and returns a number.
    let micros = unsafe { clock() };
    Some(Duration::from_micros(micros as u64))
}

#[cfg(windows)]
fn processor_time() -> Option<Duration> {
    const THIS_PROCESS: isize = -1;
    const NANOS_PER_UNIT: u64 = 100;
    #[link(name = "kernel32")]
    extern "system" {
        fn GetProcessTimes(
            process: isize,
            start: &mut u64,
            end: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }
    let (mut kernel, mut user) = (0, 0);
    // SAFETY: it writes a `FILETIME`, which has the layout of a `u64`, to each of the four.
    let status = unsafe { GetProcessTimes(THIS_PROCESS, &mut 0, &mut 0, &mut kernel, &mut user) };
    (status != 0).then(|| Duration::from_nanos((kernel + user) * NANOS_PER_UNIT))
}

/// C's `clock` has other units on other systems.
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn processor_time() -> Option<Duration> {
    None
}
