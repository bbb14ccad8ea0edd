"""Time a training step beside PyTorch's: the same model, batch and threads, in turns, in one run.

All texts have one length, so PyTorch pads nothing. Each side is its own process, so its peak
memory is its own, loading included.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_encoder import fetch
from tokenizers import Tokenizer
from workload import built, documents, peak_megabytes

# The model, the texts in a batch and the tokens in a text.
TRAININGS = {
    "full": ("FacebookAI/roberta-base", 4, 32),
    "light": ("FacebookAI/roberta-base", 8, 32),
    "finetune": ("distilbert/distilroberta-base", 12, 16),
}
STEPS, UNTIMED = 8, 2


def pytorch(training: str, folder: str, file: str, steps: str, device: str) -> None:
    import torch
    import transformers

    device, batch = "cuda" if device == "gpu" else "cpu", TRAININGS[training][1]
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    texts = json.loads(Path(file).read_text())
    ids = torch.tensor([tokenizer.encode(text).ids for text in texts], device=device)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    model.to(device).train()
    inputs, trained = ids, model
    if training == "light":
        with torch.no_grad():
            inputs = model.base_model(ids, output_hidden_states=True).hidden_states[-3]
        layers = model.base_model.encoder.layer[-2:]
        trained = torch.nn.ModuleList([*layers, model.classifier.out_proj])
    adam, seconds = torch.optim.AdamW(trained.parameters(), 1e-5, weight_decay=0), []
    for step in range(int(steps)):
        began, states = time.perf_counter(), inputs[step * batch :][:batch]
        if training == "light":
            logits = trained[2](trained[1](trained[0](states)).mean(1))
        else:
            logits = model(states).logits
        loss = torch.nn.functional.cross_entropy(logits, torch.arange(batch, device=device) % 2)
        loss.backward()
        adam.step()
        adam.zero_grad()
        loss.item()
        seconds.append(time.perf_counter() - began)
    print(json.dumps(seconds))


def texts_of(tokenizer: Tokenizer, count: int, tokens: int) -> list[str]:
    stream = [token for text in documents(12) for token in tokenizer.encode(text).ids[1:-1]]
    cut = [tokenizer.decode(stream[at : at + tokens - 2]) for at in range(0, len(stream), tokens)]
    return [text for text in cut if len(tokenizer.encode(text).ids) == tokens][:count]


def measure(command: list[str]) -> tuple[float, float]:
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert process.stdout
    printed, megabytes = process.stdout.read(), peak_megabytes(process)
    return statistics.median(json.loads(printed)[UNTIMED:]), megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cpu", "gpu"], default="cpu")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    sides = [[str(built("examples/time_tuning"))], [sys.executable, __file__, "pytorch"]]
    print("| Training | Seconds a step | PyTorch | Ratio (range) | Peak MB | PyTorch |")
    print("|---|---|---|---|---|---|")
    for training, (model, batch, tokens) in TRAININGS.items():
        folder = fetch(model)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        with tempfile.NamedTemporaryFile("w") as file:
            json.dump(texts_of(tokenizer, batch * (STEPS + 2), tokens), file)
            file.flush()
            words = [training, str(folder), file.name, str(STEPS), options.device]
            turns = [[measure(side + words) for side in sides] for _ in range(options.rounds)]
        ratios = [ours[0] / theirs[0] for ours, theirs in turns]
        seconds = [f"{statistics.median(turn[side][0] for turn in turns):.2f}" for side in [0, 1]]
        ratio = f"{statistics.median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})"
        memory = [f"{max(turn[side][1] for turn in turns):,.0f}" for side in [0, 1]]
        print(f"| {' | '.join([training, *seconds, ratio, *memory])} |", flush=True)


if __name__ == "__main__":
    pytorch(*sys.argv[2:]) if sys.argv[1:2] == ["pytorch"] else main()
