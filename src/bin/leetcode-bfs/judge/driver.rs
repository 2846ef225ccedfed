//! The program that solutions are linked into. It runs a job's tests in one process, as LeetCode
//! does, and ends itself at the first failure with a report.

use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::sync::{mpsc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::wire::{
    Report, Settings, Task, Test, Wire, JOB_FILE, MEMORY_LIMIT_MIB, PROGRESS_FILE, REPORT_FILE,
};
use crate::answer::Answer;

/// Code that is slow to start may pass each of 75,000 tiny tests in time, and still take an hour.
/// So the rest of a group is skipped after this long.
const GROUP_BUDGET: Duration = Duration::from_secs(3);
/// A test gets no further round of timing after this long for each round that was asked for.
const ROUND_BUDGET: Duration = Duration::from_millis(20);

/// Kept in full, in case the solution changes the current folder.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();
/// When the call that is running must end.
static DEADLINE: Mutex<Option<Instant>> = Mutex::new(None);
/// The first panic of the current test. It counts only if the solution does not catch it.
static PANIC: Mutex<Option<Report>> = Mutex::new(None);
static METERED: AtomicBool = AtomicBool::new(false);
static BYTES_IN_USE: AtomicIsize = AtomicIsize::new(0);

pub trait Input: Clone {
    fn from_strings(strings: Vec<String>) -> Self;
}

impl Input for Vec<Vec<char>> {
    fn from_strings(rows: Vec<String>) -> Self {
        rows.iter().map(|row| row.chars().collect()).collect()
    }
}

impl Input for (String, String, Vec<String>) {
    fn from_strings(mut words: Vec<String>) -> Self {
        (words.remove(0), words.remove(0), words)
    }
}

pub fn main<I: Input, O: Into<Answer>>(entrants: &'static [fn(I) -> O]) {
    let folder = FOLDER.get_or_init(|| std::env::current_dir().expect("the judge's folder exists"));
    let mut job = &*fs::read(JOB_FILE).expect("the judge wrote a job").leak();
    let settings = Settings::take(&mut job).expect("a job starts with its settings");
    std::panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        PANIC.lock().unwrap().get_or_insert_with(|| Report::Panic {
            place: panic.location().map(ToString::to_string).unwrap_or_default(),
            message: message.unwrap_or("a value that is not text").to_owned(),
            backtrace: if settings.backtrace {
                Backtrace::force_capture().to_string()
            } else {
                String::new()
            },
        });
    }));

    let (sender, receiver) = mpsc::channel();
    let worker = std::thread::Builder::new().stack_size(settings.stack_bytes);
    worker
        .spawn(move || sender.send(run(entrants, settings, job)))
        .expect("there is room for the stack");
    loop {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Ok(report) => finish(report),
            Err(mpsc::RecvTimeoutError::Disconnected) => match PANIC.lock().unwrap().take() {
                Some(report) => finish(report),
                None => std::process::exit(101),
            },
            Err(_)
                if DEADLINE.lock().unwrap().is_some_and(|deadline| Instant::now() > deadline) =>
            {
                finish(Report::OutOfTime)
            }
            // The judge was interrupted, and its folder swept away.
            Err(_) if !folder.exists() => std::process::exit(1),
            Err(_) => {}
        }
    }
}

fn run<I: Input, O: Into<Answer>>(
    entrants: &[fn(I) -> O],
    settings: Settings,
    mut job: &[u8],
) -> Report {
    let mut progress = File::create(PROGRESS_FILE).expect("the judge's folder is writable");
    let (mut skipped, mut nanos) = (0, Vec::new());
    let mut group = (0, Instant::now());
    METERED.store(settings.task == Task::JudgeTheFirst, Relaxed);
    while let Some(test) = Test::take(&mut job) {
        progress.write_all(b".").expect("the judge's folder is writable");
        if test.group != group.0 {
            group = (test.group, Instant::now());
        }
        let (input, started) = (I::from_strings(test.input), Instant::now());
        let time = |entrant: usize, input: I| {
            let (output, elapsed) = call(entrants[entrant], input, settings);
            let actual = output.into();
            if actual != test.expected {
                finish(Report::Wrong { entrant, actual });
            }
            elapsed.as_nanos() as usize
        };
        if let Task::TimeAll { rounds } = settings.task {
            // The entrants take turns, so that a busy spell of the machine slows them all, and take
            // turns to go first, since each inherits the heap that the one before has left.
            let mut times = vec![Vec::new(); entrants.len()];
            let budget = ROUND_BUDGET * rounds as u32;
            for round in (0..rounds).take_while(|&round| round == 0 || started.elapsed() < budget) {
                for entrant in (0..entrants.len()).map(|turn| (round + turn) % entrants.len()) {
                    times[entrant].push(time(entrant, input.clone()));
                }
            }
            nanos.push(times.into_iter().map(median).collect());
        } else if group.1.elapsed() < GROUP_BUDGET {
            time(0, input);
        } else {
            skipped += 1;
        }
    }
    Report::Passed { skipped, nanos }
}

fn call<I, O>(entrant: fn(I) -> O, input: I, settings: Settings) -> (O, Duration) {
    let limit = Duration::from_millis(settings.limit_millis as u64);
    *PANIC.lock().unwrap() = None;
    *DEADLINE.lock().unwrap() = Some(Instant::now() + limit);
    let started = Instant::now();
    let output = black_box(entrant(black_box(input)));
    let elapsed = started.elapsed();
    *DEADLINE.lock().unwrap() = None;
    if elapsed > limit {
        finish(Report::OutOfTime);
    }
    (output, elapsed)
}

fn median(mut times: Vec<usize>) -> usize {
    times.sort_unstable();
    times[times.len() / 2]
}

fn finish(report: Report) -> ! {
    static FINISHING: Mutex<()> = Mutex::new(());
    METERED.store(false, Relaxed);
    let _first_report_wins = FINISHING.lock();
    let mut bytes = Vec::new();
    report.put(&mut bytes);
    let written =
        FOLDER.get().is_some_and(|folder| fs::write(folder.join(REPORT_FILE), bytes).is_ok());
    std::process::exit(i32::from(!written))
}

/// The system's allocator with a cap, which works alike on every system.
pub struct Capped;

fn charge(bytes: isize) {
    if METERED.load(Relaxed)
        && BYTES_IN_USE.fetch_add(bytes, Relaxed).saturating_add(bytes)
            > (MEMORY_LIMIT_MIB << 20) as isize
    {
        finish(Report::OutOfMemory);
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
