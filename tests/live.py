"""A real server process on 127.0.0.1, and a plain socket client for it."""

import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.harness import PASSWORD, WANT_STATE, WANT_UTF8, flat, gmcp, split_telnet

PATIENCE = 30
UNA = (sys.executable, "-m", "una")
PING = gmcp("Core.Ping")


def una(*arguments, program=UNA):
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)


def run(*command, cwd=None):
    """The output of a program that must succeed."""
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, timeout=300, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def get(port, path, **headers):
    """The status and text of a page on 127.0.0.1."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


class Server:
    def __init__(self, folder, world=None, *flags, program=UNA, **popen):
        self.data, self.log_file = folder / "data", folder / "server.log"
        self._command = [*program, "serve", "--port", "0", "--data", str(self.data), *flags]
        self._popen = {"cwd": folder, **popen}
        if world is not None:
            self.world_file = folder / "world.toml"
            self.world_file.write_text(world)
            self._command += ["--world", str(self.world_file)]
        self.start()

    def start(self, *flags):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self._popen,
            )
        self.urls = {}
        last = "https" if "--tls-cert" in self._command else "http"
        last = "metrics" if "--metrics-port" in self._command else last
        while last not in self.urls:
            line = self.process.stdout.readline()
            assert line, self.log
            url = urlsplit(re.search(r"\w+://\S+", line)[0])
            self.urls[url.scheme] = url

    @property
    def port(self):
        return self.urls["telnet"].port

    @property
    def log(self):
        return self.log_file.read_text()

    @property
    def resident_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024

    def hang_up(self, parts=1):
        """Send SIGHUP, and return the log's line on each part that it reads."""
        start = len(self.log)
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: self.log.count("SIGHUP", start) == parts)
        return re.findall("SIGHUP: (.*)", self.log[start:])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=PATIENCE)
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.stop()
        assert kind is not None or "Traceback" not in self.log, self.log

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)

    def register(self, name):
        return SocketClient(self.connect(), "neu", name, PASSWORD, PASSWORD)

    def login(self, name, password=PASSWORD):
        return SocketClient(self.connect(), name, password)

    def guest(self):
        return SocketClient(self.connect(), "gast")


class SocketClient:
    """Like the in-memory client; `Core.Ping` tells it when an answer is complete."""

    def __init__(self, connection, *login):
        self.socket, self._buffer, self.last_state = connection, b"", None
        self._unread = ""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.sendall(WANT_STATE + WANT_UTF8)
        self.greeting = self.do(*login)
        self.name = re.search(r"Hallo, ([\w-]+)!|$", self.greeting)[1]

    def _sync(self, lines=()):
        self.socket.sendall(b"".join(line.encode() + b"\r\n" for line in lines) + PING)
        while PING not in self._buffer:
            data = self.socket.recv(65536)
            if not data:
                raise ConnectionError(self._buffer[-300:])
            self._buffer += data
        answer, _, self._buffer = self._buffer.partition(PING)
        text, messages = split_telnet(answer)
        self.last_state = dict(messages).get("Una.State", self.last_state)
        self._unread += text

    def show(self, *lines):
        self._sync(lines)
        text, self._unread = self._unread, ""
        return text

    def do(self, *lines):
        return flat(self.show(*lines))

    @property
    def state(self):
        self._sync()
        return self.last_state

    def close(self):
        self.socket.close()
