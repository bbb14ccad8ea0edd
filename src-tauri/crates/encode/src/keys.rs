//! The names of what the cache holds. Each is a hash of everything on which its contents depend.
//!
//! People's caches and projects were written with these exact bytes, so the words here stay as
//! they are when a type is renamed.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use tagalong_learn::Label;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed, xxh3_128};

use crate::{Extraction, Pooling, Precision, Training};

const VECTORS: &str = "vectors-";
const TUNED: &str = "tuned-";
const PREPARED: &str = "prepared-";
/// Raise it when the same texts and vectors come to give other features or neighbours.
const FEATURES_VERSION: u64 = 1;

/// The file of a transformer's vectors. Devices agree closely enough to share it, so a GPU's work
/// survives its failure.
pub(crate) fn vectors(
    revision: &str,
    window: usize,
    extraction: &Extraction,
    precision: Precision,
) -> String {
    file(&format!("{revision} {window} {} {}", of_extraction(extraction), of_precision(precision)))
}

/// The file of the states below a transformer's `top` layers.
pub(crate) fn lower_states(revision: &str, top: usize, precision: Precision) -> String {
    file(&format!("{revision} below {top} {}", of_precision(precision)))
}

pub(crate) fn word_vectors(revision: &str) -> String {
    file(&format!("{revision} words"))
}

pub(crate) fn neighbours() -> String {
    file("neighbours")
}

/// Has taken in some texts, and the `settings` by which features are made of them.
pub(crate) fn of_texts(settings: &impl Debug, texts: &[String]) -> Xxh3 {
    let mut hasher = Xxh3::with_seed(FEATURES_VERSION);
    for text in [format!("{settings:?}")].iter().chain(texts) {
        hasher.update(&(text.len() as u64).to_le_bytes());
        hasher.update(text.as_bytes());
    }
    hasher
}

/// A place in the cache for what is made of a whole corpus. It goes when any text is forgotten.
pub fn prepared_folder(cache: &Path, key: u128) -> PathBuf {
    cache.join(format!("{PREPARED}{key:032x}"))
}

/// The folder of a trained network.
pub(crate) fn network(
    training: Training,
    revision: &str,
    extraction: &Extraction,
    key: u64,
) -> String {
    let training = match training {
        Training::Full => "Full",
        Training::Light => "Light",
        Training::Finetune => "Finetune",
        Training::KimCnn => "KimCnn",
    };
    folder(&format!("{training} {revision} {} {key}", of_extraction(extraction)))
}

/// A folder's name that no other call gives.
pub(crate) fn scratch() -> String {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    folder(&format!("{now} {} {}", std::process::id(), CALLS.fetch_add(1, Relaxed)))
}

/// Stands for what a network is trained on, in [`crate::tuned_folder`].
pub fn training_key(texts: &[&str], targets: &[Label], seed: u64) -> u64 {
    let texts = list(texts.iter().map(|text| quoted(text)));
    let classes = |label: &Label| Vec::from_iter(label.classes().map(|c| c.to_string())).join("+");
    xxh3_64_with_seed(format!("{texts} {}", list(targets.iter().map(classes))).as_bytes(), seed)
}

/// Whether a file or folder is the cache's own. SQLite adds to the names of its journals.
pub(crate) fn is_ours(name: &str) -> bool {
    let is_hash = |hash: &str| hash.len() == 32 && u128::from_str_radix(hash, 16).is_ok();
    (name.starts_with(VECTORS) && name.contains(".sqlite"))
        || [TUNED, PREPARED].iter().any(|kind| name.strip_prefix(kind).is_some_and(is_hash))
}

fn file(identity: &str) -> String {
    format!("{VECTORS}{:032x}.sqlite", xxh3_128(identity.as_bytes()))
}

fn folder(identity: &str) -> String {
    format!("{TUNED}{:032x}", xxh3_128(identity.as_bytes()))
}

fn of_extraction(Extraction { prompt, pooling, layers }: &Extraction) -> String {
    let pooling = match pooling {
        Pooling::Mean => "Mean",
        Pooling::First => "First",
    };
    let (prompt, layers) = (quoted(prompt), list(layers));
    format!("Reading {{ prompt: {prompt}, pooling: {pooling}, layers: {layers} }}")
}

fn of_precision(precision: Precision) -> &'static str {
    match precision {
        Precision::Auto => "Auto",
        Precision::Int16 => "Int16",
        Precision::F32 => "F32",
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", "))
}

/// With Rust's escapes, but for the apostrophe's.
fn quoted(text: &str) -> String {
    let escaped = |part: &str| String::from_iter(part.chars().flat_map(char::escape_debug));
    format!("\"{}\"", Vec::from_iter(text.split('\'').map(escaped)).join("'"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_those_that_existing_caches_have() {
        let e5 =
            Extraction { prompt: "query: ".into(), pooling: Pooling::Mean, layers: vec![2, 0] };
        let first = Extraction::last_layer(Pooling::First);
        for (name, hash) in [
            (vectors("abc", 512, &e5, Precision::Auto), "83557936195a3e9b3a452e67d1bda035"),
            (vectors("abc", 60, &first, Precision::F32), "aa37a35c6e4aa184447c6c78cbb3e564"),
            (lower_states("abc", 2, Precision::Auto), "1852d109e6ed92466d476039a91339c5"),
            (word_vectors("abc"), "5aa57aa9ea222f0378e2763412ad33c8"),
        ] {
            assert_eq!(name, format!("vectors-{hash}.sqlite"));
        }
        for (training, name) in [
            (Training::Full, "tuned-1f4300781c5d458d514863d3f9d7c469"),
            (Training::Light, "tuned-38bfcdff58c892c0e071a210cab60f60"),
            (Training::Finetune, "tuned-7ac50f044fd7077c711757d680d52b0d"),
            (Training::KimCnn, "tuned-34302f0741b8c9d5601a2bb7319e5852"),
        ] {
            assert_eq!(network(training, "abc", &e5, 7), name);
        }
        let texts = ["it's \"late\"\r\n\t\\", "cafe\u{301} é 服务 👍\u{200d}\u{0}\u{7f}\u{a0}"];
        assert_eq!(training_key(&texts, &[1, 0].map(Label::of), 5), 9_963_285_286_846_983_258);
    }

    #[test]
    fn scratch_folders_differ_and_are_cleared_with_the_cache() {
        assert!(scratch() != scratch() && is_ours(&scratch()));
    }
}
