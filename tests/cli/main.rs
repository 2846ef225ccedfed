//! The command line, run as a user runs it.

mod bench;
mod docs;
mod files;
mod growth;
mod inputs;
mod judge;
mod machine;
mod mistakes;
mod paste;
mod practice;
mod run;
mod shipped;
mod trace;
mod usage;
mod user;
