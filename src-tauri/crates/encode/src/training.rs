//! The ways of training a network.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Training {
    /// Lu and Mac Namee's adaptive tuning of the whole encoder.
    Full,
    /// Of its top layers alone.
    Light,
    /// Schröder, Niekler and Potthast's fine-tuned transformer, whose own head classifies.
    Finetune,
    /// Kim's (2014) convolutions over word vectors, likewise.
    KimCnn,
}

impl Training {
    /// Whether the network predicts, or only gives a classifier its features.
    pub fn is_classifier(self) -> bool {
        matches!(self, Self::Finetune | Self::KimCnn)
    }
}
