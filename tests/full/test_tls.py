import ssl
import sys
from contextlib import closing
from pathlib import Path
from select import select
from socket import create_connection

import pytest
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, generate_private_key
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
)

from tests.full.browser import Tab
from tests.full.conftest import write_certificate
from tests.full.terminal import Terminal
from tests.live import Server, SocketClient, eventually, una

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
        tab.enter()
        with closing(Terminal("tintin", port, tmp_path / "home", "#ssl")) as terminal:
            terminal.sees("Dein Name")
            terminal.type("gast", "Schankstube")
            tab.tap("Text")
            tab.page.keyboard.type("sag Grüße\n")
            terminal.sees("sagt: Grüße")
        assert "sagt: Grüße" in guest.do()


@pytest.mark.parametrize("cause", ["no key", "encrypted", "mismatch"])
def test_a_bad_key_is_refused_with_its_cause(tmp_path, certificate, cause):
    cert, key = certificate
    lock = BestAvailableEncryption(b"secret") if cause == "encrypted" else NoEncryption()
    other = generate_private_key(SECP256R1()).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, lock)
    Path(key).write_bytes(Path(cert).read_bytes() if cause == "no key" else other)
    served = una(
        "serve", "--port", "0", "--data", tmp_path / "data", "--tls-cert", cert, "--tls-key", key
    )
    assert (served.returncode, served.stderr[:27]) == (1, "una: cannot use certificate")
    assert cause.replace("no key", "private key") in served.stderr


def test_a_key_in_the_certificates_place_is_named(tmp_path, certificate):
    cert, key = certificate
    flags = "--port", "0", "--data", tmp_path / "data", "--tls-cert", key, "--tls-key", cert
    assert f"{key} holds no certificate" in una("serve", *flags).stderr


def handshake(port, cert, *alpn):
    context = ssl.create_default_context(cafile=cert)
    context.set_alpn_protocols(alpn)
    plain = create_connection(("127.0.0.1", port), 30)
    return context.wrap_socket(plain, server_hostname="127.0.0.1")


def test_sighup_takes_a_new_certificate_but_no_broken_one(tmp_path, certificate):
    cert, key = certificate
    strict = sys.executable, "-W", "error::DeprecationWarning", "-m", "una"
    with Server(tmp_path, None, "--tls-cert", cert, "--tls-key", key, program=strict) as server:
        telnet, web = server.urls["telnets"].port, server.urls["https"].port
        early = SocketClient(handshake(telnet, cert, "telnet"), "gast")
        write_certificate(tmp_path)
        with pytest.raises(ssl.SSLCertVerificationError):
            handshake(web, cert)
        assert server.hang_up(2)[1] == "reloaded the certificate"
        Path(key).write_text("broken")
        assert server.hang_up(2)[1].startswith("kept the certificate")
        assert handshake(web, cert, "h2", "http/1.1").selected_alpn_protocol() == "http/1.1"
        SocketClient(handshake(telnet, cert, "mud"), "gast", "sag neu hier")
        assert "sagt: neu hier" in early.do()


@pytest.mark.parametrize("scheme", ["telnets", "https"])
def test_silent_connections_count_against_their_address(tmp_path, certificate, scheme):
    cert, key = certificate
    flags = "--tls-cert", cert, "--tls-key", key, "--limit", "connections_per_address=5"
    with Server(tmp_path, None, *flags) as server:
        address = "127.0.0.1", server.urls[scheme].port
        silent = [create_connection(address, 30) for _ in range(40)]
        allowed = 10 if scheme == "https" else 5
        eventually(lambda: len(select(silent, [], [], 0)[0]) == len(silent) - allowed)
        assert b"zu viele Verbindungen" in handshake(address[1], cert).makefile("rb").read()
