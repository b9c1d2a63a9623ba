import re

import pytest

from narrator.content.wording import config_yaml
from narrator.language import lexicon
from narrator.language.grammar import FILES, Phrase, lists, patterns
from narrator.language.spelling import spelt
from narrator.language.things import SURE, likeness
from tests.test_wording import SOURCES

SLOTS = {
    "ordinal",
    "object",
    "item",
    "power",
    "foe",
    "hero",
    "sight",
    "way",
    "place",
    "moving",
    "absent",
}


def test_no_two_files_have_a_list_of_the_same_name():
    assert sum(len(config_yaml(f"words/grammar/{name}")) for name in FILES) == len(lists())


def test_every_pattern_is_well_formed():
    for name in lists().keys() - {"short_forms"}:
        for pattern in patterns(name):
            assert re.fullmatch(r"[a-z0-9_ |<>{}()?$.]+", pattern), (name, pattern)
            assert not re.search(r"[()]", re.sub(r"(?<!\S)\([^()]+\)(?!\S)", "", pattern)), pattern
            assert {*re.findall("<(.*?)>", pattern)} <= lists().keys(), pattern
            assert {*re.findall("{(.*?)}", pattern)} <= SLOTS | {"verb", "doing", "past"}, pattern


def test_every_list_is_used_and_every_one_that_is_asked_for_is_there():
    source = "".join(path.read_text("utf-8") for path in SOURCES)
    asked = re.findall(
        r'(?:\.is_a|(?<!jobs)\.has|\.length_of|\.without|word_set|phrase\.match)\("(\w+)"', source
    )
    assert len(asked) > 100 and {*asked} <= lists().keys()
    used = {*re.findall(r'"(\w+)"', source), *re.findall("<(.*?)>", " ".join(lists().values()))}
    assert [
        name
        for name in lists()
        if name not in used and not name.startswith(("ruling_as_", "topic_"))
    ] == []


def test_words_match_in_any_form_but_little_words_only_as_they_are():
    assert all(Phrase(spelt(line)).is_a("take") for line in ("grabs", "grabbed", "took", "pick up"))
    assert not Phrase(spelt("thing")).is_a("determiner")


@pytest.mark.parametrize(
    ("line", "words"),
    [("I'm gonna", "i am going to"), ("tkae the buckt", "take the bucket"), ("bake", "bake")],
)
def test_contractions_are_spelt_out_and_only_non_words_are_mended(line, words):
    assert " ".join(word.text for word in spelt(line, {"bucket"})) == words


def test_the_lexicon_knows_words_that_no_list_here_has():
    assert likeness("tricorn", "hat") >= SURE > likeness("tricorn", "jug")
    assert lexicon.verb("froze").word == "freeze" and lexicon.entries("zqxj") == ()
