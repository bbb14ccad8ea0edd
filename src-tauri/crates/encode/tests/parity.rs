//! The encoder against PyTorch, on the files in `tests/fixtures`. Published models are downloaded
//! if they are not here; without them these tests fail.
#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tagalong_encode::{
    Checkpoint, Device, Encoder, Hardware, Hub, Pooling, Precision, Reading, Unwatched,
};

const F32: Hardware = Hardware { device: Device::Cpu, precision: Precision::F32 };
const QUICK: Hardware = Hardware { device: Device::Cpu, precision: Precision::Auto };

#[derive(Deserialize)]
struct Golden {
    model: String,
    prefix_ids: Vec<u32>,
    suffix_ids: Vec<u32>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    text: String,
    token_ids: Vec<u32>,
    window_lengths: Vec<usize>,
    mean: Vec<f32>,
    first: Vec<f32>,
    mean_layer_10: Option<Vec<f32>>,
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures").join(path)
}

fn golden(name: &str) -> Golden {
    serde_json::from_slice(&std::fs::read(fixture(&format!("golden/{name}.json"))).unwrap())
        .unwrap()
}

fn published(model: &str) -> Checkpoint {
    let hub = Hub::default();
    let found = hub.find(model).unwrap().map_or_else(|| hub.download(model, &Unwatched), Ok);
    found.unwrap_or_else(|error| panic!("this test cannot run without its model: {error}"))
}

/// By the largest error: wrong position embeddings still give a cosine of 0.996.
fn assert_agrees(
    golden: &Golden,
    checkpoint: &Checkpoint,
    reading: &Reading,
    expected: fn(&Case) -> Vec<f32>,
) {
    let encoder = Encoder::load(checkpoint, reading, F32).unwrap();
    let texts: Vec<&str> = golden.cases.iter().map(|case| case.text.as_str()).collect();
    let vectors = encoder.encode(&texts, &|| false).unwrap();
    for (row, case) in golden.cases.iter().enumerate() {
        let windows = encoder.windows(&case.text).unwrap();
        assert_eq!(Vec::from_iter(windows.iter().map(Vec::len)), case.window_lengths);
        let content = windows.iter().flat_map(|ids| {
            ids.strip_prefix(&golden.prefix_ids[..])
                .unwrap()
                .strip_suffix(&golden.suffix_ids[..])
                .unwrap()
        });
        assert_eq!(Vec::from_iter(content.copied()), case.token_ids, "{}", case.name);

        let expected = expected(case);
        assert_eq!(vectors.columns(), expected.len());
        let worst =
            vectors.row(row).iter().zip(expected).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        println!("{} {} {:?}: largest error {worst:.1e}", golden.model, case.name, reading.pooling);
        assert!(worst < 1e-3, "{} is off by {worst}", case.name);
    }
}

fn assert_both_poolings_agree(golden: &Golden, checkpoint: &Checkpoint) {
    assert_agrees(golden, checkpoint, &Reading::last_layer(Pooling::Mean), |case| {
        case.mean.clone()
    });
    assert_agrees(golden, checkpoint, &Reading::last_layer(Pooling::First), |case| {
        case.first.clone()
    });
}

#[test]
fn roberta_base() {
    let golden = golden("roberta-base");
    assert_both_poolings_agree(&golden, &published("FacebookAI/roberta-base"));
}

#[test]
fn e5_small_and_its_tenth_layer() {
    let (golden, checkpoint) = (golden("e5-small-v2"), published("intfloat/e5-small-v2"));
    assert_both_poolings_agree(&golden, &checkpoint);
    let two_layers = Reading { layers: vec![2, 0], ..Reading::last_layer(Pooling::Mean) };
    assert_agrees(&golden, &checkpoint, &two_layers, |case| {
        [case.mean_layer_10.clone().unwrap(), case.mean.clone()].concat()
    });
}

#[test]
fn small_random_models_from_a_folder() {
    for name in ["tiny-bert", "tiny-modernbert"] {
        let checkpoint = Checkpoint::from_folder(&fixture(name)).unwrap();
        assert_both_poolings_agree(&golden(name), &checkpoint);
    }
}

#[test]
fn a_prompt_opens_every_window() {
    let checkpoint = Checkpoint::from_folder(&fixture("tiny-bert")).unwrap();
    let plain = Reading::last_layer(Pooling::Mean);
    let prompted = Reading { prompt: "the: ".into(), ..plain.clone() };
    let [plain, prompted] = [plain, prompted].map(|r| Encoder::load(&checkpoint, &r, F32).unwrap());
    assert_eq!(prompted.windows("my order").unwrap(), plain.windows("the: my order").unwrap());
    let long = prompted.windows(&"my order ".repeat(100)).unwrap();
    assert!(long.len() > 1 && long.iter().all(|ids| ids.len() <= 64 && ids[..3] == long[0][..3]));
}

#[test]
fn the_quick_precision_keeps_a_centred_cosine_of_three_nines() {
    for golden in ["roberta-base", "e5-small-v2"].map(golden) {
        let reading = Reading::last_layer(Pooling::Mean);
        let encoder = Encoder::load(&published(&golden.model), &reading, QUICK).unwrap();
        let cases = &golden.cases;
        let centre =
            |column: usize| cases.iter().map(|c| c.mean[column]).sum::<f32>() / cases.len() as f32;
        let dot = |a: &[f32], b: &[f32]| {
            (0..a.len()).map(|c| (a[c] - centre(c)) * (b[c] - centre(c))).sum::<f32>()
        };
        for case in cases {
            let found = encoder.encode(&[&case.text], &|| false).unwrap();
            let (found, expected) = (found.row(0), &case.mean[..]);
            let cosine =
                dot(found, expected) / (dot(found, found) * dot(expected, expected)).sqrt();
            assert!(cosine >= 0.999, "{} {}: {cosine}", golden.model, case.name);
        }
    }
}

#[test]
fn a_text_gives_the_same_vector_alone_and_in_a_batch() {
    let (golden, checkpoint) = (golden("e5-small-v2"), published("intfloat/e5-small-v2"));
    let texts: Vec<&str> = golden.cases.iter().map(|case| case.text.as_str()).collect();
    for hardware in [F32, QUICK] {
        let encoder =
            Encoder::load(&checkpoint, &Reading::last_layer(Pooling::Mean), hardware).unwrap();
        let together = encoder.encode(&texts, &|| false).unwrap();
        for (row, text) in texts.iter().enumerate() {
            let alone = encoder.encode(&[text], &|| false).unwrap();
            assert!(
                alone.row(0).iter().zip(together.row(row)).all(|(a, b)| (a - b).abs() < 1e-5),
                "{text}"
            );
        }
    }
}
