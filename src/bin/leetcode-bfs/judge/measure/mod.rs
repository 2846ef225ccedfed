//! Measures a slow attempt: how its time grows, and which of its lines are costly.
//!
//! [`curve`] times it on shapes of growing sizes, and chooses the one that shows the trouble best.
//! [`growth`] is the arithmetic on those times. [`costly_lines`] samples it on an input on which it
//! is slow.

mod costly_lines;
mod curve;
mod growth;

pub use costly_lines::{CostlyLine, CostlyLines, Resource};
pub use curve::{interview_times, Curve, Point, CLEARLY_SLOWER, NOTICEABLE};
pub use growth::{Growth, PROBE_LIMIT};
