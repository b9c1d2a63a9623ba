import pytest

from narrator.content.documents import read_toml


@pytest.mark.parametrize("saved", ["a = 1\rb = 2\r", "a =\xa01\r\nb = 2"])
def test_toml_may_have_any_line_ends_and_pasted_spaces(tmp_path, saved):
    (tmp_path / "rules.toml").write_bytes(saved.encode())
    assert read_toml(tmp_path / "rules.toml") == {"a": 1, "b": 2}
