//! Text, pictures and the terminal.

pub mod colour;
pub mod markdown;
pub mod numbering;
pub mod progress;
pub mod shell;
pub mod svg;
pub mod terminal;
pub mod text;
