"""Writes the lexicon from WordNet 3.0: `python -m tests.language.make_lexicon FOLDER`.

FOLDER has WordNet's database files, as /usr/share/wordnet does with Debian's wordnet-base.
Their format is in the wndb(5) and lexnames(5) manual pages.
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from narrator.language.lexicon import Entry, forms

OUT = Path(__file__).parents[2] / "config/words/wordnet/lexicon.tsv.gz"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_IN_A_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
FIELDS = dict(enumerate(
    ["body", "change", "cognition", "communication", "competition", "consumption", "contact",
     "creation", "emotion", "motion", "perception", "possession", "social", "stative", "weather"],
    29,
))  # fmt: skip
# Animals, artifacts, body parts, food, natural objects and forces, plants and substances.
SOLID = {5, 6, 8, 13, 17, 19, 20, 27}
SENSES = 3
GLOSS_WORDS = 9
TOO_COMMON = 450  # a word in more definitions than this says little about any of them


class Synset(NamedTuple):
    field: int
    words: list
    links: list
    gloss: str


def read_synsets(folder):
    found = {}
    for part, name in PARTS.items():
        for line in (folder / f"data.{name}").read_text("latin-1").splitlines():
            if not line.startswith(" "):
                data, _, gloss = line.partition(" | ")
                offset, field, _, count, *rest = data.split()
                end = 2 * int(count, 16)
                words = [word.partition("(")[0] for word in rest[:end:2]]
                links = [rest[end + 1 + 4 * n :][:4] for n in range(int(rest[end]))]
                found[part, offset] = Synset(int(field), words, links, gloss.partition('"')[0])
    return found


def read_senses(folder, synsets):
    """Each common word's senses, the most usual first."""
    senses = defaultdict(dict)
    for part, name in PARTS.items():
        for line in (folder / f"index.{name}").read_text("latin-1").splitlines():
            word, _, count, *rest = line.split() if not line.startswith(" ") else ("", "", "0")
            if word.isalpha() and len(word) > 1:
                own = (synsets[part, offset] for offset in rest[-int(count) :])
                if common := [synset for synset in own if word in synset.words]:
                    senses[word][part] = common
    return senses


def linked(synset, synsets, symbols):
    return [synsets[part, to] for symbol, to, part, _ in synset.links if symbol in symbols]


def derived(word, synset, synsets):
    for symbol, to, part, pair in synset.links:
        if symbol in ("+", "\\") and synset.words[int(pair[:2], 16) - 1] == word:
            yield synsets[part, to].words[int(pair[2:], 16) - 1]


def entry(word, senses, synsets, counts, telling):
    nouns = senses.get("n", [])
    solid = [synset for synset in nouns if synset.field in SOLID][:SENSES]
    usual = [*senses.get("v", [])[:SENSES], *senses.get("a", [])[:2], *nouns[:2]]
    parents = [parent for synset in solid for parent in linked(synset, synsets, "@")]
    near = [each for synset in usual for each in linked(synset, synsets, "@&>*")[:2]]
    is_wanted = solid or {"v", "a"} & {*senses} or counts[word, "n"]

    def listed(words, most=14):
        kept = (each for each in words if each.isalpha() and each.islower() and each != word)
        return " ".join([*dict.fromkeys(kept)][:most]) if is_wanted else ""

    defining = re.findall("[a-z]{3,}", " ".join(each.gloss for each in (*usual[:2], *solid[:1])))
    return Entry(
        word=word,
        parts="".join(sorted(senses, key=lambda part: -counts[word, part])),
        field=FIELDS[senses["v"][0].field] if "v" in senses else "",
        same_thing=listed(each for synset in solid for each in synset.words),
        kind_of=listed(each.split("_")[-1] for parent in parents for each in parent.words[:3]),
        same_sense=listed(
            each
            for synset in usual
            for each in (*derived(word, synset, synsets), *synset.words[:4])
        ),
        near_sense=listed(
            [*(each for synset in near for each in synset.words[:2]), *filter(telling, defining)],
            GLOSS_WORDS + len(near),
        ),
    )


def main(folder):
    synsets = read_synsets(folder)
    senses, counts = read_senses(folder, synsets), Counter()
    for line in (folder / "cntlist.rev").read_text("latin-1").splitlines():
        key, _, count = line.split()
        word, _, code = key.partition("%")
        counts[word, PART_IN_A_KEY[code[0]]] += int(count)
    spread = Counter(w for each in synsets.values() for w in {*re.findall("[a-z]+", each.gloss)})

    def telling(word):
        return spread[word] < TOO_COMMON and any(form in senses for form in forms(word))

    rows = {word: entry(word, each, synsets, counts, telling) for word, each in senses.items()}
    for name in ("noun", "adj", "verb"):
        for line in (folder / f"{name}.exc").read_text("latin-1").splitlines():
            word, base, *_ = line.split()
            if word.isalpha() and base in senses and base not in forms(word):
                rows[word] = rows.get(word, Entry(word))._replace(base=base)
    text = "\n".join("\t".join(rows[word]).rstrip("\t") for word in sorted(rows))
    OUT.write_bytes(gzip.compress(text.encode("ascii"), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
