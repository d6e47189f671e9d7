"""The manual's nginx configurations, with the real nginx."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests import manual
from tests.full.test_websocket import Socket
from tests.live import Server, SocketClient, eventually, get

pytestmark = pytest.mark.full

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def listens(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


@contextmanager
def nginx(folder, locations):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    paths = "".join(f"{name}_temp_path {folder};" for name in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{port}; {locations} }} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    process = subprocess.Popen([program, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"])
    try:
        eventually(lambda: listens("127.0.0.1", port))
        yield port
    finally:
        process.terminate()
        process.wait()


@pytest.mark.parametrize("prefix", ["/", "/una/"])
def test_the_page_works_behind_nginx_while_telnet_listens_elsewhere(tmp_path, browser, prefix):
    (tmp_path / "imprint.txt").write_text("Anna Müller")
    flags = "--host", "127.0.0.2", "--web-host", "127.0.0.1", "--proxy", "127.0.0.1"
    with Server(tmp_path, None, *flags, "--imprint", "imprint.txt") as server:
        web = server.urls["http"].port
        assert not listens("127.0.0.2", web) and not listens("127.0.0.1", server.port)
        anna = SocketClient(socket.create_connection(("127.0.0.2", server.port), 30), "gast")
        (block,) = re.findall(r"```nginx\n(.*?)```", manual.page("operating.md"), re.S)
        with nginx(tmp_path, block.replace("4712", str(web)).replace("/una/", prefix)) as port:
            assert get(port, f"{prefix}health")[0] == 200
            assert get(port, f"{prefix}impressum") == (200, "Anna Müller\n")

            visitor = Socket(port, f"{prefix}ws", source="127.0.0.3", X_Forwarded_For="127.0.0.9")
            for message in (("hello", ""), ("line", "gast"), ("line", "sag durch")):
                visitor.say(*message)
            eventually(lambda: "sagt: durch" in anna.do())
            assert "logs in from 127.0.0.3" in server.log

            page, responses, frames = browser.new_page(), [], []
            page.on("response", lambda response: responses.append(response))
            page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(f)))
            page.goto(f"http://127.0.0.1:{port}{prefix.rstrip('/')}?tisch=abc")
            eventually(lambda: page.title() and any('"prompt"' in frame for frame in frames))
            assert page.url.startswith(f"http://127.0.0.1:{port}{prefix}")
            assert len(responses) > 3 and all(one.status < 400 for one in responses)
            page.close()
