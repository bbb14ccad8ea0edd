"""Scores `--merge references` on a search whose duplicates are known, and times it on 100,000 records.

Usage: scripts/bench duplicates FILE.csv. Its column `extra` is 1 on each copy but one of a paper.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from workload import built

CLI = built("tagalong-cli")
MANY = 100_000

Records = list[dict[str, str]]


def read(path: Path) -> Records:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def merged(records: Records) -> tuple[Records, int, float]:
    """The export, the doubtful pairs, and the seconds that the import took."""
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}

        def run(words: str) -> bytes:
            return subprocess.check_output([CLI, *words.split(), "--json"], cwd=folder, env=env)

        with Path(folder, "in.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(records[0]))
            writer.writeheader()
            writer.writerows(records)
        began = time.monotonic()
        made = run("new p in.csv --merge references --drop extra --classes a,b --recipe words")
        seconds = time.monotonic() - began
        run("export p out.csv --exact")
        return read(Path(folder, "out.csv")), json.loads(made)["doubtful"], seconds


def many(records: Records) -> Records:
    """The search again and again, with its long words swapped for others and with other ids."""
    words = sorted({word for record in records for word in record["abstract"].split()})
    long = [word for word in words if len(word) > 5 and word.isalpha()]
    result: Records = []
    while len(result) < MANY:
        turn = len(result) // len(records)
        swap = dict(zip(long, random.Random(turn).sample(long, len(long)), strict=True))
        for record in records:
            changed = {
                name: " ".join(swap.get(word.lower(), word) for word in record[name].split())
                for name in ("title", "abstract")
            }
            doi = record["doi"] and f"{record['doi']}.{turn}"
            result.append(
                record | changed | {"doi": doi, "volume": f"{turn + 1}{record['volume']}"}
            )
    return result[:MANY]


def main() -> None:
    records = read(Path(sys.argv[1]))
    rows, doubtful, _ = merged(records)
    groups: dict[int, list[bool]] = defaultdict(list)
    for number, (record, row) in enumerate(zip(records, rows, strict=True), 1):
        groups[int(row["tagalong_duplicate_of"] or number)].append(record["extra"] == "1")
    right = sum(min(len(group) - 1, sum(group)) for group in groups.values())
    wrong = sum(max(0, group.count(False) - 1) for group in groups.values())
    extra = sum(record["extra"] == "1" for record in records)
    print(f"Merged {right} of {extra} extra copies ({right / extra:.1%}), {wrong} wrongly.")
    print(f"Doubtful pairs: {doubtful}.", flush=True)
    print(f"{MANY} records took {merged(many(records))[2]:.1f} s to import.")


main()
