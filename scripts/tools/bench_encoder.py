"""Time Tagalong's encoder beside its peers: the same texts and threads, in turns, in one run.

Tokenising and pooling are timed; loading the model is not. Each route is its own process, so its
peak memory is its own. Exits with an error if Tagalong's vectors disagree with PyTorch's,
unless they are of 8 bits, which are judged by the labels that they give.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from peers import centred_cosines
from tokenizers import Tokenizer
from workload import MODELS, built, documents, peak_megabytes, sentences

PEERS = [sys.executable, "-W", "ignore", str(Path(__file__).with_name("peers.py"))]
REFERENCE = "PyTorch f32"
LEAST_AGREEMENT = 0.999


def fetch(model: str) -> Path:
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    paths = [Path(hf_hub_download(model, file)) for file in files]
    return paths[0].parent


def routes(folder: Path, scratch: Path, gpu: bool) -> dict[str, list[str]]:
    ours = str(built("examples/time_encoder"))
    if gpu:
        device = "mps" if sys.platform == "darwin" else "cuda"
        return {
            "Tagalong": [ours, "auto", "gpu"],
            "Tagalong f32": [ours, "f32", "gpu"],
            "Tagalong on the CPU": [ours, "auto", "cpu"],
            REFERENCE: [*PEERS, "torch-f32", device],
            "PyTorch f16": [*PEERS, "torch-f16", device],
        }
    onnx, quantised = (str(scratch / name) for name in ("f32.onnx", "int8.onnx"))
    subprocess.run([*PEERS, "export", folder, onnx, quantised], check=True)
    found = {
        "Tagalong": [ours, "auto", "cpu"],
        "Tagalong int16": [ours, "int16", "cpu"],
        "Tagalong f32": [ours, "f32", "cpu"],
        "candle-transformers": [ours, "stock", "cpu"],
        REFERENCE: [*PEERS, "torch-f32", "cpu"],
        "PyTorch int8": [*PEERS, "torch-int8", "cpu"],
        "ONNX Runtime f32": [*PEERS, "onnx-f32", onnx],
        "ONNX Runtime int8": [*PEERS, "onnx-int8", quantised],
    }
    # Without instructions for it, bfloat16 is many times slower than float32.
    if subprocess.check_output([*PEERS, "has-bf16"], text=True).strip() == "True":
        found["PyTorch bf16"] = [*PEERS, "torch-bf16", "cpu"]
    return found


def once(process: subprocess.Popen[str]) -> Any:
    assert process.stdin and process.stdout
    print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline() or sys.exit(f"{process.args!r} failed"))


def compare(commands: dict[str, list[str]], tokens: int, rounds: int) -> bool:
    processes, first = {}, {}
    for name, command in commands.items():
        pipe = subprocess.PIPE
        processes[name] = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        first[name] = once(processes[name])  # Untimed: it warms caches and gives the vectors.
    turns = [{name: once(p)["seconds"] for name, p in processes.items()} for _ in range(rounds)]
    rivals = [name for name in commands if name.startswith(("PyTorch", "ONNX"))]
    floats = [name for name in rivals if not name.endswith("int8")]

    def ratio(name: str, others: list[str]) -> str:
        ratios = [min(turn[other] for other in others) / turn[name] for turn in turns]
        return f"{statistics.median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})"

    columns = "Tokens a second | Over the best peer in floats | Over any | Least cosine | Peak MB"
    print(f"| Route | Kernels | {columns} |\n|---|---|---|---|---|---|---|")
    agreed = True
    for name, process in processes.items():
        assert process.stdin
        process.stdin.close()
        speed = tokens / statistics.median(turn[name] for turn in turns)
        leads = f"{ratio(name, floats)} | {ratio(name, rivals)}"
        cosine = centred_cosines(first[name]["vectors"], first[REFERENCE]["vectors"]).min()
        is_judged = name.startswith("Tagalong") and "int8" not in first[name]["kernels"]
        agreed &= cosine >= LEAST_AGREEMENT or not is_judged
        figures = f"{speed:,.0f} | {leads} | {cosine:.6f} | {peak_megabytes(process):,.0f}"
        print(f"| {name} | {first[name]['kernels']} | {figures} |", flush=True)
    return bool(agreed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gpu", action="store_true")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--model", action="append", choices=MODELS)
    arguments = parser.parse_args()
    size = 16 if arguments.gpu else 1
    workloads = {"sentences": sentences(128 * size), "long documents": documents(4 * size)}

    agreed = True
    for model in arguments.model or MODELS:
        folder = fetch(model)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_truncation()
        with tempfile.TemporaryDirectory() as scratch:
            found, file = routes(folder, Path(scratch), arguments.gpu), Path(scratch, "texts.json")
            commands = {name: [*words, str(folder), str(file)] for name, words in found.items()}
            for kind, texts in workloads.items():
                file.write_text(json.dumps(texts))
                tokens = sum(len(tokenizer.encode(text).ids) for text in texts)
                print(f"\n{model}, {len(texts)} {kind}, {tokens:,} tokens\n")
                agreed &= compare(commands, tokens, arguments.rounds)
    if not agreed:
        sys.exit(f"Tagalong's centred cosine with PyTorch is below {LEAST_AGREEMENT}")


if __name__ == "__main__":
    main()
