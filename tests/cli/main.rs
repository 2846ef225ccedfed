//! The command line, run as a user runs it.

mod bench;
mod docs;
mod judge;
mod mistakes;
mod paste;
mod run;
mod trace;
mod usage;
mod user;
