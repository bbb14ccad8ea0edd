//! Word vectors against gensim, in each format and as people save them.
#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::path::Path;

use serde_json::Value;
use tagalong_encode::{Error, Monitor, Unwatched, WordVectors};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/vectors").join(name),
    )
    .unwrap()
}

fn encode(
    name: &str,
    bytes: &[u8],
    texts: &[String],
    monitor: &dyn Monitor,
) -> Result<Vec<f32>, Error> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let vectors = WordVectors::from_file(&folder.path().join(name))?;
    Ok(vectors.encode(texts, None, monitor)?.values().to_vec())
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut packer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        packer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        packer.write_all(bytes).unwrap();
    }
    packer.finish().unwrap().into_inner()
}

#[test]
fn every_format_agrees_with_gensim() {
    let expected: Value = serde_json::from_slice(&fixture("expected.json")).unwrap();
    let texts: Vec<String> = serde_json::from_value(expected["texts"].clone()).unwrap();
    let glove = String::from_utf8(fixture("glove.txt")).unwrap();
    let vec = format!("\u{feff}9 8\n{glove}my . . 1 2 3 4 5 6 7 8\n\n").replace('\n', " \r\n");
    for (name, bytes, kind) in [
        ("glove.txt", fixture("glove.txt"), "words"),
        ("windows.vec", vec.into_bytes(), "words"),
        ("word2vec.bin", fixture("word2vec.bin"), "words"),
        ("word2vec.BIN.gz", gzipped(&fixture("word2vec.bin")), "words"),
        ("glove.zip", zipped(&[("2d.txt", b"my 1 2"), ("8d.txt", glove.as_bytes())]), "words"),
        ("fasttext.bin", fixture("fasttext.bin"), "subwords"),
    ] {
        let means: Vec<Vec<f32>> = serde_json::from_value(expected[kind].clone()).unwrap();
        let found = encode(name, &bytes, &texts, &Unwatched).unwrap();
        assert_eq!(found.len(), 32, "{name}");
        assert!(found.iter().zip(means.concat()).all(|(a, b)| (a - b).abs() < 1e-5), "{name}");
    }
}

#[test]
fn a_word_is_taken_as_written_or_else_in_lower_case() {
    let texts = ["Apple!", "APPLE", "Isn’t"].map(String::from);
    let found = encode("v.txt", b"apple 1 0\nApple 0 1\nisn't 2 2\n", &texts, &Unwatched);
    assert_eq!(found.unwrap(), [0.0, 1.0, 1.0, 0.0, 2.0, 2.0]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (name, bytes, cause) in [
        ("empty.txt", &b""[..], "not in a format"),
        ("survey.csv", b"id,text\n1,my order is late", "not in a format"),
        ("model.bin", &[7; 300], "not in a format"),
        ("short.txt", b"the 1 2 3\nmy 1 2", "line 2 is not a word and 3 numbers"),
        ("nan.txt", b"my 1 NaN", "not a number"),
        ("word2vec.bin", &fixture("word2vec.bin")[..900], "cut short"),
        ("fasttext.bin", &fixture("fasttext.bin")[..9000], "cut short"),
    ] {
        let error = encode(name, bytes, &["my order".into()], &Unwatched).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(cause), "{error}");
    }
}

#[test]
fn reading_can_be_cancelled_and_is_not_done_twice() {
    struct Impatient;
    impl Monitor for Impatient {
        fn progress(&self, _done: u64, _total: u64) {}

        fn cancelled(&self) -> bool {
            true
        }
    }
    let (folder, texts) = (tempfile::tempdir().unwrap(), ["my order".to_owned()]);
    std::fs::write(folder.path().join("v.txt"), fixture("glove.txt")).unwrap();
    let vectors = WordVectors::from_file(&folder.path().join("v.txt")).unwrap();
    let encode = |monitor: &dyn Monitor| vectors.encode(&texts, Some(folder.path()), monitor);
    assert!(matches!(encode(&Impatient), Err(Error::Cancelled)));
    assert_eq!(encode(&Unwatched).unwrap(), encode(&Impatient).unwrap());
}
