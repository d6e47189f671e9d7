"""The page's address where the operator has given none. No link is better than a dead one."""

from ipaddress import ip_address

from attrs import frozen

_THIS_MACHINE, _THIS_NETWORK, _THE_WORLD = range(3)


def _reach(host: str) -> int:
    try:
        address = ip_address(host)
    except ValueError:
        return _THIS_MACHINE if host == "localhost" else _THE_WORLD
    if address.is_loopback:
        return _THIS_MACHINE
    return _THE_WORLD if address.is_global else _THIS_NETWORK


def is_public(host: str) -> bool:
    """Whether other machines can reach a port that is bound to this host."""
    return _reach(host) != _THIS_MACHINE


def is_wildcard(host: str) -> bool:
    return not host.strip("0.:")


def url_of(scheme: str, host: str, port: int) -> str:
    path = "/" if scheme.startswith("http") else ""
    return f"{scheme}://[{host}]:{port}{path}" if ":" in host else f"{scheme}://{host}:{port}{path}"


@frozen
class PagePort:
    """`host` is the address that it is bound to, or the name in its certificate."""

    scheme: str
    host: str
    port: int

    def url_for(self, visitor: str, reached_at: str) -> str:
        """For a visitor from this address, whose connection came in at that one."""
        host = self.host
        if is_wildcard(host):
            # A private address may be a container's, or lie behind a forwarded port.
            if _reach(reached_at) != _THE_WORLD or (":" in reached_at and ":" not in host):
                return ""
            host = reached_at
        return url_of(self.scheme, host, self.port) if _reach(host) >= _reach(visitor) else ""
