//! A large corpus's finished features, kept in the cache so that reopening it works nothing out.
//! They are read back and not mapped, since Windows cannot remove a file that is mapped.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tagalong_learn::{Block, Features, Sparse};

use crate::record::{Reader, Writer};
use crate::{Fitted, Weights, keys, mapped_zeros};

const FILE: &str = "features";
/// A corpus is known by so many of its first texts, and its new features replace its old.
const OPENING: usize = 100;

pub struct Prepared<'a> {
    weights: &'a Weights,
    documents: usize,
    folder: PathBuf,
    key: u128,
}

impl<'a> Prepared<'a> {
    /// `models` stands for all that the vectors depend on besides the texts.
    pub fn new(cache: &Path, models: &str, weights: &'a Weights, texts: &[String]) -> Self {
        let key = |texts| keys::of_texts(&(models, weights), texts).digest128();
        let folder = keys::prepared_folder(cache, key(&texts[..texts.len().min(OPENING)]));
        Self { weights, documents: texts.len(), folder, key: key(texts) }
    }

    /// `None` if they are not there, or damaged.
    pub fn load(&self) -> Option<(Fitted, Features)> {
        let mut file = Reader::open(&self.folder.join(FILE))?;
        file.one().filter(|key: &u128| *key == self.key)?;
        let fitted = Fitted::read(self.weights, self.documents, &mut file)?;
        let mut blocks = Vec::new();
        for columns in fitted.widths() {
            let mut matrix = mapped_zeros(self.documents, columns, Some(&self.folder)).ok()?;
            file.fill(matrix.values_mut())?;
            blocks.push(Block::Dense(matrix));
        }
        let mut counts = Sparse::new(fitted.terms());
        for _ in 0..self.documents {
            let row = file.array::<[u32; 2]>()?;
            counts.push(row.into_iter().map(|[column, value]| (column, f32::from_bits(value))));
        }
        blocks.push(Block::Sparse(counts));
        file.is_sound().then(|| (fitted, Features::new(blocks)))
    }

    /// It fails for anything but a blend of standardised vectors and the app's own word counts.
    pub fn save(&self, fitted: &Fitted, features: &Features) -> io::Result<()> {
        fs::remove_dir_all(&self.folder).ok();
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(FILE);
        let mut file = Writer::beside(&path)?;
        file.exactly(&[self.key])?;
        fitted.write(&mut file)?;
        for block in features.blocks() {
            match block {
                Block::Dense(matrix) => file.exactly(matrix.values())?,
                Block::Sparse(counts) => (0..counts.rows()).try_for_each(|row| {
                    let entries = counts.row(row).iter().map(|&(at, value)| [at, value.to_bits()]);
                    file.array(&Vec::from_iter(entries))
                })?,
            }
        }
        file.finish(&path)
    }
}

#[cfg(test)]
mod tests {
    use tagalong_learn::Matrix;

    use super::*;
    use crate::{Counting, Words, forget};

    #[test]
    fn they_come_back_exactly_unless_anything_has_changed_or_is_damaged() {
        let cache = tempfile::tempdir().unwrap();
        let words = Some((Words::Counts(Counting::Prefixes), 0.3));
        let weights = Weights { vectors: vec![0.4, 0.3], words, standardise: true };
        let texts = Vec::from_iter((0..120).map(|n| format!("word{} and thing{}", n % 7, n % 5)));
        let vectors =
            |rows| [3, 5].map(|w| Matrix::from_fn(rows, w, |r, c| ((r * 9 + c) as f32).sin()));
        let fitted = Fitted::new(&weights, &texts, &vectors(120));
        let features = fitted.transform(&texts, vectors(120).into());
        let of = |models, texts: &[String]| Prepared::new(cache.path(), models, &weights, texts);
        let prepared = of("a", &texts);
        prepared.save(&fitted, &features).unwrap();

        let (again, found) = prepared.load().unwrap();
        let new = |fitted: &Fitted| fitted.transform(&["word3 things".into()], vectors(1).into());
        assert!(found == features && new(&again) == new(&fitted));
        let fewer = of("a", &texts[..119]);
        assert!(fewer.folder == prepared.folder && fewer.load().is_none());
        assert!(of("b", &texts).load().is_none());

        let path = prepared.folder.join(FILE);
        let whole = fs::read(&path).unwrap();
        for at in (0..whole.len()).step_by(97) {
            let mut damaged = whole.clone();
            damaged[at] ^= 0x40;
            for bytes in [&damaged[..], &whole[..at]] {
                fs::write(&path, bytes).unwrap();
                assert!(prepared.load().is_none(), "at {at}");
            }
        }
        forget(cache.path(), &[]).unwrap();
        assert!(!prepared.folder.exists());
    }
}
