"""Promises about the source and the manual that a reader could not check at a glance."""

import ast
import re

from attrs import fields

from mudlib.limits import Limits
from tests import manual
from una import rulesets


def comparisons_with_rule_set_names(source):
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, (ast.Compare, ast.Match))
        and re.search(r"rules(\.name|_name)?\b", ast.unparse(node))
        and any(getattr(part, "value", None) in [*rulesets.RULE_SETS] for part in ast.walk(node))
    ]


def test_no_code_branches_on_the_name_of_a_rule_set():
    assert comparisons_with_rule_set_names('if game.rules.name in ("flip", "flex"): pass')
    for path in (manual.ROOT / "una").rglob("*.py"):
        assert comparisons_with_rule_set_names(path.read_text()) == [], path


def test_the_manual_states_every_limit_with_its_default():
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", manual.page("operating.md"), re.M)
    assert {name: int(value.replace(",", "")) for name, value in stated} == {
        field.name: field.default for field in fields(Limits) if field.type is int
    }


def test_the_manual_names_every_rule_set_and_option():
    names = {
        *rulesets.RULE_SETS,
        *(o for n in rulesets.RULE_SETS for o in rulesets.option_names(n)),
    }
    assert {name for name in names if f"`{name}`" not in manual.page("playing.md")} == set()


def test_the_world_file_of_the_manual_is_played_as_it_stands(open_mud, tmp_path):
    manual.follow("building.md", tmp_path)
    mud = open_mud((tmp_path / "welt.toml").read_text())
    anna, bernd = mud.guest(), mud.guest()
    assert "Classic mit siebennull und stapeln=gleich" in anna.greeting
    anna.do("norden", "zocke")
    bernd.do("norden", "zocke", "austeilen")
    assert anna.state["hand"] == ["rot 5", "+4"]


def test_links_in_the_manual_lead_somewhere():
    for page in (manual.ROOT / "README.md", *(manual.ROOT / "docs").glob("*.md")):
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                assert anchor in [heading.replace(" ", "-") for heading in headings], (page, anchor)
