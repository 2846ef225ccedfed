//! What is wrong or in doubt in a text, with the part that it is about.

pub struct Fault<'a> {
    pub at: &'a str,
    pub message: String,
}

pub type Parsed<'a, T> = std::result::Result<T, Fault<'a>>;

/// `at` must be a slice of the text that is being read.
pub fn fault<T>(at: &str, message: impl Into<String>) -> Parsed<'_, T> {
    Err(Fault { at, message: message.into() })
}
