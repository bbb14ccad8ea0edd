//! What three families' attention makes of the distance between two tokens, as a [`Distance`].

use candle_core::{Device, Result, Tensor};
use candle_nn::VarBuilder;

use super::ops::{DISTANCES, Distance, SAME_PLACE};

/// How far after the query the key is, for each of a table's entries.
fn offsets() -> impl Iterator<Item = f64> + Clone {
    (0..DISTANCES).map(|entry| entry as f64 - SAME_PLACE as f64)
}

/// GPT-2: a token sees nothing after itself.
pub(super) fn causal(heads: usize) -> Result<Distance<Tensor>> {
    let mask = offsets().map(|offset| if offset > 0.0 { -1e30f32 } else { 0.0 });
    let bias = Tensor::from_iter(mask, &Device::Cpu)?.unsqueeze(0)?.repeat((heads, 1))?;
    Ok(Distance { bias: Some(bias), keys: None })
}

/// MPNet learns a bias for 16 ranges of distance each way: exact to 8, then wider and wider to 128.
pub(super) fn mpnet(heads: usize, at: VarBuilder) -> Result<Distance<Tensor>> {
    let bucket = |offset: f64| {
        let far = offset.abs();
        let range = if far < 8.0 { far } else { (8.0 + 2.0 * (far / 8.0).log2()).min(15.0) };
        range as u32 + if offset > 0.0 { 16 } else { 0 }
    };
    let learnt = at.get((32, heads), "relative_attention_bias.weight")?;
    let buckets = Tensor::from_iter(offsets().map(bucket), learnt.device())?;
    Ok(Distance { bias: Some(learnt.index_select(&buckets, 0)?.t()?.contiguous()?), keys: None })
}

/// XLNet scores `(q + u)·k + (q + v)·r`, where `r` is a projection of the distance's sinusoids.
/// With `u` as the bias of Q, that is `Q·k + Q·r + (v − u)·r`, whose last term is a constant.
pub(super) fn xlnet(heads: usize, width: usize, at: VarBuilder) -> Result<Distance<Tensor>> {
    let (size, half) = (width / heads, width / 2);
    let waves = offsets().flat_map(|offset| {
        (0..width).map(move |column| {
            let angle = -offset * 10_000f64.powf(-((column % half) as f64) / half as f64);
            (if column < half { angle.sin() } else { angle.cos() }) as f32
        })
    });
    let waves = Tensor::from_iter(waves, &Device::Cpu)?.reshape((DISTANCES, width))?;
    let keys = waves.matmul(&at.get((width, heads, size), "r")?.flatten_from(1)?)?;
    let rest = (at.get((heads, size), "r_r_bias")? - at.get((heads, size), "r_w_bias")?)?;
    let bias = keys.reshape((DISTANCES, heads, size))?.broadcast_mul(&rest)?.sum(2)?;
    let bias = (bias / (size as f64).sqrt())?.t()?.contiguous()?;
    Ok(Distance { bias: Some(bias), keys: Some(keys) })
}
