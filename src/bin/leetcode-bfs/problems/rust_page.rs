//! The Rust page: its sections, and the cures in them.

pub const PAGE: &str = include_str!("../../../../problems/rust.md");

pub struct Section {
    pub heading: &'static str,
    /// The Markdown under the heading.
    pub body: &'static str,
}

pub fn sections() -> Vec<Section> {
    let parts = PAGE.split("\n## ").skip(1).filter_map(|part| part.split_once('\n'));
    parts.map(|(heading, body)| Section { heading, body }).collect()
}

/// The name by which a link or `show rust` finds a heading.
pub fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-")
}
