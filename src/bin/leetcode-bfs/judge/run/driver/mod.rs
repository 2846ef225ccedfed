//! The program that a solution is linked with. It calls it on a job's cases in one process, as
//! LeetCode does, and writes what it returns. It knows no right answers.
//!
//! All of the project's `unsafe` code is in this folder.

#![allow(unsafe_code)]

pub mod allocator;
mod moment;
mod results;
mod sampler;
mod stack_mark;

use std::any::Any;
use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, thread};

use super::wire::{Mode, ANSWER, DEEP_STACK, OUT_OF_TIME, PANIC, STACK_MIB};
use crate::value::{Case, Value};
use moment::Moment;
use results::{or_give_up, put, put_number};
use stack_mark::StackMark;

/// How often the main thread looks at the call that is running.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// When the call that is running began.
static BEGAN: Mutex<Option<Moment>> = Mutex::new(None);
/// The fields of the current call's first panic, which is reported if the call ends in any panic.
/// A later one is often only the `unwrap` of a thread that the first has ended.
static FIRST_PANIC: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Calls the solution on a case. It calls its second argument just before and just after.
type Solve = dyn Fn(Case, &mut dyn FnMut()) -> Value + Send;

pub fn main(solve: Box<Solve>) {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let number = |i: usize| arguments[i].to_string_lossy().parse().unwrap();
    let job_file = PathBuf::from(&arguments[0]);
    let mode = Mode::from_number(number(2)).unwrap();
    let time_limit = Duration::from_millis(number(3));

    results::open(arguments[1].as_ref(), &job_file, mode);
    let job = or_give_up(fs::read(&job_file));
    record_panics(mode);
    let worker = thread::Builder::new().stack_size(STACK_MIB << 20);
    or_give_up(worker.spawn::<_, ()>(move || work(&solve, &job, mode, time_limit)));

    // If the job is gone, the judge was interrupted and its folder swept away.
    while job_file.exists() {
        thread::sleep(WATCH_INTERVAL);
        if mode == Mode::CheckMany {
            results::flush();
        }
        if let Some(began) = *BEGAN.lock().unwrap() {
            check_time(began.elapsed(), time_limit);
        }
    }
}

fn work(solve: &Solve, job: &[u8], mode: Mode, limit: Duration) {
    let mut stack_mark = None;
    match mode {
        Mode::CheckMany => stack_mark = Some(StackMark::new()),
        Mode::SampleTime => sampler::start_timer(),
        Mode::SampleMemory => allocator::start_sampling(),
        Mode::Check | Mode::Inspect | Mode::Bench => {}
    }
    allocator::set_counting(mode != Mode::Bench);

    let mut fields = Vec::new();
    loop {
        let is_sampling = matches!(mode, Mode::SampleTime | Mode::SampleMemory);
        let mut rest = job;
        while !rest.is_empty() {
            let (time, answer) = call(solve, take_case(&mut rest));
            if is_sampling {
                continue;
            }
            check_time(time, limit);
            if stack_mark.as_ref().is_some_and(StackMark::is_overwritten) {
                results::record(DEEP_STACK, &[]);
                stack_mark = None;
            }
            fields.clear();
            put_number(time.as_nanos() as i64, &mut fields);
            let mut written = String::new();
            answer.write(&mut written);
            put(&written, &mut fields);
            results::record(ANSWER, &fields);
        }
        if !is_sampling {
            results::flush_and_exit();
        }
    }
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
    FIRST_PANIC.lock().unwrap().clear();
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
            // If the solution has replaced our panic hook, this message is all that we know.
            let mut fields = FIRST_PANIC.lock().unwrap();
            put(message(&*payload), &mut fields);
            results::finish(PANIC, &fields)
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
        let mut fields = FIRST_PANIC.lock().unwrap();
        if !fields.is_empty() {
            return;
        }
        put(message(panic.payload()), &mut fields);
        put(&panic.location().map(ToString::to_string).unwrap_or_default(), &mut fields);
        let backtrace =
            if mode == Mode::Inspect { Backtrace::force_capture() } else { Backtrace::disabled() };
        put(&backtrace.to_string(), &mut fields);
    }));
}

fn message(payload: &(dyn Any + Send)) -> &str {
    if let Some(text) = payload.downcast_ref::<String>() {
        return text;
    }
    payload.downcast_ref::<&str>().unwrap_or(&"a value that is not text")
}
