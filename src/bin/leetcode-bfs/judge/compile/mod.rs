//! Compiles solutions as LeetCode does, and links them with the driver.
//!
//! 1. [`Source`] is the user's file, without the parts that make sense only where they keep it. It
//!    finds those with [`item`], [`span`], [`markers`] and [`tree_node`].
//! 2. [`Compiler`] adds the [`glue`], and runs [`rustc`].
//! 3. The result is a [`Compiled`], with the compiler's [`message`]s.
//! 4. If any is an error, [`advice`] says what to change, mostly with a cure from the Rust page.
//!    If none is, the compiler links it with the [`kept_driver`].

pub mod advice;
mod compiled;
mod compiler;
// The queue is compiled from its text. This line gets it linted.
#[cfg(test)]
#[allow(dead_code)]
mod counting_queue;
mod counting_std;
mod glue;
mod item;
mod kept_driver;
mod markers;
mod message;
mod rustc;
mod source;
mod span;
mod tree_node;

pub use compiled::Compiled;
pub use compiler::{Compiler, Profile};
pub use counting_std::{Items, NODE_MARK, QUEUE_LOG};
pub use rustc::Rustc;
pub use source::Source;
