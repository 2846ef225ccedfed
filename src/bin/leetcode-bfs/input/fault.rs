//! What is wrong or in doubt in a text, and where.

pub struct Fault {
    /// The address of a byte of the text that is being read.
    pub address: usize,
    pub message: String,
}

pub type Parsed<T> = Result<T, Fault>;

impl Fault {
    /// `at` must be a slice of the text that is being read.
    pub fn new(at: &str, message: impl Into<String>) -> Self {
        Self { address: at.as_ptr() as usize, message: message.into() }
    }
}

pub fn fault<T>(at: &str, message: impl Into<String>) -> Parsed<T> {
    Err(Fault::new(at, message))
}
