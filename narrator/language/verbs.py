"""The words that a game's parser takes for each command."""

from functools import cache

from narrator.content.wording import config_yaml


@cache
def synonyms(game: str, group: str) -> dict[str, str]:
    groups = config_yaml(f"words/{game}/verbs")
    return {word: name for name, words in groups[group].items() for word in words}


def split_verb(game: str, line: str, group: str = "verbs") -> tuple[str | None, str]:
    """The command that the line starts with and what follows it, or else None and the line."""
    known = synonyms(game, group)
    for count in (2, 1):
        *head, rest = f"{line} ".split(" ", count)
        phrase = " ".join(head).casefold().rstrip(".,!:") or line
        verb = known.get(phrase) or (
            known.get(phrase.removesuffix("s")) if group == "verbs" and phrase[3:] else None
        )
        if verb and len(head) == count:
            return verb, rest.strip()
    return None, line


def first_words(game: str) -> list[str]:
    """One word for each command, for completion."""
    groups = (
        config_yaml(f"words/{game}/verbs")["verbs"],
        *map(config_yaml("words/session/verbs").get, ("verbs", "asides")),
    )
    return [*(words[0] for verbs in groups for words in verbs.values()), "undo", "quit"]
