//! The command line, run as a user runs it.

mod bench;
mod docs;
mod inputs;
mod judge;
mod mistakes;
mod paste;
mod run;
mod shipped;
mod trace;
mod usage;
mod user;
