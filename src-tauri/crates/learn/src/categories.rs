//! A document's other columns as features: one for each value that the corpus has.

use std::collections::HashMap;

use crate::{Block, Features, Sparse};

/// What it adds to the kernel when two documents agree in all of them.
const SHARE: f32 = 0.2;

/// The feature of each column's values, which are known by their hashes.
pub struct Categories(HashMap<(usize, u128), u32>);

impl Categories {
    /// `documents` has each one's values, with `None` for a blank.
    pub fn fit(documents: &[Vec<Option<u128>>]) -> Self {
        let mut features = HashMap::new();
        for value in documents.iter().flat_map(|own| known(own)) {
            let next = features.len() as u32;
            features.entry(value).or_insert(next);
        }
        Self(features)
    }

    /// A value that the corpus lacks counts as a blank.
    pub fn join(&self, features: Features, documents: &[Vec<Option<u128>>]) -> Features {
        if self.0.is_empty() {
            return features;
        }
        let mut block = Sparse::new(self.0.len());
        for own in documents {
            let each = (SHARE / own.len() as f32).sqrt();
            block.push(known(own).filter_map(|value| Some((*self.0.get(&value)?, each))));
        }
        features.with(Block::Sparse(block))
    }
}

fn known(values: &[Option<u128>]) -> impl Iterator<Item = (usize, u128)> {
    values.iter().enumerate().filter_map(|(column, &value)| Some((column, value?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Matrix;

    #[test]
    fn the_kernel_gains_with_the_share_of_columns_that_agree() {
        let corpus = [[Some(1), Some(2)], [Some(1), Some(1)], [Some(2), None]].map(Vec::from);
        let documents = [&corpus[..], &[vec![Some(9), Some(2)], Vec::new()]].concat();
        let blank = Features::new(vec![Block::Dense(Matrix::zeros(5, 1))]);
        let kernel = Categories::fit(&corpus).join(blank, &documents).gram();
        let with_first = Vec::from_iter((0..5).map(|row| kernel[(row, 0)] as f32));
        crate::testing::assert_close(&with_first, &[0.2, 0.1, 0.0, 0.1, 0.0], 1e-6);
    }
}
