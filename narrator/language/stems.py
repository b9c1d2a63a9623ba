"""The stem of an English word, which its other forms share: "torch" for "torches"."""

from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer holds the word that it is working on, so threads cannot share one.
    stemmed: str = EnglishStemmer().stemWord(word)
    return stemmed
