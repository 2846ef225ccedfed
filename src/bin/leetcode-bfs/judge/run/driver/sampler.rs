//! Writes backtraces of the running solution. For its time, a timer's signal interrupts it.
//!
//! Making a backtrace inside a signal handler is not sure to work. So the judge samples only in a
//! process of its own, with a deadline, and after the verdict is known.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::sync::atomic::{compiler_fence, AtomicBool, Ordering};

use super::super::wire::SAMPLE;
use super::{allocator, results};

static HAS_TIMER: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_ALLOCATING: Cell<bool> = const { Cell::new(false) };
    static IS_SAMPLE_DUE: Cell<bool> = const { Cell::new(false) };
}

pub fn take_sample() {
    allocator::set_counting(false);
    let mut fields = Vec::new();
    results::put(&Backtrace::force_capture().to_string(), &mut fields);
    results::record(SAMPLE, &fields);
    drop(fields);
    allocator::set_counting(true);
}

pub fn start_timer() {
    HAS_TIMER.store(true, Ordering::Relaxed);
    set_timer();
}

/// A sample allocates, and the system's allocator must not be entered twice. So a signal that
/// comes during `allocate` leaves its sample to be taken afterwards.
#[inline(always)]
pub fn uninterrupted<T>(allocate: impl FnOnce() -> T) -> T {
    if !HAS_TIMER.load(Ordering::Relaxed) {
        return allocate();
    }
    // The fences stop the compiler from moving the allocation out from between the two stores.
    IS_ALLOCATING.set(true);
    compiler_fence(Ordering::SeqCst);
    let result = allocate();
    compiler_fence(Ordering::SeqCst);
    IS_ALLOCATING.set(false);
    compiler_fence(Ordering::SeqCst);
    if IS_SAMPLE_DUE.get() {
        IS_SAMPLE_DUE.set(false);
        take_sample();
        set_timer();
    }
    result
}

/// The timer goes off once, in whichever thread is computing. It is set again after each sample,
/// so that the solution moves on between two.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn set_timer() {
    use std::ffi::{c_int, c_long};

    const SIGPROF: c_int = 27;
    const ITIMER_PROF: c_int = 2;
    const MICROS_BETWEEN_SAMPLES: c_long = 5000;
    /// C's `itimerval`: the seconds and microseconds between repeats, then until the first signal.
    type Timer = [c_long; 4];

    extern "C" {
        fn signal(number: c_int, handler: extern "C" fn(c_int, usize, *mut usize)) -> usize;
        fn setitimer(which: c_int, new: *const Timer, old: *mut Timer) -> c_int;
    }
    extern "C" fn on_signal(_number: c_int, _details: usize, context: *mut usize) {
        if IS_ALLOCATING.get() {
            IS_SAMPLE_DUE.set(true);
            return;
        }
        // SAFETY: the system has passed this context.
        unsafe { sample_interrupted_code(context) };
        set_timer();
    }
    // SAFETY: the types are C's, and `old` may be null.
    unsafe {
        signal(SIGPROF, on_signal);
        setitimer(ITIMER_PROF, &[0, 0, 0, MICROS_BETWEEN_SAMPLES], std::ptr::null_mut());
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn set_timer() {}

/// An endless loop that changes nothing compiles to one instruction, which jumps to itself. A
/// backtrace looks up the byte before each address, and would miss its line. So that address is
/// moved on by a byte while the sample is taken.
///
/// # Safety
///
/// `context` must be the third argument of a signal handler, which x86-64 Linux always passes.
unsafe fn sample_interrupted_code(context: *mut usize) {
    /// The index of the instruction's address among the words of C's `ucontext_t`.
    const ADDRESS: usize = 21;
    const JUMP_TO_ITSELF: [u8; 2] = [0xEB, 0xFE];

    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let address = context.add(ADDRESS);
        if *(*address as *const [u8; 2]) == JUMP_TO_ITSELF {
            address.write_volatile(*address + 1);
            take_sample();
            address.write_volatile(*address - 1);
            return;
        }
    }
    take_sample();
}
