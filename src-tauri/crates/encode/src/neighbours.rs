//! Smoothing, with the neighbours that it finds kept in the cache. They are known by the texts and
//! vectors of their run, so adding rows to a large corpus leaves the earlier runs as they were.

use std::path::Path;

use tagalong_learn::{Features, Matrix, smoothing_runs};

use crate::cache::Cache;
use crate::{Weights, keys};

/// The cache, with a key for each run. Without one, they are merely found again.
pub struct Neighbours(Option<(Cache, Vec<[u8; 16]>)>);

impl Neighbours {
    /// `vectors` are as the models gave them.
    pub fn of(
        weights: &Weights,
        texts: &[String],
        vectors: &[Matrix],
        cache: Option<&Path>,
    ) -> Self {
        let key = |run: std::ops::Range<usize>| {
            let mut hasher = keys::of_texts(weights, &texts[run.clone()]);
            let rows = vectors.iter().flat_map(|all| run.clone().map(|row| all.row(row)));
            rows.for_each(|row| hasher.update(bytemuck::cast_slice(row)));
            hasher.digest128().to_le_bytes()
        };
        let open = |folder| {
            let path = Cache::path(folder, &keys::neighbours())?;
            Cache::load(&path, &[], |_, _| ())?.0.not_keyed_by_texts()
        };
        let cache = cache.filter(|_| !vectors.is_empty()).and_then(|folder| open(folder).ok());
        Self(cache.map(|cache| (cache, smoothing_runs(texts.len()).map(key).collect())))
    }

    pub fn smooth(&self, features: &mut Features) {
        let Some((cache, keys)) = &self.0 else { return features.smooth() };
        let known = |run: usize| Some(bytemuck::pod_collect_to_vec(&cache.get(&keys[run])?));
        features.smooth_with(known, |run, found| {
            drop(cache.put([(&keys[run][..], bytemuck::cast_slice(found))].into_iter()));
        });
    }
}
