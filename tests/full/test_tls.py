import ssl
from contextlib import closing
from socket import create_connection

import pytest

from tests.full.browser import Tab
from tests.full.terminal import Terminal
from tests.live import Server, SocketClient, una

pytestmark = pytest.mark.full


def test_telnet_a_mud_client_and_the_page_meet_over_tls(tmp_path, certificate, browser):
    cert, key = certificate
    with Server(tmp_path, None, "--tls-cert", cert, "--tls-key", key, "--tls-only") as server:
        assert set(server.urls) == {"telnets", "https"}
        port, context = server.urls["telnets"].port, ssl.create_default_context(cafile=cert)
        secured = context.wrap_socket(
            create_connection(("127.0.0.1", port), 30), server_hostname="127.0.0.1"
        )
        guest = SocketClient(secured, "gast")
        tab = Tab(browser, server.urls["https"].geturl(), ignore_https_errors=True)
        tab.type("gast", "Schankstube")
        with closing(Terminal("tintin", port, tmp_path / "home", "#ssl")) as terminal:
            terminal.sees("Dein Name")
            terminal.type("gast", "Schankstube")
            tab.type("sag Grüße", "Du sagst")
            terminal.sees("sagt: Grüße")
        assert "sagt: Grüße" in guest.do()


def test_a_bad_key_is_refused_with_its_cause(tmp_path, certificate):
    cert, _ = certificate
    served = una(
        "serve", "--port", "0", "--data", tmp_path / "data", "--tls-cert", cert, "--tls-key", cert
    )
    assert (served.returncode, served.stderr[:27]) == (1, "una: cannot use certificate")
