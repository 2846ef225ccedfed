//! The program that a solution is linked with. It calls it on a job's cases in one process, as
//! LeetCode does, and writes what it returns. It knows no right answers.

use std::alloc::{GlobalAlloc, Layout, System};
use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::panic::UnwindSafe;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use super::wire::*;

static JOB: OnceLock<PathBuf> = OnceLock::new();
static RESULTS: Mutex<Option<BufWriter<File>>> = Mutex::new(None);
/// When the call that is running began.
static BEGAN: Mutex<Option<Moment>> = Mutex::new(None);
/// The fields of the current call's first panic. It counts only if the solution does not catch it.
static FIRST_PANIC: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static METERED: AtomicBool = AtomicBool::new(false);
static BYTES_IN_USE: AtomicIsize = AtomicIsize::new(0);

pub fn main<I: Input + UnwindSafe + 'static, O: Output + 'static>(solve: fn(I) -> O) {
    let mut arguments = std::env::args_os().skip(1);
    let mut argument = || arguments.next().expect("the judge gives every argument");
    let (job_file, results_file) = (JOB.get_or_init(|| argument().into()), argument());
    let settings = Settings::read(|| argument().to_string_lossy().parse().unwrap());
    let job = or_give_up(fs::read_to_string(job_file));
    let results = or_give_up(File::options().append(true).open(results_file));
    let buffer_size = if settings.buffered { 1 << 16 } else { 0 };
    *RESULTS.lock().unwrap() = Some(BufWriter::with_capacity(buffer_size, results));
    panic::set_hook(Box::new(move |panic| {
        let mut fields = FIRST_PANIC.lock().unwrap();
        if fields.is_empty() {
            put(message(panic.payload()), &mut fields);
            put(&panic.location().map(ToString::to_string).unwrap_or_default(), &mut fields);
            let trace =
                if settings.backtrace { Backtrace::force_capture } else { Backtrace::disabled };
            put(&trace().to_string(), &mut fields);
        }
    }));

    let work = move || {
        METERED.store(settings.limits_memory, Relaxed);
        let mut fields = Vec::new();
        for line in job.split_terminator('\n') {
            fields.clear();
            let (time, output) = call(solve, I::read(line));
            check_time(time, settings);
            put_number(time.as_nanos() as i64, &mut fields);
            output.write(&mut fields);
            record(ANSWER, &fields);
        }
        flush_and_exit()
    };
    or_give_up(thread::Builder::new().stack_size(settings.stack_mib << 20).spawn::<_, ()>(work));
    // If the job is gone, the judge was interrupted and its folder swept away.
    while job_file.exists() {
        thread::sleep(Duration::from_millis(10));
        flush();
        if let Some(began) = *BEGAN.lock().unwrap() {
            check_time(began.elapsed(), settings);
        }
    }
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a value that is not text")
}

fn check_time(time: Duration, settings: Settings) {
    if time.as_millis() >= settings.limit_millis as u128 {
        finish(OUT_OF_TIME, &[]);
    }
}

fn call<I: UnwindSafe, O>(solve: fn(I) -> O, input: I) -> (Duration, O) {
    FIRST_PANIC.lock().unwrap().clear();
    let began = Moment::now();
    *BEGAN.lock().unwrap() = Some(began);
    let outcome = panic::catch_unwind(|| solve(input));
    let time = began.elapsed();
    *BEGAN.lock().unwrap() = None;
    match outcome {
        Ok(output) => (time, output),
        Err(payload) => {
            // This field is the first only if the solution has replaced our hook.
            let mut fields = FIRST_PANIC.lock().unwrap();
            put(message(&*payload), &mut fields);
            finish(PANIC, &fields)
        }
    }
}

/// Both clocks, as they stood at one moment.
#[derive(Clone, Copy)]
struct Moment(Instant, Option<Duration>);

impl Moment {
    /// Most calls take less than reading the processor's clock does, so it may be off by this much.
    const SLACK: Duration = Duration::from_micros(500);

    fn now() -> Self {
        static LAST: Mutex<Option<Moment>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap();
        let recent = last.filter(|last| last.0.elapsed() < Self::SLACK);
        let reading =
            *last.insert(recent.unwrap_or_else(|| Self(Instant::now(), processor_time())));
        Self(Instant::now(), reading.1)
    }

    /// The lesser of the two, so that neither waiting nor a second thread is charged.
    fn elapsed(self) -> Duration {
        let wall = self.0.elapsed();
        let Some(then) = self.1.filter(|_| wall > Self::SLACK) else { return wall };
        processor_time().map_or(wall, |now| wall.min(now.saturating_sub(then)))
    }
}

/// On Windows C's clock is a wall clock, and on the BSDs it has other units.
#[allow(unsafe_code)]
fn processor_time() -> Option<Duration> {
    extern "C" {
        fn clock() -> std::ffi::c_long;
    }
    let counts_micros = cfg!(any(target_os = "linux", target_os = "macos"));
    // SAFETY: it takes nothing, and returns a number.
    counts_micros.then(|| Duration::from_micros(unsafe { clock() } as u64))
}

fn record(tag: u8, fields: &[u8]) {
    let mut results = RESULTS.lock().unwrap();
    for part in [&[tag], fields, &[END_OF_RECORD]] {
        or_give_up(results.as_mut().unwrap().write_all(part));
    }
}

fn flush() {
    or_give_up(RESULTS.lock().unwrap().as_mut().unwrap().flush());
}

fn finish(tag: u8, fields: &[u8]) -> ! {
    METERED.store(false, Relaxed);
    record(tag, fields);
    flush_and_exit()
}

fn flush_and_exit() -> ! {
    flush();
    process::exit(0)
}

/// For trouble with the machine. The cause takes the job's place, where even a full disk has room.
fn or_give_up<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        METERED.store(false, Relaxed);
        let _ = fs::write(JOB.get().unwrap(), error.to_string());
        process::exit(1)
    })
}

fn put(field: &str, fields: &mut Vec<u8>) {
    fields.extend_from_slice(field.as_bytes());
    fields.push(END_OF_FIELD);
}

fn put_number(number: i64, fields: &mut Vec<u8>) {
    let _ = write!(fields, "{number}");
    fields.push(END_OF_FIELD);
}

// These are inline so that only the two that a problem uses are compiled.
pub trait Input {
    fn read(line: &str) -> Self;
}

impl Input for Vec<Vec<char>> {
    #[inline]
    fn read(line: &str) -> Self {
        line.split_terminator(' ').map(|row| row.bytes().map(char::from).collect()).collect()
    }
}

impl Input for (String, String, Vec<String>) {
    #[inline]
    fn read(line: &str) -> Self {
        let mut words: Vec<_> = line.split_terminator(' ').map(String::from).collect();
        (words.remove(0), words.remove(0), words)
    }
}

pub trait Output {
    fn write(self, fields: &mut Vec<u8>);
}

impl Output for i32 {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        put_number(self.into(), fields);
    }
}

impl Output for Vec<Vec<char>> {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        self.iter().for_each(|row| put(&String::from_iter(row), fields));
    }
}

impl Output for Vec<Vec<String>> {
    #[inline]
    fn write(self, fields: &mut Vec<u8>) {
        for ladder in &self {
            put_number(ladder.len() as i64, fields);
            ladder.iter().for_each(|word| put(word, fields));
        }
    }
}

/// The system's allocator with a cap, which works alike on every system.
pub struct Capped;

fn charge(bytes: isize) {
    if METERED.load(Relaxed)
        && BYTES_IN_USE.fetch_add(bytes, Relaxed).saturating_add(bytes)
            > (MEMORY_LIMIT_MIB << 20) as isize
    {
        finish(OUT_OF_MEMORY, &[]);
    }
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        or_give_up(Err(io::ErrorKind::OutOfMemory.into()))
    }
    block
}

// SAFETY: every method passes its arguments on to `System` unchanged, and none unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        granted(System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        granted(System.alloc_zeroed(layout))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        charge(new_size as isize - layout.size() as isize);
        granted(System.realloc(block, layout, new_size))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        charge(-(layout.size() as isize));
        System.dealloc(block, layout);
    }
}
