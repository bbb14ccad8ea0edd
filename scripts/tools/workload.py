"""What the benchmarks share: texts made from the sample, and how results are measured."""

import csv
import os
import subprocess
import sys
from pathlib import Path

MODELS = ["FacebookAI/roberta-base", "intfloat/e5-small-v2"]


def built(name: str) -> Path:
    return Path(os.environ["CARGO_TARGET_DIR"]) / "release" / name


def sample() -> list[dict[str, str]]:
    with open(Path(__file__).parents[2] / "tests/fixtures/shop.csv", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def sentences(count: int) -> list[str]:
    """About 25 tokens each."""
    rows = sample()
    return [rows[index % len(rows)]["message"] for index in range(count)]


def documents(count: int) -> list[str]:
    """About 900 tokens each: a full window and most of a second."""
    parts = sentences(40 * count)
    return [" ".join(parts[start : start + 40]) for start in range(0, len(parts), 40)]


def peak_megabytes(process: subprocess.Popen[str]) -> float:
    """Waits for the process to end, which it must do successfully."""
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{process.args!r} failed")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
