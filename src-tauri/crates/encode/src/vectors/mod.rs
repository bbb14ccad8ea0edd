//! word2vec, GloVe and fastText. A text's vector is the mean of its words'.

mod formats;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use tagalong_learn::Matrix;
use unicode_segmentation::UnicodeSegmentation;

use crate::cache::Cache;
use crate::files::hash_of;
use crate::{Error, Monitor, keys};

/// A file of word vectors.
#[derive(Clone)]
pub struct WordVectors {
    path: PathBuf,
    revision: String,
    /// So that a network which is trained in every round does not read the file in every round.
    known: Arc<Mutex<Known>>,
}

#[derive(Default)]
struct Known {
    sought: HashSet<Vec<u8>>,
    found: Option<Arc<Lexicon>>,
}

/// The vectors of some texts' words. A published file has millions more, and takes gigabytes.
pub(crate) struct Lexicon {
    pub width: usize,
    vectors: HashMap<Vec<u8>, Vec<f32>>,
}

impl Lexicon {
    /// Each word's vector as it is written, or else in lower case. Unknown words are left out.
    pub fn of<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a [f32]> {
        let find = |form: &String| self.vectors.get(form.as_bytes()).map(Vec::as_slice);
        text.unicode_words().filter_map(move |word| forms(word).iter().find_map(find))
    }

    fn mean(&self, text: &str) -> Vec<f32> {
        let (mut sums, count) = (vec![0.0; self.width], self.of(text).count() as f32);
        for vector in self.of(text) {
            sums.iter_mut().zip(vector).for_each(|(sum, value)| *sum += value / count);
        }
        sums
    }
}

fn forms(word: &str) -> [String; 2] {
    let written = word.replace('’', "'");
    let lower = written.to_lowercase();
    [written, lower]
}

impl WordVectors {
    pub fn from_file(path: &Path) -> Result<Self, Error> {
        Ok(Self::new(path.into(), hash_of(&[path.into()])?))
    }

    pub(crate) fn new(path: PathBuf, revision: String) -> Self {
        Self { path, revision, known: Arc::default() }
    }

    pub fn revision(&self) -> &str {
        &self.revision
    }

    /// Reads the file through, reporting its bytes, unless these words were all sought before.
    pub(crate) fn lexicon(
        &self,
        texts: &[&str],
        monitor: &dyn Monitor,
    ) -> Result<Arc<Lexicon>, Error> {
        let words: HashSet<&str> = texts.iter().flat_map(|text| text.unicode_words()).collect();
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let mut sought = known.sought.clone();
        sought.extend(words.into_iter().flat_map(forms).map(String::into_bytes));
        if let Some(found) = known.found.clone().filter(|_| sought.len() == known.sought.len()) {
            return Ok(found);
        }
        let found = Arc::new(formats::read(&self.path, &sought, monitor)?);
        *known = Known { sought, found: Some(found.clone()) };
        Ok(found)
    }

    /// A row for each text. The file is not read if the cache in `folder` has them all.
    pub fn encode(
        &self,
        texts: &[String],
        folder: Option<&Path>,
        monitor: &dyn Monitor,
    ) -> Result<Matrix, Error> {
        let mut rows = vec![Vec::new(); texts.len()];
        let load = |folder| {
            let path = Cache::path(folder, &keys::word_vectors(&self.revision))?;
            Cache::load(&path, texts, |text, vector| rows[text] = vector.to_vec())
        };
        let cache = folder.map(load).transpose()?.map(|(cache, _)| cache);
        if rows.iter().any(|row| row.is_empty() || row.len() != rows[0].len()) {
            let texts = Vec::from_iter(texts.iter().map(String::as_str));
            let lexicon = self.lexicon(&texts, monitor)?;
            rows = texts.iter().map(|text| lexicon.mean(text)).collect();
            if let Some(cache) = cache {
                cache.write(texts.into_iter().zip(rows.iter().map(Vec::as_slice)))?;
            }
        }
        Ok(Matrix::new(texts.len(), rows.first().map_or(0, Vec::len), rows.concat()))
    }
}
