"""How well drafted themes agree with people's classes, beside k-means on the same model's vectors.

The measure is normalised mutual information, over the rows that have one class. Both are given the
true number of classes. The time is that of a second draft, when the texts have been encoded.

Usage: bench_themes.py FILE...
"""

import csv
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import normalized_mutual_info_score
from workload import built


def run(*words: str) -> str:
    command = [str(built("tagalong-cli")), *words, "--text", "text", "--json"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def main() -> None:
    print("| File | Rows | Drafted | k-means | Seconds |\n|---|---|---|---|---|")
    for path in sys.argv[1:]:
        with open(path, encoding="utf-8", newline="") as file:
            labels = np.array([row["label"] for row in csv.DictReader(file)])
        count = len({name.strip() for label in labels for name in label.split(";")})
        single = np.char.find(labels, ";") < 0
        with tempfile.TemporaryDirectory() as folder:
            saved = str(Path(folder) / "vectors.npy")
            run("embed", path, "--representation", "all-MiniLM-L6-v2", "--out", saved)
            vectors = np.load(saved)
        vectors -= vectors.mean(0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        peer = KMeans(count, n_init=10, random_state=0).fit_predict(vectors)
        run("draft", path, "-n", str(count))
        began = time.monotonic()
        themes = json.loads(run("draft", path, "-n", str(count)))
        seconds = time.monotonic() - began
        drafted = np.full(len(labels), -1)
        for number, theme in enumerate(themes):
            drafted[np.array(theme["rows"]) - 1] = number
        ours, theirs = (
            normalized_mutual_info_score(labels[single], own[single]) for own in (drafted, peer)
        )
        figures = f"{len(labels)} | {ours:.3f} | {theirs:.3f} | {seconds:.1f}"
        print(f"| {Path(path).stem} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
