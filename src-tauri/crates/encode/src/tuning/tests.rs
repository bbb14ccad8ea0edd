//! Training against PyTorch, on the small random models of `tests/fixtures`.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use candle_core::{Tensor, safetensors};
use tempfile::TempDir;

use super::regime::{Keep, Objective, Regime};
use super::*;
use crate::backprop::{Dropout, Tape};
use crate::{Checkpoint, Pooling, Precision, Unwatched, WordVectors};

/// As in `make_gradients.py`.
const TEXTS: [&str; 4] = [
    "my order is late",
    "the parcel has not arrived at my house",
    "please refund my card",
    "hello",
];
static TARGETS: LazyLock<[Label; 4]> = LazyLock::new(|| [0, 0, 1, 2].map(Label::of));
const HARDWARE: Hardware = Hardware { device: crate::Device::Cpu, precision: Precision::F32 };

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures").join(path)
}

struct Case {
    training: Training,
    model: Model,
    extraction: Extraction,
    cache: TempDir,
}

impl Case {
    fn new(training: Training, family: &str) -> Self {
        let model = match family {
            "glove" => {
                Model::Vectors(WordVectors::from_file(&fixture("vectors/glove.txt")).unwrap())
            }
            _ => Model::Transformer(
                Checkpoint::from_folder(&fixture(&format!("tiny-{family}"))).unwrap(),
            ),
        };
        Self {
            training,
            model,
            extraction: Extraction::last_layer(Pooling::Mean),
            cache: tempfile::tempdir().unwrap(),
        }
    }

    fn training_run(&self, seed: u64) -> TrainingRun<'_> {
        let Self { training, model, extraction, cache } = self;
        TrainingRun {
            training: *training,
            model,
            extraction,
            texts: &TEXTS,
            targets: &*TARGETS,
            seed,
            hardware: HARDWARE,
            cache: cache.path(),
        }
    }

    fn trainable(&self) -> (Box<dyn Trainable>, Parameters) {
        let mut parameters = Parameters::new(Device::Cpu, 0);
        (self.training_run(0).trainable(&mut parameters, &Unwatched).unwrap(), parameters)
    }

    fn folder(&self) -> PathBuf {
        tuned_folder(self.cache.path(), self.training, &self.model, &self.extraction, 0)
    }

    fn run(&self, seed: u64) -> Result<Tuned, Error> {
        self.training_run(seed).run(&self.folder(), &Unwatched)
    }

    fn saved(&self) -> HashMap<String, Vec<f32>> {
        let saved =
            safetensors::load(self.folder().join("weights.safetensors"), &Device::Cpu).unwrap();
        saved.iter().map(|(name, tensor)| (name.clone(), values(tensor))).collect()
    }
}

fn values(tensor: &Tensor) -> Vec<f32> {
    tensor.to_dtype(candle_core::DType::F32).unwrap().flatten_all().unwrap().to_vec1().unwrap()
}

fn is_close(found: &[f32], expected: &[f32], share: f32) -> bool {
    let largest = expected.iter().fold(0.01f32, |most, value| most.max(value.abs()));
    found.len() == expected.len()
        && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= share * largest)
}

const CASES: [(Training, &str); 6] = [
    (Training::Full, "bert"),
    (Training::Full, "albert"),
    (Training::Full, "mpnet"),
    (Training::Finetune, "distilbert"),
    (Training::Light, "bert"),
    (Training::KimCnn, "glove"),
];

#[test]
fn the_loss_and_every_gradient_match_pytorchs() {
    for (training, family) in CASES {
        let file = format!("gradients/{training:?}-{family}.safetensors").to_lowercase();
        let expected = safetensors::load(fixture(&file), &Device::Cpu).unwrap();
        let case = Case::new(training, family);
        let (trainable, parameters) = case.trainable();
        for (name, start) in &expected {
            name.strip_prefix("start.").inspect(|name| parameters.all[*name].0.set(start).unwrap());
        }
        let objective =
            Objective { trainable: &*trainable, targets: &*TARGETS, monitor: &Unwatched };
        let (loss, gradients) = objective.gradients(&[0, 1, 2, 3], &Dropout::NONE).unwrap();
        // The lower layers' states are kept in half precision.
        let share = if training == Training::Light { 5e-3 } else { 2e-4 };
        assert!(is_close(&[loss], &values(&expected["loss"]), share), "{file}");
        let trained = expected.keys().filter_map(|name| name.strip_prefix("gradient."));
        assert_eq!(
            BTreeSet::from_iter(trained),
            parameters.all.keys().map(|name| &**name).collect(),
            "{file}"
        );
        for (name, (weights, _)) in &parameters.all {
            let theirs = values(&expected[&format!("gradient.{name}")]);
            assert!(
                is_close(&values(&gradients.of(weights).unwrap()), &theirs, share),
                "{file}: {name}"
            );
        }
    }
}

#[test]
fn every_trained_weight_changes_and_a_seed_repeats_a_run() {
    for (training, family) in CASES {
        let case = Case::new(training, family);
        let [first, again, other] =
            [0, 0, 1].map(|seed| case.run(seed).map(|_| case.saved()).unwrap());
        assert!(first == again && first != other, "{training:?}");
        for (name, (before, _)) in &case.trainable().1.all {
            // A key's bias moves all of a query's scores alike, so its true gradient is zero.
            let is_idle =
                ["key.bias", "k_lin.bias", "k.bias"].iter().any(|end| name.ends_with(end));
            assert!(is_idle || first[name] != values(before), "{training:?} {family} {name}");
        }
    }
}

#[test]
fn dropout_drops_its_share_and_keeps_the_mean() {
    let ones = Tensor::ones(20_000, candle_core::DType::F32, &Device::Cpu).unwrap();
    let left = values(&Dropout::seeded(0).apply(ones, 0.2).unwrap());
    assert!((3800..4200).contains(&left.iter().filter(|&&value| value == 0.0).count()));
    assert!(left.iter().all(|value| [0.0, 1.25].contains(value)));
    for (training, family) in
        [(Training::Full, "bert"), (Training::Light, "bert"), (Training::KimCnn, "glove")]
    {
        let case = Case::new(training, family);
        let (trainable, dropout) = (case.trainable().0, Dropout::seeded(0));
        let logits =
            |dropout| values(&trainable.logits(&[0, 1], dropout, &Tape::default()).unwrap());
        assert!(
            logits(&dropout) != logits(&dropout)
                && logits(&Dropout::NONE) == logits(&Dropout::NONE)
        );
    }
}

#[test]
fn a_saved_classifier_gives_the_logits_that_it_was_trained_to() {
    for (training, family) in [(Training::Finetune, "bert"), (Training::KimCnn, "glove")] {
        let case = Case::new(training, family);
        let (trainable, parameters) = case.trainable();
        // Long enough for a wrong or unchanged row of the word table to show.
        let regime = Regime { epochs: 200, batch: 4, keep: Keep::Last, warms_up: false };
        let weights = regime.train(&*trainable, &parameters, &*TARGETS, 0, &Unwatched).unwrap();
        Tuned::save(&case.training_run(0), &weights, &case.folder()).unwrap();
        let tuned = Tuned::find(training, &case.model, case.cache.path(), &case.folder()).unwrap();
        let (weights, bias) = tuned.head().unwrap();
        let vectors = &tuned
            .encode(&case.extraction, HARDWARE, &TEXTS.map(String::from), false, &Unwatched)
            .unwrap()[0];
        for text in 0..TEXTS.len() {
            let logit = |own: usize| {
                let terms = vectors.row(text).iter().enumerate();
                bias[own] + terms.map(|(row, value)| value * weights.row(row)[own]).sum::<f32>()
            };
            assert!(
                is_close(
                    &[0, 1, 2].map(logit),
                    &values(&trainable.logits(&[text], &Dropout::NONE, &Tape::default()).unwrap()),
                    1e-4
                ),
                "{training:?}"
            );
        }
    }
}

#[test]
fn light_tuning_reads_kept_states_as_the_whole_network_would_read_the_text() {
    let mut case = Case::new(Training::Light, "bert");
    case.extraction.layers = vec![2, 0];
    let (tuned, texts) = (case.run(0).unwrap(), ["my order is late", "an unseen text"]);
    let kept = tuned
        .encode(&case.extraction, HARDWARE, &texts.map(String::from), false, &Unwatched)
        .unwrap();
    let Model::Transformer(published) = &case.model else { unreachable!() };
    let whole = |tuned| {
        let mut checkpoint = published.clone();
        checkpoint.tuned = tuned;
        let encoder = crate::Encoder::load(&checkpoint, &case.extraction, HARDWARE);
        encoder.unwrap().encode(&texts, &|| false).unwrap()
    };
    let (after, before) = (whole(Some(case.folder().join("weights.safetensors"))), whole(None));
    for row in 0..2 {
        let found = [kept[0].row(row), kept[1].row(row)].concat();
        assert!(is_close(&found, after.row(row), 1e-3) && !is_close(&found, before.row(row), 1e-3));
    }
}

#[test]
fn a_damaged_network_is_not_found_and_clearing_the_cache_removes_it() {
    let case = Case::new(Training::Light, "bert");
    case.run(0).unwrap();
    let find = || Tuned::find(case.training, &case.model, case.cache.path(), &case.folder());
    assert!(find().is_some());
    let path = case.folder().join("weights.safetensors");
    let mut bytes = std::fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(path, bytes).unwrap();
    assert!(find().is_none());
    std::fs::create_dir(case.cache.path().join("tuned-pianos")).unwrap();
    crate::clear_cache(case.cache.path()).unwrap();
    assert_eq!(std::fs::read_dir(case.cache.path()).unwrap().count(), 1);
}

#[test]
fn divergence_lack_of_memory_and_an_unsuited_model_are_errors_that_save_nothing() {
    let mut case = Case::new(Training::Full, "bert");
    let (trainable, mut parameters) = case.trainable();
    parameters.all.values_mut().for_each(|(_, rate)| *rate = 1e30);
    let trained = Training::Full.regime().train(&*trainable, &parameters, &*TARGETS, 0, &Unwatched);
    assert!(matches!(trained, Err(Error::TrainingDiverged)));

    let Model::Transformer(checkpoint) = &mut case.model else { unreachable!() };
    (checkpoint.shape.width, checkpoint.shape.depth) = (60_000, 60_000);
    assert!(
        matches!(case.run(0), Err(Error::TrainingOutOfMemory { .. })) && !case.folder().exists()
    );
    for (training, family) in [
        (Training::Full, "gpt2"),
        (Training::Light, "albert"),
        (Training::KimCnn, "bert"),
        (Training::Finetune, "glove"),
    ] {
        assert!(matches!(Case::new(training, family).run(0), Err(Error::Untunable { .. })));
    }
}

#[test]
fn the_rate_warms_up_for_a_tenth_and_then_falls_to_zero() {
    let factors =
        [0, 5, 10, 55, 100].map(|step| Training::Finetune.regime().rate_factor(step, 100) as f32);
    assert!(is_close(&factors, &[0.0, 0.5, 1.0, 0.5, 0.0], 1e-6));
}

#[test]
fn the_cpu_trains_in_place_of_a_gpu_that_fails_and_says_why() {
    struct Told(std::sync::Mutex<Vec<Processor>>);
    impl Monitor for Told {
        fn progress(&self, _done: u64, _total: u64) {}

        fn processor(&self, processor: &Processor) {
            self.0.lock().unwrap().push(processor.clone());
        }
    }
    let (case, told) = (Case::new(Training::Light, "bert"), Told(Default::default()));
    let run = case.training_run(0);
    let panicked = on_gpu(|| panic!("class MTLResidencySetDescriptor could not be found"));
    let [instead, alone] = [Some(panicked), None].map(|gpu| run.unless_done(gpu, &told).unwrap());
    assert!(!alone.is_empty() && alone.iter().all(|(name, w)| values(w) == values(&instead[name])));
    assert!(matches!(run.unless_done(Some(Err(Error::Cancelled)), &told), Err(Error::Cancelled)));
    let told = told.0.into_inner().unwrap();
    assert!(matches!(&told[..], [Processor { is_gpu: false, gpu_failure: Some(_), .. }]));
}
