import os
import pty
import signal
import subprocess
import sys

import pytest

from tests.cli.test_commands import NARRATOR

INTERRUPTED_IMPORT = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
name, us = sys.argv.pop(), os.getpid()
sys.addaudithook(lambda event, args: event == "import" and args[0] == name and os.kill(us, 2))
import runpy
runpy.run_module("narrator", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["typer", "pydantic", "jinja2", "yaml", "filelock"])
def test_ctrl_c_while_starting_prints_no_traceback(module):
    command = [sys.executable, "-c", INTERRUPTED_IMPORT, "play", module]
    result = subprocess.run(command, input="", capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (128 + signal.SIGINT, "")


def test_arrow_keys_edit_a_line_on_the_plain_screen():
    keyboard, terminal = pty.openpty()
    command = [*NARRATOR, "play", "--plain", "--players", "Ann"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal):
        screen = b""
        for keys in (b"wit\x1b[D\x1b[Da\r", b"quit\r"):
            prompts = screen.count(b"haul 0 >")
            while screen.count(b"haul 0 >") == prompts:
                screen += os.read(keyboard, 4096)
            os.write(keyboard, keys)
    os.close(keyboard)
    os.close(terminal)
    assert b"Ann waits." in screen and b"^[" not in screen
