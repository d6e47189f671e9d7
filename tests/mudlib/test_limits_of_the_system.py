import resource

import pytest

from mudlib.server import descriptors


@pytest.mark.parametrize(
    ("hard", "accepted", "reached"),
    [(4096, 4096, 4096), (2**63 - 1, 24576, 24576), (2**63 - 1, 10240, 10240), (2**63 - 1, 0, 256)],
)
def test_the_limit_on_open_files_goes_as_high_as_the_system_accepts(
    monkeypatch, hard, accepted, reached
):
    """macOS reports no hard limit, and refuses what is above its own maximum."""

    def set_limit(kind, limits):
        if limits[0] > accepted:
            raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, hard))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert descriptors.room_for_sockets() == reached - descriptors.SPARE
