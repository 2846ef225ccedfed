//! The system's allocator with a limit, which works alike on every system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

use super::super::wire::{MEMORY_LIMIT_MIB, OUT_OF_MEMORY};
use super::results::{finish, or_give_up};
use super::sampler;

const LIMIT: isize = (MEMORY_LIMIT_MIB << 20) as isize;
/// A sample is taken each time that the memory in use rises by this much: 32 up to the limit.
const BYTES_PER_SAMPLE: isize = LIMIT / 32;

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static BYTES_IN_USE: AtomicIsize = AtomicIsize::new(0);
static NEXT_SAMPLE_AT: AtomicIsize = AtomicIsize::new(isize::MAX);

/// What the driver has allocated before this is not counted against the solution.
pub fn start_counting() {
    IS_COUNTING.store(true, Relaxed);
}

pub fn start_sampling() {
    NEXT_SAMPLE_AT.store(BYTES_PER_SAMPLE, Relaxed);
}

#[inline(always)]
fn count(bytes: isize) {
    if !IS_COUNTING.load(Relaxed) || sampler::is_taking_a_sample() {
        return;
    }
    let in_use = BYTES_IN_USE.fetch_add(bytes, Relaxed).saturating_add(bytes);
    while NEXT_SAMPLE_AT.load(Relaxed) <= in_use.min(LIMIT) {
        NEXT_SAMPLE_AT.fetch_add(BYTES_PER_SAMPLE, Relaxed);
        sampler::take_sample();
    }
    if in_use > LIMIT {
        // Ending the process frees some memory, which must not lead here again.
        IS_COUNTING.store(false, Relaxed);
        finish(OUT_OF_MEMORY, &[]);
    }
}

/// A solution's time includes this, so it is inlined even though the driver is built for size.
#[inline(always)]
fn allocate(bytes: isize, ask_the_system: impl FnOnce() -> *mut u8) -> *mut u8 {
    count(bytes);
    let block = sampler::uninterrupted(ask_the_system);
    if block.is_null() {
        IS_COUNTING.store(false, Relaxed);
        or_give_up(Err(ErrorKind::OutOfMemory.into()))
    }
    block
}

pub struct Allocator;

// SAFETY: every method passes its arguments on to `System` unchanged, and none unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        allocate(layout.size() as isize, || System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        allocate(layout.size() as isize, || System.alloc_zeroed(layout))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let growth = new_size as isize - layout.size() as isize;
        allocate(growth, || System.realloc(block, layout, new_size))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        sampler::uninterrupted(|| System.dealloc(block, layout));
    }
}
