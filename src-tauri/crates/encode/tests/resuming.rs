//! Encoding a corpus: stopping, resuming and the cache.
#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tagalong_encode::{
    Checkpoint, Encoding, Error, Extraction, Hardware, Monitor, Pooling, Unwatched,
};

fn model() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/tiny-bert")
}

fn texts() -> Vec<String> {
    (0..600).map(|n| format!("my order {n} {}", "is late ".repeat(n % 40))).collect()
}

/// Keeps every report, and cancels once it has `patience` of them.
struct Impatient {
    reports: Mutex<Vec<u64>>,
    patience: usize,
}

impl Monitor for Impatient {
    fn progress(&self, done: u64, _total: u64) {
        self.reports.lock().unwrap().push(done);
    }

    fn cancelled(&self) -> bool {
        self.reports.lock().unwrap().len() >= self.patience
    }
}

#[test]
fn a_cancelled_encoding_resumes_where_it_stopped_and_ends_the_same() {
    let (cache, texts, extraction) =
        (tempfile::tempdir().unwrap(), texts(), Extraction::last_layer(Pooling::Mean));
    let resume = |cache| {
        Encoding::resume(
            Checkpoint::from_folder(&model()).unwrap(),
            &extraction,
            Hardware::default(),
            &texts,
            cache,
        )
        .unwrap()
    };
    let [first, second] =
        [5, usize::MAX].map(|patience| Impatient { reports: Mutex::default(), patience });

    assert!(matches!(resume(Some(cache.path())).finish(false, &first), Err(Error::Cancelled)));
    let resumed = resume(Some(cache.path())).finish(false, &second).unwrap();
    let stopped_at = first.reports.into_inner().unwrap()[4];
    assert!(stopped_at > 0);
    assert_eq!(second.reports.into_inner().unwrap()[0], stopped_at);
    assert!(resume(Some(cache.path())).is_complete());

    let at_once = resume(None).finish(false, &Unwatched).unwrap();
    assert!(resumed[0].values().iter().zip(at_once[0].values()).all(|(a, b)| (a - b).abs() < 1e-5));
}

#[test]
fn vectors_are_not_reused_for_another_extraction_or_changed_weights() {
    let (cache, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for file in std::fs::read_dir(model()).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let texts = ["my order".to_owned()];
    let [mean, first] = [Pooling::Mean, Pooling::First].map(Extraction::last_layer);
    let resume = |extraction| {
        let checkpoint = Checkpoint::from_folder(copy.path()).unwrap();
        Encoding::resume(checkpoint, extraction, Hardware::default(), &texts, Some(cache.path()))
            .unwrap()
    };
    resume(&mean).finish(false, &Unwatched).unwrap();
    assert!(resume(&mean).is_complete() && !resume(&first).is_complete());

    std::fs::write(copy.path().join("model.safetensors"), "cut short").unwrap();
    let error = resume(&mean).finish(false, &Unwatched).unwrap_err().to_string();
    assert!(error.contains("model.safetensors cannot be used"), "{error}");
}
