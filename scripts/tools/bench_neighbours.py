"""What a turn's speaker and neighbours add to a ridge classifier on 500 random labels.

Usage: scripts/bench neighbours FILE.csv. It has the columns text, label, transcript and speaker.
"""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import f1_score
from workload import built

LABELS, RUNS = 500, 20
SPEAKER = 0.2
# A neighbour's share of the kernel, where the turn itself has 1.
WEIGHTS = [0.1, 0.3, 1.0]


def kernel(path: str, texts: list[str]) -> Any:
    """Of E5's vectors and the word counts, blended as in the recipe `quick`."""
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "vectors.npy")
        words = ["embed", path, "--text", "text", "--representation", "e5-small-v2", "--out"]
        subprocess.run([built("tagalong-cli"), *words, saved], check=True, capture_output=True)
        vectors = np.load(saved)
    vectors = (vectors - vectors.mean(0)) / vectors.std(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    counts = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True).fit_transform(texts)
    return 0.8 * vectors @ vectors.T + 0.2 * (counts @ counts.T).toarray()


def scores(similarity: Any, labels: Any) -> str:
    """Rows right and macro-F1, with the labelled rows counted as an export would count them."""
    runs = []
    for seed in range(RUNS):
        given = np.random.default_rng(seed).choice(len(labels), LABELS, replace=False)
        targets = np.eye(labels.max() + 1)[labels[given]]
        ridge = KernelRidge(kernel="precomputed").fit(similarity[np.ix_(given, given)] + 1, targets)
        found = ridge.predict(similarity[:, given] + 1).argmax(1)
        found[given] = labels[given]
        runs.append([(found == labels).mean(), f1_score(labels, found, average="macro")])
    return " | ".join(f"{mean:.3f}" for mean in np.mean(runs, axis=0))


def main() -> None:
    with open(sys.argv[1], encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    labels, transcripts, speakers = (
        np.unique([row[name] for row in rows], return_inverse=True)[1]
        for name in ("label", "transcript", "speaker")
    )
    own = kernel(sys.argv[1], [row["text"] for row in rows])

    def neighbour(step: int) -> Any:
        has = np.roll(transcripts, step) == transcripts
        return np.roll(own, (step, step), (0, 1)) * np.outer(has, has)

    spoken = own + SPEAKER * np.equal.outer(speakers, speakers)
    before, after = neighbour(1), neighbour(-1)
    tried = {"The turn": own, "The turn and both neighbours, 0.3": own + 0.3 * (before + after)}
    tried["The turn and its speaker"] = spoken
    for weight in WEIGHTS:
        tried[f"Those and the turn before, {weight}"] = spoken + weight * before
        tried[f"Those and both neighbours, {weight}"] = spoken + weight * (before + after)
    print("| Read | Rows right | Macro-F1 |\n|---|---|---|")
    for name, similarity in tried.items():
        print(f"| {name} | {scores(similarity, labels)} |", flush=True)


if __name__ == "__main__":
    main()
