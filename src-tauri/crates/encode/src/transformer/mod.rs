//! A transformer checkpoint as a function from texts to vectors.

mod distance;
mod engine;
mod fused;
pub(crate) mod layout;
mod modern;
pub(crate) mod network;
mod ops;
pub(crate) mod overlay;
mod pickled;
pub(crate) mod plain;
mod speed;
pub(crate) mod split;
pub(crate) mod stack;
pub(crate) mod windows;

use tagalong_learn::Matrix;

pub use speed::seconds_to_encode;
pub(crate) use speed::{seconds_to_multiply, tokens_in};

use crate::{Checkpoint, Error, Extraction, Hardware, Processor};
use engine::Engine;
use network::Published;
use windows::Windows;

pub struct Encoder {
    windows: Windows,
    engine: Engine,
    width: usize,
}

impl Encoder {
    pub fn load(
        checkpoint: &Checkpoint,
        extraction: &Extraction,
        hardware: Hardware,
    ) -> Result<Self, Error> {
        let windows = Windows::load(checkpoint, &extraction.prompt)?;
        let engine = Engine::start(&Published::read(checkpoint)?, extraction, hardware, &windows)?;
        Ok(Self { windows, engine, width: checkpoint.shape.width * extraction.layers.len() })
    }

    /// What is doing the work just now.
    pub fn processor(&self) -> Processor {
        self.engine.processor()
    }

    pub(crate) fn batch_tokens(&self) -> usize {
        self.engine.batch_tokens()
    }

    /// The token ids that the model is given for a text, window by window.
    pub fn windows(&self, text: &str) -> Result<Vec<Vec<u32>>, Error> {
        self.windows.split(text)
    }

    /// A row for each text: the mean of its windows, with the layers end to end.
    pub fn encode(&self, texts: &[&str], cancelled: &dyn Fn() -> bool) -> Result<Matrix, Error> {
        let mut windows = Vec::new();
        for (row, text) in texts.iter().enumerate() {
            let own = self.windows(text)?;
            let share = 1.0 / own.len() as f32;
            windows.extend(own.into_iter().map(|ids| (row, share, ids)));
        }
        windows.sort_by_key(|(_, _, ids)| std::cmp::Reverse(ids.len()));

        let mut vectors = Matrix::zeros(texts.len(), self.width);
        let ids: Vec<&[u32]> = windows.iter().map(|(_, _, ids)| ids.as_slice()).collect();
        let mut done = 0;
        while done < windows.len() {
            if cancelled() {
                return Err(Error::Cancelled);
            }
            let pooled = self.engine.next_batch(&ids[done..])?;
            for (window, &(row, share, _)) in windows[done..][..pooled.rows()].iter().enumerate() {
                let sums = vectors.row_mut(row).iter_mut().zip(pooled.row(window));
                sums.for_each(|(sum, value)| *sum += share * value);
            }
            done += pooled.rows();
        }
        Ok(vectors)
    }
}
