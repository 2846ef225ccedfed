//! Text, pictures and the terminal.

pub mod svg;
pub mod terminal;
pub mod text;
