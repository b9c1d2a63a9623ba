"""How likely a sentence is to be of each kind, as learnt from labelled examples.

Each kind has a logistic regression. config/words/classifiers/README.md says how they are made.
"""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from math import exp

DOUBTED = 0.15
"""Below this, the grammar's reading is only offered."""
POSSIBLE = 0.25
LIKELY = 0.5
PLAIN = 0.8


def chances(classifier: str, features: Iterable[str]) -> dict[str, float]:
    """For each kind, from 0 to 1. A line may mean several, so they need not add up."""
    weights, sums = _weights(classifier), defaultdict[str, float](float)
    for feature in features:
        for pair in weights.get(feature, "").split():
            kind, _, weight = pair.partition("=")
            sums[kind] += float(weight)
    return {kind: 1 / (1 + exp(-max(total, -50))) for kind, total in sums.items()}


@cache
def _weights(classifier: str) -> dict[str, str]:
    packed = (files("narrator.config") / f"words/classifiers/{classifier}.tsv.gz").read_bytes()
    rows = (row.partition("\t") for row in gzip.decompress(packed).decode().splitlines())
    return {feature: weights for feature, _, weights in rows}
