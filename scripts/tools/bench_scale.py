"""Time import and export with word counts at 100,000 and 1,000,000 rows, with peak memory.

Each text is a sample message and 20 made-up words drawn by Zipf's law, so that the vocabulary
grows as a real one does. The first 1,000 rows come labelled; export fits and labels the rest.
"""

import csv
import random
import subprocess
import tempfile
import time
from pathlib import Path

from workload import built, peak_megabytes, sample

LABELS = 1000


def write_corpus(path: Path, rows: int) -> None:
    draw, messages = random.Random(0), sample()
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text", "label"])
        for row in range(rows):
            message = draw.choice(messages)
            words = " ".join(f"w{int(100_000 ** draw.random())}" for _ in range(20))
            label = message["topic"] if row < LABELS else ""
            writer.writerow([row, f"{message['message']} {words}", label])


def timed(*words: str | Path) -> tuple[float, float]:
    began = time.perf_counter()
    command = [built("tagalong-cli"), *words]
    megabytes = peak_megabytes(subprocess.Popen(command, stdout=subprocess.DEVNULL, text=True))
    return time.perf_counter() - began, megabytes


def main() -> None:
    results = []
    for rows in (100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as scratch:
            corpus, project, out = (Path(scratch, n) for n in ("a.csv", "a.tagalong", "b.csv"))
            write_corpus(corpus, rows)
            options = ["--text", "text", "--labels", "label", "--recipe", "words"]
            imported = timed("new", project, corpus, *options)
            results.append({"import": imported, "export": timed("export", project, out)})
    for step, (small, _) in results[0].items():
        large, megabytes = results[1][step]
        growth = f"{small:.1f} s to {large:.1f} s, {large / small:.1f} times"
        print(f"{step}: {growth}; peak {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
