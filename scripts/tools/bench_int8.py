"""How faithful 8-bit linear layers would be, by rounding PyTorch's weights and activations.

Weights always have a scale for each output. AVX2's 8-bit multiply saturates unless one side
keeps to 7 bits, so each scheme is tried with 7-bit weights too.
"""

from collections.abc import Callable
from typing import Any

import torch
from bench_encoder import fetch
from peers import centred_cosines, encoder, in_torch, load_torch
from workload import MODELS, sentences

BLOCK = 32
OUTLIERS = 32


def rounded(values: Any, bits: int, block: int) -> Any:
    blocks = values.unflatten(-1, (-1, block))
    step = blocks.abs().amax(-1, keepdim=True).clamp(min=1e-12) / (2 ** (bits - 1) - 1)
    return ((blocks / step).round() * step).flatten(-2)


def by_row(layer: Any, bits: int, _typical: Any) -> Callable[[Any], Any]:
    weights = rounded(layer.weight, bits, layer.in_features)
    return lambda x: rounded(x, 8, layer.in_features) @ weights.T + layer.bias


def by_block(layer: Any, bits: int, _typical: Any) -> Callable[[Any], Any]:
    weights = rounded(layer.weight, bits, layer.in_features)
    return lambda x: rounded(x, 8, BLOCK) @ weights.T + layer.bias


def outliers_in_float(layer: Any, bits: int, typical: Any) -> Callable[[Any], Any]:
    large = typical.topk(OUTLIERS).indices
    small = torch.ones_like(typical).index_fill(0, large, 0)
    weights = rounded(layer.weight * small, bits, layer.in_features)
    exact = layer.weight[:, large]
    return lambda x: (
        rounded(x * small, 8, layer.in_features) @ weights.T + x[..., large] @ exact.T + layer.bias
    )


def main() -> None:
    torch.set_grad_enabled(False)
    texts = sentences(96)
    calibration, texts = texts[:32], texts[32:]
    for name in MODELS:
        folder = str(fetch(name))
        model = load_torch(folder)
        encode = encoder(folder, in_torch(model, "cpu"), 1024)
        layers = [module for module in model.modules() if isinstance(module, torch.nn.Linear)]
        typical: dict[Any, Any] = dict.fromkeys(layers, 0)

        def observe(layer: Any, inputs: Any, sums: dict[Any, Any] = typical) -> None:
            sums[layer] = sums[layer] + inputs[0].square().sum((0, 1))

        hooks = [layer.register_forward_pre_hook(observe) for layer in layers]
        encode(calibration)
        for hook in hooks:
            hook.remove()
        reference = encode(texts)
        for scheme in (by_row, by_block, outliers_in_float):
            for bits in (8, 7):
                for layer in layers:
                    layer.forward = scheme(layer, bits, typical[layer])
                cosines = centred_cosines(encode(texts), reference)
                found = f"mean {cosines.mean():.4f}, least {cosines.min():.4f}"
                print(f"{name}, {scheme.__name__}, {bits}-bit weights: {found}", flush=True)


if __name__ == "__main__":
    main()
