//! Seeded inputs. They need nothing but std, so that the library's tests can use them too.

mod rng;
pub mod shapes;
pub mod words;

pub use rng::Rng;
