import json

import pytest

from tests.engine import recorded


@pytest.mark.parametrize("recipe", recorded.GAMES)
def test_seeded_games_run_as_recorded(recipe):
    assert recorded.digest(recipe) == json.loads(recorded.FILE.read_text())[recipe]
