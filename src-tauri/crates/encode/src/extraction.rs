//! Which of a transformer's states become a text's vector.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pooling {
    /// The mean over all of a window's positions, special tokens included.
    Mean,
    /// The first position.
    First,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Extraction {
    /// Put before the text in every window.
    pub prompt: String,
    pub pooling: Pooling,
    /// The layers to pool, counted back from the last, which is 0.
    pub layers: Vec<usize>,
}

impl Extraction {
    pub fn last_layer(pooling: Pooling) -> Self {
        Self { prompt: String::new(), pooling, layers: vec![0] }
    }
}
