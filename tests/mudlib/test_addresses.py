"""What counts as one address, whom a proxy speaks for, and where the page is said to be."""

import re
import sqlite3
from contextlib import closing
from ipaddress import IPv6Address
from random import Random

import pytest

from mudlib.limits import network
from mudlib.net.page_address import PagePort
from mudlib.net.proxies import UNNAMED, Proxies, networks_named
from mudlib.store.schema.format3 import networks

SITE = int(IPv6Address("2001:db8:7::"))


def test_a_household_is_one_address_and_a_whole_site_four():
    rng = Random(1)
    household = {network(str(IPv6Address(SITE + rng.getrandbits(72)))) for _ in range(300)}
    site = {network(str(IPv6Address(SITE + rng.getrandbits(80)))) for _ in range(300)}
    assert (len(household), len(site)) == (1, 4)
    assert network("2001:db8:8::1") not in site
    assert network("::ffff:127.0.0.2") == network("127.0.0.2") != network("127.0.0.3")


def test_a_bar_on_an_ipv6_address_survives_the_upgrade():
    addresses = [IPv6Address(SITE + (subnet << 72) + (5 << 64)) for subnet in range(256)]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE sanctions (address TEXT)")
        before = ["", "127.0.0.2", *(address.packed[:8].hex() for address in addresses)]
        db.executemany("INSERT INTO sanctions VALUES (?)", [[key] for key in before])
        db.executescript(networks.SCRIPT)
        after = [key for (key,) in db.execute("SELECT address FROM sanctions ORDER BY rowid")]
    assert after == ["", "127.0.0.2", *(network(str(address)) for address in addresses)]


@pytest.mark.parametrize(
    "name", ["localhost", "127.0.0.0/8", "127.0.0.1/8", "127.0.0.1:80", "[::ffff:127.0.0.1]:80"]
)
def test_a_proxy_is_known_however_it_is_named(name):
    assert "127.0.0.1" in Proxies([name]) and "10.0.0.1" not in Proxies([name])


@pytest.mark.parametrize(
    "name", ["", "nginx", "0.0.0.0", "::", "0.0.0.0/0", "::/0", "10.0.0.0/33", "http://127.0.0.1"]
)
def test_a_proxy_that_cannot_work_is_refused(name):
    with pytest.raises(ValueError, match=repr(name)):
        networks_named(name)


@pytest.mark.parametrize(
    ("header", "client"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("192.0.2.9, 192.0.2.1, 10.1.1.1,10.2.2.2", "192.0.2.1"),
        ("10.1.1.1, 192.0.2.1", "192.0.2.1"),
        ("192.0.2.1:50123, 10.1.1.1:443", "192.0.2.1"),
        ("[2001:DB8:0::1]:50123", "2001:db8::1"),
        ("2001:db8::1%\x1b[2J", "2001:db8::1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("10.3.3.3, 10.1.1.1", "10.3.3.3"),
        ("192.0.2.9, unknown", UNNAMED),
        ("", UNNAMED),
    ],
)
def test_the_visitor_is_the_last_stranger_in_the_chain(header, client):
    assert Proxies(["localhost", "10.0.0.0/8"]).client(header) == client


# Only compared, never connected to.
FAR, OURS, OURS_V6 = "9.9.9.1", "9.9.9.2", "2a00::2"


@pytest.mark.parametrize(
    ("bound", "visitor", "reached_at", "url"),
    [
        ("127.0.0.1", "127.0.0.1", "127.0.0.1", "http://127.0.0.1:80/"),
        ("127.0.0.1", FAR, OURS, ""),
        ("192.168.0.2", "192.168.0.7", "192.168.0.2", "http://192.168.0.2:80/"),
        ("192.168.0.2", FAR, "192.168.0.2", ""),
        ("0.0.0.0", FAR, OURS, f"http://{OURS}:80/"),
        ("::", "2a00::1", OURS_V6, f"http://[{OURS_V6}]:80/"),
        ("0.0.0.0", "2a00::1", OURS_V6, ""),
        ("0.0.0.0", FAR, "10.0.0.2", ""),
        ("0.0.0.0", "172.17.0.1", "172.17.0.2", ""),
        ("::", "127.0.0.1", "127.0.0.1", ""),
        ("una.example", FAR, "10.0.0.2", "http://una.example:80/"),
    ],
)
def test_a_link_is_handed_out_only_if_it_can_work(bound, visitor, reached_at, url):
    assert PagePort("http", bound, 80).url_for(visitor, reached_at) == url


@pytest.mark.parametrize(("bound", "links"), [("0.0.0.0", 0), ("::", 0), ("una.example", 1)])
def test_an_invitation_has_its_code_in_any_case(mud, bound, links):
    mud.gate.page_port = PagePort("http", bound, 4712)
    told = mud.login("Anna").do("eroeffne")
    assert re.search(r"folge \S+\d", told) and told.count("http") == links
