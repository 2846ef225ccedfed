//! Compiles solutions as LeetCode does, and links them with the driver.
//!
//! 1. [`Source`] is the user's file, without the parts that make sense only where they keep it. It
//!    finds those with [`item`], [`span`] and [`markers`].
//! 2. [`Compiler`] adds the *glue*, which declares `Solution` and calls it, and runs [`rustc`].
//! 3. The result is a [`Compiled`], with the compiler's [`message`]s.
//! 4. If any is an error, [`advice`] says what to change. If none is, the compiler links it.

pub mod advice;
mod compiled;
mod compiler;
mod item;
mod markers;
mod message;
mod rustc;
mod source;
mod span;

pub use compiled::Compiled;
pub use compiler::{Compiler, Profile};
pub use rustc::Rustc;
pub use source::Source;
