//! How unusually short a document is, as a feature. In some reviews a record without an abstract is
//! hardly ever included, and in others it often is, so a search learns which from its labels.

use crate::{Block, Features, Sparse};

impl Features {
    /// One more column: 1 for an empty document, falling to 0 at half the median of these `lengths`.
    pub fn with_brevity(self, lengths: &[usize]) -> Self {
        let mut sorted = lengths.to_vec();
        sorted.sort_unstable();
        let usual = sorted.get(sorted.len() / 2).map_or(1.0, |&median| median as f32 / 2.0);
        let mut block = Sparse::new(1);
        for brevity in lengths.iter().map(|&length| 1.0 - length as f32 / usual) {
            block.push((brevity > 0.0).then_some((0, brevity)));
        }
        self.with(Block::Sparse(block))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Matrix;

    #[test]
    fn only_a_document_far_shorter_than_most_is_brief() {
        let brevity = |lengths: &[usize]| {
            let blank = Features::new(vec![Block::Dense(Matrix::zeros(lengths.len(), 1))]);
            blank.with_brevity(lengths).times(&Matrix::new(2, 1, vec![0.0, 1.0])).values().to_vec()
        };
        assert_eq!(brevity(&[200, 25, 900, 100, 200]), [0.0, 0.75, 0.0, 0.0, 0.0]);
        // As a search's keywords are.
        assert_eq!(brevity(&[12]), [0.0]);
    }
}
