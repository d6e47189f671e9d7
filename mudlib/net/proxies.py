"""The operator's proxies, and whom they speak for."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from mudlib.limits import plain_address

Network = IPv4Network | IPv6Network

# What a visitor counts as if the proxy does not say who it is.
UNNAMED = "proxy"
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


def _without_port(text: str) -> str:
    found = _WITH_PORT.fullmatch(text)
    return plain_address(found[1] or found[2] or "" if found else text)


def networks_named(text: str) -> list[Network]:
    """Raises ValueError, with a sentence for the operator, if this names no usable proxy."""
    name = _without_port(text.strip())
    if name == "localhost":
        return [ip_network("127.0.0.1"), ip_network("::1")]
    try:
        named = ip_network(name, strict=False)
    except ValueError:
        raise ValueError(f"{text!r} is no address or network like ::1 or 10.0.0.0/8") from None
    if not named.prefixlen:
        raise ValueError(f"{text!r} would let every visitor choose their own address")
    if named.is_unspecified or named.is_multicast:
        raise ValueError(f"no connection comes from {text!r}; give the proxy's own address")
    return [named]


class Proxies:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self._networks = [network for name in names for network in networks_named(name)]

    def __contains__(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self._networks)

    def client(self, forwarded_for: str) -> str:
        """Each proxy appends whom it heard from, so the last stranger is the visitor."""
        client = UNNAMED
        for entry in reversed(forwarded_for.split(",")):
            try:
                # A zone is free text, and means nothing beyond the proxy's machine.
                client = str(ip_address(_without_port(entry.strip()).partition("%")[0]))
            except ValueError:
                break
            if client not in self:
                break
        return client
