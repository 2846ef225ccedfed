//! Runs a compiled solution on some tests, in a child process.
//!
//! [`Program`] writes the tests to a file and starts the process. There the `driver` calls the
//! solution, stops it at a limit, and writes records in the form that [`wire`] describes.
//! [`Outcome`] reads them as they come, up to the first [`Failure`].

// Never part of this program: it is compiled from its text. This line gets it linted.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
mod failure;
mod outcome;
mod prints;
mod program;
mod record;
mod wire;

use std::time::Duration;

pub use failure::Failure;
pub use outcome::{Outcome, SLEEP_LIMIT};
pub use program::Program;
pub use wire::{Mode, HAS_PROCESSOR_CLOCK, MEMORY_LIMIT_MIB, ORDINARY_STACK_MIB, STACK_MIB};

/// For one test. It is processor time, where the system tells it.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);

/// The names and the texts of the driver's files.
pub const DRIVER_FILES: [(&str, &str); 8] = [
    ("wire.rs", include_str!("wire.rs")),
    ("driver/mod.rs", include_str!("driver/mod.rs")),
    ("driver/allocator.rs", include_str!("driver/allocator.rs")),
    ("driver/moment.rs", include_str!("driver/moment.rs")),
    ("driver/results.rs", include_str!("driver/results.rs")),
    ("driver/sampler.rs", include_str!("driver/sampler.rs")),
    ("driver/stack_mark.rs", include_str!("driver/stack_mark.rs")),
    ("driver/values.rs", include_str!("driver/values.rs")),
];

/// The root of the driver's crate, for a solution of this type.
pub fn driver_root(function_type: &str) -> String {
    format!(
        "mod driver;
        mod wire;
        #[global_allocator]
        static ALLOCATOR: driver::allocator::Allocator = driver::allocator::Allocator;
        pub fn main(solve: {function_type}) {{
            driver::main(solve) // A new type needs an `Input` or `Output` in values.rs.
        }}"
    )
}
