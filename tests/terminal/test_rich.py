import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from narrator.session.reply import Block, table
from narrator.terminal.keyboard import NameCompleter
from narrator.terminal.rich import RichScreen

AWKWARD = "[/quit] [the door] :skull:"


@pytest.fixture
def keys():
    with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
        yield pipe


@pytest.mark.parametrize(
    "block", [Block(kind="prose", text=f"\x1b{AWKWARD}"), table([[f"\x1b{AWKWARD}"]])]
)
def test_text_is_never_markup(keys, capsys, block):
    RichScreen().show(block)
    assert capsys.readouterr().out.strip() == AWKWARD


def test_a_line_can_be_edited(keys):
    screen = RichScreen()
    keys.send_text("take 1\r")
    assert screen.read("> ") == "take 1"
    keys.send_text("x\x7flook\r")
    assert screen.read("> ") == "look"


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("ta", ["take", "talk"]),
        ("take ju", ["take pewter jug"]),
        ("x Wall of S", ["x Wall of Smoke"]),
        ("go no", ["go north"]),
    ],
)
def test_tab_completes_verbs_and_names(delve, typed, whole):
    found = NameCompleter(delve().game).get_completions(Document(typed), CompleteEvent())
    assert [typed[: len(typed) + c.start_position] + c.text for c in found] == whole
