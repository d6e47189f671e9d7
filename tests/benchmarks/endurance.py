"""Does memory stay flat over very many rounds?"""

from tests.benchmarks.process import running, way_to, world
from tests.live import SocketClient

ROUNDS = 50_000


def endurance():
    """Short rounds: a deal, two draws, and one of the two players giving up."""
    with running(world(1)) as server:
        first, second = (SocketClient(server.connect(), "gast", *way_to(0), "zocke") for _ in "ab")
        sizes = {}
        for done in range(1, ROUNDS + 1):
            assert "teilst aus" in first.do("austeilen")
            second.do("ziehe")
            first.do("ziehe", "aufgeben", "zocke")
            if done in (1_000, 10_000, ROUNDS):
                sizes[done] = round(server.resident_mib, 1)
    print(f"MiB after so many rounds: {sizes}")
