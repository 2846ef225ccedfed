//! What is wrong or in doubt in a text, each with the part that it is about.

pub struct Fault<'a> {
    pub at: &'a str,
    pub message: String,
}

pub type Parsed<'a, T> = std::result::Result<T, Fault<'a>>;

/// `at` must be a slice of the text that is being read.
pub fn fault<T>(at: &str, message: impl Into<String>) -> Parsed<'_, T> {
    Err(Fault { at, message: message.into() })
}

/// Where a text was read one way, and may have been meant in another.
#[derive(Default)]
pub struct Notes<'a>(pub Vec<Fault<'a>>);

impl<'a> Notes<'a> {
    /// One more than is ever shown, so that it shows that there are more.
    const MOST: usize = 11;

    pub fn add(&mut self, at: &'a str, message: impl Into<String>) {
        if self.0.len() < Self::MOST {
            self.0.push(Fault { at, message: message.into() });
        }
    }
}
