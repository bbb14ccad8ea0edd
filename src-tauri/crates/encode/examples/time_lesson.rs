//! `scripts/bench lesson`: a lesson and the new encoding after it, beside the time that the window
//! forecasts for them. The file has a text on each line.
//!
//! Usage: time_lesson light|full MODEL_ID FILE LABELS...

use std::time::Instant;

use serde::Deserialize;
use tagalong_encode::{
    Course, Encoding, Hardware, Hub, Model, Pooling, Reading, Size, Teaching, Unwatched,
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
    let [course, id, file, lessons @ ..] = &arguments[..] else {
        return Err("see the usage".into());
    };
    let course = if course == "light" { Course::Light } else { Course::Full };
    let catalogue: Vec<Listed> = serde_json::from_str(CATALOGUE)?;
    let listed = catalogue.iter().find(|model| model.id == *id).ok_or("no such model")?;
    let (weights, layers) = listed.layer_weights.zip(listed.tunable_layers).ok_or("untunable")?;
    let texts = Vec::from_iter(std::fs::read_to_string(file)?.lines().map(String::from));
    let bytes = texts.iter().map(String::len).sum();
    let size = Size { weights, layers, documents: texts.len(), bytes };

    let (cache, hardware) = (tempfile::tempdir()?, Hardware::default());
    let (cache, reading) = (cache.path(), &Reading::last_layer(Pooling::Mean));
    let model = &Model::Transformer(Hub::default().download(&listed.repository, &Unwatched)?);
    // As in a project, the corpus has been read once before the first lesson.
    if let (Course::Light, Model::Transformer(checkpoint)) = (course, course.fit(model, cache)) {
        Encoding::resume(checkpoint, reading, hardware, &texts, Some(cache))?
            .finish(false, &Unwatched)?;
    }

    println!("| Labels | Training | Encoding | Forecast | Ratio |\n|---|---|---|---|---|");
    for labels in lessons {
        let labels = labels.parse()?;
        let forecast = course.seconds(size, labels).ok_or("no forecast")?;
        let teaching = Teaching {
            course,
            model,
            reading,
            texts: &Vec::from_iter(texts.iter().take(labels).map(String::as_str)),
            targets: &Vec::from_iter((0..labels.min(texts.len())).map(|text| text % 2)),
            seed: 0,
            hardware,
            cache,
        };
        let began = Instant::now();
        let tuned = teaching.run(&cache.join("network"), &Unwatched)?;
        let training = began.elapsed().as_secs_f64();
        tuned.encode(reading, hardware, &texts, false, &Unwatched)?;
        let whole = began.elapsed().as_secs_f64();
        let (encoding, ratio) = (whole - training, whole / forecast);
        println!("| {labels} | {training:.0} s | {encoding:.0} s | {forecast:.0} s | {ratio:.2} |");
    }
    Ok(())
}
