import re

from attrs import fields

from mudlib.limits import Limits
from tests import manual


def test_the_manual_states_every_limit_with_its_default():
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", manual.page("operating.md"), re.M)
    assert {name: int(value.replace(",", "")) for name, value in stated} == {
        field.name: field.default for field in fields(Limits) if field.type is int
    }
