//! Small corpora for this crate's tests.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_ids::DocumentId;

use crate::{
    Block, Candidates, Examples, Features, Label, Matrix, Plan, Pool, Ridge, Sparse, Start, Task,
    Uncertainty,
};

/// Noisy points around one corner for each class, with the classes in turn, and a sparse block
/// that is only noise.
pub fn blobs(rows: usize, classes: usize, noise: f32, seed: u64) -> (Features, Vec<usize>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let dense = Matrix::from_fn(rows, classes + 4, |row, column| {
        let bell: f32 = (0..3).map(|_| rng.random_range(-1.0..1.0)).sum();
        f32::from(row % classes == column) + noise * bell
    });
    let mut sparse = Sparse::new(20);
    (0..rows).for_each(|_| sparse.push([(rng.random_range(0..20), noise)]));
    let features = Features::new(vec![Block::Dense(dense), Block::Sparse(sparse)]);
    (features, (0..rows).map(|row| row % classes).collect())
}

/// Nine rows to train on, in classes of four, three and two, and two rows to score. The first
/// two columns are dense and the last two sparse.
pub fn worked_example() -> (Features, Vec<usize>) {
    let rows = [
        [1.0, 20.0, 0.5, 0.0],
        [2.0, 18.0, 0.0, 0.0],
        [1.5, 25.0, 0.7, 0.1],
        [3.0, 21.0, 0.2, 0.0],
        [4.0, 12.0, 0.0, 0.9],
        [2.5, 15.0, 0.3, 0.4],
        [5.0, 19.0, 0.0, 0.6],
        [4.5, 27.0, 0.0, 0.0],
        [3.5, 24.0, 0.1, 0.3],
        [2.0, 22.0, 0.4, 0.0],
        [4.2, 17.0, 0.0, 0.5],
    ];
    let mut sparse = Sparse::new(2);
    for row in rows {
        sparse.push([(0, row[2]), (1, row[3])].into_iter().filter(|entry| entry.1 != 0.0));
    }
    let dense = Matrix::from_fn(rows.len(), 2, |row, column| rows[row][column]);
    let features = Features::new(vec![Block::Dense(dense), Block::Sparse(sparse)]);
    (features, vec![0, 0, 0, 0, 1, 1, 1, 2, 2])
}

/// What a strategy sees, with made-up probabilities.
pub struct Scene {
    features: Features,
    probabilities: Matrix,
}

impl Scene {
    /// Sixteen documents with two dense columns and two sparse, and three classes.
    pub fn worked() -> Self {
        let dense =
            Matrix::from_fn(16, 2, |r, c| [((r * 7 + 3) % 11) as f32 - 2.0, (r * 5 % 7) as f32][c]);
        let mut sparse = Sparse::new(2);
        for r in 0..16 {
            let entries =
                [(r % 3 == 0).then_some((0, (r % 4 + 1) as f32)), (r % 4 == 1).then_some((1, 2.0))];
            sparse.push(entries.into_iter().flatten());
        }
        let odds = |r: usize| [r * 3 % 5 + 1, r * 2 % 7 + 1, r % 3 + 1].map(|odds| odds as f32);
        Self {
            features: Features::new(vec![Block::Dense(dense), Block::Sparse(sparse)]),
            probabilities: Matrix::from_fn(16, 3, |r, c| odds(r)[c] / odds(r).iter().sum::<f32>()),
        }
    }

    pub fn with_probabilities(rows: &[[f32; 3]]) -> Self {
        Self { probabilities: Matrix::new(rows.len(), 3, rows.concat()), ..Self::worked() }
    }

    pub fn candidates<'a>(
        &'a self,
        documents: &'a [usize],
        labelled: &'a [usize],
    ) -> Candidates<'a> {
        let Self { features, probabilities } = self;
        Candidates {
            documents,
            labelled,
            features,
            margins: &[],
            probabilities,
            examples: &[],
            task: Task::SingleLabel,
            members: &[],
            seed: 0,
        }
    }
}

pub fn examples(documents: impl Iterator<Item = usize>, classes: &[usize]) -> Examples {
    let (documents, classes): (Vec<_>, Vec<_>) = documents.map(|d| (d, classes[d])).unzip();
    let class_count = classes.iter().max().unwrap() + 1;
    Examples { documents, class_count, targets: classes.into_iter().map(Label::of).collect() }
}

pub fn ids(indices: impl Iterator<Item = usize>) -> Vec<DocumentId> {
    indices.map(DocumentId::at).collect()
}

pub fn distinct_pool(rows: usize) -> Arc<Pool> {
    Arc::new(Pool::new((0..rows as u32).map(Some).collect()).unwrap())
}

pub fn ridge_plan() -> Plan {
    Plan {
        classifier: Box::new(Ridge::default()),
        strategy: Box::new(Uncertainty),
        start: Start::Centres,
        task: Task::SingleLabel,
        hints: None,
        tuned: None,
    }
}

pub fn assert_close(found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
    }
}

/// In a pool that has no copies.
pub fn nth(index: usize) -> crate::Occurrence {
    crate::Occurrence { row: tagalong_ids::RowId::at(index), document: DocumentId::at(index) }
}
