//! Encodes a whole corpus on every core, saving as it goes so that it can resume.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use tagalong_learn::Matrix;
use thread_priority::ThreadPriority;

use crate::cache::Cache;
use crate::{Checkpoint, Encoder, Error, Extraction, Hardware, Monitor, keys, mapped_zeros};

/// A thread takes about one batch's worth of text at a time.
const BYTES_PER_TOKEN: usize = 4;
const TICK: Duration = Duration::from_millis(100);

/// A corpus's vectors, some or all of them still to be computed.
pub struct Encoding<'a> {
    checkpoint: Checkpoint,
    extraction: &'a Extraction,
    hardware: Hardware,
    texts: &'a [String],
    cache: Option<Cache>,
    pub cache_was_damaged: bool,
    /// One matrix for each layer read.
    vectors: Vec<Matrix>,
    missing: Vec<usize>,
}

impl<'a> Encoding<'a> {
    /// Takes whatever the cache in `folder` already has. Does not load the model.
    pub fn resume(
        checkpoint: Checkpoint,
        extraction: &'a Extraction,
        hardware: Hardware,
        texts: &'a [String],
        folder: Option<&Path>,
    ) -> Result<Self, Error> {
        let name =
            keys::vectors(checkpoint.revision(), checkpoint.window, extraction, hardware.precision);
        let path = folder.map(|folder| Cache::path(folder, &name)).transpose()?;
        let (width, layers) = (checkpoint.shape.width, extraction.layers.len());
        let vectors = (0..layers).map(|_| mapped_zeros(texts.len(), width, folder));
        let mut vectors = vectors.collect::<Result<Vec<_>, _>>()?;
        let mut known = vec![false; texts.len()];
        let load = |path: PathBuf| {
            Cache::load(&path, texts, |text, vector| {
                if vector.len() == layers * width {
                    place(&mut vectors, text, vector);
                    known[text] = true;
                }
            })
        };
        let (cache, rebuilt) = path.map(load).transpose()?.unzip();
        let cache_was_damaged = rebuilt == Some(true);
        let missing = (0..texts.len()).filter(|&text| !known[text] || cache_was_damaged).collect();
        Ok(Self {
            checkpoint,
            extraction,
            hardware,
            texts,
            cache,
            cache_was_damaged,
            vectors,
            missing,
        })
    }

    pub fn is_complete(&self) -> bool {
        self.missing.is_empty()
    }

    /// Encodes the rest, reporting bytes of text. In the `background`, its threads give way to
    /// all others.
    pub fn finish(self, background: bool, monitor: &dyn Monitor) -> Result<Vec<Matrix>, Error> {
        if self.is_complete() {
            return Ok(self.vectors);
        }
        let encoder = Encoder::load(&self.checkpoint, self.extraction, self.hardware)?;
        self.finish_with(&encoder, background, monitor)
    }

    /// The same, with the model already loaded for this checkpoint, extraction and hardware.
    pub fn finish_with(
        mut self,
        encoder: &Encoder,
        background: bool,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Matrix>, Error> {
        let texts = self.texts;
        let bytes = |some: &[usize]| some.iter().map(|&text| cost(&texts[text])).sum::<u64>();
        let total = texts.iter().map(|text| cost(text)).sum();
        let mut done = total - bytes(&self.missing);
        let mut processor = encoder.processor();
        monitor.processor(&processor);
        monitor.progress(done, total);

        // Like lengths go together, and the longest first, so that the threads end together.
        self.missing.sort_by_key(|&text| std::cmp::Reverse(texts[text].len()));
        let groups = groups(&self.missing, texts, encoder.batch_tokens() * BYTES_PER_TOKEN);
        let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (sender, results) = mpsc::channel();
        let (groups, next, stop) = (&groups, &next, &stop);

        workers(background)?.in_place_scope(|scope| {
            scope.spawn_broadcast(move |_, _| {
                while let Some(&group) = groups.get(next.fetch_add(1, Relaxed)) {
                    let batch: Vec<&str> = group.iter().map(|&text| texts[text].as_str()).collect();
                    let encoded = encoder.encode(&batch, &|| stop.load(Relaxed));
                    if sender.send((group, encoded)).is_err() || stop.load(Relaxed) {
                        break;
                    }
                }
            });
            let mut collect = || {
                while done < total {
                    match results.recv_timeout(TICK) {
                        Ok((group, encoded)) => {
                            keep(self.cache.as_ref(), &mut self.vectors, texts, group, &encoded?)?;
                            done += bytes(group);
                            monitor.progress(done, total);
                        }
                        Err(mpsc::RecvTimeoutError::Timeout) => {}
                        Err(error) => return Err(Error::inference(error)),
                    }
                    if encoder.processor() != processor {
                        processor = encoder.processor();
                        monitor.processor(&processor);
                    }
                    if monitor.cancelled() {
                        return Err(Error::Cancelled);
                    }
                }
                Ok(())
            };
            collect().inspect_err(|_| stop.store(true, Relaxed))
        })?;
        Ok(self.vectors)
    }
}

/// A text's share of the work: its bytes, and a little for its special tokens.
fn cost(text: &str) -> u64 {
    text.len() as u64 + 12
}

fn groups<'m>(missing: &'m [usize], texts: &[String], bytes: usize) -> Vec<&'m [usize]> {
    let mut filled = 0;
    let ends_group = |&text: &usize| {
        filled += cost(&texts[text]) as usize;
        let full = filled >= bytes;
        filled *= usize::from(!full);
        full
    };
    missing.split_inclusive(ends_group).collect()
}

/// A pool of its own, so that a refit never queues behind a batch.
fn workers(background: bool) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().start_handler(move |_| {
        if background {
            // Where the system refuses, encoding merely competes on equal terms.
            ThreadPriority::Min.set_for_current().ok();
        }
    });
    pool.build().map_err(Error::inference)
}

fn keep(
    cache: Option<&Cache>,
    vectors: &mut [Matrix],
    texts: &[String],
    group: &[usize],
    encoded: &Matrix,
) -> Result<(), Error> {
    let rows = || group.iter().enumerate().map(|(row, &text)| (text, encoded.row(row)));
    rows().for_each(|(text, vector)| place(vectors, text, vector));
    cache.map_or(Ok(()), |cache| cache.write(rows().map(|(text, v)| (texts[text].as_str(), v))))
}

/// Deals a text's vector, which has its layers end to end, out to the layers' matrices.
fn place(layers: &mut [Matrix], text: usize, vector: &[f32]) {
    for (part, layer) in vector.chunks(vector.len() / layers.len()).zip(layers) {
        layer.row_mut(text).copy_from_slice(part);
    }
}
