//! Linear layers in float32, through rten-gemm, which has kernels for AVX2, AVX-512 and NEON.

use candle_core::{Error, Result};
use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_tensor::NdTensorView;

use super::Rows;

pub(in crate::transformer) struct Linear {
    weights: PackedBMatrix<f32>,
    bias: Vec<f32>,
}

fn view(rows: &Rows) -> NdTensorView<'_, f32, 2> {
    NdTensorView::from_data([rows.height(), rows.width], &rows.values[..])
}

impl Linear {
    /// `weights` has a row for each output.
    pub(super) fn new(weights: &Rows, bias: Vec<f32>) -> Self {
        Self { weights: GemmExecutor::<f32>::new().prepack_b(view(weights).transposed()), bias }
    }

    pub(super) fn apply(&self, input: &Rows) -> Result<Rows> {
        let mut output = Rows::zeros(input.height(), self.bias.len());
        let (a, b) = (GemmInputA::Unpacked(view(input)), GemmInputB::Packed(&self.weights));
        let options = GemmOptions { bias: Some(BiasVector::Row(&self.bias)), ..Default::default() };
        GemmExecutor::new().gemm(&mut output.values, a, b, options).map_err(Error::wrap)?;
        Ok(output)
    }
}
