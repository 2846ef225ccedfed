//! Text, pictures and the terminal.

pub mod shell;
pub mod svg;
pub mod terminal;
pub mod text;
