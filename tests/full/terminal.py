"""A real client program in a terminal, whose screen can be read."""

import os
import subprocess
import time

import pexpect
import pyte

from tests.harness import flat

COMMANDS = {
    "telnet": "inetutils-telnet 127.0.0.1 {port}",
    "tintin": "/usr/games/tt++ -G s.tin",
    "tinyfugue": "tf5 -f -v 127.0.0.1 {port}",
    "plink": "plink -telnet -P {port} 127.0.0.1",
}
ROWS, COLUMNS = 300, 80


class Terminal:
    def __init__(self, client, port, home, session="#session"):
        home.mkdir()
        (home / "s.tin").write_text(f"{session} t 127.0.0.1 {port}\n")
        self.encoding = "utf-8"
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "TERM": "xterm",
            "LANG": "C.UTF-8",
        }
        if client == "tinyfugue":
            # It cannot do UTF-8, and takes umlauts only in an 8-bit locale.
            subprocess.run(
                ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", home / "de"], check=True
            )
            self.encoding, environment = (
                "latin-1",
                environment | {"LOCPATH": str(home), "LANG": "de"},
            )
        self.child = pexpect.spawn(
            COMMANDS[client].format(port=port),
            cwd=home,
            env=environment,
            dimensions=(ROWS, COLUMNS),
        )
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def lines(self):
        return [line.rstrip() for line in self._screen.display if line.strip()]

    def sees(self, text, seconds=20):
        deadline = time.monotonic() + seconds
        while text not in flat(" ".join(self.lines)):
            assert time.monotonic() < deadline, f"no {text!r} in:\n" + "\n".join(self.lines)
            try:
                self._stream.feed(self.child.read_nonblocking(65536, 0.1))
            except pexpect.TIMEOUT:
                continue

    def type(self, line, until):
        self.child.send(line.encode(self.encoding) + b"\r")
        self.sees(until)

    def close(self):
        self.child.close(force=True)
