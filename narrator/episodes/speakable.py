"""The form of a text that a synthetic voice can say. The words are in config/words/speech.yaml."""

import re
from collections.abc import Mapping
from functools import cache
from unicodedata import normalize

from narrator.content.wording import config_yaml

# What is left after the rewrites and is none of these would be a noise, or be read as a code.
_UNSAYABLE = re.compile(r"""[^\w\s.,;:!?'"()\u2014\u2026-]|_""")
_CURLY = str.maketrans("\u2018\u2019\u201c\u201d\u2013", "''\"\"\u2014")


class Pronouncer:
    def __init__(self, own: Mapping[str, str]) -> None:
        """`own` are the producer's spellings for names, which win over ours."""
        words = config_yaml("words/speech")["words"]
        self._words = {word.casefold(): said for word, said in (*words.items(), *own.items())}
        names = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._names = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        """Empty if there is nothing to say."""
        text = self._names.sub(lambda name: self._words.get(name[0].casefold(), name[0]), text)
        text = normalize("NFKC", text).translate(_CURLY)
        for pattern, said in _rewrites():
            text = pattern.sub(said, text)
        # A word in capitals may be spelled out.
        text = re.sub(
            r"\b[^\W\d_][\w']+\b", lambda w: w[0].lower() if w[0].isupper() else w[0], text
        )
        text = re.sub(r" (?=[.,;:!?])", "", " ".join(_UNSAYABLE.sub(" ", text).split()))
        return text if any(letter.isalnum() for letter in text) else ""


@cache
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(old), new) for old, new in config_yaml("words/speech")["rewrites"]]
