import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {
        ".".join(init.parent.relative_to(ROOT).parts)
        for init in ROOT.glob("narrator/**/__init__.py")
    }
    assert set(listed) == found | {"narrator.prompts", "narrator.config"}
