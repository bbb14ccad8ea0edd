"""SetFit on 500 random labels, scored as `scripts/bench study field` scores Tagalong.

Usage: bench_setfit.py RUNS FILE...
"""

import csv
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

LABELS = 500
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# Pairs of each kind for each label. The paper's 20 would take a laptop half an hour a run.
PAIRS = 4


def read(path: Path) -> tuple[list[str], Any]:
    """The texts, and a matrix that says which classes each has."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    labels = [{name.strip() for name in row["label"].split(";")} for row in rows]
    classes = sorted(set.union(*labels))
    return [row["text"] for row in rows], np.array([[c in own for c in classes] for own in labels])


def run(texts: list[str], truth: Any, seed: int) -> list[float]:
    began = time.monotonic()
    given = random.Random(seed).sample(range(len(texts)), LABELS)
    several = truth.sum(1).max() > 1
    targets = truth[given].astype(int) if several else truth[given].argmax(1)
    model = SetFitModel.from_pretrained(
        MODEL, multi_target_strategy="one-vs-rest" if several else None
    )
    examples = Dataset.from_dict({"text": [texts[row] for row in given], "label": targets.tolist()})
    with tempfile.TemporaryDirectory() as folder:
        settings = TrainingArguments(
            output_dir=folder,
            num_iterations=PAIRS,
            max_length=64,
            seed=seed,
            save_strategy="no",
            report_to="none",
        )
        Trainer(model=model, args=settings, train_dataset=examples).train()
    predicted = model.predict(texts, as_numpy=True)
    found = predicted.astype(bool) if several else np.eye(truth.shape[1], dtype=bool)[predicted]
    found[given] = truth[given]
    counts, true_counts = found.sum(0), truth.sum(0)
    return [
        (found == truth).all(1).mean(),
        (2 * (found & truth).sum(0) / (counts + true_counts)).mean(),
        (abs(counts - true_counts) / true_counts).mean(),
        time.monotonic() - began,
    ]


def main() -> None:
    print("| File | Rows right | Macro-F1 | Count error | Seconds |\n|---|---|---|---|---|")
    for path in map(Path, sys.argv[2:]):
        means = np.mean([run(*read(path), seed) for seed in range(int(sys.argv[1]))], axis=0)
        print(f"| {path.stem} | {' | '.join(f'{mean:.3f}' for mean in means)} |", flush=True)


if __name__ == "__main__":
    main()
