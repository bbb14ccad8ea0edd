"""The papers' experiments, and what the papers found."""

from typing import NamedTuple


class Cell(NamedTuple):
    """One `tagalong-cli simulate`."""

    corpus: str
    representation: str
    strategy: str
    pooling: str = "mean"
    classifier: str = "svm"
    tuning: str = "off"
    # A cell with a budget of its own is one that trains networks, or its baseline, and has one run.
    budget: int | None = None

    @property
    def key(self) -> str:
        words = [self.corpus, self.representation, self.strategy, self.pooling, self.classifier]
        return " ".join(words + [f"tuning-{self.tuning} to-{self.budget}"] * bool(self.budget))

    @property
    def is_first_papers(self) -> bool:
        return self.classifier == "svm"


BOTH = ["uncertainty", "random"]
FIRST_STRATEGIES = ["uncertainty", "density", "committee", "egal", "random"]
SECOND_STRATEGIES = ["entropy", "breaking-ties", "least-confidence", "contrastive", "random"]
ROBERTA, BERT = "roberta-base", "bert-base-uncased"
DISTILBERT, ALBERT, TFIDF = "distilbert-base-uncased", "albert-base-v2", "tfidf-paper"
WORD_VECTORS = ["glove", "word2vec", "fasttext"]
OTHER_CORPORA = ["subj", "agn2", "dbp2", "mr-long"]
# Each pool, with its test file if it has one.
SECOND_CORPORA = {
    "agnews4-pool": "agnews4",
    "cr": None,
    "rt-polarity": None,
    "subj": None,
    "trec6-train": "trec6-test",
}

# Lu and Mac Namee, Tables 4 and 5: AULC with uncertainty sampling, and with random.
FIRST_PUBLISHED: dict[tuple[str, str, str], tuple[float, float] | None] = {
    ("acr", ROBERTA, "mean"): (0.903, 0.852),
    ("acr", "xlnet-base-cased", "mean"): (0.886, 0.839),
    ("acr", "gpt2", "mean"): (0.875, 0.815),
    ("acr", DISTILBERT, "mean"): (0.867, 0.821),
    ("acr", BERT, "mean"): (0.862, 0.816),
    ("acr", ALBERT, "mean"): (0.728, 0.711),
    ("acr", "fasttext", "mean"): (0.776, 0.740),
    ("acr", "glove", "mean"): (0.770, 0.741),
    ("acr", "word2vec", "mean"): (0.767, 0.749),
    ("acr", TFIDF, "mean"): (0.758, 0.740),
    ("acr", "lda", "mean"): (0.754, 0.733),
    ("acr", "distilroberta-base", "mean"): None,
    ("acr", "all-mpnet-base-v2", "mean"): None,
    ("acr", "all-MiniLM-L6-v2", "mean"): None,
    ("acr", "paraphrase-multilingual-MiniLM-L12-v2", "mean"): None,
    ("acr", "e5-small-v2", "mean"): None,
    ("acr", "tfidf-ngrams", "mean"): None,
    ("acr", "tfidf", "mean"): None,
    ("acr", ROBERTA, "cls"): (0.895, 0.850),
    ("acr", BERT, "cls"): (0.841, 0.802),
    ("subj", ROBERTA, "mean"): (0.949, 0.931),
    ("subj", DISTILBERT, "mean"): (0.941, 0.922),
    ("subj", TFIDF, "mean"): (0.807, 0.808),
    ("agn2", ROBERTA, "mean"): (0.993, 0.976),
    ("agn2", DISTILBERT, "mean"): (0.995, 0.981),
    ("agn2", TFIDF, "mean"): (0.919, 0.887),
    ("dbp2", ROBERTA, "mean"): (0.995, 0.984),
    ("dbp2", DISTILBERT, "mean"): (0.996, 0.990),
    ("dbp2", TFIDF, "mean"): (0.943, 0.912),
    ("mr-long", ROBERTA, "mean"): (0.950, 0.910),
    ("mr-long", DISTILBERT, "mean"): (0.894, 0.861),
    ("mr-long", TFIDF, "mean"): (0.871, 0.837),
}
# Table 4: RoBERTa on ACR, in the order of FIRST_STRATEGIES.
STRATEGIES_PUBLISHED = [0.903, 0.894, 0.892, 0.852, 0.852]
# Schröder, Niekler and Potthast: final accuracy and area, each the mean over the five sets, in the
# order of SECOND_STRATEGIES.
SECOND_PUBLISHED = {
    "linear-svm": [(0.764, 0.663), (0.767, 0.697), (0.751, 0.672), (0.667, 0.593), (0.757, 0.686)],
    "kimcnn": [(0.818, 0.742), (0.818, 0.750), (0.810, 0.732), (0.793, 0.711), (0.804, 0.749)],
    "finetune": [(0.901, 0.856), (0.902, 0.864), (0.904, 0.860), (0.901, 0.852), (0.884, 0.853)],
}
ADAPTIVE = [Cell("acr", ROBERTA, "uncertainty", tuning=way, budget=400) for way in ["off", "full"]]
NETWORKS = [
    Cell("trec6-train", model, strategy, classifier=classifier, budget=budget)
    for model, classifier, budget in [
        ("glove", "kimcnn", 525),
        ("distilroberta-base", "finetune", 150),
    ]
    for strategy in ["breaking-ties", "random"]
]


def second_cell(corpus: str, strategy: str) -> Cell:
    return Cell(corpus, "tfidf-ngrams", strategy, classifier="linear-svm")


def cells() -> list[Cell]:
    """In the order in which they are run."""
    first = [Cell(c, r, s, pooling) for c, r, pooling in FIRST_PUBLISHED for s in BOTH]
    strategies = [Cell("acr", ROBERTA, s) for s in FIRST_STRATEGIES if s not in BOTH]
    second = [second_cell(corpus, s) for corpus in SECOND_CORPORA for s in SECOND_STRATEGIES]
    return (
        sorted(first + strategies, key=lambda cell: cell.corpus != "acr")
        + second
        + ADAPTIVE
        + NETWORKS
    )
