//! One Rust route of `scripts/bench encoder`. It loads a model, then encodes the texts once for
//! each line on standard input, printing the seconds taken and the vectors as a line of JSON.
//!
//! Usage: time_encoder auto|int16|f32|stock cpu|gpu MODEL_FOLDER TEXTS_JSON

use std::path::Path;
use std::time::Instant;

use candle_core::{DType, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::{bert, xlm_roberta};
use serde_json::{Value, json};
use tagalong_encode::{
    Checkpoint, Device, Encoder, Encoding, Extraction, Hardware, Pooling, Precision, Unwatched,
};
use tokenizers::Tokenizer;

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Route<'a> = Box<dyn Fn() -> Result<Vec<Vec<f32>>, Failure> + 'a>;

/// The peers' batches, with their padding.
const STOCK_BATCH_TOKENS: usize = 1024;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [route, device, folder, texts] = &arguments[..] else {
        return Err("four arguments".into());
    };
    let texts: Vec<String> = serde_json::from_slice(&std::fs::read(texts)?)?;
    let (folder, extraction) = (Path::new(folder), Extraction::last_layer(Pooling::Mean));
    let device = if device == "gpu" { Device::Gpu } else { Device::Cpu };
    let at = |precision| ours(folder, &extraction, &texts, Hardware { device, precision });
    let (kernels, encode) = match route.as_str() {
        "stock" => ("f32".into(), stock(folder, &texts)?),
        "f32" => at(Precision::F32)?,
        "int16" => at(Precision::Int16)?,
        _ => at(Precision::Auto)?,
    };
    for _ in std::io::stdin().lines() {
        let began = Instant::now();
        let vectors = encode()?;
        let seconds = began.elapsed().as_secs_f64();
        println!("{}", json!({ "seconds": seconds, "kernels": kernels, "vectors": vectors }));
    }
    Ok(())
}

fn ours<'a>(
    folder: &Path,
    extraction: &'a Extraction,
    texts: &'a [String],
    hardware: Hardware,
) -> Result<(String, Route<'a>), Failure> {
    let checkpoint = Checkpoint::from_folder(folder)?;
    let encoder = Encoder::load(&checkpoint, extraction, hardware)?;
    let kernels = encoder.processor().kernels;
    let encode = move || {
        let encoding = Encoding::resume(checkpoint.clone(), extraction, hardware, texts, None)?;
        let vectors = &encoding.finish_with(&encoder, false, &Unwatched)?[0];
        if let Some(failure) = encoder.processor().gpu_failure {
            return Err(failure.into());
        }
        Ok((0..vectors.rows()).map(|row| vectors.row(row).to_vec()).collect())
    };
    Ok((kernels, Box::new(encode)))
}

/// candle-transformers as it comes, given sorted and padded batches as the other peers are.
fn stock<'a>(folder: &Path, texts: &'a [String]) -> Result<Route<'a>, Failure> {
    let cpu = candle_core::Device::Cpu;
    let mut config: Value = serde_json::from_slice(&std::fs::read(folder.join("config.json"))?)?;
    config["position_embedding_type"] = "absolute".into();
    let padding = config["pad_token_id"].as_u64().unwrap_or(0) as u32;
    let weights = std::fs::read(folder.join("model.safetensors"))?;
    let weights = VarBuilder::from_buffered_safetensors(weights, DType::F32, &cpu)?;
    type Forward = Box<dyn Fn(&Tensor, &Tensor) -> candle_core::Result<Tensor>>;
    let forward: Forward = if config["model_type"] == "roberta" {
        let model = xlm_roberta::XLMRobertaModel::new(
            &serde_json::from_value(config)?,
            weights.pp("roberta"),
        )?;
        Box::new(move |ids, mask| model.forward(ids, mask, &ids.zeros_like()?, None, None, None))
    } else {
        let model = bert::BertModel::load(weights, &serde_json::from_value(config)?)?;
        Box::new(move |ids, mask| model.forward(ids, &ids.zeros_like()?, Some(mask)))
    };
    let mut tokenizer = Tokenizer::from_file(folder.join("tokenizer.json"))?;
    tokenizer.with_padding(None).with_truncation(None)?;

    Ok(Box::new(move || {
        let mut windows = Vec::new();
        for (row, text) in texts.iter().enumerate() {
            let tokens = tokenizer.encode(text.as_str(), true)?;
            let [open, content @ .., close] = tokens.get_ids() else {
                return Err("no tokens".into());
            };
            let share = 1.0 / content.len().div_ceil(510) as f32;
            windows.extend(
                content.chunks(510).map(|ids| (row, share, [&[*open], ids, &[*close]].concat())),
            );
        }
        windows.sort_by_key(|window| std::cmp::Reverse(window.2.len()));
        let (mut vectors, mut rest) = (vec![Vec::new(); texts.len()], &windows[..]);
        while let Some(length) = rest.first().map(|window| window.2.len()) {
            let batch;
            (batch, rest) = rest.split_at(rest.len().min(STOCK_BATCH_TOKENS / length));
            let grid = |at: &dyn Fn(Option<&u32>) -> u32| {
                let cells =
                    batch.iter().flat_map(|window| (0..length).map(|t| at(window.2.get(t))));
                Tensor::from_iter(cells, &cpu)?.reshape((batch.len(), length))
            };
            let states =
                forward(&grid(&|id| *id.unwrap_or(&padding))?, &grid(&|id| id.is_some().into())?)?;
            for (place, (row, share, ids)) in batch.iter().enumerate() {
                let mean: Vec<f32> =
                    states.get(place)?.narrow(0, 0, ids.len())?.mean(0)?.to_vec1()?;
                vectors[*row].resize(mean.len(), 0.0);
                vectors[*row].iter_mut().zip(mean).for_each(|(sum, value)| *sum += share * value);
            }
        }
        Ok(vectors)
    }))
}
