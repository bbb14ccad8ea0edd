//! A row-major matrix: a dense block of features, a table of scores, or a model's weights.

use std::fmt::Debug;

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};

/// Where a matrix keeps its values: a `Vec`, or for a large corpus a file mapped into memory.
pub trait Storage: AsRef<[f32]> + AsMut<[f32]> + Debug + Send + Sync {}

impl Storage for Vec<f32> {}

#[derive(Debug)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    storage: Box<dyn Storage>,
}

impl Clone for Matrix {
    fn clone(&self) -> Self {
        Self::new(self.rows, self.columns, self.values().to_vec())
    }
}

impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.values()) == (other.rows, other.values())
    }
}

impl Matrix {
    /// # Panics
    /// Unless `values` has `rows` times `columns` of them.
    pub fn new(rows: usize, columns: usize, values: impl Storage + 'static) -> Self {
        assert_eq!(values.as_ref().len(), rows * columns);
        Self { rows, columns, storage: Box::new(values) }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::new(rows, columns, vec![0.0; rows * columns])
    }

    pub fn from_fn(rows: usize, columns: usize, mut at: impl FnMut(usize, usize) -> f32) -> Self {
        Self::new(
            rows,
            columns,
            Vec::from_iter((0..rows * columns).map(|i| at(i / columns, i % columns))),
        )
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &self.values()[row * self.columns..][..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let columns = self.columns;
        &mut self.values_mut()[row * columns..][..columns]
    }

    pub fn values(&self) -> &[f32] {
        (*self.storage).as_ref()
    }

    pub fn values_mut(&mut self) -> &mut [f32] {
        (*self.storage).as_mut()
    }

    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let values = Vec::from_iter(rows.iter().map(|&row| self.row(row))).concat();
        Self::new(rows.len(), self.columns, values)
    }

    pub(crate) fn view(&self) -> MatRef<'_, f32> {
        MatRef::from_row_major_slice(self.values(), self.rows, self.columns)
    }
}

/// `out += left · right`, on the calling thread, so that sums never depend on the core count.
pub(crate) fn add_product(out: &mut [f32], left: MatRef<'_, f32>, right: MatRef<'_, f32>) {
    let out = MatMut::from_row_major_slice_mut(out, left.nrows(), right.ncols());
    matmul(out, Accum::Add, left, right, 1.0, Par::Seq);
}

/// In eight lanes, which the compiler can vectorise.
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((eights, rest), mut sums) = (a.as_chunks::<8>(), [0.0; 8]);
    for (a, b) in eights.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    let rest = rest.iter().zip(&b[8 * eights.len()..]).map(|(a, b)| a * b);
    sums.into_iter().chain(rest).sum()
}

/// `target += factor · source`.
pub(crate) fn add_scaled(target: &mut [f32], factor: f32, source: &[f32]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}
