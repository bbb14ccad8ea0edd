//! A transformer whose lower layers never change. Their output is kept on disk in half precision,
//! so that after a light tuning only the top layers read the corpus again.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use candle_core::Result;
use candle_nn::VarBuilder;
use half::f16;
use half::slice::HalfFloatSliceExt;
use half::vec::HalfFloatVecExt;
use tagalong_learn::Matrix;
use tagalong_messages::Message;

use super::fused::{Fused, Rows};
use super::layout;
use super::network::Network;
use super::stack::{Stack, lengths};
use crate::cache::Cache;
use crate::error::fault;
use crate::shape::Shape;
use crate::{Checkpoint, Error, Extraction, Precision, keys};

pub(crate) const TOP_LAYERS: usize = 2;

pub(crate) fn lower_layers(shape: Shape) -> usize {
    shape.depth.saturating_sub(TOP_LAYERS)
}

pub(crate) struct Split {
    stack: Stack<Fused>,
    /// Keyed by a window's token ids.
    cache: Mutex<Cache>,
}

impl Split {
    pub fn load(
        checkpoint: &Checkpoint,
        weights: &VarBuilder,
        precision: Precision,
        folder: &Path,
    ) -> std::result::Result<Self, Error> {
        let name = keys::lower_states(checkpoint.revision(), TOP_LAYERS, precision);
        let (cache, _) = Cache::load(&Cache::path(folder, &name)?, &[], |_, _| ())?;
        let stack = layout::load(Fused::new(precision), checkpoint.shape, weights.clone(), 0);
        let stack = stack
            .map_err(|error| Error::bad_weights(checkpoint.path(checkpoint.weights), error))?;
        Ok(Self { stack, cache: Mutex::new(cache.not_keyed_by_texts()?) })
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What the lower layers make of each window: a row for each token, end to end.
    pub fn lower(&self, windows: &[&[u32]]) -> Result<Vec<f32>> {
        let (stack, width) = (&self.stack, self.stack.shape.width);
        let kept = |ids: &&[u32]| {
            let bytes = self.cache().get(bytemuck::cast_slice(ids))?;
            let states: Vec<f16> = bytemuck::pod_collect_to_vec(&bytes);
            (states.len() == ids.len() * width && states.iter().all(|x| x.is_finite()))
                .then_some(states)
        };
        let mut states = Vec::from_iter(windows.iter().map(kept));
        let places = Vec::from_iter((0..windows.len()).filter(|&place| states[place].is_none()));
        if !places.is_empty() {
            let missing = Vec::from_iter(places.iter().map(|&place| windows[place]));
            let made = stack.through(
                0..lower_layers(stack.shape),
                stack.embed(&missing)?,
                &lengths(&missing),
            )?;
            let mut rest = &made.values[..];
            for &place in &places {
                states[place] =
                    rest.split_off(..windows[place].len() * width).map(Vec::from_f32_slice);
            }
            let entries = places.iter().filter_map(|&place| {
                Some((
                    bytemuck::cast_slice(windows[place]),
                    bytemuck::cast_slice(states[place].as_ref()?),
                ))
            });
            self.cache().put(entries).map_err(|error| fault(Message::of(&error)))?;
        }
        Ok(states.iter().flatten().flat_map(|states| states.to_f32_vec()).collect())
    }
}

impl Network for Split {
    fn pooled(&self, windows: &[&[u32]], extraction: &Extraction) -> Result<Matrix> {
        let shape = self.stack.shape;
        let states = Rows { values: self.lower(windows)?, width: shape.width };
        self.stack.pooled_from(lower_layers(shape), states, &lengths(windows), extraction)
    }
}
