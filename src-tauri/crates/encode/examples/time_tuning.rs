//! Tagalong's side of `scripts/bench tuning`: prints the seconds that each of the first steps takes.
//!
//! Usage: time_tuning full|light|finetune MODEL_FOLDER TEXTS.json STEPS cpu|gpu

use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;

use tagalong_encode::{
    Checkpoint, Device, Error, Extraction, Hardware, Model, Monitor, Pooling, Training, TrainingRun,
};

struct Clock {
    steps: usize,
    times: Mutex<Vec<Instant>>,
}

impl Monitor for Clock {
    fn progress(&self, _done: u64, _total: u64) {
        self.times.lock().iter_mut().for_each(|times| times.push(Instant::now()));
    }

    fn cancelled(&self) -> bool {
        self.times.lock().is_ok_and(|times| times.len() > self.steps)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [training, folder, texts, steps, device] = &arguments[..] else {
        return Err("see the usage".into());
    };
    let texts: Vec<String> = serde_json::from_slice(&std::fs::read(texts)?)?;
    let (cache, clock) =
        (tempfile::tempdir()?, Clock { steps: steps.parse()?, times: Mutex::default() });
    let run = TrainingRun {
        training: match &**training {
            "full" => Training::Full,
            "light" => Training::Light,
            _ => Training::Finetune,
        },
        model: &Model::Transformer(Checkpoint::from_folder(Path::new(folder))?),
        extraction: &Extraction::last_layer(Pooling::Mean),
        texts: &Vec::from_iter(texts.iter().map(String::as_str)),
        targets: &Vec::from_iter((0..texts.len()).map(|text| tagalong_learn::Label::of(text % 2))),
        seed: 0,
        hardware: Hardware {
            device: if device == "gpu" { Device::Gpu } else { Device::Cpu },
            ..Hardware::default()
        },
        cache: cache.path(),
    };
    match run.run(&cache.path().join("network"), &clock) {
        Ok(_) | Err(Error::Cancelled) => {}
        Err(error) => return Err(error.into()),
    }
    let times = clock.times.into_inner()?;
    println!(
        "{:?}",
        Vec::from_iter(times.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64()))
    );
    Ok(())
}
