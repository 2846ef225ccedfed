//! Writes backtraces of the running solution. For its time, a timer's signal interrupts it.
//!
//! Making a backtrace inside a signal handler is not sure to work. So the judge samples only in a
//! process of its own, and does without the samples if that process crashes.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::sync::atomic::{compiler_fence, AtomicBool, Ordering};

use super::super::wire::SAMPLE;
use super::results;

static HAS_TIMER: AtomicBool = AtomicBool::new(false);
static IS_TAKING_A_SAMPLE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static MUST_WAIT: Cell<bool> = const { Cell::new(false) };
    static IS_SAMPLE_DUE: Cell<bool> = const { Cell::new(false) };
}

pub fn take_sample() {
    IS_TAKING_A_SAMPLE.store(true, Ordering::Relaxed);
    results::record(SAMPLE, &[&Backtrace::force_capture().to_string()]);
    IS_TAKING_A_SAMPLE.store(false, Ordering::Relaxed);
}

#[inline(always)]
pub fn is_taking_a_sample() -> bool {
    IS_TAKING_A_SAMPLE.load(Ordering::Relaxed)
}

pub fn start_timer() {
    HAS_TIMER.store(true, Ordering::Relaxed);
    set_timer();
}

/// A sample allocates and writes a record, and neither may be entered twice. So a signal that
/// comes during such `work` leaves its sample to be taken afterwards.
#[inline(always)]
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    if !HAS_TIMER.load(Ordering::Relaxed) {
        return work();
    }
    // The fences stop the compiler from moving the work out from between the two stores.
    MUST_WAIT.set(true);
    compiler_fence(Ordering::SeqCst);
    let result = work();
    compiler_fence(Ordering::SeqCst);
    MUST_WAIT.set(false);
    compiler_fence(Ordering::SeqCst);
    if IS_SAMPLE_DUE.replace(false) {
        take_sample();
        set_timer();
    }
    result
}

/// The timer goes off once, in whichever thread is computing. It is set again after each sample,
/// so that the solution moves on between two.
#[cfg(target_os = "linux")]
fn set_timer() {
    use std::ffi::{c_int, c_long};

    const SIGPROF: c_int = 27;
    const ITIMER_PROF: c_int = 2;
    const MICROS_BETWEEN_SAMPLES: c_long = 5000;
    /// C's `itimerval`: the seconds and microseconds between repeats, then until the first signal.
    type Timer = [c_long; 4];

    extern "C" {
        fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
        fn setitimer(which: c_int, new: *const Timer, old: *mut Timer) -> c_int;
    }
    extern "C" fn on_signal(_number: c_int) {
        if MUST_WAIT.get() {
            IS_SAMPLE_DUE.set(true);
            return;
        }
        take_sample();
        set_timer();
    }
    // SAFETY: the types are C's, and `old` may be null.
    unsafe {
        signal(SIGPROF, on_signal);
        setitimer(ITIMER_PROF, &[0, 0, 0, MICROS_BETWEEN_SAMPLES], std::ptr::null_mut());
    }
}

#[cfg(not(target_os = "linux"))]
fn set_timer() {}
