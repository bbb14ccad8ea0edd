"""Time import and export with word counts at 100,000 and 1,000,000 rows, with peak memory.

Each text is a sample message and 20 made-up words drawn by Zipf's law, so that the vocabulary
grows as a real one does. The first 1,000 rows come labelled; export fits and labels the rest.
Then a project of 50,000 labelled rows is applied to its own file.
"""

import csv
import random
import subprocess
import tempfile
import time
from pathlib import Path

from workload import built, peak_megabytes, sample

LABELS = 1000
MANY_LABELS = 50_000
OPTIONS = ["--text", "text", "--labels", "label", "--recipe", "words"]


def write_corpus(path: Path, rows: int, labels: int = LABELS) -> None:
    draw, messages = random.Random(0), sample()
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text", "label"])
        for row in range(rows):
            message = draw.choice(messages)
            words = " ".join(f"w{int(100_000 ** draw.random())}" for _ in range(20))
            label = message["topic"] if row < labels else ""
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
            imported = timed("new", project, corpus, *OPTIONS)
            results.append({"import": imported, "export": timed("export", project, out)})
    for step, (small, _) in results[0].items():
        large, megabytes = results[1][step]
        growth = f"{small:.1f} s to {large:.1f} s, {large / small:.1f} times"
        print(f"{step}: {growth}; peak {megabytes:,.0f} MB")
    with tempfile.TemporaryDirectory() as scratch:
        corpus, project, out = (Path(scratch, n) for n in ("a.csv", "a.tagalong", "b.csv"))
        write_corpus(corpus, MANY_LABELS, MANY_LABELS)
        timed("new", project, corpus, *OPTIONS)
        seconds, megabytes = timed("apply", project, corpus, out)
        print(f"apply with {MANY_LABELS:,} labels: {seconds:.1f} s; peak {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
