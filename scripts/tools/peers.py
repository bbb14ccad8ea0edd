"""PyTorch and ONNX Runtime as routes of the encoder benchmark.

Speaks as time_encoder.rs does: peers.py ROUTE DEVICE FOLDER TEXTS, where a route is
torch-f32, -f16, -bf16 or -int8, or onnx-f32 or -int8. `peers.py export FOLDER FILE FILE_INT8` writes
the ONNX models that those two take as their DEVICE, and `peers.py has-bf16` asks the processor.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

Forward = Callable[[Any, Any], Any]
THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def load_torch(folder: str, layers: Sequence[int] = (0,), **options: Any) -> Any:
    """From ids and a mask to the states of these layers, counted back from the last, end to end."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.AutoModel.from_pretrained(folder, add_pooling_layer=False, **options)
    whole = model.forward

    def forward(ids: Any, mask: Any) -> Any:
        if list(layers) == [0]:
            return whole(input_ids=ids, attention_mask=mask).last_hidden_state
        states = whole(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
        return torch.cat([states[-1 - back] for back in layers], -1)

    model.forward = forward
    return model.eval()


def in_torch(model: Any, device: str) -> Forward:
    import torch

    torch.set_num_threads(THREADS)
    model.to(device)

    def forward(ids: Any, mask: Any) -> Any:
        with torch.inference_mode():
            ids, mask = (torch.from_numpy(grid).to(device) for grid in (ids, mask))
            states = model(ids, mask).float()
            return ((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)).cpu().numpy()

    return forward


def in_onnx(file: str) -> Forward:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])

    def forward(ids: Any, mask: Any) -> Any:
        states = session.run(None, {"input_ids": ids, "attention_mask": mask})[0]
        return (states * mask[..., None].astype("f")).sum(1) / mask.sum(1, keepdims=True)

    return forward


def export(folder: str, file: str, quantised: str, layers: Sequence[int] = (0,)) -> None:
    import onnx
    import torch
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers import optimizer

    model = load_torch(folder, layers, attn_implementation="eager")
    ids, mask = torch.full((2, 8), 100), torch.tril(torch.ones(2, 8, dtype=torch.long), 6)
    names = ["input_ids", "attention_mask", "states"]
    torch.onnx.export(
        model,
        (ids, mask),
        file,
        input_names=names[:2],
        output_names=names[2:],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in names},
        dynamo=False,
    )
    heads, width = model.config.num_attention_heads, model.config.hidden_size
    optimizer.optimize_model(file, "bert", heads, width, opt_level=0).save_model_to_file(file)
    options = {"DefaultTensorType": onnx.TensorProto.FLOAT}
    operators = ["MatMul", "Attention"]
    quantize_dynamic(file, quantised, operators, per_channel=True, extra_options=options)


def has_bf16() -> bool:
    import torch

    return any(has for name, has in torch.cpu.get_capabilities().items() if "bf16" in name)


def in_eight_bits(model: Any) -> Any:
    import torch

    weights = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    return torch.ao.quantization.quantize_dynamic(model, weights, inplace=True)


def encoder(
    folder: str, forward: Forward, batch_tokens: int, most_tokens: int = 512
) -> Callable[[list[str]], Any]:
    """The mean of each text's windows, in batches sorted by length so that they pad little."""
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.no_padding()
    tokenizer.no_truncation()
    config = json.loads(Path(folder, "config.json").read_text())
    room = most_tokens - 2

    def encode(texts: list[str]) -> Any:
        windows = []
        for row, tokens in enumerate(tokenizer.encode_batch(texts)):
            first, *content, last = tokens.ids
            starts = range(0, len(content), room)
            windows += [(row, len(starts), [first, *content[s : s + room], last]) for s in starts]
        windows.sort(key=lambda window: -len(window[2]))
        vectors = [0.0] * len(texts)
        while windows:
            length = len(windows[0][2])
            batch, windows = windows[: batch_tokens // length], windows[batch_tokens // length :]
            ids = np.full((len(batch), length), config["pad_token_id"], dtype=np.int64)
            for place, (_, _, window) in enumerate(batch):
                ids[place, : len(window)] = window
            means = forward(ids, (ids != config["pad_token_id"]).astype(np.int64))
            for (row, parts, _), mean in zip(batch, means, strict=True):
                vectors[row] += mean / parts
        return np.array(vectors)

    return encode


def centred_cosines(found: Any, reference: Any) -> Any:
    """Row by row, after taking the reference's mean row from both."""
    a, b = (np.asarray(side) - np.mean(reference, axis=0) for side in (found, reference))
    return (a * b).sum(1) / np.sqrt((a * a).sum(1) * (b * b).sum(1))


def serve(route: str, device: str, folder: str, texts_file: str) -> None:
    runtime, precision = route.split("-")
    if runtime == "onnx":
        forward = in_onnx(device)
    elif precision == "int8":
        forward = in_torch(in_eight_bits(load_torch(folder, dtype="float32")), device)
    else:
        dtype = {"f32": "float32", "f16": "float16", "bf16": "bfloat16"}[precision]
        forward = in_torch(load_torch(folder, dtype=dtype), device)
    encode = encoder(folder, forward, 16384 if device in ("cuda", "mps") else 1024)
    texts = json.loads(Path(texts_file).read_text())
    for _ in sys.stdin:
        began = time.perf_counter()
        vectors = encode(texts)
        result = {"seconds": time.perf_counter() - began, "kernels": precision}
        print(json.dumps(result | {"vectors": vectors.tolist()}), flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "export":
        export(sys.argv[2], sys.argv[3], sys.argv[4])
    elif sys.argv[1] == "has-bf16":
        print(has_bf16())
    else:
        serve(*sys.argv[1:])
