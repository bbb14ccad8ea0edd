"""Fills in the tables and verdicts of docs/methods/reproduction.md, and leaves its prose alone."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from papers import (
    ADAPTIVE,
    ALBERT,
    BERT,
    BOTH,
    DISTILBERT,
    FIRST_PUBLISHED,
    FIRST_STRATEGIES,
    NETWORKS,
    OTHER_CORPORA,
    ROBERTA,
    SECOND_CORPORA,
    SECOND_PUBLISHED,
    SECOND_STRATEGIES,
    STRATEGIES_PUBLISHED,
    TFIDF,
    WORD_VECTORS,
    Cell,
    second_cell,
)

Results = dict[str, dict[str, Any]]
# A smaller difference than this is within what three runs vary by.
NOISE = 0.003


def figure(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}".removeprefix("0")


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


class Page:
    def __init__(self, results: Results) -> None:
        self.results = results

    def area(self, cell: Cell, field: str = "area") -> float:
        return float(mean(self.results[cell.key][field]))

    def shown(self, cell: Cell) -> str:
        if cell.key not in self.results:
            return "not run"
        areas = self.results[cell.key]["area"]
        return figure(mean(areas)) + (f" ± {figure(stdev(areas))}" if len(areas) > 1 else "")

    def representations(self, corpora: Sequence[str]) -> str:
        rows = []
        for (corpus, model, pooling), published in FIRST_PUBLISHED.items():
            if corpus in corpora:
                pair = [Cell(corpus, model, strategy, pooling) for strategy in BOTH]
                name = self.results.get(pair[0].key, {}).get("model", model)
                row = [f"`{corpus}`", f"`{name}`" + (", first token" if pooling == "cls" else "")]
                for cell, theirs in zip(pair, published or (None, None), strict=True):
                    row += [self.shown(cell), figure(theirs)]
                rows.append(row)
        head = ["Corpus", "Representation", "Uncertainty", "Published", "Random", "Published"]
        return table(head, rows)

    def strategies(self) -> str:
        ours = [self.shown(Cell("acr", ROBERTA, strategy)) for strategy in FIRST_STRATEGIES]
        rows = [["Ours", *ours], ["Published", *map(figure, STRATEGIES_PUBLISHED)]]
        return table(["", *(f"`{strategy}`" for strategy in FIRST_STRATEGIES)], rows)

    def second(self) -> str:
        rows = []
        for strategy, theirs in zip(SECOND_STRATEGIES, SECOND_PUBLISHED["linear-svm"], strict=True):
            row = [second_cell(corpus, strategy) for corpus in SECOND_CORPORA]
            groups = [[cell] for cell in row] + [row]
            rows.append([f"`{strategy}`", *map(self.both, groups), " / ".join(map(figure, theirs))])
        return table(["Strategy", *(f"`{c}`" for c in SECOND_CORPORA), "Mean", "Published"], rows)

    def points(self, cell: Cell, labels: Sequence[int]) -> list[str]:
        curve = self.results.get(cell.key, {}).get("curve", {})
        return [figure(curve.get(str(count))) for count in labels] + [self.shown(cell)]

    def adaptive(self) -> str:
        labels = [200, 210, 300, 400]
        rows = [[f"`{cell.tuning}`", *self.points(cell, labels)] for cell in ADAPTIVE]
        return table(["Tuning", *(f"At {count}" for count in labels), "AULC"], rows)

    def networks(self) -> str:
        labels, rows = [25, 100, 150, 525], []
        for cell in NETWORKS:
            theirs = SECOND_PUBLISHED[cell.classifier][SECOND_STRATEGIES.index(cell.strategy)]
            names = [f"`{cell.classifier}`", f"`{cell.strategy}`"]
            rows.append([*names, *self.points(cell, labels), " / ".join(map(figure, theirs))])
        head = ["Classifier", "Strategy", *(f"At {count}" for count in labels), "AULC", "Published"]
        return table(head, rows)

    def both(self, group: Sequence[Cell]) -> str:
        if any(cell.key not in self.results for cell in group):
            return "not run"
        return " / ".join(figure(mean(self.area(c, f) for c in group)) for f in ["last", "area"])

    def verdict(self, leads: Callable[[], Iterable[float]], alike: bool = False) -> list[str]:
        """Each lead is that of what the paper found better, unless it found the two `alike`."""
        try:
            found = list(leads())
        except (KeyError, ValueError):
            return ["Not run", ""]
        if alike:
            word = "Yes" if max(map(abs, found)) < 0.015 else "No"
        else:
            wins, losses = sum(x > NOISE for x in found), sum(x < -NOISE for x in found)
            word = "In part" if wins else "No" if losses else "No, a tie"
            word = "Yes" if 2 * wins > len(found) and not losses else word
            word += f" ({wins} ahead, {losses} behind, of {len(found)})" if len(found) > 1 else ""
        ends = dict.fromkeys(f"{x:+.3f}".replace("0.", ".") for x in [min(found), max(found)])
        return [word, " to ".join(ends).replace("-", "−")]

    def conclusions(self) -> str:
        def at(model: str, corpus: str = "acr", strategy: str = BOTH[0], by: str = "mean") -> float:
            return self.area(Cell(corpus, model, strategy, by))

        def each(*models: str) -> list[float]:
            return [at(m) for m in models if Cell("acr", m, BOTH[0]).key in self.results]

        def over(better: str, worse: str, corpora: Iterable[str]) -> list[float]:
            return [
                self.area(second_cell(c, better)) - self.area(second_cell(c, worse))
                for c in corpora
            ]

        corpora, others = ["acr", *OTHER_CORPORA], [BERT, DISTILBERT, "gpt2", "xlnet-base-cased"]
        classic = [TFIDF, "lda", *WORD_VECTORS]
        claims: dict[str, Callable[[], Iterable[float]]] = {
            "1: transformers beat word vectors, TF-IDF and LDA": lambda: (
                [x - max(each(*classic)) for x in each(ROBERTA, *others)]
                + [at(m, c) - at(TFIDF, c) for c in OTHER_CORPORA for m in [ROBERTA, DISTILBERT]]
            ),
            "1: RoBERTa is the best of its transformers": lambda: (
                [at(ROBERTA) - x for x in each(ALBERT, *others)]
                + [at(ROBERTA, c) - at(DISTILBERT, c) for c in OTHER_CORPORA]
            ),
            "1: uncertainty is the best strategy for RoBERTa": lambda: (
                [at(ROBERTA) - at(ROBERTA, "acr", s) for s in FIRST_STRATEGIES[1:-1]]
                + [at(ROBERTA, c) - at(ROBERTA, c, "random") for c in corpora]
            ),
            "1: DistilBERT is close to BERT": lambda: [at(DISTILBERT) - at(BERT)],
            "1: ALBERT is far behind BERT": lambda: [at(BERT) - at(ALBERT)],
            "1: the mean beats the first token": lambda: [
                at(m, "acr", s) - at(m, "acr", s, "cls") for m in [ROBERTA, BERT] for s in BOTH
            ],
            "1: adaptive tuning beats the frozen model": lambda: [
                self.area(ADAPTIVE[1]) - self.area(ADAPTIVE[0])
            ],
            "2: with many classes, breaking ties beats entropy": lambda: over(
                "breaking-ties", "entropy", ["agnews4-pool", "trec6-train"]
            ),
            "2: breaking ties beats random for the SVM": lambda: over(
                "breaking-ties", "random", SECOND_CORPORA
            ),
            "2: contrastive is worse than random for the SVM": lambda: over(
                "random", "contrastive", SECOND_CORPORA
            ),
            "2: breaking ties beats random for the networks": lambda: [
                self.area(picked) - self.area(drawn)
                for picked, drawn in zip(NETWORKS[::2], NETWORKS[1::2], strict=True)
            ],
        }
        rows = [
            [f"Paper {claim}", *self.verdict(leads, "close" in claim)]
            for claim, leads in claims.items()
        ]
        return table(["Conclusion", "Does it hold here?", "Lead in AULC"], rows)


def rewrite(path: Path, results: Results) -> None:
    """Fills each `<!-- name -->` … `<!-- end -->` of the page."""
    page = Page(results)
    parts: dict[str, Callable[[], str]] = {
        "conclusions": page.conclusions,
        "acr": lambda: page.representations(["acr"]),
        "strategies": page.strategies,
        "others": lambda: page.representations(OTHER_CORPORA),
        "second": page.second,
        "adaptive": page.adaptive,
        "networks": page.networks,
    }
    filled = re.sub(
        r"<!-- (\w+) -->.*?<!-- end -->",
        lambda part: f"<!-- {part[1]} -->\n\n{parts[part[1]]()}\n\n<!-- end -->",
        path.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    path.write_text(filled, encoding="utf-8")
