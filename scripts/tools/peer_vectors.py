"""Put a peer's 8-bit vectors in the place of Tagalong's own, to judge them by the labels they give.

Simulate the files with a TAGALONG_CACHE made for the purpose, run this, and simulate them again.
"""

import argparse
import csv
import os
import sqlite3
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import peers
from bench_encoder import fetch
from xxhash import xxh3_128


class Part(NamedTuple):
    """What a recipe takes from one model, as pipeline/src/catalogue has it."""

    model: str
    window: int
    prompt: str
    layers: list[int]


RECIPES = {
    "recommended": [
        Part("intfloat/e5-small-v2", 512, "query: ", [2, 0]),
        Part("sentence-transformers/all-MiniLM-L6-v2", 256, "", [0]),
    ],
    "paper": [Part("FacebookAI/roberta-base", 512, "", [0])],
}


def cache_file(part: Part, revision: str) -> Path:
    """As encode/src/keys.rs names it."""
    reading = f'Reading {{ prompt: "{part.prompt}", pooling: Mean, layers: {part.layers} }}'
    name = xxh3_128(f"{revision} {part.window} {reading} Auto".encode()).hexdigest()
    return Path(os.environ["TAGALONG_CACHE"], f"vectors-{name}.sqlite")


def in_eight_bits(runtime: str, folder: str, layers: list[int]) -> peers.Forward:
    if runtime == "torch":
        model = peers.load_torch(folder, layers, dtype="float32")
        return peers.in_torch(peers.in_eight_bits(model), "cpu")
    with tempfile.TemporaryDirectory() as scratch:
        peers.export(folder, f"{scratch}/f32.onnx", f"{scratch}/int8.onnx", layers)
        return peers.in_onnx(f"{scratch}/int8.onnx")


def replace(part: Part, runtime: str, candidates: set[str]) -> None:
    folder = fetch(part.model)
    file = cache_file(part, folder.name)
    if not file.is_file():
        sys.exit(f"The cache has no vectors of {part.model}. Simulate first.")
    with sqlite3.connect(file) as cache:
        ours = dict(cache.execute("SELECT text_hash, vector FROM vectors"))
        hashed = {xxh3_128(text.encode()).digest()[::-1]: text for text in sorted(candidates)}
        texts = {key: part.prompt + text for key, text in hashed.items() if key in ours}
        forward = in_eight_bits(runtime, str(folder), part.layers)
        encode = peers.encoder(str(folder), forward, 1024, part.window)
        theirs = encode(list(texts.values())).astype(np.float32)
        rows = zip(map(np.ndarray.tobytes, theirs), texts, strict=True)
        cache.executemany("UPDATE vectors SET vector = ? WHERE text_hash = ?", rows)
    cosines = peers.centred_cosines(theirs, [np.frombuffer(ours[key], "f") for key in texts])
    print(f"{part.model}: {len(texts):,} of {len(ours):,} vectors replaced", end=", ")
    print(f"at a median centred cosine of {np.median(cosines):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", choices=["onnx", "torch"])
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    texts: set[str] = set()
    for path in arguments.files:
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                names = row["label"].replace("_", " ").split(";")
                texts |= {text.strip() for text in [row["text"], *names]}
    for part in RECIPES[arguments.recipe]:
        replace(part, arguments.runtime, texts)


if __name__ == "__main__":
    main()
