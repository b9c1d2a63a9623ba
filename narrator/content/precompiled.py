"""Keeps parsed YAML and compiled templates beside Python's own bytecode, to start sooner."""

import marshal
import sys
from collections.abc import Callable
from hashlib import blake2b
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import jinja2

from narrator.content.disk import write_cache

_FOLDER = Path(cache_from_source(__file__)).parent / "precompiled"
# What is kept also depends on Python, on Jinja, and on how wording.py sets them up.
_TOOLS = (
    f"{sys.version} {jinja2.__version__}".encode()
    + Path(__file__).with_name("wording.py").read_bytes()
)


def precompiled(source: bytes, make: Callable[[], Any]) -> Any:
    """What `make` gave for this source before, if it was kept. Only for the project's own files."""
    path = _FOLDER / blake2b(_TOOLS + source, digest_size=16).hexdigest()
    try:
        return marshal.loads(path.read_bytes())
    except (OSError, EOFError, ValueError, TypeError):
        made = make()
        write_cache(path, marshal.dumps(made))
        return made
