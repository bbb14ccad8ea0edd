//! A real GPU against the CPU. `scripts/check-gpu` runs these, and without a GPU they fail.
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::sync::Mutex;

use candle_core::{DType, Tensor};
use tagalong_encode::{
    Checkpoint, Device, Encoder, Extraction, Hardware, Hub, Model, Monitor, Pooling, Precision,
    Processor, Training, TrainingRun,
};
use tagalong_learn::{Label, Matrix};

const CPU: Hardware = Hardware { device: Device::Cpu, precision: Precision::F32 };
const GPU: Hardware = Hardware { device: Device::Gpu, precision: Precision::Auto };

fn e5() -> Checkpoint {
    Hub::default().find("intfloat/e5-small-v2").unwrap().expect("run scripts/check-gpu --prepare")
}

/// Of many lengths. The even ones are about a parcel, and the odd ones about a refund.
fn texts(count: usize, longest: usize) -> Vec<String> {
    let about = |n: usize| ["my parcel is late again ", "please refund my card "][n % 2];
    (0..count).map(|n| format!("order {n} {}", about(n).repeat(1 + n * 7 % longest))).collect()
}

fn load(checkpoint: &Checkpoint, hardware: Hardware) -> Encoder {
    Encoder::load(checkpoint, &Extraction::last_layer(Pooling::Mean), hardware).unwrap()
}

fn encode(encoder: &Encoder, texts: &[String]) -> Matrix {
    encoder.encode(&Vec::from_iter(texts.iter().map(String::as_str)), &|| false).unwrap()
}

/// The error's length, as a share of the rows' distance from their mean.
fn assert_near(found: &Matrix, expected: &Matrix, most: f32) {
    let (rows, columns) = (expected.rows(), expected.columns());
    let mean = |column| (0..rows).map(|row| expected.row(row)[column]).sum::<f32>() / rows as f32;
    let means = Vec::from_iter((0..columns).map(mean));
    let distance = |to: &[f32]| {
        let pairs = expected.values().iter().zip(to.iter().cycle());
        pairs.map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    };
    let error = distance(found.values()) / distance(&means);
    assert!(error < most, "{error}");
}

#[derive(Default)]
struct Last(Mutex<Option<Processor>>);

impl Monitor for Last {
    fn progress(&self, _done: u64, _total: u64) {}

    fn processor(&self, processor: &Processor) {
        *self.0.lock().unwrap() = Some(processor.clone());
    }
}

/// Checks that the training has moved the two classes apart, and says what did it.
fn train(training: Training) -> Processor {
    let (texts, cache, last) = (texts(32, 3), tempfile::tempdir().unwrap(), Last::default());
    let extraction = &Extraction::last_layer(Pooling::Mean);
    let run = TrainingRun {
        training,
        model: &Model::Transformer(e5()),
        extraction,
        texts: &Vec::from_iter(texts.iter().map(String::as_str)),
        targets: &Vec::from_iter((0..texts.len()).map(|n| Label::of(n % 2))),
        seed: 0,
        hardware: GPU,
        cache: cache.path(),
    };
    let tuned = run.run(&cache.path().join("network"), &last).unwrap();
    let after = tuned.encode(extraction, CPU, &texts, false, &Last::default()).unwrap();
    let gap = |all: &Matrix| {
        let signed = |row: usize, column| all.row(row)[column] * [1.0, -1.0][row % 2];
        let along = |column| (0..all.rows()).map(|row| signed(row, column)).sum::<f32>().powi(2);
        (0..all.columns()).map(along).sum::<f32>()
    };
    assert!(gap(&after[0]) > gap(&encode(&load(&e5(), CPU), &texts)), "{training:?}");
    last.0.into_inner().unwrap().unwrap()
}

#[test]
#[ignore = "needs a GPU; scripts/check-gpu runs it"]
fn every_family_gives_the_processors_vectors() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures");
    let small = ["albert", "bert", "distilbert", "gpt2", "modernbert", "mpnet", "xlnet"]
        .map(|family| Checkpoint::from_folder(&fixtures.join(format!("tiny-{family}"))).unwrap());
    for checkpoint in small.iter().chain([&e5()]) {
        let (texts, exact) = (texts(32, 120), Hardware { precision: Precision::F32, ..GPU });
        let expected = encode(&load(checkpoint, CPU), &texts);
        for (hardware, most) in [(exact, 0.002), (GPU, 0.045)] {
            let encoder = load(checkpoint, hardware);
            assert_near(&encode(&encoder, &texts), &expected, most);
            assert!(encoder.processor().is_gpu, "{:?}", encoder.processor());
        }
    }
}

#[test]
#[ignore = "needs a GPU; scripts/check-gpu runs it"]
fn it_trains() {
    for processor in [Training::Light, Training::Full].map(train) {
        assert!(processor.is_gpu, "{processor:?}");
    }
}

/// Not for Metal, whose memory is the whole machine's.
#[test]
#[ignore = "needs a GPU; scripts/check-gpu runs it"]
#[cfg(not(feature = "metal"))]
fn when_its_memory_runs_out_the_work_still_gets_done() {
    let (card, encoder) = (candle_core::Device::new_cuda(0).unwrap(), load(&e5(), GPU));
    assert!(encoder.processor().is_gpu, "{:?}", encoder.processor());
    let fill = |bytes| {
        std::iter::from_fn({
            let card = card.clone();
            move || Tensor::zeros(bytes, DType::U8, &card).ok()
        })
    };
    let _ballast = Vec::from_iter(fill(1usize << 30).chain(fill(16 << 20)));

    let texts = texts(64, 120);
    assert_near(&encode(&encoder, &texts), &encode(&load(&e5(), CPU), &texts), 0.1);
    println!("With no memory to spare: {:?}", encoder.processor());
    assert!(train(Training::Full).gpu_failure.is_some());
}
