//! The program that a solution is linked with. It calls it on a job's cases in one process, as
//! LeetCode does, and writes what it returns. It knows no right answers.
//!
//! All of the project's `unsafe` code is in this folder.

#![allow(unsafe_code)]

pub mod allocator;
mod moment;
mod results;
mod sampler;

use std::any::Any;
use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, process, thread};

use super::wire::{
    Mode, ANSWER, ORDINARY_STACK_MIB, OUT_OF_TIME, PANIC, READY, STACK_MIB, THREAD_NAME,
};
use crate::value::{Case, Value};
use moment::Moment;
use results::or_give_up;

/// The main thread sleeps at least this long between two looks at the call that is running.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);

/// When the call that is running began.
static BEGAN: Mutex<Option<Moment>> = Mutex::new(None);
/// The fields of the current call's first panic, which is reported if the call ends in any panic.
/// A later one is often only the `unwrap` of a thread that the first has ended.
static FIRST_PANIC: Mutex<Option<[String; 3]>> = Mutex::new(None);

/// Calls the solution on a case. It calls its second argument just before and just after.
type Solve = dyn Fn(Case, &mut dyn FnMut()) -> Value + Send;

pub fn main(solve: Box<Solve>) {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let number = |i: usize| arguments[i].to_string_lossy().parse().unwrap();
    let file = |i: usize| Path::new(&arguments[i]);
    let (job_file, results_file, trouble_file) = (file(0), file(1), file(2));
    let mode = Mode::from_number(number(3)).unwrap();
    let time_limit = Duration::from_millis(number(4));

    results::open(results_file, trouble_file);
    let job = or_give_up(fs::read(job_file));
    record_panics(mode);
    let stack_mib = if mode == Mode::OrdinaryStack { ORDINARY_STACK_MIB } else { STACK_MIB };
    let worker = thread::Builder::new().name(THREAD_NAME.to_owned()).stack_size(stack_mib << 20);
    or_give_up(worker.spawn::<_, ()>(move || work(&solve, &job, mode, time_limit)));

    // If the job is gone, the judge was interrupted and its folder swept away.
    while job_file.exists() {
        let began = *BEGAN.lock().unwrap();
        let spent = began.map_or(Duration::ZERO, Moment::elapsed);
        check_time(spent, time_limit);
        // A look is charged to the call, so the next comes only when the limit can be reached.
        thread::sleep((time_limit - spent).max(SHORTEST_SLEEP));
    }
}

fn work(solve: &Solve, mut job: &[u8], mode: Mode, time_limit: Duration) {
    results::record(READY, &[]);
    match mode {
        Mode::SampleTime => sampler::start_timer(),
        Mode::SampleMemory => allocator::start_sampling(),
        Mode::BigStack | Mode::OrdinaryStack | Mode::Inspect | Mode::Bench => {}
    }
    if mode != Mode::Bench {
        allocator::start_counting();
    }
    while !job.is_empty() {
        let (time, answer) = call(solve, take_case(&mut job));
        check_time(time, time_limit);
        let nanos = (time.as_nanos() as u64).to_string();
        let mut written = String::new();
        answer.write(&mut written);
        sampler::uninterrupted(|| results::record(ANSWER, &[&nanos, &written]));
    }
    process::exit(0)
}

/// A case has a line for each argument, and then an empty line.
fn take_case(job: &mut &[u8]) -> Case {
    let mut case = Vec::new();
    while job[0] != b'\n' {
        case.push(Value::take(job));
        *job = &job[1..];
    }
    *job = &job[1..];
    case
}

fn call(solve: &Solve, case: Case) -> (Duration, Value) {
    *FIRST_PANIC.lock().unwrap() = None;
    let mut time = Duration::ZERO;
    let mut lap = || {
        let mut began = BEGAN.lock().unwrap();
        match began.take() {
            Some(began) => time = began.elapsed(),
            None => *began = Some(Moment::now()),
        }
    };
    match panic::catch_unwind(AssertUnwindSafe(|| solve(case, &mut lap))) {
        Ok(answer) => (time, answer),
        Err(payload) => {
            *BEGAN.lock().unwrap() = None;
            match &*FIRST_PANIC.lock().unwrap() {
                Some([message, place, backtrace]) => {
                    results::finish(PANIC, &[message, place, backtrace])
                }
                // The solution has replaced our panic hook, so the message is all that we know.
                None => results::finish(PANIC, &[message(&*payload)]),
            }
        }
    }
}

fn check_time(time: Duration, limit: Duration) {
    if time >= limit {
        results::finish(OUT_OF_TIME, &[]);
    }
}

fn record_panics(mode: Mode) {
    panic::set_hook(Box::new(move |panic| {
        FIRST_PANIC.lock().unwrap().get_or_insert_with(|| {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let backtrace = if mode == Mode::Inspect {
                Backtrace::force_capture()
            } else {
                Backtrace::disabled()
            };
            [message(panic.payload()).to_owned(), place, backtrace.to_string()]
        });
    }));
}

fn message(payload: &(dyn Any + Send)) -> &str {
    if let Some(text) = payload.downcast_ref::<String>() {
        return text;
    }
    payload.downcast_ref::<&str>().unwrap_or(&"a value that is not text")
}
