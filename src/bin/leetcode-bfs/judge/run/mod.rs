//! Runs a compiled solution on some tests, in a child process.
//!
//! [`Program`] writes the tests to a file and starts the process. There the `driver` calls the
//! solution, stops it at a limit, and writes records in the form that [`wire`] describes.
//! [`Outcome`] reads them as they come, up to the first [`Failure`].

// The driver is compiled from its text, and is no part of this program. This line gets it linted.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
mod failure;
mod outcome;
mod prints;
mod program;
mod wire;

use std::time::Duration;

use crate::problems::Signature;
pub use failure::Failure;
pub use outcome::{Outcome, SLEEP_LIMIT};
pub use program::{Place, Program};
pub use wire::{Mode, MEMORY_LIMIT_MIB, ORDINARY_STACK_MIB, STACK_MIB};

/// One test may take this much processor time.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);

/// The names and the texts of the driver's files.
pub const DRIVER_FILES: [(&str, &str); 9] = [
    ("wire.rs", include_str!("wire.rs")),
    ("driver/mod.rs", include_str!("driver/mod.rs")),
    ("driver/allocator.rs", include_str!("driver/allocator.rs")),
    ("driver/moment.rs", include_str!("driver/moment.rs")),
    ("driver/results.rs", include_str!("driver/results.rs")),
    ("driver/sampler.rs", include_str!("driver/sampler.rs")),
    ("value/mod.rs", include_str!("../../value/mod.rs")),
    ("value/convert.rs", include_str!("../../value/convert.rs")),
    ("value/text.rs", include_str!("../../value/text.rs")),
];

/// The root of the driver's crate, for a solution with this signature.
///
/// Each attempt has a `TreeNode` of its own, which is not compiled yet. So here that name is a type
/// parameter, and the attempt's glue says how to make a node.
pub fn driver_root(signature: &Signature) -> String {
    const NODE: &str = "<TreeNode: From<(i32, Link<TreeNode>, Link<TreeNode>)> + 'static>";
    let generics = if signature.has_tree() { NODE } else { "" };
    let pointer_type = signature.pointer_type();
    format!(
        "mod driver;
        mod value;
        mod wire;
        use value::convert::{{tree, FromValue, Function, Link}};

        #[global_allocator]
        static ALLOCATOR: driver::allocator::Allocator = driver::allocator::Allocator;

        impl{NODE} FromValue for Link<TreeNode> {{
            fn from_value(values: value::Value) -> Self {{
                tree(values, |val, left, right| (val, left, right).into())
            }}
        }}

        pub fn main{generics}(solve: {pointer_type}) {{
            driver::main(Box::new(move |case, lap| solve.call(case, lap)))
        }}"
    )
}
