//! How `trace` shows a search.

#[derive(Clone, Copy)]
pub enum View {
    Text,
    /// Each step, and then the finished search.
    TextWithSteps,
    Picture,
    MovingPicture,
}
