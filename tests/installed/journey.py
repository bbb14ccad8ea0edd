"""Take a workbook from import to export with an installed command line, and no model but its own.

Usage: journey.py [wine] PROGRAM
"""

import csv
import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

SHOP = Path(__file__).resolve().parents[1] / "fixtures/shop.csv"
LABELS = 24

with tempfile.TemporaryDirectory() as scratch, socket.socket() as deaf:
    deaf.bind(("127.0.0.1", 0))
    folder = Path(scratch, "Enquête d’été 2026")
    folder.mkdir()
    homes = ("HF_HUB_CACHE", "TAGALONG_CACHE", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    env = os.environ | {name: str(Path(scratch, name)) for name in homes}
    env["HF_ENDPOINT"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"

    def run(*words):
        command = [*sys.argv[1:], *map(str, words), "--json"]
        done = subprocess.run(command, cwd=scratch, env=env, stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout)

    def at(name):
        return f"{folder.name}/{name}"

    def exported(project):
        run("export", at(project), at("rows.jsonl"), "--prefix", "seen")
        lines = (folder / "rows.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    with SHOP.open(encoding="utf-8") as file:
        topics = [row["topic"] for row in csv.DictReader(file)]
    (folder / "shop.csv").write_bytes(SHOP.read_bytes())
    run("new", at("plain.tagalong"), at("shop.csv"), "--classes", "a,b", "--recipe", "words")
    run("export", at("plain.tagalong"), at("Réponses reçues.xlsx"), "--prefix", "blank")

    project, classes = at("Thèmes à coder.tagalong"), ",".join(sorted(set(topics)))
    run("new", project, at("Réponses reçues.xlsx"), "--text", "message", "--classes", classes)
    for _ in range(LABELS // 8):
        for document in run("next", project, "-n", 8):
            run("label", project, document["row"], topics[document["row"] - 1])
    run("export", project, at("Réponses codées.xlsx"))

    run(
        "new",
        at("check.tagalong"),
        at("Réponses codées.xlsx"),
        "--classes",
        "a,b",
        "--recipe",
        "words",
    )
    rows = exported("check.tagalong")
    right = sum(row["tagalong_label"] == topic for row, topic in zip(rows, topics, strict=True))
    assert right > 0.75 * len(topics), right
    assert not Path(env["HF_HUB_CACHE"]).exists()
    print(f"{right} of {len(topics)} rows are right after {LABELS} labels.")
