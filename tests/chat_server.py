"""A loopback chat server whose replies pass the checks. They are made up here, from the prompt."""

import json
import re
import time
from contextlib import contextmanager, nullcontext, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Lock, Thread

from narrator.content.wording import prompts_yaml

READINGS = {
    "wholly unhurt": {"hero": "unhurt", "threat": "not_beaten"},
    "for good, and the hero is unhurt": {"hero": "unhurt", "threat": "beaten"},
    "held off": {"hero": "unhurt", "threat": "not_beaten"},
    "stays up": {"hero": "hurt", "threat": "not_beaten"},
    "knocked out, not killed": {"hero": "knocked_out", "threat": "not_beaten"},
    "The plan works": {"planner": "alive", "party": "through"},
    "The plan fails": {"planner": "dead", "party": "stuck"},
}
_TAKES = count(1)


def known_answer(user, schema):
    """The right answer, if this is a case from an audition."""
    cases = prompts_yaml("auditions")
    for case in cases["checking"]:
        if json.dumps(case["prose"]) in user:
            kinds = [kind for kind in case.get("fault", "").split() if kind != "outcome"]
            claims = [{"kind": kind, "quote": "zebra"} for kind in kinds[:1]]
            return {"claims": claims, **(READINGS["held off"] if "hero" in schema else {})}
    for line, meaning in cases["reading"].items():
        if json.dumps(line) in user:
            return {"option": int(re.search(rf'(\d+)\. "{meaning}"', user)[1])}
    for case in cases["advising delve"]:
        if json.dumps(case["effort"][2]) in user:
            verdict = {"reason": "It is as it seems.", "award": case["earned"] == "yes"}
            return {"effectiveness": verdict, "synergy": verdict}
    for case in cases["advising cards"]:
        if json.dumps(case["revision"]) in user:
            return {"reason": "It is as it seems.", "holds": case["met"] == "yes"}
    return None


def obliging(system, user, schema):
    """A passage carries a code for its result, and the read-back reads the code."""
    if schema is None:
        must = re.search(r"Name each of these: (.*)", user)
        names = ", ".join(json.loads(must[1])) if must else "something"
        result = re.search(r"(?m)^- result: (.*)", user)
        code = next((n for n, key in enumerate(READINGS) if result and key in result[1]), 9)
        ending = " at the entrance" * (code == 4)
        return f"Take {next(_TAKES):06} of kind{code}{ending}, with {names}."
    fields = schema["properties"]
    if known := known_answer(user, fields):
        return json.dumps(known)
    if "claims" in fields:
        code = re.findall(r"kind(\d)", user)[-1:] or [0]
        reading = list(READINGS.values())[int(code[0])] if len(fields) > 1 else {}
        return json.dumps({"claims": [], **reading})
    reason = "It suits the danger well."
    if "effectiveness" in fields:
        earned = {"reason": reason, "award": len(user) % 4 == 0}
        return json.dumps({"effectiveness": earned, "synergy": {"reason": reason, "award": False}})
    if "ruling" in fields:
        return json.dumps({"reason": reason, "ruling": fields["ruling"]["enum"][0]})
    return json.dumps({"reason": reason, "holds": True})


def obliges(request):
    """The same, for `fake_model`."""
    return obliging(request.system, request.user, request.schema)


def is_a_read_back(request):
    return bool(request.schema) and "claims" in request.schema["properties"]


def approving(answer):
    """`answer`, but with no fault found in any passage that tells no result."""

    def or_approve(request):
        is_plain = is_a_read_back(request) and len(request.schema["properties"]) == 1
        return '{"claims": []}' if is_plain else answer(request)

    return or_approve


@contextmanager
def chat_server(seconds=0.0, one_slot=False, quirk=lambda body, handler: None):
    """Yields its base URL and the request bodies that it has had.

    `quirk` sees each request first, and may return a status and a body to send instead.
    """
    bodies, slot = [], Lock() if one_slot else nullcontext()

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            # Look-ahead hangs up at any moment, and a traceback would land in a command's output.
            with suppress(ConnectionError):
                super().handle()

        def do_POST(self):
            length = int(self.headers["Content-Length"])
            if len(sent := self.rfile.read(length)) < length:
                raise ConnectionAbortedError
            body = json.loads(sent)
            bodies.append(body)
            with slot:
                time.sleep(seconds)
            if reply := quirk(body, self):
                return self.reply(*reply)
            schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
            text = obliging("", body["messages"][-1]["content"], schema)
            choice = {"message": {"content": text}, "finish_reason": "stop"}
            usage = {"prompt_tokens": 500, "completion_tokens": 50}
            return self.reply(200, {"choices": [choice], "usage": usage})

        def reply(self, status, body, headers=()):
            data = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 512

    with Server(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", bodies
        finally:
            server.shutdown()
