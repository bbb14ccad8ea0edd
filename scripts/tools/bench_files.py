"""Time the import of each format at one size and at ten times that, and the exports of a table."""

import csv
import io
import json
import os
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.sax.saxutils import escape

from workload import built, sample

SIZES = (20_000, 200_000)
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
Texts = list[str]


def each(record: str, start: str = "", end: str = "") -> Callable[[Texts], bytes]:
    def write(texts: Texts) -> bytes:
        records = (record.format(n=n, text=escape(text)) for n, text in enumerate(texts))
        return (start + "".join(records) + end).encode()

    return write


def table(texts: Texts) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([("id", "text"), *enumerate(texts)])
    return out.getvalue().encode()


def word(texts: Texts) -> bytes:
    start, end = f'<w:document xmlns:w="{WORD}"><w:body>', "</w:body></w:document>"
    body, out = each("<w:p><w:r><w:t>{n}</w:t></w:r></w:p>", start, end), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", body(texts))
    return out.getvalue()


FORMATS: dict[str, Callable[[Texts], bytes]] = {
    "csv": table,
    "json": lambda texts: json.dumps([{"id": n, "text": t} for n, t in enumerate(texts)]).encode(),
    "ris": each("TY  - JOUR\nTI  - Study {n}\nAB  - {text}\nER  - \n\n"),
    "bib": each("@article{{k{n},\n title = {{Study {n}}},\n abstract = {{{text}}}\n}}\n"),
    "enw": each("%0 Journal Article\n%T Study {n}\n%X {text}\n\n"),
    "html": each("<tr><td>{n}<td>{text}", "<html><table><tr><th>id<th>text", "</table></html>"),
    "mbox": each(
        "From a Thu Apr  3 09:15:00 2025\nFrom: a@example.org\nSubject: {n}\n\n{text}\n\n"
    ),
    "rtf": each("{n}\\par\n", "{\\rtf1\\ansi ", "}"),
    "docx": word,
}
WRITTEN = ("xlsx", "sav", "parquet")


def timed(*words: str) -> float:
    began = time.perf_counter()
    subprocess.run([built("tagalong-cli"), *words], check=True, capture_output=True)
    return time.perf_counter() - began


def seconds(rows: int) -> dict[str, float]:
    messages, taken = [row["message"] for row in sample()], {}
    texts = [f"{messages[row % len(messages)]} {row}" for row in range(rows)]
    for name in (*FORMATS, *WRITTEN):
        if name in FORMATS:
            Path(f"a.{name}").write_bytes(FORMATS[name](texts))
        else:
            taken[f"{name} out"] = timed("export", "csv.tagalong", f"a.{name}")
        new = ("new", f"{name}.tagalong", f"a.{name}", "--classes", "a,b", "--recipe", "words")
        taken[f"{name} in"] = timed(*new)
    taken["xlsx into its original"] = timed("export", "xlsx.tagalong", "b.xlsx")
    return taken


def main() -> None:
    results = []
    for rows in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            results.append(seconds(rows))
    for step, small in results[0].items():
        large = results[1][step]
        print(f"{step}: {small:.2f} s to {large:.2f} s, {large / small:.1f} times")


if __name__ == "__main__":
    main()
