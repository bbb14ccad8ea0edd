//! Moves each document's vectors toward those of its nearest neighbours, so that a label speaks
//! for its neighbourhood: label spreading, done once to the features instead of at every refit.

use rayon::prelude::*;

use crate::matrix::{add_scaled, dot};
use crate::strategy::lowest;
use crate::{Features, Matrix};

const NEIGHBOURS: usize = 10;
/// A small corpus has fewer neighbours: one for this many documents.
const DOCUMENTS_A_NEIGHBOUR: usize = 20;
/// The neighbours' share of the result.
const SHARE: f32 = 0.4;
/// The nearest by the dense blocks, which the word counts then help to choose among.
const CANDIDATES: usize = 30;
/// A larger corpus is halved until its parts are this small, and neighbours are sought within a
/// part, so that the time grows only in step with the corpus.
const LARGEST_PART: usize = 6000;
const ROWS_AT_ONCE: usize = 128;

impl Features {
    /// Smooths the dense blocks. A document's neighbours are its nearest, and those that it is
    /// among the nearest of.
    pub fn smooth(&mut self) {
        let count = self.neighbours();
        for part in self.parts((0..self.rows()).collect()).into_iter().filter(|_| count > 0) {
            let own = self.select(&part);
            let mut links = own.nearest(&own, count, true);
            let back: Vec<(usize, usize)> = (0..links.len())
                .flat_map(|row| links[row].iter().map(move |&other| (other, row)))
                .collect();
            back.into_iter().for_each(|(other, row)| links[other].push(row));
            part.iter().zip(&links).for_each(|(&row, links)| self.blend(row, &own, links));
        }
    }

    /// Smooths texts from outside a corpus toward its documents, which are smooth already. The corpus
    /// may have further sparse blocks, which play no part.
    pub fn smooth_toward(&mut self, corpus: &Self) {
        let count = corpus.neighbours();
        if count > 0 {
            let links = self.nearest(corpus, count, false);
            links.iter().enumerate().for_each(|(row, links)| self.blend(row, corpus, links));
        }
    }

    fn neighbours(&self) -> usize {
        if self.dense().next().is_none() {
            return 0;
        }
        NEIGHBOURS.min(self.rows() / DOCUMENTS_A_NEIGHBOUR)
    }

    /// Splits at the median along the direction in which a sample of the rows varies most.
    fn parts(&self, mut rows: Vec<usize>) -> Vec<Vec<usize>> {
        let Some(block) = self.dense().last().filter(|_| rows.len() > LARGEST_PART) else {
            return vec![rows];
        };
        let sample = lowest(&rows, 0, 1000, |_| 0.0);
        let direction = main_direction(block.select(&sample));
        let mut placed = Vec::from_iter(rows.iter().map(|&r| (dot(block.row(r), &direction), r)));
        placed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        rows = placed.into_iter().map(|(_, row)| row).collect();
        let upper = rows.split_off(rows.len() / 2);
        [self.parts(rows), self.parts(upper)].concat()
    }

    /// For each row, the `count` rows of `among` with the largest dot product. `same` says that
    /// `among` is these very rows, of which none is its own neighbour.
    fn nearest(&self, among: &Self, count: usize, same: bool) -> Vec<Vec<usize>> {
        let rows: Vec<usize> = (0..self.rows()).collect();
        let of_some = |rows: &[usize]| {
            let some = self.select(rows);
            let mut best = vec![Vec::new(); rows.len()];
            for top in (0..among.rows()).step_by(LARGEST_PART) {
                let dots = some.dense_dots(among, top..among.rows().min(top + LARGEST_PART));
                for (place, best) in best.iter_mut().enumerate() {
                    let others = dots.row(place).iter().copied().zip(top..);
                    best.extend(others.filter(|&(_, other)| !same || other != rows[place]));
                    keep_largest(best, CANDIDATES);
                    best.shrink_to_fit();
                }
            }
            let mut spread = vec![0.0; among.columns()];
            let choose = |(place, mut best): (usize, Vec<(f32, usize)>)| {
                some.visit_sparse(place, |column, value| spread[column] = value);
                for (dot, other) in &mut best {
                    among.visit_sparse(*other, |column, value| *dot += value * spread[column]);
                }
                some.visit_sparse(place, |column, _| spread[column] = 0.0);
                keep_largest(&mut best, count);
                best.into_iter().map(|(_, other)| other).collect()
            };
            best.into_iter().enumerate().map(choose).collect::<Vec<Vec<usize>>>()
        };
        rows.par_chunks(ROWS_AT_ONCE).flat_map_iter(of_some).collect()
    }

    /// Each block's row keeps its length, and so the block its share of the kernel.
    fn blend(&mut self, row: usize, from: &Self, neighbours: &[usize]) {
        let each = SHARE / (1.0 - SHARE) / neighbours.len() as f32;
        for (block, from) in self.dense_mut().zip(from.dense()) {
            let own = block.row_mut(row);
            let before = dot(own, own);
            neighbours.iter().for_each(|&other| add_scaled(own, each, from.row(other)));
            let scale = (before / dot(own, own).max(f32::MIN_POSITIVE)).sqrt();
            own.iter_mut().for_each(|value| *value *= scale);
        }
    }
}

fn keep_largest(items: &mut Vec<(f32, usize)>, count: usize) {
    if count < items.len() {
        items.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        items.truncate(count);
    }
}

/// The first principal component, roughly, by power iteration.
fn main_direction(mut rows: Matrix) -> Vec<f32> {
    let mut mean = vec![0.0; rows.columns()];
    (0..rows.rows()).for_each(|row| add_scaled(&mut mean, 1.0 / rows.rows() as f32, rows.row(row)));
    (0..rows.rows()).for_each(|row| add_scaled(rows.row_mut(row), -1.0, &mean));
    (0..8).fold(rows.row(0).to_vec(), |direction, _| {
        let scale = dot(&direction, &direction).sqrt().max(1e-12).recip();
        let mut next = vec![0.0; rows.columns()];
        for row in (0..rows.rows()).map(|row| rows.row(row)) {
            add_scaled(&mut next, scale * dot(row, &direction), row);
        }
        next
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, blobs};
    use crate::{Block, Sparse};

    fn row(features: &Features, row: usize) -> Vec<f32> {
        features.dense().flat_map(|block| block.row(row).to_vec()).collect()
    }

    /// Twenty points, so each has one neighbour: three on the unit circle, and the rest opposite.
    fn circle(words: [f32; 3]) -> Features {
        let points = [[1.0, 0.0], [0.8, 0.6], [0.6, -0.8]];
        let dense = Matrix::from_fn(20, 2, |r, c| points.get(r).unwrap_or(&[-1.0, 0.0])[c]);
        let mut sparse = Sparse::new(1);
        (0..20).for_each(|row| sparse.push(words.get(row).map(|&value| (0, value))));
        Features::new(vec![Block::Dense(dense), Block::Sparse(sparse)])
    }

    #[test]
    fn a_worked_example() {
        // Row 0 chooses row 1 and is chosen by rows 1 and 2: .6·x₀ + .4·(2x₁ + x₂)/3 = (.8933, .0533).
        let mut features = circle([0.0; 3]);
        features.smooth();
        assert_close(&row(&features, 0), &[0.99822, 0.05960], 1e-4);
        // Row 2 chooses row 0: .6·x₂ + .4·x₀ = (.76, −.48).
        assert_close(&row(&features, 2), &[0.84549, -0.53399], 1e-4);
    }

    #[test]
    fn shared_words_make_a_neighbour() {
        let features = circle([0.5, 0.0, 0.5]);
        assert_eq!(features.nearest(&features, 1, true)[0], [2]);
    }

    #[test]
    fn a_large_corpus_is_split_between_its_clusters_and_every_row_moves() {
        let (mut features, classes) = blobs(LARGEST_PART + 2, 2, 0.1, 0);
        let parts = features.parts((0..classes.len()).collect());
        assert!(parts.len() == 2 && parts[0].iter().all(|&r| classes[r] == classes[parts[0][0]]));
        let before = features.clone();
        features.smooth();
        assert!((0..classes.len()).all(|r| row(&features, r) != row(&before, r)));
    }

    #[test]
    fn a_new_text_moves_toward_the_corpus() {
        let corpus = circle([0.0; 3]);
        let mut new = corpus.select(&[0]);
        new.dense_mut().for_each(|block| block.row_mut(0).copy_from_slice(&[0.0, 1.0]));
        new.smooth_toward(&corpus);
        // .6·(0, 1) + .4·(.8, .6) = (.32, .84)
        assert_close(&row(&new, 0), &[0.35600, 0.93449], 1e-4);
    }
}
