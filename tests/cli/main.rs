//! The command line, run as a user runs it.

mod advice;
mod bench;
mod count;
mod docs;
mod editorials;
mod files;
mod growth;
mod inputs;
mod judge;
mod machine;
mod mistakes;
mod own_steps;
mod package;
mod paste;
mod practice;
mod progress;
mod run;
mod rust_page;
mod shipped;
mod show;
mod trace;
mod trees;
mod usage;
mod user;
