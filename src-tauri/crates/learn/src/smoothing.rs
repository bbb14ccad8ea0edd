//! Moves each document's vectors toward those of its nearest neighbours, so that a label speaks
//! for its neighbourhood: label spreading, done once to the features instead of at every refit.

use std::ops::Range;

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
/// A larger run is halved until its parts are this small, and neighbours are sought within a
/// part, so that the time grows only in step with the corpus.
const LARGEST_PART: usize = 6000;
const RUN: usize = 4 * LARGEST_PART;
const ROWS_AT_ONCE: usize = 128;

/// The runs of consecutive documents within which neighbours are sought. Adding documents changes
/// only the last.
pub fn smoothing_runs(documents: usize) -> impl Iterator<Item = Range<usize>> {
    let runs = (documents / RUN).max(1);
    (1..=runs).map(move |run| (run - 1) * RUN..if run == runs { documents } else { run * RUN })
}

impl Features {
    /// Smooths the dense blocks. A document's neighbours are its nearest, and those that it is
    /// among the nearest of.
    pub fn smooth(&mut self) {
        self.smooth_with(|_| None, |_, _| ());
    }

    /// The same, but the nearest are sought only in the [runs](smoothing_runs) for which they are
    /// not `known`, and are then given to `keep`.
    pub fn smooth_with(
        &mut self,
        known: impl Fn(usize) -> Option<Vec<u32>>,
        mut keep: impl FnMut(usize, &[u32]),
    ) {
        let count = self.neighbours();
        for (number, run) in smoothing_runs(self.rows()).enumerate().filter(|_| count > 0) {
            let own = self.select(&Vec::from_iter(run.clone()));
            let fits = |all: &Vec<u32>| {
                all.len() == count * run.len() && all.iter().all(|&row| (row as usize) < run.len())
            };
            let nearest = known(number).filter(fits).unwrap_or_else(|| {
                let found = own.nearest_in_parts(count);
                keep(number, &found);
                found
            });
            let nearest = Vec::from_iter(nearest.into_iter().map(|row| row as usize));
            let mut links = Vec::from_iter(nearest.chunks(count).map(Vec::from));
            nearest.iter().enumerate().for_each(|(at, &other)| links[other].push(at / count));
            run.zip(&links).for_each(|(row, links)| self.blend(row, &own, links));
        }
    }

    /// `count` for each row, end to end.
    fn nearest_in_parts(&self, count: usize) -> Vec<u32> {
        let mut all = vec![0; count * self.rows()];
        for part in self.parts((0..self.rows()).collect()) {
            let own = self.select(&part);
            for (&row, nearest) in part.iter().zip(own.nearest(&own, count, true)) {
                let out = all[row * count..].iter_mut();
                out.zip(nearest).for_each(|(out, other)| *out = part[other] as u32);
            }
        }
        all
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
    fn neighbours_that_are_known_are_not_sought_again_unless_they_cannot_be_right() {
        let (mut first, mut kept) = (circle([0.0; 3]), Vec::new());
        first.smooth_with(|_| None, |_, found| kept = found.into());
        for (known, sought) in [(kept.clone(), 0), (kept[1..].into(), 1), (vec![20; 20], 1)] {
            let (mut again, mut searches) = (circle([0.0; 3]), 0);
            again.smooth_with(|_| Some(known.clone()), |_, _| searches += 1);
            assert!(again == first && searches == sought);
        }
        let runs = |documents| Vec::from_iter(smoothing_runs(documents).map(|run| run.end));
        assert_eq!((runs(5), runs(2 * RUN - 1)), (vec![5], vec![2 * RUN - 1]));
        assert_eq!(runs(3 * RUN + 7), [RUN, 2 * RUN, 3 * RUN + 7]);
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
