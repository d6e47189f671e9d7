"""Promises about the rule sets' source and manual."""

import ast
import re

from tests import manual
from una import catalogue


def comparisons_with_rule_set_names(source):
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, (ast.Compare, ast.Match))
        and re.search(r"rules(\.name|_name)?\b", ast.unparse(node))
        and any(getattr(part, "value", None) in [*catalogue.NAMES] for part in ast.walk(node))
    ]


def test_no_code_branches_on_the_name_of_a_rule_set():
    assert comparisons_with_rule_set_names('if game.rules.name in ("flip", "flex"): pass')
    for path in (manual.ROOT / "una").rglob("*.py"):
        assert comparisons_with_rule_set_names(path.read_text()) == [], path


def test_the_manual_names_every_rule_set_and_option():
    names = {
        *catalogue.NAMES,
        *(offer.name for offer in catalogue.offers(catalogue.build("classic"))),
        *(
            offer.name
            for offer in catalogue.offers(catalogue.build("darmstadt"))
            if not offer.is_own
        ),
    }
    assert {name for name in names if f"`{name}`" not in manual.page("rules.md")} == set()
