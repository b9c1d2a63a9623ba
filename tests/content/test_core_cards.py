import re
from collections import Counter
from importlib.resources import files

import pytest

from narrator.content.cards import Obstacle, Prop
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun, person
from narrator.content.pack import Pack, core_pack, load_pack
from narrator.content.wording import read_yaml
from narrator.games.cards.rules.mentions import names, words_for
from narrator.games.cards.rules.reading import key_words

FOLDER = files("narrator.config") / "core" / "cards"
FILES = {str(path.relative_to(FOLDER)): path for path in sorted(FOLDER.rglob("*.yaml"))}
SETS = sorted(path.name for path in FOLDER.iterdir() if path.is_dir())
STILTS = Prop(name="tall zilts", text="", plural=True)
NOUNS = {
    "item": noun(STILTS),
    "obstacle": noun(Obstacle(name="guard geese", text="", plural=True)),
    "hero": person("Ann", "she"),
    "who": person("Zob", "he"),
}
SPOKEN = ["introduces", "agrees", "challenges"]
OWNED = {"plan": ["obstacle", "item"], "works": ["hero"], "fails": ["hero"]}
MOMENTS = {
    "card": {"cleared": [], "death": ["hero"]},
    "item": {"works": ["item"], "fails": ["item"]},
    "character": {moment: [] for moment in [*SPOKEN, "enters", "remains", "retires"]},
    "owned": OWNED,
    "minion": {**OWNED, "follows": ["hero"], "leaves": ["hero"]},
}


@pytest.fixture(params=FILES)
def pack(request):
    return Pack.model_validate(read_yaml(FILES[request.param]))


def told(line, *nouns):
    text = fill_sentence(line, **{name: NOUNS[name] for name in nouns})
    assert re.fullmatch(r"""["']?[A-Z][^{}\n]*[.!?]["']?""", text), text
    assert not re.search(r"\b(the|a|an) the\b", text, re.IGNORECASE), text
    return text


def check_lines(entry, kind):
    assert set(entry.lines) == set(MOMENTS[kind]), entry.name
    for moment, lines in entry.lines.items():
        for line in lines:
            assert set(line.when) <= {"alive", "lifeless"}, entry.name
            text = told(line.text, *MOMENTS[kind][moment])
            assert moment not in (*SPOKEN, "plan") or '"' not in text, text
            if moment in ("plan", "works", "fails"):
                assert names(text, words_for(entry) | words_for(STILTS)), text


def check_dares(dares, own=None):
    for dare in dares:
        assert set(dare.when) <= {"alive", "lifeless"}, dare.ask
        by_item = dare.about == "item"
        subject = words_for(STILTS) if by_item else frozenset({"zob"})
        for line in (dare.ask, dare.answer, dare.met):
            text = told(line, "obstacle", "item" if by_item else "who")
            assert names(text, subject | (words_for(own) if own else set())), text


def test_every_card_is_whole_and_its_lines_render(pack):
    for card in pack.cards:
        assert names(card.text, words_for(card.obstacle)), card.name
        assert {"door", "floor", "wall", "ceiling"} <= set(key_words(" ".join(card.details)))
        assert len(card.ways) >= 4 and len(card.item.uses) >= 3, card.name
        assert card.dares and card.item.dares and re.fullmatch(r"[a-z].*[^.]", card.fate)
        for line in (card.text, card.obstacle.text, card.item.text, *card.details.values()):
            told(line)
        for way in card.ways.values():
            assert names(told(way.plan, "item") + told(way.works, "item"), words_for(card.obstacle))
        for use in card.item.uses.values():
            assert names(
                told(use, "item"), words_for(STILTS if card.item.suggestions else card.item)
            )
        check_lines(card, "card")
        check_lines(card.item, "item")
        check_dares(card.dares)
        check_dares(card.item.dares, card.item)


def test_c17_every_lock_has_its_key_in_its_room(pack):
    for lock in filter(None, (card.lock for card in pack.cards)):
        told(lock.text)
        assert "key" in key_words(told(lock.key)) and "key" in key_words(told(lock.fetch))


def test_every_character_is_whole_and_its_lines_render(pack):
    for character in pack.characters:
        assert character.role and character.flaw and character.gifts and character.belongings
        check_lines(character, "character")
        check_dares(character.dares, character)
        for prop in character.props:
            check_lines(prop, "minion" if prop in character.minions else "owned")
            check_dares(prop.dares, prop)


def test_every_general_dare_names_its_subject(pack):
    check_dares(pack.dares)


@pytest.mark.parametrize("name", SETS)
def test_c1_c12_a_set_is_ten_characters_and_forty_cards_numbered_twice_over(name):
    pack = load_pack(FOLDER / name)
    assert len(pack.characters) == 10
    assert sorted(card.number for card in pack.cards) == sorted([*range(1, 21)] * 2)


def test_a_word_names_only_one_item_minion_or_character():
    pack = core_pack()
    things = [card.item for card in pack.cards]
    things += [each for one in pack.characters for each in (one, *one.minions)]
    words = Counter(
        w for thing in things for w in words_for(thing.model_copy(update={"called": ()}))
    )
    assert [word for word, count in words.items() if count > 1] == []
    assert len({card.name for card in pack.cards}) == len(pack.cards)
    props = [thing.name for thing in things]
    props += [prop.name for one in pack.characters for prop in (*one.gifts, *one.belongings)]
    assert len(set(props)) == len(props)
