//! How a cell of a board looks, and the legend of those looks.

use crate::output::colour::Colour;

/// The shades from the first level to the last.
const SHADES: [&str; 8] =
    ["#eefbe4", "#d5f2d0", "#b7e7c3", "#97dac1", "#79ccc8", "#63b9d3", "#5ca3da", "#668fe0"];
const SOLID: char = '█';
const EMPTY: char = '.';
const SYMBOLS_IN_A_LEGEND: usize = 3;

#[derive(Clone)]
pub struct Paint {
    pub symbol: String,
    /// The terminal has colours, and the picture has fills.
    pub colour: Colour,
    pub fill: &'static str,
    /// What the legend says of it.
    pub meaning: &'static str,
}

impl Paint {
    pub fn new(
        symbol: impl ToString,
        colour: Colour,
        fill: &'static str,
        meaning: &'static str,
    ) -> Self {
        Self { symbol: symbol.to_string(), colour, fill, meaning }
    }

    pub fn solid(meaning: &'static str) -> Self {
        Self::new(SOLID, Colour::Grey, "#3f4652", meaning)
    }

    pub fn empty(meaning: &'static str) -> Self {
        Self::new(EMPTY, Colour::Grey, "#e8e9eb", meaning)
    }

    /// For a cell that stands out, since the search did not reach it or had to pay for it.
    pub fn red(symbol: impl ToString, meaning: &'static str) -> Self {
        Self::new(symbol, Colour::Red, "#f4845f", meaning)
    }

    /// For a cell on the route to the goal.
    pub fn route(symbol: impl ToString, meaning: &'static str) -> Self {
        Self::new(symbol, Colour::Green, "#74c476", meaning)
    }

    /// It is bluer for a later one of so many levels.
    pub fn shaded(number: usize, level: usize, levels: usize, meaning: &'static str) -> Self {
        Self::new(number, Colour::Cyan, SHADES[level * SHADES.len() / levels], meaning)
    }

    /// The text on the cell in a picture, where the fill alone shows that it is solid or empty.
    pub fn label(self) -> Option<String> {
        Some(self.symbol).filter(|symbol| !symbol.starts_with([SOLID, EMPTY]))
    }
}

/// A paint for each meaning among the cells that are drawn, with the first few of its symbols.
pub fn legend(drawn: impl Iterator<Item = Paint>) -> Vec<Paint> {
    let mut legend: Vec<Paint> = Vec::new();
    for paint in drawn {
        let Some(entry) = legend.iter_mut().find(|entry| entry.meaning == paint.meaning) else {
            legend.push(paint);
            continue;
        };
        let mut symbols = entry.symbol.split(' ');
        if symbols.clone().count() < SYMBOLS_IN_A_LEGEND && !symbols.any(|it| it == paint.symbol) {
            entry.symbol += &format!(" {}", paint.symbol);
        }
    }
    legend
}
