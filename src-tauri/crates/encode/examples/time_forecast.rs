//! `scripts/bench forecast`: a fine-tuning and the new encoding after it, beside the time that the
//! window forecasts for them. The file has a text on each line.
//!
//! Usage: time_forecast light|full MODEL_ID FILE LABELS...

use std::time::Instant;

use serde::Deserialize;
use tagalong_encode::{
    Encoding, Extraction, Hardware, Hub, Model, Pooling, Training, TrainingRun, Unwatched, Workload,
};

const CATALOGUE: &str = include_str!("../../../../assets/models.json");

#[derive(Deserialize)]
struct Listed {
    id: String,
    repository: String,
    layer_weights: Option<u64>,
    tunable_layers: Option<usize>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [training, id, file, sizes @ ..] = &arguments[..] else {
        return Err("see the usage".into());
    };
    let training = if training == "light" { Training::Light } else { Training::Full };
    let catalogue: Vec<Listed> = serde_json::from_str(CATALOGUE)?;
    let listed = catalogue.iter().find(|model| model.id == *id).ok_or("no such model")?;
    let (weights, layers) = listed.layer_weights.zip(listed.tunable_layers).ok_or("untunable")?;
    let texts = Vec::from_iter(std::fs::read_to_string(file)?.lines().map(String::from));
    let bytes = texts.iter().map(String::len).sum();
    let workload = Workload { weights, layers, documents: texts.len(), bytes };

    let (cache, hardware) = (tempfile::tempdir()?, Hardware::default());
    let (cache, extraction) = (cache.path(), &Extraction::last_layer(Pooling::Mean));
    let model = &Model::Transformer(Hub::default().download(&listed.repository, &Unwatched)?);
    // As in a project, the corpus has been read once before the first fine-tuning.
    if let (Training::Light, Model::Transformer(checkpoint)) =
        (training, training.configure(model, cache))
    {
        Encoding::resume(checkpoint, extraction, hardware, &texts, Some(cache))?
            .finish(false, &Unwatched)?;
    }

    println!("| Labels | Training | Encoding | Forecast | Ratio |\n|---|---|---|---|---|");
    for labels in sizes {
        let labels = labels.parse()?;
        let forecast = training.seconds(workload, labels).ok_or("no forecast")?;
        let run = TrainingRun {
            training,
            model,
            extraction,
            texts: &Vec::from_iter(texts.iter().take(labels).map(String::as_str)),
            targets: &Vec::from_iter(
                (0..labels.min(texts.len())).map(|text| tagalong_learn::Label::of(text % 2)),
            ),
            seed: 0,
            hardware,
            cache,
        };
        let began = Instant::now();
        let tuned = run.run(&cache.join("network"), &Unwatched)?;
        let trained = began.elapsed().as_secs_f64();
        tuned.encode(extraction, hardware, &texts, false, &Unwatched)?;
        let whole = began.elapsed().as_secs_f64();
        let (encoding, ratio) = (whole - trained, whole / forecast);
        println!("| {labels} | {trained:.0} s | {encoding:.0} s | {forecast:.0} s | {ratio:.2} |");
    }
    Ok(())
}
