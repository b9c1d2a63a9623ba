"""Running `narrator serve` for a test, and visiting it."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

NAME = "table.test"  # not a secure context, as a phone's address on a home network is not


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


@contextmanager
def served(*flags):
    """The links. The server is killed at the end, with no chance to tidy up."""
    command = [sys.executable, "-m", "narrator", "serve", "--json", *map(str, flags)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.kill()


def chromium(playwright):
    from shutil import which

    flags = [
        f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    return playwright.chromium.launch(executable_path=which("chromium"), args=flags)
