"""Every command, event and message key that the code uses has its words, and none is left over."""

import ast
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from jinja2 import meta

from narrator.content import wording
from narrator.content.wording import Wording, config_yaml
from narrator.games import NAMES
from narrator.games.delve.parser.reading import split_verb
from narrator.llm.requests import Cause
from narrator.session.action_words import ActionWords
from narrator.session.reply import MESSAGES

ROOT = Path(__file__).parent.parent
SOURCES = sorted(ROOT.glob("narrator/**/*.py"))
# Functions that pass their key on to a module's messages, and the messages of a few exceptions.
FORWARDERS = {"info": "SCREEN", "_info": "_WORDS"}
ELSEWHERE = {"say": "session", "SaveError": "saves", "SaveExists": "saves", "BadLine": "problems"}


def rules_of(game, module):
    return import_module(f"narrator.games.{game}.rules.{module}")


def type_of(kind):
    return kind.model_fields["type"].default


@cache
def calls():
    """Each call whose first argument is a plain string: its module, function, key and keywords."""
    found = []
    for path in (path for path in SOURCES if path.stem != "__main__"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        # The audio modules need an extra to import, and take their words from cutting.py.
        module = import_module("narrator.episodes.cutting" if ".audio." in name else name)
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and call.args:
                first = call.args[0]
                keys = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                keywords = [keyword.arg for keyword in call.keywords]
                found += [
                    (module, ast.unparse(call.func), key.value, keywords)
                    for key in keys
                    if isinstance(key, ast.Constant) and isinstance(key.value, str)
                ]
    return found


def wording_called(module, function):
    *path, name = function.split(".")
    if name in ELSEWHERE:
        return Wording(f"messages/{ELSEWHERE[name]}")
    target = module
    for part in (*path, name):
        target = getattr(target, part, None)
    if name in FORWARDERS:
        target = target.__globals__[FORWARDERS[name]]
    return target if isinstance(target, Wording) else None


@pytest.mark.parametrize("game", NAMES)
def test_every_command_has_a_rule_its_phases_and_its_words(game):
    words, commands = ActionWords(game), rules_of(game, "catalogue").COMMANDS
    base = rules_of(game, "base").Command
    assert {*config_yaml(f"messages/{game}/actions")} == {*map(type_of, commands)}
    for kind in commands:
        assert not kind.__abstractmethods__ and kind.phases, kind
        is_offered = kind.options.__func__ is not base.options.__func__
        assert is_offered == (type_of(kind) in words.lines), kind


def test_every_delve_command_without_fields_can_be_typed():
    lines = ActionWords("delve").lines
    for kind in rules_of("delve", "catalogue").COMMANDS:
        if len(kind.model_fields) == 1 and type_of(kind) in lines:
            assert split_verb(lines(type_of(kind)))[0], f"verbs.yaml has no word for {kind}"


@pytest.mark.parametrize("game", NAMES)
def test_every_public_event_has_a_line_or_is_marked_as_having_none(game):
    events = {*map(type_of, rules_of(game, "catalogue").PUBLIC_EVENTS)}
    assert {*ActionWords(game).facts.templates} == events
    assert {*config_yaml(f"messages/{game}/script")["events"]} <= events


@pytest.mark.parametrize("game", NAMES)
def test_every_phase_has_a_prompt_and_a_refusal(game):
    for phase in get_args(rules_of(game, "known").Phase):
        assert f"prompt_{phase}" in Wording(f"messages/{game}/screen")
        assert f"in_{phase}" in Wording(f"messages/{game}/refusals")


def test_every_cause_of_a_models_failure_has_words():
    assert {*get_args(Cause)} == {*config_yaml("messages/model")} - {"notice", "why", "jobs"}


def test_every_reason_for_a_refusal_has_words():
    refusals = [call for call in calls() if call[1] in ("Refused", "NotThisTurn", "Unclear")]
    assert len(refusals) > 100
    for module, _, reason, _ in refusals:
        homes = [MESSAGES, *[Wording("messages/table")] * (".web." in module.__name__)]
        for game in (game for game in NAMES if f".{game}." in module.__name__):
            homes += [ActionWords(game).refusals, Wording(f"messages/{game}/refusals")]
        assert any(reason in home for home in homes), (module.__name__, reason)


def test_every_message_that_is_asked_for_is_there_and_is_given_its_values():
    asked = [(wording_called(*call[:2]), *call) for call in calls()]
    asked = [each for each in asked if each[0]]
    assert len(asked) > 150
    for words, module, function, key, keywords in asked:
        assert key in words, (module.__name__, key)
        if None not in keywords and function.split(".")[-1] not in ("SaveError", "SaveExists"):
            needed = meta.find_undeclared_variables(wording._JINJA.parse(words.templates[key]))
            assert needed <= {*keywords}, (module.__name__, key)


@pytest.mark.parametrize("name", ["session", "saves", "narration", "publishing", "delve/screen"])
def test_no_message_is_left_over(name):
    source = "".join(path.read_text("utf-8") for path in SOURCES)
    made_up = re.compile(r"(?:prompt|why|about|rumour|ware)_")  # from a phase, a cause or a kind
    keys = config_yaml(f"messages/{name}")
    quoted = set(re.findall(r"""(?<=["'])\w+(?=["'])""", source))
    assert [key for key in keys if key not in quoted and not made_up.match(key)] == []
