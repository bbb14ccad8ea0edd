//! Cosines between many documents and many others, without ever holding them all.

use rayon::prelude::*;

use crate::Features;

/// Rows whose cosines one thread holds at a time.
const CHUNK: usize = 256;

impl Features {
    /// What `read` makes of each of `rows` and its cosines to all of `others`.
    pub(crate) fn cosines<T: Send>(
        &self,
        rows: &[usize],
        others: &[usize],
        read: impl Fn(usize, &[f32]) -> T + Sync,
    ) -> Vec<T> {
        let theirs = self.select(others);
        let scales = Vec::from_iter((0..others.len()).map(|other| theirs.reciprocal_length(other)));
        // For each sparse column, those of the others that have it.
        let mut sharers = vec![Vec::new(); self.columns()];
        for other in 0..others.len() {
            theirs.visit_sparse(other, |column, value| sharers[column].push((other, value)));
        }
        let chunk = |rows: &[usize]| {
            let mut dots = self.select(rows).dense_dots(&theirs, 0..others.len());
            let finish = |(place, &row): (usize, &usize)| {
                let (dots, own) = (dots.row_mut(place), self.reciprocal_length(row));
                self.visit_sparse(row, |column, value| {
                    sharers[column]
                        .iter()
                        .for_each(|&(other, theirs)| dots[other] += value * theirs);
                });
                dots.iter_mut().zip(&scales).for_each(|(dot, scale)| *dot *= own * scale);
                read(row, dots)
            };
            Vec::from_iter(rows.iter().enumerate().map(finish))
        };
        rows.par_chunks(CHUNK).flat_map_iter(chunk).collect()
    }

    /// Zero for an empty row, which is then like no other.
    pub(crate) fn reciprocal_length(&self, row: usize) -> f32 {
        let squared = self.squared_length(row);
        if squared > 1e-20 { squared.sqrt().recip() } else { 0.0 }
    }
}
