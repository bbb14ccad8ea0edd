"""Run the cells that have no result yet, and rewrite the reproduction page after each."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from papers import SECOND_CORPORA, WORD_VECTORS, Cell, cells
from reproduction_page import Results, rewrite

DOCS = Path(__file__).parents[2] / "docs" / "methods"
RESULTS = DOCS / "reproduction.json"
RUNS = 3


def simulate(cell: Cell, options: argparse.Namespace) -> dict[str, Any] | None:
    model = cell.representation
    if model in WORD_VECTORS:
        model = getattr(options, model) or model
    command = [options.cli, "simulate", options.folder / f"{cell.corpus}.csv", "--json"]
    command += ["--text", "text", "--truth", "label", "--recipe", "paper"]
    command += ["--precision", "int16"]
    command += (
        ["--runs", "1", "--budget", str(cell.budget)] if cell.budget else ["--runs", str(RUNS)]
    )
    command += ["--representation", model, "--pooling", cell.pooling, "--tuning", cell.tuning]
    command += ["--classifier", cell.classifier, "--strategy", cell.strategy]
    command += ["--protocol", "lu2020" if cell.is_first_papers else "schroeder2022"]
    if not cell.is_first_papers and (test := SECOND_CORPORA[cell.corpus]):
        command += ["--test", options.folder / f"{test}.csv"]
    began = time.monotonic()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        return None
    runs = json.loads(done.stdout)["runs"]
    measure = "accuracy_plus" if cell.is_first_papers else "test_accuracy"
    curve = {str(point["labels"]): round(point[measure], 4) for point in runs[0]["curve"]}
    return {
        "model": Path(model).name,
        "area": [round(run["aulc"], 4) for run in runs],
        "last": [round(run["curve"][-1][measure], 4) for run in runs],
        "seconds": round(time.monotonic() - began),
    } | ({"curve": curve} if cell.budget else {})


def load() -> Results:
    results: Results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    return results


def save(results: Results) -> None:
    lines = [f"{json.dumps(key)}: {json.dumps(results[key])}" for key in sorted(results)]
    partial = RESULTS.with_suffix(".partial")
    partial.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    partial.replace(RESULTS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/reproduce", description=__doc__)
    parser.add_argument("cli", help=argparse.SUPPRESS)
    parser.add_argument("folder", type=Path, help="holds acr.csv, subj.csv and the others")
    parser.add_argument("--only", default="", metavar="TEXT", help="cells whose key has this")
    for name in WORD_VECTORS:
        parser.add_argument(f"--{name}", metavar="FILE", help="instead of downloading it")
    options = parser.parse_args()
    failed = []
    for cell in cells():
        if options.only in cell.key and cell.key not in load():
            print(cell.key, file=sys.stderr)
            if result := simulate(cell, options):
                save(load() | {cell.key: result})
                rewrite(DOCS / "reproduction.md", load())
            else:
                failed.append(cell.key)
    rewrite(DOCS / "reproduction.md", load())
    if failed:
        sys.exit("Not run, for the reasons above:\n" + "\n".join(failed))


if __name__ == "__main__":
    main()
