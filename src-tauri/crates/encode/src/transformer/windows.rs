//! Tokenises a text and cuts it into consecutive windows that the model can take.

use tagalong_messages::message;
use tokenizers::Tokenizer;

use crate::checkpoint::TOKENIZER;
use crate::{Checkpoint, Error};

pub(crate) struct Windows {
    tokenizer: Tokenizer,
    /// The opening special tokens, then the prompt.
    prefix: Vec<u32>,
    suffix: Vec<u32>,
    room: usize,
    most: usize,
}

impl Windows {
    pub fn load(checkpoint: &Checkpoint, prompt: &str) -> Result<Self, Error> {
        let path = checkpoint.path(TOKENIZER);
        let unusable = |error| Error::bad_file(&path, error);
        let mut tokenizer = Tokenizer::from_file(&path).map_err(unusable)?;
        // Some published tokenizers come set to cut or pad every text.
        tokenizer.with_padding(None).with_truncation(None).map_err(unusable)?;

        let probe = tokenizer.encode("a", true).map_err(unusable)?;
        let (ids, special) = (probe.get_ids(), probe.get_special_tokens_mask());
        let opening = special.iter().take_while(|&&mark| mark == 1).count();
        let closing = special[opening..].iter().rev().take_while(|&&mark| mark == 1).count();
        let prompt = tokenizer.encode_fast(prompt, false).map_err(unusable)?;
        let prefix = [&ids[..opening], prompt.get_ids()].concat();
        let suffix = ids[ids.len() - closing..].to_vec();
        let room = checkpoint.window.saturating_sub(prefix.len() + suffix.len());
        if room == 0 {
            return Err(Error::bad_file(path, message!("model-no-room")));
        }
        let most = if checkpoint.first_window_only { 1 } else { usize::MAX };
        Ok(Self { tokenizer, prefix, suffix, room, most })
    }

    /// An empty text is a window of special tokens alone, or no window if the model has none.
    pub fn split(&self, text: &str) -> Result<Vec<Vec<u32>>, Error> {
        let tokens = self.tokenizer.encode_fast(text, false);
        let tokens = tokens.map_err(Error::inference)?;
        let wrap = |content: &[u32]| [&self.prefix, content, &self.suffix].concat();
        Ok(match tokens.get_ids() {
            [] => Vec::from_iter(Some(wrap(&[])).filter(|ids| !ids.is_empty())),
            ids => ids.chunks(self.room).take(self.most).map(wrap).collect(),
        })
    }
}
