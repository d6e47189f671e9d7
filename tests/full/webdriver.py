"""Firefox and WebKitGTK as Debian ships them, behind the few WebDriver commands that a round needs.

Debian has no geckodriver, so Firefox is driven through its own Marionette port.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.live import PATIENCE, eventually


class Driver:
    """`command(name, parameters)` speaks to the browser; the names are url, script and actions."""

    def __init__(self, command):
        self._command = command

    def open(self, url):
        self._command("url", {"url": url})

    def run(self, script, *arguments):
        return self._command("script", {"script": script, "args": arguments})

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._command("actions", {"actions": [mouse | {"actions": steps}]})


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(command, home, port, **environment):
    """With all the processes that it starts."""
    with (home / "browser.log").open("w") as log:
        process = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(home), **environment},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        eventually(lambda: _listens(port))
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


@contextmanager
def firefox(home):
    port = _free_port()
    # Whatever Firefox would fetch for itself goes to a proxy on a local port that is shut.
    proxy = {"http": "127.0.0.1", "ssl": "127.0.0.1", "type": 1}
    proxy |= dict.fromkeys(("http_port", "ssl_port"), _free_port())
    settings = {f"network.proxy.{name}": value for name, value in proxy.items()}
    settings |= {"marionette.port": port, "network.proxy.failover_direct": False}
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items())
    (home / "user.js").write_text("\n".join(lines))
    program = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    names = {"url": "Navigate", "script": "ExecuteScript", "actions": "PerformActions"}
    with (
        _running(program, home, port),
        socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE) as link,
        link.makefile("rb") as answers,
    ):

        def receive():
            length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
            return json.loads(answers.read(int(length)))

        def command(name, parameters):
            body = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", parameters]).encode()
            link.sendall(b"%d:%s" % (len(body), body))
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        command("NewSession", {})
        yield Driver(command)


@contextmanager
def webkit(home):
    port = _free_port()
    program = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]

    def post(path, body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE)) as connection:
            connection.request("POST", path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    with _running(program, home, port, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        session = post("/session", {"capabilities": {}})["sessionId"]
        paths = {"script": "execute/sync"}
        yield Driver(lambda name, body: post(f"/session/{session}/{paths.get(name, name)}", body))
