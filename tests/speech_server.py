"""A speech server on loopback, whose voices are buzzes of very different loudness."""

import io
import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zlib import crc32

import numpy as np
import soundfile

RATE = 24_000


def buzz(text, voice):
    at = np.arange(int(RATE * len(text.split()) * 0.35)) / RATE
    pitch, level = 100 + crc32(voice.encode()) % 120, 0.9 / (1 + crc32(voice.encode()) % 30)
    sound = ((at * pitch) % 1 - 0.5) * (0.55 + 0.45 * np.cos(at * 25)) ** 3 * level
    file, silence = io.BytesIO(), np.zeros(RATE // 2)
    soundfile.write(file, np.concatenate((silence, sound, silence)), RATE, format="WAV")
    return file.getvalue()


@contextmanager
def speech_server(quirk=lambda count: None):
    """Its URL and the requests so far. `quirk` may give a status and a body in place of sound."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
            requests.append({**asked, "key": self.headers["authorization"], "path": self.path})
            status, body = quirk(len(requests)) or (200, buzz(asked["input"], asked["voice"]))
            self.send_response(status)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that has given up
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
