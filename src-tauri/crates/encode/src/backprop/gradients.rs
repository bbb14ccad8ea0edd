//! Gradients, with a shortcut for linear layers on the CPU. Candle's backward pass makes three
//! tensors of each weight's size, and paging those in costs as much as the arithmetic. So a layer
//! only notes its input and its output's gradient, and they are multiplied when Adam needs them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use candle_core::backprop::GradStore;
use candle_core::{CpuStorage, CustomOp2, Error, Layout, Result, Shape, Tensor, TensorId};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::NdTensorView;
use tagalong_messages::message;

use crate::error::fault;

/// For each weight: inputs, and the gradients of the outputs that they gave.
type Factors = HashMap<TensorId, (Vec<Tensor>, Vec<Tensor>)>;

#[derive(Clone, Default)]
pub(crate) struct Tape(Arc<Mutex<Factors>>);

impl Tape {
    fn factors(&self) -> MutexGuard<'_, Factors> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `input · weightᵀ`.
    pub fn project(&self, input: &Tensor, weight: &Tensor) -> Result<Tensor> {
        if input.device().is_cpu() && weight.is_variable() {
            input.apply_op2(weight, Project(self.clone()))
        } else {
            input.matmul(&weight.t()?)
        }
    }
}

pub(crate) struct Gradients {
    pub store: GradStore,
    factors: Factors,
}

impl Gradients {
    /// Those of the backward passes that gave `store`.
    pub fn new(store: GradStore, tape: &Tape) -> Self {
        Self { store, factors: std::mem::take(&mut tape.factors()) }
    }

    /// An operation without a backward pass is an error here, instead of going unnoticed.
    pub fn of(&self, weights: &Tensor) -> Result<Tensor> {
        match (self.factors.get(&weights.id()), self.store.get(weights)) {
            (Some((inputs, slopes)), _) => {
                product(&Tensor::cat(slopes, 0)?.t()?, &Tensor::cat(inputs, 0)?.t()?)
            }
            (None, Some(gradient)) => gradient.contiguous(),
            (None, None) => Err(fault(message!("weight-without-gradient"))),
        }
    }
}

struct Project(Tape);

/// `a · bᵀ`, outside the graph.
fn product(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    a.apply_op2_no_bwd(b, &Project(Tape::default()))
}

fn view<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<NdTensorView<'a, f32, 2>> {
    let (shape, strides) =
        (layout.shape().dims2()?.into(), [layout.stride()[0], layout.stride()[1]]);
    let values = &storage.as_slice()?[layout.start_offset()..];
    NdTensorView::from_slice_with_strides(shape, values, strides).map_err(Error::wrap)
}

impl CustomOp2 for Project {
    fn name(&self) -> &'static str {
        "project"
    }

    fn cpu_fwd(
        &self,
        a: &CpuStorage,
        of_a: &Layout,
        b: &CpuStorage,
        of_b: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let shape = Shape::from((of_a.dim(0)?, of_b.dim(0)?));
        let (a, b) = (
            GemmInputA::Unpacked(view(a, of_a)?),
            GemmInputB::Unpacked(view(b, of_b)?.transposed()),
        );
        let mut output = vec![0.0; shape.elem_count()];
        GemmExecutor::<f32>::new()
            .gemm(&mut output, a, b, GemmOptions::default())
            .map_err(Error::wrap)?;
        Ok((CpuStorage::F32(output), shape))
    }

    fn bwd(
        &self,
        input: &Tensor,
        weight: &Tensor,
        _: &Tensor,
        slope: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        let mut factors = self.0.factors();
        let (inputs, slopes) = factors.entry(weight.id()).or_default();
        inputs.push(input.detach());
        slopes.push(slope.detach());
        drop(factors);
        Ok((input.track_op().then(|| product(slope, &weight.t()?)).transpose()?, None))
    }
}
