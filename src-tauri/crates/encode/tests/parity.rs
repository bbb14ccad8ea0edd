//! The encoder against PyTorch, on the files in `tests/fixtures`. Published models are downloaded
//! if they are not here; without them these tests fail.
#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use tagalong_encode::{
    Checkpoint, Device, Encoder, Extraction, Hardware, Hub, Pooling, Precision, Unwatched,
};

const F32: Hardware = Hardware { device: Device::Cpu, precision: Precision::F32 };
const INT16: Hardware = Hardware { device: Device::Cpu, precision: Precision::Int16 };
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
    extraction: &Extraction,
    expected: fn(&Case) -> Vec<f32>,
) {
    let encoder = Encoder::load(checkpoint, extraction, F32).unwrap();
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
        let largest = expected.iter().fold(0.0, |most, value| value.abs().max(most));
        let worst =
            vectors.row(row).iter().zip(expected).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        println!(
            "{} {} {:?}: largest error {worst:.1e}",
            golden.model, case.name, extraction.pooling
        );
        assert!(worst < 1e-3 * f32::min(largest, 1.0), "{} is off by {worst}", case.name);
    }
}

fn assert_both_poolings_agree(golden: &Golden, checkpoint: &Checkpoint) {
    assert_agrees(golden, checkpoint, &Extraction::last_layer(Pooling::Mean), |case| {
        case.mean.clone()
    });
    assert_agrees(golden, checkpoint, &Extraction::last_layer(Pooling::First), |case| {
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
    let two_layers = Extraction { layers: vec![2, 0], ..Extraction::last_layer(Pooling::Mean) };
    assert_agrees(&golden, &checkpoint, &two_layers, |case| {
        [case.mean_layer_10.clone().unwrap(), case.mean.clone()].concat()
    });
}

#[test]
#[ignore = "downloads 2.7 GB; .ci/run runs it"]
fn the_other_published_models() {
    for name in [
        "albert-base-v2",
        "all-MiniLM-L6-v2",
        "all-mpnet-base-v2",
        "bert-base-uncased",
        "distilbert-base-uncased",
        "distilroberta-base",
        "gpt2",
        "paraphrase-multilingual-MiniLM-L12-v2",
    ] {
        let listed: Vec<Value> =
            serde_json::from_str(include_str!("../../../../assets/models.json")).unwrap();
        let repository = &listed.iter().find(|model| model["id"] == name).unwrap()["repository"];
        let (golden, checkpoint) = (golden(name), published(repository.as_str().unwrap()));
        assert_both_poolings_agree(&golden, &checkpoint);
        assert_quick_is_faithful(&golden, &checkpoint);
    }
}

#[test]
fn a_setting_that_would_change_the_arithmetic_is_refused_by_name() {
    for (setting, value) in [("position_embedding_type", "relative_key"), ("hidden_act", "swish")] {
        let folder = tempfile::tempdir().unwrap();
        let config = serde_json::json!({ "model_type": "bert", setting: value });
        std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
        assert!(Checkpoint::from_folder(folder.path()).unwrap_err().to_string().contains(value));
    }
}

#[test]
fn a_pickle_that_is_cut_short_is_named() {
    for (name, kept) in [("tiny-xlnet", 0.02), ("tiny-xlnet", 0.99), ("tiny-distilbert", 0.5)] {
        let folder = tempfile::tempdir().unwrap();
        for file in ["config.json", "tokenizer.json", "pytorch_model.bin"] {
            let bytes = std::fs::read(fixture(name).join(file)).unwrap();
            let share = if file.ends_with("bin") { kept } else { 1.0 };
            std::fs::write(
                folder.path().join(file),
                &bytes[..(share * bytes.len() as f64) as usize],
            )
            .unwrap();
        }
        let checkpoint = Checkpoint::from_folder(folder.path()).unwrap();
        let error =
            Encoder::load(&checkpoint, &Extraction::last_layer(Pooling::Mean), F32).err().unwrap();
        assert!(error.to_string().contains("pytorch_model.bin cannot be used"), "{error}");
    }
}

#[test]
fn an_empty_text_is_zeros_for_a_model_without_special_tokens() {
    let checkpoint = Checkpoint::from_folder(&fixture("tiny-gpt2")).unwrap();
    let encoder =
        Encoder::load(&checkpoint, &Extraction::last_layer(Pooling::Mean), QUICK).unwrap();
    let vectors = encoder.encode(&["", "my order"], &|| false).unwrap();
    assert!(vectors.row(0) == [0.0; 32] && vectors.row(1) != [0.0; 32]);
}

#[test]
fn small_random_models_from_a_folder() {
    for family in ["albert", "bert", "distilbert", "gpt2", "modernbert", "mpnet", "xlnet"] {
        let name = &format!("tiny-{family}");
        let checkpoint = Checkpoint::from_folder(&fixture(name)).unwrap();
        assert_both_poolings_agree(&golden(name), &checkpoint);
    }
}

#[test]
fn a_prompt_opens_every_window() {
    let checkpoint = Checkpoint::from_folder(&fixture("tiny-bert")).unwrap();
    let plain = Extraction::last_layer(Pooling::Mean);
    let prompted = Extraction { prompt: "the: ".into(), ..plain.clone() };
    let [plain, prompted] = [plain, prompted].map(|r| Encoder::load(&checkpoint, &r, F32).unwrap());
    assert_eq!(prompted.windows("my order").unwrap(), plain.windows("the: my order").unwrap());
    let long = prompted.windows(&"my order ".repeat(100)).unwrap();
    assert!(long.len() > 1 && long.iter().all(|ids| ids.len() <= 64 && ids[..3] == long[0][..3]));
}

#[test]
fn integers_keep_a_centred_cosine_near_one() {
    for golden in ["roberta-base", "e5-small-v2"].map(golden) {
        assert_quick_is_faithful(&golden, &published(&golden.model));
    }
}

fn assert_quick_is_faithful(golden: &Golden, checkpoint: &Checkpoint) {
    for (hardware, least) in [(INT16, 0.999), (QUICK, 0.98)] {
        let encoder = Encoder::load(checkpoint, &Extraction::last_layer(Pooling::Mean), hardware);
        let cosine = least_cosine(golden, &encoder.unwrap());
        assert!(cosine >= least, "{} {hardware:?}: {cosine}", golden.model);
    }
}

fn least_cosine(golden: &Golden, encoder: &Encoder) -> f32 {
    let cases = &golden.cases;
    let centre =
        |column: usize| cases.iter().map(|c| c.mean[column]).sum::<f32>() / cases.len() as f32;
    let dot = |a: &[f32], b: &[f32]| {
        (0..a.len()).map(|c| (a[c] - centre(c)) * (b[c] - centre(c))).sum::<f32>()
    };
    let cosine = |case: &Case| {
        let found = encoder.encode(&[&case.text], &|| false).unwrap();
        let (found, expected) = (found.row(0), &case.mean[..]);
        dot(found, expected) / (dot(found, found) * dot(expected, expected)).sqrt()
    };
    cases.iter().map(cosine).fold(1.0, f32::min)
}

#[test]
fn a_text_gives_the_same_vector_alone_and_in_a_batch() {
    let (golden, checkpoint) = (golden("e5-small-v2"), published("intfloat/e5-small-v2"));
    let texts: Vec<&str> = golden.cases.iter().map(|case| case.text.as_str()).collect();
    for hardware in [F32, INT16, QUICK] {
        let encoder =
            Encoder::load(&checkpoint, &Extraction::last_layer(Pooling::Mean), hardware).unwrap();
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
