//! Measures a slow attempt: how often it pushes, how its time grows, and which lines are costly.
//!
//! [`count`] sums up a [`queue_log`] of its `VecDeque`s. [`curve`] times it on shapes of growing
//! sizes, and chooses the one that shows the trouble best. [`growth`] is the arithmetic on those
//! times. [`costly_lines`] samples it on an input on which it is slow.

mod costly_lines;
mod count;
mod curve;
mod growth;
mod queue_log;

pub use costly_lines::{CostlyLine, CostlyLines, Resource};
pub use count::Count;
pub use curve::{interview_time, Curve, CLEARLY_SLOWER};
pub use growth::median;
pub use growth::{Growth, NOTICEABLE};
pub use queue_log::{shown, Ending, Event, QueueLog, Watched};
