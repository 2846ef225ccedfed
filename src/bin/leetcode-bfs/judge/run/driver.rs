//! The program that solutions are linked into. It calls them on a job's cases in one process, as
//! LeetCode does, and writes what they return. It knows no right answers.

use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use super::wire::*;

static RESULTS: Mutex<Option<File>> = Mutex::new(None);
/// When the call that is running began.
static BEGAN: Mutex<Option<Instant>> = Mutex::new(None);
/// The first panic of the current call. It counts only if the solution does not catch it.
static FIRST_PANIC: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static METERED: AtomicBool = AtomicBool::new(false);
static BYTES_IN_USE: AtomicIsize = AtomicIsize::new(0);

/// Given a line of the job, returns the time of its call and the answer's fields.
pub type Entrant = fn(&str) -> (Duration, Vec<u8>);

pub fn main(entrants: &'static [Entrant]) {
    let mut arguments = std::env::args_os().skip(1);
    let mut argument = || arguments.next().expect("the judge gives every argument");
    let (job_path, results_path) = (argument(), argument());
    let settings = Settings::read(|| argument().to_string_lossy().parse().unwrap());
    let entrants = &entrants[..settings.entrants];
    let job = fs::read_to_string(&job_path).expect("the judge wrote a job");
    *RESULTS.lock().unwrap() = File::options().append(true).open(results_path).ok();
    panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        let mut fields = FIRST_PANIC.lock().unwrap();
        if fields.is_empty() {
            put(&panic.location().map(ToString::to_string).unwrap_or_default(), &mut fields);
            put(message.unwrap_or("a value that is not text"), &mut fields);
            if settings.backtrace {
                put(&Backtrace::force_capture().to_string(), &mut fields);
            }
        }
    }));

    let work = move || {
        METERED.store(settings.limits_memory, Relaxed);
        match panic::catch_unwind(|| job.lines().for_each(|line| race(entrants, line, settings))) {
            Ok(()) => process::exit(0),
            Err(_) => finish(PANIC, &FIRST_PANIC.lock().unwrap()),
        }
    };
    let worker = thread::Builder::new().stack_size(settings.stack_mib << 20);
    worker.spawn(work).expect("there is room for the stack");
    let limit = Duration::from_millis(settings.limit_millis as u64);
    // If the job is gone, the judge was interrupted and its folder swept away.
    while Path::new(&job_path).exists() {
        thread::sleep(Duration::from_millis(20));
        if BEGAN.lock().unwrap().is_some_and(|began| began.elapsed() > limit) {
            finish(OUT_OF_TIME, &[]);
        }
    }
}

/// The entrants take turns, so that a busy spell of the machine slows them all, and take turns to
/// go first, since each inherits the heap that the one before has left.
fn race(entrants: &[Entrant], line: &str, settings: Settings) {
    let mut results = vec![(String::new(), Vec::new()); entrants.len()];
    let mut spent = Duration::ZERO;
    for round in 0..settings.rounds {
        for turn in 0..entrants.len() {
            let entrant = (round + turn) % entrants.len();
            let (time, answer) = entrants[entrant](line);
            if time.as_millis() >= settings.limit_millis as u128 {
                finish(OUT_OF_TIME, &[]);
            }
            results[entrant].0 += &format!("{} ", time.as_nanos());
            results[entrant].1 = answer;
            spent += time;
        }
        if spent.as_millis() >= settings.rounds_millis as u128 {
            break;
        }
    }
    for (times, answer) in results {
        record(ANSWER, &[times.as_bytes(), &[END_OF_FIELD], &answer].concat());
    }
}

pub fn call<I: Input, O: Output>(solve: fn(I) -> O, line: &str) -> (Duration, Vec<u8>) {
    let (input, mut fields) = (I::read(line), Vec::new());
    FIRST_PANIC.lock().unwrap().clear();
    let began = Instant::now();
    *BEGAN.lock().unwrap() = Some(began);
    let output = black_box(solve(black_box(input)));
    let time = began.elapsed();
    *BEGAN.lock().unwrap() = None;
    output.write(&mut fields);
    (time, fields)
}

fn record(tag: u8, fields: &[u8]) {
    let record = [&[tag], fields, &[END_OF_RECORD]].concat();
    let mut results = RESULTS.lock().unwrap();
    results.as_mut().unwrap().write_all(&record).expect("the judge's folder is writable");
}

fn finish(tag: u8, fields: &[u8]) -> ! {
    METERED.store(false, Relaxed);
    record(tag, fields);
    process::exit(0)
}

fn put(field: &str, fields: &mut Vec<u8>) {
    fields.extend_from_slice(field.as_bytes());
    fields.push(END_OF_FIELD);
}

pub trait Input {
    fn read(line: &str) -> Self;
}

impl Input for Vec<Vec<char>> {
    fn read(line: &str) -> Self {
        line.split_terminator(' ').map(|row| row.bytes().map(char::from).collect()).collect()
    }
}

impl Input for (String, String, Vec<String>) {
    fn read(line: &str) -> Self {
        let mut words: Vec<_> = line.split_terminator(' ').map(String::from).collect();
        (words.remove(0), words.remove(0), words)
    }
}

pub trait Output {
    fn write(self, fields: &mut Vec<u8>);
}

impl Output for i32 {
    fn write(self, fields: &mut Vec<u8>) {
        put(&self.to_string(), fields);
    }
}

impl Output for Vec<Vec<char>> {
    fn write(self, fields: &mut Vec<u8>) {
        self.iter().for_each(|row| put(&String::from_iter(row), fields));
    }
}

impl Output for Vec<Vec<String>> {
    fn write(self, fields: &mut Vec<u8>) {
        for ladder in &self {
            put(&ladder.len().to_string(), fields);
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

// SAFETY: every method passes its arguments on to `System` unchanged, and none unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        charge(layout.size() as isize);
        System.alloc_zeroed(layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        charge(new_size as isize - layout.size() as isize);
        System.realloc(block, layout, new_size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        charge(-(layout.size() as isize));
        System.dealloc(block, layout);
    }
}
