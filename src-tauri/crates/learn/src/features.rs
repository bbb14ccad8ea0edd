//! The documents as vectors: dense and sparse blocks side by side, and the few products that
//! the classifiers need. `X` below is all the blocks joined, a row for each document.

use std::ops::Range;

use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, Mat, MatRef, Par};
use rayon::prelude::*;
use tagalong_ids::DocumentId;

use crate::matrix::{add_product, add_scaled, dot};
use crate::{Matrix, Sparse};

/// Rows that one thread scores at a time.
const CHUNK: usize = 512;

#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    Dense(Matrix),
    Sparse(Sparse),
}

impl Block {
    /// Makes this block's share of the linear kernel `weight` times what it was.
    pub fn weighted(mut self, weight: f32) -> Self {
        let factor = weight.sqrt();
        self.scale_columns(|_| factor);
        self
    }

    fn shape(&self) -> (usize, usize) {
        match self {
            Self::Dense(block) => (block.rows(), block.columns()),
            Self::Sparse(block) => (block.rows(), block.columns()),
        }
    }

    fn scale_columns(&mut self, factor: impl Fn(usize) -> f32) {
        match self {
            Self::Dense(block) => {
                for row in 0..block.rows() {
                    for (column, value) in block.row_mut(row).iter_mut().enumerate() {
                        *value *= factor(column);
                    }
                }
            }
            Self::Sparse(block) => {
                for (column, value) in block.entries_mut() {
                    *value *= factor(*column as usize);
                }
            }
        }
    }

    fn visit_row(&self, row: usize, mut visit: impl FnMut(usize, f32)) {
        match self {
            Self::Dense(block) => block.row(row).iter().enumerate().for_each(|(c, &v)| visit(c, v)),
            Self::Sparse(block) => block.row(row).iter().for_each(|&(c, v)| visit(c as usize, v)),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Features {
    blocks: Vec<Block>,
}

impl Features {
    /// # Panics
    /// Unless there is a block, and all have the same number of rows.
    pub fn new(blocks: Vec<Block>) -> Self {
        let rows = blocks[0].shape().0;
        assert!(blocks.iter().all(|block| block.shape().0 == rows), "blocks differ in height");
        Self { blocks }
    }

    pub(crate) fn with(mut self, block: Block) -> Self {
        self.blocks.push(block);
        Self::new(self.blocks)
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn rows(&self) -> usize {
        self.blocks[0].shape().0
    }

    pub fn columns(&self) -> usize {
        self.blocks.iter().map(|block| block.shape().1).sum()
    }

    /// Calls `visit` with each stored `(column, value)` of a row.
    pub fn visit_row(&self, row: usize, mut visit: impl FnMut(usize, f32)) {
        for (first, block) in self.placed() {
            block.visit_row(row, |column, value| visit(first + column, value));
        }
    }

    /// The cosine between a document and each of these others.
    pub fn likeness(&self, document: DocumentId, others: &[DocumentId]) -> Vec<f32> {
        let (row, mut spread) = (document.index(), vec![0.0; self.columns()]);
        self.add_row(row, 1.0, &mut spread);
        let own = self.squared_length(row);
        let cosine = |other: &DocumentId| {
            let other = other.index();
            self.dot_row(other, &spread) / (own * self.squared_length(other)).sqrt().max(1e-12)
        };
        others.par_iter().with_min_len(CHUNK).map(cosine).collect()
    }

    /// Each block with the index of its first column.
    fn placed(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks.iter().scan(0, |next, block| {
            let first = *next;
            *next += block.shape().1;
            Some((first, block))
        })
    }

    pub(crate) fn dot_row(&self, row: usize, vector: &[f32]) -> f32 {
        let of_block = |(first, block): (usize, &Block)| match block {
            Block::Dense(block) => dot(block.row(row), &vector[first..]),
            Block::Sparse(block) => {
                block.row(row).iter().map(|&(c, value)| value * vector[first + c as usize]).sum()
            }
        };
        self.placed().map(of_block).sum()
    }

    /// `vector += factor · row`.
    pub(crate) fn add_row(&self, row: usize, factor: f32, vector: &mut [f32]) {
        for (first, block) in self.placed() {
            match block {
                Block::Dense(block) => add_scaled(&mut vector[first..], factor, block.row(row)),
                sparse => sparse.visit_row(row, |c, value| vector[first + c] += factor * value),
            }
        }
    }

    pub(crate) fn squared_length(&self, row: usize) -> f32 {
        let mut sum = self.dense().map(|block| dot(block.row(row), block.row(row))).sum();
        self.visit_sparse(row, |_, value| sum += value * value);
        sum
    }

    pub(crate) fn dense(&self) -> impl Iterator<Item = &Matrix> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Dense(block) => Some(block),
            Block::Sparse(_) => None,
        })
    }

    pub(crate) fn dense_mut(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.blocks.iter_mut().filter_map(|block| match block {
            Block::Dense(block) => Some(block),
            Block::Sparse(_) => None,
        })
    }

    /// As [`Self::visit_row`], for the sparse blocks alone.
    pub(crate) fn visit_sparse(&self, row: usize, mut visit: impl FnMut(usize, f32)) {
        for (first, block) in self.placed().filter(|(_, block)| matches!(block, Block::Sparse(_))) {
            block.visit_row(row, |column, value| visit(first + column, value));
        }
    }

    /// Each row's dot products with these rows of `other`, over the dense blocks alone.
    pub(crate) fn dense_dots(&self, other: &Self, rows: Range<usize>) -> Matrix {
        let mut dots = Matrix::zeros(self.rows(), rows.len());
        for (ours, theirs) in self.dense().zip(other.dense()) {
            let theirs = theirs.view().subrows(rows.start, rows.len());
            add_product(dots.values_mut(), ours.view(), theirs.transpose());
        }
        dots
    }

    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let select = |block: &Block| match block {
            Block::Dense(block) => Block::Dense(block.select(rows)),
            Block::Sparse(block) => Block::Sparse(block.select(rows)),
        };
        Self { blocks: self.blocks.iter().map(select).collect() }
    }

    pub(crate) fn scale_columns(&mut self, factors: &[f32]) {
        let mut first = 0;
        for block in &mut self.blocks {
            block.scale_columns(|column| factors[first + column]);
            first += block.shape().1;
        }
    }

    /// `X · weights`.
    pub(crate) fn times(&self, weights: &Matrix) -> Matrix {
        let width = weights.columns();
        let mut product = Matrix::zeros(self.rows(), width);
        product.values_mut().par_chunks_mut(CHUNK * width).enumerate().for_each(|(chunk, out)| {
            let top = chunk * CHUNK;
            for (first, block) in self.placed() {
                match block {
                    Block::Dense(block) => {
                        let rows = block.view().subrows(top, out.len() / width);
                        add_product(out, rows, weights.view().subrows(first, block.columns()));
                    }
                    Block::Sparse(block) => {
                        let weights = &weights.values()[first * width..];
                        for (row, out) in out.chunks_mut(width).enumerate() {
                            add_sparse_product(out, block.row(top + row), weights);
                        }
                    }
                }
            }
        });
        product
    }

    /// `Xᵀ · coefficients`: dual coefficients as weights.
    pub(crate) fn transposed_times(&self, coefficients: &Matrix) -> Matrix {
        let width = coefficients.columns();
        let mut product = Matrix::zeros(self.columns(), width);
        for (first, block) in self.placed() {
            match block {
                Block::Dense(block) => {
                    let out = &mut product.values_mut()[first * width..][..block.columns() * width];
                    add_product(out, block.view().transpose(), coefficients.view());
                }
                Block::Sparse(block) => {
                    let out = &mut product.values_mut()[first * width..];
                    for (row, own) in coefficients.values().chunks(width).enumerate() {
                        add_outer_product(out, block.row(row), own);
                    }
                }
            }
        }
        product
    }

    /// One row of [`Self::gram`], as far as the diagonal.
    pub(crate) fn gram_row(&self, row: usize) -> impl Iterator<Item = f64> {
        let mut spread = vec![0.0; self.columns()];
        self.visit_row(row, |column, value| spread[column] = value);
        (0..=row).map(move |other| {
            let mut dot = 0.0;
            self.visit_row(other, |column, value| {
                dot += f64::from(value) * f64::from(spread[column])
            });
            dot
        })
    }

    /// The lower triangle of `X · Xᵀ`. In double precision, because it will be factorised.
    pub(crate) fn gram(&self) -> Mat<f64> {
        let of_block = |block: &Block| match block {
            Block::Dense(block) => dense_gram(block),
            Block::Sparse(block) => sparse_gram(block),
        };
        // Collected first, so that the blocks are added in one order on any number of cores.
        let grams: Vec<Mat<f64>> = self.blocks.par_iter().with_max_len(1).map(of_block).collect();
        let add = |mut sum: Mat<f64>, gram| {
            sum += gram;
            sum
        };
        grams.into_iter().reduce(add).unwrap_or_else(Mat::new)
    }
}

/// `out += rowᵀ · coefficients`. Sixteen at a time is a length that the compiler can unroll.
fn add_outer_product(out: &mut [f32], row: &[(u32, f32)], coefficients: &[f32]) {
    let (width, (sixteens, rest)) = (coefficients.len(), coefficients.as_chunks::<16>());
    for (index, &own) in sixteens.iter().enumerate() {
        for &(column, value) in row {
            add_scaled(&mut out[column as usize * width + 16 * index..][..16], value, &own);
        }
    }
    for &(column, value) in row.iter().filter(|_| !rest.is_empty()) {
        add_scaled(&mut out[(column as usize + 1) * width - rest.len()..], value, rest);
    }
}

/// `out += row · weights`. A few sums at a time stay in registers, so that the scattered reads
/// of the weights can overlap.
fn add_sparse_product(out: &mut [f32], row: &[(u32, f32)], weights: &[f32]) {
    fn add<const N: usize>(out: &mut [f32; N], row: &[(u32, f32)], weights: &[f32], width: usize) {
        let mut sums = *out;
        for &(column, value) in row {
            add_scaled(&mut sums, value, &weights[column as usize * width..][..N]);
        }
        *out = sums;
    }
    let width = out.len();
    if let Ok(sixteen) = <&mut [f32; 16]>::try_from(&mut *out) {
        return add(sixteen, row, weights, width);
    } else if width > 16 {
        let terms = row.iter().map(|&(column, value)| (value, &weights[column as usize * width..]));
        return terms.for_each(|(value, weights)| add_scaled(out, value, weights));
    }
    let (fours, ones) = out.as_chunks_mut::<4>();
    let from = |first: usize| weights.get(first..).unwrap_or_default();
    for (index, four) in fours.iter_mut().enumerate() {
        add(four, row, from(4 * index), width);
    }
    for (index, one) in ones.iter_mut().enumerate() {
        add(std::array::from_mut(one), row, from(4 * fours.len() + index), width);
    }
}

fn dense_gram(block: &Matrix) -> Mat<f64> {
    use BlockStructure::{Rectangular, TriangularLower};
    let values: Vec<f64> = block.values().iter().map(|&value| value.into()).collect();
    let wide = MatRef::from_row_major_slice(&values, block.rows(), block.columns());
    let mut gram = Mat::zeros(block.rows(), block.rows());
    let (out, left, right) = (gram.as_mut(), wide, wide.transpose());
    triangular::matmul(
        out,
        TriangularLower,
        Accum::Replace,
        left,
        Rectangular,
        right,
        Rectangular,
        1.0,
        Par::Seq,
    );
    gram
}

/// Goes column by column, so that only rows which share a feature ever meet.
fn sparse_gram(block: &Sparse) -> Mat<f64> {
    let mut gram = Mat::zeros(block.rows(), block.rows());
    let mut entries: Vec<(u32, usize, f64)> = (0..block.rows())
        .flat_map(|row| block.row(row).iter().map(move |&(c, v)| (c, row, f64::from(v))))
        .collect();
    entries.sort_unstable_by_key(|&(column, row, _)| (column, row));
    for sharers in entries.chunk_by(|a, b| a.0 == b.0) {
        for (at, &(_, row, value)) in sharers.iter().enumerate() {
            let out = gram.col_as_slice_mut(row);
            for &(_, later, other) in &sharers[at..] {
                out[later] += value * other;
            }
        }
    }
    gram
}
