import pytest

from narrator.cli.settings import load_settings
from narrator.content.trouble import Trouble
from tests.chat_server import chat_server
from tests.cli.test_commands import run

LOCAL = "http://127.0.0.1:9/v1"


@pytest.fixture
def config(home):
    home.mkdir()
    return home / "config.toml"


def test_flags_beat_variables_which_beat_the_users_file(config, monkeypatch):
    assert load_settings().for_model() is None
    config.write_bytes(b'\xef\xbb\xbfModel = "file"\r\npassage_seconds = 3\r\n')
    assert (load_settings().model, load_settings().passage_seconds) == ("file", 3)
    monkeypatch.setenv("NARRATOR_MODEL", "variable")
    assert load_settings(model=None).model == "variable"
    assert load_settings(model="flag").model == "flag"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("modle = 'x'", "modle .* no such setting"),
        ("model =", "line 1"),
        ("passage_seconds = 0", "greater than 0"),
        ("#\n" * 60_000, "over 100,000 bytes"),
        ("a." * 3000 + "a = 1", "line 1.*4,?000"),
        ("a." * 1500 + "a = 1", "nested too deeply"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_setting_is_named(config, text, cause):
    config.write_text(f"{text}\n")
    with pytest.raises(Trouble, match=cause):
        load_settings()


def test_openais_key_is_only_for_openais_address_or_the_one_it_names(monkeypatch):
    def key(url=None):
        return load_settings(model="m", base_url=url).for_model().key

    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai\n")
    assert (key(), key(LOCAL)) == ("sk-openai", None)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{LOCAL}/")
    assert key(LOCAL) == "sk-openai"
    monkeypatch.setenv("NARRATOR_API_KEY", "sk-ours")
    assert key(LOCAL) == "sk-ours"


def test_the_files_key_is_only_for_the_files_server(config):
    config.write_text(f"model = 'm'\nbase_url = '{LOCAL}'\napi_key = 'sk-filed'")
    keys = [load_settings(base_url=url).for_model().key for url in (None, f"{LOCAL}/", f"{LOCAL}2")]
    assert keys == ["sk-filed", "sk-filed", None]


OTHER = "http://127.0.0.1:10/v1"
OPENAI = "https://api.openai.com/v1"


@pytest.mark.parametrize(
    ("filed", "variables", "keys"),
    [
        ({}, {"NARRATOR_API_KEY": "v", "NARRATOR_BASE_URL": LOCAL}, {None: "v", OTHER: None}),
        ({}, {"NARRATOR_API_KEY": "v"}, {None: "v", OTHER: "v"}),
        ({}, {"NARRATOR_API_KEY": "v", "OPENAI_BASE_URL": LOCAL}, {None: "v", OTHER: None}),
        ({"api_key": "f"}, {}, {None: "f", OPENAI: "f", OTHER: None}),
        ({"api_key": "f"}, {"NARRATOR_BASE_URL": LOCAL}, {None: None}),
        ({"base_url": LOCAL}, {"NARRATOR_API_KEY": "v"}, {None: "v", OTHER: None}),
        ({"api_key": "f", "base_url": LOCAL}, {"NARRATOR_API_KEY": "v"}, {OTHER: "v"}),
        (
            {"api_key": "f", "base_url": LOCAL},
            {"NARRATOR_API_KEY": "v", "NARRATOR_BASE_URL": OTHER},
            {None: "v", LOCAL: "f", "HTTP://127.0.0.1:9/v1/": "f"},
        ),
        ({}, {"OPENAI_API_KEY": "o", "OPENAI_BASE_URL": LOCAL}, {None: "o", OPENAI: None}),
    ],
)
def test_a_key_goes_only_to_the_server_that_it_was_set_up_with(
    config, monkeypatch, filed, variables, keys
):
    config.write_text("".join(f"{name} = '{value}'\n" for name, value in filed.items()))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert {url: load_settings(model="m", base_url=url).for_model().key for url in keys} == keys


def test_a_server_that_wants_a_key_is_told_why_none_was_sent(config):
    config.write_text("api_key = 'sk-filed'")
    with chat_server(quirk=lambda *_: (401, {"error": "Who?"})) as (url, _):
        result = run("doctor", "--model", "m", "--base-url", url)
    assert "the one in config.toml is for another server" in result.stderr
