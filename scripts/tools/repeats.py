"""Makes a survey of which a third is four stock phrases, each meaning several things.

Usage: repeats.py INPUT.csv TEXT_COLUMN LABEL_COLUMN OUT.csv

The first 1,000 rows of the input are kept. Half of a phrase's rows have its usual class, and the
others have the class of a random row.
"""

import csv
import random
import sys
from pathlib import Path

PHRASES = ["Nothing", "Yeah", "Same as before", "All of it"]


def main(source: str, text: str, label: str, out: str) -> None:
    with Path(source).open(encoding="utf-8-sig", newline="") as file:
        rows = [(row[text], row[label]) for row in csv.DictReader(file)][:1000]
    rng = random.Random(0)
    labels = [row[1] for row in rows]
    usual = {phrase: rng.choice(labels) for phrase in PHRASES}
    for phrase in rng.choices(PHRASES, k=len(rows) // 2):
        rows.append((phrase, usual[phrase] if rng.random() < 0.5 else rng.choice(labels)))
    rng.shuffle(rows)
    with Path(out).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
